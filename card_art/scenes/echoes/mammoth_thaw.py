"""A child's small fire has thawed the glacier as far as the tip of a mammoth's trunk."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_BODY = (
    "M250 400C246 330 270 250 330 228C372 216 400 244 416 282C450 252 500 256 540 284C630 330 720 390 750 480C776 560 764 640 752 700"
    "C756 780 764 850 770 900H684C680 840 670 790 650 750C620 770 580 776 550 770C548 820 552 870 560 918H462C462 850 456 790 446 740"
    "C420 740 400 748 396 764C406 790 424 810 440 826L384 872C340 836 306 790 310 744C320 700 356 660 372 610C330 590 290 560 262 520Z"
)
_TRUNK = "M292 440C240 540 222 660 236 780C246 860 270 930 246 970"


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#1c2448", (0.14, "#4c4c80"), "#4c4c80"))
    c.spatter((0, 0, 800, 160), PAPER, 80, 1.6)
    wall = "M-20 170L60 140L110 158L170 104L260 118L300 84L420 100L470 66L590 88L640 56L820 70V1100H-20Z"
    c.form(wall, ink.linear("#e0f4f0", "#9cd4e0", "#60a8cc", "#386ca4", "#283c74"), shade=0, line=0)
    c.wash(wall, ink.linear("#b4d0e4", PAPER, "#b4d0e4", angle=0), bloom=1.5)
    whole = _BODY + ink.ribbon(_TRUNK, 96, 60, 40, 20)
    for x, y, size in ((20, 240, 0.27), (540, 90, 0.26), (-20, 480, 0.24)):
        c.wash(ink.placed(whole, x, y, size), "#a0b8d4", 0.8, wet=3)
    c.form(
        ink.ribbon("M290 540C230 660 110 690 76 590C64 550 76 510 104 486", 30, 28, 18, 2),
        "#bcdce4",
        line=0.6,
        shade=0.4,
    )
    shag = "".join(
        ink.leaf(x, y - 30, c.rand(50, 96), c.rand(84, 102), 0.1)
        for x, y, _ in ink.along("M290 560L372 630M440 740Q560 790 660 750L756 700", 70)
    )
    c.lift(whole + shag, 0.8, wet=3)
    c.wash(whole + shag, ink.linear("#806c64", "#4c4450", "#2c3050"), wet=2.5, bloom=1.2)
    with c.clip(whole + shag):
        for colour, strength in (("", 0.5), (PAPER, 0.2)):
            c.line(
                "".join(
                    f"M{x:.0f} {y:.0f}q{(x - 380) / 22:.0f} 20 {(x - 380) / 26:.0f} {c.rand(36, 70):.0f}"
                    for x, y in c.scatter((250, 220, 770, 860), 420)
                ),
                1.2,
                colour,
                strength,
            )
        c.wash("M400 370C450 350 470 410 450 460C436 490 410 480 400 450Z", "#9890a0")
        c.wash(ink.ribbon("M470 420C490 520 440 590 372 612", 2, 40, 10), "#9894ac", wet=8)
        c.line(
            "".join(ink.placed("M0 -26Q8 0 0 26", x, y, turn=heading) for x, y, heading in ink.along(_TRUNK, 28)[6:]),
            1.1,
        )
    c.lift(ink.leaf(314, 424, 30, -6, 0.4), 0.7)
    c.wash(ink.ellipse(327, 423, 6.5), "#202030")
    c.form(
        ink.ribbon("M334 548C310 700 170 790 116 690C96 650 104 610 134 584", 38, 36, 24, 2),
        "#f4f0dc",
        line=0.9,
        shade=0.5,
    )
    c.form(
        "".join(ink.leaf(x, 516, c.rand(44, 72), c.rand(92, 108), 0.14) for x in range(314, 362, 5)),
        "#585058",
        line=0,
        shade=0,
    )
    c.lift("M420 950Q600 700 860 420V950Z", 0.3, wet=40)
    c.wash("M380 1000Q560 700 860 380V1000Z", "#78b0dc", 0.8, wet=40)
    c.wash(whole, "#c4dcf0", wet=8)
    with c.clip(wall):
        for shard in (
            "M470 66L590 88L500 520L430 1060L452 520Z",
            "M640 56L740 62L690 480L600 1060L640 500Z",
            "M170 104L260 118L190 420L60 900Z",
        ):
            c.lift(shard, 0.2, loose=3)
            c.line(shard, 1.2, PAPER, 0.5, broken=0.6)
        c.lift("M-20 170L170 104L470 66L820 70V130L400 150L-20 220Z", 0.7, dry=0.4)
        for x in (60, 170, 300, 470, 590, 700):
            crack = [(x + c.rand(-26, 26) - y * 0.05, y) for y in (60, 220, 400, 600, 820, 1080)]
            c.lift(ink.polygon(*crack[: c.random.randint(3, 6)], (x + c.rand(40, 90), 60)), 0.16)
            c.line(ink.lines(crack[:3]), 1.4, PAPER, 0.6, broken=0.5)
        c.wash(ink.box(0, 860, 800, 1100), ink.linear(ink.fade("#8898c4"), "#8898c4"), edge=0)
    c.spatter((0, 150, 800, 1000), PAPER, 260, 1.8, 0.6)
    c.form("M-20 1076Q300 1050 820 1070V1220H-20Z", ink.linear("#a4b4d4", "#404c80"), line=0, shade=0)
    hollow = "M130 1072C150 1030 130 990 170 960C190 920 230 930 256 916C300 900 330 916 364 930C420 940 430 990 456 1010Q470 1040 490 1066Z"
    c.glow(280, 1050, 230, "#ffd870", 0.6)
    c.lift(hollow, wet=5)
    c.wash(hollow, ink.radial("#ffe478", "#f8cc74", "#a8b8b0", centre=(0.47, 0.95), radius=0.85), wet=5)
    c.line(
        ink.placed(ink.placed("M130 1072C140 860 440 850 490 1066", -300, -1070), 300, 1070, 1.16),
        1.4,
        PAPER,
        0.6,
        broken=0.6,
    )
    c.glow(290, 1104, 120, "#ffd060", 0.7)
    c.form(ink.ribbon("M246 860C256 920 246 966 272 972", 34, 26, 17), ink.linear("#28304c", "#604838"), line=0)
    c.line("M276 972Q300 972 312 956", 2.4, "#487038", broken=0)
    c.form("".join(ink.leaf(316, 950, 18, a, 0.5) for a in range(0, 360, 51)), "#e05060", line=0.6, shade=0, loose=0.1)
    c.form(ink.ellipse(316, 950, 4), "#fff0a0", line=0, shade=0)
    c.wash("M370 1112L430 1100L700 1170L560 1200Z", "#8088b4", wet=4)
    c.form(
        "M270 1100C250 1074 276 1060 276 1036C288 1046 288 1054 290 1060C298 1050 296 1036 302 1024C306 1054 330 1076 308 1100Z",
        ink.linear("#e85818", "#ffa020", "#fff0a0"),
        line=0,
        shade=0,
        loose=0.3,
    )
    c.line("M258 1108l60 -12M264 1096l56 14M352 1076l-32 12", 4, broken=0)
    ink.person(
        c,
        ink.figure(
            400,
            1112,
            185,
            ink.Pose((-6, -14), 26, -20, ((30, -24), (16, -26)), ((8, 0), (2, 0))),
            age="child",
            hat="hood",
            flip=True,
        ),
        "#683c34",
        accent="#683c34",
    )
