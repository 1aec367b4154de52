"""A tenement sails out of its terrace under its washing, with a grandmother at the prow."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _sheet(c: Sheet, start: Point, end: Point, drop: float, colour: str = PAPER) -> None:
    (left, top), (right, low) = start, end
    belly = drop * 0.4
    sail = f"M{left} {top}L{right} {low}Q{right - belly} {low + drop * 0.55} {right - 6} {low + drop}Q{(left + right) / 2 - belly * 0.7} {(top + low) / 2 + drop * 0.7} {left - 12} {top + drop}Q{left - belly * 1.3} {top + drop * 0.5} {left} {top}Z"
    c.form(sail, ink.linear(PAPER, colour, ink.mix(colour, "#a8b4d4", 0.6), angle=10), shade=0.4, line=1.1)
    with c.clip(sail):
        c.line(
            "".join(
                f"M{left + (right - left) * k} {top + (low - top) * k}q{-belly} {drop * 0.4} {-belly * 0.5} {drop * 0.8}"
                for k in (0.25, 0.5, 0.75)
            ),
            1,
            "#8c9cc0",
            broken=0.5,
        )
    c.line(
        "".join(f"M{left + (right - left) * k} {top + (low - top) * k - 7}v14" for k in (0.04, 0.5, 0.96)),
        3.2,
        "#8c5c3c",
        broken=0,
    )


def paint(c: Sheet) -> None:
    ink.sky(c, "#2874cc", "#58a4e4", "#b4d8ec", "#f4ecdc", bottom=1000)
    ink.cloud(c, 690, 700, 330, 170)
    ink.cloud(c, 60, 860, 300, 150)
    c.wash(ink.box(0, 980, 800, 1220), ink.linear("#c8c4c4", "#7c8094", "#44485c"))
    for left, right in ((540, 650), (738, 830)):
        c.form(ink.box(left, 790, right, 985) + ink.box(left + 20, 765, left + 36, 800), "#ccb4b0", line=0.7)
        c.wash(
            "".join(
                ink.box(x, y, x + 13, y + 24) for x in range(left + 12, right - 12, 28) for y in range(808, 960, 42)
            ),
            "#8c88a0",
        )
    c.lift(ink.ribbon([(700, 990), (600, 1040), (450, 1100)], 60, 110), 0.5, dry=0.4)
    man = ink.person(c, ink.figure(700, 1005, 120, "offer", flip=True, hat="brim"), "#34384c")
    c.form(ink.placed(ink.box(-16, -18, 12, 2), *man.hands[0]), "#f8c8c8", loose=0.2)
    for foot, top in (((366, 640), (392, 70)), ((512, 720), (590, 230))):
        c.form(ink.ribbon([foot, top], 11, 5), "#4c3c3c", shade=0)
    c.line(
        "M392 76L52 594M392 76L590 236L580 700M270 135L530 150M235 290L545 320M490 330L720 370M500 500L730 540",
        1.6,
        broken=0,
    )
    _sheet(c, (525, 336), (700, 366), 140)
    _sheet(c, (540, 507), (715, 537), 150, "#f4dcd8")
    _sheet(c, (365, 141), (525, 150), 130)
    _sheet(c, (290, 295), (520, 318), 195)
    shirt = "M-12 0H12L30 12L24 24L14 18L10 48L-22 44L-14 18L-26 24L-32 10Z"
    sock = "M-5 0H6L4 28L-14 38L-19 30L-6 22Z"
    for index, (x, y, _) in enumerate(ink.along("M355 132L245 300", 5)[:-1] + ink.along("M470 140L575 225", 3)):
        c.form(
            ink.placed(sock if index % 2 else shirt, x, y, 1.1, 40),
            ("#f4c4b4", PAPER, "#f8e8c0")[index % 3],
            line=1,
            shade=0.3,
            loose=0.3,
        )
    c.form(
        "".join(
            ink.box(x, y, x + 30, y + 90) + ink.box(x + 3, y - 14, x + 12, y) + ink.box(x + 18, y - 14, x + 27, y)
            for x, y in ((285, 515), (440, 580))
        ),
        "#a86860",
    )
    for far_top, far_foot, colour in (((105, 660), (165, 1075), "#8c5458"), ((590, 700), (545, 1060), "#dc9884")):

        def spot(across: float, down: float, top: Point = far_top, foot: Point = far_foot) -> Point:
            upper = complex(190, 500) + (complex(*top) - complex(190, 500)) * across
            lower = complex(250, 1130) + (complex(*foot) - complex(250, 1130)) * across
            point = upper + (lower - upper) * down
            return point.real, point.imag

        c.form(
            ink.polygon(spot(0, 0), spot(1, 0), spot(1, 1), spot(0, 1)),
            ink.linear(colour, ink.darken(colour, 0.25)),
            shade=0,
        )
        c.line(ink.lines(*([spot(0, k), spot(1, k)] for k in ink.steps(0, 1, 44))), 0.8, "#8c5458", 0.6, broken=0.7)
        panes = [
            (a, width, d)
            for a, width in ((0.1, 0.14), (0.36, 0.125), (0.6, 0.11), (0.81, 0.09))
            for d in (0.09, 0.27, 0.45, 0.63, 0.8)
        ]
        c.form(
            "".join(
                ink.polygon(spot(a, d), spot(a + w, d), spot(a + w, d + 0.11), spot(a, d + 0.11)) for a, w, d in panes
            ),
            "#343c58",
            shade=0,
        )
        c.line(
            ink.lines(
                *([spot(a + w / 2, d), spot(a + w / 2, d + 0.11)] for a, w, d in panes),
                *([spot(a, d + 0.05), spot(a + w, d + 0.05)] for a, w, d in panes),
            ),
            1.4,
            PAPER,
            0.8,
        )
        c.form(
            "".join(ink.ribbon([spot(0, k), spot(1.01, k)], 7 if k else 20, 5 if k else 12) for k in (0, 0.225, 0.585)),
            "#ecdccc",
            line=0.9,
        )
    _sheet(c, (85, 585), (150, 565), 120)
    c.line("M190 545L50 596", 3, broken=0)
    rope = ink.curve((530, 860), (565, 950), (610, 1015), (680, 1030))
    c.form(
        "".join(
            ink.leaf(x, y, 52, h + 6, 0.24) + ink.leaf(x, y, 17, h + 110, 0.4) for x, y, h in ink.along(rope, 6)[:-1]
        ),
        PAPER,
        line=0.9,
        shade=0.4,
    )
    wave = "M570 1050C450 1100 330 1110 255 1085C200 1060 190 950 110 950C50 952 40 1020 84 1026C80 1000 120 996 128 1040C134 1090 70 1120 -20 1130V1220H820V1090Q660 1100 570 1050Z"
    c.form(wave, ink.linear("#f4f0e8", "#98a4bc", "#383c58"), shade=0, loose=2)
    with c.clip(wave):
        for row in range(9):
            course = ink.curve(
                (70 - row * 12, 975 + row * 26),
                (140 - row * 5, 985 + row * 24),
                (235 - row * 7, 1095 + row * 17),
                (400, 1108 + row * 16),
                (570, 1068 + row * 19),
                (820, 1102 + row * 18),
            )
            setts = "".join(
                ink.placed(ink.box(-11, -6.5, 11, 6.5, 3), x, y, c.rand(0.85, 1.05), h)
                for x, y, h in ink.along(course, 32 + row % 2)
                if c.rand(0, 1) < 0.8
            )
            c.wash(setts, "#b8bccc", loose=0.5)
    c.lift(
        ink.ribbon(
            "M570 1050C450 1100 330 1110 255 1085C200 1060 190 950 110 950C50 952 40 1020 84 1026", 4, 16, 20, 8
        ),
        dry=0.2,
        loose=3,
    )
    c.form(
        "".join(ink.placed(ink.box(-7, -5, 7, 5, 2), x, y, turn=x * 7) for x, y in c.scatter((40, 880, 140, 940), 7)),
        "#a8b0c4",
        line=0.8,
        shade=0,
    )
    ink.person(
        c,
        ink.figure(
            200,
            494,
            170,
            ink.Pose((0, -50), 8, -12, ((44, -90), (-14, -54)), ((10, 0), (-9, 0))),
            age="old",
            outfit="dress",
            hair="bun",
            flip=True,
            wind=-0.7,
        ),
        "#2c3048",
        hair="#f0ece8",
    )
    c.form("M208 400H246L240 426H214Z", "#d8a860")
    c.lift(
        "".join(
            ink.bird(x, y, 36, index % 3, flip=True)
            for index, (x, y) in enumerate(((100, 190), (160, 130), (680, 140)))
        )
    )
