"""One penguin in the huddle opens a pair of enormous macaw wings."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, leaf, linear, ribbon

BLACK, WHITE, SCARLET, YELLOW = "#1c2034", "#fcfcf8", "#e82c24", "#ffc820"
WING_BONE = "M50 0C150 -20 170 -130 176 -220S230 -340 262 -380"


def _ice(c: Canvas) -> None:
    kit.sky(c, "#cfe2f0", "#f4f9fc", "#ffffff", bottom=760)
    c.glow(400, 420, 420, "#fff0b0", 0.8)
    for x, y, size in ((40, 660, 170), (760, 640, 190), (200, 720, 100), (610, 720, 110)):
        c.fill(
            kit.polygon((x - size, 830), (x - size * 0.4, y + 30), (x, y), (x + size * 0.5, y + 60), (x + size, 830)),
            "#d4e6f4",
        )
        c.fill(kit.polygon((x, y), (x + size * 0.5, y + 60), (x + size, 830), (x + 20, 830)), "#a8c8e4")
    kit.ground(c, [(-40, 800), (400, 790), (840, 800)], "#e8f2fa", "#8ca8cc")


def _feather(c: Canvas, x: float, y: float, length: float, angle: float, colour: str) -> None:
    tip = kit.polar(x, y, length, angle)
    vane = ribbon([(x, y), kit.polar(x, y, length * 0.55, angle + 4), tip], 16, 34, 36, 28, 8)
    c.line(vane, kit.darken(colour, 0.35), 3, 0.6)
    c.fill(vane, linear(kit.darken(colour, 0.25), colour, kit.lighten(colour, 0.25), angle=angle))
    c.line(kit.curve((x, y), kit.polar(x, y, length * 0.55, angle + 4), tip), kit.lighten(colour, 0.55), 1.6, 0.7)


def _wing(c: Canvas) -> None:
    for length, colours in (
        (200, ["#1c60cc", "#1c84d8"]),
        (140, [YELLOW, "#ffb018", "#a8c830"]),
        (84, [SCARLET, "#f44c24"]),
        (40, [SCARLET]),
    ):
        for index, (x, y, _) in enumerate(kit.along(WING_BONE, 19)):
            _feather(c, x, y, length * (0.62 + index * 0.028), 66 - index * 7.8, c.pick(colours))
    c.form(ribbon(WING_BONE, 64, 50, 36, 12), SCARLET, texture=2, shade=0.6)


def _hero(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(400, 590, 0.98, -4 if flip else 4, flip), c.at(-6, 0):
            _wing(c)
    c.form(blob((200, 1000), (290, 832), (400, 806), (510, 832), (600, 1000), (400, 1060)), "#f4faff", shade=0.7)
    c.form(ellipse(362, 816, 36, 14, -12) + ellipse(438, 816, 36, 14, 12), "#f48c24")
    with c.inside(
        blob(
            (400, 392),
            (462, 424),
            (476, 520),
            (512, 660),
            (490, 776),
            (400, 812),
            (310, 776),
            (288, 660),
            (324, 520),
            (338, 424),
        ),
        BLACK,
        shade=0.6,
        texture=0.4,
    ):
        c.fill(ellipse(400, 680, 88, 150), linear("#ffd860", WHITE, WHITE))
        c.fill(ellipse(372, 470, 34, 42) + ellipse(428, 470, 34, 42) + ellipse(400, 520, 54, 40), WHITE)
    for x in (372, 428):
        c.dot(x, 464, 19, "#d8e4f0")
        c.dot(x + 5, 461, 12, BLACK)
        c.dot(x + 1, 456, 4.5, WHITE)
        c.dot(x + (x - 400) * 0.5, 504, 12, "#ff8c84", 0.7, 3)
    c.form(ellipse(400, 516, 17, 24), "#f48c24")
    c.fill(ellipse(400, 515, 11, 16), "#7c1c2c")
    c.form("M376 496Q400 472 424 496L400 510Z", "#ffa430")


def _grumbler(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale, c.rand(-9, 3), x > 400):
        with c.inside(
            blob((0, -54), (44, -30), (52, 30), (78, 130), (70, 260), (-76, 260), (-78, 120), (-50, 20), (-42, -32)),
            linear("#2c3048", "#10121e"),
            shade=0.5,
            rim=0.8,
            texture=0.5,
        ):
            c.fill(ellipse(34, 160, 56, 128), linear((0, "#ffe498"), (0.2, WHITE), (1, "#b4c8e4")))
            c.fill(leaf(-20, -4, 66, 52, 0.36), "#f8b840")
        c.form("M38 -28Q74 -34 98 -30Q70 -12 42 -6Z", "#e88434", shade=0.6)
        c.dot(14, -22, 12, WHITE)
        c.dot(18, -24, 6, BLACK)
        c.fill(f"M-2 -38H30V{c.rand(-27, -23)}L-2 -32Z", BLACK)
        c.line("M-2 -39L28 -31", "#8c9cb8", 3)


def _chick(c: Canvas) -> None:
    with c.at(380, 1100):
        c.shadow(0, 84, 90, 16)
        c.form(
            ellipse(0, 26, 58, 62) + leaf(-36, 10, 96, -136, 0.26) + leaf(36, 10, 96, -44, 0.26), "#b4b8c8", texture=2
        )
        with c.inside(ellipse(0, -44, 42, 38), BLACK):
            c.fill(ellipse(-16, -40, 19, 23) + ellipse(16, -40, 19, 23) + ellipse(0, -20, 26, 14), WHITE)
        c.fill(ellipse(-15, -47, 6) + ellipse(15, -47, 6), BLACK)
        c.fill("M-9 -36H9L0 -22Z", "#f48c24")
    c.form(leaf(470, 1176, 70, -14, 0.34) + kit.polygon((476, 1174), (450, 1164), (456, 1196)), "#68b4cc")
    c.dot(524, 1161, 3, BLACK)


def paint(c: Canvas) -> None:
    c.light = Light(-90, "#fff4d8", "#5070b0")
    c.finish.vignette = 0.3
    _ice(c)
    with c.tinted("#b4cce4", 0.5):
        for x in (20, 100, 180, 260, 780, 700, 620, 540):
            _grumbler(c, x, 800 + c.rand(-10, 10), 0.58)
    _hero(c)
    with c.tinted("#b4cce4", 0.14):
        for x in (60, 180, 740, 620):
            _grumbler(c, x, 890 + c.rand(-12, 12), 0.85)
    for x, y, scale in (
        (290, 950, 0.95),
        (520, 960, 0.95),
        (10, 1010, 1.15),
        (160, 1060, 1.25),
        (790, 1000, 1.15),
        (646, 1050, 1.25),
    ):
        _grumbler(c, x, y, scale)
    _chick(c)
    _feather(c, 716, 1190, 120, -66, SCARLET)
    c.form(leaf(660, 1120, 110, 46, 0.3), "#303854")
    for x, y, colour in ((350, 190, SCARLET), (450, 270, YELLOW), (420, 90, "#1c84d8")):
        with c.at(x, y, 0.5):
            _feather(c, 0, 0, 110, c.rand(-160, -20), colour)
    c.specks(c.area, "#ffffff", 130, 4.5)
