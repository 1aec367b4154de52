"""A volley of arrows has waited in the air for as long as the piper plays."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet


def _arrow(c: Sheet, length: float) -> None:
    """Its point is at (0, 0), and its shaft runs to the right."""
    c.form(ink.box(40, -3.5, length, 3.5), "#e4c48c", line=1, shade=0, loose=0.3)
    c.form("M0 0Q30 -8 66 -21L52 0L66 21Q30 8 0 0Z", "#30303c", line=1, shade=0, loose=0.3)
    with c.at(length, 0):
        c.form("M-112 -2Q-90 -26 -60 -26H8L-14 -2ZM-112 2Q-90 26 -60 26H8L-14 2Z", PAPER, line=1, shade=0.3)
        c.line("".join(f"M{x + 20} -24L{x} 0L{x + 20} 24" for x in (-78, -46)), 7, "#a86450", broken=0)


def _bindweed(c: Sheet, x: float, y: float, drop: float) -> None:
    vine = ink.curve(*((x + 8 * math.sin(d / 16), y + d) for d in ink.steps(0, drop, 14)))
    places = ink.along(vine, int(drop / 20) + 1)
    leaves = "".join(ink.leaf(a, b, 23, 35 + i % 2 * 110, 0.5) for i, (a, b, _) in enumerate(places))
    c.form(ink.ribbon(vine, 2.4) + leaves, "#789450", line=0, shade=0, loose=0.3)
    for a, b, _ in places[::4]:
        petals = "".join(ink.ellipse(*ink.polar(a, b, 8, turn + b), c.rand(8, 11)) for turn in range(0, 360, 72))
        c.form(petals, ink.radial("#c0d4fc", "#3870e8"), line=0, shade=0)
        c.form(ink.ellipse(a, b, 3.5), "#fce890", line=0, shade=0)


def paint(c: Sheet) -> None:
    c.wash(
        c.whole,
        ink.radial("#fff4d0", (0.26, "#f4d490"), (0.5, "#8c7c6c"), "#30344c", centre=(0.62, 0.8), radius=0.9),
        bloom=1.3,
    )
    ink.hills(c, 1010, "#c4bca4", 40, foot=1100)
    hill = "M-20 1110Q260 1070 480 1030Q640 1020 820 1080V1220H-20Z"
    c.form(hill, ink.linear("#c8c470", "#687844", "#28382c"), line=0, shade=0, loose=3)
    flights = (
        (-163, 230, 300),
        (-146, 280, 340),
        (-131, 220, 520),
        (-119, 320, 500),
        (-107, 230, 640),
        (-96, 310, 420),
        (-85, 225, 580),
        (-73, 300, 380),
        (-58, 230, 290),
    )
    for angle in ink.steps(-156, -60, 14):
        with c.at(*ink.polar(520, 980, c.rand(480, 760), angle), 0.42, angle), c.faded(0.45):
            c.wash("M0 0L66 -18L54 -3H400L430 -22H510L490 0L510 22H430L400 3H54L66 18Z", "#484458", loose=0.3)
    for angle, gap, length in flights:
        with c.at(*ink.polar(520, 980, gap, angle), turn=angle):
            _arrow(c, length)
    for angle, reach, drop in (
        (-146, 490, 110),
        (-131, 540, 170),
        (-119, 640, 120),
        (-107, 560, 110),
        (-85, 560, 130),
        (-58, 400, 180),
        (-163, 400, 100),
    ):
        _bindweed(c, *ink.polar(520, 980, reach, angle), drop)
    c.form("M496 978H566V1034Q530 1046 496 1034Z", "#4870c8")
    c.line("M498 984L510 1036L522 986L534 1038L546 986L558 1034L565 984", 1.4, PAPER)
    c.form(ink.ellipse(531, 978, 36, 7), "#f4e8c8")
    playing = ink.Pose((0, -4), -2, -6, ((20, -36), (27, -35)), ((25, 26), (19, 25)))
    x, y = ink.person(
        c, ink.figure(530, 978, 235, playing, outfit="jacket", hat="cap", flip=True), "#383044", hair="#ece8e0"
    ).head
    c.form(
        ink.ribbon(
            [(x - 5, y + 14), (x - 20, y + 60), (x - 70, y + 110), (x - 84, y + 176), (x - 150, y + 196)], 14, 20, 15, 2
        ),
        line=0.9,
    )
    c.line(f"M{x - 10} {y + 8}l-78 24", 4, broken=0)
    child = ink.figure(270, 1110, 140, "offer", age="child", outfit="dress", hair="long", wind=-0.6)
    ink.person(c, child, "#fcf4e0")
    c.line(ink.lines([child.hands[0], ink.polar(*child.hands[0], 40, -50)]), 3.5, broken=0)
    ink.grass(c, (0, 1090, 800, 1200), 110, 26, "#48542c")
    c.form(
        "".join(ink.ellipse(a, b, c.rand(2, 5)) for a, b in c.scatter((0, 1110, 800, 1190), 40)),
        "#78a0f4",
        line=0,
        shade=0,
    )
