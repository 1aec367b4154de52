"""A pond is a clock, and a woman rows its hands backwards."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _blossom(c: Sheet, spine: list[Point], width: float) -> None:
    wood = ink.ribbon(spine, width, width * 0.5, 3)
    tufts = []
    for index, (x, y, heading) in enumerate(ink.along(ink.curve(*spine), 11)):
        tip = ink.polar(x, y, c.rand(50, 105), heading + (48 if index % 2 else -48))
        wood += ink.ribbon([(x, y), ((x + tip[0]) / 2 + 8, (y + tip[1]) / 2), tip], 7, 2)
        tufts.append(tip)
    c.form(wood, "#3a2830", shade=0, line=0.6)
    for colour, count in (("#d85c88", 9), ("#f79ab8", 9), ("#fde0e6", 6)):
        flowers = [spot for x, y in tufts for spot in c.scatter((x - 40, y - 32, x + 40, y + 32), count)]
        c.form(
            "".join(ink.ellipse(*ink.polar(x, y, 6, a + x), 4.6) for x, y in flowers for a in range(0, 360, 72)),
            colour,
            line=0,
            shade=0,
            loose=0.3,
        )


def paint(c: Sheet) -> None:
    c.shade = "#8ca8a4"
    c.wash(c.whole, ink.linear("#243a38", "#3f5a44", "#1e3034"), bloom=1.4)
    for colour in ("#56745a", "#35503f"):
        ferns = ""
        for x, y in c.scatter((0, 0, 800, 330), 9) + c.scatter((0, 980, 800, 1200), 13):
            angle = c.rand(0, 360)
            for index, (px, py, heading) in enumerate(
                ink.along(ink.curve((x, y), ink.polar(x, y, 70, angle), ink.polar(x, y, 140, angle + 18)), 12)
            ):
                ferns += "".join(ink.leaf(px, py, 36 - index * 2.6, heading + side, 0.18) for side in (-62, 62))
        c.form(ferns, colour, line=0, shade=0, loose=0.3)
    pond = ink.ellipse(400, 680, 352)
    c.form(ink.ellipse(400, 680, 366), "#78887a", loose=2)
    c.form(pond, ink.radial("#f6f4e0", "#d6e8d2", "#a8ceb8", "#6ca496"), loose=1.5)
    c.line(ink.lines(*([ink.polar(400, 680, 334, a), ink.polar(400, 680, 364, a)] for a in range(0, 360, 6))), 1.6)
    for start in range(0, 360, 60):
        swirl = ink.curve(*(ink.polar(400, 680, 60 + i * 13, start - i * 19) for i in range(16)))
        c.wash(ink.ribbon(swirl, 2, 17, 2), "#b0d4c4", dry=0.15)
        c.line(swirl, 2, PAPER)
    for hour in range(12):
        x, y = ink.polar(400, 680, 288, hour * 30)
        size = 27 if hour % 3 else 37
        c.wash(ink.ellipse(x + 6, y + 8, size + 2), "#8cb0a8", wet=3)
        c.form(
            ink.blob(*(ink.polar(x, y, size * c.rand(0.85, 1.1), a) for a in range(0, 360, 51))),
            ink.linear("#6c7c6c", "#2e4040"),
        )
        c.line(ink.ellipse(x, y, size + 11), 1.3, PAPER, broken=0.5)
    c.glow(256, 865, 80, "#fde0e6", 0.7)
    with c.faded(0.75):
        c.wash(ink.figure(256, 926, 145, "offer", hat="brim").outline, ink.linear("#a83c68", "#e89ab4"))
    with c.at(400, 690, turn=8):
        c.wash(ink.leaf(12, 125, 235, -90, 0.36), "#7ca8a0", wet=4)
        c.form(ink.leaf(0, 110, 250, -90, 0.42), "#4a3434")
        c.form(ink.leaf(0, 96, 220, -90, 0.38), "#d0b890")
        c.line("M-28 -55H28M-30 -45H30M-30 52H30", 2)
    for length, angle in ((255, -38), (185, -148)):
        with c.at(400, 668, turn=angle):
            c.form(
                ink.ribbon([(0, 0), (length - 50, 0)], 10, 7)
                + ink.leaf(length - 82, 0, 88, 0, 0.38)
                + ink.ellipse(length - 92, 0, 10),
                "#2c2630",
                shade=0,
            )
    straining = ink.Pose((0, -46), -8, -14, ((34, -80), (-30, -80)), ((4, -10), (-4, -10)))
    ink.person(
        c,
        ink.figure(
            398, 772, 170, straining, back=True, outfit="dress", hair="long", wind=-0.7, hands=((442, 636), (352, 638))
        ),
        "#f06c9c",
    )
    _blossom(c, [(-20, 330), (140, 220), (340, 190), (520, 120), (720, 130)], 40)
    _blossom(c, [(-20, 100), (120, 110), (300, 60)], 20)
    rising = ink.along(ink.curve((470, 1010), (640, 860), (690, 600), (610, 380), (600, 200)), 60)
    c.form(
        "".join(
            ink.leaf(x + c.rand(-32, 32), y + c.rand(-14, 14), c.rand(11, 19), h + c.rand(-30, 30), 0.5)
            for x, y, h in rising
        ),
        "#f688ae",
        line=0,
        shade=0,
        loose=0.2,
    )
