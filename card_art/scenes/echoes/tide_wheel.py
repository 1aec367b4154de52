"""A fairground wheel is rust above the sea and all alight below it."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_HUB = (412, 520)
_RADIUS = 312


def _wheel() -> str:
    rings = "".join(ink.ellipse(*_HUB, r) for r in (_RADIUS, _RADIUS - 26, 190, 60))
    spokes = ink.lines(*([_HUB, ink.polar(*_HUB, _RADIUS, a)] for a in range(0, 360, 15)))
    return rings + spokes + ink.lines([ink.polar(*_HUB, _RADIUS - 26 * (i % 2), i * 3.75) for i in range(97)])


def _car(c: Sheet, angle: int) -> None:
    sunk = 0 < angle < 170
    with c.at(*ink.polar(*_HUB, _RADIUS, angle), 1.45 if angle == 195 else 1):
        if sunk:
            c.glow(0, 44, 84, "#ffc8a0", 0.65)
        if angle == 195:
            for x, flip, colour in ((-22, False, "#d03884"), (22, True, "#303848")):
                ink.person(
                    c,
                    ink.figure(x, 62, 92, "sit", hair="short" if flip else "long", flip=flip, hands=((0, 36), None)),
                    colour,
                )
        elif angle in (345, 315):
            for x in (-13, 13):
                ink.person(
                    c, ink.figure(x, 76, 62, "wave", age="child", hat="top", back=True), "#384050", accent="#282830"
                )
        elif angle == 75:
            c.form(
                ink.ellipse(0, 36, 17, 22)
                + "".join(
                    ink.ribbon([(d * 0.3, 56), (d, 80), (d * 0.8, 112), (d * 1.3, 130), (d * 1.5, 116)], 11, 7, 2)
                    for d in (-42, -20, 16, 40)
                ),
                "#f8a070",
            )
            c.wash(ink.ellipse(-6, 40, 2.5) + ink.ellipse(6, 40, 2.5), "#202030")
        elif sunk:
            c.form("M-20 60C-18 40 -10 22 2 20Q10 18 22 24Q18 32 12 34Q18 46 18 60Z", "#2c3c50")
            c.lift(ink.ellipse(7, 25, 1.6))
        c.line("M-30 58L-26 14M30 58L26 14", 1.8, PAPER if sunk else "#584038", broken=0)
        c.form(
            "M-34 16Q-12 10 0 -4Q12 10 34 16ZM-36 54H36Q34 86 0 86Q-34 86 -36 54Z",
            ink.linear("#ff68b0", "#d81c80") if sunk else "#805848",
            line=1,
        )
        c.line("M-32 64H32", 2, PAPER, 0.9 if sunk else 0.3)


def paint(c: Sheet) -> None:
    ink.sky(c, "#84909c", "#c4c8c8", "#f0ead8", bottom=545)
    ink.hills(c, 530, "#c0c8cc", 20)
    ink.birds(c, (60, 70, 330, 190), 6, 26, "#585c68")
    surface = ink.curve(*((x, 540 + 6 * math.sin(x / 34)) for x in range(-20, 840, 20)))
    water = surface + "V1200H-20Z"
    c.form(water, ink.linear("#68b0ac", "#206878", "#143c54", "#14203c"), line=0, shade=0)
    with c.clip(water):
        c.glow(412, 720, 430, "#e050a8", 0.5)
    c.wash(
        ink.ribbon([_HUB, (200, 1200)], 14, 30)
        + ink.ribbon([_HUB, (640, 1200)], 14, 30)
        + ink.box(260, 1020, 590, 1034),
        "#607088",
    )
    with c.clip(water, outside=True):
        c.line(_wheel(), 2.6, "#684030", broken=0.15)
    with c.clip(water):
        c.lift("".join(ink.ribbon([_HUB, ink.polar(*_HUB, 400, a)], 2, 30) for a in range(15, 180, 30)), 0.25, wet=10)
        c.line(_wheel(), 2.2, PAPER, 0.85, broken=0)
        c.form(
            "".join(ink.ribbon([ink.polar(*_HUB, r, a) for a in range(0, 181, 10)], 13) for r in (_RADIUS, 190)),
            "#f83c98",
            line=0,
            shade=0,
        )
        spots = [ink.polar(*_HUB, r, a) for r in (_RADIUS, 190) for a in range(0, 180, 5)] + [
            ink.polar(*_HUB, r, a) for a in range(15, 180, 15) for r in (100, 130, 160, 225, 255, 285)
        ]
        c.lift("".join(ink.ellipse(x, y, 8) for x, y in spots), 0.55, wet=5)
        c.form("".join(ink.ellipse(x, y, 3.8) for x, y in spots), "#fff0b0", line=0, shade=0, loose=0.2)
    c.form(ink.star(*_HUB, 46, 12, 0.65), ink.linear("#684030", "#805848", "#f83c98"))
    for angle in range(15, 360, 30):
        _car(c, angle)
    c.lift(ink.ribbon(surface, 4, 8, 3, 7), 0.85, dry=0.2)
    c.wash(
        "".join(
            ink.ribbon([(x, 1210), (x + 16, 1140), (x - 12, 1080), (x + 10, c.rand(960, 1050))], 16, 11, 1)
            for x in (30, 66, 110, 160, 690, 730, 770)
        ),
        "#486070",
    )
    c.lift("".join(ink.animal("fish", x, y, 10, turn=-14) for x, y in c.scatter((240, 1060, 620, 1150), 26)), 0.5)
    c.spatter((0, 560, 800, 1200), PAPER, 120, 1.5, 0.6)
