"""A snail crawls over the sky and looks back, amazed: its trail is the Milky Way."""

from card_art import kit
from card_art.kit import Canvas, Light

TRAIL = kit.curve((470, 1120), (620, 960), (560, 810), (300, 730), (130, 620), (170, 490), (330, 440))


def _trail(c: Canvas) -> None:
    c.fill(kit.ribbon(TRAIL, 80, 280, 300, 200), "#8a2c9c", 0.6, 44)
    c.fill(kit.ribbon(TRAIL, 30, 170, 180, 110), "#f055b0", 0.65, 22)
    places = kit.along(TRAIL, 90)
    for x, y, heading in places:
        c.glow(x + c.rand(-50, 50), y + c.rand(-40, 40), c.rand(30, 80), c.pick(["#7ad0ff", "#ff90d0", "#ffd8b0"]), 0.3)
        c.dabs(
            (x - 50, y - 45, x + 50, y + 45),
            ["#ffd8f0", "#a8e0ff", "#5a2080"],
            5,
            length=60,
            width=4,
            angle=heading,
            opacity=0.35,
        )
    c.fill(kit.ribbon(TRAIL, 6, 60, 70, 56), "#fff0ec", 0.85, 11)
    for x, y, _ in places:
        for _ in range(16):
            c.dot(c.random.gauss(x, 40), c.random.gauss(y, 36), c.rand(0.6, 2.6), "#ffffff", c.rand(0.5, 1))
    for offset in (-22, 14):
        dust = kit.curve(*((x + offset + c.rand(-14, 14), y + offset + c.rand(-14, 14)) for x, y, _ in places[:76:3]))
        c.fill(kit.ribbon(dust, 2, 14, 3, 20, 5, 14, 1), "#8a3ca8", 0.5, 4)
    for x, y, length in (
        (95, 660, 150),
        (160, 710, 210),
        (235, 750, 110),
        (320, 780, 150),
        (420, 470, 130),
        (530, 440, 200),
        (620, 390, 120),
    ):
        c.fill(
            kit.ribbon([(x, y - 20), (x, y + length)], 16, 3, 2, 2, 6),
            kit.linear(kit.fade("#ffc8ec"), "#ffc8ec", "#fff4e0"),
            0.85,
        )
        c.glow(x, y + length, 42, "#ffe0b0")
        c.fill(kit.star(x, y + length + 4, 15, turn=x), "#fff6d0")


def _shell(c: Canvas) -> None:
    c.glow(0, 0, 330, "#b890ff", 0.5)
    for step in range(6):
        radius = 160 * 0.69**step
        x, y = kit.polar(-6, 16, radius * 0.2, -90 - step * 100)
        whorl = kit.ellipse(x, y, radius)
        c.cast(whorl, 0, 5, 5, 0.35)
        with c.inside(
            whorl, kit.linear("#fff4ec", "#f8cfe6", "#b8d8f8", "#d8b8f0", angle=50 + step * 40), shade=0.7, texture=0.4
        ):
            for angle in range(0, 360, 12):
                rib = kit.curve(
                    kit.polar(x, y, radius * 0.55, angle),
                    kit.polar(x, y, radius * 0.8, angle + 9),
                    kit.polar(x, y, radius, angle + 7),
                )
                c.line(rib, c.pick(["#c070c0", "#70b0e0", "#ffffff"]), radius * c.rand(0.015, 0.06), 0.4)
    c.line("M-110 -90Q-70 -140 -10 -146", "#ffffff", 9, 0.8, 2)


def _snail(c: Canvas) -> None:
    body = "M-240 150C-150 120 -60 110 60 90C130 70 130 10 118 -30C104 -100 150 -126 195 -118C260 -106 262 -40 250 20C238 110 200 172 110 180Q70 194 30 180Q-10 192 -50 176Q-90 186 -130 168Q-190 170 -240 150Z"
    for stalk in ([(205, -105), (212, -165), (185, -215)], [(160, -105), (146, -160), (112, -195)]):
        c.form(kit.ribbon(stalk, 26, 14, 15), "#f8dcc8")
    with c.inside(body, "#fbe0cc", shade=0.8):
        c.specks((-200, 40, 260, 180), ["#d890b8", "#ffffff"], 130, 6, 0.6)
        c.line("M-220 152Q-40 172 100 164Q190 150 222 80", "#ffffff", 8, 0.6)
        for x in (132, 222):
            c.dot(x, -52, 19, "#f07898", 0.55, 6)
    with c.at(-35, -5):
        _shell(c)
    for x, y in ((182, -222), (108, -202)):
        c.form(kit.ellipse(x, y, 29), "#ffffff", shade=0.5, texture=0)
        c.dot(x - 10, y + 8, 15, "#2c1c54")
        c.fill(kit.star(x - 12, y + 5, 9, 4, 0.3), "#ffffff")
        c.line(f"M{x - 20} {y - 38}q18 -12 36 0", "#f8dcc8", 4)
    with c.clip("M150 -58Q176 -50 202 -62Q202 -10 176 -10Q152 -12 150 -58Z"):
        c.dot(176, -40, 50, "#6a2050")
        c.dot(176, -8, 20, "#f07c90")


def _roofs(c: Canvas) -> None:
    c.mist(1110, 220, "#6a4aa8", 0.6)
    with c.tinted("#2a2460", 0.6):
        for x in range(330, 840, 62):
            kit.house(c, x, 1200 + c.rand(-20, 10), 62, c.rand(50, 100), "#6a68a8", "#503878")
    c.form("M-20 1210V1110L60 1060H270L370 1150V1210Z", "#2a2456", rim=1.5)
    for y in range(1080, 1200, 22):
        c.line("M" + f"-10 {y}" + "q12 14 24 0" * (12 + (y - 1080) // 30), "#6a58a8", 2, 0.6)
    c.fill(kit.arch(120, 1115, 180, 1200), "#ffce78")
    c.line("M150 1116V1200M120 1158h60", "#2a2456", 5)
    c.glow(150, 1160, 90)
    c.line("M215 1000L190 1062M215 1000L242 1062M215 1000V1062", "#c09a78", 4)
    with c.at(215, 996, turn=-42):
        for left, half in ((-50, 6), (-20, 10), (22, 14)):
            c.form(kit.box(left, -half, left + 46, half, 3), "#e8b050")


def _moth(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(flip=flip):
            c.form("M0 0C20 -50 70 -50 66 -20Q60 4 30 6Q56 30 30 42Q8 40 0 8Z", "#48306c", rim=1.6)
            c.dot(42, -20, 9, "#ffd890")
            c.dot(42, -20, 4, "#48306c")
            c.line("M2 -16q4 -18 16 -24", "#38245c", 2)
    c.form(kit.ellipse(0, 6, 7, 25), "#2c1c48")


def paint(c: Canvas) -> None:
    c.light = Light(150, "#ffe4f4", "#5a3ca0")
    kit.sky(c, "#0c1034", "#141a4c", "#262468", angle=lambda x, y: -30 + (y - x) * 0.05, texture=0.7)
    for x, y, colour in ((90, 170, "#2878b0"), (690, 640, "#2890b0"), (130, 900, "#6840b8"), (260, 300, "#7038a8")):
        c.glow(x, y, 300, colour, 0.4)
        c.specks((x - 130, y - 130, x + 130, y + 130), ["#ffffff", "#a8e0ff"], 110, 1.8)
    kit.stars(c, (0, 0, 800, 1050), 240)
    _trail(c)
    with c.at(505, 312, 0.97, -6):
        _snail(c)
    with c.at(560, 830, 0.9, 25):
        _moth(c)
    _roofs(c)
