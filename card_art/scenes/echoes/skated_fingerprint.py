"""A skater has cut a giant fingerprint into the lake, and glides out of its last ridge."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_GAP = 17


def _heading(x: float, y: float) -> float:
    """The way that ridges run in a whorl with two cores and two deltas."""
    cores = math.atan2(y + 70, x - 8) + math.atan2(y, x + 8)
    return (cores - math.atan2(y - 230, x - 190) - math.atan2(y - 190, x + 230)) / 2


def _ridges(c: Sheet) -> list[list[Point]]:
    ridges: list[list[Point]] = []
    taken: dict[tuple[int, int], list[Point]] = {}

    def is_free(x: float, y: float, gap: float) -> bool:
        near = (
            spot
            for i in (-1, 0, 1)
            for j in (-1, 0, 1)
            for spot in taken.get((int(x // _GAP) + i, int(y // _GAP) + j), [])
        )
        return math.hypot(x / 270, y / 370) < 1 and all(math.dist(spot, (x, y)) > gap for spot in near)

    for seed in c.scatter((-270, -370, 270, 370), 5000):
        if not is_free(*seed, _GAP):
            continue
        ridge = [seed]
        for turn in (0, math.pi):
            (x, y), way = seed, _heading(*seed) + turn
            for _ in range(48):
                way += (_heading(x, y) - way + math.pi / 2) % math.pi - math.pi / 2
                x, y = x + 4 * math.cos(way), y + 4 * math.sin(way)
                if not is_free(x, y, _GAP * 0.7):
                    break
                ridge.append((x, y))
            ridge.reverse()
        if len(ridge) > 6:
            ridges.append(ridge[::3])
            for x, y in ridge:
                taken.setdefault((int(x // _GAP), int(y // _GAP)), []).append((x, y))
    return ridges


def paint(c: Sheet) -> None:
    ink.sky(c, "#344068", "#9888a8", "#f8c4a4", bottom=210, clouds=2)
    c.wash(ink.box(0, 204, 800, 1220), ink.linear("#fce0c8", "#f0f0ec", "#c4dce4", "#7ca0c0"), bloom=1.4)
    shore = "".join(ink.fir(c, x, 210, c.rand(0.6, 1.1) * (36 + abs(x - 460) * 0.3)) for x in ink.steps(0, 800, 56))
    c.wash(ink.mirrored(shore, 210, 0.8), "#c4c4d8", wet=3)
    c.wash(shore, "#384060")
    ink.house(c, 470, 212, 44, "#585068", "#e8e8f0", window="#ffd070")
    ink.ripples(c, (0, 240, 800, 1200), PAPER, 40, 160, 0.5)
    trail = "M370 981C200 950 170 1060 270 1090C370 1116 420 1040 360 1040C300 1044 400 1140 590 1106"
    whorl = "".join(ink.ribbon(ridge, 3, 9, 7, 9, 3) for ridge in _ridges(c))
    c.wash(ink.placed(whorl, 376, 620, turn=12), ink.linear("#486898", "#202c58", "#284878"), dry=0.06, loose=0.8)
    c.wash(ink.ribbon([(x, y) for x, y, _ in ink.along(trail, 60)], 8, 5, 2), "#385080")
    gliding = ink.Pose((0, -52), 48, -30, ((58, -74), (-16, -80)), ((2, 0), (-52, -56)))
    skater = ink.figure(596, 1102, 205, gliding, outfit="jacket", hair="bun", wind=-1, scarf=80)
    c.wash(ink.mirrored(skater.outline, 1106, 0.5), "#b8b8d0", wet=2)
    ink.person(c, skater, "#dc3028", accent="#dc3028")
    c.line("M584 1107h34l5 -5", 2.4, broken=0)
    c.spatter((0, 0, 800, 1200), PAPER, 160, 2)
