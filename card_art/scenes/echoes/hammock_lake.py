"""A lake hangs like a hammock over a village, with one swimmer at rest in it."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def paint(c: Sheet) -> None:
    ink.sky(c, "#c9bfa8", "#f3e6c8", "#f7e2b4", "#e0d0a0")
    ink.hills(c, 900, "#c4c0b0", 130, foot=1050)
    ink.hills(c, 990, "#a8ac84", 80, foot=1200)
    for crag, colours in (
        (
            ink.polygon(
                (820, 330),
                (770, 300),
                (742, 200),
                (712, 205),
                (700, 330),
                (716, 450),
                (690, 600),
                (700, 720),
                (640, 900),
                (590, 1100),
                (820, 1200),
            ),
            ("#c8a488", "#86705e", "#5c5a48"),
        ),
        (
            ink.polygon(
                (-20, 300),
                (40, 250),
                (62, 160),
                (96, 150),
                (108, 280),
                (84, 420),
                (118, 590),
                (105, 720),
                (175, 900),
                (220, 1200),
                (-20, 1200),
            ),
            ("#9a7c6c", "#554848", "#302e36"),
        ),
    ):
        c.form(crag, ink.linear(*colours), loose=3)
        with c.clip(crag):
            c.wash(
                "".join(
                    ink.leaf(x, y, c.rand(90, 240), c.rand(82, 98), 0.08)
                    for x, y in c.scatter((0, 150, 800, 1050), 130)
                ),
                "#a89ca4",
                loose=3,
            )
            c.hatch(crag, 80, 7, 0.4)
    c.wash(ink.box(0, 1010, 800, 1220), ink.linear("#b0b080", "#4c5444"), wet=16)
    for x in (260, 350, 450, 540):
        c.lift(ink.ribbon([(x, 620), (x * 1.4 - 170, 1130)], 30, 70), 0.35, wet=10)
        c.wash(ink.ribbon([(x, 620), (x * 1.4 - 170, 1130)], 30, 70), "#dcf6ec", 0.6, wet=10)
    lake = "M120 240C250 440 500 470 660 320C630 580 520 730 390 725C240 720 140 520 120 240Z"
    c.form(lake, ink.linear("#b8f0e0", "#52d0c8", "#1c9cac", "#155c80"), shade=0, line=1)
    with c.clip(lake):
        c.line(
            "".join(
                f"M120 240C{240 - k * 0.22} {440 + k} {510 + k * 0.2} {470 + k} 660 320" for k in range(90, 420, 48)
            ),
            1.6,
            PAPER,
            0.6,
            broken=0.4,
        )
        shoal = ink.along("M200 480Q380 780 590 510", 34)
        c.wash(
            "".join(ink.animal("fish", x, y + c.rand(-45, 45), c.rand(9, 20), turn=h) for x, y, h in shoal), "#2c6480"
        )
        c.lift(ink.ribbon([(165, 420), (215, 570), (300, 670)], 2, 15, 2), 0.8, dry=0.2)
    c.form(
        "M120 240C290 330 480 370 660 320C500 560 250 510 120 240Z", ink.linear("#effaec", "#92e4d8"), shade=0, line=0.8
    )
    c.line("".join(ink.ellipse(395, 412, r, r * 0.26, 6) for r in (100, 125, 150)), 1.3, "#3cacb4", broken=0.5)
    resting = ink.Pose((0, -50), 4, 4, ((-17, -52), (-6, -98)), ((2, 0), (6, -20)))
    swimmer = ink.figure(495, 432, 205, resting, outfit="jacket", hair="long", turn=-82, wind=-1)
    ink.person(c, swimmer, "#d86848", dark="#e8b890", hair="#46302c")
    c.form(
        ink.ribbon([(138, 272), (104, 222), (56, 226)], 20, 15, 13)
        + ink.ellipse(116, 236, 18, 15)
        + ink.ribbon([(116, 236), (104, 280), (112, 310)], 12, 2)
        + ink.ellipse(658, 324, 14),
        "#62d4cc",
    )
    c.line("M104 228Q118 232 122 250M112 222Q128 228 130 244M660 320l20 -32M664 326l26 -6M706 280l-20 -2", 1.4)
    c.line("M660 322L708 276L760 282", 2.6, "#1c8c9c", broken=0)
    c.form(ink.animal("deer", 735, 305, 76, flip=True, turn=-16), PAPER, line=1, shade=0, loose=0.2)
    c.form(ink.ribbon("M706 250C704 222 728 218 734 234", 6, 4, 2), "#5c4840", line=0, shade=0, loose=0.2)
    c.form(
        "".join(ink.leaf(x, y, 15, -90, 0.4) for x, y in ((390, 760), (392, 815), (389, 885))),
        "#3cc0c4",
        line=0.5,
        shade=0,
    )
    for y, width, count in ((1015, 56, 7), (1080, 84, 6), (1190, 128, 5)):
        for across in ink.steps(400 - width * count * 0.5, 400 + width * count * 0.5, count):
            with c.at(across + c.rand(-12, 12), y + c.rand(-16, 12), width / 100, flip=c.rand(0, 1) < 0.4):
                c.form(ink.box(-36, -66, 36, 0), ink.linear("#f0e2c0", "#a89c80"), line=0.9)
                c.wash(ink.arch(-24, -44, -10, -22) + ink.arch(6, -44, 24, 0), "#484450")
                c.form(
                    "M-54 -92Q0 -78 60 -102Q50 -66 34 -60H-40Q-52 -70 -54 -92ZM-2 -84V-140H1L26 -130L1 -122V-84Z",
                    "#684840",
                    line=1,
                )
                c.line("M-48 -80Q0 -66 52 -88", 1.6, PAPER, 0.6)
    c.line(
        "".join(
            ink.curve((x, y), (x + 15, y - 6), (x + 30, y + 4), (x + 48, y - 3))
            for x, y in c.scatter((160, 950, 600, 1150), 34)
        ),
        1.6,
        PAPER,
        0.7,
    )
    ink.birds(c, (300, 110, 560, 220), 5, 22)
