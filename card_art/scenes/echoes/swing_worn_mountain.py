"""A girl has swung for so long that she has worn a gap in the mountain, and the sun comes through."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_GAP = "C186 560 250 690 380 690C500 690 566 600 606 452"
_MOUNTAIN = (
    "M-20 640L24 560L44 552L84 440L108 420L136 330L152 318L172 270"
    f"{_GAP}L630 492L650 498L690 580L716 588L760 668L820 720V1220H-20Z"
)


def paint(c: Sheet) -> None:
    c.light = 150
    ink.sky(c, "#56688f", "#9c9cba", "#f2b99a", "#ffb060", bottom=760, clouds=0)
    c.glow(385, 660, 300, "#ffc27c", 0.9)
    c.lift(
        "".join(
            ink.polygon((385, 670), ink.polar(385, 670, 760, a), ink.polar(385, 670, 760, a + 4))
            for a in range(-128, -30, 13)
        ),
        0.2,
        wet=5,
    )
    for x, y, reach in ((120, 170, 150), (200, 204, 110), (720, 430, 130), (690, 120, 120)):
        c.lift(ink.leaf(x - reach, y, reach * 2, -4, 0.06), 0.6, wet=5)
        c.wash(ink.leaf(x - reach, y + 3, reach * 2, -4, 0.06), "#ffc4a8", wet=5)
    c.lift(ink.ellipse(385, 668, 62))
    c.wash(ink.ellipse(385, 668, 62), "#fff0c0")
    c.form(_MOUNTAIN, ink.linear("#6c7098", "#454c76", "#343858", "#262840"), shade=0, loose=1.5)
    with c.clip(_MOUNTAIN):
        for x, y, reach in (
            (172, 270, -70),
            (136, 330, -110),
            (84, 440, -90),
            (606, 452, 50),
            (650, 498, 70),
            (716, 588, 60),
        ):
            spur = [(x + reach * t + c.rand(-14, 14), y + t * 400) for t in ink.steps(0.12, 1, 8)]
            facet = ink.polygon((x, y), *spur, (x + reach * 0.1, y + 330))
            c.lift(facet, 0.22, loose=2)
            c.line(ink.lines([(x, y), *spur]), 1.1, strength=0.6, broken=0.5)
            c.lift(ink.polygon((x, y), *spur[:2], (x + reach * 0.06, y + 50)), 0.75, dry=0.25)
        for drop in (34, 66, 104):
            groove = f"M{172 - drop * 0.5} {300 + drop * 2}C{170 - drop * 0.6} {600 + drop} 240 {690 + drop} 380 {690 + drop}C510 {690 + drop} {570 + drop * 0.5} {610 + drop} {606 + drop * 0.5} {460 + drop * 1.3}"
            c.lift(ink.ribbon(groove, 1, 6, 3, 6, 1), 0.4, dry=0.2)
            c.line(ink.placed(groove, 0, 5), 1.6, strength=0.7)
        rim = ink.ribbon("M172 270" + _GAP, 3, 16, 26, 16, 3)
        c.form(rim, "#ffc080", line=0, shade=0)
        beam = "M318 680L452 680L540 900H290Z"
        c.lift(beam, 0.66, wet=12)
        c.wash(beam, "#ffb48c", wet=12)
    valley = "M-20 860Q180 830 380 868T820 840V1220H-20Z"
    c.wash(valley, "#aaa0c0", loose=2)
    light = "M296 830H516L800 1150V1220H150Z"
    with c.clip(valley):
        c.lift(light, 0.96, wet=9)
        c.wash(light, ink.linear("#ffe2a8", "#f9b673", "#d98864"), wet=9, bloom=1.2)
    for y in (900, 935, 985, 1055):
        hedge = ink.curve((-20, y + 20), (220, y - 12), (480, y + 16), (820, y - 26))
        bushes = [(x, v) for x, v, _ in ink.along(hedge, 110) if (x + y * 3) % 230 < 150]
        c.wash(ink.leaves(c, bushes, (y - 800) / 34, (y - 760) / 36), "#a88090", 0.9, loose=0.2)
    for x, y, size in ((400, 905, 22), (452, 925, 28), (360, 950, 32), (530, 975, 40), (590, 1000, 46)):
        c.wash(
            ink.polygon(
                (x - size / 2, y),
                (x + size / 2, y),
                (x + size * 0.6 + (x - 385) * 0.2, y + size),
                (x - size * 0.5 + (x - 385) * 0.2, y + size),
            ),
            "#b890a4",
            0.7,
        )
        ink.house(c, x, y, size, "#f4d8c0", "#6a5470")
    c.wash(
        "".join(
            ink.fir(c, x, y, (y - 790) * 0.62)
            for x, y in c.scatter((0, 900, 170, 1220), 15) + c.scatter((700, 890, 800, 1010), 7)
        ),
        "#5c6080",
    )
    old = ink.figure(400, 1122, 150, "look-up", age="old", outfit="dress", hair="bun", wind=-0.4)
    c.wash(ink.cast(old.outline, old.foot, (430, 1330), 1.6), "#96748c")
    ink.person(c, old, "#3a3452", hair="#f0ece8")
    c.form(ink.placed(ink.box(-30, -5, 30, 5), 398, 1046, turn=-14), "#d8b484", shade=0)
    c.line("M372 1052C356 1090 380 1110 350 1132M424 1040C440 1070 424 1090 436 1112", 1.5, broken=0)
    ink.grass(c, (180, 1090, 780, 1190), 60, 18, "#7a4c58")
    c.line("M610 380Q590 470 548 540M586 380Q570 450 540 500", 1.6, PAPER, 0.8)
    with c.at(590, 322, turn=-43):
        c.line("M14 0L26 -520", 2, broken=0)
        c.form(ink.box(-22, -1, 24, 7), "#5a3c38", shade=0)
        flying = ink.Pose((0, -4), -30, -18, ((-2, -36), (3, -38)), ((46, 4), (43, 13)))
        ink.person(c, ink.figure(0, 0, 200, flying, age="child", outfit="dress", hair="long", wind=-1), "#e8683c")
        c.line("M-5 4L-8 -520", 2.2, broken=0)
    ink.birds(c, (260, 440, 470, 560), 5, 20, "#7a5468")
