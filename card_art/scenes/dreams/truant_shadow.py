"""A clerk trudges to work while his shadow soars on a swing."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, linear, ribbon

PLUM, SLATE, SKIN = "#58286c", "#4a5674", "#efbf9c"


def _street(c: Canvas) -> None:
    kit.sky(c, "#ee8a48", "#ffb870", "#f29a5c", angle=90, bottom=1040)
    c.glow(330, 430, 560, "#ffe2a0", 0.8)
    for left, top in ((-20, 820), (610, 330), (40, 60), (250, 940), (660, 480)):
        for row in range(4):
            for column in range(3):
                if c.rand(0, 1) < 0.72:
                    x, y = left + column * 66 + row % 2 * 33, top + row * 28
                    c.fill(box(x, y, x + 60, y + 22, 4), c.pick(["#d4683c", "#e07c48", "#c85c40"]), c.rand(0.2, 0.55))
    c.line("M800 640l-50 26l-10 40l-34 20M0 700l40 30l6 44", "#a8503c", 2, 0.5)
    for x, y in ((90, 880), (640, 400), (120, 120)):
        patch = blob(*(kit.polar(x, y, c.rand(70, 130), angle) for angle in range(0, 360, 30)))
        c.fill(patch, "#c86848", 0.18)
        c.line(patch, "#ffe0b0", 2, 0.4)
    c.fill(
        "M-60 -60H330Q40 160 -60 560ZM860 620Q720 860 420 1060H860ZM-60 760Q40 960 260 1060H-60Z", "#7c3468", 0.5, 44
    )
    c.form(box(-30, 1010, 830, 1050), "#b06a58", shade=0.5)
    c.fill(box(0, 1046, 800, 1200), linear("#8a6478", "#454a68"))
    for row, y in enumerate(range(1054, 1210, 30)):
        for x in range(-40 + row % 2 * 40, 820, 80):
            c.fill(box(x, y, x + 73, y + 24, 10), c.pick(["#c08c84", "#8c7890", "#a47c88"]), 0.4)


def _shadow(c: Canvas) -> None:
    c.fill(ribbon("M840 110Q620 50 400 0", 70, 44, 10), PLUM)
    for x, y in c.scatter((420, -10, 820, 120), 90):
        c.fill(leaf(x, y, 56, c.rand(20, 160), 0.32), PLUM)
    c.line("M660 70L544 352L384 640M740 80L590 400L458 664", PLUM, 9)
    c.fill(kit.polygon((300, 614), (486, 656), (478, 686), (292, 644)), PLUM)
    c.fill(ribbon("M372 590Q450 540 470 420", 112, 116, 92), PLUM)
    c.fill("M490 480Q530 540 660 520Q610 572 530 572Q570 590 630 580Q540 630 430 580Z", PLUM)
    c.fill(ribbon("M370 590L240 520L112 440", 80, 56, 36) + ribbon("M366 600L226 606L96 570", 78, 56, 36), PLUM)
    c.fill(ribbon("M104 444Q100 400 122 368", 36, 30, 26) + ribbon("M90 578Q68 540 76 500", 36, 30, 26), PLUM)
    c.fill(ribbon("M450 420L350 350L290 244", 50, 36, 26) + ribbon("M490 430L566 420L538 356", 46, 34, 30), PLUM)
    c.fill(
        "".join(ribbon([(288, 240), kit.polar(288, 240, 44, angle)], 18, 9) for angle in (-185, -150, -120, -92, -50)),
        PLUM,
    )
    c.fill(ribbon("M500 400Q580 470 630 440T716 456", 10, 18, 30, 3), PLUM)
    with c.at(466, 306, 1.1, 26):
        profile = "M-20 80L-22 56Q-50 54 -52 38Q-10 36 -6 8Q-30 20 -54 12L-54 4L-82 -2L-52 -26C-44 -76 52 -76 56 -8Q56 30 28 52L30 84Z"
        c.fill(profile + "M-36 -18Q-24 -38 -8 -20Q-22 -27 -36 -18Z", PLUM, holes=True)
        c.line("M10 -58q6 -24 26 -26M24 -54q14 -16 32 -12", PLUM, 5)
    with c.at(330, 140, 0.9, -34):
        c.fill("M-44 10C-50 -60 50 -60 44 10Z" + ellipse(0, 12, 70, 10), PLUM)
    for x, y, turn in ((170, 730, 20), (110, 250, -24), (270, 800, -40), (180, 150, 30)):
        with c.at(x, y, 1, turn):
            c.fill("M-28 -20Q0 -12 30 -24L26 20Q0 30 -32 22Z", PLUM, 0.85)
    c.line("M150 690Q300 800 470 770M220 790Q300 836 390 830", PLUM, 4, 0.4)


def _ivy(c: Canvas) -> None:
    for stem in ("M20 1050C70 940 -10 860 40 700", "M40 1050C130 990 90 900 150 840", "M60 1050Q170 1030 210 970"):
        c.line(stem, "#543448", 3)
        for x, y, _ in kit.along(stem, 14):
            sprig = kit.star(x + c.rand(-18, 18), y, c.rand(12, 21), 5, 0.62, c.rand(0, 70))
            c.fill(sprig, c.pick(["#5c6458", "#7c7c4c", "#484c5c", "#a8783c"]))


def _clerk(c: Canvas) -> None:
    c.shadow(610, 1152, 140, 20, 0.7)
    c.form(ribbon("M630 980L650 1060L696 1124", 46, 34, 28) + ribbon("M704 1122L668 1146", 26, 20), "#2c2c48")
    c.form(ribbon("M610 980L566 1056L566 1136", 48, 36, 28) + ribbon("M574 1142L520 1146", 26, 20), "#353654")
    with c.inside(
        "M556 800C580 730 680 730 704 830C720 900 712 970 716 1024Q640 1044 566 1016C584 940 540 870 556 800Z",
        SLATE,
        angle=90,
        texture=1.5,
    ):
        c.line("M574 830Q600 920 590 1020", "#2c3050", 3)
    c.form(ribbon("M580 828L508 896L466 872", 40, 32, 28), "#3e4866")
    c.form(ellipse(450, 866, 20, 14, 20), SKIN, shade=0.5)
    c.dot(470, 868, 17, "#f4c44c")
    c.dot(470, 868, 13, "#fffaf0")
    c.line("M470 858v10l7 4", "#35203a", 2)
    c.line("M640 1004q0 -34 20 -34t20 34", "#38202c", 6)
    with c.inside(box(600, 998, 726, 1084, 8), "#6e3c34"):
        c.line("M600 1030H726", "#38202c", 3)
        c.fill(box(654, 1022, 672, 1040, 3), "#f4c44c")
    c.form(ellipse(660, 972, 15, 17), SKIN, shade=0.5)
    c.form(ribbon("M626 796Q664 860 660 948", 50, 42, 34), "#566282")
    c.form(ribbon("M552 812Q578 800 584 766", 18), "#fff4e4")
    c.form(ribbon("M552 822Q544 860 548 904", 8, 14, 20, 3), "#8c2c54")
    with c.at(528, 762, 1.05, -22):
        c.form(
            blob((-44, -30), (30, -40), (48, 6), (24, 46), (-24, 56), (-42, 28), (-44, 16), (-66, 14), (-48, -8)),
            SKIN,
            shade=0.55,
            texture=0.3,
        )
        c.form(ellipse(36, -10, 15, 24), "#a8a4b4")
        c.form(ellipse(20, 6, 9, 13), "#e8a888", shade=0.4)
        c.line("M-36 -2q10 6 22 1M-36 -18l24 8", "#35203a", 3.5)
        c.line("M-34 10q10 6 20 -1M-10 24q6 10 2 20", "#b07068", 2)
        c.form("M-48 20Q-22 14 -16 42Q-34 30 -48 36Z", "#8c8898")
        c.form("M-46 -30C-50 -100 52 -100 48 -30Z" + ellipse(0, -30, 68, 10), "#30344e")


def paint(c: Canvas) -> None:
    c.light = Light(-20, "#ffd9a0", "#5c2c68")
    _street(c)
    with c.layer(0.9, 1.4, "multiply"):
        _shadow(c)
    c.glow(470, 1130, 300, "#ffb070", 0.45)
    c.fill("M520 1148L250 1046H330L700 1148Z", PLUM, 0.55, 4)
    _ivy(c)
    _clerk(c)
    c.shadow(400, 1150, 60, 12, 0.7)
    with c.inside(ellipse(416, 1110, 42), "#e8402e"):
        c.line("M380 1086Q420 1100 436 1152", "#fff0d0", 16)
        c.dot(432, 1090, 7, "#ffffff", 0.7, 2)
    kit.flowers(c, (60, 1040, 170, 1056), "#ffe060", 4, 10, "#5c6a48")
