"""A cottage pulls up its roots and tiptoes after the young woman who is leaving it."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, linear, ribbon

WASH, TILE, TEAL, ROOT, SKIN, HAIR = "#fff8e8", "#cc5c34", "#1c8488", "#74482c", "#f0c098", "#241c2c"


def _fields(c: Canvas) -> None:
    kit.sky(c, "#f0bc48", "#ffe494", "#fff4c8", bottom=620)
    c.glow(720, 330, 380, "#fffce0", 0.9)
    kit.cloud(c, 680, 130, 300, "#fffae0", "#f8d478")
    kit.hills(c, 560, "#e4c878", 50)
    kit.ground(c, [(-40, 660), (400, 610), (700, 540), (840, 550)], "#f0c450", "#c8841c")
    c.fill(
        "M670 590C480 650 60 720 110 900C140 1020 360 1080 380 1220H780C700 1040 380 980 320 880C270 780 540 660 704 592Z",
        linear("#fff4cc", "#f8dc98"),
    )
    c.dabs((0, 690, 800, 1200), ["#a86c14", "#ffe488"], 420, length=36, width=3, angle=-76, opacity=0.45)
    c.fill("M664 562H742L760 592H668Z", "#543020")
    c.fill("M664 562H742L738 574H672Z", "#8c5c34")
    c.line(
        "M630 572H660M750 562H800" + "".join(f"M{x} {578 - x // 750 * 10}v-20" for x in (632, 644, 656, 756, 770, 784)),
        WASH,
        3,
    )
    kit.tree(c, 776, 556, 110, "#8ca048")


def _roots(c: Canvas) -> None:
    c.shadow(210, 880, 190, 26, 0.5)
    for spine, x, y, angle in (
        ("M190 600C170 700 90 690 110 770Q130 820 150 846", 150, 846, 70),
        ("M330 580C400 620 420 660 360 710Q350 740 390 764", 390, 764, 40),
    ):
        toes = "".join(ribbon([(x, y), kit.polar(x, y, 42, angle + turn)], 14, 3) for turn in (-34, 0, 34))
        c.form(ribbon(spine, 70, 38, 26, 16) + toes, ROOT, texture=2, angle=80)
    for x in range(110, 420, 26):
        c.fill(
            ribbon([(x, 590), (x + c.rand(-20, 10), 650), (x + c.rand(-30, 20), c.rand(670, 730))], 12, 1), "#5c3824"
        )
    c.specks((130, 680, 380, 840), "#5c3824", 26, 6)


def _window_eye(c: Canvas, way: int) -> None:
    x = way * 76
    pane = kit.arch(x - 44, -262, x + 44, -156)
    c.form(box(x + way * 46, -244, x + way * 74, -156), TEAL)
    with c.clip(pane):
        c.fill(pane, "#f4fcf4")
        c.dot(x + 12, -196, 33, "#2c6c7c")
        c.dot(x + 14, -194, 23, HAIR)
        c.dot(x + 4, -208, 10, "#ffffff")
        c.dot(x + 26, -184, 5, "#ffffff")
        c.fill(kit.polygon((x - way * 50, -270), (x + way * 50, -270), (x + way * 50, -214)), "#f0a078")
        c.fill(ellipse(x, -156, 50, 14), "#9ce0ec", 0.85)
        c.line(f"M{x} -262V-156M{x - 44} -210H{x + 44}", WASH, 2, 0.6)
    c.line(pane, ROOT, 6)
    c.line(f"M{x - way * 34} -300Q{x + way * 10} -280 {x + way * 52} -270", ROOT, 9)
    kit.flowers(c, (x - 44, -138, x + 44, -134), "#e84c3c", 6, 7)
    c.form(box(x - 52, -146, x + 52, -124, 3), TILE)


def _cottage(c: Canvas) -> None:
    c.form(box(-130, -480, -76, -350), "#b85434")
    c.form(box(-138, -492, -68, -472, 3), WASH)
    c.line("M-104 -500C-130 -540 -180 -500 -210 -540", "#ffffff", 22, 0.7, 5)
    c.form(blob((-190, -10), (0, -30), (186, -10), (150, 36), (0, 50), (-160, 36)), "#5c3824", texture=2)
    with c.inside("M-166 0Q-186 -170 -160 -330L10 -450L176 -330Q160 -160 172 0Z", WASH, shade=0.7, texture=1.6):
        for x, y in c.scatter((-170, -60, 160, -10), 16):
            c.fill(box(x, y, x + 34, y + 17, 6), "#d8b890", 0.7)
        c.fill(ellipse(-120, -96, 34, 20) + ellipse(126, -96, 34, 20), "#f8906c", 0.5, 8)
        c.line("M-200 -290L10 -420L210 -290", "#8c6070", 44, 0.4, 8)
    with c.inside("M-220 -290Q-90 -400 10 -512Q110 -400 230 -290L204 -270Q90 -350 10 -420Q-80 -346 -196 -270Z", TILE):
        for y in range(-500, -270, 20):
            c.line("".join(f"M{x + y % 40 / 1.5} {y}q13 20 26 0" for x in range(-230, 230, 26)), "#84301c", 2.5)
    c.form(ellipse(10, -362, 19), TEAL)
    for way in (-1, 1):
        _window_eye(c, way)
    c.fill(kit.arch(-34, -104, 46, -2), linear("#5c2820", "#f4a040"))
    c.line(kit.arch(-34, -104, 46, -2), TEAL, 9)
    c.form(box(-50, -6, 62, 12, 4), "#c8a888")
    kit.grass(c, (-180, -4, 180, 6), "#7c9c3c", 30, 22)


def _scarf(c: Canvas) -> None:
    pipe = "M486 340L520 420L500 500L590 520L606 490"
    c.line(pipe, "#3c5c68", 22)
    c.line(pipe, "#88acb0", 11)
    for x, y in ((520, 420), (500, 500)):
        c.form(ellipse(x, y, 15), "#58808c")
    for spine in ("M566 506C550 570 520 600 490 680", "M572 504C600 560 560 620 566 690"):
        with c.inside(ribbon(spine, 30, 38, 38), "#d83c2c", texture=2, shade=0.6):
            for across, down, _ in kit.along(spine, 6)[1:]:
                c.line(f"M{across - 24} {down - 4}l48 8", WASH, 7)


def _woman(c: Canvas) -> None:
    c.form(
        blob((620, 690), (700, 716), (730, 810), (800, 880), (770, 950), (660, 920), (560, 860), (556, 740)),
        HAIR,
        angle=60,
        texture=1.4,
    )
    with c.inside(
        "M580 900C610 876 680 876 710 910C750 1000 770 1120 790 1230H520C540 1100 540 980 580 900Z",
        TEAL,
        angle=85,
        texture=1.6,
    ):
        c.line("M624 930Q606 1080 620 1230", "#0c4c58", 4)
        c.line("M540 1080Q650 1106 780 1076", "#0c5460", 24)
        for y in (980, 1030, 1150):
            c.dot(632, y, 7, "#f4c450")
    c.form(ribbon("M634 840V888", 42), "#dca47c")
    c.form(leaf(632, 890, 70, 160, 0.5) + leaf(632, 890, 76, 16, 0.5), WASH, shade=0.5)
    c.line("M446 1096q0 -36 26 -36t26 36", "#4c2c20", 8)
    with c.at(470, 1096, 1, 5), c.inside(box(-110, -4, 100, 140, 14), "#b8502c"):
        c.line("M-70 0V140M60 0V140", "#5c3020", 14)
        c.dot(-14, 52, 22, "#ffe4a0")
        c.fill(box(10, 66, 46, 94), "#68b4ac")
    c.form(ellipse(476, 1056, 19, 17), SKIN, shade=0.4)
    c.form(ribbon("M584 924Q530 980 492 1034", 54, 42, 34), "#24949c")
    c.form(ribbon("M706 930Q750 1040 670 990", 54, 44, 34), "#24949c")
    c.form(ellipse(644, 966, 26, 15, 44), SKIN, shade=0.4)
    with c.at(624, 782, 1, -8):
        c.form(
            blob((0, -76), (58, -46), (64, 16), (34, 62), (-14, 78), (-52, 44), (-64, -20)),
            SKIN,
            shade=0.4,
            texture=0.2,
        )
        kit.face(c, 0, 0, 72, "sad", (-1, -0.7), turn=-0.55)
        c.form("M-68 6C-92 -100 60 -124 76 -20Q82 40 56 70Q50 -4 -16 -48Q-44 -30 -68 6Z", HAIR, angle=50)
        c.fill(ribbon("M18 18L20 38", 2, 8), "#e4faff")
        kit.flower(c, 52, -44, 17, WASH, "#f4b030")


def paint(c: Canvas) -> None:
    c.light = Light(-30, "#fff0c0", "#80506c")
    c.finish.vignette = 0.6
    _fields(c)
    _roots(c)
    with c.at(256, 590, 1.04, 12):
        _cottage(c)
    _scarf(c)
    _woman(c)
    for x, y in c.scatter((-10, 980, 250, 1150), 34):
        c.line(f"M{x - 20} 1220Q{x - 16} {y + 60} {x} {y}", "#a06814", 3)
        c.fill(
            "".join(leaf(x + step * 2, y - step * 11, 20, -80 + way * 32) for step in range(5) for way in (-1, 1)),
            c.pick(["#ffe088", "#b87818", "#e4a830"]),
        )
