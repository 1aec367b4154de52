"""Seen from the bottom of a tenement yard, the gap of sky is a swallow."""

import math
from itertools import pairwise

from card_art import ink
from card_art.ink import Point, Sheet

_HALF = (
    (0, -250),
    (26, -212),
    (44, -140),
    (130, -168),
    (250, -100),
    (372, 78),
    (236, -4),
    (130, -14),
    (52, 6),
    (36, 110),
    (108, 372),
    (0, 190),
)
_ZENITH = (410, 545)


def _down(point: Point, depth: float) -> Point:
    """Where a point on the eaves is, further down its wall."""
    return _ZENITH[0] + (point[0] - _ZENITH[0]) * depth, _ZENITH[1] + (point[1] - _ZENITH[1]) * depth


def _wall(c: Sheet, start: Point, end: Point, colour: str) -> None:
    def spot(share: float, depth: float) -> Point:
        return _down((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share), depth)

    c.form(ink.polygon(start, end, _down(end, 14), _down(start, 14)), colour, shade=0)
    columns = max(1, round(math.dist(start, end) / 42))
    dark = lit = ledges = ""
    for floor in range(11):
        top = 1.1 * 1.27**floor
        ledges += ink.lines([spot(0, top * 0.96), spot(1, top * 0.96)])
        for column in range(columns):
            left, right = (column + 0.27) / columns, (column + 0.73) / columns
            window = ink.polygon(spot(left, top), spot(right, top), spot(right, top * 1.14), spot(left, top * 1.14))
            ledges += window + ink.lines(
                [spot((column + 0.5) / columns, top), spot((column + 0.5) / columns, top * 1.14)]
            )
            if c.rand(0, 1) < 0.1 and floor < 4:
                lit += window
            else:
                dark += window
    c.wash(dark, "#77768e")
    c.form(lit, "#e8b9a0", line=0, shade=0)
    c.line(ledges, 1, strength=0.75)


def paint(c: Sheet) -> None:
    ring = [*_HALF, *((-x, y) for x, y in _HALF[-2:0:-1])]
    eaves = [(_ZENITH[0] + x * 0.86 - (y + 40) * 0.51, _ZENITH[1] + x * 0.51 + (y + 40) * 0.86) for x, y in ring]
    c.wash(c.whole, "#77758e")
    for index, (start, end) in enumerate(pairwise([*eaves, eaves[0]])):
        if (start[0] - _ZENITH[0]) * (end[1] - _ZENITH[1]) > (start[1] - _ZENITH[1]) * (end[0] - _ZENITH[0]):
            _wall(c, start, end, ("#b4a0aa", "#868aa2", "#cbb0ac", "#777c96")[index % 4])
    c.wash(c.whole, ink.radial("#fbf0e6", "#dcd2d8", "#7c7c96", centre=(0.5, 0.46), radius=0.72), bloom=1)
    swallow = ink.polygon(*eaves)
    c.line(swallow, 9, "#4a4258", broken=0)
    c.form(swallow, ink.linear("#f4849a", "#f9ab9c", "#fde0b0", angle=115), shade=0, line=1.6)
    with c.clip(swallow):
        c.lift(ink.ellipse(400, 560, 210, 26, 24) + ink.ellipse(230, 390, 90, 12, 10), 0.7, wet=12)
    c.wash(ink.bird(496, 404, 22), ink.INK)
    for rope in (
        ink.curve((30, 640), (330, 600), (770, 330)),
        ink.curve((790, 640), (660, 560), (600, 480), (610, 450), (590, 440)),
        ink.curve((120, 130), (220, 300), (290, 370), (270, 420)),
    ):
        c.line(rope, 2.4, broken=0)
        for x, y, heading in ink.along(rope, 13)[1:4]:
            c.form(
                ink.placed(
                    "M-19 0H19L24 15L14 18L13 40H-13L-14 18L-24 15Z", x, y, c.rand(0.7, 1), (heading + 90) % 180 - 90
                ),
                "#ddd2d4",
                line=1,
            )
    for x, y, angle in ((470, 850, 60), (400, 990, 130), (560, 1070, 40), (150, 760, 100)):
        c.form(ink.leaf(x, y, 58, angle, 0.26), "#f9b4a4", line=0.8, shade=0)
        c.line(ink.lines([ink.polar(x, y, -10, angle), ink.polar(x, y, 48, angle)]), 0.9)
    with c.at(610, 1050, turn=-6):
        c.glow(0, -100, 150, "#f8d4c4", 0.7)
        ink.person(
            c,
            ink.figure(0, 0, 185, "reach", age="child", outfit="dress", hair="long", wind=-0.5),
            "#f8ead8",
            dark="#2a2434",
        )
        c.form(ink.polygon((-70, 0), (190, 0), (210, 66), (-50, 30)), "#403c52")
        c.line(ink.lines([(-70, -56), (190, -56)], *([(x, -56), (x, 0)] for x in range(-70, 191, 15))), 2, broken=0)
