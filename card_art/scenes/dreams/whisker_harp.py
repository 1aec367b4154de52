"""A mouse plays a tiger's whiskers as a harp, and the tiger is moved to tears."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, leaf, linear, ribbon

BLACK, CREAM, ORANGE = "#26141c", "#fff0d4", "#f5821c"
STRIPES = (
    ("M-20 -400Q30 -330 0 -230", 30),
    ("M20 -380Q110 -410 210 -370", 36),
    ("M24 -316Q110 -350 220 -300", 34),
    ("M26 -250Q80 -284 140 -262", 24),
    ("M270 -330Q350 -250 356 -140", 40),
    ("M226 -100Q310 -60 300 60", 34),
    ("M390 -110Q400 30 320 140", 44),
    ("M130 -20Q200 20 250 -10", 20),
    ("M256 60Q270 130 230 190", 24),
)


def _jungle(c: Canvas) -> None:
    kit.sky(c, "#0c3834", "#14564c", "#0c3030", angle=70)
    for x, y in c.scatter((0, 0, 840, 1100), 70):
        length, angle = c.rand(120, 240), c.rand(-150, -30)
        c.fill(leaf(x, y, length, angle, 0.24), c.pick(["#1c7860", "#0c4440", "#2c8c68"]), 0.6)
        c.line(kit.curve((x, y), kit.polar(x, y, length * 0.9, angle)), "#0a2c2c", 2, 0.5)
    c.glow(620, 900, 340, "#ffd880", 0.6)
    kit.ground(c, [(-40, 1080), (400, 1100), (840, 1080)], "#b8641c", "#4c2418")


def _fur(x: float, y: float) -> float:
    return 90 - x * 0.2 if y > 0 else -90 + x * 0.22


def _tiger(c: Canvas) -> None:
    for way in (-1, 1):
        c.form(ellipse(way * 290, -370, 90, 100, way * 24), BLACK)
        c.form(ellipse(way * 284, -356, 58, 68, way * 24), "#f8cca4", texture=2)
    c.dot(0, -10, 350, "#d8a884")
    for reach, colours in ((310, ["#c89878", "#e4c09c"]), (280, [CREAM, "#f4d8b4"])):
        for angle in range(-30, 211, 2):
            droop = (90 - angle) * 0.26 + c.rand(-9, 9)
            c.fill(leaf(*kit.polar(0, -30, reach, angle), c.rand(110, 170), angle + droop, 0.11), c.pick(colours))
    with c.inside(
        blob(
            (0, -420),
            (250, -370),
            (380, -160),
            (370, 60),
            (230, 230),
            (0, 280),
            (-230, 230),
            (-370, 60),
            (-380, -160),
            (-250, -370),
        ),
        ORANGE,
        angle=_fur,
        texture=1.5,
        shade=0.6,
    ):
        for flip in (False, True):
            with c.at(flip=flip):
                c.fill(ellipse(160, -128, 96, 84, -14) + ellipse(330, 150, 130, 120), CREAM, 0.95, 14)
                c.fill(ribbon("M74 -120Q70 -30 104 60", 16, 40, 30), "#a8400c", 0.6, 12)
                for spine, width in STRIPES:
                    c.fill(ribbon(spine, 2, width, width * 0.7, 2), BLACK)
                c.fill(ribbon("M96 -214Q150 -214 226 -170", 4, 20, 3), BLACK)
        c.fill(ellipse(0, -40, 44, 130), "#ffb454", 0.7, 16)
        c.dabs(
            (-380, -420, 380, 240), ["#ffc070", "#c8560c", CREAM], 900, length=34, width=2.5, angle=_fur, opacity=0.35
        )
    c.form(ellipse(0, 296, 124, 80), CREAM, angle=90, texture=2)
    c.fill(ellipse(0, 250, 150, 66), "#541824")
    c.fill(ellipse(-10, 298, 66, 17), "#d86470")
    c.form("M44 240H92Q92 300 62 336Q46 290 44 240Z", "#fffcf0", shade=0.7)
    for way in (-1, 1):
        c.form(ellipse(way * 96, 178, 112, 88, way * -10), "#fff6e4", angle=_fur, shade=0.6)
        for row in range(3):
            for column in range(4):
                c.dot(way * (70 + column * 32), 160 + row * 28 - column * 7, 4.5, BLACK, 0.7)
    c.line("M0 140V226", BLACK, 7)
    with c.inside("M-78 62Q0 40 78 62Q70 112 0 152Q-70 112 -78 62Z", "#e8787c"):
        c.fill(ellipse(-46, 98, 24, 12, 36) + ellipse(46, 98, 24, 12, -36), BLACK)
        c.fill(ellipse(10, 66, 30, 7), "#ffffff", 0.5, 3)
    _eyes(c)


def _eyes(c: Canvas) -> None:
    c.fill(ribbon("M-86 -84Q-150 -60 -240 -128", 8, 22, 4), BLACK)
    eye = "M92 -88C100 -170 200 -176 234 -126C220 -62 140 -56 92 -88Z"
    c.line(eye + "M92 -88l-10 34M234 -126l34 -8", BLACK, 18)
    with c.clip(eye):
        c.fill(eye, kit.radial("#e8f890", "#4cc088", "#14705c"))
        c.dot(172, -106, 28, BLACK)
        c.fill("M80 -180H250V-130Q160 -160 80 -124Z", BLACK, 0.4, 4)
        c.dot(188, -122, 12, "#ffffff")
        c.dot(154, -92, 5, "#ffffff")
        c.line("M104 -84Q170 -56 226 -112", "#e4ffff", 9, 0.85)
    c.form(
        "M196 -68C190 -30 172 -16 178 6C186 30 220 26 222 2C222 -20 202 -34 196 -68Z",
        linear("#ffffff", "#74d4e4"),
        shade=0.3,
    )
    c.dot(208, 0, 5, "#ffffff")


def _whiskers(c: Canvas) -> None:
    for index in range(7):
        x, y = 350 + index * 18, 664 - index * 13
        string = f"M{x} {y}C{x + 60 + index * 14} {y + 30} {420 + index * 30} 860 {420 + index * 30} {1104 - index * 2}"
        c.line(string, "#ffd060", 10, 0.35, 4)
        c.fill(ribbon(string, 6, 4.5, 2.5), "#fffcf0")
    c.line("M470 570C600 540 690 590 700 640C706 690 650 680 664 646C680 610 750 640 740 690", "#fffcf0", 3.5)
    c.line("M120 640Q40 640 -20 700M124 668Q50 690 -10 780M140 690Q80 740 50 850", "#fffcf0", 4)
    for across, down in c.scatter((440, 730, 770, 900), 12):
        c.glow(across, down, 22, "#ffe090")
        c.fill(kit.star(across, down, c.rand(5, 11), 4, 0.3), CREAM)


def _mouse(c: Canvas) -> None:
    fur = "#f0e4e4"
    c.shadow(660, 1122, 120, 20, 0.8)
    c.fill(ribbon("M690 1090C790 1120 790 1010 750 1000S740 930 776 930", 13, 8, 3), "#f4a8a0")
    c.form(ribbon("M640 970Q590 950 548 920", 22, 14) + ellipse(542, 916, 13, 9, 30), "#e8c8c8")
    c.form(ellipse(630, 1116, 30, 10) + ellipse(690, 1118, 28, 10), "#f4a8a0")
    with c.inside(blob((660, 930), (706, 990), (720, 1080), (664, 1112), (608, 1076), (618, 990)), fur, texture=1.6):
        c.fill("M600 960L660 940L730 960V1060L690 1072L640 1010L600 1050Z", "#c42838")
    c.form(ribbon("M668 984Q626 1030 566 1000", 26, 20, 13) + ellipse(558, 996, 14, 9, 30), fur)
    with c.at(664, 896, 1, 24):
        c.form(ellipse(10, -52, 30, 34), "#e0c4c8")
        c.form(blob((-78, 4), (-78, 4), (-20, -36), (36, -24), (44, 22), (0, 44), (-44, 30)), fur, shade=0.6)
        c.form(ellipse(52, -34, 40, 42), fur, shade=0.5)
        c.fill(ellipse(50, -32, 27, 30), "#f8a8a4")
        c.dot(-78, 3, 8, "#ec6c7c")
        c.dot(-2, 18, 12, "#f8848c", 0.6, 3)
        c.line("M-32 -6q12 12 24 0M-56 20q14 10 28 2M-30 -22l16 -4", BLACK, 3)


def _hat(c: Canvas) -> None:
    c.shadow(310, 1160, 70, 12, 0.8)
    with c.inside("M268 1100H352L344 1160H276Z", "#302438"):
        c.line("M260 1120H360", "#2cac84", 12)
    c.form(ellipse(310, 1100, 64, 15), "#483850")
    c.fill(ellipse(310, 1099, 38, 8), BLACK)
    c.glow(314, 1088, 44)
    c.form(ellipse(314, 1088, 16), "#ffd048")


def paint(c: Canvas) -> None:
    c.light = Light(-30, "#ffe8b0", "#5c2c48")
    _jungle(c)
    with c.inside(blob((-80, 600), (260, 660), (300, 860), (220, 1060), (-80, 1080)), "#c85c14", angle=80, texture=2):
        for y in (800, 880, 960):
            c.fill(ribbon(f"M-40 {y}Q100 {y + 70} 290 {y + 10}", 44, 30, 2), BLACK)
    with c.inside(
        ellipse(70, 1050, 170, 84) + "".join(ellipse(x, 1090, 48, 50) for x in (20, 104, 186)), "#ffb860", texture=2
    ):
        c.line("M62 1070v70M146 1070v70", BLACK, 6)
    c.shadow(110, 860, 240, 110, 0.7)
    with c.at(270, 450, 1, -9):
        _tiger(c)
    _whiskers(c)
    _mouse(c)
    _hat(c)
