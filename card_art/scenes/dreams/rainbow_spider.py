"""A fat spider has caught the rainbow and winds it into a ball."""

from itertools import pairwise

from card_art import kit
from card_art.kit import Canvas, Light

BANDS = ("#f43c48", "#ff8c28", "#ffdc3c", "#48c868", "#30a0ec", "#5458d8", "#a850d8")
SILVER, PALE = "#d4dcec", "#dcd8e4"
HUB = (520, 350)


def _web(c: Canvas) -> None:
    spokes = [angle + c.rand(-3, 3) for angle in range(0, 360, 18)]
    for angle in spokes:
        c.line(kit.curve(HUB, kit.polar(*HUB, 1100, angle)), SILVER, 2, 0.55)
    for ring in range(2, 17):
        reach = ring * 36 + ring**2 * 1.7
        for start, end in pairwise([*spokes, spokes[0] + 360]):
            thread = kit.curve(
                kit.polar(*HUB, reach, start),
                kit.polar(*HUB, reach * 0.955, (start + end) / 2),
                kit.polar(*HUB, reach, end),
            )
            c.line(thread, SILVER, 1.4, 0.45)
            for x, y, _ in kit.along(thread, 6):
                if c.rand(0, 1) < 0.16:
                    c.dot(x, y + 2, c.rand(1.5, 4), "#ffffff", 0.85)


def _rainbow(c: Canvas) -> None:
    def strand(offset: float) -> str:
        return f"M{-40 - offset * 0.7} {560 + offset}C{80 - offset} {760 + offset} {250 - offset * 0.6} {900 + offset * 1.2} {470} {880 + offset}S{740 + offset * 0.9} {740 + offset * 0.5} {560 + offset * 0.2} {620 - offset * 0.15}"

    for index, colour in enumerate(BANDS):
        c.line(strand(72 - index * 24), colour, 110, 0.17, 30)
    for index, colour in enumerate(BANDS):
        path = strand(72 - index * 24)
        c.fill(kit.ribbon(path, 33, 32, 29, 25, 9), colour)
        c.line(path, kit.lighten(colour, 0.55), 3, 0.5, dash="60 30 14 40")
    for x, y, heading in kit.along(strand(0), 9)[1:7]:
        with c.at(x, y, turn=heading):
            c.line("M-14 -96Q8 0 -6 94M4 -94Q-8 0 14 96M-14 -96L-40 -190M4 -94L36 -180", "#ffffff", 2.2, 0.85)
    c.fill("M330 934Q356 950 354 1000Q340 1030 358 1036Q376 1030 362 1000Q360 960 390 946Z", BANDS[0])
    c.fill("M358 1052q14 24 0 26q-14 -2 0 -26Z", BANDS[0])


def _ball(c: Canvas) -> None:
    c.glow(450, 590, 290, "#ffd8b0", 0.5)
    with c.inside(kit.ellipse(450, 600, 128), BANDS[4], shade=0.8, texture=0.6):
        for turn, shift in ((80, -70), (100, 80), (-30, -70), (-20, 76), (38, 0)):
            with c.at(450, 600, turn=turn):
                c.line(f"M-140 {shift + 14}Q0 {shift - 50} 140 {shift + 14}", "#181428", 98, 0.5, 5)
                for index, colour in enumerate(BANDS):
                    y = shift - 22 + index * 12
                    c.line(f"M-140 {y}Q0 {y - 64} 140 {y}", colour, 12.5)
        c.glow(410, 560, 120, "#ffffff", 0.45)


def _leg(c: Canvas, *joints: kit.Point) -> None:
    for index, (start, end) in enumerate(pairwise(joints)):
        c.form(kit.ribbon([start, end], 25 - index * 6, 19 - index * 7), "#c8c4d8", texture=0)
        c.dot(*start, 14 - index * 3, kit.radial("#a8a4c0", "#585470"))
        for x, y, heading in kit.along(kit.curve(start, end), 9):
            c.line(kit.curve((x, y), kit.polar(x, y, 22 - index * 4, heading - 55)), PALE, 1.3, 0.7)


def _spider(c: Canvas) -> None:
    _leg(c, (420, 330), (300, 130), (170, 110), (90, 200))
    _leg(c, (400, 350), (230, 250), (120, 330), (90, 470))
    _leg(c, (520, 380), (700, 330), (770, 420), (776, 540))
    _leg(c, (520, 400), (670, 420), (720, 520), (700, 610))
    with c.inside(kit.ellipse(580, 215, 178, 160, -35), PALE, shade=1.3, angle=-40, texture=2):
        for step in range(5):
            with c.at(530 + step * 38, 262 - step * 42, 1 - step * 0.14, 42):
                c.fill("M0 -34Q50 10 120 0Q50 44 0 4Q-50 44 -120 0Q-50 10 0 -34Z", "#5c5874", 0.85)
        c.specks((420, 60, 760, 360), "#5c5874", 50, 6, 0.6)
    head = kit.ellipse(452, 366, 112, 94, 10)
    c.cast(head, 8, -10, 12, 0.6)
    c.fill(kit.star(452, 366, 120, 44, 0.78), "#b8b4cc")
    with c.inside(head, "#ece8f0", texture=2):
        c.fill(kit.ellipse(450, 470, 100, 34), kit.linear(*BANDS, angle=0), 0.45, 12)
    with c.at(448, 360, turn=10):
        for side in (-1, 1):
            with c.at(flip=side < 0):
                c.fill("M10 -6L76 -26C84 30 16 36 10 -6Z", "#1c1428")
                c.line("M28 12q18 12 34 -8", kit.linear(*BANDS, angle=0), 7)
                c.dot(34, -3, 5, "#ffffff")
                c.line("M6 -6L82 -32", "#5c5874", 7)
                for x, y, radius in ((18, -48, 11), (48, -58, 8), (90, 2, 8)):
                    c.dot(x, y, radius, "#1c1428")
                    c.dot(x - 2, y - 2, 2.5, "#ffffff")
        c.fill("M-72 32Q0 62 72 30Q50 84 0 82Q-50 84 -72 32Z", "#2c1430")
        for x in range(-50, 51, 20):
            down = 46 - x * x / 330
            c.fill(kit.polygon((x - 9, down), (x + 9, down), (x, down + (40 if abs(x) == 30 else 15))), "#ffffff")
    _leg(c, (356, 390), (236, 440), (260, 570), (350, 640))
    _leg(c, (372, 426), (312, 470), (336, 530), (384, 556))
    _leg(c, (548, 420), (640, 500), (628, 600), (552, 664))
    _leg(c, (522, 444), (574, 490), (556, 540), (512, 566))


def _meadow(c: Canvas) -> None:
    kit.grass(c, (0, 1140, 800, 1220), "#54566c", 220, 70)
    for x in range(30, 800, 62):
        if abs(x - 358) > 40:
            y = c.rand(1050, 1140)
            c.line(f"M{x - 26} 1210Q{x - 40} {y - 50:.0f} {x} {y:.0f}", "#686a80", 4)
            c.fill(
                "".join(kit.leaf(x, y, c.rand(34, 46), angle, 0.34) for angle in range(0, 170, 24)),
                kit.linear("#b4b6c4", "#6c6e84"),
            )
            c.dot(x, y, 10, "#44445c")
    c.line("M350 1210Q344 1160 358 1120", "#686a80", 4)
    c.glow(358, 1120, 100, BANDS[0], 0.6)
    kit.flower(c, 358, 1120, 32, BANDS[0], "#ffdc3c")
    with c.at(150, 590, 1.3, 30):
        c.line(
            "M-10 10l-8 12M4 14v12M16 10l8 12M-10 -10l-8 -12M4 -14v-12M16 -10l8 -12M36 0l14 -12M36 4l16 10", SILVER, 1.8
        )
        c.dot(26, 0, 12, "#787890")
        c.dot(30, -3, 4, "#ffffff")
        c.form(kit.ellipse(0, 0, 24, 20), BANDS[0])
        c.fill(
            kit.ellipse(-8, -8, 4)
            + kit.ellipse(8, -9, 4)
            + kit.ellipse(-8, 8, 4)
            + kit.ellipse(8, 9, 4)
            + kit.box(-24, -1, 24, 1),
            "#1c1428",
        )


def paint(c: Canvas) -> None:
    c.light = Light(-130, "#f4f4ff", "#3c3460")
    kit.sky(c, "#14121e", "#242234", "#12101a", angle=-30)
    c.glow(*HUB, 480, "#7c80a8", 0.5)
    _web(c)
    _meadow(c)
    _rainbow(c)
    _ball(c)
    _spider(c)
