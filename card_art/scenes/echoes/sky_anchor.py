"""An anchor from the clouds has ploughed across the downs to find one cottage."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_RUST = ink.linear("#f49c48", "#d86424", "#a04424", angle=20)


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.shade = "#9488a0"
    c.wash(ink.box(0, 0, 800, 800), ink.linear("#58687c", "#94a8b4", "#f0ecd4"), bloom=1.4)
    ink.cloud(c, 110, 700, 400, 150)
    ink.cloud(c, 740, 600, 360, 170)
    hull = "M-20 -20H600C570 70 480 150 330 176C200 196 60 180 -20 150Z"
    c.wash(hull, ink.linear("#9098ac", "#586078"), wet=2)
    c.line(
        "".join(
            f"M-20 {150 - n * 26}C120 {200 - n * 30} {480 - n * 10} {220 - n * 40} {600 - n * 22} -20"
            for n in range(1, 6)
        ),
        1.2,
        strength=0.5,
    )
    c.wash(ink.ribbon("M-20 156C60 186 200 202 330 182C480 156 574 74 606 -20", 13), "#606478")
    for x, y, wide in ((40, 250, 360), (620, 130, 380), (260, 70, 420)):
        ink.cloud(c, x, y, wide, 110, "#9098b0")
    for index, y in enumerate((760, 800, 870, 980)):
        crest = ink.curve(*((x, y + (14 + index * 9) * math.sin(x / 170 + index * 2.1)) for x in range(-40, 900, 60)))
        colour = ("#a8bcb0", "#9cb884", "#88ac60", "#6c9448")[index]
        c.form(
            f"{crest}V{y + 240}H-40Z",
            ink.linear(colour, ink.darken(colour, 0.3), "#243c34"),
            line=0,
            shade=0,
            loose=1.5,
        )
    furrow = (
        "M300 764C220 776 330 790 240 806C120 820 60 850 170 880C300 910 60 960 130 1030C180 1080 300 1060 380 1030"
    )
    c.form(ink.ribbon(furrow, 3, 10, 18, 34, 54), "#a88c60", line=0, shade=0, loose=3)
    c.form(ink.ribbon(furrow, 1, 5, 11, 22, 38), "#4c342c", line=0, shade=0, loose=3)
    for x, y, wide in ((252, 788, 20), (190, 858, 36), (110, 934, 48)):
        ink.house(c, x, y, wide)
    c.wash(ink.ellipse(420, 1056, 170, 22), "#8090a0", wet=6)
    c.wash(ink.ellipse(680, 940, 130, 16), "#8090a0", wet=4)
    with c.at(26, -124):
        c.form("M570 1060V930L625 860L700 930V1066Z", "#fbf4e0", shade=0.3)
        c.form("M700 930L790 920V1044L700 1066Z", "#b8b8c0", shade=0)
        c.form(
            ink.box(690, 808, 712, 860) + "M625 842L730 838L800 924L700 938ZM625 842L520 926L528 938L625 864L700 938Z",
            "#58505c",
        )
        c.line("".join(f"M{630 + n * 12} {850 + n * 14}l100 -5" for n in range(6)), 1, PAPER, 0.4, broken=0.5)
        c.wash(ink.box(650, 994, 682, 1064) + ink.box(616, 904, 638, 932), "#484058")
        c.form(ink.box(596, 984, 630, 1018), "#ffd070", shade=0)
        c.line("M613 984v34M596 1001h34")
        ink.foliage(c, 740, 1054, 56, 32, "#7c9c58", "#2c4838", 9)
    c.line("M600 1090V1010M770 1110V1020M600 1014Q690 1046 770 1024", 1.8, PAPER, 0.8, broken=0)
    c.form("M690 1034L750 1028Q756 1060 776 1078L712 1086Q694 1060 690 1034Z", PAPER, line=0.8, shade=0.4)
    for index, (x, y, heading) in enumerate(ink.along("M268 396Q236 280 190 150", 8)):
        link = ink.placed(ink.box(-24, -12, 24, 12, 12) if index % 2 else "M-22 0H22", x, y, turn=heading)
        c.line(link, 9, PAPER, broken=0)
        c.line(link, 9, "#984420", broken=0)
    with c.at(352, 760, turn=-14):
        c.form(ink.ribbon(ink.ellipse(0, -336, 32), 13), _RUST)
        anchor = (
            ink.ribbon([(0, -296), (0, 240)], 34, 34, 52)
            + ink.ribbon("M-170 160C-110 280 110 280 170 160", 22, 40, 54, 40, 22)
            + "M-40 256L0 304L40 256Z"
        )
        fluke = "M190 96C196 140 194 180 182 216L162 184L120 186C140 156 164 126 190 96Z"
        anchor += fluke + ink.placed(fluke, flip=True)
        c.form(anchor, _RUST, line=1.7)
        with c.clip(anchor):
            c.wash(
                "".join(
                    ink.ellipse(x, y, c.rand(8, 20), c.rand(10, 36)) for x, y in c.scatter((-190, -300, 190, 290), 70)
                ),
                "#c8a090",
                loose=4,
            )
            c.spatter((-200, 120, 200, 300), PAPER, 90, 3, 0.7)
            c.lift(ink.ribbon([(-8, -220), (-13, 200)], 3, 7, 2), 0.6, dry=0.3)
        c.form(
            ink.ribbon([(-130, -250), (130, -250)], 16, 30, 16)
            + ink.ellipse(-134, -250, 15)
            + ink.ellipse(134, -250, 15),
            _RUST,
            line=1.6,
        )
    ink.cloud(c, 150, 176, 300, 74, "#9098b0")
    apron = "M286 290L318 284L326 292C350 268 380 284 420 252C412 290 436 300 424 336C390 352 360 322 328 318L320 324L288 316Z"
    c.form(apron, PAPER, shade=0.4, line=1)
    with c.clip(apron):
        c.line("".join(f"M326 {294 + n * 5}Q370 {272 + n * 15} 430 {256 + n * 19}" for n in range(5)), 2.4, "#d87858")
    c.line("M288 291Q250 276 240 298Q256 322 288 315M324 290q6 -36 44 -44M324 320q4 36 46 44", 2, PAPER, broken=0)
    with c.at(590, 1126, turn=-70):
        c.form("M-26 -16H26L19 16H-19Z", "#d8b070")
        c.hatch("M-26 -16H26L19 16H-19Z", 0, 5)
    c.form(
        "M576 1118Q540 1112 520 1130L470 1134L486 1152Q540 1156 582 1146ZM420 1140l30 -8l6 14l-28 8Z", PAPER, line=0.9
    )
    c.wash("M0 1130Q300 1060 420 1200H0Z", "#90a0a8", wet=14)
    c.spatter((0, 1060, 800, 1200), PAPER, 90)
    ink.grass(c, (0, 1090, 800, 1200), 90, 26, lean=0.5)
    ink.birds(c, (520, 280, 740, 420), 6, 26)
