"""A pawn has refused to move for so long that it has roots and a crown of blossom."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, ribbon

IVORY, EBONY, PINK = "#f8ecd8", "#241c2c", "#f8a0bc"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-125, colour="#ffe4e8", shadow="#4c3858")
    kit.sky(c, "#0e0a14", "#221828", "#584050", bottom=760, angle=-20)
    c.glow(290, 330, 560, "#f890b8", 0.4)
    _board(c)
    _knight(c)
    _crown(c)
    _swing(c)
    _roots(c)
    _pawn(c)
    _queen(c)
    for x, y in c.scatter((0, 380, 760, 1200), 70):
        if not (180 < x < 380 and y < 640):
            c.fill(kit.leaf(x, y, 9 + y / 110, c.rand(0, 360), 0.6), c.pick([PINK, "#ffd8e4"]), 0.9)


def _board(c: Canvas) -> None:
    c.fill(box(0, 740, 800, 1200), "#18121e")
    levels = [740, 762, 790, 828, 880, 952, 1056, 1210]
    for row in range(7):
        for column in range(-8 + row % 2, 9, 2):
            corners = [
                (400 + across * (y - 600) * 0.4, y)
                for across, y in (
                    (column, levels[row]),
                    (column + 1, levels[row]),
                    (column + 1, levels[row + 1]),
                    (column, levels[row + 1]),
                )
            ]
            c.fill(kit.polygon(*corners), kit.mix("#685864", "#c8b8b0", row / 6))
    c.dabs((0, 760, 800, 1200), [IVORY, EBONY], 200, length=70, width=3, opacity=0.12)
    c.mist(745, 130, "#584050", 0.9)
    c.shadow(380, 1040, 340, 80, 0.8)


def _blossom(c: Canvas, x: float, y: float, radius: float) -> None:
    c.dot(x + 6, y + 10, radius, "#a04c78", 0.75, 6)
    for across, down in c.scatter((x - radius, y - radius * 0.8, x + radius, y + radius * 0.8), 26):
        tone = kit.mix("#fff0f0", "#e06c9c", min(1, max(0, (across - x + down - y) / radius / 3 + c.rand(0.3, 0.6))))
        size = c.rand(5, 8.5)
        c.fill(
            "".join(ellipse(*kit.polar(across, down, size, angle + x), size * 0.72) for angle in range(0, 360, 72)),
            tone,
        )
        c.dot(across, down, 2, "#b03868")


def _crown(c: Canvas) -> None:
    tips = ((40, 300), (80, 170), (190, 90), (320, 70), (450, 110), (550, 190), (600, 300))
    for x, y in tips:
        _blossom(c, x, y, 66)
    for x, y in tips:
        c.form(
            ribbon(
                [
                    (280 + (x - 280) * 0.12, 470),
                    (280 + (x - 280) * 0.35, 380 - (300 - y) * 0.35),
                    (280 + (x - 280) * 0.7, y + 45),
                    (x, y),
                ],
                34,
                20,
                12,
                4,
            ),
            "#e0ccb8",
        )
    for x, y in (
        (20, 230),
        (130, 120),
        (255, 70),
        (385, 80),
        (505, 135),
        (600, 240),
        (150, 230),
        (260, 180),
        (380, 190),
        (480, 240),
        (60, 350),
    ):
        _blossom(c, x, y, 48)


def _small_pawn(c: Canvas, x: float, y: float, colour: str, ink: str, turn: float) -> None:
    with c.at(x, y, 1, turn):
        c.form(
            ellipse(0, -66, 20)
            + box(-17, -50, 17, -42, 4)
            + blob((-8, -46), (8, -46), (12, -20), (23, 0), (23, 0), (-23, 0), (-23, 0), (-12, -20)),
            colour,
            rim=1.8,
        )
        kit.face(c, 0, -69, 22, "happy", ink=ink, nose=False)


def _swing(c: Canvas) -> None:
    c.glow(520, 560, 130, PINK, 0.55)
    c.line("M455 362L468 610M548 338L572 600", IVORY, 2.5)
    _small_pawn(c, 497, 607, IVORY, EBONY, 4)
    _small_pawn(c, 544, 603, "#383040", IVORY, -14)
    c.line("M462 612L578 602", "#c8a898", 8)


def _roots(c: Canvas) -> None:
    for x, y, turn, colour in (
        (90, 1010, 24, "#c8b8b0"),
        (470, 1030, -22, IVORY),
        (340, 1120, -12, "#483c50"),
        (130, 1130, 16, IVORY),
    ):
        with c.at(x, y, 1, turn):
            c.fill("M-80 36H70L56 60H-70Z", "#08060c", 0.8, 5)
            c.fill("M-56 -26H66L74 40H-78Z", kit.darken(colour, 0.5))
            c.form("M-56 -30H66L74 28H-78Z", colour, shade=0.4)
    for points in (
        ((190, 970), (100, 1030), (40, 1050), (-10, 1110)),
        ((240, 990), (215, 1070), (236, 1130), (200, 1200)),
        ((330, 985), (400, 1060), (480, 1090), (540, 1170)),
        ((380, 965), (470, 975), (540, 1010), (590, 1000)),
        ((290, 990), (305, 1050), (270, 1100)),
    ):
        root = ribbon(points, 66, 36, 20, 3) + ribbon(
            [points[1], kit.polar(*points[1], 50, 110), kit.polar(*points[1], 100, 95)], 20, 2
        )
        c.cast(root, 8, 10, 5, 0.6)
        c.form(root, "#e8d8c0", angle=60, texture=1.6)


def _pawn(c: Canvas) -> None:
    with c.inside(
        "M228 640H332C332 770 370 850 410 900C440 920 440 950 420 960Q450 1010 280 1014Q110 1010 140 960C120 950 120 920 150 900C190 850 228 770 228 640Z",
        IVORY,
        angle=90,
        shade=1.3,
    ):
        c.line("M150 900Q280 940 410 900M140 960Q280 1000 420 960", "#88707c", 5, 0.7)
        c.line("M240 700Q230 800 185 870", "#ffffff", 10, 0.8, 2)
        c.fill(ellipse(290, 670, 80, 34), "#4c3858", 0.4, 8)
    c.line("M322 790q30 -10 44 -44", "#e0ccb8", 6)
    kit.flower(c, 368, 742, 17, PINK, IVORY)
    c.form(ellipse(280, 636, 108, 28), IVORY, shade=1.2)
    c.form(ellipse(280, 520, 112), IVORY, texture=0.4, shade=1.1)
    kit.face(c, 276, 512, 108, "asleep", mouth=False, blush=1.2)
    c.fill(ribbon("M252 570Q276 594 302 568", 2, 6, 2), "#84485c")


def _knight(c: Canvas) -> None:
    with c.at(520, 850, 0.9):
        c.shadow(10, 4, 80)
        c.line("M40 -40C50 -150 -30 -160 -56 -96", "#88788c", 20, dash="1 11")
        c.form(
            box(-14, -20, 62, 2, 8)
            + ribbon("M24 -24C40 -130 -36 -150 -52 -80L-60 -30", 50, 46, 38, 42, 22)
            + kit.leaf(-58, -96, 34, -150),
            "#d8c8c0",
        )
        c.line("M-62 -74q5 6 11 1", EBONY, 3)
        kit.grass(c, (-86, -4, -40, 4), PINK, 10, 24)


def _queen(c: Canvas) -> None:
    with c.at(730, 0, 1, 0):
        for x, y in ((-70, 400), (-40, 350), (20, 330)):
            c.line(f"M{x} {y + 50}q-24 -20 0 -40t-6 -50", "#b8a8b8", 12, 0.5, 4)
        figure = (
            blob(
                (-40, 700),
                (40, 700),
                (66, 920),
                (140, 1100),
                (150, 1180),
                (0, 1200),
                (-150, 1180),
                (-140, 1100),
                (-66, 920),
            )
            + ellipse(0, 710, 92, 22)
            + ellipse(0, 610, 84, 96)
        )
        figure += kit.polygon(
            (-66, 560), (-104, 440), (-52, 486), (-36, 420), (0, 480), (36, 420), (52, 486), (104, 440), (66, 560)
        )
        c.line(figure, "#c890a8", 5, 0.8, 2)
        with c.inside(figure, "#282030", rim=1.8, angle=90):
            c.line(
                "M-70 548Q0 530 70 548M-90 716Q0 744 90 716M-136 1092Q0 1136 136 1092M-150 1140Q0 1184 150 1140",
                "#b8a0b0",
                4,
                0.8,
            )
            c.line("M-28 770Q-36 920 -100 1060", "#ffe4e8", 9, 0.45, 2)
        for x, y in ((-104, 436), (-36, 416), (36, 416)):
            c.form(ellipse(x, y, 11), IVORY)
        kit.face(c, -4, 604, 88, "cross", (-1, 0), turn=-0.7, ink="#f0d8e0", iris="#d84878", blush=1.3)
