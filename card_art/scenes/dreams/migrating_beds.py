"""Beds fly south in a V, flapping their sheets, and one child is awake to see it."""

from collections.abc import Callable

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, box, ellipse, ribbon

WHITE, BLUE, WOOD = "#fffaf2", "#6c78d8", "#a85c40"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-60, colour="#fff0d0", shadow="#6860b8")
    c.finish.vignette = 0.45
    _land(c)
    for x, y, width in ((700, 70, 300), (40, 1040, 330), (330, 380, 200), (760, 620, 180)):
        kit.cloud(c, x, y, width, WHITE, "#d8a8c8")
    for x, y, size, turn, quilt, sleeper in (
        (95, 120, 0.24, -10, "#f8d068", _baby),
        (470, 130, 0.36, -24, "#78b8a8", _sleeper),
        (120, 400, 0.38, -34, "#b080c8", _cat),
        (610, 400, 0.52, -22, "#e87868", _grandfather),
    ):
        with c.at(x, y, size, turn):
            _bed(c, quilt, sleeper)
    with c.at(440, 870, 1.05, -28):
        _bed(c, "#4c60d0", _child)
    with c.at(70, 650, 1, 60):
        c.line("M-70 -8h-34M-66 10h-50", WHITE, 3, 0.9)
        c.form(ellipse(0, 0, 42, 18), WHITE)
        c.form("M-4 -19C60 -28 60 28 -4 19Z", "#d84848")
        c.dot(14, 0, 9, WHITE)


def _land(c: Canvas) -> None:
    c.background("#f4b488")
    with c.at(400, 600, 1, 18):
        corners = {
            (column, row): (column * 115 + c.rand(-26, 26), row * 105 + c.rand(-24, 24))
            for column in range(-6, 7)
            for row in range(-8, 9)
        }
        for column in range(-6, 6):
            for row in range(-8, 8):
                field = kit.polygon(
                    corners[column, row],
                    corners[column + 1, row],
                    corners[column + 1, row + 1],
                    corners[column, row + 1],
                )
                c.fill(field, c.pick(["#f09860", "#f8b870", "#e48068", "#e0a860", "#c0a880"]))
                x, y = corners[column, row]
                with c.clip(field):
                    furrow = c.pick(["l150 10", "l150 70"])
                    c.line(
                        "".join(f"M{x - 20:.0f} {y + step:.0f}{furrow}" for step in range(-70, 130, 11)),
                        "#c87868",
                        2,
                        0.25,
                    )
                c.line(field, "#a88898", 6, 0.45, dash="1 8 3 7")
    river = "M260 -30C200 200 460 260 340 480S60 640 180 860S160 1120 300 1240"
    c.line(river, "#fce4c0", 50)
    c.line(river, "#94a4e8", 36)
    c.line(river, "#c0ccf8", 10, 0.7, 3)
    for x, y in c.scatter((600, 1110, 780, 1190), 7) + c.scatter((230, 530, 290, 600), 4):
        kit.house(c, x, y, 22, 16, lit=0)
    for wood in ((400, 470, 480, 580), (20, 220, 170, 270), (660, 190, 790, 250), (300, 1140, 400, 1200)):
        for x, y in c.scatter(wood, 22):
            c.dot(x, y, c.rand(7, 13), kit.linear("#b8b080", "#808890", angle=120))
    c.background(kit.linear("#ffd8a0", "#f09878", "#8870c0", "#5850a8", angle=105), 0.62)
    c.glow(760, 20, 520, "#fff0c0", 0.8)


def _wing(c: Canvas) -> None:
    sheet = "M90 90C170 130 300 90 410 -110Q360 -70 330 -104Q300 -60 262 -100Q232 -56 196 -96Q160 -54 90 -80Z"
    c.cast(sheet, -10, 34, 14, 0.3)
    with c.inside(sheet, WHITE, shade=0.7, angle=-40, texture=0.4):
        for x in (196, 262, 330):
            c.fill(ribbon([(100, 60), (x - 30, 10), (x, -100)], 2, 16, 6), "#a8a8e0", 0.55, 2)
        c.line("M410 -92Q360 -52 330 -86Q300 -42 262 -82Q232 -38 196 -78Q160 -36 90 -62", BLUE, 5, 0.8, dash="1 11")


def _bed(c: Canvas, quilt: str, sleeper: Callable[[Canvas], None]) -> None:
    """A bed seen from above, flying foot first."""
    for side in (-1, 1):
        with c.at(flip=side < 0):
            _wing(c)
    c.cast(box(-125, -200, 125, 210), -14, 40, 16, 0.35)
    with c.inside("M-124 -170V-240Q-60 -240 0 -282Q60 -240 124 -240V-170Z", WOOD):
        c.fill("M0 -226c-40 -24 -12 -44 0 -26c12 -18 40 2 0 26Z", "#f8c890")
    c.form(box(-118, -200, 118, 200, 20), "#e8e0f0")
    c.form(
        blob(
            (-92, -192),
            (-92, -192),
            (0, -186),
            (92, -192),
            (92, -192),
            (86, -140),
            (94, -92),
            (94, -92),
            (0, -94),
            (-94, -92),
            (-94, -92),
            (-86, -140),
        ),
        WHITE,
    )
    with c.inside(
        blob(
            (-126, -60),
            (-126, -60),
            (0, -72),
            (126, -60),
            (126, -60),
            (136, 70),
            (126, 196),
            (0, 204),
            (-126, 196),
            (-136, 70),
        ),
        quilt,
    ):
        for row in range(5):
            for column in range(5):
                x, y = -108 + column * 54, -30 + row * 54
                if (row + column) % 2:
                    c.fill(box(x - 27, y - 27, x + 27, y + 27), WHITE, 0.3)
                else:
                    c.fill(kit.star(x, y, 17, 4, 0.5), "#ffd0a0")
        c.form(box(-140, -76, 140, -34), WHITE)
    c.form(box(-126, 190, 126, 222, 10), WOOD)
    for x in (-124, 124):
        for y in (-246, 208):
            c.form(ellipse(x, y, 19), "#f0b850")
    sleeper(c)


def _child(c: Canvas) -> None:
    skin, hair = kit.SKINS[0], "#e4582c"
    c.shadow(0, 40, 100, 40)
    for x in range(-54, 55, 18):
        c.form(
            ribbon(
                [(x * 0.6, -120), (x * 1.3 + 8, -170), (x * 1.5 - 8, -205), (x * 1.9 + 10, -236 + abs(x))],
                40,
                34,
                20,
                2,
            ),
            hair,
            shade=0.6,
        )
    top = blob((-36, -64), (36, -64), (54, 36), (0, 48), (-54, 36))
    for side in (-1, 1):
        top += ribbon([(side * 28, -46), (side * 86, -58), (side * 132, -100)], 38, 28)
        c.form(
            ellipse(side * 146, -114, 15)
            + "".join(
                ribbon([(side * 146, -114), kit.polar(side * 146, -114, 27, -90 + side * turn)], 9, 6)
                for turn in (-20, 20, 50, 80)
            ),
            skin,
            shade=0.4,
        )
    with c.inside(top, "#ffe088"):
        c.line("".join(f"M{x} -130V60" for x in range(-150, 151, 20)), "#e4582c", 5, 0.6)
    c.form(blob((-84, 44), (-40, 20), (0, 30), (44, 18), (84, 44), (0, 62)), WHITE)
    kit.head(c, 0, -112, 58, Look(hair_colour=hair), "happy", tilt=12)
    c.specks((-36, -102, 30, -88), "#c06838", 18, 2)


def _grandfather(c: Canvas) -> None:
    kit.head(
        c, 0, -130, 62, Look(age="old", hair="bald", hair_colour="#d8d4e0", beard=True, skin=kit.SKINS[2]), "asleep"
    )
    c.fill(ellipse(0, -88, 11, 14), "#6c2c3c")
    c.dot(50, -96, 32, "#c0e4ff", 0.65)
    for x in (-36, 36):
        c.form(ellipse(x, 200, 22, 38, -x / 3), kit.SKINS[2])


def _sleeper(c: Canvas) -> None:
    kit.head(c, 0, -124, 60, Look(hair="curly", skin=kit.SKINS[4], hair_colour="#2c1c28"), "asleep", tilt=-20)


def _cat(c: Canvas) -> None:
    kit.head(c, 0, -124, 60, Look(hair="pigtails", hair_colour="#e8b848"), "asleep", tilt=20)
    c.form(
        ellipse(10, 90, 66, 50)
        + ellipse(-44, 70, 34)
        + kit.leaf(-60, 56, 44, -115, 0.6)
        + kit.leaf(-34, 52, 44, -75, 0.6),
        "#48405c",
    )
    c.line("M-62 72q7 7 13 0M-40 72q7 7 13 0", WHITE, 4)


def _baby(c: Canvas) -> None:
    kit.head(c, 0, -110, 70, Look(hat="wool", hat_colour="#f8a0b0"), "asleep")
    c.line("M-124 -240V208M124 -240V208", WOOD, 16)
    c.line("M-112 -220V200M112 -220V200", WOOD, 22, dash="1 40")
