"""A balloon fills the cave in which it was built, and the turf begins to bulge."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_CAVE = "M478 170L474 300C330 280 96 340 84 580C80 760 210 840 200 940C190 1010 110 1060 130 1130Q400 1160 690 1120C700 1040 600 1000 610 920C620 830 730 740 722 560C716 420 610 330 506 306L506 170Z"


def _gore(share: float, depth: float) -> Point:
    """A point on the silk: `share` is -1 to 1 across it, and `depth` 0 to 1 down it."""
    turn = min(depth, 0.7) / 0.7 * 2.2
    radius = 312 * math.sin(turn) - max(0.0, depth - 0.7) / 0.3 * 206
    y = 565 - 262 * math.cos(turn) + max(0.0, depth - 0.7) / 0.3 * 200
    return 402 + radius * math.sin(share * math.pi / 2), y + radius * 0.1 * math.cos(share * math.pi / 2)


def paint(c: Sheet) -> None:
    ink.sky(c, "#a8c0cc", "#f4ecd4", bottom=240)
    ink.hills(c, 200, "#c0ccc0", 30)
    turf = "M0 220C160 226 200 148 330 146C460 146 520 206 800 216"
    earth = turf + "V1200H0Z"
    c.form(earth, ink.linear("#8c6c50", "#4c3c38", "#2c282e", "#22202a"), shade=0, loose=1)
    with c.clip(earth):
        for y in range(270, 1200, 74):
            c.lift(
                ink.ribbon([(-20, y), (300, y - 50), (560, y - 10), (820, y + 20)], 8, 26, 6, 18),
                0.13,
                dry=0.3,
                loose=3,
            )
        c.lift(
            "".join(
                ink.ellipse(x, y, c.rand(5, 17), c.rand(3, 8), c.rand(-20, 20))
                for x, y in c.scatter((0, 240, 800, 1200), 130)
            ),
            0.16,
        )
        for x, angle in ((230, -115), (330, -90), (400, -80), (620, -55)):
            crack = [
                ink.polar(x, 326 + abs(x - 390) * 0.26, d * 21, angle + c.rand(-30, 30) / (d + 1) ** 0.6)
                for d in range(8)
            ]
            twigs = [
                [spot, ink.polar(*spot, 22, angle + side), ink.polar(*spot, 44, angle + side * 0.6)]
                for spot, side in ((crack[3], 70), (crack[4], -60))
            ]
            c.lift(ink.polygon(*((a - 5 + d * 0.7, b) for d, (a, b) in enumerate(crack)), *crack[::-1]), 0.85)
            c.line(ink.lines(*twigs), 1.3, PAPER, 0.6)
    c.form(ink.ribbon(turf, 14), "#8c9c60", line=0, shade=0, loose=2)
    cow = "M-50 -56Q-46 -66 -30 -63Q0 -56 24 -64Q44 -58 58 -36Q68 -24 69 -6Q62 0 57 -6L48 -26L35 -28L33 0H28L24 -24Q-6 -14 -30 -26L-41 -16V0H-46L-49 -20L-47 -36L-52 -48L-55 -18Q-60 -40 -50 -56ZM56 -38L68 -48L61 -30Z"
    c.form(ink.placed(cow, 300, 144, 1, -4), ink.linear("#b88860", "#5c4038"), line=0.8)
    c.lift(ink.blob((268, 86), (292, 90), (286, 104), (296, 120), (272, 114)), 0.8)
    c.form(_CAVE, ink.radial("#ffe4a8", "#c08858", "#4c3438", centre=(0.5, 0.84), radius=0.5), shade=0, loose=1.5)
    c.form(ink.box(478, 166, 505, 310), ink.linear("#f4ecd4", "#a89080"), shade=0, line=0)
    silk = ""
    for left in range(-5, 5):
        for row in range(8):
            depths = ink.steps(row / 8, (row + 1) / 8, 6)
            patch = ink.polygon(
                *(_gore(left / 5, d) for d in depths), *(_gore((left + 1) / 5, d) for d in depths[::-1])
            )
            silk += patch
            colours = ("#d82c5c", "#c02050", "#e84870") if left % 2 else ("#f07890", "#e4587c", "#f8d4bc", "#f098a0")
            c.form(patch, c.random.choice(colours), line=0.7, shade=0, loose=0.5)
            if c.rand(0, 1) < 0.22:
                c.hatch(patch, c.rand(0, 180), 7, 0.6, colour="#8c1c44")
    with c.clip(silk):
        c.wash(
            ink.ellipse(402, 620, 350, 350),
            ink.radial("#ffffff", "#fff0f0", "#6c4870", centre=(0.44, 0.62), radius=0.6),
            edge=0,
        )
        c.glow(402, 850, 230, "#ffc888", 0.65)
    c.line("M358 922L346 1062M446 922L462 1062M380 926L368 1062M426 926L440 1062", 1.3, broken=0)
    c.form(ink.leaf(402, 950, 56, -90, 0.3), "#fff8d0", line=0, shade=0)
    c.wash(ink.ellipse(404, 1128, 120, 11), "#886868", wet=4)
    ink.person(
        c,
        ink.figure(404, 1120, 160, ink.Pose(hands=((7, -99), (-7, -99))), outfit="dress", hair="bun", back=True),
        "#34344c",
    )
    basket = "M342 1060H466L456 1126H352Z"
    c.form(basket, "#b88444")
    c.hatch(basket, 0, 6)
    c.hatch(basket, 90, 11)
    c.line("M464 174L468 120H516L518 190", 4, broken=0)
    c.form(
        ink.ribbon(
            "M492 120V312C640 350 724 470 714 600C700 760 590 830 580 960Q578 1040 590 1100q-40 14 -10 20t40 -6", 4.5
        ),
        "#f4e4bc",
        line=0.6,
        shade=0,
    )
    c.form(ink.ellipse(210, 1112, 38, 11, -8) + ink.ellipse(250, 1120, 26, 8), "#d83c64")
