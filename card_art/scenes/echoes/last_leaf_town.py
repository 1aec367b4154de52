"""The last leaf is a town: some lash it to the twig, and one is ready to fly."""

import math
from itertools import pairwise

from card_art import ink
from card_art.ink import PAPER, Sheet

_HALF = (
    (0, 0),
    (70, -34),
    (150, -56),
    (142, -20),
    (262, -10),
    (226, 40),
    (252, 72),
    (176, 130),
    (290, 160),
    (294, 200),
    (356, 300),
    (290, 310),
    (294, 384),
    (220, 356),
    (124, 312),
    (158, 470),
    (100, 458),
    (74, 540),
    (46, 536),
    (0, 670),
)
_TIPS = ((0, 650), (345, 294), (-345, 294), (250, -6), (-250, -6))


def _leaf() -> str:
    edge = [*_HALF, *((-x, y) for x, y in _HALF[-2::-1])]
    path = "M0 0"
    for (a, b), (x, y) in pairwise(edge):
        path += f"Q{(a + x) / 2 - (y - b) * 0.1} {(b + y) / 2 + (x - a) * 0.1} {x} {y}"
    return path + "Z"


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#7c8490", "#bcc0c0", "#e8e4d8", "#949ca4"), bloom=1.4)
    for left, tall, colour in ((90, 760, "#d0d2d6"), (720, 620, "#c4c8d0"), (330, 380, "#b4b8c4")):
        c.wash(ink.branches(c, left, 1240, tall)[0], colour, wet=3)
    c.glow(400, 640, 480, "#fff0d4", 0.7)
    twig = "M-20 250C160 200 260 230 400 186C520 150 600 170 690 140"
    c.form(
        ink.ribbon(twig, 50, 38, 30, 22) + ink.ribbon("M130 220Q190 120 180 -10", 24, 12),
        ink.linear("#74584c", "#30282c"),
    )
    c.hatch(ink.ribbon(twig, 44, 32, 24, 18), -10, 5)
    c.form(ink.leaf(676, 146, 100, -30, 0.5), ink.linear("#6c5840", "#c4cc78", angle=-30))
    c.line("M690 124Q716 130 716 148M712 104Q742 112 740 132", 1.1)
    for x, y, _ in ink.along("M430 160C500 142 560 146 620 142", 3):
        c.wash(
            ink.figure(x - 22, y + 3, 46, "push").outline
            + ink.box(x, y - 24, x + 28, y - 11)
            + ink.ellipse(x + 14, y - 6, 7)
            + ink.ellipse(x + 14, y - 28, 10, 7),
            "#342c34",
            loose=0.2,
        )
    c.form(ink.ribbon([(330, 220), (346, 300), (372, 410)], 2, 7, 13), "#8c2430", shade=0)
    leaf = _leaf()
    with c.at(372, 410, 1.02, -7):
        c.form(
            leaf,
            ink.radial("#ffa858", "#ec4838", "#c01834", "#74142c", centre=(0.5, 0.36), radius=0.62),
            line=1.6,
            shade=0,
        )
        streets, spots = "", []
        for tip in _TIPS:
            main = ink.curve((0, 0), (tip[0] * 0.5, tip[1] * 0.46), tip)
            streets += ink.ribbon(main, 13, 8, 2)
            spots += [(x, y, h, 15) for x, y, h in ink.along(main, int(math.hypot(*tip) / 22))[3:-2]]
            for x, y, heading in ink.along(main, 7 if tip[1] > 0 else 4)[2:-1]:
                for side in (-46, 46):
                    lane = ink.curve(
                        (x, y), ink.polar(x, y, 60, heading + side), ink.polar(x, y, 125, heading + side * 0.8)
                    )
                    streets += ink.ribbon(lane, 5, 1.5)
                    spots += [(a, b, h, 10) for a, b, h in ink.along(lane, 6)[2:-1]]
        with c.clip(leaf):
            c.line("".join(ink.ellipse(0, 0, r) for r in range(70, 620, 52)), 1, PAPER, 0.4, broken=0.6)
            c.form(
                streets + ink.ellipse(0, 216, 32) + ink.ellipse(172, 136, 18) + ink.ellipse(-172, 136, 18),
                "#ffe0a0",
                line=0,
                shade=0,
                loose=0.5,
            )
            homes = sorted(
                (ink.polar(x, y, off, h + side) for x, y, h, off in spots for side in (-90, 90) if c.rand(0, 1) < 0.5),
                key=lambda home: home[1],
            )
            c.form(
                "".join(ink.box(x - 7, y - 3, x + 7, y + 8) for x, y in homes), "#fcc898", line=0.6, shade=0, loose=0.2
            )
            c.form(
                "".join(ink.placed("M-10 -2L-4 -12H5L10 -2Z", x, y) for x, y in homes),
                "#581428",
                line=0,
                shade=0,
                loose=0.2,
            )
            c.wash("".join(ink.box(x - 2, y + 1, x + 2, y + 6) for x, y in homes), "#682030", loose=0.1)
            c.form(ink.box(-9, 176, 9, 226) + ink.box(-20, 208, 20, 230), "#fcd8b0", line=0.9)
            c.form("M-12 178L0 138L12 178Z", "#581428", shade=0)
    for x, y, flip, top in (
        (244, 372, True, 290),
        (290, 380, True, 316),
        (446, 362, False, 350),
        (500, 346, False, 384),
    ):
        hauler = ink.person(c, ink.figure(x, y + 8, 70, "pull", outfit="jacket", flip=not flip), "#302834")
        c.line(
            ink.lines([hauler.hands[0], (top, 226 - (top - 290) * 0.2)])
            + f"M{top} {230 - (top - 290) * 0.2}l-5 -38m5 0l5 38",
            1.4,
            broken=0,
        )
    ink.person(
        c,
        ink.figure(
            462, 1066, 118, "open", age="child", outfit="dress", hair="long", back=True, scarf=70, wind=1, turn=38
        ),
        "#2c2838",
        accent="#d82c3c",
    )
