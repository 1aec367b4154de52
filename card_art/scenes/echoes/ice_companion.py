"""Under the ice, a bear of dark water and stars walks paw to paw with a lost sledge dog."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

# Standing on y = 0 and facing right; it is hung upside down.
_BEAR = (
    "M-300 0C-316 -20 -306 -70 -288 -130C-316 -220 -300 -350 -190 -392C-120 -416 -50 -390 20 -396C70 -404 110 -410 150 -380"
    "C190 -360 220 -346 246 -342C244 -370 276 -372 280 -340C310 -330 322 -306 334 -290L384 -254C392 -236 378 -218 358 -214"
    "C320 -208 290 -214 262 -218C226 -220 196 -200 176 -176C176 -130 190 -70 206 -36C240 -32 250 -14 246 0H150C130 -40 104 -90 88 -130"
    "C72 -100 60 -66 56 -34C84 -30 92 -12 88 0H-4C-12 -50 -10 -110 -6 -150C-40 -140 -70 -140 -96 -150C-106 -110 -104 -70 -92 -36"
    "C-60 -32 -52 -14 -56 0H-150C-170 -40 -180 -80 -186 -112C-206 -90 -226 -64 -234 -34C-208 -28 -202 -12 -206 0Z"
)


def _under(x: float, y: float) -> Point:
    return 362 + x * 0.98, 428 - y * 1.17


def paint(c: Sheet) -> None:
    ink.sky(c, "#c4d0dc", "#f0f0e8", "#fbf4e0", bottom=400, clouds=3)
    ink.hills(c, 362, "#dce2ea", 40, foot=390)
    c.wash("M690 356L704 330L718 356ZM722 356L732 338L742 356Z", "#6c7890")
    c.wash(
        ink.ribbon([(704, 326), (696, 280), (714, 230), (680, 150)], 2, 10, 24),
        ink.linear(ink.fade("#b4bccc"), "#a4acc0"),
        wet=3,
    )
    c.wash(ink.box(0, 415, 800, 1220), ink.linear("#d4ecec", "#84b8c8", "#40709c", "#243868"), bloom=1.4)
    for x in (120, 330, 700, 750):
        c.lift(ink.ribbon([(x, 420), (x - 120, 1150)], 20, 70), 0.25, wet=14)
    bear = ink.warped(_BEAR, _under)
    for drop, amount in ((70, 0.4), (14, 0.9)):
        with c.clip(ink.box(0, 430, 800, 1200)):
            c.lift(ink.placed(bear, 0, drop), amount, wet=10 + drop * 0.2)
            c.wash(ink.placed(bear, 0, drop), "#48f0a4", amount, wet=10 + drop * 0.2)
    veil = "".join(
        ink.leaf(x, y - 10, c.rand(60, 190), 94, 0.035)
        for x, y, _ in ink.along(ink.warped("M-290 -260Q-250 -420 -100 -396L130 -394L330 -300", _under), 90)
    )
    c.lift(veil, 0.8, wet=3)
    c.wash(veil, ink.linear("#68f8b0", "#58c8b8", "#6890c0"), wet=3)
    c.form(bear, ink.linear("#2c5078", "#1c2c58", "#141a3c"), line=0, shade=0, loose=1.6)
    with c.clip(bear):
        c.lift(ink.ribbon([(80, 860), (330, 780), (620, 830)], 60, 120, 40), 0.16, wet=24)
        c.spatter((40, 430, 780, 1000), PAPER, 700, 1.5)
        c.line("".join(f"M{x} {y}q-12 -8 -18 -26" for x, y in c.scatter((60, 470, 700, 980), 170)), 1, PAPER, 0.2)
    c.line(bear, 2.4, PAPER, 0.9)
    c.line(bear, 4, "#48f0a4")
    stars = [(120, 770), (205, 815), (275, 795), (350, 770), (385, 680), (490, 700), (485, 805)]
    c.line(ink.lines([*stars, stars[3]]), 1, PAPER, 0.6)
    c.lift("".join(ink.star(x, y, 11, 4, 0.28) for x, y in stars), loose=0.2)
    c.form(ink.leaf(*_under(296, -290), 22, -25, 0.4), "#90fcc8", line=0, shade=0, loose=0.2)
    c.form(ink.ellipse(*_under(378, -246), 11, 14), "#0c1028", line=0, shade=0)
    c.line(ink.warped("M372 -228Q340 -226 318 -238M256 -346Q262 -360 272 -344", _under), 1.5, PAPER, 0.7)
    c.form(
        "M-20 398H650L676 404L660 416L668 428H-20ZM706 408H736L730 424H710Z",
        ink.linear(PAPER, "#cce4ec"),
        line=1,
        shade=0,
        loose=1.6,
    )
    c.wash("".join(ink.ellipse(x, 393, 5, 1.6) for x in range(40, 400, 24)), "#8c9cb8")
    with c.at(490, 399, 0.9):
        dog = ink.blob(
            (-36, -52),
            (0, -54),
            (22, -64),
            (34, -78),
            (48, -74),
            (64, -64),
            (62, -58),
            (44, -56),
            (32, -34),
            (6, -28),
            (-20, -34),
            (-38, -34),
        )
        dog += (
            ink.leaf(32, -72, 20, -100, 0.35)
            + ink.leaf(40, -72, 18, -82, 0.35)
            + ink.ribbon("M-34 -48C-60 -60 -50 -86 -28 -72", 8, 14, 4)
        )
        for leg in (
            [(24, -38), (38, -22), (44, -8)],
            [(20, -38), (14, -18), (10, -2)],
            [(-28, -42), (-22, -20), (-14, -2)],
            [(-32, -42), (-42, -22), (-54, -4)],
        ):
            dog += ink.ribbon(leg, 15, 7, 6)
        c.form(dog, ink.linear("#38343f", "#706870"), line=0.7, shade=0, loose=0.3)
        c.line("M18 -62L30 -34M22 -50C-30 -50 -60 -4 -120 -12S-170 -24 -190 -8", 2.8, PAPER, broken=0)
        c.line("M18 -62L30 -34M22 -50C-30 -50 -60 -4 -120 -12S-170 -24 -190 -8", 3, "#d0482c", broken=0)
    c.spatter((0, 20, 800, 380), "#b4c0d4", 70, 1.6)
