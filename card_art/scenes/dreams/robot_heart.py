"""A rusty robot opens its chest and lets go the red bird that drove it."""

from card_art import kit
from card_art.kit import Canvas, Light

TIN, RUST, DARK, RED = "#9aa8a4", "#b8602c", "#4a3c48", "#e02c34"


def _morning(c: Canvas) -> None:
    kit.sky(c, "#8cc8c8", "#bce0d4", "#fcecd0", bottom=1050, angle=-30)
    c.glow(640, 190, 460, "#fff4c8", 1)
    for x, y, width in ((120, 200, 340), (730, 700, 340), (330, 90, 170), (560, 880, 300)):
        kit.cloud(c, x, y, width, "#fffaec", "#c4d4d4")
    with c.tinted("#c4dcd0", 0.62):
        for x, y, radius in ((700, 1010, 80), (600, 1050, 50), (790, 960, 46)):
            c.fill(kit.star(x, y, radius, 12, 0.8) + kit.ellipse(x, y, radius * 0.4), RUST, holes=True)
    kit.hills(c, 1060, "#b0c898", 40, lower="#6c9c78")


def _plate(c: Canvas, path: str, colour: str = TIN) -> None:
    """Old tin, blotched and streaked with rust."""
    area = kit.bounds(path)
    count = round((area[2] - area[0] + area[3] - area[1]) / 70)
    with c.inside(path, colour, rim=1.5, angle=90):
        c.line(path, RUST, 26, 0.6, 8)
        for x, y in c.scatter(area, count):
            c.specks((x - 30, y - 20, x + 30, y + 20), [RUST, "#d88840", "#8c4428"], 34, 11, 0.55)
            c.fill(kit.ribbon([(x, y), (x, y + c.rand(30, 90))], 10, 1), RUST, 0.4)


def _rivets(c: Canvas, path: str, count: int) -> None:
    for x, y, _ in kit.along(path, count):
        c.dot(x - 1, y + 2, 6, DARK, 0.7)
        c.dot(x, y, 4.5, "#e4dcc4")


def _hose(c: Canvas, path: str, width: float) -> None:
    with c.inside(kit.ribbon(path, width, width * 0.75), "#8c8c90", rim=1.5):
        for x, y, heading in kit.along(path, 20):
            c.line(kit.curve(kit.polar(x, y, width, heading - 90), kit.polar(x, y, width, heading + 90)), DARK, 4, 0.7)


def _chest(c: Canvas) -> None:
    c.dot(300, 920, 124, "#d8a858")
    with c.clip(kit.ellipse(300, 920, 110)):
        c.dot(300, 920, 112, kit.radial("#b86038", "#381c30"))
        c.line("M300 915L260 1030M300 915L340 1030", "#281828", 8)
        c.line(kit.ellipse(300, 912, 74) + kit.ellipse(312, 916, 74), "#f4cc70", 4)
        c.line(
            "".join(kit.curve((300, 912), kit.polar(300, 912, 74, a)) for a in range(10, 370, 45)), "#f4cc70", 2, 0.7
        )
        c.line("M212 900a90 90 0 0 1 56 -72M396 930a90 90 0 0 1 -40 60", "#fff4d8", 3, 0.8)
        c.dabs((230, 1000, 370, 1028), ["#f0d080", "#c89040"], 60, length=36, width=2.5, opacity=1)
    _plate(c, kit.ellipse(478, 930, 62, 118, 4), "#b89868")
    c.line(kit.ellipse(480, 930, 42, 92, 4) + "M416 880h16M414 970h16", DARK, 5, 0.7)
    c.fill("M480 960C440 924 462 894 480 916C498 894 520 924 480 960Z", "#a8dcd0")


def _robot(c: Canvas) -> None:
    c.line("M130 800L60 740", "#a87830", 18)
    with c.at(52, 730, 1, 40):
        for y in (-30, 30):
            c.line(kit.ellipse(0, y, 24, 28), "#d0a048", 15)
    _hose(c, "M420 800C560 780 620 660 592 520", 64)
    with c.at(590, 500, 1, -4):
        for finger in (
            [(-26, -10), (-62, -24), (-74, -56)],
            [(-12, -24), (-24, -66), (-16, -96)],
            [(12, -24), (22, -66), (36, -92)],
            [(26, -12), (58, -40), (76, -62)],
        ):
            c.form(kit.ribbon(finger, 22, 16), TIN)
            c.dot(*finger[1], 10, RUST)
        _plate(c, kit.ellipse(0, 0, 44, 38))
    _hose(c, "M262 730L250 640", 110)
    _plate(c, kit.blob((260, 700), (440, 770), (500, 1000), (450, 1240), (40, 1260), (10, 980), (80, 770)))
    c.line("M70 800Q260 740 446 790M20 1110Q260 1170 488 1100", DARK, 3, 0.6)
    _rivets(c, "M76 816Q260 754 446 806", 11)
    _rivets(c, "M24 1128Q260 1188 482 1118", 12)
    _chest(c)
    _plate(c, kit.ellipse(62, 880, 62))
    _hose(c, "M50 910C0 1060 70 1130 170 1090", 60)
    c.form(kit.leaf(196, 1076, 130, -72, 0.28), RED, shade=0.4)
    c.line("M190 1096L228 976", "#ffc8b0", 2)
    _plate(c, kit.ellipse(186, 1088, 40, 34))
    c.line("M196 1070l26 4M198 1088l28 4M194 1104l24 4", DARK, 3)


def _head(c: Canvas) -> None:
    c.line("M-10 -110Q-10 -190 -70 -180", DARK, 6)
    c.form(kit.ellipse(-82, -174, 16), "#f0d890")
    _plate(c, kit.box(-176, -30, 160, 44, 16), "#b89868")
    _plate(
        c,
        kit.blob((0, -124), (116, -90), (146, 20), (112, 104), (0, 120), (-116, 104), (-148, 20), (-118, -90)),
        "#b4c0b8",
    )
    _rivets(c, "M-70 -100Q-116 0 -84 100", 7)
    for x, radius, light in ((-14, 44, "#ffe088"), (90, 37, "#b8b098")):
        c.form(kit.ellipse(x, -10, radius + 9), "#a87838")
        with c.clip(kit.ellipse(x, -10, radius)):
            c.dot(x, -10, radius, kit.radial("#fff8d8", light, "#a07850"))
            c.dot(x + 12, -16, radius * 0.5, "#382c40")
            c.dot(x + 20, -22, 6, "#ffffff")
            side = 1 if x > 0 else -1
            c.fill(
                kit.polygon((x - 50, -60), (x + 50, -60), (x + 50, -36 + side * 14), (x - 50, -36 - side * 14)),
                "#78848c",
            )
    c.glow(-14, -4, 90, strength=0.4)
    c.line("M4 66Q44 92 84 60", DARK, 7)
    c.fill(kit.ribbon([(-36, 40), (-52, 84)], 3, 14), "#5c4038")


def _wing(c: Canvas, colour: str) -> None:
    for step in range(9):
        c.form(
            kit.leaf(-step * 4, 0, 190 - step * 11, -78 - step * 10, 0.2),
            kit.darken(colour, 0.03 * step),
            shade=0.5,
            texture=0,
        )
    for step in range(7):
        c.fill(kit.leaf(4 - step * 4, 6, 96 - step * 5, -74 - step * 14, 0.3), kit.lighten(colour, 0.14))


def _bird(c: Canvas) -> None:
    with c.at(26, -6, 0.85, 36):
        _wing(c, "#b01c34")
    for angle in (150, 162, 174):
        c.form(kit.leaf(-44, 14, 130, angle, 0.18), "#c02030")
    c.form(
        kit.blob((-66, 20), (-10, -18), (40, -30), (72, 0), (40, 44), (-14, 44))
        + kit.ellipse(62, -20, 32)
        + kit.leaf(62, -34, 62, -125, 0.4),
        RED,
        shade=0.7,
    )
    c.fill("M64 -34Q86 -42 94 -24L88 4Q68 0 64 -34Z", "#301828")
    c.fill("M88 -32L120 -26L94 -16L112 -6L86 -6Z", "#f8a838")
    c.dot(72, -26, 6, "#ffffff")
    c.dot(71, -25, 3.5, "#201020")
    c.line("M0 42l-16 22M16 44l-12 22", "#683038", 3)
    with c.at(6, -2, 1, -14):
        _wing(c, RED)


def paint(c: Canvas) -> None:
    c.light = Light(-50, "#fff0c8", "#504878")
    c.finish.vignette = 0.5
    _morning(c)
    _robot(c)
    with c.at(245, 555, 1.05, -17):
        _head(c)
    for x, y, _ in kit.along("M320 880C520 740 400 520 560 310", 46):
        c.glow(x + c.rand(-16, 16), y + c.rand(-16, 16), c.rand(6, 16), "#ffe8a0", 1)
    with c.at(630, 240, 1.05, -22):
        _bird(c)
    kit.grass(c, (0, 1185, 800, 1215), "#5c9068", 130, 60)
    kit.flowers(c, (500, 1100, 800, 1200), ["#fffaec", "#f8d880"], 22)
