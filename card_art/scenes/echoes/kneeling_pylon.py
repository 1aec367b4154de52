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
    c.wash("".join(chords for chords, _ in girders), "#8c90a8")
    c.line("".join(braces for _, braces in girders), width * 0.4, broken=0.05)
    c.line("".join(chords for chords, _ in girders), width, broken=0)


def _crown() -> list[tuple[str, str]]:
    """A pylon's trunk and cross arms, from its waist at (0, 0)."""
    trunk = [
        _girder((0, 0), (0, -300), 120, 62, 4),
        _girder((0, -300), (0, -420), 62, 40, 2),
        _girder((0, -420), (0, -500), 40, 2, 2),
    ]
    return trunk + [
        _girder((side * 26, y), (side * reach, y + 16), 40, 3, 4)
        for side in (-1, 1)
        for y, reach in ((-400, 130), (-315, 190))
    ]


def paint(c: Sheet) -> None:
    ink.sky(c, "#58648c", "#b4b0c0", "#f8e0c0", "#f8bc78", bottom=980, clouds=3)
    ink.hills(c, 930, "#a89cb0", 50, bumps=3, foot=1000)
    for x, y, size, strength in ((742, 850, 0.2, 0.35), (664, 826, 0.36, 0.45)):
        with c.at(x, y + 40, size), c.faded(strength):
            _steel(c, _crown() + [_girder((side * 30, 0), (side * 100, 260), 60, 8, 4) for side in (-1, 1)], 1.6)
    c.wash(
        "M-20 970C200 930 500 990 820 950V1220H-20Z", ink.linear("#a08070", "#584450", "#242438"), bloom=1.4, loose=3
    )
    ink.mist(c, 950, 60, 0.6)
    c.wash(ink.ellipse(250, 1050, 240, 20), "#9c94a8", wet=8)
    _steel(
        c,
        [
            _girder((240, 750), (400, 800), 80, 50, 3),
            _girder((400, 800), (380, 1036), 50, 26, 5),
            _girder((366, 1034), (446, 1044), 26, 8, 2),
        ],
        3.6,
    )
    _steel(c, [_girder((204, 730), (220, 1030), 104, 44, 4), _girder((220, 1030), (44, 1016), 44, 14, 5)], 4.6)
    with c.at(206, 740, 1.2, 19):
        _steel(c, _crown(), 4.6)
    tips = [(510, 360), (215, 258), (538, 475), (107, 327)]
    for x, y in tips:
        c.line(f"M{x} {y - 8}v20", 2.4, broken=0)
        c.glow(x, y + 30, 44, _AMBER, 0.6)
        c.form("".join(ink.ellipse(x, y + v, 11, 4) for v in range(12, 50, 9)), _AMBER, line=1, shade=0)
    c.line(
        "M215 306Q90 330 -10 170M107 375Q50 420 -10 370M510 408Q700 560 710 728M538 523Q600 720 732 758", 1.3, broken=0
    )
    ink.birds(c, (520, 110, 720, 250), 5, 26, "#404460")
    c.glow(570, 900, 190, _AMBER, 0.8)
    _steel(c, [_girder((318, 490), (410, 690), 58, 42, 4), _girder((410, 690), (510, 924), 42, 22, 6)], 4.2)
    c.line("M504 922Q560 980 640 930M510 926Q560 962 622 920M514 912l24 -6", 6, broken=0)
    c.form("".join(ink.ellipse(x, y, 12) for x, y in ((410, 690), (220, 1030), (400, 800))), "#484c60")
    c.line("M556 910v34M568 910v36M594 910v32M604 906v30", 4, broken=0)
    c.form(
        "".join(
            ink.ellipse(578 + (x - 578) * 1.6, y, 14)
            for x, y in (ink.polar(578, 896, 15, a) for a in range(0, 360, 40))
        )
        + ink.ellipse(578, 896, 24, 14),
        line=1,
        shade=0.3,
    )
    c.form(ink.ellipse(622, 876, 16, 10, 24) + ink.leaf(614, 870, 20, 200, 0.35), "#383040", line=0, shade=0)
    c.wash(ink.ellipse(690, 1084, 50, 8), "#908490", wet=3)
    ink.person(
        c, ink.figure(690, 1080, 175, "reach", age="child", outfit="cloak", hair="long", flip=True, wind=0.7), "#d04428"
    )
    c.line("M520 1130L650 1112c30 -4 26 -26 6 -20", 3, PAPER, 0.8, broken=0)
    ink.grass(c, (0, 1030, 800, 1200), 140, 28, "#383040")
