"""Salmon leap up an escalator, and one commuter turns to follow."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_SALMON = "M100 2C70 -26 10 -40 -40 -16L-76 4L-108 -8Q-96 14 -100 38L-72 18C-30 14 40 34 82 14L96 12L80 6ZM14 -28L-14 -48L-22 -22ZM44 18L22 42L24 18ZM-30 14L-50 32L-48 12Z"


def _slope(across: float, up: float) -> Point:
    """A point on the escalators: `across` and `up` run from 0 to 1."""
    near = 1 / (1 + 2.4 * up)
    return 740 + (-900 + 1120 * across) * near, -90 + 1330 * near


def _lane(left: float, right: float, low: float = 0, high: float = 1) -> str:
    return ink.polygon(_slope(left, low), _slope(right, low), _slope(right, high), _slope(left, high))


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.radial("#e4e4cc", "#8ca098", "#3c5450", "#1f2e32", centre=(0.78, 0.18), radius=0.95), bloom=1.3)
    for up in ink.steps(0, 1, 13):
        (left, y), (right, _) = _slope(-0.08, up), _slope(1.1, up)
        rib = f"M{left} {y}C{left - 40} {y - (right - left) * 1.05} {right} {y - (right - left) * 1.05} {right} {y}"
        c.line(rib, 5 - 3.5 * up, "#48605c", 0.6)
    c.line(
        ink.lines(*([ink.polar(650, 220, 170, a), ink.polar(650, 220, 1100, a)] for a in range(124, 260, 5))),
        1,
        "#48605c",
        0.5,
    )
    for a, b, r in ((90, 520, 22), (270, 370, 15), (390, 275, 10)):
        c.glow(a, b, r * 4, "#f0ecc0", 0.6)
        c.form(ink.ellipse(a, b, r * 0.7, r), PAPER, shade=0)
    c.glow(620, 210, 240, "#fff4d0", 0.8)
    c.form(ink.arch(490, 70, 750, 304), "#fffae4", shade=0)
    bear = ink.animal("bear", 0, 0, 92)
    left, top, right, _ = ink.bounds(bear)
    cap = ink.placed("M-12 0L-16 -15H14L11 -4L24 1Z", right - 24, top + 13, turn=14)
    c.wash(ink.placed(bear + cap, 610 + (left + right) / 2, 304, flip=True), "#485450")
    c.form(_lane(-0.06, 1.1), "#2c3c3c", shade=0)
    c.form(_lane(0.66, 0.98), ink.linear("#e0e0cc", "#84948c"), shade=0)
    c.line(ink.lines(*([_slope(0.66, u), _slope(0.98, u)] for u in ink.steps(0, 1, 36))), 2.2)
    c.form(_lane(0.03, 0.56), ink.linear("#f0f4e4", "#94c0b8", "#427c7c"), shade=0)
    with c.clip(_lane(0.03, 0.56)):
        c.wash("".join(_lane(0, 0.6, u, u + 0.022) for u in ink.steps(0, 1, 19)), "#a0bcbc", loose=3)
        c.lift(
            "".join(
                ink.ribbon([_slope(a, u + 0.07), _slope(a, u)], 1, 8 - 6 * u, 1)
                for a, u in c.scatter((0.03, 0, 0.56, 0.95), 170)
            ),
            0.75,
        )
    for across in (0, 0.6):
        c.form(ink.ribbon([_slope(across, 0), _slope(across, 1)], 38, 9), "#1e282c", shade=0)
        c.line(ink.lines([_slope(across - 0.006, 0), _slope(across - 0.006, 1)]), 1.6, PAPER, 0.7)
    c.lift(ink.puffs(c, 150, 1210, 560, 150), 0.85, wet=9)
    for up in (0.9, 0.66, 0.48, 0.34, 0.13, 0.035):
        x, y = _slope(0.74, up)
        ink.person(
            c,
            ink.figure(x, y, 250 / (1 + 2.1 * up), "bowed", hat="brim", flip=True),
            ink.mix("#3c484c", "#949c98", up),
            skin="#b8b8ac",
        )
    c.form(ink.placed("M-8 0L-4 34L-26 66Q2 54 28 68L8 34L12 0Z", 574, 722, turn=-42), "#f04c34", shade=0)
    ink.person(
        c,
        ink.figure(
            572,
            826,
            195,
            ink.Pose((0, -50), 14, -34, ((32, -98), (24, -48)), ((38, -30), (-4, 0))),
            outfit="jacket",
            flip=True,
        ),
        "#e4dcc8",
    )
    for x, y, size, turn in (
        (540, 350, 0.4, -50),
        (590, 400, 0.45, -70),
        (430, 440, 0.66, -36),
        (470, 570, 0.75, -66),
        (290, 620, 1.1, -40),
        (340, 850, 1.2, -64),
        (150, 900, 1.5, -54),
    ):
        c.spatter((x - 100 * size, y + 50 * size, x, y + 150 * size), PAPER, 30, 2.4 * size)
        with c.at(x, y, size, turn):
            c.form(_SALMON, ink.linear("#b8282c", "#f45438", "#ffa07c", angle=30), shade=0.3)
            with c.clip(_SALMON):
                c.wash(ink.ellipse(92, 0, 36, 40), "#a4b8a4", wet=5)
                c.spatter((-60, -28, 50, -6), "#702028", 22, 1.5)
                c.lift(ink.ribbon([(-60, 6), (0, -2), (52, 2)], 1, 6, 1), 0.6)
            c.form(ink.ellipse(76, -4, 3), "#202028", shade=0, loose=0.2)
