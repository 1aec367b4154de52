"""Stone steps wind down inside a teacup, and an old woman tries the tea with her foot."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_DELFT = "#6f8db8"


def _well(step: float, share: float = 1) -> Point:
    """A point on the stair: `share` is 1 at the china and less towards the middle."""
    radius = 262 * 0.9775**step
    dx, dy = ink.polar(0, 0, radius * share, 178 + step * 12)
    return 385 + dx, 590 - radius * 0.34 + dy * 0.8


def _steps(c: Sheet, first: int, last: int) -> None:
    for step in range(last, first - 1, -1):
        inner, after = _well(step, 0.73), _well(step + 1, 0.73)
        drop = 26 * 0.9775**step
        c.form(
            ink.polygon(inner, after, (after[0], after[1] + drop), (inner[0], inner[1] + drop)),
            "#7d7482",
            line=0.8,
            shade=0,
            loose=0.3,
        )
        c.form(
            ink.polygon(_well(step), _well(step + 1), after, inner),
            ink.mix("#f4ecdc", "#a89c90", step / 110),
            line=1,
            shade=0,
            loose=0.3,
        )
        c.wash(ink.polygon(_well(step), _well(step + 0.32), _well(step + 0.32, 0.73), inner), c.shade, loose=0.2)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#8799b6", "#c3cbd4", "#e9e4d8", angle=105), bloom=1.2)
    c.wash(
        "".join(
            ink.ribbon([(-30, y), (400, y - 40), (830, y - 66)], width)
            for y, width in ((140, 22), (172, 6), (1160, 22), (1128, 6))
        ),
        "#b3c2da",
        dry=0.25,
    )
    c.line(ink.ellipse(600, 1065, 100, 66), 7, "#cf9448", 0.7, broken=0.45)
    c.spatter((480, 990, 760, 1150), "#cf9448", 14, 3.5)
    c.wash(ink.ellipse(440, 775, 345, 245), "#7882a6", wet=6)
    saucer = ink.ellipse(390, 725, 352, 262)
    c.form(saucer, "#f6f1e4", shade=0.5)
    c.line(ink.ellipse(390, 725, 338, 250), 4, _DELFT)
    sprigs = "".join(
        ink.leaf(x, y, 25, heading + side, 0.45)
        for x, y, heading in ink.along(ink.ellipse(390, 725, 308, 224), 54)
        for side in (-38, 38)
    )
    c.wash(sprigs, _DELFT, 0.9)
    with c.clip(saucer):
        c.wash(ink.ellipse(450, 770, 265, 170), "#9aa0bc", wet=8)
    c.form(ink.ribbon([(660, 520), (735, 520), (756, 600), (690, 700), (600, 750)], 36, 28, 24, 30), "#f6f1e4")
    body = "M97 500C100 700 200 850 290 880Q385 915 480 880C570 850 670 700 673 500Z"
    c.form(body, ink.linear("#fbf6e9", "#eeeae2", "#a9afc6", angle=10), line=1.6)
    vine = ink.curve((150, 700), (250, 790), (385, 820), (520, 790), (620, 700))
    c.wash(
        "".join(
            ink.leaf(x, y, 34, heading + side, 0.45) for x, y, heading in ink.along(vine, 15)[:-1] for side in (-42, 42)
        )
        + ink.ribbon(vine, 3),
        "#5678ac",
    )
    c.form(ink.ellipse(385, 500, 290, 234), PAPER, shade=0, line=1.6)
    c.line(ink.ellipse(385, 500, 282, 227), 5, _DELFT)
    mouth = ink.ellipse(385, 500, 274, 220)
    c.form(mouth, ink.linear("#b9bdcc", "#f3eee2", angle=20), shade=0)
    tea = ink.ellipse(385, 560, 246, 188)
    with c.clip(mouth):
        c.wash(tea, ink.radial("#4c3028", "#a88468", "#f0e0c8", centre=(0.5, 0.53)), edge=0)
        _steps(c, 10, 118)
        c.glow(*_well(43, 0.95), 46, "#ffe8b0", 0.8)
        ink.person(c, ink.figure(*_well(45, 0.85), 84, "reach", hat="brim"), "#35282c")
        c.wash(tea, ink.radial("#e08030", "#f4a444", "#fcc874"), bloom=1.1, edge=1.6)
        c.glow(385, 584, 30, "#fff0b0", 1)
        _steps(c, 0, 9)
        x, y = _well(9.4, 0.84)
        c.line("".join(ink.ellipse(x + 30, y + 20, r, r * 0.45) for r in (12, 26, 44)), 1.5, PAPER, broken=0.4)
        c.lift(ink.ribbon([(200, 630), (260, 685), (350, 706)], 2, 12, 2), 0.7, dry=0.3)
    timid = ink.Pose((-2, -48), 4, 26, ((10, -46), (-26, -62)), ((22, 8), (-2, 0)))
    ink.person(c, ink.figure(x, y, 138, timid, age="old", outfit="dress", hair="bun"), "#384a78", hair="#dcdce0")
    for start in (250, 540):
        c.lift(ink.ribbon([(start, 330), (start - 30, 230), (start + 30, 150), (start, 50)], 6, 36, 22, 4), 0.5, wet=9)
