"""An old potter throws a whirlwind, and it takes her own roof."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_SIDE = ink.along(
    ink.curve((250, 110), (170, 165), (128, 250), (190, 350), (262, 470), (236, 610), (130, 770), (48, 890), (16, 985)),
    90,
)


def _axis(y: float) -> float:
    return 450 - 110 * (y / 1000) ** 3 + 30 * math.sin(y / 170)


def _band(index: int, out: float = 0) -> str:
    radius, y, _ = _SIDE[index]
    return ink.curve(
        *((_axis(y) + (radius + out) * math.cos(a), y + radius * 0.2 * math.sin(a)) for a in ink.steps(0, math.pi, 12))
    )


def paint(c: Sheet) -> None:
    c.wash(ink.box(0, 0, 800, 1000), ink.linear("#343644", "#64646c", "#b0a08c", "#f4d8a0"), bloom=1.4)
    ink.hills(c, 990, "#b8a8a0", 18)
    c.form(ink.box(0, 990, 800, 1200), ink.linear("#dcb87c", "#b0784c", "#5c4034"), line=0, shade=0)
    c.wash(ink.box(0, 1000, 800, 1200), "#e0ccb8", dry=0.6)
    c.glow(300, 1030, 190, "#fce8c0", 0.8)
    vase = ink.polygon(*((_axis(y) + r, y) for r, y, _ in _SIDE), *((_axis(y) - r, y) for r, y, _ in _SIDE[::-1]))
    c.wash(ink.puffs(c, 400, 190, 1000, 260), "#888898", wet=12)
    c.lift(vase, 0.5, wet=26)
    c.form(vase, ink.linear("#f0e4cc", "#b4d4c4", "#389ca0", "#203c50", angle=5), line=0, shade=0, loose=3)
    with c.clip(vase):
        for index, wide in ((30, 14), (47, 62), (62, 12), (72, 22)):
            c.form(
                ink.ribbon(_band(index, 20), wide),
                ink.linear("#fcf0d4", "#e8c898", "#786860", angle=0),
                line=0,
                shade=0,
                loose=3,
            )
        c.wash(ink.ribbon([(_axis(y) + r, y) for r, y, _ in _SIDE[::8]], 90, 130, 20), "#8898ac", wet=18)
    c.form(ink.ellipse(_axis(110), 110, 254, 44), ink.linear("#1c3040", "#48a8a8", angle=0), line=0, shade=0, loose=3)
    c.line(
        "".join(ink.ellipse(_axis(110), 110 + (250 - r) * 0.08, r, r * 0.17) for r in (270, 250, 210, 160, 100)),
        1.6,
        PAPER,
        0.8,
        broken=0.55,
    )
    c.line("".join(_band(i, c.rand(0, 34)) for i in range(3, 90, 2)), 1.3, PAPER, 0.7, broken=0.65)
    c.line("".join(_band(i, c.rand(0, 20)) for i in range(4, 90, 3)), 1, "#285060", 0.6, broken=0.65)
    for index in range(5, 88, 4):
        gust = ink.placed(_band(index, c.rand(14, 64)), 0, c.rand(-8, 8))
        spots = [(x, y - (x - 420) * 0.09) for x, y, _ in ink.along(gust, 12)]
        c.lift(ink.ribbon(spots[:7] if index % 8 == 1 else spots[5:], 1, c.rand(6, 15), 1), 0.55, wet=2, dry=0.2)
        c.wash(ink.ribbon(spots[6:] if index % 8 == 1 else spots[:6], 1, 9, 1), "#90a4b0", dry=0.3)
    hen = "M-18 -16Q-6 -4 6 -10Q6 -24 14 -22L22 -17L16 -14Q18 8 0 8L2 16H-2L-3 8Q-16 4 -18 -16ZM-4 -6L-10 -28L4 -10Z"
    c.wash(
        "".join(ink.placed(hen, x, y, 1.15, c.rand(-25, 25)) for x, y, _ in ink.along(_band(47), 9)[1:-1]), "#8c4430"
    )
    c.line(
        _band(36, 26)
        + ink.placed(_band(36, 26), 0, 14)
        + "".join(f"M{x} {y - 12}l-4 40" for x, y, _ in ink.along(_band(36, 26), 20)),
        3,
        "#4c3830",
        broken=0.1,
    )
    c.form(ink.placed("M-60 14L-34 -24H14V-40H26V-24H42L66 14Z", 150, 330, 1.1, -28), "#c06c44")
    c.line(ink.placed("M-50 2H54M-42 -10H48M-30 14L-18 -24M0 14V-24M34 14L24 -24", 150, 330, 1.1, -28))
    c.spatter((100, 200, 760, 900), "#4c4038", 70, 2)
    c.form("M600 1004V950L626 916L652 950H730V1004Z", "#b89878", shade=0)
    c.wash("M652 950H730V1004H652ZM618 1004V968H634V1004ZM682 964H700V982H682Z", "#8c7874")
    c.line("M680 950L672 932M706 950L703 940M730 950L722 926M626 916L644 908", 2.4)
    c.wash(ink.ellipse(290, 1132, 190, 16), "#887078", wet=4)
    for x, size in ((52, 0.8), (104, 1), (160, 0.72)):
        c.form(ink.placed("M-10 -92H10L8 -78H-8Z", x, 1094, size), "#c8a070")
        c.form(
            ink.placed("M-14 -80H14Q4 -68 20 -54Q36 -34 12 0H-12Q-36 -34 -20 -54Q-4 -68 -14 -80Z", x, 1094, size),
            "#48b4b0",
        )
        c.line(ink.placed("M-30 -60q-7 14 -4 26M30 -60q7 14 4 26", x, 1094, size), 1)
    c.form(ink.ribbon([(_axis(985) + 2, 950), (_axis(985), 990), (340, 1030)], 8, 26, 20), "#9cd0c4", line=0, shade=0)
    c.form(
        "M334 1036H346V1112H334Z"
        + ink.ellipse(340, 1034, 44, 8)
        + ink.ellipse(340, 1118, 56, 11)
        + "M224 1080H280L286 1130H278L270 1090H234L226 1130H218Z",
        "#4c3430",
    )
    ink.person(
        c,
        ink.figure(
            252,
            1080,
            205,
            ink.Pose((0, -4), 15, 4, ((38, -30), (44, -38)), ((28, 22), (20, 23))),
            age="old",
            outfit="dress",
            hair="bun",
            wind=-0.5,
        ),
        "#3c3444",
        hair="#f0ece4",
    )
    ink.grass(c, (0, 1100, 800, 1190), 50, 30, "#503828", lean=-0.6)
