"""A great telescope turns from the stars to look at a child's glow-worm."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_GREEN = "#c8f868"
_NECK = "M196 640C190 400 280 210 450 220C610 230 660 420 600 690"


def paint(c: Sheet) -> None:
    c.light = 70
    c.wash(c.whole, ink.linear("#201c48", "#3c3070", "#6c5494", "#b490ac", "#b490ac"), bloom=1.4)
    c.spatter((0, 0, 800, 700), PAPER, 90, 1.4)
    stream = ink.curve((60, 40), (380, 90), (650, 220), (730, 480), (712, 780))
    c.lift(ink.ribbon(stream, 170, 120, 70), 0.22, wet=26)
    stars = ""
    for index, (x, y, _) in enumerate(ink.along(stream, 150)):
        spread = 62 - index * 0.27
        stars += "".join(
            ink.ellipse(c.random.gauss(x, spread), c.random.gauss(y, spread), c.rand(0.6, 1.9)) for _ in range(4)
        )
        if c.rand(40, 260) < index:
            stars += ink.star(c.random.gauss(x, spread), c.random.gauss(y, spread * 1.6), c.rand(5, 14), 4, 0.25)
    c.lift(stars, loose=0.1)
    ink.hills(c, 930, "#7c70a0", 70, bumps=3, foot=1100)
    c.form(
        "M-20 850C140 810 300 830 420 920C560 990 700 990 820 970V1220H-20Z",
        ink.linear("#3c3c60", "#1c2038"),
        line=0,
        shade=0,
    )
    c.wash("".join(ink.fir(c, x, 864, h) for x, h in ((30, 220), (66, 160))), "#505078")
    chalk = ink.linear("#8c88ac", "#d8d4dc", "#f0f0e0", angle=0)
    c.form("M80 720H320V850Q200 874 80 850Z", chalk, shade=0)
    c.form("M76 720C76 540 324 540 324 720Q200 740 76 720Z", chalk, shade=0)
    c.line("M110 724Q110 620 170 588M290 724Q290 620 230 588M76 732Q200 752 324 732", 1.1, strength=0.7)
    c.form(
        "M160 712V590Q200 578 240 590V712Z"
        + ink.arch(196, 776, 240, 860)
        + ink.arch(112, 770, 130, 808)
        + ink.arch(280, 770, 298, 808),
        "#282444",
        shade=0,
    )
    for step in range(4):
        c.form(ink.box(186 + step * 2, 860 + step * 12, 256 + step * 18, 872 + step * 12), "#b8b4c8", line=0.9, shade=0)
    ink.person(
        c,
        ink.figure(240, 868, 104, ink.Pose((0, -4), -30, 50, ((10, -12), (-16, 0)), ((40, 16), (30, 20))), age="old"),
        "#8c6c8c",
        hair="#f0f0f0",
    )
    spine = ink.along("M200 700L" + _NECK[1:], 61)
    for start in range(0, 60, 12):
        radius = 17 + start * 1.1
        part = spine[start : start + 13]
        sides = [
            [ink.polar(x, y, radius * share, heading + 90) for x, y, heading in part] for share in (1, -1, -0.3, 0.55)
        ]
        c.form(
            ink.polygon(*sides[0], *sides[1][::-1]),
            ink.linear("#b09458", "#e0c888") if start < 20 else ink.linear("#b4b0c8", "#f0f0e4"),
            shade=0,
            line=1.4,
        )
        c.wash(ink.polygon(*sides[2], *sides[1][::-1]), "#9c94bc")
        c.lift(ink.ribbon(sides[3], 3, 8, 3), 0.9)
        with c.at(*part[0][:2], turn=part[0][2]):
            c.form(ink.box(-6, -radius - 3, 20, radius + 3, 4), ink.linear("#ecd088", "#a8844c"), shade=0)
            c.wash("".join(ink.ellipse(7, y, 2) for y in ink.steps(-radius + 4, radius - 4, 6)), "#4c4040")
    with c.at(524, 560, turn=4):
        c.line("M0 -30H30M0 24H32", 5, "#7c684c", broken=0)
        c.form(ink.box(-9, -56, 9, 40) + ink.box(-14, 30, 14, 62) + ink.box(-5, -74, 5, -50), "#d0b878")
    with c.at(250, 352):
        c.form(ink.star(0, 0, 34, 14, 0.8), "#c0a468", shade=0.4)
        c.line(ink.ellipse(0, 0, 19) + "M-19 0H19M0 -19V19", 1.6)
    c.lift("M516 730L672 760L560 930Z", 0.25, wet=9)
    c.glow(560, 900, 230, "#a8e078", 0.55)
    with c.at(600, 690, turn=13):
        c.form("M-76 -40H76L86 44H-86Z", ink.linear("#ecd488", "#a8844c", angle=0))
        c.form(ink.ellipse(0, 46, 86, 36), "#d8cc88", shade=0)
        c.form(ink.ellipse(0, 48, 73, 28), ink.radial("#f4ffc0", "#94d060", "#285450"), shade=0)
        c.lift(ink.ribbon("M-54 44Q-36 28 -6 28", 1, 6, 1))
    c.lift(ink.ellipse(520, 1060, 170, 36), 0.45, wet=18)
    c.wash(ink.ellipse(520, 1060, 170, 36), "#b8e078", wet=18)
    c.glow(556, 925, 76, _GREEN, 1)
    showing = ink.Pose((-6, -13), 12, -44, feet=((-17, -1), (-20, -1)))
    ink.person(
        c,
        ink.figure(494, 1050, 235, showing, age="child", outfit="dress", hair="bob", hands=((550, 940), (556, 938))),
        "#f4f0dc",
    )
    c.form(ink.ellipse(558, 926, 9, 6), "#f4ffb0", line=0, shade=0)
    c.lift(ink.star(558, 924, 24, 4, 0.14))
    with c.faded(0.6):
        ink.grass(c, (380, 1040, 700, 1100), 50, 30, PAPER)
    ink.grass(c, (0, 1120, 800, 1210), 120, 80, "#181c2c")
    for x, y in ((70, 1000), (150, 1070), (724, 1010)):
        spokes = [ink.polar(x, y, 36, a) for a in range(-160, -10, 20)]
        c.line(
            f"M{x - 14} 1200Q{x - 12} 1100 {x} {y}" + ink.lines(*([(x, y), tip] for tip in spokes)), 1.3, PAPER, 0.45
        )
        c.lift("".join(ink.ellipse(u + c.rand(-5, 5), v + c.rand(-4, 3), 2.4) for u, v in spokes * 5), 0.6)
