"""A child plays the recorder in a lit tent, to the shadow of an elk."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_CANVAS = "M420 370Q300 720 62 1000Q400 1030 765 1010Q545 720 420 370Z"
_ELK = (
    "M800 1020V850C730 800 660 800 610 770C570 735 530 745 495 775L440 790C410 800 385 840 345 872C325 892 338 918 366 914"
    "C392 910 410 896 432 892L442 930L462 884C490 890 500 920 506 950C470 950 420 968 410 990Q412 1004 500 1004Z"
)


def _antler() -> str:
    tines = ((40, -52, 18, -112), (62, -56, 50, -142), (82, -58, 84, -160), (98, -52, 116, -146), (108, -40, 142, -104))
    palm = "M-4 4C30 0 110 0 116 -64Q70 -82 32 -58Q34 -24 -6 -12Z"
    return palm + "".join(ink.ribbon([(a, b), (x + 5, (b + y) / 2), (x, y)], 20, 11, 2) for a, b, x, y in tines)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#3d5070", "#7f97ae", "#b4c0cc", "#a9b4cc", "#5e6c94"), bloom=1.3)
    for foot, tall, colour, count in ((760, 470, "#9fb0c0", 12), (830, 560, "#74889a", 8)):
        c.wash("".join(ink.fir(c, x, foot, tall * c.rand(0.8, 1.2)) for x in ink.steps(0, 800, count)), colour)
    c.wash(
        "".join(ink.fir(c, x, 920, h, 0.17) for x, h in ((20, 1000), (170, 800), (640, 860), (790, 1060))), "#34464e"
    )
    c.form(
        "M0 800Q120 790 400 880Q660 790 800 800V1200H0Z",
        ink.linear("#34445c", "#8c9cbc", "#a9b4cc", "#4c5884"),
        line=0,
        shade=0,
    )
    c.glow(410, 860, 430, "#e8a050", 0.4)
    apron = ink.polygon((70, 1000), (760, 1005), (830, 1150), (-20, 1140))
    c.lift(apron, 0.85, wet=26)
    c.wash(apron, ink.linear("#f6b862", "#f0dcc4"), wet=26)
    c.form("M420 372Q340 470 262 500Q170 760 20 920L64 1000H300Z", ink.linear("#4c3430", "#d88434", angle=50), shade=0)
    c.form(_CANVAS, ink.radial("#fff4c4", "#ffd070", "#e88a2c", centre=(0.4, 0.75), radius=0.7), shade=0, line=1.8)
    with c.clip(_CANVAS):
        for x in (130.0, 220.0, 640.0, 720.0):
            c.wash(ink.ribbon([(420, 380), (420 + (x - 420) * 0.42, 730), (x, 1020)], 1, 22), "#f6d0a0", wet=5)
        antlers = ink.placed(_antler(), 456, 785, 1.12, -30) + ink.placed(_antler(), 442, 788, 0.95, -6, True)
        girl = ink.figure(
            190, 992, 235, ink.Pose((0, -5), 4, 12, ((22, -30), (27, -25)), ((22, 0), (28, 0))), age="child", hair="bun"
        )
        pipe = ink.ribbon([(girl.head[0] + 12, girl.head[1] + 10), (268, 945)], 5, 8)
        c.wash(
            _ELK + antlers + ink.leaf(480, 790, 62, -32) + girl.outline + pipe,
            ink.linear("#9c6040", "#5c3428"),
            edge=0.5,
        )
        c.lift(ink.leaf(408, 836, 17, -20, 0.2), 0.7)
        c.line("M420 380Q412 700 404 1016", 1, "#a86830", broken=0.5)
    c.line("M406 335L428 390M436 336L412 390", 5, broken=0)
    c.line("M420 372Q640 760 800 900M62 1000L24 1060M765 1010L785 1070", 1, PAPER, 0.6)
    for x, size, colour in ((300, 0.7, "#b8442c"), (326, 0.7, "#b8442c"), (440, 1.3, "#3c3034"), (488, 1.3, "#3c3034")):
        c.wash(ink.ribbon([(x, 1092), (x + (x - 390) * 0.2, 1092 + 44 * size)], 22 * size), "#b0a0b0", wet=3)
        c.form(ink.placed("M-11 -46H11L9 -18Q28 -14 28 0H-11Z", x, 1092, size, flip=x > 400), colour)
    for index, (x, y, _) in enumerate(ink.along(ink.curve((530, 1090), (640, 1110), (750, 1150)), 7)):
        c.wash("".join(ink.leaf(x, y + index % 2 * 18 + side, 20, 195, 0.25) for side in (0, 7)), "#5c6080")
    c.spatter(c.area, PAPER, 260, 2.2, 0.85)
