"""A statue has climbed off its column, and a street sweeper offers it half a sandwich."""

import math

from card_art import ink
from card_art.ink import Sheet

_BACK = "M350 940C340 880 372 830 384 780C360 720 326 670 326 616C330 570 380 556 420 526C450 500 470 488 500 488C540 500 580 520 620 540C660 580 640 680 606 770C620 830 660 880 650 940Z"
_CLOAK = "M560 506C590 512 618 528 628 550C634 640 606 720 618 790C650 850 676 890 672 944C660 980 664 1040 650 1086L620 1050L588 1074L560 1010C500 1010 450 980 400 962C350 956 330 930 338 890C346 850 366 820 378 790C460 750 540 640 560 506Z"


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.light = -175
    c.shade = "#8894ac"
    ink.sky(c, "#8c84a0", "#d0a8b0", "#f4c4b4", "#fdecd0", bottom=802)
    c.glow(230, 790, 190, "#ffe4b8", 0.9)
    walls, _ = ink.skyline(c, 520, 820, 802, 80, 26)
    c.wash(walls, "#d4c0cc")
    ink.sea(c, 800, "#f0d4c4", "#a898ac", bottom=945)
    ink.ripples(c, (170, 804, 310, 930), count=40, strength=0.9)
    ink.boat(c, 60, 836, 44, "#786c84", sail="#d8c0c4")
    stone = ink.linear("#f4e0d4", "#b8a4b0", "#7c748c", angle=0)
    c.form("M116 360H180L190 880H106Z", stone)
    c.line("".join(f"M{124 + n * 12} 376L{116 + n * 16} 866" for n in range(5)), 1, strength=0.6)
    c.form("M100 330H196Q180 346 182 366H114Q116 346 100 330Z", stone)
    for part in (ink.box(90, 310, 206, 330), ink.box(96, 868, 200, 888, 9), ink.box(86, 888, 210, 945)):
        c.form(part, stone)
    hero = ink.figure(146, 308, 235, "wave", back=True, hands=((230, 60), (110, 186)))
    c.lift(hero.outline, 0.4, wet=1)
    c.outline(hero.outline, 0.8, "#8c84a0", 0.5)
    for x, y in (
        (144, 66),
        (120, 112),
        (168, 106),
        (188, 84),
        (210, 58),
        (106, 150),
        (108, 186),
        (146, 150),
        (168, 200),
        (124, 236),
        (166, 262),
    ):
        c.form(ink.animal("crow", x, y + 8, 21, flip=y % 4 == 0), "#585470", line=0, shade=0, loose=0.1)
    c.form(ink.box(-20, 940, 820, 1110), ink.linear("#948898", "#484458"), shade=0)
    c.line(
        "".join(
            f"M0 {y}H800" + "".join(f"M{x + y % 70} {y}v36" for x in range(0, 800, 92)) for y in (966, 1002, 1038, 1074)
        ),
        1.1,
        strength=0.6,
        broken=0.5,
    )
    c.form(ink.box(-20, 932, 820, 964), "#e8d4cc", shade=0)
    c.form(ink.box(-20, 1110, 820, 1220), ink.linear("#34344c", "#847c90"), shade=0)
    bronze = ink.linear("#b4e8cc", (0.2, "#54b8a0"), "#307c78", "#24484c", angle=15)
    with c.at(424, 484, 1.12, -38):
        c.form(ink.ribbon([(6, 60), (0, 0)], 76, 60), bronze)
        c.form("M-30 -50C-60 -40 -58 -14 -57 -6L-70 18L-58 24C-60 40 -52 56 -36 56C-10 50 10 30 20 0Z", "#84d0b4")
        curls = [(x, y) for x, y in c.scatter((-56, -72, 56, 34), 170) if math.hypot(x, y + 18) < 52 and x - y > -22]
        c.form(ink.ellipse(8, -20, 48) + "".join(ink.ellipse(x, y, 11) for x, y in curls), bronze)
        c.line("".join(f"M{x - 6:.0f} {y:.0f}q2 10 11 2" for x, y in curls[::2]), 1.1)
    c.form(ink.ribbon([(380, 900), (306, 884)], 84, 70), bronze)
    c.form(ink.ribbon([(366, 606), (326, 700), (304, 780), (340, 850)], 84, 76, 54, 56, 40), bronze)
    hand = "".join(ink.ribbon([(716, 912), (x, 934)], 20, 12) for x in (716, 732, 748, 762))
    c.form(
        ink.ribbon([(612, 584), (664, 680), (690, 780), (714, 906)], 88, 78, 54, 58, 34) + hand,
        ink.linear("#54b8a0", "#24585c"),
    )
    c.form(_BACK, bronze, line=1.6)
    with c.clip(_BACK):
        c.wash(
            ink.ribbon("M480 520C500 600 490 700 470 790", 6, 22, 10)
            + ink.ribbon("M440 590C450 660 410 690 366 680", 2, 18, 2),
            "#80a8ac",
            wet=5,
        )
        c.wash(
            "".join(
                ink.ribbon([(x, y), (x, y + c.rand(50, 150))], 9, 2) for x, y in c.scatter((330, 500, 560, 640), 14)
            ),
            "#b8d0bc",
            0.7,
        )
        c.lift(
            "".join(ink.ribbon([(x, y), (x, y + c.rand(20, 70))], 7, 1) for x, y in c.scatter((350, 510, 460, 545), 7)),
            0.6,
        )
    c.form(_CLOAK, ink.linear("#68c4a8", "#30807c", "#1c3840", angle=35), line=1.6)
    with c.clip(_CLOAK):
        for end in ((340, 850), (340, 930), (410, 1010), (520, 1050), (610, 1060), (690, 1050)):
            fold = f"M{580 + end[0] / 20:.0f} 520Q{560 + end[0] / 7:.0f} {end[1] - 170} {end[0]} {end[1]}"
            c.wash(ink.ribbon(fold, 2, 16, 30, 10), "#7898a4")
            c.lift(ink.placed(ink.ribbon(fold, 1, 5, 10, 2), -12, -8), 0.3, dry=0.2)
            c.line(fold, 1.1)
    wreath = ink.along(ink.ellipse(430, 1090, 58, 52), 20)
    c.form(
        "".join(ink.leaf(x, y, 36, heading + side, 0.3) for x, y, heading in wreath[:-2] for side in (-30, 30)),
        "#b8c890",
        line=0.8,
        shade=0.3,
        loose=0.2,
    )
    sweeper = ink.person(
        c,
        ink.figure(226, 946, 150, "reach", outfit="jacket", hat="cap", scarf=30, wind=-0.6),
        "#403448",
        accent="#d06048",
    )
    x, y = sweeper.hands[0]
    c.form(ink.polygon((x - 12, y), (x + 20, y - 4), (x + 2, y - 28)), "#fff0d0", shade=0, loose=0.1)
    c.line(ink.lines([(x - 13, y - 3), (x + 21, y - 7)]), 3, "#b05830", broken=0)
    c.form(ink.ribbon([(170, 930), (140, 1090)], 5) + "M132 1080H150L160 1146L104 1138Z", "#d0a874", line=1, shade=0.3)
