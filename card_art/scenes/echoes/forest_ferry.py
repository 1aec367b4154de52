"""A bear punts a whole forest down the river."""

from card_art import ink
from card_art.ink import Sheet

_WATER = 935


def _forest(c: Sheet) -> None:
    c.lift(ink.polygon((235, 900), (150, 480), (700, 480), (640, 900)), wet=7)
    c.wash(
        ink.polygon((235, 900), (150, 480), (700, 480), (640, 900)), ink.linear("#3c5a48", "#6c8c6c", "#4c6450"), wet=7
    )
    for count, bark in ((13, "#566a58"), (9, "#6c5440")):
        trunks = ""
        for x in ink.steps(236, 640, count):
            top = 435 + (x - 435) * 1.35 + c.rand(-14, 14)
            trunks += ink.ribbon([(x, 915), ((x + top) / 2 + c.rand(-9, 9), 700), (top, 450)], c.rand(13, 22), 12, 9)
            trunks += ink.branches(c, (x + top) / 2, 690, 260, depth=3, angle=-90 + c.rand(-25, 25), girth=0.6)[0]
        c.form(trunks, bark, line=0.9, shade=0.6)
        if count == 13:
            c.glow(430, 820, 170, "#e8eca0", 0.8)
    crowns = (
        (420, 170, 170, 115),
        (245, 265, 150, 120),
        (600, 270, 140, 125),
        (420, 350, 185, 145),
        (175, 465, 110, 125),
        (665, 475, 95, 130),
        (310, 490, 135, 100),
        (525, 500, 135, 100),
    )
    for x, y, wide, tall in crowns:
        ink.foliage(
            c,
            x,
            y,
            wide,
            tall,
            ink.mix("#dcdc74", "#a8b860", (y - 170) / 400),
            ink.mix("#94a868", "#56745c", (y - 170) / 330),
        )
    for kind, x, y, height in (("stag", 385, 908, 104), ("deer", 530, 908, 74)):
        c.form(ink.animal(kind, x, y, height, flip=True), "#d09c5c", line=1, loose=0.3)
    c.form(ink.animal("owl", 462, 690, 44), "#efe4c8", line=1, loose=0.2)
    c.wash(ink.ellipse(457, 657, 2.6) + ink.ellipse(467, 657, 2.6) + ink.ribbon([(430, 696), (494, 688)], 5), ink.INK)


def paint(c: Sheet) -> None:
    ink.sky(c, "#e4e8c8", "#eeeed8", "#d4e0cc", bottom=800)
    ink.hills(c, 740, "#c4c4b0", 110, bumps=3, foot=810)
    ink.hills(c, 790, "#b4a890", 60, bumps=4, foot=815)
    ink.tree(c, 84, 760, 70, "#b4d04c")
    c.wash(ink.box(-20, 800, 820, 1220), ink.linear("#e4ecd8", "#a8c8b0", "#5c8c7c"), bloom=1.2)
    ink.mist(c, 805, 50, 0.6)
    _forest(c)
    with c.at(150, 912):
        c.form(
            ink.blob((-24, 0), (-30, -46), (-14, -88), (12, -90), (26, -50), (22, 0))
            + ink.ellipse(2, -102, 18)
            + ink.ribbon([(6, -106), (27, -118)], 17, 10)
            + ink.ellipse(-13, -114, 6.5),
            "#6a4832",
            loose=0.4,
        )
        c.line("M48 -170L-58 110", 3.6, "#3c2c24", broken=0)
        c.form(ink.ribbon([(-6, -74), (4, -56), (14, -76)], 17, 13, 10), "#6a4832", line=1, loose=0.3)
        c.wash(ink.ellipse(30, -120, 3.2) + ink.ellipse(8, -110, 1.8), ink.INK)
    hull = "M84 892Q400 922 738 880Q716 922 672 936H140Q104 922 84 892Z"
    c.form(hull, "#5a4234")
    c.line("M104 908Q400 934 720 900", 1.2, ink.PAPER, 0.6)
    c.wash(ink.polygon((125, 930), (690, 930), (640, 1010), (200, 1020)), ink.linear("#587868", "#c4d4c4"), wet=4)
    ink.ripples(c, (0, _WATER, 800, 1180), "#84ac98", 46)
    ink.ripples(c, (0, _WATER, 800, 1180), count=36)
    with c.clip(ink.box(0, 960, 400, 1034)):
        c.form(ink.animal("fox", 190, 1076, 74), "#cc7838", line=1, loose=0.3)
    c.line("M250 1034Q170 1046 70 1056M240 1036Q160 1034 90 1036", 1.8, ink.PAPER)
    for x in (600, 640, 672, 700, 735, 760, 45, 70):
        top = (x + c.rand(-30, 14), c.rand(990, 1090))
        c.wash(
            ink.ribbon([(x, 1200), (x - 2, 1120), top], 4, 2)
            + ink.leaf(x, 1190, c.rand(80, 140), c.rand(-120, -60), 0.07),
            "#3c5840",
            loose=0.3,
        )
        c.wash(ink.ellipse(*top, 5, 19), "#5a4030")
    ink.birds(c, (60, 70, 220, 160), 4, 28, "#4c5c48")
