"""A rooster's crow shatters the night like glass, with the morning behind it."""

import math

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, polar, polygon, ribbon

NAVY, GOLD, SCARLET = "#161c50", "#ffc838", "#e42c24"
CROW = (500, 370)


def paint(c: Canvas) -> None:
    c.light = Light(angle=-45, colour="#ffd070", shadow="#341048")
    _morning(c)
    _shards(c)
    _roof(c)
    _tail(c)
    _body(c)
    with c.at(362, 478, 1.1, -36):
        _head(c)
    _owl(c)
    _hen(c)


def _morning(c: Canvas) -> None:
    c.background(
        kit.radial(
            "#fff8c8", (0.2, GOLD), (0.5, "#f86428"), (0.8, "#d82028"), "#a01434", centre=(0.625, 0.31), radius=0.85
        )
    )
    for angle in range(0, 360, 15):
        c.fill(polygon(CROW, polar(*CROW, 1000, angle), polar(*CROW, 1000, angle + 6)), GOLD, 0.16)
    c.dabs(
        c.area,
        [GOLD, SCARLET],
        400,
        length=90,
        width=6,
        angle=lambda x, y: math.degrees(math.atan2(y - CROW[1], x - CROW[0])),
        opacity=0.2,
    )
    c.glow(*CROW, 230, "#ffffff", 0.9)


def _shard(c: Canvas, *corners: kit.Point) -> None:
    pane = polygon(*corners)
    with c.clip(pane):
        c.fill(pane, kit.linear(NAVY, "#2c3484", NAVY, angle=c.rand(0, 180)))
        area = kit.bounds(pane)
        kit.stars(c, area, 14 + round((area[2] - area[0]) * (area[3] - area[1]) / 1500))
        c.line(kit.curve(corners[0], corners[2]), "#a8b8ff", 14, 0.12)
    c.line(pane, "#ffe8a8", 2.5)


def _shards(c: Canvas) -> None:
    for angle in range(-210, 150, 18):
        near = c.rand(220, 300) + (170 if angle > 40 or angle < -160 else 0)
        start, end = angle + c.rand(0.2, 0.9), angle + 18 - c.rand(0.2, 0.9)
        if not 70 < angle < 140:
            _shard(
                c,
                polar(*CROW, near, start),
                polar(*CROW, 1000, start),
                polar(*CROW, 1000, end),
                polar(*CROW, near + c.rand(-30, 90), end),
            )
        if -170 < angle < 90 and angle % 36 == 6:
            reach = c.rand(105, 150)
            _shard(
                c,
                polar(*CROW, reach, angle + 8),
                polar(*CROW, reach + c.rand(60, 100), angle + 1),
                polar(*CROW, reach + c.rand(70, 120), angle + 15),
            )
    for x, y in c.scatter((490, 620, 620, 1000), 8):
        turn = c.rand(0, 360)
        _shard(c, polar(x, y, c.rand(24, 48), turn), polar(x, y, 20, turn + 130), polar(x, y, 26, turn + 220))


def _roof(c: Canvas) -> None:
    with c.inside("M-40 1110L300 1050L840 1130V1240H-40Z", "#701830", rim=1.6):
        for row in range(6):
            c.line(f"M{-60 + row % 2 * 24} {1085 + row * 26}" + "q24 30 48 0" * 19, "#f06838", 3, 0.5)


def _tail(c: Canvas) -> None:
    for step, colour in enumerate(("#14205c", "#146068", "#242c80", "#0e1440", "#1c7878", "#14205c")):
        plume = f"M190 860C{170 - step * 8} {480 + step * 56} {-10 + step * 4} {470 + step * 70} {4 + step * 8} {700 + step * 62}"
        c.form(ribbon(plume, 30, 54, 44, 2), colour, rim=1.8)
        c.line(plume, GOLD, 1.5, 0.5)


def _body(c: Canvas) -> None:
    for x in (255, 335):
        c.form(
            ribbon([(x, 950), (x - 8, 1010), (x + 4, 1062)], 22, 14)
            + "".join(ribbon([(x + 4, 1060), (x + 4 + reach, 1076)], 13, 5) for reach in (-34, 14, 46)),
            GOLD,
        )
    body = (
        blob(
            (300, 500),
            (390, 510),
            (420, 620),
            (478, 740),
            (450, 870),
            (350, 950),
            (230, 945),
            (140, 860),
            (150, 770),
            (250, 700),
        )
        + ellipse(255, 940, 36, 46)
        + ellipse(335, 936, 36, 46)
    )
    with c.inside(body, "#181c54", rim=1.8):
        for row in range(13):
            c.line(f"M{130 + row % 2 * 16} {690 + row * 22}" + "q16 26 32 0" * 11, "#48a0b0", 2.2, 0.5)
    for step in range(7):
        c.form(
            kit.leaf(340 - step * 5, 850 - step * 14, 210 - step * 6, 152 + step * 3, 0.22),
            "#146068" if step % 2 else "#283890",
            rim=1.6,
        )
    for reach, colour in ((130, "#981c30"), (84, "#d04424")):
        for angle in range(115, 200, 16):
            c.form(kit.leaf(372, 775, reach, angle, 0.3), colour, shade=0.6, texture=0)
    for row, colour in enumerate(("#b8301c", "#e06420", "#f49828", GOLD)):
        for step in range(8):
            c.form(
                kit.leaf(272 + row * 10 + step * (20 - row * 3), 640 - row * 48, 130, 122 - step * 7, 0.22),
                colour,
                shade=0.5,
                texture=0,
            )


def _head(c: Canvas) -> None:
    comb = "".join(
        ribbon([(-8, -20), polar(-8, -20, reach, angle)], 20, 40, 22)
        for angle, reach in ((-185, 84), (-155, 104), (-125, 112), (-95, 100), (-65, 76))
    )
    c.line(comb, "#701028", 6)
    c.form(comb, SCARLET)
    c.fill("M30 -14L84 -22L80 34L30 20Z", "#601028")
    c.line("M40 8q24 -8 44 0", "#ff8080", 6)
    c.form(ellipse(-6, 4, 54, 48), "#f8b030")
    c.form(
        ribbon([(24, 24), (4, 92)], 14, 40) + ribbon([(10, 24), (-22, 76)], 14, 32) + ellipse(14, -6, 30, 28), "#c81c28"
    )
    for half in ("M34 -28Q78 -50 116 -34L40 4Z", "M38 6L104 46Q60 50 32 28Z"):
        c.fill(half, "#f89820")
        c.line(half, "#701028", 3)
    c.dot(10, -10, 14, "#fff8e0")
    c.dot(14, -10, 7.5, NAVY)
    c.fill(ribbon([(-10, -28), (10, -24), (30, -14)], 3, 9, 4), NAVY)


def _owl(c: Canvas) -> None:
    c.form(ribbon([(830, 850), (740, 822), (630, 832)], 30, 20, 5), "#6c3838")
    with c.at(716, 760):
        with c.inside(ellipse(0, 10, 46, 58) + kit.leaf(-20, -30, 44, -120) + kit.leaf(20, -30, 44, -60), "#b8885c"):
            c.fill(ellipse(0, 44, 28, 34) + ellipse(-17, -12, 21) + ellipse(17, -12, 21), "#fff0d0")
            c.dabs((-20, 20, 20, 60), "#6c3838", 14, length=9, width=3, angle=90, opacity=0.9)
        c.line("M-28 -20l18 8 -18 6M28 -20l-18 8 18 6", NAVY, 3.5)
        c.fill("M-6 -4H6L0 12Z", "#f08020")
        for side in (-1, 1):
            c.form(ribbon([(side * 38, 34), (side * 64, 4), (side * 42, -28)], 20, 28, 18), "#845038")


def _hen(c: Canvas) -> None:
    with c.at(640, 1105):
        c.line("M-6 -30V0h-12M14 -30V4H2", GOLD, 4)
        c.fill(ellipse(-44, -140, 9, 12) + ellipse(-31, -142, 8, 13) + ellipse(-54, -96, 6, 10), SCARLET)
        c.form(
            blob(
                (-40, -134),
                (-14, -112),
                (4, -86),
                (40, -92),
                (66, -122),
                (66, -122),
                (62, -56),
                (10, -22),
                (-44, -48),
                (-56, -100),
            ),
            "#fff0d8",
        )
        c.fill("M-54 -118l-20 12 20 3Z", GOLD)
        c.dot(-42, -115, 3.5, NAVY)
        c.line("M-49 -120h14", NAVY, 2.5)
        c.line("M-40 -44L-78 -24", "#78c0c0", 7)
        c.form("M-74 -38L-66 -4L-146 -6L-112 -36Z", "#78c0c0")
        c.form(ribbon([(20, -66), (-10, -52), (-44, -44)], 40, 30, 10), "#e8c8a8")
    _shard(c, (520, 1090), (538, 1046), (556, 1088))
    _shard(c, (440, 1090), (462, 1064), (490, 1096))
