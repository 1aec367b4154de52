"""Boot prints pass through a gate in the snow, and go on as a bird's."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_RED = "#d8302c"
_IRON = "#24242e"


def _scroll(x: float, y: float, radius: float, start: float, way: int = 1) -> str:
    return ink.lines([ink.polar(x, y, radius * (1 - step / 46), start + way * step * 16) for step in range(40)])


def _leaf() -> tuple[str, str]:
    """Half of the gate, hinged at (0, 0): its frame, and its bars and scrolls."""

    def top(x: float) -> float:
        return -330 - 80 * math.sin(x / 150 * math.pi / 2) ** 2

    frame = ink.lines(
        [(0, -8), *((x, top(x)) for x in range(0, 151, 10)), (150, -8), (0, -8)],
        [(0, -96), (150, -96)],
        [(x, top(x) + 50) for x in range(0, 151, 10)],
    )
    bars = ink.lines(
        *([(x, -8), (x, top(x) - 26)] for x in range(25, 150, 25)),
        *([(x - 5, top(x) - 16), (x, top(x) - 34), (x + 5, top(x) - 16)] for x in range(25, 150, 25)),
    )
    bars += "".join(
        _scroll(x, top(x) + 25, 13, 90) + _scroll(x, -52, 15, 90, (-1) ** index)
        for index, x in enumerate(range(13, 150, 25))
    )
    return frame, bars + _scroll(75, -165, 40, 90) + _scroll(75, -245, 40, -90)


def paint(c: Sheet) -> None:
    ink.sky(c, "#aebccc", "#e2e2de", "#f6ead8", bottom=560, clouds=3)
    ink.hills(c, 556, "#c3cbda", 26, foot=580)
    c.wash(ink.box(-20, 560, 820, 1220), ink.linear("#f6f3ea", "#eceeec", "#cdd6e4"), bloom=1.2)
    for x, y in c.scatter((0, 600, 800, 1180), 8):
        c.wash(
            ink.ribbon([(x - 220, y + 8), (x, y - 10), (x + 240, y + 6)], 1, (y - 500) / 22, 1),
            "#d0d9e6",
            0.8,
            dry=0.25,
        )
    frame, bars = _leaf()
    shut = [ink.placed(path, 240, 850) for path in (frame, bars)]
    ajar = [
        ink.warped(path, lambda x, y: (560 - x * 0.5, 850 + y * (1 - x * 0.0009) - x * 0.3)) for path in (frame, bars)
    ]
    crest = "M222 500C230 380 330 400 400 330C470 400 570 380 578 500M400 330V268"
    curls = "".join(
        _scroll(400 + side * dx, y, radius, 90, side)
        for side in (-1, 1)
        for dx, y, radius in ((30, 318, 28), (86, 352, 24), (136, 376, 19), (175, 412, 14))
    )
    posts = "".join(
        ink.box(x - 13, 500, x + 13, 856)
        + ink.box(x - 19, 488, x + 19, 502)
        + ink.ellipse(x, 474, 14)
        + ink.box(x - 19, 826, x + 19, 858)
        for x in (222, 578)
    )

    def thrown(path: str) -> str:
        return ink.warped(
            path, lambda x, y: (x - (850 - y) * 0.36 + (x - 400) * (850 - y) * 0.0006, 852 + (850 - y) * 0.55)
        )

    c.wash(thrown(posts), "#a9b7d2")
    c.line(thrown("".join(shut + ajar) + crest + curls), 3.4, "#a9b7d2", broken=0)
    trail = ink.along(ink.curve((500, 1190), (450, 1010), (436, 850), (440, 740), (450, 640)), 20)
    for index, (x, y, _) in enumerate(trail):
        size = (y - 480) / 420
        with c.at(x + (-1) ** index * 13 * size, y, size):
            if y > 815:
                c.wash(ink.ellipse(0, -4, 6, 8.5) + ink.ellipse(0, 9, 4.6, 3.6), "#66789c", loose=0.3)
            elif y > 670:
                c.line("M0 10V-12M-11 -8L0 3L11 -8", 2, "#465678", broken=0)
    c.wash(
        "".join(
            ink.leaf(442 + side * 7, 640, 40, -90 + side * angle, 0.09)
            for side in (-1, 1)
            for angle in (48, 64, 80, 96)
        ),
        "#8a9abc",
    )
    c.line(shut[0] + ajar[0] + crest, 6, _IRON, 1.15, broken=0)
    c.line(shut[1] + ajar[1] + curls, 3.2, _IRON, 1.15, broken=0)
    c.form(posts + ink.leaf(400, 280, 42, -90, 0.4), "#34343f")
    c.form("".join(ink.ellipse(x, 463, 12, 6) + ink.ellipse(x, 860, 34, 9) for x in (222, 578)), line=0.6, shade=0.3)
    with c.at(596, 540):
        c.form(
            ink.blob(
                (0, -6),
                (20, 10),
                (30, 70),
                (56, 168),
                (56, 168),
                (20, 176),
                (-18, 170),
                (-18, 170),
                (-16, 70),
                (-16, 14),
            ),
            _RED,
        )
        c.form(ink.ribbon([(18, 18), (36, 66), (50, 116)], 17, 15, 14), _RED)
        c.line("M-8 6L2 36L12 6M2 36L8 172M20 110L30 170M-8 100L-6 168", 1)
    c.form(ink.bird(540, 160, 104, 2, flip=True, turn=-14), _RED, line=0.8, shade=0.4, loose=0.3)
    dog = ink.animal("dog-sitting", 270, 1060, 128)
    c.wash(ink.cast(dog, (270, 1058), (215, 1140)), "#a9b7d2")
    c.form(dog, ink.linear("#5c5250", "#38343c"), loose=0.4)
    c.line("M266 970Q280 980 294 972", 5, PAPER, broken=0)
    c.line(
        "M266 970Q280 980 294 972"
        + ink.curve((290, 976), (306, 1040), (350, 1072), (392, 1060), (398, 1082), (368, 1086), (386, 1062)),
        3,
        _RED,
        broken=0,
    )
    c.spatter((0, 0, 800, 900), PAPER, 260, 2.2)
