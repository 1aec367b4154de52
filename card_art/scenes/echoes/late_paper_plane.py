"""A paper plane lands in an old woman's cabbages, sixty years late."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet


def _cabbage(c: Sheet, x: float, y: float, size: float) -> None:
    angles = [turn + c.rand(-22, 22) for turn in (-170, -10, -125, -55, 165, 15)]
    leaves = "".join(
        ink.ellipse(*ink.polar(x, y, size * 0.55, a), size * c.rand(0.42, 0.6), size * 0.4, a) for a in angles
    )
    frill = "".join(ink.ellipse(left, top, size * 0.09) for left, top, _ in ink.along(leaves, 90))
    c.form(leaves + frill, ink.linear("#5c948c", "#244450"), line=0, shade=0, loose=1.5)
    c.line(ink.lines(*([(x, y), ink.polar(x, y, size, a)] for a in angles)), size / 40, PAPER, 0.4)
    c.form(
        ink.ellipse(x, y - size * 0.2, size * 0.6, size * 0.52),
        ink.linear("#c8e0c0", "#487c7c"),
        line=0,
        shade=0,
        loose=2,
    )
    with c.at(x, y, size / 100, c.rand(-20, 20), c.rand(0, 1) < 0.5):
        c.wash("M-58 -44Q10 -44 30 30Q-60 40 -58 -44Z", "#b4d0cc")
        c.line(
            "M-4 28Q-20 -10 -48 -30M-14 4L-48 0M-20 -6L-14 -28M34 16Q44 -20 26 -56M38 -14L16 -30", size / 46, PAPER, 0.6
        )


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.light = 170
    ink.sky(c, "#4c7c94", "#9cbcc0", "#fbe8c0", bottom=900)
    c.glow(110, 790, 200, "#ffecb8", 0.8)
    ink.cloud(c, 640, 740, 380, 130)
    ink.hills(c, 850, "#a4bcbc", 70, bumps=2)
    ink.house(c, 90, 872, 130)
    ink.person(
        c,
        ink.figure(690, 915, 165, ink.Pose((0, -48), 22, -8, ((22, -70), (20, -68))), age="old", flip=True),
        "#5c4c48",
        hair="#e8e4dc",
    )
    c.form(ink.ellipse(652, 806, 12, 7, 30), "#8c7c68", shade=0)
    c.form(ink.leaves(c, [(x, y) for x in range(200, 830, 22) for y in (856, 878)], 26, 11), "#3c5c54", line=0, shade=0)
    c.form(ink.box(-20, 880, 820, 1220), ink.linear("#84988c", "#3c4448", "#20282e"), line=0, shade=0)
    for row, y in enumerate((902, 932, 975)):
        for x in range(20 + row % 2 * 30, 800, 56 + row * 20):
            _cabbage(c, x, y + c.rand(-4, 4), 20 + row * 8)
    ink.mist(c, 890, 70, 0.45)
    c.wash("M300 1010L820 900V1060Z", "#8890a8", wet=5)
    nose, left, fold, keel, right = (290, 1020), (180, 170), (468, 262), (545, 170), (762, 450)
    far_wing = ink.polygon(nose, left, (430, 250))
    near_wing = ink.polygon(nose, (520, 320), right)
    c.form(ink.polygon(nose, (430, 250), keel), "#b09c7c", shade=0)
    c.form(ink.polygon(nose, keel, (520, 320)), "#6c6058", shade=0)
    c.hatch(ink.polygon(nose, fold, keel), -72, 5, 0.4)
    for wing, paper, slope in ((far_wing, "#fff6dc", 70), (near_wing, "#f4e4bc", 330)):
        c.form(wing, ink.linear("#e4c890", (0.25, paper), paper, "#d8c498"), line=1.6, shade=0)
        with c.clip(wing):
            c.line("".join(f"M150 {y}l640 {slope}" for y in range(-60, 1000, 27)), 1.2, "#7ca0c0", 0.7)
            for x, y in c.scatter((180, 180, 760, 900), 12):
                c.wash(ink.ellipse(x, y, c.rand(14, 44), c.rand(20, 70)), "#ecd8b0", 0.7, wet=6, loose=5)
    c.line("M222 180L296 960", 1.5, "#e08078")
    c.wash("M290 1020L212 420L340 740Z", "#ece0cc")
    c.wash(ink.leaves(c, [(206, 215), (240, 200), (205, 270), (725, 455), (700, 490)], 20, 6), "#a0b078")
    c.form(
        "".join(ink.leaf(x, y - 3, c.rand(24, 70), 90, 0.1) for x, y, _ in ink.along("M758 456L640 596", 11)),
        "#e0f4f8",
        line=0.6,
        shade=0,
    )
    heart = ink.placed("M0 -26C-26 -76 -86 -34 -48 14Q-24 42 2 70Q26 38 48 10C82 -40 22 -74 0 -26Z", 566, 490, 1.1, 30)
    c.wash(heart, "#f06050", dry=0.3)
    c.hatch(heart, -30, 5, 0.9, colour="#e03028")
    c.line(heart, 5, "#d82820", broken=0.1)
    c.form(ink.ellipse(484, 222, 50, 20, -24), "#7c6444", line=0, loose=3)
    c.line(
        ink.lines(*([(x, y), ink.polar(x, y, 50, c.rand(-30, 20))] for x, y in c.scatter((426, 206, 496, 240), 36))),
        1.2,
    )
    c.form(ink.animal("heron", 480, 212, 115, flip=True), PAPER, line=1, shade=0.4, loose=0.2)
    c.form(
        ink.leaves(c, [(x, 1022 - 20 * math.sin((x - 240) / 36)) for x in range(240, 360, 10)], 20, 12),
        "#584840",
        line=0,
        shade=0,
    )
    c.glow(190, 1000, 110, "#e0ecd0", 0.4)
    ink.person(
        c,
        ink.figure(
            208,
            1062,
            200,
            ink.Pose((0, -50), 8, -26, ((37, -84), (8, -62))),
            age="old",
            outfit="dress",
            hair="bun",
            wind=-0.4,
        ),
        "#c8382c",
        hair="#f0ece8",
    )
    for x, y, size in (
        (470, 1050, 46),
        (590, 1040, 44),
        (720, 1055, 48),
        (70, 1060, 46),
        (380, 1145, 66),
        (550, 1150, 72),
        (730, 1165, 74),
        (70, 1170, 70),
    ):
        _cabbage(c, x, y, size)
    c.spatter((0, 900, 800, 1200), PAPER, 120, 2)
