"""A pier has been built as a key, and is one plank short of the keyhole in the cliff."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _afloat(x: float, y: float) -> Point:
    """A spot of the key, drawn with its bow at (0, 0) and its tip at (0, -600), as it lies on the sea."""
    size = 1 / (1 - y * 0.00075)
    return 270 + (x - y * 0.5) * size, 990 + (y * 0.76 + x * 0.14) * size


def paint(c: Sheet) -> None:
    ink.sky(c, "#607890", "#b0bcc0", "#f0e0c8", bottom=572)
    c.wash(ink.box(0, 570, 800, 1220), ink.linear("#88acb0", "#386878", "#182c44"), bloom=1.4)
    cliff = "M190 612L230 480L256 450L276 270L330 220L360 130L480 84L610 110L680 190L706 330L750 400L790 616Q500 640 190 612Z"
    c.wash("M190 612H790L740 800H260Z", ink.linear("#8090a4", ink.fade("#8090a4")), dry=0.3)
    c.form(cliff, ink.linear("#586078", "#303850", "#20283c"), line=0, shade=0.5, loose=4)
    with c.clip(cliff):
        c.lift("".join(ink.leaf(x, y, c.rand(70, 200), 96, 0.08) for x, y in c.scatter((200, 60, 780, 560), 46)), 0.13)
    c.glow(500, 400, 230, "#ffb860", 0.35)
    keyhole = ink.ellipse(500, 310, 88) + "M464 370H536L590 626H410Z"
    c.form(keyhole, ink.linear("#f0907c", "#ffd080", "#fff8d8"), line=0, shade=0, loose=1.5)
    with c.clip(keyhole):
        c.wash(ink.box(400, 574, 600, 630), "#f4c088", dry=0.4)
        ink.birds(c, (450, 260, 550, 360), 3, 24, "#985058")
    ink.person(c, ink.figure(552, 620, 96, outfit="dress", hair="long", flip=True, wind=-0.5), "#b83c48")
    ink.ripples(c, (0, 600, 800, 1200), PAPER, 70, 70, 0.35)
    c.form(
        "".join(ink.ribbon([(x - 34, y), (x + 34, y)], 1, 4, 1) for x, y in c.scatter((430, 632, 650, 900), 50)),
        "#f4d498",
        line=0,
        shade=0,
    )
    rings = ((0, 66), (-88, -24), (88, -24))
    bow = "".join(
        ink.ribbon([ink.polar(x, y, 72, a + start) for a in range(0, 211, 15)], 32)
        for x, y in rings
        for start in (0, 180)
    )
    shaft = ink.box(-24, -570, 24, -50) + ink.box(-44, -150, 44, -126) + ink.box(-36, -186, 36, -168)
    teeth = "M20 -550H190V-504H130V-474H190V-430H110V-400H190V-352H20Z"
    key = ink.warped(bow + shaft + teeth, _afloat, 3)
    c.wash(ink.placed(key, 0, 52), "#8894ac", wet=4)
    feet = [(26.0, y) for y in ink.steps(-330, -110, 6)] + [(x, -352) for x in (70, 130, 186)]
    feet += [ink.polar(x, y, 82, a) for x, y in rings for a in range(10, 180, 40)]
    c.form(
        "".join(ink.box(x - 4, y, x + 4, y + 52) for x, y in (_afloat(*foot) for foot in feet)),
        "#584038",
        line=0.6,
        shade=0,
    )
    c.form(ink.placed(key, 0, 13), "#845428", line=0, shade=0)
    c.form(key, ink.linear("#ffe8a0", "#f0bc50", "#cc8c38"), line=1, shade=0.3)
    with c.clip(key):
        c.line(
            ink.warped(ink.lines(*([(-200, y), (200, y)] for y in range(-570, 170, 15))), _afloat), 1, "#845428", 0.7
        )
    x, y = _afloat(0, -440)
    builder = ink.person(c, ink.figure(x, y, 120, "offer", outfit="jacket", hat="brim"), "#f4f0e4")
    c.form(ink.placed(ink.box(-50, -4, 50, 4), *builder.hands[0], turn=-24), "#c8843c", line=0.8, shade=0)
    ink.boat(c, 650, 1070, 120, "#d8d4c8")
    c.line("M590 1054Q520 1100 444 1030", 1.4, PAPER, broken=0)
