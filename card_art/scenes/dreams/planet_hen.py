"""A hen broods on a ringed planet, and something with claws is starting to hatch."""

import math

from card_art import kit
from card_art.kit import Canvas, Light

EMBER, WHITE = "#ff7820", "#f8f0e4"
GLOBE = kit.ellipse(500, 960, 400)
CRACKS = (
    ((400, 800), (350, 760), (356, 700), (300, 670), (290, 620)),
    ((560, 800), (620, 740), (610, 690), (680, 660), (700, 610)),
    ((600, 860), (690, 850), (730, 790), (820, 780)),
    ((380, 870), (300, 860), (260, 900), (180, 870), (110, 890)),
    ((480, 900), (450, 990), (510, 1060), (470, 1130), (500, 1220)),
    ((560, 890), (640, 990), (630, 1080), (720, 1160)),
)


def _void(c: Canvas) -> None:
    kit.sky(c, "#0c0a14", "#16121e", "#2c1818", angle=lambda x, y: math.degrees(math.atan2(y - 960, x - 500)) + 90)
    c.fill(kit.ribbon("M-40 480Q300 100 840 60", 120, 220, 100), "#686070", 0.22, 40)
    kit.stars(c, c.area, 220, "#f8f0e4")
    c.glow(500, 900, 680, EMBER, 0.6)
    c.line("M130 330C40 420 20 560 110 690M130 330C200 150 560 20 820 190", WHITE, 2, 0.4, dash="2 12")
    with c.at(140, 312, 1.1, 24):
        c.form("M0 -48C22 -48 34 -10 34 10C34 52 -34 52 -34 10C-34 -10 -22 -48 0 -48Z", "#f0cca0", rim=1.6)


def _ring(c: Canvas, start: int, end: int) -> None:
    with c.at(500, 930, 1, 12):
        for radius, width, opacity in ((450, 24, 0.5), (490, 36, 0.75), (530, 12, 0.45)):
            arc = kit.curve(
                *(
                    (radius * math.cos(math.radians(a)), (radius - 350) * 1.15 * math.sin(math.radians(a)))
                    for a in range(start, end + 1, 10)
                )
            )
            c.line(arc, "#b87038", width, opacity)
            for x, y, heading in kit.along(arc, 70):
                c.dabs(
                    (x - 16, y - 16, x + 16, y + 16),
                    ["#fcd898", "#e89848", "#fff0d0", "#68381c"],
                    4,
                    length=56,
                    width=2.4,
                    angle=heading + c.rand(-18, 18),
                    opacity=0.95,
                )


def _planet(c: Canvas) -> None:
    x: float
    y: float
    with c.inside(GLOBE, "#585058", rim=1.6):
        for y in range(560, 1240, 44):
            band = kit.curve(
                *((x, y + x * 0.2 - 60 - abs(x - 500) ** 2 * 0.0004 + c.rand(-8, 8)) for x in range(60, 900, 80))
            )
            c.line(band, c.pick(["#989090", "#302830", "#786c6c"]), c.rand(10, 30), 0.6, 2)
    with c.clip(GLOBE):
        c.glow(490, 840, 340, EMBER, 0.9)
        for crack in CRACKS:
            path = "M" + "L".join(f"{x} {y}" for x, y in crack)
            c.line(path, EMBER, 24, 0.7, 8)
            c.fill(kit.ribbon(path, 16, 8, 2), "#ffe0a0")
    hole = kit.polygon(
        (330, 770),
        (384, 752),
        (404, 716),
        (462, 724),
        (500, 690),
        (548, 726),
        (612, 722),
        (630, 776),
        (680, 812),
        (626, 846),
        (610, 890),
        (540, 884),
        (480, 908),
        (420, 878),
        (366, 874),
        (362, 820),
    )
    c.line(hole, EMBER, 26, 0.8, 8)
    c.line(hole, "#ffe0a0", 9)
    with c.clip(hole):
        c.fill(hole, "#200c10")
        c.line(hole, EMBER, 24, 0.7, 10)
        c.glow(536, 786, 110, EMBER, 0.7)
        c.fill("M470 800Q520 730 606 768Q560 836 470 800Z", kit.radial("#fff8d0", "#ffc050", EMBER))
        c.fill(kit.leaf(536, 754, 62, 90, 0.22), "#140808")
    for x, y, turn in ((380, 846, 62), (412, 870, 34), (452, 886, 8)):
        with c.at(x, y, 0.95, turn):
            c.form(kit.ribbon([(0, -34), (-6, 10), (0, 56)], 26, 40, 32), "#281c24", rim=1.8)
            c.line("M-18 0q14 8 28 0M-18 18q16 8 30 0M-16 36q14 8 28 0", EMBER, 2, 0.7)
            c.form("M-15 58Q0 48 15 58Q20 100 -8 128Q-2 90 -15 58Z", WHITE, shade=0.6)
    for x, y in c.scatter((300, 660, 720, 860), 26):
        c.glow(x, y, c.rand(5, 12), "#ffb050", 1)


def _hen(c: Canvas) -> None:
    c.shadow(490, 610, 230, 40, 0.9)
    for step in range(7):
        c.form(
            kit.ribbon(
                [
                    (590, 480),
                    kit.polar(590, 480, 110, -66 + step * 11),
                    kit.polar(590, 480, 220 - step * 9, -76 + step * 14),
                ],
                40,
                62,
                40,
                6,
            ),
            kit.darken(WHITE, 0.03 * (step % 3)),
            shade=0.7,
        )
    c.form(
        "".join(
            kit.ribbon([(362, 220), kit.polar(362, 220, reach, a)], 20, 36)
            for a, reach in ((-140, 66), (-108, 86), (-74, 88), (-42, 74))
        ),
        "#f05c18",
    )
    body = kit.blob(
        (356, 186),
        (424, 226),
        (450, 340),
        (540, 390),
        (650, 420),
        (676, 520),
        (600, 606),
        (460, 624),
        (320, 590),
        (262, 480),
        (286, 350),
        (292, 240),
    )
    with c.inside(body, WHITE, shade=0.85, angle=70):
        for x, y in c.scatter((280, 420, 660, 600), 60):
            c.line(f"M{x:.0f} {y:.0f}q10 16 22 0", "#a89090", 2, 0.5)
        for x in range(280, 470, 22):
            c.line(f"M{x} 340q0 46 12 70q12 -20 12 -56", "#b8a0a0", 2, 0.7)
        c.fill(kit.ellipse(470, 640, 240, 70), EMBER, 0.6, 22)
    for column in range(3):
        for row in range(4):
            c.form(
                kit.leaf(500 - column * 44, 450 + row * 26, 150 - column * 24 - row * 6, 4 + row * 5, 0.3),
                WHITE,
                shade=0.6,
                texture=0,
            )
    c.form(kit.ribbon([(326, 310), (316, 362)], 12, 30) + kit.ribbon([(344, 312), (346, 358)], 12, 28), "#f05c18")
    c.form("M312 280Q336 270 352 290Q330 320 296 326Q296 296 312 280Z", "#ffa838")
    c.line("M300 320L346 294", "#984010", 2.5)
    for x, y, radius in ((312, 252, 17), (366, 256, 24)):
        c.dot(x, y, radius + 2.5, "#483038")
        c.dot(x, y, radius, "#ffffff")
        c.dot(x + 3, y + radius * 0.45, radius * 0.42, "#140c14")
    c.line("M296 230l22 -10M352 214q22 0 38 16", "#483038", 4)
    c.dabs(
        (290, 590, 660, 630),
        ["#fcd898", "#e89848", "#68381c"],
        170,
        length=60,
        width=2.4,
        angle=lambda x, _: (x - 480) * 0.1 + c.rand(-20, 20),
        opacity=1,
    )
    for x, y, angle in ((200, 500, -30), (520, 250, -70), (690, 170, 20)):
        c.fill(kit.leaf(x, y, 44, angle, 0.3), WHITE, 0.85)


def paint(c: Canvas) -> None:
    c.light = Light(-140, "#fff0dc", "#483040")
    _void(c)
    _ring(c, 180, 360)
    _planet(c)
    _ring(c, 0, 180)
    _hen(c)
