"""A herdsman's horn breathes out the mist, and a whole village sleeps on it."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_BREATH = "M610 960C600 840 740 800 660 690C580 590 190 690 170 540C160 420 420 420 860 330"


def paint(c: Sheet) -> None:
    ink.sky(c, "#202c50", "#506088", "#e8acac", bottom=520, clouds=2)
    c.spatter((0, 0, 800, 200), PAPER, 60, 1.5)
    peaks = "M-20 330L90 220L150 270L270 110L340 210L380 200L470 300L600 210L690 280L820 230V1220H-20Z"
    c.form(peaks, ink.linear("#f8a0a0", (0.16, "#7878a4"), (0.45, "#385474"), "#1c3048"), line=0, shade=0, loose=3)
    c.wash(
        "M270 110L256 190L290 240L250 400L100 400L150 270ZM600 210L590 280L620 380L470 400V300Z",
        ink.linear("#989cc4", ink.fade("#989cc4")),
        loose=3,
    )
    for level, tall in ((560, 70), (760, 100), (900, 130)):
        c.wash(
            "".join(
                ink.fir(c, x, level + x * 0.1 + c.rand(-20, 20), tall * c.rand(0.6, 1.2)) for x in ink.steps(0, 800, 26)
            ),
            ink.linear("#8ca0b4", "#a8b8c8", ink.fade("#a8b8c8")),
        )
    c.lift(ink.ribbon(_BREATH, 50, 100, 150, 200, 260), 0.35, wet=22)
    billows = "".join(
        ink.ellipse(*ink.polar(x, y, c.rand(-0.5, 0.5) * (14 + i * 0.9), h + 90), (22 + i * 0.42) * c.rand(0.7, 1.15))
        for i, (x, y, h) in enumerate(ink.along(_BREATH, 110))
    )
    c.lift(billows, 0.96, wet=3)
    with c.clip(billows):
        c.wash(ink.ribbon(ink.placed(_BREATH, 14, 44), 6, 34, 60, 80), "#c0c4e0", wet=12)
        c.wash(ink.ellipse(520, 350, 330, 40, -12), "#fcdcd4", wet=16)
        for shift in (-26, 0, 22):
            c.line(ink.placed(_BREATH, shift * 0.4, shift), 1.1, "#8890b8", 0.6, broken=0.6)
    c.form(
        "M440 420V240H432Q460 200 466 130Q472 200 500 240H492V420Z", ink.linear("#383454", "#686080"), line=0, shade=0.3
    )
    c.form(ink.arch(456, 254, 476, 290), "#ffd880", line=0, shade=0)
    for x, y, width in (
        (410, 376, 52),
        (520, 352, 58),
        (600, 350, 46),
        (300, 450, 50),
        (376, 430, 70),
        (548, 398, 78),
        (660, 372, 48),
    ):
        with c.at(x, y, turn=c.rand(-12, 8)):
            ink.house(c, 0, 0, width, "#9890ac", "#484068", window="#ffd880", flip=x > 500)
    c.lift("".join(ink.ellipse(x, 522 - x * 0.215, 36, c.rand(18, 28)) for x in range(230, 760, 34)), 0.92, wet=6)
    c.form(
        "M-20 960Q160 930 300 1010Q520 1110 820 1100V1220H-20Z",
        ink.linear("#587074", "#18242c"),
        line=0,
        shade=0,
        loose=3,
    )
    spine = "M150 778L500 1050C560 1096 606 1060 610 980"
    horn = (
        ink.ribbon([(x, y) for x, y, _ in ink.along(spine, 30)], 6, 12, 19, 28, 42, 62)
        + "M570 1036Q584 990 524 966H696Q634 990 620 1040Z"
    )
    c.form(horn, ink.linear("#fcd0a0", "#f08870", "#c05058"), shade=0.8)
    with c.clip(horn):
        c.line(
            ink.lines(
                *([ink.polar(x, y, 36, h + 90), ink.polar(x, y, 36, h - 90)] for x, y, h in ink.along(spine, 11)[:-1])
            ),
            5,
            "#784050",
            broken=0,
        )
    c.form(ink.ellipse(610, 966, 86, 19), "#683848", shade=0)
    c.lift("M556 968Q590 930 590 880L654 870Q630 930 664 968Q610 982 556 968Z", wet=4)
    blowing = ink.Pose((2, -50), -6, 2, ((24, -72), (15, -80)), ((14, 0), (-12, 0)))
    ink.person(c, ink.figure(142, 958, 205, blowing, hat="brim", outfit="cloak", wind=-0.8), "#e8d8c0")
    ink.grass(c, (0, 1060, 800, 1200), 90, 24, "#283840")
