"""The candle has burnt away, and its flame still waits at the window."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_FLAME = "M0 0C-62 -6 -70 -80 -36 -140C-10 -186 40 -214 72 -280C84 -200 66 -150 62 -90C60 -30 36 0 0 0Z"


def paint(c: Sheet) -> None:
    c.shade = "#8c8898"
    c.wash(c.whole, ink.radial("#a87c48", "#54443e", "#25232e", centre=(0.4, 0.33), radius=0.7), bloom=1.2)
    pane = ink.polygon((400, 0), (800, 0), (800, 930), (400, 860))
    c.form(pane, ink.linear("#161c30", "#2c3c58", "#587088", "#38485c"), shade=0)
    with c.clip(pane):
        ink.hills(c, 690, "#78849c", 60)
        ink.hills(c, 770, "#586078", 50)
        c.spatter((420, 30, 800, 520), PAPER, 40, 1.1, 0.7)
    c.glow(696, 706, 42, "#ffc860", 0.9)
    c.form(ink.placed(_FLAME, 696, 715, 0.08, flip=True), "#fff4c8", line=0, shade=0, loose=0.2)
    c.form(
        "M384 0H412V864L384 858ZM600 0H618V900L600 896ZM412 236L800 196V216L412 252ZM412 566L800 590V610L412 582Z",
        ink.linear("#8c6840", "#342c30", angle=10),
        shade=0,
    )
    curtain = "M0 0H190C180 300 130 560 64 690Q100 800 96 900H0Z"
    c.form(curtain, ink.linear("#22202c", "#4c3c38", "#a87c4c", angle=0), shade=0)
    c.wash(
        "".join(
            ink.ribbon([(x, 0), (x * 0.8, 380), (x * 0.3, 690), (x * 0.5, 900)], 20, 12, 4, 12) for x in (50, 100, 150)
        ),
        "#8c8088",
        wet=3,
    )
    c.form(
        ink.polygon((0, 870), (390, 852), (800, 926), (800, 1110), (0, 1010)),
        ink.radial("#e0b874", "#8c6c4c", "#383038", centre=(0.38, 0.4), radius=0.65),
        shade=0,
    )
    c.wash(ink.polygon((0, 1010), (800, 1110), (800, 1200), (0, 1200)), "#6c6878")
    c.glow(318, 350, 290, "#f0a840", 0.62)
    c.glow(314, 370, 160, "#ffd060", 0.9)
    c.form(ink.placed(_FLAME, 300, 470), ink.linear("#f89828", "#ffc838", "#ffe480"), line=0, shade=0)
    c.lift(ink.placed(_FLAME, 300, 458, 0.62), wet=5)
    c.wash(ink.ellipse(300, 458, 24, 13), "#98acd8", wet=5)
    c.lift(ink.box(266, 502, 334, 780), 0.1, wet=4)
    for x in (266, 334):
        c.spatter((x - 3, 505, x + 3, 760), PAPER, 130, 1.3, 0.85)
    c.line(ink.ellipse(300, 502, 34, 7), 1, PAPER, 0.5, broken=0.7)
    c.spatter((170, 420, 430, 800), PAPER, 50, 1, 0.5)
    c.wash(ink.ellipse(300, 978, 150, 38), "#6c6070", wet=8)
    pewter = ink.linear("#404450", "#a8a8a4", "#ece0c0", "#74787e", "#30343f", angle=0)
    c.form(ink.ribbon("M400 950C480 950 480 864 430 880C408 888 410 915 400 935", 12), pewter)
    c.form(ink.ellipse(300, 962, 130, 34), "#484a54")
    c.form(ink.ellipse(300, 950, 132, 32), pewter, shade=0)
    c.line(ink.ellipse(300, 950, 108, 23))
    c.form(
        "M244 950C280 930 290 915 286 900C258 884 262 862 286 850V838Q262 830 264 786H336Q338 830 314 838V850C338 862 342 884 314 900C310 915 320 930 356 950Q300 968 244 950Z",
        pewter,
    )
    c.form(ink.ellipse(300, 786, 62, 14), pewter)
    c.form(
        ink.ellipse(300, 782, 48, 10)
        + ink.ribbon([(262, 786), (258, 815), (260, 846)], 16, 6, 10)
        + ink.ribbon([(326, 788), (328, 818)], 14, 7)
        + ink.ellipse(250, 955, 32, 8),
        "#fbecc4",
        line=0.7,
        shade=0.3,
    )
    c.form(
        ink.ribbon("M500 1210L490 1010C490 900 760 920 756 1040L740 1210", 24)
        + "".join(ink.ribbon([(x, 950), (x - 4, 1210)], 11) for x in (560, 620, 680)),
        "#2c2228",
    )
    shawl = "M570 925Q680 915 746 970Q790 1040 772 1150L660 1160Q620 1040 570 925Z"
    c.form(shawl, ink.linear("#d0b894", "#7c7078", "#403c50", angle=40))
    with c.clip(shawl):
        c.hatch(shawl, 60, 9)
        c.wash(
            "".join(ink.ribbon([(x, 930), (x + 50, 1040), (x + 60, 1170)], 2, 12, 16) for x in (620, 660, 700)),
            c.shade,
            wet=3,
        )
    c.line(
        "".join(f"M{x} {y}q-8 10 -8 28" for x, y, _ in ink.along("M574 935Q620 1040 660 1156", 26)), 1.2, PAPER, 0.55
    )
