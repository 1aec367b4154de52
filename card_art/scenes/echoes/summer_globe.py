"""It is summer inside the snow globe, and the snow is falling outside."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def paint(c: Sheet) -> None:
    c.shade = "#a4b4d0"
    c.wash(c.whole, ink.linear("#44546c", "#8498b0", "#c4d0dc", angle=70), bloom=1.2)
    c.wash(
        "".join(
            ink.box(x, 0, x + 4, 1000)
            + "".join(ink.leaf(x + 47, y, 24, a, 0.3) for y in range(60, 950, 110) for a in (-130, -90, -50))
            for x in range(10, 800, 90)
        ),
        "#c8d0e0",
        0.8,
    )
    c.form(
        ink.ribbon([(95, 950), (95, 520)], 70, 20, 40, 16, 30, 14, 30)
        + ink.ellipse(95, 515, 40, 10)
        + ink.ellipse(95, 600, 24, 8),
        "#4c5874",
    )
    c.form(ink.box(81, 330, 109, 505), "#e4e4dc")
    c.line("M95 322q-3 -12 3 -20", 2.4, broken=0)
    c.form(ink.ellipse(95, 504, 36, 9) + ink.ellipse(95, 328, 15, 10), PAPER, line=0.5)
    c.form(ink.box(-20, 1060, 820, 1220), ink.linear("#48506c", "#242a40"), shade=0)
    c.line("M0 1130H800M0 1140H800" + "".join(f"M{x} 1146v26h18v-26" for x in range(10, 800, 36)), 1.4, PAPER, 0.35)
    c.form(
        ink.curve((-20, 860), (140, 900), (400, 900), (700, 880), (820, 850)) + "V1080H-20Z", "#e4eaf0", line=0, shade=0
    )
    c.glow(455, 600, 400, "#fbf0c0", 0.4)
    c.form(
        "M290 790H620Q610 850 660 900L680 980H230L250 900Q300 850 290 790Z", ink.linear("#8c6848", "#43302e", angle=0)
    )
    c.line("M280 860Q455 910 630 860M250 902Q455 960 660 902", 2, PAPER, 0.4)
    globe = ink.ellipse(455, 560, 292)
    c.form(globe, ink.linear("#8ccce0", "#f4f4c8", "#fbe890"), shade=0)
    with c.clip(globe):
        c.glow(320, 400, 130, "#ffe468", 1)
        c.form(ink.ellipse(320, 400, 30), "#fff4b0", line=0, shade=0)
        ink.hills(c, 670, "#b4d888", 44, foot=760)
        c.form(
            ink.curve((150, 725), (400, 690), (760, 700)) + "V880H150Z",
            ink.linear("#a8dc40", "#48a830", "#1c6c3c"),
            line=0,
            shade=0,
        )
        c.wash(ink.ellipse(560, 735, 130, 20), "#70a880", wet=4)
        ink.tree(c, 510, 725, 370, "#6cb838", spread=1.1, girth=1.2)
        c.form(
            "".join(ink.ellipse(x, y, 7) for x, y in [*c.scatter((410, 410, 610, 540), 14), (470, 745), (540, 760)]),
            "#e84c30",
            line=0.6,
            shade=0,
            loose=0.2,
        )
        ink.grass(c, (200, 715, 720, 840), 90, 16, "#2c7c34")
        c.spatter((220, 725, 700, 830), PAPER, 70, 2.6)
    ink.person(
        c,
        ink.figure(
            680,
            716,
            175,
            ink.Pose((2, -51), 10, -32, ((36, -84), (33, -72)), ((2, 0), (-9, -3))),
            age="child",
            outfit="dress",
            hair="long",
        ),
        "#fff6dc",
        hair="#8c4c28",
    )
    c.line(globe, 2, "#3c506c")
    for start, end, width in ((188, 240, 17), (246, 254, 12), (40, 70, 8)):
        c.lift(ink.ribbon([ink.polar(455, 560, 268, a) for a in ink.steps(start, end, 6)], 3, width, 3), 0.85)
    c.form(
        "M262 342C300 240 420 226 480 234C570 240 630 290 655 348C620 330 610 300 570 312C530 280 500 310 460 292C410 312 380 284 340 314C310 310 290 340 262 342Z",
        PAPER,
        line=0.7,
    )
    drift = (
        ink.curve((-20, 900), (120, 905), (230, 915), (400, 975), (600, 955), (720, 905), (820, 930))
        + "V1085"
        + "".join(f"Q{x - 30} {c.rand(1085, 1125)} {x - 70} 1084" for x in range(820, 0, -70))
        + "Z"
    )
    ink.person(
        c,
        ink.figure(188, 950, 235, ink.Pose((0, -50), 10, 10, ((34, -84), (30, -78))), hat="brim"),
        "#f0f2f4",
        dark="#4c70b0",
        skin="#f0ecec",
        accent="#4c70b0",
    )
    c.wash(
        "".join(ink.leaf(x, y, 9, a, 0.4) for x, y in ((190, 800), (184, 835), (196, 862)) for a in range(0, 360, 72)),
        "#4c70b0",
        loose=0.2,
    )
    c.line("M150 920L142 740C140 712 114 718 120 740", 3, "#34508c", broken=0)
    c.form(drift, ink.linear(PAPER, PAPER, "#d0dcec"), line=0.6, shade=0.6)
    c.wash(ink.ribbon([(180, 925), (120, 975), (20, 1000)], 20, 34), "#b4c4dc", dry=0.25)
    c.wash(ink.ellipse(480, 1005, 180, 16), "#e4f0b0", wet=10)
    with c.clip(globe, outside=True):
        c.spatter(c.area, PAPER, 600, 2.6)
        c.lift("".join(ink.ellipse(x, y, c.rand(4, 8)) for x, y in c.scatter(c.area, 70)), 0.9, wet=1.5)
