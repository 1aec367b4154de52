"""A sailing boat puts out to sea inside a boy's single tear."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, ellipse, ribbon

SKIN, DARK, AQUA, WHITE = "#8c4c34", "#22101c", "#58d4d8", "#fffaf0"
TEAR = "M470 520C500 650 725 760 725 935C725 1060 630 1135 525 1135C410 1135 325 1050 325 935C325 770 465 680 470 520Z"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-50, colour="#ffc898", shadow="#38143c")
    _face(c)
    _eye(c)
    _tear(c)
    c.line("M392 470C370 600 440 700 412 800S420 920 432 948", "#f8e0b0", 3.5)
    c.line(ellipse(392, 476, 8, 5) + "M392 476l-14 14", "#f8e0b0", 3.5)
    for x, y, flip in ((150, 208, False), (318, 180, False), (78, 262, True)):
        _gull(c, x, y, flip)


def _face(c: Canvas) -> None:
    kit.sky(
        c,
        "#743828",
        "#9c583c",
        SKIN,
        "#54242c",
        angle=lambda x, y: (x - 330) * (-0.09 if y > 400 else 0.07),
        texture=0.8,
    )
    c.fill(ellipse(250, 740, 330, 250), kit.radial("#d07c58", kit.fade("#c06048")), 0.75)
    c.fill(ellipse(330, 310, 380, 210), kit.radial("#38142c", kit.fade("#38142c")), 0.6)
    c.fill(ribbon([(-40, 500), (0, 900), (170, 1240)], 80, 160, 260), "#38142c", 0.55, 36)
    c.fill(ribbon([(650, 250), (660, 480), (640, 660)], 50, 90, 70), "#48202c", 0.5, 26)
    c.fill(ribbon([(790, 200), (790, 450), (800, 640)], 50, 70, 110), "#e8a070", 0.7, 22)
    c.fill(ellipse(790, 770, 150, 34), "#38142c", 0.5, 14)
    c.fill(
        blob((720, 620), (650, 670), (640, 735), (700, 765), (780, 785), (860, 760), (860, 620)),
        kit.linear(kit.fade("#a8603f"), "#a8603f", "#743828"),
        1,
        3,
    )
    c.line("M690 632C620 670 620 750 690 764", "#48202c", 7, 0.6, 3)
    c.fill(ellipse(742, 756, 40, 15, 14), DARK, 0.9, 3)
    c.form(blob((620, 1075), (760, 1040), (880, 1050), (880, 1170), (750, 1160)), "#a8544c", shade=0.7)
    c.form(blob((600, 1080), (700, 990), (780, 955), (880, 975), (880, 1050), (760, 1045)), "#743034", shade=0.7)
    c.specks((60, 580, 420, 860), "#54242c", 44, 5, 0.6)
    brow = "M60 170Q300 150 570 60"
    c.fill(ribbon(brow, 10, 44, 60), DARK, 0.85, 3)
    for x, y, _ in kit.along(brow, 80):
        c.fill(
            kit.leaf(x + 16, y + c.rand(-10, 22), c.rand(36, 60), c.rand(-175, -150), 0.07), c.pick([DARK, "#40202c"])
        )
    for x, y, _ in kit.along("M-10 260Q-20 20 260 -30", 22):
        c.dot(x, y, c.rand(30, 50), DARK)
        c.line(f"M{x:.0f} {y:.0f}a13 13 0 1 1 14 14", "#6c4048", 3, 0.7)


def _eye(c: Canvas) -> None:
    upper = "M90 385C170 235 420 190 530 400"
    opening = upper + "C470 470 220 500 90 385Z"
    c.line("M90 330C190 170 440 160 545 340", "#38142c", 8, 0.6, 3)
    c.line("M140 470Q330 560 500 480", "#54242c", 9, 0.5, 5)
    c.line(opening, "#b86858", 20, 0.9, 2)
    with c.clip(opening):
        c.fill(opening, kit.radial(WHITE, "#f0e4dc", "#c0989c"))
        c.dot(345, 378, 104, DARK)
        c.dot(345, 378, 94, kit.linear("#381818", "#7c4020", "#e09840"))
        for angle in range(0, 360, 7):
            c.line(
                kit.curve(kit.polar(345, 378, 52, angle), kit.polar(345, 378, c.rand(70, 92), angle)),
                c.pick([DARK, "#f0b060"]),
                2,
                0.35,
            )
        c.dot(350, 384, 54, "#100810")
        c.line(upper, "#38142c", 64, 0.45, 10)
        c.fill("M80 420" + "q22 22 46 4" * 10 + "V520H80Z", AQUA, 0.55)
        c.line("M80 420" + "q22 22 46 4" * 10, WHITE, 3, 0.9)
        c.fill(ellipse(388, 334, 25, 19, 30), "#ffffff", 0.95)
        c.dot(302, 402, 8, "#ffffff", 0.8)
    c.fill(ribbon(upper, 14, 20, 16, 5), DARK)
    for x, y, heading in kit.along(upper, 17)[:-2]:
        c.fill(
            ribbon(
                [(x, y), kit.polar(x, y, 34, heading - 125), kit.polar(x, y, c.rand(58, 70), heading - 108)], 9, 6, 1
            ),
            DARK,
        )
    for x, y, _ in kit.along("M130 420C220 478 330 474 396 462", 9):
        c.fill(ribbon([(x, y), (x - 6, y + 18), (x - 18, y + 34)], 5, 1), DARK)


def _tear(c: Canvas) -> None:
    c.cast(TEAR, -22, 22, 14, 0.55)
    c.glow(500, 1010, 330, AQUA, 0.4)
    c.fill("M420 452Q470 446 512 418Q470 480 480 560H460Q470 470 420 452Z", kit.linear("#88d8dc", "#c8f8f4"), 0.95)
    with c.clip(TEAR):
        c.fill(TEAR, kit.linear("#b8f4f0", "#48b8d0", "#ffe8c0", "#ffe8c0"))
        c.glow(640, 930, 170, "#fff8d8", 1)
        kit.cloud(c, 640, 850, 130, WHITE, "#a8d8e0")
        _waves(c, 955, "#48c8cc")
        with c.at(520, 985, 1, -7):
            _boat(c)
        _waves(c, 1000, "#20a0b8")
        _waves(c, 1046, "#14789c")
        _waves(c, 1092, "#105888")
        c.line(TEAR, "#e8ffff", 22, 0.6, 6)
    c.line(TEAR, WHITE, 3, 0.9)
    c.fill(ribbon("M560 705Q660 790 692 880", 3, 18, 6), "#ffffff", 0.9)
    c.fill(ribbon("M350 980Q370 1070 460 1106", 2, 10, 2), "#ffffff", 0.7)


def _waves(c: Canvas, y: float, colour: str) -> None:
    crest = f"M{c.rand(250, 310):.0f} {y}" + "q40 26 64 -10" + "q34 36 64 0" * 7
    c.fill(crest + "V1150H250Z", colour)
    c.line(crest, WHITE, 3.5, 0.9)


def _boat(c: Canvas) -> None:
    c.line("M0 0V-255", "#54242c", 5)
    c.form("M6 -240Q104 -160 112 -56Q60 -66 6 -48Z", WHITE, shade=0.7)
    c.form("M-6 -225Q-20 -150 -58 -110L-6 -60Z", WHITE, shade=0.7)
    c.fill("M0 -256l-40 8 40 12Z", "#e04838")
    look = Look(
        age="adult", skin=kit.SKINS[4], hair_colour=DARK, colour="#f4b838", hat="cap", hat_colour="#1c3c6c", beard=True
    )
    kit.person(c, -62, 4, 118, look, "wave", flip=True)
    with c.inside("M-98 -38Q10 -20 128 -46Q100 26 50 28H-70Q-94 0 -98 -38Z", "#c83830"):
        c.line("M-98 -28Q10 -10 128 -36", WHITE, 5)


def _gull(c: Canvas, x: float, y: float, flip: bool) -> None:
    with c.at(x, y, 1.05, flip=flip):
        c.line("M-3 0v22M6 0v22", "#f4a838", 2.5)
        c.form(
            blob((-44, -12), (-44, -12), (0, -22), (22, -14), (10, 6), (-14, 4)) + ellipse(16, -28, 12),
            WHITE,
            shade=0.5,
        )
        c.fill(kit.leaf(8, -14, 52, 180, 0.3), "#90a8bc")
        c.fill("M26 -32l15 5 -15 3Z", "#f4a838")
        c.dot(19, -31, 2.2, DARK)
