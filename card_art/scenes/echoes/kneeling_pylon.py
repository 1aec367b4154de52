"""A pylon kneels in the fog to give a shepherd girl her lamb."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_AMBER = "#ffb020"


def _girder(start: Point, end: Point, first: float, last: float, bays: int) -> tuple[str, str]:
    """The two chords of a tapering truss, and its cross bracing."""
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    left, right = (
        [
            ink.polar(
                *ink.polar(*start, math.dist(start, end) * t, heading), (first + (last - first) * t) / 2, heading + side
            )
            for t in ink.steps(0, 1, bays + 1)
        ]
        for side in (-90, 90)
    )
    braces = "".join(ink.lines([left[i], right[i + 1], left[i + 1], right[i]]) for i in range(bays))
    return ink.lines([left[0], left[-1], right[-1], right[0], left[0]]), braces


def _steel(c: Sheet, girders: list[tuple[str, str]], width: float) -> None:
    c.wash("".join(chords for chords, _ in girders), "#c4c8d0", 0.6)
    c.line("".join(braces for _, braces in girders), width * 0.42, broken=0.05)
    c.line("".join(chords for chords, _ in girders), width, broken=0)


def paint(c: Sheet) -> None:
    x: float
    y: float
    ink.sky(c, "#687080", "#b4b8b8", "#ece8dc", "#d8d4cc", bottom=960, clouds=2)
    ink.hills(c, 850, "#8890a0", 90, bumps=2, foot=980)
    c.glow(715, 826, 70, _AMBER, 0.6)
    walls, _ = ink.skyline(c, 560, 790, 850, 44, 17)
    c.wash(walls, "#808494")
    c.form(
        "".join(ink.box(x, y, x + 3, y + 4) for x, y in c.scatter((690, 822, 770, 848), 34)),
        "#ffc840",
        line=0,
        shade=0,
        loose=0.1,
    )
    for x, y, size, strength in ((560, 860, 0.3, 0.3), (640, 880, 0.55, 0.42), (80, 900, 0.8, 0.36)):
        with c.at(x, y, size), c.faded(strength):
            tilt = 30 if x < 400 else -30
            standing = [
                _girder((0, -130), (0, -360), 70, 34, 5),
                _girder((-20, -130), (-56, 0), 34, 4, 4),
                _girder((20, -130), (56, 0), 34, 4, 4),
                _girder((0, -360), (tilt, -430), 40, 4, 2),
            ]
            standing += [
                _girder((side * 16, v), (side * 110, v + side * tilt * 0.5), 30, 2, 3)
                for side in (-1, 1)
                for v in (-340, -270)
            ]
            _steel(c, standing, 2.2)
    c.wash(
        "M-20 940C200 900 500 960 820 920V1220H-20Z", ink.linear("#a8a098", "#88644c", "#302c34"), bloom=1.4, loose=3
    )
    ink.mist(c, 904, 96, 0.9)
    c.wash(ink.ellipse(260, 1040, 250, 22), "#9c94a0", wet=8)
    far = [
        _girder((250, 700), (410, 740), 84, 52, 3),
        _girder((410, 740), (400, 1010), 52, 20, 6),
        _girder((380, 1010), (460, 1016), 24, 8, 3),
    ]
    with c.faded(0.75):
        _steel(c, far, 4)
    near = [
        _girder((200, 720), (340, 400), 160, 78, 4),
        _girder((200, 720), (230, 1030), 104, 44, 5),
        _girder((230, 1030), (36, 1000), 44, 14, 6),
        _girder((340, 400), (446, 216), 78, 50, 4),
        _girder((446, 216), (520, 104), 50, 3, 3),
        _girder((424, 206), (290, 112), 44, 3, 4),
        _girder((460, 236), (590, 330), 44, 3, 4),
        _girder((366, 294), (186, 180), 54, 3, 5),
        _girder((418, 326), (590, 456), 54, 3, 5),
        _girder((306, 392), (96, 290), 62, 3, 6),
        _girder((362, 430), (500, 660), 66, 44, 6),
        _girder((500, 660), (520, 980), 44, 18, 9),
    ]
    _steel(c, near, 5)
    c.form("".join(ink.ellipse(x, y, 11) for x, y in ((500, 660), (230, 1030), (410, 740), (200, 720))), "#686c78")
    for x, y in ((290, 112), (186, 180), (96, 290), (590, 330), (590, 456)):
        c.line(f"M{x} {y}v50", 2, broken=0)
        c.form("".join(ink.ellipse(x, y + v, 11, 3.5) for v in range(14, 52, 9)), "#e8a840", line=1, shade=0)
    c.line(
        "M290 162C200 330 80 250 -10 110M186 230C130 380 50 340 -10 260M96 340Q60 500 -10 480M590 380C660 640 740 600 820 470M590 506C600 760 660 800 698 686",
        1.3,
        strength=0.8,
        broken=0,
    )
    for x, y in ((590, 384), (590, 510), (186, 232)):
        c.glow(x, y, 40, _AMBER, 0.95)
        c.lift(ink.star(x, y, 15, 6, 0.3))
    c.form(
        "".join(ink.leaf(x, y, 9, 80, 0.25) for x, y in c.scatter((570, 520, 640, 680), 18)), _AMBER, line=0, shade=0
    )
    c.glow(580, 1010, 150, "#ffc850", 0.85)
    c.line("M512 976L506 1030L560 1050L616 1040M528 980L530 1026L590 1036M506 1030L540 1056L596 1056", 4.5, broken=0)
    with c.at(566, 1034):
        c.line("M-18 -24L-21 0M-10 -24L-8 0M12 -24L10 0M19 -24L23 0", 3.6, broken=0)
        c.form(
            "".join(ink.ellipse(x, y, 9) for x, y, _ in ink.along(ink.ellipse(0, -36, 20, 8), 12))
            + ink.ellipse(0, -36, 22, 12)
            + ink.ellipse(22, -50, 9),
            PAPER,
            line=1.1,
            shade=0.3,
        )
        c.form(ink.ellipse(33, -57, 12, 7.5, 20) + ink.leaf(26, -61, 16, 195, 0.35), "#484048", line=0, shade=0)
    c.wash(ink.ellipse(700, 1096, 50, 8), "#908490", wet=3)
    brave = ink.Pose((0, -50), -6, -26, ((16, -56), (12, -72)), ((11, 0), (-11, 0)))
    ink.person(
        c, ink.figure(694, 1094, 180, brave, age="child", outfit="cloak", hair="long", flip=True, wind=0.7), "#84381f"
    )
    c.line("M650 1090L682 930C686 904 660 900 660 922", 3.2, broken=0)
    fronds = ""
    for x, y in c.scatter((0, 1130, 620, 1220), 30):
        stem = ink.along(f"M{x} {y}q0 -60 {c.rand(-60, 60)} -84", 10)
        fronds += "".join(
            ink.leaf(u, v, 22 - i * 1.8, h + side, 0.2) for i, (u, v, h) in enumerate(stem) for side in (-70, 70)
        )
    c.wash(fronds, "#94603c", loose=0.2)
    ink.grass(c, (0, 1020, 800, 1130), 70, 20, "#64482c")
