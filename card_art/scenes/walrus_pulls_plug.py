"""A walrus has pulled the plug out of the sea bed, and tries to hide it behind his back."""

from card_art import kit
from card_art.kit import Canvas, Light

FUNNEL = "M200 1070C230 900 110 800 150 620C180 480 240 330 230 110"
HIDE, BRASS = "#b86c40", "#e8b448"


def _sea(c: Canvas) -> None:
    kit.sky(c, "#48b0f0", "#1c68d0", "#143c98", angle=lambda x, y: -10 - (x - 200) * 0.03)
    for x in (480, 640, 780):
        c.beam((x, -20), (x - 140, 1000), 40, 170, "#c8f4ff", 0.3)
    with c.tinted("#2060c0", 0.55):
        for x, top in ((20, 700), (70, 800), (330, 760), (790, 740)):
            kelp = kit.curve((x, 1000), (x - 14, 900), (x + (200 - x) * 0.1, top + 50), (x + (200 - x) * 0.4, top))
            for along_x, along_y, heading in kit.along(kelp, 9):
                c.fill(
                    kit.leaf(along_x, along_y, 60, heading - 35, 0.25)
                    + kit.leaf(along_x, along_y, 60, heading + 35, 0.25),
                    "#30b888",
                )
    kit.ground(c, [(-40, 960), (80, 900), (300, 960), (600, 900), (840, 860)], "#2050a8", "#2860b0")
    with c.inside(
        kit.blob((-80, 1030), (300, 1000), (880, 1010), (880, 1260), (-80, 1260)),
        kit.linear("#d8d0a8", "#7890b0"),
        shade=0.3,
    ):
        c.line("".join(kit.ellipse(200, 1080, r, r * 0.3) for r in range(130, 700, 46)), "#fff8d8", 3, 0.3)
        c.specks((0, 1010, 800, 1200), ["#586898", "#fff0d0"], 200, 4)
    c.form(kit.ellipse(200, 1082, 96, 34), BRASS)
    c.fill(kit.ellipse(200, 1080, 74, 23), "#101840")


def _whirlpool(c: Canvas) -> None:
    c.fill(kit.ribbon(FUNNEL, 30, 60, 110, 200, 380), kit.linear("#88d8f8", "#c8f0ff"), 0.6, 6)
    c.fill(kit.ellipse(230, 90, 260, 70), "#1858b8", 0.6, 12)
    for index, (x, y, _) in enumerate(kit.along(FUNNEL, 44)):
        radius = 24 + (index / 43) ** 2.3 * 250 + c.rand(-5, 12)
        c.line(kit.ellipse(x, y, radius, radius * 0.26, -7), "#e0f8ff", 1.6, 0.4)
        swirl = f"M{x - radius} {y}C{x - radius * 0.9} {y + radius * 0.42} {x + radius * 0.8} {y + radius * 0.26} {x + radius} {y - radius * 0.16}"
        c.fill(kit.ribbon(swirl, 1, c.rand(5, 12) + radius * 0.04, 1), c.pick(["#ffffff", "#ffffff", "#58b0f0"]), 0.85)
    for x, y in c.scatter((20, 250, 400, 1000), 40):
        c.line(kit.ellipse(x, y, c.rand(3, 9)), "#e0f8ff", 1.6, 0.7)


def _ship(c: Canvas) -> None:
    for x, height in ((-34, 130), (34, 160)):
        c.line(f"M{x} 0v{-height - 16}", "#502c28", 5)
        for top in (-height, -height / 2 - 6):
            c.form(
                f"M{x - 28} {top}h56q16 28 0 {height / 2 - 14}h-56q14 -28 0 {14 - height / 2}Z", "#fce8b8", shade=0.8
            )
        c.fill(f"M{x} {-height - 20}l-30 7l30 8Z", "#e03830")
    with c.inside("M-96 -26H-60V-8H70L116 -26Q90 44 50 46H-56Q-90 30 -96 -26Z", "#a83428"):
        c.line("M-70 12H80", BRASS, 9, dash="1 22")


def _plug(c: Canvas) -> None:
    for index, (x, y, heading) in enumerate(
        kit.along("M290 1090C420 1190 740 1200 764 1020C790 800 830 420 732 458", 54)
    ):
        c.line(kit.ellipse(x, y, 14, 8 if index % 2 else 2.5, heading), BRASS, 5)
    with c.at(694, 540, 0.92, 14):
        c.form("M-96 -30H96L76 44Q0 76 -76 44Z", "#e8e4e0", rim=1.8)
        c.line("M-86 6Q0 40 86 6", "#888898", 4)
        c.form(kit.ellipse(0, -30, 98, 28), "#fffaf0")
        c.form(kit.ellipse(0, -34, 40, 12), BRASS)
        c.line(kit.ellipse(0, -66, 28), BRASS, 10)
    c.form(kit.ribbon([(620, 770), (716, 720), (712, 596)], 110, 66, 56) + kit.ellipse(700, 604, 52, 24, 10), "#a05c38")


def _walrus(c: Canvas) -> None:
    c.shadow(530, 1085, 270, 40, 0.7)
    rolls = (
        kit.ellipse(505, 470, 142, 140)
        + kit.ellipse(512, 630, 168, 130)
        + kit.ellipse(524, 770, 196, 140)
        + kit.ellipse(530, 920, 222, 160)
    )
    with c.inside(rolls, HIDE, angle=0, rim=1.4, texture=0.6):
        c.fill(kit.ellipse(490, 900, 140, 160), "#f0b884", 0.85, 24)
        for crease in ("M364 560Q500 670 654 548", "M390 716Q520 780 674 684", "M336 826Q520 900 714 816"):
            c.cast(fold := kit.ribbon(crease, 2, 12, 2), 0, 10, 9, 0.6)
            c.fill(fold, "#683028", 0.5)
        c.line("M480 980q10 10 20 0", "#683028", 4, 0.6)
        c.specks((330, 340, 750, 1060), ["#803c28", "#e8ac78"], 190, 6, 0.5)
        for y in (350, 376):
            c.line(f"M440 {y}" + "q16 -12 32 0t32 0" * 2, "#e0f8ff", 4, 0.3, 1.5)
    c.cast(
        flipper
        := "M350 650C400 660 420 740 480 770Q520 790 500 812Q510 840 476 840Q470 866 436 856C350 840 300 700 350 650Z",
        0,
        10,
        8,
    )
    c.form(flipper, kit.linear(HIDE, "#884830"))
    c.line("M430 780L496 812M416 800L472 840", "#582c28", 3, 0.6)
    for x, flip in ((470, True), (580, False)):
        with c.at(x, 1060, flip=flip):
            c.form("M-20 -24Q70 -30 136 34Q104 34 96 50Q66 40 50 56Q0 50 -20 -24Z", "#985434")
            c.line("M30 0L94 44M16 8L48 48", "#582c28", 2.5, 0.6)


def _face(c: Canvas) -> None:
    c.fill(kit.ellipse(0, 96, 30, 34), "#481828")
    for flip in (False, True):
        with c.at(flip=flip):
            tusk = kit.ribbon("M48 70Q72 190 46 310", 42, 34, 4)
            c.cast(tusk, 6, 8, 6)
            c.form(tusk, "#fff8e4", shade=0.7)
            c.form(kit.ellipse(54, 40, 70, 54, 18), "#ecbc90", shade=0.8)
            for x, y in c.scatter((26, 20, 100, 70), 15):
                c.dot(x, y, 2.6, "#784030")
                c.line(f"M{x:.0f} {y:.0f}q30 2 {x * 0.6:.0f} {y * 0.6:.0f}", "#fff4e0", 1.6, 0.85)
            c.form(kit.ellipse(46, -48, 31, 36), "#ffffff", shade=0.4, texture=0)
            c.fill(kit.ribbon("M18 -112Q46 -96 80 -86", 11, 4), "#582c28")
    for x in (-56, 36):
        c.dot(x, -42, 11, "#201828")
        c.dot(x + 3, -46, 3.5, "#ffffff")
    c.form("M-32 -8Q0 -24 32 -8Q26 20 0 24Q-26 20 -32 -8Z", "#583030")


def _witnesses(c: Canvas) -> None:
    for x, top, colour in ((770, 120, "#f8a030"), (830, 250, "#f8d848")):
        c.form(
            kit.ribbon([(x + 60, top + 300), (x + 20, top + 90), (x - 30, top + 10), (x - 110, top)], 30, 24, 14, 4),
            "#38a878",
        )
        with c.at(x - 140, top):
            c.form("M-30 0L-66 -20L-56 0L-66 20Z" + kit.ellipse(0, 0, 40, 22), colour, shade=0.6)
            c.line("M-12 -18q8 18 0 36M-80 -8h-40M-84 10h-26", "#ffffff", 3.5, 0.7)
            c.dot(18, -6, 9, "#ffffff")
            c.dot(16, -6, 4, "#201828")
    with c.at(300, 1140):
        arms = "".join(
            kit.ribbon([(0, 0), tip], 46, 12) for tip in ((-22, -60), (84, -84), (50, 36), (-30, 48), (-64, 0))
        )
        with c.inside(arms, "#f86050"):
            c.specks((-60, -60, 110, 60), "#ffe0b0", 70, 3)
        kit.face(c, 2, -6, 36, "cross", (1, -0.5), nose=False)


def paint(c: Canvas) -> None:
    c.light = Light(-80, "#d8f4ff", "#303888")
    _sea(c)
    _whirlpool(c)
    with c.at(200, 340, 0.95, 26):
        _ship(c)
    _plug(c)
    with c.at(-30, 0):
        _walrus(c)
    with c.at(470, 480, 1, -5):
        _face(c)
    _witnesses(c)
