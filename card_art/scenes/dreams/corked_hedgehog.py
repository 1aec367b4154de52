"""A hedgehog has corked every spine, so that a balloon can lean down and kiss it."""

from card_art import kit
from card_art.kit import Canvas, Light

CORK, FUR, INK, CHERRY = "#dca468", "#fce0bc", "#40202c", "#e42c48"
QUILLS = ("#4c2830", "#70443c", "#9c6c50")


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
    c.shadow(310, 1100, 240, 28)
    c.shadow(640, 1130, 100, 12, 0.25)


def _hedgehog(c: Canvas) -> None:
    coat = kit.blob((350, 700), (250, 716), (160, 820), (122, 960), (150, 1066), (280, 1076), (340, 900))
    c.form(coat, "#583434")
    for x, y in c.scatter((170, 960, 280, 1050), 60):
        c.fill(kit.leaf(x, y, c.rand(40, 60), c.rand(135, 170), 0.13), c.pick(QUILLS))
    _cork(c, 160, 1050, 160)
    _cork(c, 222, 1040, 140)
    for share, count in ((1, 11), (0.62, 8), (0.26, 6)):
        places = kit.along("M280 712C200 740 110 880 134 1030", count * 7)
        spines = [(290 + (x - 290) * share, 900 + (y - 900) * (0.5 + share / 2), turn + 76) for x, y, turn in places]
        for x, y, angle in spines:
            root = kit.polar(x, y, -30, angle)
            c.fill(kit.leaf(*root, c.rand(56, 84), angle + c.rand(-16, 16), 0.12), c.pick(QUILLS))
        for x, y, heading in spines[3::7]:
            angle = heading + c.rand(-13, 13)
            tip = kit.polar(x, y, c.rand(44, 70) * (0.3 + share * 0.7), angle)
            c.fill(kit.ribbon([(x, y), tip], 10, 4), "#3c2028")
            _cork(c, *tip, angle, 1.1)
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
    for x, y, _ in kit.along("M372 708Q280 700 262 830", 26):
        c.fill(kit.leaf(x + 10, y + 12, c.rand(36, 54), -124 - (y - 700) * 0.45 + c.rand(-10, 10), 0.2), c.pick(QUILLS))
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
    c.line("M722 262C760 230 766 420 726 600S610 800 680 940S610 1090 640 1124", "#a84c60", 3)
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
    with c.at(2, -44, 1.04):
        _balloon(c)
        _hedgehog(c)
    for x, y in c.scatter((20, 1130, 780, 1195), 14):
        kit.flower(c, x, y, c.rand(8, 14), "#fff8f0", "#ffc030")
