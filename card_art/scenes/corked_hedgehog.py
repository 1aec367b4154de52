"""A hedgehog has corked every spine, so that a balloon can lean down and kiss it."""

from card_art import kit
from card_art.kit import Canvas, Light

CORK, FUR, INK, CHERRY = "#dca468", "#fce0bc", "#40202c", "#e42c48"


def _cork(c: Canvas, x: float, y: float, turn: float, size: float = 1) -> None:
    with c.at(x, y, size, turn):
        c.fill("M-2 -9L38 -13V19L-2 15Z", INK, 0.25)
        c.fill("M0 -10L36 -14Q41 0 36 14L0 10Q-3 0 0 -10Z", kit.linear("#f8d4a0", CORK, "#a86c44"))
        c.fill(kit.ellipse(36, 0, 5, 14), c.pick(["#f8dcb0", "#f8dcb0", "#b8485c"]))
        c.specks((3, -9, 30, 9), "#8c5434", 7, 1.7)


def _meadow(c: Canvas) -> None:
    kit.sky(c, "#f4a8b8", "#fcd0cc", "#fff0dc", bottom=1040, angle=-14)
    c.glow(450, 680, 460, "#fffae8", 0.95)
    for x, y, width in ((130, 250, 340), (330, 110, 200), (720, 900, 260)):
        with c.layer(0.6):
            kit.cloud(c, x, y, width, "#fff4ec", "#f8bcc4")
    kit.hills(c, 1020, "#f4bcb8", 40)
    kit.ground(c, [(-40, 1070), (260, 1040), (840, 1100)], "#e8a4a0", "#c87888")
    kit.grass(c, (0, 1080, 800, 1210), "#c87c84", 130, 30)
    c.shadow(280, 1104, 220, 28)
    c.shadow(640, 1130, 100, 12, 0.25)


def _hedgehog(c: Canvas) -> None:
    coat = kit.ellipse(236, 890, 142, 186, 16)
    for x, y, heading in kit.along(coat, 38):
        if x < 300 and y < 1040:
            c.fill(kit.ribbon([(x, y), kit.polar(x, y, 50, heading - 90)], 13, 3), "#5c3434")
            _cork(c, *kit.polar(x, y, c.rand(32, 46), heading - 90), heading - 90)
    with c.inside(coat, "#70443c"):
        c.dabs(
            kit.bounds(coat),
            ["#3c2028", "#c89870"],
            420,
            length=50,
            width=3,
            angle=lambda x, y: 180 + (900 - y) * 0.4,
            opacity=0.8,
        )
    for reach, count in ((0.8, 12), (0.54, 9), (0.3, 6)):
        for step in range(count):
            angle = 125 + step * 150 / (count - 1) + c.rand(-4, 4)
            across, down = kit.polar(0, 0, reach, angle)
            _cork(c, 262 + across * 150, 890 + down * 170, angle, 0.95)
    c.form(
        kit.ribbon([(270, 1050), (276, 1090), (306, 1098)], 34, 22)
        + kit.ribbon([(330, 1040), (344, 1084), (372, 1094)], 34, 20),
        "#c88870",
    )
    c.form(
        kit.blob((330, 800), (396, 880), (396, 990), (330, 1066), (262, 1030), (254, 900)),
        FUR,
        texture=2,
        angle=95,
        shade=0.7,
    )
    with c.inside(
        "M268 800C262 720 340 696 390 706Q430 706 462 686Q478 720 444 770C410 850 290 880 268 800Z",
        FUR,
        shade=0.6,
        texture=1.6,
        angle=-30,
    ):
        c.dot(358, 800, 34, "#f8607c", 0.65, 10)
    c.form(kit.ellipse(282, 764, 22, 26), "#e8b898")
    c.fill(kit.ellipse(284, 766, 11, 15), "#e88890")
    c.form(kit.ellipse(464, 692, 17, 15), INK)
    c.dot(460, 686, 4, "#ffffff")
    c.line("M350 752q18 16 36 -6M356 757l-6 10M367 759l-2 11M398 786q24 -2 38 -26M346 730q10 -12 26 -12", INK, 3.6)
    c.line("M420 960Q456 900 470 850", "#6c9c58", 5)
    c.fill("".join(kit.leaf(472, 842, 38, angle, 0.34) for angle in range(0, 360, 28)), "#ffffff")
    c.dot(472, 842, 11, "#ffc030")
    c.form(kit.ribbon("M316 890Q360 950 432 922", 42, 28, 25), "#ecc49c")
    c.fill(kit.ribbon([(318, 716), (340, 594)], 12, 1), "#4c2830")
    c.fill(kit.star(340, 594, 26, 4, 0.14), "#ffffff")
    for x, y, turn in ((70, 1130, 10), (450, 1140, -24)):
        c.shadow(x + 18, y + 10, 30)
        _cork(c, x, y, turn, 1.1)


def _balloon(c: Canvas) -> None:
    c.line("M722 262C770 210 780 420 740 600S620 800 690 940S620 1090 650 1124", "#a84c60", 3)
    with c.at(572, 484, turn=-146):
        c.form("M-8 236L-22 274Q0 284 22 274L8 236Z", CHERRY)
        skin = (
            "M0 -222C110 -222 178 -140 178 -40C178 90 70 210 0 244C-70 210 -178 90 -178 -40C-178 -140 -110 -222 0 -222Z"
        )
        with c.inside(skin, kit.radial("#ff6c70", CHERRY, "#b81840", radius=0.62), shade=0.6, texture=0.4, rim=1.6):
            c.fill(kit.ribbon("M140 -30Q130 80 60 156", 10, 34, 8), "#ffffff", 0.65, 3)
            c.dot(140, -72, 11, "#ffffff", 0.7, 2)
        with c.at(-60, 96, turn=20):
            c.form(kit.box(-34, -28, 34, 28, 7), "#fcc8b0", shade=0.4)
            c.line(kit.box(-27, -21, 27, 21, 4), INK, 2, dash="5 6")
    with c.at(522, 574, turn=22):
        for side in (-1, 1):
            with c.at(flip=side < 0):
                c.dot(78, 34, 28, "#ffb8b0", 0.75, 8)
                c.fill(kit.ribbon("M24 -16Q52 16 82 -16", 2, 8, 2), INK)
                c.line("M42 -3l-3 13M56 -1l2 14M70 -6l7 11M30 -54q20 -12 44 4", INK, 3)
        c.fill("M0 74C-14 58 -30 78 -20 88C-26 104 -6 114 0 108C6 114 26 104 20 88C30 78 14 58 0 74Z", "#8c1030")
        c.line("M-14 89q14 5 28 0", "#ff9c9c", 2)


def paint(c: Canvas) -> None:
    c.light = Light(-120, "#fff4e4", "#984c78")
    c.finish.vignette = 0.35
    _meadow(c)
    with c.at(16, 0):
        _balloon(c)
        _hedgehog(c)
    for x, y in c.scatter((20, 1130, 780, 1195), 14):
        kit.flower(c, x, y, c.rand(8, 14), "#fff8f0", "#ffc030")
