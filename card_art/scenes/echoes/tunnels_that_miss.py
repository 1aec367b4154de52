"""Two neighbours have each dug half of one house, and stop a hand's breadth apart."""

import itertools

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_LEFT: list[Point] = [
    (250, 264),
    (250, 370),
    (90, 370),
    (90, 500),
    (290, 500),
    (290, 610),
    (80, 610),
    (80, 990),
    (200, 990),
]
_RIGHT: list[Point] = [
    (560, 258),
    (560, 330),
    (716, 330),
    (716, 440),
    (510, 440),
    (510, 560),
    (724, 560),
    (724, 990),
    (600, 990),
]


def _workings(c: Sheet, corners: list[Point]) -> None:
    """Shafts with ladders, and galleries with props and lamps."""
    for (x, y), (u, v) in itertools.pairwise(corners):
        left, top, right, bottom = min(x, u), min(y, v), max(x, u), max(y, v)
        c.form(
            ink.box(left - 15, top - (18 if top > 300 else 0), right + 15, bottom + 18),
            ink.linear("#b88c74", "#d8a470"),
            line=0,
            shade=0,
            loose=3,
        )
        if x == u:
            c.line(
                f"M{x - 7} {top}V{bottom + 16}M{x + 7} {top}V{bottom + 16}"
                + "".join(f"M{x - 7} {rung}h14" for rung in range(int(top), int(bottom), 13)),
                1.4,
            )
        else:
            c.glow((x + u) / 2, y - 4, 36)
            c.line(
                "".join(f"M{prop} {y + 18}v-34m-9 0h18" for prop in ink.steps(left + 36, right - 36, 2)), 3, "#684038"
            )


def paint(c: Sheet) -> None:
    ink.sky(c, "#687c9c", "#c4bcc4", "#f8dcbc", bottom=280, clouds=2)
    ink.house(c, 250, 264, 110, "#e8dcc8", "#585068", window="#484058")
    ink.house(c, 560, 258, 110, "#dcc4b8", "#78484c", window="#484058", flip=True)
    earth = "M-20 280Q400 236 820 270V1220H-20Z"
    c.form(earth, ink.linear("#8c6058", "#48384c", "#201e34"), line=0, shade=0, loose=3)
    for level in range(330, 1200, 95):
        seam = ink.curve(*((x, level + x * 0.08 + c.rand(-26, 26)) for x in range(-40, 900, 220)))
        c.wash(ink.ribbon(seam, 20, 60, 14, 40), "#c8bcc8", dry=0.25, loose=3)
        c.line(seam, 1, PAPER, 0.22, broken=0.6)
    c.spatter((0, 300, 800, 1200), PAPER, 260, 1.4, 0.4)
    c.glow(400, 890, 330, "#e88848", 0.45)
    _workings(c, _LEFT)
    _workings(c, _RIGHT)
    for cave, colour, centre in (
        ("M390 660V1012H190V840H150Z", "#f0a848", (0.7, 0.6)),
        ("M414 660L500 726V690H540V756L654 840H614V1012H414Z", "#e89878", (0.3, 0.6)),
    ):
        c.form(cave, ink.radial("#fff8d8", "#fce0a8", colour, centre=centre, radius=0.7), line=0, shade=0, loose=4)
        with c.clip(cave):
            c.wash(ink.ellipse(400, 1030, 300, 36), "#c89888", wet=5)
    c.line(
        "M226 870h56v64h-56ZM254 870v64M226 902h56M526 870h56v64h-56ZM554 870v64M526 902h56", 2, "#a06848", broken=0.4
    )
    listening = ink.Pose((0, -50), 12, 8, ((19, -84), (19, -62)), ((5, 0), (-13, 0)))
    ink.person(c, ink.figure(344, 1004, 235, listening, outfit="dress", hair="long"), "#34486c")
    ink.person(c, ink.figure(448, 1004, 235, "sit-ground", outfit="jacket", hat="cap"), "#383044")
    c.line("M280 1004L226 960M208 986Q214 948 250 938", 4.5, broken=0)
    root = ink.curve((404, 258), (394, 360), (414, 470), (392, 590), (404, 700), (402, 860))
    twigs = "".join(
        ink.ribbon([(x, y), (x + (-1) ** i * 22, y + 16), (x + (-1) ** i * 34, y + 54)], 2.4, 0.6)
        for i, (x, y, _) in enumerate(ink.along(root, 12)[:-3])
    )
    c.form(ink.ribbon(root, 7, 4, 1.5) + twigs, "#e8d4bc", line=0, shade=0)
    ink.tree(c, 404, 260, 170, "#d8485c")
    c.line(ink.curve(*(ink.polar(600, 1110, 44 * (1 - i / 26), i * 40) for i in range(25))), 2, PAPER, 0.4)
