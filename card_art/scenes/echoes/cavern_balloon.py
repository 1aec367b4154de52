"""A balloon rises through a cavern towards a scrap of sky far too small for it."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def _silk(share: float) -> str:
    """The seam that lies this share of the way from the balloon's middle to its side."""
    return f"M0 -230C{130 * share} -230 {215 * share} -140 {215 * share} -20C{215 * share} 100 {80 * share} 190 {40 * share} 270"


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.radial("#e8b498", "#80688c", "#303450", centre=(0.5, 0.6), radius=0.62), bloom=1.3)
    c.wash(ink.box(0, 1010, 800, 1220), ink.linear("#98b4c0", "#405878"), bloom=1.2)
    for reach, colour in ((1.0, "#b0accc"), (0.62, "#8884a4"), (0.3, "#585874")):
        rock = ""
        for x in (spot + c.rand(-30, 30) for spot in ink.steps(0, 800, 11)):
            side, half = (abs(x - 400) / 400) ** 2, c.rand(40, 76)
            drop, rise = (
                90 + reach * c.rand(40, 260) + side * c.rand(200, 420) * reach,
                side * c.rand(200, 460) * (reach + 0.7),
            )
            rock += f"M{x - half * 2} -20Q{x - 12} {drop * 0.3} {x - 5} {drop}q5 12 10 0Q{x + 12} {drop * 0.4} {x + half * 2} -20Z"
            if side > 0.3:
                base = 1220
                rock += f"M{x - half} {base}Q{x - 12} {base - rise * 0.4} {x - 9} {base - rise}q9 -18 18 0Q{x + 12} {base - rise * 0.4} {x + half} {base}Z"
        c.wash(rock, colour, loose=3)
    c.wash("M-20 -20H820V90Q700 130 620 170Q500 210 390 160Q200 90 -20 110Z", "#484864", loose=5)
    c.lift("M460 110H550L590 480L260 420Z", 0.3, wet=14)
    c.glow(500, 104, 110, "#c8e4f8", 0.35)
    sky = "M432 116L444 90L474 72L512 74L528 64L558 82L564 104L540 130L500 132L470 142Z"
    c.form(sky, ink.linear("#78b8e8", "#ecf4f0"), line=0, shade=0, loose=3)
    c.wash(ink.bird(502, 100, 36), "#303450")
    c.line("M536 126C540 220 650 300 646 520S600 780 520 850", 1.6, PAPER, 0.7, broken=0)
    c.glow(390, 640, 320, "#ff9878", 0.45)
    with c.at(384, 560, turn=5):
        for index, share in enumerate((1, 0.86, 0.56, 0.2)):
            panel = (
                _silk(share)
                + f"H{-40 * share}C{-80 * share} 190 {-215 * share} 100 {-215 * share} -20C{-215 * share} -140 {-130 * share} -230 0 -230Z"
            )
            colours = ("#d8b4bc", "#fce0c0", "#fff8d0") if index % 2 else ("#842450", "#e03c60", "#ffb060")
            c.form(panel, ink.linear(*colours), line=0.7, shade=0 if index else 0.7)
        for x, y, turn in ((-110, -70, 8), (70, 40, -12), (-40, -150, 20)):
            patch = ink.placed(ink.box(-20, -17, 20, 17), x, y, turn=turn)
            c.wash(patch, "#c8b0c0")
            c.line(patch, 1.4, broken=0.7)
        c.line("M-40 270L-40 390M40 270L40 390M-16 270L-30 390M16 270L30 390", 1.4, broken=0)
        c.glow(0, 284, 70)
        c.form(ink.leaf(0, 306, 50, -90, 0.3), "#fff8d0", line=0, shade=0)
        ink.person(c, ink.figure(4, 436, 130, "reach", outfit="dress", hair="long"), "#282c48")
        basket = "M-46 386H46L38 442H-38Z"
        c.form(basket, "#b8803c")
        c.hatch(basket, 0, 6)
    c.form(
        "".join(ink.ribbon([(x - 46, y), (x + 46, y)], 1, 6, 1) for x, y in c.scatter((290, 1050, 430, 1170), 22)),
        ink.linear("#fcd098", "#d85070"),
        line=0,
        shade=0,
    )
