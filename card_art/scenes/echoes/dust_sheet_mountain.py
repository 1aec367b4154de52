"""A caretaker pulls the snow off a mountain like a dust sheet, and the mountain wakes."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_PEAK = (
    "M-20 720L110 540L170 500L250 350L300 320L400 140L450 220L486 240L540 370L590 340L670 510L720 550L820 720V1220H-20Z"
)
_HEM = "M668 506C640 600 520 560 450 660C380 760 400 880 180 990"


def paint(c: Sheet) -> None:
    ink.sky(c, "#283860", "#6880a8", "#f0d8c0", bottom=800, clouds=3)
    c.wash("M560 620L730 380L770 440L820 410V760Z", ink.linear("#9ca4c4", ink.fade("#9ca4c4")), loose=3)
    c.form(
        _PEAK,
        ink.linear("#484c6c", (0.36, "#585c74"), (0.52, "#70886c"), (0.7, "#b4c870"), "#385850"),
        line=0,
        shade=0,
        loose=3,
    )
    c.wash("M-20 720L110 540L260 900L-20 960Z", ink.linear("#9094b4", ink.fade("#9094b4")), loose=3)
    c.wash("".join(ink.fir(c, x, 800 + x * 0.7, c.rand(60, 110)) for x in ink.steps(10, 130, 7)), "#587478")
    for ridge in ("M820 800Q500 850 -20 1060H820Z", "M820 1010Q500 930 -20 1170H820Z"):
        c.wash(ridge, ink.linear("#94b498", ink.fade("#94b498")), loose=3)
    c.wash(
        "".join(ink.fir(c, x, 1020 - x * 0.24 + c.rand(-14, 14), c.rand(40, 86)) for x in ink.steps(650, 800, 9)),
        "#487068",
    )
    c.form("M510 716Q584 650 680 696Q606 756 510 716Z", ink.linear("#78a8b0", "#d8ecdc"), line=0, shade=0)
    with c.clip("M510 716Q584 650 680 696Q606 756 510 716Z"):
        c.wash(ink.ellipse(580, 704, 32), "#58a0bc")
        ink.ripples(c, (520, 690, 670, 730), PAPER, 8, 40, 0.6)
        c.wash(ink.ellipse(577, 706, 14), "#202838")
        c.lift(ink.ellipse(588, 698, 5))
    c.wash("".join(ink.fir(c, x, y + 3, 36) for x, y, _ in ink.along("M514 712Q584 650 680 696", 11)), "#304c48")
    c.form(
        ink.ribbon([(520, 720), (500, 800), (560, 880), (500, 970), (610, 1070), (560, 1220)], 3, 10, 20, 50),
        "#bce4ec",
        line=0,
        shade=0,
    )
    for colour in ("#fce060", PAPER, "#f49ca0"):
        c.form(
            "".join(ink.ellipse(x, y, (y - 640) / 150) for x, y in c.scatter((240, 790, 800, 1190), 60)),
            colour,
            line=0,
            shade=0,
            loose=0.3,
        )
    c.wash(ink.ribbon(ink.placed(_HEM, 14, 24), 20, 70, 10), "#8098a0", wet=8)
    cloth = _HEM + "C200 860 60 700 110 540L170 500L250 350L300 320L400 140L450 220L486 240L540 370L590 340Z"
    c.form("".join(ink.ellipse(x, y, 14) for x, y, _ in ink.along(_HEM, 32)[:-1]), line=0.8, shade=0)
    c.form(cloth, ink.linear(PAPER, "#f4f0ec", "#dcdcec"), line=1, shade=0)
    with c.clip(cloth):
        for fold, width in (
            ("M400 140C400 420 330 760 180 990", 54),
            ("M300 320C260 560 260 780 180 990", 36),
            ("M170 500C150 660 220 820 180 990", 32),
            ("M590 340C540 540 400 560 320 800", 40),
            ("M486 240C480 400 420 500 380 620", 28),
        ):
            c.wash(ink.ribbon(ink.placed(fold, 12, 0), 2, width, width * 0.6, 2), "#b8bcdc", wet=4)
            c.line(fold, 1, "#686c9c", broken=0.4)
        c.wash(
            "M400 140L380 240L420 290L396 380L470 330L486 240ZM590 340L580 420L620 470L610 540L670 510Z",
            ink.linear("#a8b0d4", ink.fade("#a8b0d4")),
            loose=3,
        )
        c.line(ink.placed(_HEM, -14, -12) + ink.placed(_HEM, -22, -20), 3, "#7890c8", broken=0)
    c.wash(ink.ellipse(150, 1122, 60, 9), "#809890", wet=3)
    hauling = ink.figure(
        150, 1118, 190, "push", outfit="dress", hair="bun", flip=True, wind=0.7, hands=((150, 986), (168, 992))
    )
    c.form(ink.ribbon([(196, 966), (172, 990), (140, 984)], 22, 12, 8), line=0.9, shade=0)
    ink.person(c, hauling, "#b83c38")
    ink.birds(c, (600, 170, 750, 300), 5, 28, "#283048")
