"""A queue has joined its own tail, and one child walks to the orange tree."""

import math

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def paint(c: Sheet) -> None:
    view = ink.View(horizon=-700, centre=400, eye=19, focal=1250)
    c.wash(c.whole, ink.linear("#98a4bc", "#e8e8ec", "#fbf6ec", "#e4e4ec", "#b0b8cc"), bloom=1.2)
    for y, tall, colour in ((130, 130, "#c4c8d8"), (215, 150, "#8890a8")):
        walls, windows = ink.skyline(c, 0, 800, y, tall, 70)
        c.wash(walls, ink.linear(colour, ink.fade(colour, 0.35)))
        c.wash(windows, "#98a0b4")
    ink.mist(c, 230, 70, 0.6)

    def spot(angle: float, radius: float = 4.5) -> Point:
        across, away = ink.polar(0, 18, radius, angle)
        return view.at(across, 0, away)

    c.wash(ink.ribbon([spot(a) for a in range(0, 361, 10)], 50), "#c0c4d8", wet=9)
    c.line(
        "".join(ink.curve(*(spot(a, r) for a in range(0, 361, 10))) for r in (1.3, 2.6, 6, 7.5)),
        1,
        "#98a0b8",
        0.6,
        broken=0.7,
    )
    places = [(a + c.rand(-0.8, 0.8), 4.5 + c.rand(-0.16, 0.16)) for a in ink.steps(-50, 286, 104)]
    places.sort(key=lambda place: spot(*place)[1])

    def queue(chosen: list[Point]) -> None:
        for angle, radius in chosen:
            x, y = spot(angle, radius)
            tall = (y + 700) * 0.074 * c.rand(0.88, 1.08)
            turned = angle > 284
            who = ink.figure(
                x,
                y,
                tall,
                "look-up" if turned else "bowed",
                hat="brim",
                outfit="cloak" if c.rand(0, 1) < 0.4 else "coat",
                flip=0 < angle < 180 or turned,
            )
            c.wash(ink.cast(who.outline, who.foot, (x + (x - 400) * 0.25, y + (y - 600) * 0.2 + 8)), "#c4c8dc")
            colour = ink.mix(
                c.random.choice(("#282c3c", "#3c4054", "#483c44", "#343c44")), "#8c94ac", max(0.0, (700 - y) / 750)
            )
            if turned:
                ink.person(c, who, "#705048")
            else:
                c.form(who.outline, colour, line=0, shade=0, loose=0.3)
                c.form(
                    ink.ellipse(who.head[0], who.head[1] - tall * 0.085, tall * 0.07, tall * 0.045),
                    PAPER,
                    line=0.5,
                    shade=0,
                    loose=0.3,
                )

    queue([p for p in places if spot(*p)[1] < 700])
    c.glow(380, 580, 190, "#ffd8a0", 0.7)
    c.wash(ink.ellipse(388, 672, 74, 16), "#c0bcd4", wet=4)
    c.form(ink.ribbon([(378, 670), (382, 620), (374, 570)], 12, 7), "#503c34")
    ink.foliage(c, 378, 550, 74, 58, "#5c8058", "#2c4840")
    c.form(
        "".join(ink.ellipse(*ink.polar(378, 552, 15 * math.sqrt(i), i * 137.5), 8.5) for i in range(1, 17))
        + ink.ellipse(420, 678, 8),
        "#ff8818",
        line=0.6,
        shade=0.2,
        loose=0.2,
    )
    c.wash(
        "".join(
            ink.ellipse(x + i % 2 * 9, y, 3.5, 6)
            for i, (x, y, _) in enumerate(ink.along("M596 1010Q540 900 476 806", 14))
        ),
        "#98a0bc",
    )
    c.wash(ink.ellipse(484, 798, 36, 7), "#b8bcd4", wet=2)
    ink.person(
        c,
        ink.figure(470, 794, 132, "walk", age="child", hair="bob", flip=True, scarf=55, wind=0.8),
        "#f07820",
        accent="#fbb040",
    )
    queue([p for p in places if spot(*p)[1] >= 700])
    c.spatter(c.area, PAPER, 320, 2.2, 0.9)
