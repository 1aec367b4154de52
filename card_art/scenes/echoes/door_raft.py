"""A castaway opens the door that he is floating on, and finds the stairs of home."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _leaf(x: float, y: float) -> Point:
    """A spot on the raised door, which is drawn 100 wide and 220 tall."""
    return 300 + x * (2.2 + y * 0.0018) + y * 0.16, 790 + x * 0.2 - y * 2.3


def paint(c: Sheet) -> None:
    ink.sky(c, "#1c2440", "#344868", "#8ca0ac", bottom=560, clouds=4)
    c.spatter((0, 0, 800, 380), PAPER, 90, 1.5)
    c.wash(ink.box(0, 556, 800, 1220), ink.linear("#58809c", "#2c5478", "#14243c"), bloom=1.4)
    c.wash("M80 546h84l-10 14h-66ZM104 532h36v14h-36ZM118 518h8v14h-8Z", "#303850")
    c.glow(146, 540, 14)
    for row in range(14):
        level = 575 + row**1.7 * 8
        swell = ink.curve(
            *((x, level + (2 + row * 1.7) * math.sin(x / (30 + row * 6) + row * 2)) for x in range(-20, 860, 24))
        )
        c.wash(ink.ribbon(swell, 2, 4 + row * 2, 2, 4 + row * 2), "#b0c0d4", dry=0.2)
        c.line(ink.placed(swell, 0, -row), 1.4, PAPER, 0.4, broken=0.7)
    c.glow(380, 840, 360, "#ffc860", 0.6)
    c.lift("M170 990L20 420L260 200L420 800Z", 0.16, wet=20)
    frame = "M280 780L556 802L600 1064L120 1020Z"
    c.form(ink.placed(frame, 0, 18), "#585864", shade=0)
    c.form(frame, "#e0d4b8", shade=0)
    hatch = "M300 792L520 812L500 1026L168 996Z"
    c.form(hatch, ink.linear("#fff8d0", "#ffd468", "#e89838"), shade=0)
    with c.clip(hatch):
        c.wash("M300 792L346 850L190 1000H160ZM520 812L474 858L490 1030H510Z", ink.linear("#e8c090", "#b07858"))
        c.wash("M300 792L520 812L474 858L346 850Z", ink.linear("#c89058", ink.fade("#f0c070")))
        for step in range(1, 7):
            y, half = 1010 - step * 34 + step**2 * 1.4, 150 - step * 13
            with c.at(336 + step * 10, y, turn=5), c.faded(1 - step * 0.1):
                c.wash(ink.box(-half, -12, half, 0), "#b87038", loose=0.4)
                c.wash(ink.box(-half * 0.4, -32 + step * 2.6, half * 0.4, 0), "#f07860", loose=0.4)
    door = ink.warped(ink.box(0, 0, 100, 220), _leaf)
    c.form(ink.placed(door, 12, -4), "#605860", shade=0)
    c.form(door, ink.linear("#8ca4b4", "#e8e0c8", "#ffe08c"), shade=0)
    for left in (13, 56):
        for low, high in ((16, 84), (116, 204)):
            c.form(
                ink.warped(ink.box(left, low, left + 31, high), _leaf), "#b4ac9c" if low > 50 else "#e8bc70", shade=0
            )
            c.form(
                ink.warped(ink.box(left + 4, low + 5, left + 27, high - 4), _leaf),
                ink.linear("#ccd0c8", "#f8e4ac"),
                line=0.7,
                shade=0,
            )
    c.form(ink.warped(ink.box(34, 95, 66, 104), _leaf) + ink.ellipse(*_leaf(90, 100), 13), "#b87c28")
    c.hatch(door, -86, 13, 0.25)
    ink.person(
        c,
        ink.figure(546, 1000, 200, "bowed", outfit="jacket", flip=True, wind=0.8, scarf=70),
        "#283048",
        accent="#d84830",
    )
    c.form(ink.animal("cat", 196, 1020, 92), "#201c2c", line=0, shade=0, loose=0.3)
    c.line("M96 1030Q150 1066 260 1056T480 1084T630 1070", 4, PAPER, 0.8, broken=0.5)
    c.form(
        "".join(ink.ribbon([(x - 36, y), (x + 36, y + 3)], 1, 4, 1) for x, y in c.scatter((180, 1090, 520, 1170), 18)),
        "#f4cc70",
        line=0,
        shade=0,
    )
