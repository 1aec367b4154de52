"""A glass tower reflects a mountain that is not there, and its window cleaner steps on to the path."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _pane(across: float, up: float) -> Point:
    share = up * 1.7 / (1 + up * 0.7)
    left, right = 70 + 200 * share, 620 - 50 * share
    return left + (right - left) * across, 1130 - share * (990 + 70 * across)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#b7a68e", "#dcc8a4", "#efdfbc", "#b8a288"), bloom=1.3)
    for y, height, colour in ((900, 220, "#cdbfae"), (1020, 230, "#b0a49c"), (1140, 200, "#8a8284")):
        walls, windows = ink.skyline(c, 0, 800, y, height, 50)
        c.wash(walls, ink.linear(colour, ink.fade(colour, 0.3)))
        c.wash(windows, colour)
    c.form(ink.polygon(_pane(1, 0), _pane(1, 1), (622, 150), (716, 1130)), ink.linear("#6a7080", "#2c3042"), shade=0)
    c.line(
        ink.lines(
            *([(x, y), (x + 96 - 44 * up, y + 80 * up)] for up in ink.steps(0, 1, 20) for x, y in [_pane(1, up)])
        ),
        1,
        PAPER,
        0.4,
    )
    face = ink.polygon(_pane(0, 0), _pane(0, 1), _pane(1, 1), _pane(1, 0))
    c.form(face, ink.linear("#1f62b4", "#4c9be0", "#cfe8f2", "#cfe8f2"), shade=0)
    with c.clip(face):
        ridge = [(420, 255), (452, 310), (474, 318), (515, 410), (545, 385), (640, 520)]
        peak = ink.polygon((90, 620), (225, 450), (262, 470), (325, 365), (352, 358), *ridge, (640, 900), (60, 900))
        c.form(peak, ink.linear(PAPER, PAPER, "#a8c8e0", "#5f92b8"), line=0.8, shade=0, loose=2)
        c.wash(
            ink.polygon(*ridge, (640, 800), (400, 760), (465, 600), (410, 520), (440, 440), (402, 370)),
            "#6f9cd8",
            loose=3,
        )
        crags = "".join(
            ink.leaf(x, y, c.rand(25, 80), 90 + (420 - x) * 0.22, 0.11) for x, y in c.scatter((180, 380, 600, 660), 60)
        )
        with c.clip(peak):
            c.wash(crags, "#56739f", dry=0.25, loose=2)
        for y, height, colour in ((690, 70, "#5f9ab4"), (790, 120, "#2d6484")):
            c.wash(
                "".join(
                    ink.fir(c, x, y + abs(x - 380) * -0.2 + c.rand(0, 40), height * c.rand(0.7, 1.2))
                    for x in ink.steps(100, 620, 30)
                ),
                colour,
            )
        c.lift(ink.ribbon([(262, 560), (254, 640), (252, 790)], 6, 20, 34), 0.95, wet=2)
        c.line("M252 620L244 770M260 640L262 780", 1, "#6f9cd8")
        c.wash(ink.box(40, 790, 660, 1130), ink.linear("#4f94a0", "#1f4a68"), wet=12)
        c.form(
            ink.ribbon([(380, 960), (440, 905), (510, 850), (410, 790), (450, 730), (415, 680)], 60, 34, 16, 3),
            "#f4f0dc",
            line=0,
            shade=0,
        )
        wiped = ink.box(0, 0, 800, 820) + "".join(
            ink.ellipse(x, y, 100, 85) for x, y in ((160, 810), (280, 880), (420, 900), (560, 860))
        )
        with c.clip(wiped, outside=True):
            c.form(face, ink.linear("#c0b49c", "#8c8478"), line=0, shade=0)
            ink.rain(c, (60, 860, 640, 1130), 110, slant=0, length=60)
        grid = [[_pane(across, 0), _pane(across, 1)] for across in ink.steps(0, 1, 8)]
        grid += [[_pane(0, up), _pane(1, up)] for up in ink.steps(0, 1, 20)]
        c.line(ink.lines(*grid), 1.2, "#3a4a68", 0.65)
        c.lift("M150 560L600 170V215L140 620Z", 0.22)
    c.line("M232 965L330 120M358 960L392 110", 1.3, PAPER, 0.6, broken=0)
    stride = ink.Pose((4, -50), 14, -24, ((34, -84), (-22, -62)), ((34, -20), (-8, 0)))
    ink.person(c, ink.figure(345, 958, 180, stride, outfit="jacket", hat="cap"), "#f6e6c4")
    c.form(ink.box(222, 956, 370, 970), "#34323e")
    c.line("M225 958V908H325V958M225 932H325M275 908V958", 3, PAPER, broken=0)
    c.form("M238 930H264L260 956H242Z" + ink.box(278, 946, 300, 956, 4), "#e0b850")
    c.form(ink.box(0, 1128, 800, 1220), "#a89c8c", shade=0)
    cars = "M0 0V-16L14 -19L26 -34H58L72 -19L90 -15V0Z" + ink.ellipse(20, 0, 8) + ink.ellipse(70, 0, 8)
    c.wash("".join(ink.placed(cars, x, 1160) for x in (30, 132, 262, 362, 490, 700)), "#7c7884")
    c.lift(
        "".join(
            ink.placed("M20 -19L29 -30H41V-19ZM45 -19V-30H56L66 -19Z", x, 1160) for x in (30, 132, 262, 362, 490, 700)
        ),
        0.6,
    )
    c.form(ink.animal("deer", 635, 1166, 88, flip=True), PAPER, line=1, shade=0, loose=0.2)
    c.form(ink.ribbon("M610 1088C612 1058 640 1056 644 1078", 7, 5, 2), "#e8d8b0", line=0.9, shade=0, loose=0.2)
