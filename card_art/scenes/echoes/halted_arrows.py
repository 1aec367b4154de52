"""A volley of arrows has waited in the air for as long as the piper plays."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _flight(share: float, lane: float) -> Point:
    angle = math.radians(188 + share * 140)
    return 230 + (330 + lane * 190) * math.cos(angle) + share * 50, 900 + (530 + lane * 280) * math.sin(
        angle
    ) + share**4 * 190


def paint(c: Sheet) -> None:
    c.wash(ink.box(0, 0, 800, 980), ink.linear("#a89470", "#e4d4ac", "#fcf4dc", "#f4d490"), bloom=1.3)
    ink.cloud(c, 260, 860, 460, 190, "#d8ccb4")
    ink.hills(c, 930, "#b8bca4", 46)
    c.wash("M0 960Q400 920 800 970V1200H0Z", ink.linear("#d8d490", "#a0a860", "#485434"), bloom=1.3, loose=3)
    c.wash(ink.ellipse(330, 1190, 620, 90), "#909878", wet=24)
    for left, foot, tall in ((70, 962, 130), (140, 956, 84), (730, 962, 70)):
        ink.tree(c, left, foot, tall, "#9ca478")
    perches = []
    for count, size, colour in ((210, 0.55, "#c4ac88"), (150, 0.8, "#84644c"), (84, 1.2, "#34282a")):
        arrows = ""
        for index in range(count):
            share, lane = 0.12 + 0.88 * index / count, c.rand(0, 1)
            (x, y), (a, b) = _flight(share, lane), _flight(share + 0.01, lane)
            heading = math.degrees(math.atan2(b - y, a - x)) + share**3 * 34
            arrows += ink.placed(
                "M-60 -1.2H46L43 -6L64 0L43 6L46 1.2H-60L-66 8H-46L-36 0L-46 -8H-66Z", x, y, size, heading
            )
            if size > 1:
                perches.append((x, y))
        c.wash(arrows, colour, loose=0.3)
    for x, y in perches[14::4]:
        drop = c.rand(90, 260) if x < 560 else c.rand(40, 110)
        vine = ink.curve(*((x + 7 * math.sin(d / 13), y + d) for d in ink.steps(0, drop, 14)))
        c.line(vine, 1.3, "#485c30", broken=0)
        places = ink.along(vine, int(drop / 17) + 1)
        c.form(
            "".join(ink.leaf(a, b, 16, 30 + i % 2 * 120, 0.6) for i, (a, b, _) in enumerate(places)),
            "#748c44",
            line=0,
            shade=0,
            loose=0.3,
        )
        blooms = [(a + c.rand(-9, 9), b) for a, b, _ in places[1::3]]
        c.form(
            "".join(ink.star(a, b, c.rand(11, 15), 5, 0.84, a) for a, b in blooms),
            "#4074e4",
            line=0,
            shade=0,
            loose=0.4,
        )
        c.lift("".join(ink.star(a, b, 6.5, 5, 0.35, a) for a, b in blooms), 0.9)
    c.form("M344 392Q374 430 404 392Z", "#94703c")
    c.hatch("M344 392Q374 430 404 392Z", 15, 3)
    c.form(
        ink.bird(340, 470, 38, 1) + ink.bird(270, 540, 30) + ink.leaf(356, 392, 22, -80) + ink.leaf(380, 392, 22, -100),
        "#c89038",
        line=0.8,
        shade=0,
    )
    c.glow(600, 960, 150, "#fff4c8", 0.7)
    c.wash(ink.ellipse(610, 1066, 90, 11), "#909878", wet=3)
    c.form("M586 1008H656V1060Q620 1072 586 1060Z", "#4870c8")
    c.line("M588 1014L600 1062L612 1016L624 1064L636 1016L648 1060L655 1014", 1.4, PAPER)
    c.form(ink.ellipse(621, 1008, 36, 7), "#f4e8c8")
    piper = ink.figure(
        620,
        1008,
        215,
        ink.Pose((0, -4), -2, -6, ((20, -36), (27, -35)), ((25, 26), (19, 25))),
        outfit="jacket",
        hat="cap",
        flip=True,
    )
    ink.person(c, piper, "#48383a", hair="#ece8e0")
    x, y = piper.head
    c.form(
        ink.ribbon(
            [(x - 5, y + 14), (x - 22, y + 60), (x - 66, y + 100), (x - 76, y + 156), (x - 130, y + 166)], 14, 22, 16, 2
        ),
        PAPER,
        line=0.9,
    )
    c.line(f"M{x - 10} {y + 8}l-68 22", 4, broken=0)
    c.wash(ink.ellipse(230, 1092, 46, 7), "#909878", wet=3)
    child = ink.person(
        c,
        ink.figure(
            220, 1090, 138, "walk", age="child", outfit="dress", hair="long", wind=-0.6, hands=((244, 992), (254, 996))
        ),
        "#fcf4e0",
    )
    c.line(f"M{child.head[0] + 9} {child.head[1] + 6}l38 26", 3.5, "#784828", broken=0)
    c.line(
        "".join(
            ink.placed("M-60 0Q-50 -4 -40 -12Q0 -30 40 -12Q50 -4 60 0Z", a, b, s, t)
            for a, b, s, t in ((100, 1010, 0.7, 8), (340, 1010, 0.6, -6), (370, 1150, 1.1, 10), (110, 1150, 1, -12))
        ),
        2.4,
        "#403028",
        broken=0,
    )
    ink.grass(c, (0, 1000, 800, 1200), 130, 26, "#58602c")
    c.form(
        "".join(ink.ellipse(a, b, c.rand(2, 5)) for a, b in c.scatter((0, 1080, 800, 1190), 50)),
        "#6890ec",
        line=0,
        shade=0,
        loose=0.3,
    )
