"""A caretaker draws the snow off a mountain, like a sheet off a chair."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_SHEET = "M470 140L506 176Q530 250 576 306L622 276Q680 440 820 580V880C700 930 560 900 470 760C430 860 330 950 176 1000C190 900 110 850 -10 830V770Q170 660 226 500L262 486L322 340L356 346Q420 270 470 140Z"


def paint(c: Sheet) -> None:
    c.wash(ink.box(0, 0, 800, 860), ink.linear("#484c80", "#9c9cc4", "#eee0dc"), bloom=1.3)
    for x, y, size in ((90, 360, 1), (740, 250, 1.1)):
        c.form(
            ink.placed("M0 0Q30 90 76 140L104 130L220 480H-220L-120 190L-84 180Q-30 110 0 0Z", x, y, size),
            ink.linear("#f4eef0", "#c4bcd8", angle=0),
            line=0,
            shade=0,
        )
        c.wash(
            "".join(
                ink.placed(ink.ribbon([(0, 14), (d * 0.4, 200), (d, 460)], 1, 14, 26), x, y, size)
                for d in (-150, -60, 40, 130)
            ),
            "#dcd8ec",
        )
    c.form(ink.box(0, 800, 800, 1200), ink.linear("#d8d4e4", "#f8f4ec", "#c4c0dc"), line=0, shade=0)
    ink.mist(c, 790, 110)
    meadow = "M460 700L820 800V1130C700 1080 600 1130 470 1070C380 1040 300 1050 200 1010Z"
    c.form(meadow, ink.linear("#142c2c", "#2c5c38", "#80c040", "#c4e060"), line=0, shade=0, loose=4)
    ink.grass(c, (380, 960, 800, 1080), 70, 14, "#407830")
    c.spatter((380, 950, 790, 1070), PAPER, 110, 2.4)
    c.form(
        "M446 770H520C546 830 496 870 502 912C530 920 534 956 498 958H452C430 950 440 924 464 912C470 870 420 830 446 770Z",
        ink.linear("#c89860", "#6c4430", angle=0),
    )
    c.line(
        "M470 928Q460 940 464 957M486 928V958M500 928Q514 940 510 955M468 906H502M480 840c-26 -10 -10 -44 10 -28c8 10 -6 18 -10 8",
        1.4,
    )
    c.wash(ink.ellipse(650, 1016, 104, 12), "#789080", wet=3)
    c.form("M556 990Q600 980 640 988L750 996Q760 1014 730 1016H570Q548 1010 556 990Z", "#d8bca4")
    slipper = "M630 1006Q626 960 654 950C700 956 756 976 752 1006Z"
    c.form(slipper, "#8c6490")
    c.hatch(slipper, 40, 12)
    c.hatch(slipper, -50, 12)
    c.form(ink.ellipse(684, 952, 14), PAPER)
    c.form(_SHEET, ink.linear("#fffcf4", "#faf6f0", "#c4c0dc", angle=10), shade=0, line=1.5)
    with c.clip(_SHEET):
        c.wash("M480 150C450 300 540 380 500 500C490 600 520 700 470 760L600 940H830V500L600 200Z", "#c4c0e0", wet=5)
        pulled = [
            [(130, 680), (110, 780), (160, 880), (180, 996)],
            [(462, 170), (400, 420), (300, 760), (180, 996)],
            [(332, 356), (270, 560), (256, 800), (180, 996)],
            [(476, 300), (440, 560), (340, 820), (180, 996)],
            [(490, 520), (430, 740), (320, 900), (180, 996)],
            [(230, 506), (180, 680), (206, 830), (180, 996)],
        ]
        hanging = [
            [(500, 180), (545, 450), (570, 880)],
            [(578, 310), (620, 560), (660, 920)],
            [(622, 286), (700, 600), (750, 920)],
            [(700, 480), (770, 660), (810, 880)],
        ]
        for fold in pulled + hanging:
            widths = (1, 34, 22, 2) if fold in pulled else (1, 20, 44)
            c.wash(ink.ribbon(ink.placed(ink.curve(*fold), 10, 0), *widths), "#b4b0d4", wet=5)
            c.wash(ink.ribbon(fold, *(w * 0.3 for w in widths)), "#b4b0d4")
            c.lift(ink.ribbon(ink.placed(ink.curve(*fold), -13, 0), 1, 12, 3), 0.85, wet=2)
            c.line(ink.curve(*fold), 1, strength=0.6, broken=0.5)
        c.line("M820 866C700 916 570 886 470 738C420 850 330 930 210 978", 3, "#8480b8", broken=0.5)
    for x, y, wide in ((660, 470, 330), (250, 440, 250)):
        c.lift(ink.puffs(c, x, y, wide, 56), 0.85, wet=7)
    for x, y in ((590, 1066), (640, 1078), (700, 1072)):
        ink.house(c, x, y, 36, roof="#484868")
    ink.birds(c, (130, 180, 330, 300), 6, 22, "#484868")
    c.wash("".join(ink.fir(c, x, 930 + c.rand(-8, 8), c.rand(34, 64)) for x in range(26, 110, 20)), "#686c90")
    c.wash(ink.ribbon([(140, 1108), (330, 1140)], 18, 8), "#b0acd0", wet=3)
    who = ink.figure(
        138,
        1108,
        160,
        ink.Pose((0, -47), 24, 6, ((24, -74), (20, -72)), ((18, 0), (-24, -2))),
        outfit="dress",
        hair="bun",
        flip=True,
        wind=0.4,
    )
    ink.person(c, who, "#2c3048")
    c.form(ink.ribbon([(196, 986), (160, 992), who.neck, who.hands[0]], 18, 10, 8, 5), PAPER, line=1, shade=0.4)
