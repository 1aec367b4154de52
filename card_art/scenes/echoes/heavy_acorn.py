"""One acorn outweighs a whole palace, and a child crouches beside it."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_BRASS = ink.linear("#f8e4ac", "#d0a860", "#84603c", angle=10)


def _pan(c: Sheet, hook: Point, y: float, reach: float) -> None:
    x = hook[0]
    for side in (-1, 1):
        links = ink.along(ink.lines([hook, (x + side * reach, y)]), 34)
        c.form(
            "".join(ink.ellipse(px, py, 8, 2 + index % 2 * 2, h) for index, (px, py, h) in enumerate(links)),
            "#b08c50",
            line=0.9,
            shade=0,
            loose=0.2,
        )
    c.form(
        f"M{x - reach} {y}Q{x} {y + 16} {x + reach} {y}Q{x + reach * 0.7} {y + 56} {x} {y + 56}Q{x - reach * 0.7} {y + 56} {x - reach} {y}Z",
        _BRASS,
    )


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#2c2840", "#564868", "#74647c", "#3c3448"), bloom=1.2)
    view = ink.View(horizon=850, centre=560, eye=1.6)
    for depth in (26, 19, 14, 10.5, 8):
        tone = ink.mix("#383048", "#8c7c98", depth / 28)
        for side in (-5.2, 2.4):
            ink.block(c, view, (side - 0.35, side + 0.35), (0, 30), (depth, depth + 0.7), tone, line=0.5, shade=0.6)
    c.wash(ink.box(0, 905, 800, 1220), "#d0c4d0", wet=8)
    ink.tiles(c, view, (-7, 3), (3, 20))
    shaft = ink.polygon((10, -20), (110, -20), (375, 1110), (60, 1110))
    c.lift(shaft, 0.84, wet=7)
    c.glow(620, 400, 230, "#c8a8b0", 0.55)
    c.lift(ink.ellipse(215, 1105, 190, 52), 0.95, wet=9)
    c.wash(shaft + ink.ellipse(215, 1105, 190, 52), "#f8ecc0", wet=9)
    c.form(
        ink.ellipse(430, 1030, 100, 22)
        + "M350 1025Q416 1000 412 920H448Q444 1000 510 1025Z"
        + ink.ribbon([(430, 960), (430, 270)], 30, 52, 22, 30, 34, 20, 34, 18, 20)
        + "".join(ink.ellipse(430, y, 28, 8) for y in (920, 800, 560, 400)),
        _BRASS,
    )
    low, high = (215, 470), (620, 110)
    with c.at(424, 288, turn=-41.6):
        c.form(
            ink.ribbon("M-274 0C-180 -40 -100 14 0 -8C100 14 180 -40 268 0", 10, 20, 34, 20, 10)
            + ink.leaf(0, 0, 140, -90, 0.12),
            _BRASS,
        )
        for flip in (False, True):
            c.form(
                ink.ribbon(ink.placed("M10 -24C50 -90 130 -60 110 -30C96 -14 74 -34 92 -44", flip=flip), 9, 4),
                "#c0a068",
                line=0.8,
                shade=0,
            )
        c.form(ink.ellipse(0, 0, 30), _BRASS)
        c.line(ink.ellipse(0, 0, 16))
    for x, top, width in (
        (620, 270, 44),
        (578, 345, 36),
        (668, 330, 38),
        (706, 400, 30),
        (545, 430, 30),
        (630, 420, 90),
    ):
        c.form(ink.box(x - width / 2, top, x + width / 2, 545), "#dcccc0", line=0.9)
        c.form(ink.placed("M-24 0C-40 -26 -6 -34 0 -62C6 -34 40 -26 24 0Z", x, top, width / 48), _BRASS, line=0.9)
        c.wash(
            "".join(ink.arch(x + d - 4, y, x + d + 4, y + 17) for y in range(top + 12, 510, 32) for d in (-8, 8)),
            "#584868",
        )
    c.form(
        "".join(ink.ellipse(x, y, 9, 5, x) for x, y in c.scatter((505, 520, 740, 545), 70)),
        "#e0bc68",
        line=0.6,
        shade=0,
        loose=0.2,
    )
    king = ink.person(
        c,
        ink.figure(
            535, 535, 140, ink.Pose((0, -50), 34, 20, ((54, -66), (-14, -56))), age="old", outfit="cloak", flip=True
        ),
        "#8c3c58",
        hair="#e8e4e0",
    )
    c.form(
        ink.placed("M-9 0L-12 -16L-5 -8L0 -18L5 -8L12 -16L9 0Z", king.head[0] - 4, king.head[1] - 6, turn=-35),
        "#f4cc60",
        line=0.7,
        shade=0,
        loose=0.2,
    )
    c.line(ink.ellipse(466, 474, 5) + ink.ellipse(480, 502, 5), 2, PAPER, broken=0)
    _pan(c, high, 540, 132)
    c.wash(ink.ellipse(220, 1108, 120, 13), "#6c5c78", wet=4)
    c.form(
        ink.branches(c, 215, 1100, 85, angle=90, spread=1.7, girth=1.6, depth=4)[0],
        "#78b030",
        line=0.5,
        shade=0,
        loose=0.3,
    )
    _pan(c, low, 1050, 128)
    c.glow(215, 1010, 80, "#e0f490", 0.8)
    with c.at(215, 1032, 1.25, 30):
        c.form("M-17 -14C-22 14 -6 22 0 27C6 22 22 14 17 -14Z", "#7cc028", shade=0.4, loose=0.3)
        c.form("M-21 -10C-22 -36 22 -36 21 -10Z" + ink.box(-2, -40, 2, -26), "#70502c", loose=0.3)
        c.form(
            "".join(
                ink.ellipse(*ink.polar(0, -38, d, -55), 7, w, -55) for d, w in ((12, 7), (23, 12), (34, 11), (44, 6))
            ),
            "#6cc020",
            line=0.8,
            shade=0,
            loose=0.3,
        )
    ink.person(
        c,
        ink.figure(425, 1140, 235, "sit-ground", age="child", outfit="dress", hair="bob", flip=True),
        "#f6eeda",
        hair="#a86838",
    )
    with c.clip(shaft):
        c.spatter(c.area, PAPER, 300, 1.5)
