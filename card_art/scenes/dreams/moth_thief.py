"""A huge moth flies off with the town's lit windows stuck to its wings."""

from card_art import kit
from card_art.kit import Canvas, Light, box, ellipse, leaf, linear, ribbon

DUST, DARK, LAMP = "#cdbca8", "#14122e", "#ffd048"
FOREWING = "M20 -50C110 -210 290 -300 410 -280C440 -190 380 -40 310 40C200 60 100 40 20 20Z"
HINDWING = "M20 10C130 10 250 30 300 70C330 170 270 250 200 280C190 340 200 390 160 420C140 360 140 310 110 270C50 210 26 120 20 10Z"


def _window(c: Canvas, x: float, y: float, scale: float, turn: float, style: int) -> None:
    shape = (box(-24, -32, 24, 32, 2), kit.arch(-24, -36, 24, 32), ellipse(0, 0, 28))[style]
    with c.at(x, y, scale, turn):
        c.glow(0, 0, 120, "#ffc040", 1)
        with c.clip(shape):
            c.fill(shape, linear("#fff6b0", LAMP, "#f89828"))
            if style == 0:
                c.fill("M-24 -32H-4Q-8 0 -24 10ZM24 -32H4Q8 0 24 10Z", "#e86428", 0.8)
            c.line("M0 -40V40M-30 0H30", "#542c30", 3)
        c.line(shape, "#542c30", 5)
        if style < 2:
            c.line("M-30 35H30", "#542c30", 6)


def _cat_window(c: Canvas) -> None:
    with c.at(262, -120, 1, 20):
        c.glow(0, 0, 170, "#ffc040", 0.9)
        c.fill(kit.arch(-48, -70, 48, 62), linear("#fff6b0", LAMP, "#f89828"))
        c.line(kit.arch(-48, -70, 48, 62) + "M-56 64H56", "#542c30", 7)
        c.fill(ellipse(0, 36, 26, 28) + ellipse(0, -6, 23, 19) + "M-22 -10L-22 -38L-4 -22ZM22 -10L4 -22L22 -38Z", DARK)
        c.line("M16 58C50 66 30 100 46 106", DARK, 8)
        c.fill(ellipse(-9, -7, 5.5) + ellipse(9, -7, 5.5), "#e4ffb0")


def _wings(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(flip=flip):
            for wing, angles in ((HINDWING, range(14, 80, 12)), (FOREWING, range(-48, 10, 9))):
                with c.inside(
                    wing,
                    kit.radial("#bca8a8", "#786888", DUST, centre=(0, 0.5), radius=1),
                    shade=0.6,
                    texture=2,
                    angle=lambda _, y: y / 5,
                ):
                    for angle in angles:
                        c.line(
                            kit.curve((10, 0), kit.polar(0, 0, 240, angle - 3), kit.polar(0, 0, 520, angle)),
                            "#6c587c",
                            2.5,
                            0.55,
                        )
                    c.line(wing, "#3c3064", 92, 0.55, 5)
                    c.line(wing, "#e8dcc4", 50, 0.9)
                    c.line(wing, "#6c587c", 34, 0.7)
                    c.line(wing, "#f4ead4", 26, 0.9, dash="2 30")
                    c.specks((20, -280, 420, 400), ["#fff8e0", "#6c587c"], 160, 3, 0.7)
            for x, y, scale, turn, style in (
                (130, -62, 0.85, 30, 0),
                (340, -214, 0.75, 34, 2),
                (200, -2, 0.6, 10, 2),
                (222, 130, 1.15, -14, 0),
                (106, 104, 0.8, -20, 1),
                (150, 222, 0.7, -10, 2),
            ):
                _window(c, x, y, scale, turn, style)
            if flip:
                _window(c, 256, -120, 1.5, 24, 1)
            else:
                _cat_window(c)


def _body(c: Canvas) -> None:
    with c.inside(ribbon([(0, 0), (0, 130), (0, 250)], 84, 92, 20), "#e0d0b8", angle=90, texture=2):
        for y in range(70, 240, 28):
            c.line(f"M-50 {y}q50 26 100 0", "#7c6888", 7, 0.7)
    for way in (-1, 1):
        feeler = f"M{way * 20} -150Q{way * 40} -270 {way * 140} -300"
        for index, (across, down, heading) in enumerate(kit.along(feeler, 20)):
            reach = 40 - abs(index - 9) * 3
            c.fill(
                leaf(across, down, reach, heading + 55, 0.12) + leaf(across, down, reach, heading - 55, 0.12), "#f4e4c0"
            )
        c.line(feeler, "#f4e4c0", 4)
    c.form(
        ellipse(0, -30, 62, 70) + "".join(leaf(0, -40, c.rand(88, 108), angle, 0.2) for angle in range(-30, 215, 12)),
        "#fff4dc",
        texture=2,
        angle=90,
    )
    c.form(ellipse(0, -112, 68, 58), "#f8ecd4", texture=2, shade=0.5)
    c.fill("M-72 -140Q0 -156 72 -140L68 -98Q30 -86 0 -104Q-30 -86 -68 -98Z", "#342858")
    for x in (-30, 30):
        c.fill(ellipse(x, -120, 21, 19), "#fffcec")
        c.dot(x - 8, -114, 11, DARK)
        c.dot(x - 5, -118, 3.5, LAMP)
    c.fill("M-28 -84Q0 -74 32 -88Q20 -60 -2 -62Q-20 -64 -28 -84Z", "#6c2840")
    c.line("M-18 -79Q0 -73 22 -81", "#ffffff", 5)
    _window(c, 0, 14, 0.85, 8, 1)
    c.line("M-56 -36Q-62 0 -20 2M56 -36Q66 4 20 8M-50 30Q-50 56 -16 42M50 34Q48 62 14 46", "#443058", 7)


def _roof(c: Canvas, x: float, y: float, scale: float, turn: float, colour: str) -> None:
    with c.at(x, y, scale, turn):
        c.form("M-86 300L-70 0H-86L0 -130L34 -78V-130H58V-42L86 0H70L86 300Z", colour, shade=0.6, rim=1.3)
        c.line("M-86 0L0 -130L86 0", kit.lighten(colour, 0.25), 5)
        # Pale patches show where the windows used to be.
        for left, top in ((-16, -60), (-48, 24), (14, 24), (-52, 110), (18, 110)):
            c.fill(box(left, top, left + 34, top + 48), kit.lighten(colour, 0.1))
            c.line(box(left, top, left + 34, top + 48), kit.lighten(colour, 0.3), 2, dash="5 6")


def paint(c: Canvas) -> None:
    c.light = Light(-70, "#ffe8b0", "#342868")
    kit.sky(c, "#12123c", "#28286c", "#544c94", angle=lambda x, y: -50 + x / 14 + y / 40)
    c.mist(1120, 420, "#9c78b0", 0.6)
    kit.cloud(c, 110, 800, 340, "#5c5498", "#38367c")
    kit.cloud(c, 170, 110, 420, "#38367c", "#1c1c54")
    c.glow(410, 470, 560, "#b08cb0", 0.5)
    for x, y, scale, turn in ((290, 1150, 0.6, 8), (400, 1190, 0.55, 0), (520, 1150, 0.62, -8)):
        _roof(c, x, y, scale, turn, "#302c64")
    for x, y, scale, turn in ((170, 1100, 0.95, 14), (640, 1100, 1, -14), (30, 990, 1.2, 22), (790, 970, 1.2, -22)):
        _roof(c, x, y, scale, turn, "#1a1840")
    for across, down, _ in kit.along("M470 720C500 860 340 900 400 1120", 70):
        c.dot(across + c.rand(-34, 34), down + c.rand(-10, 10), c.rand(1, 3.5), "#ffe8a0", c.rand(0.3, 1))
    with c.at(408, 450, 0.95, -14):
        _wings(c)
        _body(c)
    _window(c, 410, 930, 1, 34, 0)
    c.glow(180, 1052, 80)
    c.fill(box(175, 1058, 186, 1088), "#fff0d0")
    c.fill(leaf(181, 1058, 24, -84, 0.45), LAMP)
