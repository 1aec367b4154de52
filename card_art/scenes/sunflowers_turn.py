"""All the sunflowers turn their backs on the sun to face one shy child."""

import math

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, ribbon

GOLD, BROWN, GREEN, BLUE, SKIN = "#ffc424", "#44241c", "#3c7030", "#2c68c8", "#e0a878"
CHILD = (220, 880)


def paint(c: Canvas) -> None:
    c.light = Light(angle=-70, colour="#fff0a0", shadow="#54341c")
    _field(c)
    _sun(c)
    with c.tinted("#e8c050", 0.35):
        for x, y, radius in (
            (250, 450, 42),
            (370, 400, 36),
            (470, 440, 44),
            (30, 440, 46),
            (600, 400, 34),
            (330, 560, 50),
        ):
            _sunflower(c, x, y, radius, x + 14)
    for x, y, radius, foot in (
        (110, 170, 92, -30),
        (720, 400, 78, 790),
        (60, 570, 70, -40),
        (500, 590, 88, 600),
        (720, 760, 100, 800),
    ):
        _sunflower(c, x, y, radius, foot)
    c.glow(230, 930, 290, "#fff0a0", 0.75)
    _bowing(c)
    _sunflower(c, 690, 1090, 110, 760)
    _child(c)


def _field(c: Canvas) -> None:
    kit.sky(c, "#e8a830", "#fcd868", "#fff0b0", bottom=440)
    kit.ground(c, [(-40, 400), (400, 385), (840, 400)], "#a89c30", "#1c341c")
    for x, y in c.scatter((0, 385, 800, 520), 190):
        size = (y - 350) / 9
        c.fill(kit.star(x, y, size, 10, 0.6), GOLD)
        c.dot(x, y, size * 0.45, "#84541c")
    for x, y in c.scatter((0, 560, 800, 1200), 170):
        c.fill(kit.leaf(x, y, c.rand(50, 110), c.rand(20, 160), 0.55), c.pick([GREEN, "#28502c", "#588434"]), 0.7)
    c.fill(ellipse(240, 1170, 250, 70), "#b88c44", 0.9, 12)


def _sun(c: Canvas) -> None:
    c.glow(500, 160, 330, "#ffffff", 0.9)
    c.fill(kit.star(500, 160, 138, 16, 0.7), "#f08828", 0.85)
    c.form(ellipse(500, 160, 92), "#fff4c0", shade=0.3, texture=0.4)
    kit.face(c, 500, 150, 94, "cross", (-1, 1), turn=0.3, tilt=10, ink="#8c3c1c", blush=1.5)
    c.form(
        ribbon("M418 206Q430 280 548 252", 22, 26) + ribbon("M582 206Q570 290 456 262", 22, 26), "#ffd878", shade=0.6
    )


def _stem(c: Canvas, path: str, width: float) -> None:
    c.form(ribbon(path, width, width * 1.3), "#5c9038")
    for index, (x, y, _) in enumerate(kit.along(path, 6)[2:5]):
        angle = 150 if index % 2 else 30
        c.form(kit.leaf(x, y, width * 6, angle, 0.6), GREEN, texture=0)
        c.line(kit.curve((x, y), kit.polar(x, y, width * 5, angle)), "#a8c858", 2, 0.7)


def _petals(c: Canvas, radius: float) -> None:
    for shift, root, tip in ((0, "#b86410", "#f0a018"), (9, "#f09c14", "#ffe050")):
        for angle in range(shift, 360, 18):
            with c.at(turn=angle + c.rand(-3, 3)):
                c.fill(
                    kit.leaf(radius * 0.8, 0, radius * c.rand(0.9, 1.1), c.rand(-6, 6), 0.36),
                    kit.linear(root, tip, angle=0),
                )
                c.line(f"M{radius} 0h{radius * 0.5}", root, 1.5, 0.6)


def _sunflower(c: Canvas, x: float, y: float, radius: float, foot: float) -> None:
    """A head whose seeds spiral round one eye, fixed on the child."""
    _stem(c, f"M{x} {y}Q{foot + 30} {y + 120} {foot} {y + radius * 8}", radius * 0.24)
    heading = math.degrees(math.atan2(CHILD[1] - y, CHILD[0] - x))
    c.dot(x - 8, y + 22, radius * 1.5, "#24200c", 0.3, 14)
    with c.at(x, y):
        _petals(c, radius)
        with c.inside(ellipse(0, 0, radius), BROWN, texture=0):
            for seed in range(30, 260):
                c.dot(
                    *kit.polar(0, 0, radius * math.sqrt(seed / 260), seed * 137.5),
                    radius / 30,
                    kit.mix("#54301c", "#c88c34", seed / 260),
                )
        with c.at(*kit.polar(0, 0, radius * 0.14, heading), radius / 100):
            lids = "M-56 0Q0 -62 56 0Q0 54 -56 0Z"
            c.line(lids, "#201008", 10)
            with c.clip(lids):
                c.fill(lids, kit.linear("#c8a868", "#fff4c8"))
                across, down = kit.polar(0, 0, 20, heading)
                c.dot(across, down * 0.6, 25, "#78902c")
                c.dot(across, down * 0.6, 14, "#140c08")
                c.dot(across + 8, down * 0.6 - 8, 5, "#ffffff")


def _bowing(c: Canvas) -> None:
    _stem(c, "M430 900C470 760 560 850 500 1240", 18)
    with c.at(420, 915, 1, 30):
        for angle in range(5, 180, 12):
            c.fill(
                kit.leaf(*kit.polar(0, -16, 36, angle), 76, angle * 0.7 + 27, 0.34), kit.linear("#e89414", "#ffe050")
            )
        c.form("M-56 8Q0 -64 56 8l-14 -2 -6 16 -14 -12 -12 18 -12 -16 -14 14 -10 -16 -14 10 -4 -12Z", "#5c9038")


def _child(c: Canvas) -> None:
    c.shadow(220, 1172, 120, 20, 0.8)
    with c.at(118, 1050, 1, -42):
        c.line(ellipse(-11, 26, 10, 13) + ellipse(11, 26, 10, 13), "#d83030", 5)
        c.form("M-8 14L24 -84L8 2ZM8 14L-8 2L-20 -86Z", "#e8f0f8", shade=0.4)
    for x, turn in ((198, -14), (244, 14)):
        c.form(ribbon([(x, 1100), (x, 1160)], 22, 18), SKIN)
        c.form(ellipse(x - turn * 0.4, 1166, 21, 12, -turn), BROWN)
    with c.inside(
        blob((220, 930), (272, 955), (286, 1020), (312, 1112), (220, 1128), (130, 1112), (156, 1020), (168, 955)),
        "#f8f0dc",
        angle=90,
    ):
        c.line("M120 1096Q220 1120 320 1096", BLUE, 9)
        c.specks((140, 960, 300, 1085), BLUE, 60, 4)
    for side in (-1, 1):
        c.form(
            ribbon([(220 + side * 48, 968), (220 + side * 76, 1012), (220 + side * 62, 1046)], 32, 28, 20), "#e8dcc4"
        )
    with c.at(218, 872, 1, -10):
        c.form(
            blob((0, -84), (62, -52), (78, 16), (44, 70), (0, 80), (-44, 70), (-78, 16), (-62, -52))
            + kit.leaf(0, 72, 62, 50, 0.5)
            + kit.leaf(0, 72, 56, 125, 0.5),
            BLUE,
        )
        with c.inside(ellipse(2, 8, 55, 58), SKIN, shade=0.4, texture=0.2):
            c.fill("M-60 0Q-20 -14 4 -42Q24 -14 62 0V-60H-60Z", BROWN)
        kit.face(c, 2, 12, 60, "sad", (1, -0.8), blush=2)
        for across, down, _ in kit.along("M-64 20C-76 -92 76 -92 66 20", 13):
            c.dot(across, down, 3.5, "#ffffff", 0.9)
