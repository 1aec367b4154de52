"""The back of the Echoes deck: rings spreading on dark water, and two swallows. It has no wrong way up."""

from card_art import ink
from card_art.ink import PAPER, Piece, Sheet

_SWALLOW = "M46 0Q38 -9 24 -8Q14 -52 -46 -74Q-8 -40 -4 -8L-26 -5L-78 -24L-42 0L-78 24L-26 5L-4 8Q-8 40 -46 74Q14 52 24 8Q38 9 46 0Z"


def paint(c: Sheet) -> None:
    c.margin = 20
    c.wash(c.whole, ink.radial("#8cbcb8", "#3c7484", "#244460", "#1e3050", radius=0.72), bloom=1.2)
    stars = "".join(ink.ellipse(x, y, c.rand(0.6, 1.7)) for x, y in c.scatter((-250, -400, 250, 0), 90))
    with c.at(300, 450):
        for radius in (250, 196, 148, 106):
            c.wash(ink.ellipse(0, 0, radius + 20), "#dce6e4", 0.6, edge=2.5, loose=1.5)
            c.line(ink.ellipse(0, 0, radius), 3.2 - radius / 140, PAPER, 0.9, broken=0.15)
        c.line(ink.box(-254, -404, 254, 404, 14), 1.6, PAPER, 0.85, broken=0)
        c.lift(stars, 0.8)
        c.form(ink.placed(_SWALLOW, 14, -312, 0.95, 8), "#f6eeda", line=0.8, shade=0, loose=0.3)
        c.form(ink.placed(ink.ellipse(34, 0, 9, 5.5), 14, -312, 0.95, 8), "#e2603c", line=0, shade=0)
        c.lift("".join(ink.star(x, -372, 11, 4, 0.25) for x in (-222, 222)))
        c.glow(0, 0, 120, "#f8dca0", 0.8)
        c.line(ink.ellipse(0, 0, 70), 3, PAPER, broken=0)
        c.form(ink.ellipse(0, 0, 40), ink.radial("#f4a050", "#e2542f"), line=0, shade=0)
    c.fold()


PIECES = (Piece("backs/echoes.webp", (600, 900), paint),)
