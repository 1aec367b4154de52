"""A strongwoman lifts the river over her head, so that a line of ants can cross."""

from card_art import kit
from card_art.kit import Canvas, Light

RIVER = "M-60 960C80 940 70 760 78 600C90 330 220 262 400 262C580 262 710 330 722 600C730 760 720 940 860 960"
SKIN, HAIR = "#8a5232", "#2c1a24"


def _valley(c: Canvas) -> None:
    x: float
    y: float
    kit.sky(c, "#f8d860", "#fdec9c", "#fff8d8", bottom=900, angle=lambda x, y: (x - 400) * 0.12)
    for x, y, width in ((90, 200, 330), (740, 250, 280), (220, 60, 170), (230, 760, 260), (590, 740, 240)):
        kit.cloud(c, x, y, width, "#fffdf0", "#f4cc80")
    c.glow(400, 620, 380, "#ffffff", 0.8)
    kit.hills(c, 830, "#d8dc98", 70)
    with c.tinted("#e8e8a8", 0.5):
        for x, height in ((190, 110), (240, 80), (570, 90), (620, 120)):
            kit.tree(c, x, 880, height)
    kit.hills(c, 885, "#a8c464", 24)
    with c.inside("M-40 940Q400 910 840 940V1130Q400 1160 -40 1130Z", "#d8a864", shade=0.4):
        for x, y in c.scatter((0, 940, 800, 1060), 60):
            c.form(
                kit.ellipse(x, y, c.rand(6, 17), c.rand(4, 8)),
                c.pick(["#b88858", "#ecd0a0", "#a89888"]),
                rim=0,
                texture=0,
            )
    kit.ground(c, [(-40, 1150), (400, 1172), (840, 1150)], "#6c9c48")


def _fish(c: Canvas, colour: str) -> None:
    c.form("M-34 0L-66 -22Q-56 0 -66 22ZM-16 -16Q-4 -42 16 -18Z", kit.darken(colour, 0.12), shade=0.4)
    with c.inside("M-42 0Q0 -40 44 -4Q46 6 38 10Q0 34 -42 0Z", colour, shade=0.6):
        c.line("M-18 -14q8 14 0 28M-4 -18q8 18 0 36", "#fff4d0", 3, 0.7)
    c.dot(22, -4, 9, "#ffffff")
    c.dot(23, 0, 4.5, "#201830")
    c.line("M14 -19l15 -3" + kit.ellipse(41, 7, 3), "#502030", 2)


def _river(c: Canvas) -> None:
    with c.inside(kit.ribbon(RIVER, 130, 112, 150, 190, 150, 112, 130), "#2c8cd0", shade=0.7, rim=1.6, texture=0):
        c.line(RIVER, "#68c8ec", 70, 0.6, 16)
        for x, y, heading in kit.along(RIVER, 80):
            c.dabs(
                (x - 70, y - 85, x + 70, y + 85),
                ["#b8f0ff", "#1858a8", "#ffffff", "#48b8e0"],
                9,
                length=64,
                width=4.5,
                angle=heading,
                opacity=0.45,
            )
    for x, y, turn, size, colour in (
        (300, 270, -12, 1.1, "#f88c38"),
        (520, 290, 22, 0.9, "#f8c848"),
        (128, 440, -62, 0.8, "#f86850"),
        (706, 560, 80, 0.8, "#f88c38"),
    ):
        with c.at(x, y, size, turn):
            _fish(c, colour)
    for x, y in c.scatter((150, 420, 220, 800), 9) + c.scatter((580, 420, 650, 800), 9):
        c.fill(kit.ribbon([(x, y), (x, y + 16)], 1, 10), "#48a8e0", 0.85)
    for x in (40, 760):
        c.specks((x - 70, 890, x + 70, 1010), "#ffffff", 70, 8)
    with c.at(440, 180, 1, 5):
        angler = kit.Look("old", hair_colour="#d8d8d8", colour="#4c8858", hat="straw", hat_colour="#c88838", beard=True)
        hand = kit.person(c, -10, -26, 170, angler, "sit-ground", "asleep", view="side").hands[1]
        c.line(kit.curve(hand, (110, -110), (190, -112)), "#6a3c28", 3)
        c.line("M190 -112L200 56", "#6a3c28", 1.2)
        c.dot(200, 50, 7, "#e03830")
        with c.inside("M-92 -42Q0 -20 96 -46Q80 10 50 12H-60Q-84 0 -92 -42Z", "#b84830"):
            c.line("M-92 -36Q0 -14 96 -40", "#fff0d0", 7)


def _half(c: Canvas) -> None:
    leg = kit.ribbon([(46, 830), (112, 930), (140, 1050)], 116, 100, 64, 68, 40)
    arm = kit.ribbon([(60, 612), (150, 560), (170, 510), (142, 384)], 74, 82, 50, 56, 32)
    c.form(leg, SKIN, texture=0.4, rim=1.4)
    c.form(arm + kit.ellipse(112, 562, 44, 36, -30), SKIN, texture=0.4, rim=1.4)
    hand = kit.ribbon([(142, 385), (146, 358)], 32, 44) + kit.ribbon([(136, 366), (108, 348)], 18, 12)
    c.form(
        hand + "".join(kit.ribbon([(146, 358), kit.polar(146, 358, 48, a)], 16, 12) for a in (-84, -58, -32, -8)),
        SKIN,
        texture=0,
    )
    c.form(kit.ribbon([(128, 408), (168, 400)], 22), "#f4c040")
    with c.inside("M104 990L168 978L164 1046Q214 1056 210 1082H118Z", "#fff6e4"):
        c.line("M140 996l22 8l-20 8l20 8l-18 8l20 10M116 1080h96", "#d03030", 4)


def _woman(c: Canvas) -> None:
    c.shadow(0, 1082, 270, 26)
    for flip in (False, True):
        with c.at(flip=flip):
            _half(c)
    c.form(kit.ribbon([(0, 540), (0, 620)], 52, 64) + kit.ellipse(0, 625, 96, 46), SKIN, texture=0.3)
    with c.inside(
        "M-78 586L-56 582Q-44 640 0 650Q44 640 56 582L78 586Q76 630 96 660Q100 700 70 748Q104 790 106 826Q50 840 22 894H-22Q-50 840 -106 826Q-104 790 -70 748Q-100 700 -96 660Q-76 630 -78 586Z",
        "#e03430",
    ):
        c.specks((-100, 600, 100, 890), "#ffd890", 90, 2.6)
        c.fill("M-90 738Q0 756 90 738V772Q0 790 -90 772Z", "#f4c040")
    c.form(kit.star(0, 764, 32), "#fff0b0", shade=0.6)
    curls = "".join(kit.ellipse(*kit.polar(0, 478, 74, a), 25) for a in range(-210, 31, 20))
    with c.inside(kit.ellipse(0, 478, 78) + curls, HAIR, rim=0.6):
        for x, y in c.scatter((-95, 385, 95, 530), 80):
            c.line(f"M{x:.0f} {y:.0f}a5 5 0 1 1 7 4", "#6a4444", 1.6, 0.7)
    c.form(
        kit.blob((0, 448), (50, 466), (60, 520), (38, 570), (0, 586), (-38, 570), (-60, 520), (-50, 466)),
        "#a0643c",
        shade=0.4,
        texture=0.2,
    )
    c.fill(kit.ribbon("M-62 480Q0 416 62 480", 12, 20, 12), "#e03430")
    kit.face(c, 0, 506, 64, "happy", ink="#201018", mouth=False, blush=0.7)
    c.fill("M-22 540Q0 545 23 538Q17 562 0 562Q-16 562 -22 540Z", "#5c2c28")
    c.fill("M-18 543Q0 547 19 541Q14 554 0 554Q-13 554 -18 543Z", "#ffffff")
    c.line(kit.ellipse(-64, 546, 12, 15) + kit.ellipse(64, 546, 12, 15), "#f4c040", 4)


def _ant(c: Canvas, polite: bool) -> None:
    c.shadow(0, 2, 34)
    c.line("M0 -20l-14 6l-8 14M0 -20l0 20M2 -20l14 6l4 14M20 -44q-2 -14 -10 -16M24 -44q4 -14 12 -14", "#381820", 2.6)
    c.form(
        kit.ellipse(-22, -22, 17, 12, -12) + kit.ellipse(1, -24, 10, 7) + kit.ellipse(20, -35, 12), "#58242c", texture=0
    )
    c.dot(23, -38, 4.6, "#ffffff")
    c.dot(23, -40, 2.3, "#201018")
    if polite:
        c.line("M4 -26L-6 -50L4 -70", "#381820", 2.6)
        c.fill("M-2 -68l-2 -5l7 -3l-7 -18l20 -8l6 19l7 -3l2 5Z", "#281828")
    else:
        c.fill(kit.leaf(-34, -34, 44, -32, 0.45), c.pick(["#4c9c40", "#fff6e4", "#d84838"]))


def paint(c: Canvas) -> None:
    c.light = Light(-110, "#ffe8a8", "#5a3878")
    c.finish.vignette = 0.55
    _valley(c)
    _river(c)
    with c.at(400, 0):
        _woman(c)
    for index, (x, y, size) in enumerate(
        (
            (450, 975, 0.45),
            (405, 1005, 0.55),
            (365, 1045, 0.7),
            (372, 1100, 0.85),
            (445, 1150, 1.3),
            (560, 1156, 1.1),
            (670, 1152, 1.1),
        )
    ):
        with c.at(x, y, size, flip=index < 3):
            _ant(c, index == 4)
    kit.grass(c, (0, 1180, 800, 1215), "#4c8440", 130, 30)
    kit.flowers(c, (0, 1150, 300, 1200), ["#ffffff", "#e84838"], 14)
