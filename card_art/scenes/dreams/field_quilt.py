"""A giantess sleeps under a quilt of farm fields, with her feet in the sea."""

import math

from card_art import kit
from card_art.kit import Canvas, Light

SKIN = "#b06c44"
CROPS = ("#a8cc48", "#e8c040", "#5ca044", "#c4743c", "#d4dc68", "#3c8848", "#f0d878", "#84b840")
QUILT = "M250 350C380 400 520 480 720 520C790 640 740 800 620 900C540 970 460 1010 390 1070C280 1040 150 990 60 910C110 800 50 700 90 590C120 490 190 440 250 350Z"


def _land(c: Canvas) -> None:
    kit.sky(c, "#4c9058", "#3c8454", "#5c9c54", angle=30)
    c.line("M120 -20C40 120 190 260 90 380S-10 600 30 860", "#8cdcd8", 15)
    for x, y in c.scatter((0, 0, 800, 1000), 380):
        c.dot(x + 4, y + 5, 13, "#1c5044", 0.4)
        c.dot(x, y, c.rand(8, 15), kit.radial("#8cc05c", "#347848", centre=(0.3, 0.3), radius=0.7))
    shore = "M-30 840C100 880 200 960 380 1010S640 1010 830 920V1230H-30Z"
    c.line(shore, "#f0dca0", 70)
    c.fill(shore, kit.linear("#78dcd0", "#2898b8", "#1c6ca0"))
    for drop in (0, 30, 70, 120):
        with c.at(0, drop):
            c.line(shore.split("V")[0], "#ffffff", 6 - drop / 30, 0.7, dash="110 18 40 24")
    c.fill("M620 1130h60l-12 14h-38ZM650 1126v-56l28 56Z", "#fffaf0")


def _foot(c: Canvas) -> None:
    c.line(kit.ellipse(0, 96, 74, 56), "#ffffff", 4, 0.7, dash="70 16")
    foot = kit.ribbon([(0, -60), (0, 30), (2, 76)], 66, 58, 82)
    foot += "".join(
        kit.ellipse(x, y, size, size * 1.4)
        for x, y, size in ((28, 118, 15), (5, 123, 10), (-13, 118, 9), (-28, 109, 8), (-39, 96, 7))
    )
    c.form(foot, SKIN, shade=0.7)
    c.fill(
        kit.ellipse(28, 127, 8) + kit.ellipse(5, 129, 5) + kit.ellipse(-13, 123, 4.5) + kit.ellipse(-28, 113, 4),
        "#f4c0a8",
    )


def _corner(column: float, row: float) -> kit.Point:
    """Where the patchwork's grid lies once it is draped over shoulder, hip and knees."""
    x, y = kit.polar(*kit.polar(200, 270, column * 104, 24), row * 100, 114)
    return x + 22 * math.sin(row * 1.5), y - 30 * math.sin(column * 1.05 - 0.6) + 8 * math.sin(row * 2 + column)


def _field(c: Canvas, column: int, row: int) -> None:
    steps = ((0, 0), (0.5, 0), (1, 0), (1, 0.5), (1, 1), (0.5, 1), (0, 1), (0, 0.5))
    patch = kit.polygon(*(_corner(column + across, row + down) for across, down in steps))
    crop, kind = CROPS[(column * 3 + row * 5 + row // 2) % 8], (column + row * 2) % 5
    with c.clip(patch):
        c.fill(patch, kit.radial(kit.lighten(crop, 0.22), kit.darken(crop, 0.08), radius=0.7))
        for share in (step / 8 for step in range(1, 8)):
            if kind < 3:
                furrow = [(share, way) if kind else (way, share) for way in (0, 0.5, 1)]
                c.line(
                    kit.curve(*(_corner(column + a, row + b) for a, b in furrow)),
                    kit.darken(crop, 0.3),
                    5 if kind == 2 else 3,
                    0.55,
                    dash="1 10" if kind == 2 else "none",
                )
        if kind == 3:
            c.specks(kit.bounds(patch), ["#e8402c", "#fffaf0"], 40, 4)
        if kind == 4 and row % 2:
            for x, y in c.scatter(kit.bounds(patch), 9):
                c.fill(kit.ellipse(x, y, 7, 5), "#fffaf0")
                c.dot(x + 7, y - 1, 2.6, "#302030")
    c.line(patch, "#2c6038", 6)
    c.line(patch, "#fff4d0", 2.4, dash="7 8")


def _quilt(c: Canvas) -> None:
    c.cast(QUILT, 14, 20, 14, 0.7)
    with c.inside(QUILT, "#a8cc48", shade=1.1, texture=0.4):
        for row in range(9):
            for column in range(8):
                _field(c, column, row)
        c.fill(kit.ribbon("M110 640Q280 610 400 700T600 860", 10, 70, 50, 10), "#184048", 0.4, 18)
        c.fill(
            kit.ribbon("M200 520Q400 540 600 720", 30, 100, 30) + kit.ribbon("M150 760Q280 760 420 900", 20, 80, 20),
            "#fffac0",
            0.33,
            22,
        )
    c.line(QUILT, "#f4ecd0", 9)
    for x, y in ((590, 690), (630, 716), (200, 850)):
        kit.house(c, x, y, 30, 24, "#fffaf0", "#c84430", lit=0)
    c.line("M170 690Q240 720 330 764", "#d8302c", 5, dash="14 9")
    with c.at(366, 764, 1.1, 22):
        c.line("M34 -10L72 -4", "#ffffff", 3)
        c.form("M-26 0V-36H0V-18H34V4Z", "#e0342c")
        c.fill(kit.box(-20, -31, -5, -19), "#d8f4ff")
        for x, y, radius in ((-16, 4, 16), (24, 10, 10)):
            c.dot(x, y, radius, "#282030")
            c.dot(x, y, radius * 0.45, "#ffd840")


def _sleeper(c: Canvas) -> None:
    pillow = kit.polygon((330, 30), (770, 150), (740, 480), (260, 320))
    for x, y, _ in kit.along(pillow, 26):
        pillow += kit.ellipse(x, y, c.rand(34, 56))
    c.cast(pillow, 12, 18, 12, 0.5)
    c.form(pillow, "#fffcf4", shade=0.7)
    c.fill(kit.ellipse(560, 240, 196, 170), "#1c4c3c")
    for reach in (180, 136):
        for angle in range(-200, 70, 17):
            kit.foliage(
                c,
                *kit.polar(548, 262, reach + c.rand(-14, 10), angle),
                42,
                38,
                c.pick(["#2c7044", "#3c8848", "#1c5c44", "#5c9c40"]),
                11,
            )
    c.form(kit.ribbon([(510, 340), (460, 470)], 100, 120) + kit.ellipse(470, 490, 200, 66, 20), kit.darken(SKIN, 0.15))
    with c.at(530, 284, turn=24):
        with c.inside(
            kit.blob((0, -128), (92, -88), (112, 10), (76, 100), (0, 138), (-76, 100), (-112, 10), (-92, -88)),
            SKIN,
            shade=0.6,
            texture=0.5,
        ):
            c.fill(kit.ellipse(-20, -60, 56, 28), "#f0b884", 0.5, 14)
            c.fill(kit.ellipse(-64, 46, 30) + kit.ellipse(64, 46, 30), "#e05c4c", 0.45, 11)
        for side in (-1, 1):
            with c.at(flip=side < 0):
                c.fill(kit.ellipse(48, -2, 28, 16), "#e8b04c", 0.45, 4)
                c.fill(
                    kit.ribbon("M20 2Q48 28 80 0", 2, 7, 3) + kit.ribbon("M18 -36Q52 -56 86 -30", 7, 7, 1), "#301824"
                )
                c.line("M38 15l-2 10M50 16l2 11M62 13l5 10M72 8l8 8", "#301824", 2.4)
        c.line("M-20 50q-2 10 10 9q10 8 20 0q12 1 10 -9", "#6c3424", 3.2)
        c.fill(kit.ellipse(-3, 42, 9, 6), "#f0b884", 0.6, 2)
        c.fill("M-34 84Q-14 72 0 79Q14 72 34 84Q0 122 -34 84Z", "#a83c3c")
        c.line("M-38 81Q0 98 38 81", "#581c24", 3)
    for angle in range(-160, 30, 21):
        x, y = kit.polar(534, 280, 126, angle)
        kit.foliage(c, x, y, 30, 25, "#3c8848", 9)
        kit.flower(c, x, y, 9, c.pick(["#fffaf0", "#ffd040", "#f48c8c"]), "#e88c28")


def paint(c: Canvas) -> None:
    c.light = Light(-135, "#fff4b8", "#2c4c6c")
    _land(c)
    _sleeper(c)
    for x, y, turn in ((160, 990, 34), (270, 1040, 12)):
        with c.at(x, y, turn=turn):
            _foot(c)
    _quilt(c)
    c.form(kit.ribbon("M250 372C380 410 520 500 724 534", 56, 74, 60), "#fffaec", shade=0.7)
    c.line("M240 384C380 430 520 520 730 550", "#d8783c", 3, dash="9 8")
    hand = kit.ribbon([(690, 470), (700, 580), (560, 590), (480, 566)], 76, 72, 56, 46) + kit.ellipse(
        466, 560, 44, 36, 20
    )
    hand += "".join(
        kit.ribbon([(460, 540 + step * 14), (416, 520 + step * 19), (388 + abs(step - 1) * 7, 520 + step * 23)], 19, 15)
        for step in range(4)
    )
    c.cast(hand, 6, 12, 7, 0.5)
    c.form(hand, SKIN, shade=0.7)
    with c.inside(kit.blob((590, 450), (660, 424), (730, 456), (746, 540), (690, 548), (640, 520)), "#e8b838"):
        c.specks((590, 420, 750, 550), "#fffaec", 40, 6)
    kit.cloud(c, 90, 190, 220, "#ffffff", "#c8dcd8")
