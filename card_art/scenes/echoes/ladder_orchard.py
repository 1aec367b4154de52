"""In an orchard of ladders, the one that was never pruned has grown into a cloud."""

from card_art import ink
from card_art.ink import Point, Sheet


def _blossom(c: Sheet, centres: list[Point], reach: float, size: float) -> None:
    c.wash(ink.leaves(c, centres[::2], reach, size * 2), "#7c9c70", 0.8)
    for colour, count in (("#d8648c", 14), ("#f8a8bc", 22), ("#fff0ec", 10)):
        petals = "".join(
            ink.ellipse(
                x + c.random.gauss(0, reach * 0.5), y + c.random.gauss(0, reach * 0.36), size * c.rand(0.5, 1.1)
            )
            for x, y in centres
            for _ in range(count)
        )
        c.form(petals, colour, line=0, shade=0, loose=0.5)


def paint(c: Sheet) -> None:
    view = ink.View(horizon=860, centre=610, eye=2.6)
    ink.sky(c, "#3c5c78", "#84a4b0", "#d4e0d0", "#f4ecd4", bottom=864, clouds=0)
    ink.cloud(c, 520, 262, 560, 170)
    ink.cloud(c, 680, 720, 320, 70)
    ink.hills(c, 862, "#8ca89c", 50, bumps=3, foot=900)
    c.wash(ink.box(-20, 858, 820, 1220), ink.linear("#d4dca8", "#90ac7c", "#3c5c50"), bloom=1.3)
    rows = (-17, -13, -9, -5.2, 2.2, 6)
    c.wash("".join(view.floor((x - 0.6, x + 0.6), (4, 90)) for x in rows), "#b4c4ac", dry=0.25)
    for z in (48, 36, 27, 21, 16, 12):
        wood, tops = "", list[Point]()
        for x in rows:
            tips = [(x - 0.27, 1.75, z), (x + 0.27, 1.75, z)]
            wood += "".join(view.line((u + (u - x) * 0.3, 0, z), (u, y, z)) for u, y, _ in tips)
            wood += "".join(view.line((x - 0.3, y, z), (x + 0.3, y, z)) for y in (0.35, 0.7, 1.05, 1.4))
            tops += [view.at(u + (u - x) * 0.6, 1.3, z) for u, _, _ in tips]
        c.line(wood, 56 / z, "#54504c", min(1, 18 / z), broken=0)
        c.form(ink.leaves(c, tops, 130 / z, 80 / z), "#f4b0bc", line=0, shade=0)
    ink.mist(c, 880, 44, 0.5)
    c.wash("M-20 1090Q300 1180 820 1060V1220H-20Z", "#70848c", wet=22)
    c.wash(ink.ribbon([(250, 1120), (80, 1150), (-20, 1200)], 120, 80), "#8098a0", wet=10)
    spine = ink.along(
        ink.curve((260, 1110), (236, 900), (250, 700), (350, 500), (470, 360), (516, 240), (510, 150)), 70
    )
    rails = [
        [ink.polar(x, y, 68 - i * 0.8, heading + side) for i, (x, y, heading) in enumerate(spine)] for side in (-90, 90)
    ]
    rungs = [round(69 * (1 - 0.915**i) / (1 - 0.915**22) + 3) for i in range(18)]
    wood = "".join(
        ink.ribbon([rails[0][i], ink.polar(*spine[i][:2], 3, 90), rails[1][i]], 13 - i * 0.14) for i in rungs
    )
    wood += "".join(ink.ribbon(rail[::3], 24, 17, 12, 8, 4) for rail in rails)
    tips_of_twigs: list[Point] = []
    for rail, side in zip(rails, (-1, 1), strict=True):
        x, y = rail[0]
        wood += "".join(
            ink.ribbon([(x, y - 24), (x + reach * 0.3, y + 8), (x + reach, y + c.rand(16, 36))], 20, 10, 1)
            for reach in (-62, -20, 26, 60)
        )
        for i in range(17 + side * 2, 62, 7):
            x, y = rail[i]
            length = (165 - i * 1.6) * c.rand(0.7, 1.1)
            twig = ink.curve(
                (x, y),
                ink.polar(x, y, length * 0.5, spine[i][2] + side * 68),
                ink.polar(x, y, length, spine[i][2] + side * 48),
            )
            wood += ink.ribbon(twig, 9 - i * 0.08, 4, 1)
            tips_of_twigs += [(u, v) for u, v, _ in ink.along(twig, 6)[2:]]
    c.form(wood, ink.linear("#a8a4ac", "#6c6468", "#463e44"), line=1.1)
    with c.clip(wood):
        c.hatch(ink.box(140, 600, 380, 1150), -88, 5, 0.5)
    _blossom(c, tips_of_twigs, 33, 3.9)
    c.lift(ink.ellipse(514, 156, 70, 44), 1, wet=14)
    c.form(
        "".join(ink.leaf(x, y, c.rand(6, 12), c.rand(0, 360), 0.6) for x, y in c.scatter((330, 400, 780, 1160), 80)),
        "#f8a8bc",
        line=0,
        shade=0,
    )
    x, y, _ = spine[3]
    c.form(
        "".join(ink.placed("M0 0V-17H9Q11 -9 23 -7Q28 -2 24 0Z", x + dx, y - 4) for dx in (-28, 4)),
        "#d83c50",
        line=1,
        shade=0,
    )
    c.wash(ink.ellipse(450, 1126, 70, 9), "#70848c", wet=3)
    amazed = ink.Pose((0, -50), -14, -44, ((12, -46), (-12, -48)), ((8, 0), (-8, 0)))
    gardener = ink.person(
        c,
        ink.figure(470, 1122, 195, amazed, age="old", hat="brim", outfit="jacket", flip=True),
        "#f0e8d4",
        accent="#c8a868",
        hair="#e0e0e0",
    )
    with c.at(*gardener.hands[0], turn=18):
        c.form(
            ink.leaf(-4, 12, 52, 78, 0.1)
            + ink.leaf(4, 12, 52, 104, 0.1)
            + ink.ribbon([(-7, -6), (0, 24)], 4)
            + ink.ribbon([(7, -6), (0, 24)], 4),
            "#343c4c",
            line=0,
            shade=0,
        )
    ink.grass(c, (0, 1100, 800, 1195), 110, 26, "#34503c")
