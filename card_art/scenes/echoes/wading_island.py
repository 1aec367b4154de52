"""An island wades through the deep on a bird's long legs."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _leg(c: Sheet, hip: Point, knee: Point, ankle: Point, toes: tuple[Point, ...], colour: str) -> None:
    shape = (
        ink.ribbon([hip, knee], 44, 22, 17, 16, 24)
        + ink.ellipse(*knee, 20, 24)
        + ink.ribbon([knee, ankle], 24, 15, 14, 14, 19)
    )
    shape += "".join(
        ink.ribbon([ankle, ((ankle[0] + x) / 2 + 5, (ankle[1] + y) / 2 - 6), (x, y)], 15, 10, 3) for x, y in toes
    )
    c.form(ink.polygon(ankle, *toes[:3]), ink.darken(colour, 0.15), line=0.8, shade=0)
    c.form(shape, ink.linear(colour, ink.lighten(colour, 0.2), colour), shade=0.5)
    with c.clip(shape):
        c.line(
            "".join(
                ink.placed("M0 -12Q6 0 0 12", x, y, turn=heading)
                for x, y, heading in ink.along(ink.lines([hip, knee, ankle]), 60)
            ),
            1,
            "#a04848",
            0.7,
        )


def paint(c: Sheet) -> None:
    c.shade = "#a08ca8"
    ink.sky(c, "#b4d4d4", "#fbf0d0", bottom=272)
    ink.hills(c, 270, "#c4d0cc", 30, foot=272)
    c.wash(ink.box(0, 268, 800, 1200), ink.linear("#a8e0c4", "#48a48c", "#1c685c", "#143c3c"), bloom=1.4)
    for x in (60, 190, 620, 740):
        c.lift(ink.ribbon([(x, 280), (x + 110, 1000)], 24, 70, 2), 0.3, wet=12)
    c.wash("M250 300H560L680 1100H330Z", ink.linear("#90b0ac", ink.fade("#90b0ac")), wet=20)
    floor = "M820 1010Q500 980 300 1020L150 1040L176 1090L150 1130L180 1220H820Z"
    c.wash("M0 900Q120 940 200 1040V1200H0Z", "#485868", wet=30)
    c.form(floor, ink.linear("#6ca488", "#1c4844"), line=0, loose=3)
    for x, y in ((205, 1062), (285, 1105)):
        c.wash("".join(ink.leaf(x, y, 62, a, 0.1) for a in (-18, 2, 24)), "#506c6c")
    c.wash(
        "".join(
            ink.ribbon([(x, 1200), (x + 14, 1120), (x - 12, 1050), (x + 12, c.rand(900, 1020))], 12, 9, 1)
            for x in range(660, 800, 22)
        ),
        "#608078",
    )
    c.wash(
        "".join(
            ink.animal("fish", x + (y - 560) * 0.6, y, c.rand(6, 11), turn=-12)
            for x, y in c.scatter((600, 400, 780, 540), 34)
        ),
        "#5c8c88",
        loose=0.2,
    )
    _leg(c, (390, 370), (356, 720), (404, 1085), ((510, 1078), (520, 1112), (460, 1140), (366, 1100)), "#f87860")
    _leg(c, (460, 370), (628, 640), (478, 830), ((530, 925), (488, 942), (448, 924), (440, 826)), "#ff8468")
    belly = "M170 268C190 340 290 410 420 418C540 416 630 350 650 268Z"
    plumes = "".join(
        ink.leaf(x, y - 22, c.rand(50, 80), 150 - x / 14, 0.22)
        for x, y, _ in ink.along("M190 300C260 420 560 450 636 300", 30)
    )
    c.form(belly + plumes, ink.linear("#507868", "#1c3838"))
    with c.clip(belly + plumes):
        c.line(
            "".join(f"M{x + y % 48 / 2} {y}q8 34 30 4" for y in range(276, 420, 24) for x in range(170, 650, 36)),
            1.1,
            PAPER,
            0.35,
        )
    c.form("M166 270Q210 232 280 220Q370 160 460 180Q570 206 654 270Z", ink.linear("#c0cc80", "#7c9c68", "#b8a484"))
    ink.foliage(c, 486, 166, 34, 28, "#7ca070", "#3c6858", 8)
    c.form(ink.box(372, 108, 400, 190), "#fbf4e0")
    c.form("M368 110L386 48L404 110Z", "#d86850")
    c.wash(ink.arch(381, 120, 391, 140), "#404050")
    for x, y, width in ((424, 194, 66), (280, 240, 58), (350, 246, 52), (548, 244, 60)):
        ink.house(c, x, y, width, "#fbf4e0", "#d86850")
    c.line("M0 270Q100 262 200 272T400 272T600 272T800 268", 3.5, PAPER)
    ink.ripples(c, (0, 274, 800, 320), count=26)
    c.line("M184 262C130 300 170 400 110 440S70 500 56 520m0 0l-12 8m12 -8l-2 16m2 -16l8 12", 2.4, "#504838", broken=0)
    c.glow(220, 700, 120, "#b8ecd0", 0.4)
    ink.person(
        c,
        ink.figure(
            200,
            790,
            170,
            ink.Pose(lean=-10, nod=-14, hands=((30, -100), (-36, -94)), feet=((24, -8), (-26, -6))),
            outfit="dress",
            hair="long",
            wind=-1.2,
            turn=14,
        ),
        "#fbf4e0",
        dark="#e6bd9a",
    )
    c.line("".join(ink.ellipse(x, y, c.rand(2, 7)) for x, y in c.scatter((225, 470, 265, 620), 11)), 1.2, PAPER)
    c.spatter((0, 300, 800, 1200), PAPER, 160, 1.4, 0.6)
    ink.birds(c, (560, 70, 740, 160), 4, 20)
