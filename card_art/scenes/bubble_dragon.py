"""A fearsome dragon roars, and only soap bubbles come out."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, ellipse, ribbon

JADE, DEEP, PEACH, BONE = "#1f8a74", "#0f4c54", "#ffb890", "#fff2d8"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-50, colour="#ffe4c8", shadow="#4a3c8c")
    c.finish.vignette = 0.4
    kit.sky(c, "#8068c8", "#b498e0", "#f8cfd8", "#ffe0c0", bottom=1000, angle=-25)
    c.glow(700, 800, 420, "#fff0d0", 0.7)
    for x, top, colour in ((430, 770, "#d0b0dc"), (770, 740, "#c8a8dc"), (600, 850, "#b89cd4")):
        c.fill(
            blob((x - 220, 1040), (x - 70, top + 100), (x, top), (x, top), (x + 80, top + 120), (x + 220, 1040)),
            kit.linear(colour, "#f4d0d4"),
        )
    with c.tinted("#b498d0", 0.75):
        for x, height in ((575, 50), (625, 44), (600, 76)):
            kit.house(c, x - 60, 1004, 24, height, lit=0)
    kit.ground(c, [(-40, 1010), (400, 1000), (840, 975)], "#b4d0b4", "#7c88b4")
    kit.flowers(c, (380, 1020, 800, 1200), [BONE, PEACH], 34, 7)
    _neck(c)
    with c.at(270, 560, 1.12, -24):
        _head(c)
    for x, y, radius in (
        (470, 520, 26),
        (530, 490, 40),
        (600, 540, 24),
        (640, 420, 70),
        (730, 520, 34),
        (520, 330, 36),
        (385, 170, 84),
        (750, 330, 28),
        (200, 90, 44),
        (90, 170, 22),
        (740, 50, 40),
        (690, 650, 42),
        (620, 740, 20),
        (720, 780, 27),
        (425, 548, 15),
        (490, 60, 20),
        (660, 835, 16),
    ):
        _bubble(c, x, y, radius)
    _bubble(c, 610, 200, 122)
    c.glow(610, 215, 100, "#ffa848", 0.9)
    c.fill(
        "M610 150C650 196 650 250 610 252C570 250 572 210 590 190Q594 206 602 206Q596 176 610 150Z",
        kit.linear("#f05030", "#ffa030"),
    )
    c.fill(kit.leaf(610, 250, 48, -88, 0.6), "#fff0a0")
    _camp(c)


def _scales(c: Canvas, area: kit.Box, size: int) -> None:
    for row, y in enumerate(range(int(area[1]), int(area[3]), size * 2 // 3)):
        arcs = f"q{size / 2} {size * 0.7} {size} 0" * int((area[2] - area[0]) / size)
        c.line(f"M{area[0] + row % 2 * size / 2} {y}{arcs}", c.pick(["#6cd0a4", DEEP]), 2.2, 0.45)


def _neck(c: Canvas) -> None:
    spine = "M220 590C60 690 150 810 240 890S260 1130 90 1230"
    for x, y, heading in kit.along(spine, 15)[:8]:
        c.form(
            kit.leaf(*kit.polar(x, y, 44 + (y - 590) * 0.06, heading + 90), 80 + (y - 590) * 0.08, heading + 100, 0.5),
            PEACH,
        )
    with c.inside(ribbon(spine, 150, 150, 190, 260, 360), JADE, rim=1.4):
        _scales(c, (-60, 520, 440, 1220), 34)
        belly = "M290 620C150 690 230 770 310 840S370 1150 230 1270"
        c.fill(ribbon(belly, 60, 64, 90, 130), "#ffd4a8")
        for x, y, heading in kit.along(belly, 24):
            with c.at(x, y, 0.5 + (y - 600) / 1100, heading):
                c.line("M0 -56Q16 0 0 56", "#d88878", 4)
    c.form(ribbon([(170, 1060), (260, 1130), (370, 1090)], 100, 70, 54), JADE)
    with c.at(425, 1062, 1, -18):
        c.form(
            "M-50 -30H14a13 13 0 0 0 16 14a13 13 0 0 0 20 14V18q0 14 -14 14H-50q-12 0 -12 -14V-16q0 -14 12 -14Z",
            "#ff94b8",
        )
        c.line(ellipse(-12, 4, 28, 14), "#ffd8e4", 3)
    for x, y in ((372, 1066), (382, 1090), (378, 1112)):
        c.form(kit.leaf(x, y, 34, -10, 0.5), BONE)
    for x, y in c.scatter((400, 1005, 470, 1035), 6):
        _bubble(c, x, y, c.rand(6, 12))


def _head(c: Canvas) -> None:
    c.form(ribbon([(-10, -80), (-30, -160), (-100, -220)], 40, 26, 2), "#e8d0b8")
    for angle in (140, 168, 196):
        c.form(kit.leaf(-70, -10, 130, angle, 0.4), PEACH)
    c.fill("M-10 0L170 -10Q110 40 150 116L0 70Z", kit.linear("#501c4c", "#b04870", angle=0))
    c.form(ribbon("M10 50Q70 40 100 62T150 56", 30, 26, 8), "#ff8ca0")
    for x in range(70, 165, 26):
        c.fill(kit.leaf(x, 52 + x * 0.42, 30, -72, 0.45), BONE)
    c.form(blob((-70, 20), (0, 44), (80, 80), (168, 116), (160, 146), (60, 134), (-50, 90)), JADE)
    for x in range(50, 200, 28):
        c.fill(kit.leaf(x, -4, 44 if x > 160 else 32, 92, 0.42), BONE)
    skull = blob(
        (-100, -10),
        (-72, -82),
        (0, -112),
        (62, -88),
        (110, -64),
        (160, -86),
        (204, -62),
        (202, -6),
        (110, 4),
        (30, 12),
        (-6, 56),
        (-70, 60),
    )
    with c.inside(skull, JADE, rim=1.5):
        _scales(c, (-110, -110, 10, 70), 22)
        c.glow(-14, 8, 70, "#ff6c7c", 1)
        c.fill(ellipse(-14, 8, 40, 24), "#ff7c8c", 0.7, 8)
        c.line("M-32 0l-8 18M-14 0l-8 18M4 0l-8 18", "#c83c5c", 3)
        c.line("M84 -66q12 14 8 30M104 -60q10 12 6 24", DEEP, 3, 0.7)
    with c.inside(ribbon([(-48, -72), (-100, -135), (-185, -150)], 48, 30, 2), BONE):
        c.line("M-84 -80l30 -30M-104 -106l24 -28M-128 -122l12 -30", "#c8a090", 3)
    c.fill(ellipse(168, -54, 13, 8, 30), DEEP)
    with c.inside(ellipse(22, -58, 33, 31), "#fff4b8", shade=0.4, texture=0):
        c.dot(22, -46, 17, "#f09030")
        c.fill(ellipse(22, -46, 7, 14), "#1c1838")
        c.dot(29, -52, 4.5, "#ffffff")
        c.fill("M-20 -54L60 -84V-100H-20Z", "#187064")
    c.fill(ribbon([(-20, -72), (20, -90), (52, -118)], 5, 14, 11), DEEP)
    for x, y in ((28, 34), (44, 52), (18, 54), (38, 72), (178, -70)):
        c.dot(x, y, 11, "#ffffff", 0.85)


def _bubble(c: Canvas, x: float, y: float, radius: float) -> None:
    with c.at(x, y, radius / 100):
        c.dot(
            0,
            0,
            100,
            kit.radial((0, "#ffffff", 0.05), (0.7, "#ffffff", 0.16), (0.9, "#b0f4ec", 0.5), (1, "#ffffff", 0.9)),
        )
        c.fill(
            ribbon("M-84 10A85 85 0 0 0 30 80", 1, 17, 1), kit.linear("#ff78c0", "#ffe070", "#60e0d8", angle=30), 0.75
        )
        c.line(ellipse(0, 0, 100), "#8060c0", 150 / radius, 0.5)
        c.fill(ribbon("M10 -78A80 80 0 0 1 68 -40", 5, 17, 6), "#ffffff", 0.95)
        c.dot(76, -18, 6, "#ffffff")


def _camp(c: Canvas) -> None:
    c.shadow(560, 1165, 90)
    for start, end in (((510, 1160), (575, 1090)), ((610, 1160), (548, 1090)), ((556, 1165), (562, 1084))):
        c.form(ribbon([start, end], 18, 12), "#94604c")
    for x in range(495, 630, 26):
        c.form(ellipse(x, 1168, 15, 11), "#a8a0c4")
    c.shadow(700, 1100, 70)
    look = Look(skin=kit.SKINS[2], hair="pigtails", outfit="trousers", colour="#ff9060", legs="#ff9060", pattern="dots")
    kit.person(c, 700, 1100, 230, look, "cheer", "happy", tilt=-10)
