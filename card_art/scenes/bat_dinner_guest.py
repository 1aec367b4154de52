"""A man dines with bats at their table on the ceiling, and only his soup falls."""

import math

from card_art import kit
from card_art.kit import Canvas, Light

CREAM, SOUP, FUR, WING = "#fcecc8", "#98c040", "#68506c", "#2c1c34"


def _hall(c: Canvas) -> None:
    kit.sky(c, "#a82c38", "#781830", "#380c24", angle=90)
    for row in range(14):
        for column in range(9):
            x, y = column * 100 + row % 2 * 50, row * 90
            c.fill(
                "".join(kit.leaf(x, y, 40 - abs(a - 90) * 0.2, a, 0.35) for a in (20, 55, 90, 125, 160)),
                "#e06858",
                0.16,
            )
    window = "M270 1050V860Q270 770 360 720Q450 770 450 860V1050Z"
    c.fill(window, kit.linear("#f8c888", "#d86858"))
    c.line(window + "M270 800H450", "#200c1c", 9)
    kit.floorboards(c, 1070, "#48202c")
    c.glow(380, 560, 680, "#ff9858", 0.95)


def _bat(c: Canvas, hostess: bool) -> None:
    """Drawn upright about her face; the caller hangs her up."""
    wing = "M40 60C110 20 170 30 190 -30C230 60 226 170 190 250Q160 200 130 260Q100 220 60 290Z"
    for flip in (False, True):
        with c.at(flip=flip):
            with c.inside(wing, WING, rim=1.4):
                c.line("M186 -10Q200 130 190 250M186 -10Q160 130 130 260M186 -10Q110 130 60 290", "#985870", 3.5, 0.8)
            with c.inside("M20 -56C30 -130 80 -170 112 -184C130 -110 110 -50 70 -14Z", FUR):
                c.fill("M44 -50Q60 -120 102 -154Q108 -90 68 -36Z", "#e08890")
    with c.inside(kit.ellipse(0, 200, 84, 150), "#6c5070", texture=1.2):
        c.fill(kit.ellipse(0, 100, 62, 60), "#b8a0a8", blur=8)
    c.form(kit.star(0, 6, 94, 16, 0.88) + kit.ellipse(0, 0, 84, 78), "#a890a8", texture=1.2, shade=0.6)
    c.form(kit.ellipse(0, 28, 42, 32), "#e0b8b0", shade=0.4)
    c.form("M0 -6L18 20Q0 30 -18 20Z", "#c86070")
    if hostess:
        for x, y, _ in kit.along("M-66 76Q0 170 66 76", 12):
            c.form(kit.ellipse(x, y, 8.5), CREAM, shade=0.5)
        for x in (-38, 38):
            c.fill(f"M{x - 24} -18h48a24 20 0 0 1 -48 0Z", "#ffe890")
            c.dot(x - 10, -10, 8, "#180c18")
            c.fill(f"M{x - 25} -16a25 22 0 0 1 50 0Z", "#50a098")
            c.line(f"M{x - 27} -16h54M{x - 20} -52q20 -16 40 0", "#180c18", 4.5)
        c.line(kit.ellipse(-38, -14, 32) + "M-68 -4Q-96 60 -60 110", "#f0c050", 3)
        c.line("M-24 46Q0 34 24 46", "#701830", 5)
    else:
        c.line("M-56 -8q18 -26 36 0M20 -8q18 -26 36 0", "#180c18", 8)
        c.fill("M-30 36H30Q24 72 0 72Q-24 72 -30 36Z", "#701830")
    c.fill("M-21 42l5 20l7 -23ZM21 42l-5 20l-7 -23Z", "#ffffff")


def _man(c: Canvas) -> None:
    """Drawn upright about his face, with all that hangs pointing up."""
    with c.inside(
        kit.blob((0, 66), (96, 100), (118, 220), (110, 370), (-110, 370), (-118, 220), (-96, 100)), "#384060"
    ):
        c.fill("M-40 66H40L0 250Z", CREAM)
        c.line("M-44 76L-60 140L0 256L60 140L44 76", "#20243c", 4)
    for angle in range(-130, -45, 12):
        c.form(kit.leaf(*kit.polar(0, -10, 60, angle), 84, -90 + (angle + 90) * 0.3, 0.25), "#c87838", shade=0.5)
    with c.inside(
        kit.ellipse(0, 0, 72, 84) + kit.ellipse(-72, 4, 14, 20) + kit.ellipse(72, 4, 14, 20),
        kit.linear("#f47060", "#f8b898", "#fcd0a8"),
        shade=0.4,
        texture=0.2,
    ):
        c.fill("M-80 -30Q-40 -70 0 -62Q40 -70 80 -30V-100H-80Z", "#c87838")
    kit.face(c, 0, -8, 76, "afraid", (1, 0), mouth=False, blush=1.6)
    c.fill(smile := "M-36 34Q0 46 36 34Q28 64 0 64Q-28 64 -36 34Z", "#ffffff")
    c.line(smile + "M-30 46Q0 56 30 46M-14 41v20M0 42v22M14 41v20", "#a04038", 2)
    with c.inside(
        kit.ribbon("M0 100C-90 110 -104 40 -108 -90", 16, 20, 40) + kit.polygon((-128, -90), (-108, -130), (-88, -90)),
        "#f0b838",
    ):
        c.line("".join(f"M-140 {y}l70 -26" for y in range(-100, 110, 28)), "#287878", 8)
    c.form(kit.ribbon([(-96, 130), (-150, 220), (-60, 300)], 58, 46), "#384060")
    c.form(kit.ribbon([(96, 130), (140, 230), (84, 250)], 58, 44), "#384060")
    c.line("M70 246L30 170", "#d8d8e0", 6)
    c.form(kit.ellipse(24, 158, 13, 19, -28), "#d8d8e0")
    c.form(kit.ellipse(70, 246, 24), "#fcc8a0", shade=0.5)


def _ceiling(c: Canvas) -> None:
    c.fill(kit.box(0, 0, 800, 150), kit.linear("#683830", "#381820"))
    c.line("".join(f"M{400 + step * 130} 0L{400 + step * 96} 150" for step in range(-4, 5)), "#200c1c", 2, 0.6)
    c.form(kit.box(-20, 146, 820, 166), "#b87848", shade=0.5)
    c.fill(kit.ellipse(400, 60, 370, 66), "#286060")
    c.line(kit.ellipse(400, 60, 348, 54), "#e0b050", 5, dash="2 12")
    for x in (575, 725):
        c.form(kit.ribbon([(x, 100), (x, 660)], 16) + kit.ellipse(x, 672, 15), "#d8a040")
    c.form(kit.box(575, 380, 725, 640, 20), "#286060")


def _table(c: Canvas) -> None:
    x: float
    y: float
    for x, foot in ((270, 96), (530, 96), (150, 44), (650, 44)):
        c.shadow(x, foot - 8, 50, 12, 0.8)
        c.form(kit.ribbon([(x, foot), (x, 230)], 30, 14, 24, 46, 20, 36), "#c88040", rim=1.5)
    hem = [
        (400 - 330 * math.cos(step * math.pi / 18), 226 - 62 * math.sin(step * math.pi / 18) - step % 2 * 14)
        for step in range(19)
    ]
    with c.inside(kit.blob((80, 320), (80, 320), *hem, (720, 320), (720, 320)), "#e8c8a0", shade=0.6, texture=0.3):
        for x, y in hem[::2]:
            c.fill(kit.ribbon([(x, y), (x, y + 90)], 16, 2), "#985858", 0.4, 3)
        c.line(kit.curve(*((x, y + 16) for x, y in hem)), "#b83040", 6, dash="1 12")
    c.fill(kit.ellipse(400, 320, 322, 72), kit.radial("#fffcec", CREAM))
    for x, y in ((200, 340), (540, 346), (350, 276)):
        c.form(kit.ellipse(x, y - 6, 68, 19), "#d8a040", shade=0.3)
        c.form(f"M{x - 50} {y + 34}q4 -46 50 -46t50 46Z", "#58a0b0")
        c.fill(kit.ellipse(x, y + 34, 50, 13), "#d8f0f0")
        c.fill(kit.ellipse(x, y + 34, 43, 9), SOUP)
    for x, y in ((112, 316), (660, 318)):
        c.fill(kit.ellipse(x, y, 17, 5) + kit.box(x - 2.5, y, x + 2.5, y + 40), "#d8a040")
        c.form(kit.arch(x - 20, y + 34, x + 20, y + 80), "#e8b848")
    c.form(kit.ellipse(410, 346, 34, 10), "#d8a040")
    c.line("M410 346V450M370 446Q370 400 410 404Q450 400 450 446", "#e8b848", 8)
    for x, y in ((370, 446), (410, 456), (450, 446)):
        c.form(kit.box(x - 8, y, x + 8, y + 62, 4), CREAM, shade=0.4)
        c.glow(x, y + 82, 100)
        c.fill(kit.leaf(x, y + 62, 44, 90), "#fff4b0")


def _soup(c: Canvas) -> None:
    stream = "M540 404C536 480 512 560 512 700S510 1000 504 1130"
    c.form(kit.ellipse(504, 1140, 170, 30) + kit.ellipse(700, 1160, 40, 10), SOUP)
    splash = "".join(
        kit.ribbon(
            [(504, 1136), kit.polar(504, 1126, 60, a), kit.polar(504, 1136, c.rand(90, 130), a + (a + 90) * 0.2)],
            30,
            8,
            18,
        )
        for a in (-150, -124, -60, -34)
    )
    c.form(kit.ribbon(stream, 62, 24, 20, 26, 20, 32, 40) + splash, SOUP, shade=0.6, rim=1.6)
    for x, y in c.scatter((450, 640, 560, 1080), 16):
        c.form(kit.ellipse(x, y, 7), "#c0e060")


def paint(c: Canvas) -> None:
    c.light = Light(-70, "#ffd8a0", "#481c48")
    _hall(c)
    _ceiling(c)
    with c.at(180, 640, 0.92, 180):
        _bat(c, True)
    with c.at(650, 670, 1, 180):
        _man(c)
    _table(c)
    _soup(c)
    with c.at(360, 960, 0.39, 180):
        c.line("M-20 330v90M20 330v90", WING, 12)
        _bat(c, False)
