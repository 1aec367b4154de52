"""Two pips sleep in the core of a pear, and one of them has woken."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_PEAR = "M350 230C290 226 268 300 256 390C240 510 110 580 96 760C84 930 210 1030 320 1016Q356 1004 390 1016C520 1030 630 920 614 750C600 590 470 520 446 390C432 300 412 232 350 230Z"
_CORE = "M354 560C384 630 520 670 520 800C520 890 440 916 354 916C270 916 190 890 190 800C190 670 326 630 354 560Z"
_BLACKBIRD = "M566 250C580 196 650 180 692 222C720 254 724 300 770 350C830 420 850 560 850 860L730 790C620 740 560 580 570 440C574 380 590 340 574 296Z"


def paint(c: Sheet) -> None:
    c.light = -160
    c.shade = "#c4ac90"
    c.wash(c.whole, ink.linear("#2c3028", "#5c5c40", "#44442f", angle=-20), bloom=1.4)
    c.glow(560, 330, 330, "#a09c68", 0.3)
    c.form(_BLACKBIRD, ink.linear("#14161c", "#080a10"), line=0, shade=0)
    c.line("M700 770L684 884l-40 8m40 -8l20 10M756 800L750 884l-30 10", 5, broken=0)
    c.line(
        "".join(f"M{670 + i * 18} {420 + i * 6}q-10 130 {90 - i * 6} {250 - i * 10}" for i in range(6)), 1.2, PAPER, 0.2
    )
    c.form("M570 250Q524 266 494 304Q540 296 586 282Z", "#b87c2c", shade=0.5)
    c.line("M498 301Q540 278 584 272", 1.2)
    c.form(ink.ellipse(618, 250, 12), "#d89838", line=0, shade=0)
    c.form(ink.ellipse(617, 251, 8.5), "#101014", line=0, shade=0)
    c.lift(ink.ellipse(614, 249, 2.2))
    c.form(ink.box(-20, 890, 820, 1220), ink.linear("#5c402c", "#30241f"), shade=0)
    ink.ripples(c, (0, 900, 800, 1200), "#8c7460", 40, 160)
    c.wash(ink.ellipse(420, 1060, 370, 104), "#686070", wet=8)
    c.form(ink.ellipse(396, 1026, 356, 110), ink.linear("#9c9c90", "#ece8d8"), shade=0.4)
    c.line(ink.ellipse(396, 1024, 340, 100), 3, "#8c7048")
    c.line(ink.ellipse(396, 1020, 262, 68), 1.1, strength=0.6)
    c.wash(ink.ellipse(390, 1002, 220, 30), "#786858", wet=7)
    c.form(ink.ribbon([(352, 240), (344, 170), (306, 110)], 14, 11, 18), "#8c6038")
    c.form("M340 168C290 130 200 150 170 236C250 246 310 220 340 168Z", ink.linear("#c88840", "#7c6c30"))
    c.line("M340 168Q250 180 176 232M290 180l-24 -22M290 180l-14 34M246 196l-18 -20M246 196l-12 34", 1)
    c.form(ink.placed(_PEAR, 24, 2), ink.linear("#a88838", "#a0542c"))
    c.form(_PEAR, "#b87838", shade=0)
    flesh = ink.warped(_PEAR, lambda x, y: (355 + (x - 355) * 0.972, 630 + (y - 630) * 0.982))
    c.form(
        flesh,
        ink.radial("#fcd89c", "#fcf2d8", "#f8f0d4", "#dcd498", centre=(0.5, 0.68), radius=0.66),
        shade=0.2,
        line=0,
    )
    with c.clip(flesh):
        c.wash(
            ink.ribbon([(260, 420), (130, 700), (150, 930), (330, 1010), (560, 940), (600, 720)], 30, 60, 70, 50),
            "#e4cc94",
            wet=20,
        )
        c.spatter((100, 260, 620, 1010), "#d8bc84", 320, 1.7)
        c.line(
            "M350 240C340 400 346 480 330 540C270 620 150 660 156 810C160 910 280 960 354 950C430 960 550 910 554 810C558 660 440 620 378 540C362 480 366 400 356 240M354 950V1006",
            1.5,
            "#b89050",
            0.8,
            broken=0.4,
        )
        c.wash(ink.star(354, 1000, 16, 6, 0.4), "#6c4828")
    c.form(
        _CORE, ink.radial("#ffe898", "#ffa838", "#d05c1c", "#78301c", centre=(0.5, 0.42), radius=0.62), shade=0, line=2
    )
    with c.clip(_CORE):
        c.line("".join(f"M354 560Q{354 + u * 1.5} 720 {354 + u} 872" for u in range(-150, 151, 30)), 1, "#a85020", 0.45)
        c.wash(ink.box(180, 870, 530, 930), "#c08c68")
        c.form(ink.ellipse(354, 896, 50, 10), "#f0c078", line=0.8, shade=0)
    c.form(ink.box(262, 728, 290, 762), "#f4d8a0", shade=0, line=2)
    c.wash(ink.fir(c, 276, 759, 28, 0.35), "#688c38")
    c.glow(338, 690, 60, "#fff0b0", 1)
    c.line("M338 590V664", 1.4)
    c.form("M318 686Q338 646 358 686Z", "#a83c1c", shade=0)
    c.lift(ink.ellipse(338, 691, 8))
    pip = "M-70 -26C-72 20 -30 30 0 26C30 22 56 4 74 -22C40 -8 -20 -6 -44 -22C-50 -50 -68 -52 -70 -26Z"
    c.form(ink.ellipse(238, 828, 22, 11, 20), PAPER, line=0.8)
    c.form(ink.ellipse(246, 816, 14), "#54342c", line=0.8, shade=0)
    c.form(ink.ellipse(251, 818, 10, 11), "#f0c8a0", line=0, shade=0)
    c.line("M249 818q4 4 8 0", 1.1)
    c.form("M256 842C252 806 284 808 294 818C314 806 334 826 338 844Z", "#f8ecd4")
    c.form(ink.placed(pip, 272, 852), "#4c2820")
    waking = ink.Pose((0, -4), -4, -26, ((9, -72), (-20, -62)), ((42, 2), (41, 2)))
    child = ink.person(
        c,
        ink.figure(446, 844, 185, waking, age="child", outfit="dress", hair="bob", flip=True),
        "#fbf6ea",
        dark="#f0dcc0",
        hair="#54342c",
    )
    c.form(ink.placed(pip, 436, 856, flip=True), "#4c2820")
    c.lift(ink.ribbon("M214 852Q230 872 280 868", 1, 4, 1) + ink.ribbon("M494 856Q478 876 428 872", 1, 4, 1), 0.6)
    shoot = ink.curve(child.hands[0], (420, 660), (432, 590), (396, 510), (388, 440))
    c.line("M416 636l-16 -14l-2 -14M430 640l18 -12l14 4", 1.3)
    c.form(
        ink.ribbon(shoot, 5, 7, 3)
        + ink.leaf(388, 444, 62, -140)
        + ink.leaf(388, 444, 50, -55)
        + ink.leaf(428, 576, 44, -35)
        + ink.leaf(404, 526, 40, 190),
        ink.linear("#b4c850", "#688c38"),
        line=0.9,
        shade=0,
    )
    c.form("M480 1062Q600 1140 716 1012Q600 1060 480 1062Z", "#b87838", shade=0)
    c.form("M480 1060Q596 1116 716 1010Q590 1020 480 1060Z", "#fcf2d4", shade=0.3, line=0.9)
