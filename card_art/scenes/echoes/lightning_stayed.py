"""Lightning struck long ago and stayed; the thunder has yet to come."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _bolt(c: Sheet, points: list[Point], first: float, last: float) -> str:
    spots = [(x + c.rand(-5, 5), y + c.rand(-4, 4)) for x, y, _ in ink.along(ink.lines(points), len(points) * 4)]
    widths = ink.steps(first, last, len(spots))
    left = [(x - w / 2, y - w / 4) for (x, y), w in zip(spots, widths, strict=True)]
    right = [(x + w / 2, y + w / 4) for (x, y), w in zip(spots, widths, strict=True)]
    return ink.polygon(*left, *right[::-1])


def paint(c: Sheet) -> None:
    c.wash(ink.box(0, 0, 800, 950), ink.linear("#26223c", "#4c4068", "#6c5c84", "#6c5c7c", "#988088"), bloom=1.4)
    for x, y, wide in ((120, 240, 520), (720, 330, 420), (60, 520, 360)):
        c.wash(ink.puffs(c, x, y, wide, 190), "#a094b4", wet=9)
    ink.rain(c, (0, 500, 800, 900), 70, "#7c6c90")
    ink.hills(c, 915, "#8c88a4", 40)
    c.form(
        "M0 930Q300 880 800 950V1200H0Z",
        ink.radial("#f4ec9c", "#948c50", "#2c2c30", centre=(0.4, 0.3), radius=0.75),
        line=0,
        shade=0,
        loose=3,
    )
    trunk: list[Point] = [(560, 0), (440, 190), (510, 250), (340, 470), (420, 520), (280, 740), (336, 790), (290, 1010)]
    forks: list[list[Point]] = [
        [(450, 180), (300, 230), (290, 300), (150, 390), (110, 500)],
        [(500, 255), (610, 370), (590, 430), (720, 560)],
        [(345, 470), (220, 560), (228, 620), (140, 720)],
        [(410, 525), (500, 620), (490, 670), (570, 740)],
    ]
    forks += [
        [(300, 230), (210, 200), (150, 240), (70, 226)],
        [(606, 366), (690, 350), (750, 400)],
        [(222, 560), (140, 570), (80, 640)],
    ]
    bolt = _bolt(c, trunk, 56, 24) + "".join(_bolt(c, fork, 18 if len(fork) > 3 else 7, 2) for fork in forks)
    bolt += _bolt(c, [(330, 800), (410, 872), (520, 870), (600, 904), (700, 896), (770, 840)], 26, 7) + ink.ribbon(
        "M410 874L520 872L600 904L700 898", 7, 4
    )
    c.lift(ink.ribbon(trunk, 150, 110), 0.4, wet=40)
    c.lift(bolt, 0.9, wet=13)
    c.wash(bolt, "#fff080", wet=10)
    c.form(bolt, "#fffbd0", line=0, shade=0)
    ivy = [(x + 15 * math.sin(y / 14), y) for x, y, _ in ink.along(ink.lines(trunk[:2:-1]), 60)[:48]]
    c.line(ink.curve(*ivy), 1.6, "#38482c")
    c.form(
        "".join(ink.leaf(x, y, c.rand(12, 21), c.rand(0, 360), 0.55) for x, y in ivy * 2),
        "#485c34",
        line=0,
        shade=0,
        loose=0.3,
    )
    c.wash(ink.polygon((90, 1005), (280, 1020), (150, 1100), (0, 1070)), "#787890", wet=5)
    with c.at(184, 1016, turn=6):
        ink.house(c, 0, 0, 190, "#ddd0b0", "#44384c", window="#f0c860")
    for x, y, wide, drop in ((420, 874, 62, 96), (494, 876, 44, 62), (650, 902, 56, 84)):
        c.form(
            ink.placed(
                f"M0 0H{wide}Q{wide} {drop / 2} {wide + 16} {drop}Q{wide / 2} {drop - 10} 12 {drop + 4}Q0 {drop / 2} 0 0Z",
                x,
                y,
            ),
            ink.linear("#fffbe0", "#c8bcd4", angle=0),
            line=0.9,
        )
        c.line(f"M{x + 5} {y - 8}v14M{x + wide - 5} {y - 8}v14", 3)
    c.wash(ink.ribbon([(580, 1076), (720, 1120)], 26, 10), "#787890", wet=3)
    c.form("M560 896L600 908L604 936L566 926Z", PAPER, line=0.8)
    ink.person(c, ink.figure(590, 1076, 172, "reach", outfit="dress", hair="bun", flip=True, wind=0.5), "#40345c")
    c.form("M490 1052H544L536 1082H498Z", "#b09058")
    ink.person(
        c,
        ink.figure(
            380,
            1110,
            110,
            ink.Pose(hands=((9, -85), (-9, -85)), feet=((5, 0), (-5, 0))),
            age="child",
            outfit="dress",
            back=True,
        ),
        "#f4ecc8",
    )
    cow = "M-50 -58Q-46 -68 -30 -64Q0 -58 26 -66Q42 -64 54 -72Q64 -70 78 -50Q76 -42 66 -44L52 -48Q44 -32 35 -26L33 0H28L24 -24Q-6 -14 -30 -26L-41 -16V0H-46L-49 -20L-47 -36L-52 -48L-55 -18Q-60 -40 -50 -58Z"
    for x, y, size in ((140, 1140, 1.05), (716, 1040, 0.6)):
        c.form(ink.placed(cow, x, y, size, flip=x > 400), ink.linear("#d8c490", "#584444"), line=0.7)
        c.wash(
            ink.placed(ink.ellipse(-22, -46, 17, 13) + ink.ellipse(18, -42, 10, 15), x, y, size, flip=x > 400),
            "#483c48",
        )
        c.form(
            ink.placed(
                ink.ellipse(52, -60, 9) + ink.ribbon([(52, -60), (50, -78), (60, -76)], 4), x, y, size, flip=x > 400
            ),
            "#b44868",
            shade=0,
        )
    ink.grass(c, (0, 1060, 800, 1190), 70, 20, "#404830")
