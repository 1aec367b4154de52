"""A chair a thousand feet tall stands empty in the rain, and a child has climbed it."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _timber(c: Sheet, start: Point, end: Point, width: float, colour: str, *, turned: bool = False) -> None:
    profile = (0.9, 1, 0.62, 1.15, 1.1, 1, 0.9, 0.66, 1, 0.8, 0.7) if turned else (0.8, 1.1, 0.8)
    shape = ink.ribbon([start, end], *(width * share for share in profile))
    c.form(shape, ink.linear(ink.lighten(colour, 0.15), colour), shade=1, line=1.1)
    with c.clip(shape):
        c.line(
            ink.lines(
                *([(start[0] + d, start[1] + d * 0.3), (end[0] + d, end[1] + d * 0.3)] for d in (-12, -5, 4, 12))
            ),
            0.9,
            strength=0.5,
            broken=0.6,
        )


def paint(c: Sheet) -> None:
    x: float
    y: float
    ink.sky(c, "#525e70", "#98a4ac", "#dcdcd4", "#f0ead6", bottom=965, clouds=7)
    ink.hills(c, 950, "#a8b4b4", 30, foot=975)
    c.wash(ink.box(0, 960, 800, 1220), ink.linear("#b4c098", "#6c8860", "#384c44"), bloom=1.3)
    c.line(
        ink.lines(*([(400 + x * 0.25, 965), (400 + x, 1200)] for x in range(-1600, 1600, 110))),
        1,
        "#48604c",
        0.6,
        broken=0.5,
    )
    c.form(ink.polygon((130, 1095), (300, 1005), (625, 1020), (535, 1130)), "#ecd4a4", line=0, shade=0, loose=2)
    for x, y, size in ((630, 1146, 1.15), (725, 1075, 0.75), (672, 1022, 0.45), (738, 990, 0.3)):
        sole = (
            ink.ellipse(10, -12, 34, 17, -20)
            + ink.ellipse(-22, 10, 22, 12, -20)
            + "".join(ink.ellipse(*ink.polar(14, -6, 42, a), 7, 5) for a in (-100, -76, -53, -31, -10))
        )
        c.form(ink.placed(sole, x, y, size), "#b4c4cc", line=0.7, shade=0, loose=0.3)
    for foot, top in (((305, 1005), (325, 620)), ((612, 1018), (585, 630))):
        _timber(c, top, foot, 34, "#7c7478", turned=True)
    _timber(c, (315, 850), (598, 860), 15, "#7c7478")
    for across in ink.steps(0.2, 0.8, 4):
        _timber(c, (335 + across * 250, 600), (360 + across * 225, 150), 17, "#6c6060", turned=True)
    _timber(c, (358, 110), (328, 600), 32, "#5c4e4c", turned=True)
    _timber(c, (588, 120), (588, 610), 32, "#5c4e4c", turned=True)
    c.form("M340 125Q470 60 606 135L604 195Q470 150 338 185Z", "#665652")
    c.lift("M475 150C440 128 460 108 475 124C490 108 510 128 475 150Z", 0.6)
    for x, y, width in ((570, 330, 380), (250, 270, 330)):
        c.lift(ink.puffs(c, x, y, width, 70), 0.75, wet=9)
    _timber(c, (165, 870), (312, 820), 18, "#54484a")
    _timber(c, (520, 890), (598, 830), 18, "#54484a")
    for x, y in sorted(c.scatter((240, 1030, 520, 1095), 17), key=lambda spot: spot[1]):
        ink.house(c, x, y, c.rand(30, 44), "#f2e8d4", "#5c4c50", tall=c.rand(0.5, 0.9))
    c.form(ink.polygon((170, 590), (520, 595), (606, 650), (310, 655)), "#2e2a34", shade=0)
    _timber(c, (168, 800), (518, 815), 21, "#4a3c3a")
    _timber(c, (190, 590), (146, 1085), 50, "#463836", turned=True)
    _timber(c, (500, 595), (534, 1115), 54, "#463836", turned=True)
    c.form(
        "M145 556Q340 540 535 556L618 608V634L532 598Q340 586 148 596Q132 576 145 556Z",
        ink.linear("#8c7460", "#4a3c3a"),
    )
    c.line("M150 560Q340 545 530 560", 3, PAPER, 0.8)
    with c.clip(ink.polygon((150, 600), (610, 620), (620, 1020), (535, 1130), (130, 1095)), outside=True):
        ink.rain(c, (0, 0, 840, 1150), 520, slant=-0.1, length=60)
    c.line(
        "M128 1100L166 600M140 1100L176 600" + "".join(f"M{128 + i * 1.12} {1100 - i * 15}h12" for i in range(33)),
        1,
        PAPER,
        0.75,
    )
    swinging = ink.Pose((0, -4), -8, -14, ((-14, -2), (-10, -2)), ((38, 14), (16, 24)))
    ink.person(
        c,
        ink.figure(175, 553, 175, swinging, age="child", outfit="dress", hair="long", flip=True, wind=0.9, scarf=50),
        "#ec3420",
        accent="#ec3420",
    )
