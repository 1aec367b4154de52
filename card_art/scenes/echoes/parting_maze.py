"""A maze parts for a toddler, while the grown-ups camp in its dead ends."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _parted(x: float, y: float) -> Point:
    """The page's point for a spot in the maze, whose hedges are combed back from the path at x = 130."""
    off = x - 130
    push = math.exp(-abs(off) / 70)
    return _page(x + math.copysign(46, off) * push, y - 62 * push * push)


def _page(x: float, y: float) -> Point:
    return 385 + x * 0.94 - y * 0.36, 590 + x * 0.36 + y * 0.98


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#8ca890", "#587c6c", "#2c4c48"), bloom=1.3)
    c.glow(400, 600, 680, "#f0ecc0", 0.95)
    way = ink.polygon(_page(92, -760), _page(168, -760), _page(182, 700), _page(78, 700))
    c.lift(way, wet=4)
    c.wash(way, ink.linear("#fff0a8", "#ffd83c", "#f4b820"), wet=3, bloom=1.2)
    runs: list[list[Point]] = []
    for ring, radius in enumerate(range(92, 520, 70)):
        gaps = [(40 + ring * 131 + turn) % 360 for turn in ((50,) if ring == 0 else (0, 110, 230))]
        run: list[Point] = []
        for angle in range(361):
            x, y = ink.polar(0, 0, radius, angle)
            if abs(x - 130) < 5 or any(abs(angle - gap) * radius < 1700 for gap in gaps):
                runs.append(run)
                run = []
            else:
                run.append(_parted(x, y))
        runs.append(run)
        for gap in gaps if radius < 510 else []:
            ends = [ink.polar(0, 0, radius + out, gap + 32) for out in (0, 35, 70)]
            if all(abs(x - 130) > 50 for x, _ in ends):
                runs.append([_parted(*end) for end in ends])
    spines = [ink.lines(run) for run in runs if len(run) > 2]
    hedges = "".join(ink.ribbon(spine, 25) for spine in spines)
    c.wash(ink.placed(hedges, 10, 20), "#8c9ca4", loose=2)
    c.form(ink.placed(hedges, 0, 12), "#1c322e", line=0, shade=0, loose=1)
    c.form(hedges, ink.linear("#6c9460", "#37604a", "#284a40"), line=0, shade=0, loose=1)
    dabs = "".join(
        ink.leaf(x + c.rand(-9, 9), y + c.rand(-9, 9), 9, c.rand(0, 360)) for run in runs for x, y in run[::2] * 2
    )
    c.lift(dabs, 0.3)
    c.form(ink.ellipse(372, 610, 30, 20), PAPER)
    c.form(ink.ellipse(358, 607, 5) + ink.ellipse(387, 611, 5) + ink.ellipse(373, 599, 8), "#5878a0", shade=0, line=0.6)
    host = ink.person(c, ink.figure(418, 630, 104, "offer", outfit="cloak"), "#7c4430", skin="#7c4430")
    c.form(ink.crescent(host.head[0], host.head[1] - 16, 16, -90), PAPER, line=1, shade=0)
    for radius, angle in ((267, 250), (407, 262), (197, 190), (337, 150), (337, 212), (337, 10), (407, 122)):
        x, y = _parted(*ink.polar(0, 0, radius, angle))
        y, flip = y + 16, x > 400
        c.glow(x, y - 40, 62, "#f0ecd0", 0.55)
        lost = ink.person(c, ink.figure(x, y, 98, "bowed", hat="brim", flip=flip), "#54486c")
        c.form(ink.placed(ink.box(6, -4, 28, 12), *lost.hands[0], turn=-15, flip=flip), "#e0c890", line=0.8, shade=0)
        c.form(ink.leaf(lost.head[0] + (-3 if flip else 3), lost.head[1] + 3, 58, 90, 0.17), PAPER, line=0.7, shade=0)
    for x, y in ((108, 640), (712, 590)):
        c.form(ink.placed("M-24 0L-6 -34L20 -38L34 -6L10 2Z", x, y), "#efe6d0")
        c.wash(ink.placed("M-14 0L-6 -26L2 1Z", x, y), "#484050")
    c.wash(ink.ellipse(422, 912, 36, 10), "#c09c60", wet=3)
    child = ink.person(
        c,
        ink.figure(420, 906, 132, "walk", age="child", outfit="dress", hair="bob", wind=-0.4),
        "#2c4070",
        hair="#6c3c24",
    )
    c.line(ink.curve(child.hands[0], (378, 930), (372, 984)), 1.3, broken=0)
    c.form(
        ink.placed("M-22 -20Q-8 -12 4 -17C-2 -36 20 -38 19 -27L28 -24L17 -20Q24 0 0 0Q-18 0 -22 -20Z", 356, 1012), PAPER
    )
    c.form(ink.ellipse(346, 1014, 5) + ink.ellipse(366, 1014, 5), "#b84830", shade=0)
