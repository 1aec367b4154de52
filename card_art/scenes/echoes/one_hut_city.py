"""The reflection of one hut is a whole city."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_WATER = 392
_LEMON = "#ffe95c"


def paint(c: Sheet) -> None:
    ink.sky(c, "#9c98b8", "#d3c6d0", "#f4e8d4", bottom=_WATER - 40)
    ink.hills(c, _WATER - 44, "#b4b2c8", 30, foot=_WATER - 30)
    c.wash(ink.box(-20, _WATER - 40, 820, 1220), ink.linear("#efe6dc", "#c4bed2", "#9494ba", "#666e9c"), bloom=1.2)
    # Each rank is narrower than the one beyond it, so that the city tapers to the hut.
    ranks = (
        (720, 120, 400, 70, "#53648f"),
        (600, 300, 330, 58, "#5a6e9e"),
        (500, 130, 250, 66, "#53709e"),
        (345, 250, 190, 56, "#46628e"),
        (215, 180, 100, 54, "#33527c"),
        (105, 110, 0, 56, "#203c60"),
    )
    fan = ink.polygon((300, 385), (500, 385), (800, 760), (800, 1300), (0, 1300), (0, 760))
    for height, half, hidden, width, colour in ranks:
        start = hidden * 0.2
        city = ink.skyline(c, 400 - half, 370 + half, _WATER - start, height - start, width)
        walls, windows = (ink.mirrored(path, _WATER, ripple=1) for path in city)
        with c.clip(fan, wet=20) if hidden else c.clip(c.whole):
            c.lift(walls, 0.9)
            c.wash(walls, ink.linear(ink.fade(colour, 0.7 if hidden else 1), colour, ink.darken(colour, 0.45)))
            c.outline(walls, 1, strength=0.7)
            c.lift(windows, loose=0.3)
            c.wash(windows, _LEMON, loose=0.3)
    c.form(ink.box(372, 412, 402, 442), "#11182c", shade=0, line=0)
    c.line(ink.box(370, 410, 404, 444), 1.4, PAPER, 0.6)
    ink.ripples(c, (0, _WATER, 800, 1180), count=70, strength=0.4)
    ink.ripples(c, (0, _WATER - 30, 800, 700), "#b4b0cc", 30)
    c.form(
        "".join(ink.ribbon([(x, 338), (x + c.rand(-5, 5), _WATER + 3)], 6) for x in (296, 332, 378, 424, 470, 516)),
        "#3c3c4c",
        line=0,
        shade=0,
    )
    c.line("M296 345L332 385M378 345L332 385M424 345L470 385", 2)
    c.form(ink.polygon((330, 334), (332, 236), (386, 180), (442, 236), (444, 334)), "#77788c")
    c.line(ink.lines(*([(x, 184 + abs(x - 386)), (x, 334)] for x in range(341, 440, 10))), 0.9, strength=0.6)
    c.form(
        ink.polygon((312, 246), (386, 164), (462, 246), (450, 250), (386, 186), (324, 250))
        + ink.box(416, 172, 425, 210),
        "#34384e",
        shade=0,
    )
    c.form(ink.box(371, 256, 402, 290), "#1c2238", shade=0)
    c.line("M386 256V290M371 273H402", 1.3, PAPER, 0.5)
    c.form(ink.box(268, 332, 540, 341), "#4a4658", shade=0)
    lying = ink.Pose(nod=-20, hands=((38, -88), (4, -60)), feet=((0, 0), (-20, -14)))
    ink.person(c, ink.figure(452, 324, 118, lying, outfit="jacket", hat="cap", turn=90), "#2f4a70")
    c.line(ink.ellipse(556, 392, 16, 3) + ink.ellipse(556, 392, 34, 7), 0.9, strength=0.5)
    c.glow(324, 296, 46, _LEMON, 0.9)
    child = ink.person(c, ink.figure(290, 332, 92, "offer", age="child", outfit="dress", hair="bob"), "#4c4c6c")
    x, y = child.hands[0]
    c.form(ink.box(x - 6, y + 7, x + 8, y + 25, 3), _LEMON, shade=0, loose=0.2)
    c.line(ink.lines([(x - 5, y + 8), (x, y), (x + 7, y + 8)]))
    ink.birds(c, (560, 110, 730, 220), 4, 26, "#56566e")
