"""One skater has cut a giant fingerprint into black ice."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _ridge(turns: float) -> Point:
    angle, radius = turns * math.tau, 8 + turns * 16
    radius *= 1 + 0.045 * math.sin(angle * 3 + turns * 0.33) + 0.03 * math.sin(angle * 2 - turns * 0.4)
    x, y = math.cos(angle) * radius, math.sin(angle) * radius * 1.42
    return 385 + x - y * (0.7 * math.exp(-turns / 6) - 0.08) + 26 * math.sin(y / 110) * math.exp(
        -turns / 12
    ), 530 + y + turns * 2


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#c3ccda", "#e9ebea", "#b5c0d4", angle=60), bloom=1.3)
    lake = ink.blob(
        (390, 85),
        (620, 170),
        (735, 480),
        (745, 840),
        (650, 1080),
        (420, 1120),
        (170, 1020),
        (62, 680),
        (85, 330),
        (200, 140),
    )
    c.lift(lake, wet=22)
    c.wash(lake, ink.linear("#26344e", "#1b2236", "#2c4260", angle=70), bloom=1.3, loose=3)
    with c.clip(lake):
        c.lift(ink.ellipse(600, 1010, 150, 90, -30), 0.5, wet=36)
        c.spatter(c.area, PAPER, 400, 1.2, 0.6)
    ridges, turns = [], 0.0
    while turns < 17:
        end = min(17.0, turns + c.rand(0.25, 0.9))
        ridges.append([_ridge(share) for share in ink.steps(turns, end, 70)])
        turns = end + c.rand(0, 0.22) / (2 + turns)
    c.line(ink.lines(*ridges), 8, PAPER, 0.16, broken=0)
    c.line(ink.lines(*ridges), 3.6, PAPER, 0.95, broken=0.22)
    c.line(ink.curve(_ridge(17), (664, 740), (590, 930), (510, 1010), (530, 1052), (590, 1046)), 3, PAPER, broken=0)
    crack = (
        [(385, 530), (402, 500), (394, 474), (426, 440), (430, 404), (462, 372)],
        [(385, 530), (360, 560), (368, 590), (334, 628), (326, 670)],
        [(385, 530), (416, 548), (440, 540), (474, 572)],
    )
    c.glow(385, 530, 85, "#f0603c", 0.65)
    for run in crack:
        c.form(ink.ribbon(ink.lines(run), 13, 7, 1), "#f4502c", line=0, shade=0)
        c.line(ink.lines(run[:3]), 2.4, PAPER)
    glide = ink.Pose((0, -50), 34, -22, ((-6, -58), (-4, -60)), ((5, 0), (-44, -27)))
    ink.person(
        c,
        ink.figure(596, 1044, 160, glide, hair="bun", scarf=85, wind=-0.7),
        "#f1ece2",
        accent="#f03c24",
        dark="#2a2838",
    )
    c.line("M592 1047H616", 2, PAPER)
    woods = [
        *c.scatter((30, 90, 130, 200), 6),
        *c.scatter((660, 80, 780, 190), 7),
        *c.scatter((30, 1020, 130, 1170), 7),
        (745, 1150),
        (710, 1172),
        (765, 1090),
        (190, 95),
        (50, 270),
        (755, 270),
    ]
    for x, y in woods:
        tree = ink.fir(c, x, y, c.rand(50, 90), 0.26)
        c.wash(ink.cast(tree, (x, y), (x + 44, y + 26)), "#b2bcd2")
        c.wash(tree, "#3c4c5c", loose=0.3)
    for x in (222, 256):
        with c.at(x, 1140, turn=12):
            c.form("M-10 -28H3L4 -12L17 -7V0H-11Z", "#d8402c", line=1, loose=0.2)
            c.line("M-14 6H19L22 2M-6 0V6M11 0V6", 1.6, broken=0)
