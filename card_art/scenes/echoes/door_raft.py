"""A castaway lifts the door that he floats on, and a lit hall is under it."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_CAT = (
    "M-62 -14L-66 -36L-54 -28L-44 -38L-38 -24Q0 -46 30 -36C44 -44 30 -80 52 -88Q62 -86 54 -80C42 -70 54 -40 40 -26L44 14H36"
    "L26 -8L20 14H12L12 -10L-22 -4L-34 22H-42L-36 -2Q-62 6 -68 -6Z"
)


def _leaf(across: float, down: float) -> Point:
    """A point on the door, which is hinged on the left and raised towards us on the right."""
    return -170 + across * 216, (down - 0.5) * 660 * (1 + across * 0.12) - across * 26


def _panel(left: float, top: float, right: float, bottom: float) -> str:
    return ink.polygon(_leaf(left, top), _leaf(right, top), _leaf(right, bottom), _leaf(left, bottom))


def paint(c: Sheet) -> None:
    c.light = 10
    c.wash(c.whole, ink.linear("#4c7c98", "#27527a", "#1a3054", "#141f3c", angle=70), bloom=1.4)
    for row in range(-40, 1400, 105):
        swell = ink.curve(*((x, row - x * 0.2 + 34 * math.sin(x / 95 + row)) for x in range(-40, 900, 60)))
        c.wash(ink.ribbon(swell, 20, 50, 16, 44), "#98a8c4", wet=9)
        c.lift(ink.ribbon(ink.placed(swell, 0, -28), 2, 9, 1, 12, 2), 0.35, dry=0.4)
        c.line("".join(ink.placed(swell, 0, d) for d in (-38, -16, -6)), 0.9, PAPER, 0.35, broken=0.7)
    with c.at(340, 690, turn=-13):
        fan = ink.polygon((170, -320), (620, -470), (620, 620), (170, 330))
        c.lift(fan, 0.25, wet=14)
        c.lift(ink.polygon((170, -330), (400, -400), (400, 470), (170, 330)), 0.5, wet=40)
        c.glow(240, 0, 370, "#ffc048", 0.95)
        for x, y in c.scatter((220, -360, 500, 400), 90):
            c.form(ink.leaf(x, y, c.rand(20, 70), 4, 0.06), "#ffe080", line=0, shade=0)
        c.lift(ink.box(-214, -374, 218, 374, 20), 0.5, wet=7, loose=4)
        c.form(ink.box(-200, -360, 206, 360), ink.linear("#8898ac", "#c8ccc8", "#f8e4b0", angle=0), shade=0)
        c.form(ink.box(-170, -330, 176, 330), ink.linear("#fff4c0", "#ffd458", "#f0a030"), shade=0)
        c.wash(ink.polygon((84, -90), (132, -90), (152, 330), (64, 330)), "#e8703c")
        c.wash(
            "".join(ink.box(40, y, 176, y + 8 + y / 50) for y in (-90, -68, -42, -12, 22, 60, 102, 148, 198, 252, 308)),
            "#d8b080",
        )
        c.line("M50 -292H176", 4, "#8c5c30", broken=0)
        for x, colour in ((80, "#a85c40"), (118, "#789070"), (154, "#8c7080")):
            c.form(
                ink.placed("M0 0Q14 6 15 20L17 56H12L14 88H-14L-12 56H-17L-15 20Q-14 6 0 0Z", x, -290), colour, line=0.8
            )
        c.form(ink.placed(_CAT, 150, 262), "#24222c", shade=0)
        c.form(ink.placed(_panel(0, 0, 1, 1), 10, 3), "#f8d890", shade=0)
        c.form(_panel(0, 0, 1, 1), ink.linear("#8494b0", "#c4ccd4", "#ece8dc", angle=0), line=1.8, shade=0)
        for left in (0.12, 0.55):
            for top, bottom in ((0.06, 0.2), (0.25, 0.56), (0.66, 0.93)):
                c.wash(_panel(left, top, left + 0.31, bottom), "#98a4c0")
                c.form(_panel(left + 0.045, top + 0.018, left + 0.27, bottom - 0.014), "#c8d0d8", line=1, shade=0.4)
        c.wash(_panel(0, 0, 1, 1), "#d0c8c4", dry=0.75)
        c.form(ink.ellipse(32, 54, 13), "#d8a040")
        c.line(
            "".join(ink.ellipse(x, y, 6, 3.5, h) for x, y, h in ink.along("M50 100Q116 130 180 104", 14)), 2, broken=0
        )
    kneel = ink.Pose((-3, -24), 42, 14, ((60, -50), (58, -38)), ((-22, -2), (-25, -2)))
    ink.person(
        c,
        ink.figure(500, 650, 250, kneel, outfit="jacket", flip=True, scarf=46, wind=0.9, turn=-10),
        "#28344c",
        accent="#f4ecd8",
    )
    with c.at(700, 60, turn=38):
        c.lift(ink.ribbon("M-120 -60Q-80 90 0 160Q80 90 120 -60", 6, 22, 6), 0.7, dry=0.3)
        c.form("M-86 -160C-90 0 -60 80 0 140C60 80 90 0 86 -160Z", "#b8bcc0")
        c.form("M-72 -160C-76 0 -50 66 0 116C50 66 76 0 72 -160Z", "#3c3840")
        c.form(ink.box(-66, 0, 66, 20), "#98948c")
        c.line(ink.ellipse(0, 62, 18), 8, PAPER, broken=0.1)
