"""At dawn an old tortoise reaches the end of the highest board, and looks down at a very small pool."""

from card_art import kit
from card_art.kit import Canvas, Light

SKIN, INK, RED = "#98a858", "#28283c", "#e04840"


def _heights(c: Canvas) -> None:
    kit.sky(c, "#18306c", "#4878b8", "#f0b0a0", "#ffe0a0", bottom=860)
    kit.stars(c, (0, 0, 800, 240), 70)
    c.glow(680, 790, 560, "#ffe0a0", 1)
    c.dot(680, 790, 76, "#fffce8")
    for x, y in ((100, 200), (380, 20), (760, 100)):
        c.beam((680, 790), (x, y), 20, 190, opacity=0.2)
    kit.cloud(c, 640, 170, 260, "#ffd8c0", "#7080c0")
    kit.cloud_bank(c, 850, "#fff0d0", "#d898a8", 50)
    kit.cloud_bank(c, 950, "#ffd0b8", "#8878b8", 80)
    c.fill(kit.ellipse(590, 1090, 200, 84), "#283870", 0.95, 18)
    c.glow(590, 1090, 130, "#80f0f0")
    c.form(kit.ellipse(590, 1092, 66, 28), "#fff0e0")
    c.fill(kit.ellipse(590, 1090, 55, 20), "#30c8e0")
    c.line(kit.ellipse(590, 1090, 26, 8), "#ffffff", 2)
    kit.cloud(c, 400, 1170, 340, "#f8c0b8", "#6860a8")
    kit.birds(c, (300, 760, 520, 880), 6, 30, "#584878")
    for step in range(15):
        y = 600 + step * (56 - step)
        c.line(f"M{34 + step * 5} {y}H{150 + step}", "#583c58", 9 - step * 0.3)
    c.form(kit.ribbon([(30, 540), (108, 1230)], 18, 9) + kit.ribbon([(150, 540), (166, 1230)], 18, 9), "#785060")


def _hare(c: Canvas) -> None:
    hare = kit.ellipse(0, 0, 30, 46) + kit.ellipse(12, -58, 27, 21, -30) + kit.ellipse(-26, 32, 12)
    hare += kit.leaf(0, -66, 76, -150, 0.28) + kit.leaf(2, -68, 76, -120, 0.28) + kit.ellipse(16, 44, 26, 8)
    c.form(hare + kit.ribbon([(8, -22), (48, -36)], 16, 11), "#f4e0d0", rim=1.6)
    c.dot(16, -64, 5, INK)
    c.dot(35, -71, 4, RED)


def _leg(c: Canvas, x: float, y: float, colour: str) -> None:
    with c.at(x, y):
        with c.inside("M-36 -130Q10 -150 40 -116C56 -80 24 -50 42 -8Q40 4 -36 0C-26 -40 -52 -80 -36 -130Z", colour):
            for row, level in enumerate(range(-120, -14, 15)):
                c.line(f"M{row % 2 * 9 - 50} {level}" + "q9 14 18 0" * 6, "#405038", 2, 0.6)
        for toe in (2, 18, 34):
            c.form(kit.arch(toe - 7, -15, toe + 8, 2), "#fff0c8", shade=0.4)


def _tortoise(c: Canvas) -> None:
    _leg(c, -70, -4, "#586848")
    _leg(c, 150, -4, "#586848")
    c.form(kit.leaf(-180, -110, 76, 160), SKIN)
    neck = "M140 -140C220 -200 280 -190 310 -130"
    with c.inside(kit.ribbon(neck, 96, 66, 62), SKIN, rim=1.7):
        for x, y, heading in kit.along(neck, 11):
            with c.at(x, y, turn=heading):
                c.line("M0 -40q12 40 0 80", "#506040", 2.5, 0.5)
    c.form(kit.ellipse(0, -100, 170, 44), "#d8b068")
    _leg(c, -124, 0, SKIN)
    _leg(c, 96, 0, SKIN)
    shell = "M-200 -110C-190 -390 160 -400 190 -160Q150 -100 0 -96Q-120 -90 -200 -110Z"
    with c.inside(shell, "#503028", rim=1.8):
        for x, y in (
            (-156, -180),
            (-54, -176),
            (48, -178),
            (146, -196),
            (-104, -262),
            (-2, -262),
            (100, -272),
            (-50, -346),
            (52, -350),
        ):
            for radius, colour in ((54, "#985428"), (42, "#b87430"), (29, "#d89840"), (15, "#f8c868")):
                plate = kit.polygon(*(kit.polar(x, y, radius, angle) for angle in range(30, 390, 60)))
                c.fill(plate, colour)
                c.line(plate, "#603420", 2, 0.5)
    hem = "M-200 -112Q-100 -92 0 -100Q140 -104 190 -160"
    c.form(kit.ribbon(hem, 20, 30, 20), "#d89848")
    c.line(hem, "#603420", 24, 0.15, dash="1 42")
    with c.at(322, -112, turn=42):
        head = "M-56 0C-56 -60 30 -60 66 -22Q86 0 74 18Q40 52 -10 46Q-56 40 -56 0Z"
        with c.inside(head, "#b0bc68", rim=1.7):
            c.dot(4, 20, 18, "#f08068", 0.5, 6)
        with c.inside("M-60 20C-76 -60 10 -72 42 -42Q-16 -36 -28 30Z", RED):
            c.line("M-52 20Q-50 -40 10 -60", "#fff4e0", 10)
        c.line("M-40 0L10 -10M76 12Q44 28 20 20", INK, 4)
        c.dot(26, -12, 22, "#f0c058")
        c.dot(26, -12, 17, "#f0fcff")
        c.dot(32, -8, 10, INK)
        c.dot(30, -13, 3, "#ffffff")


def paint(c: Canvas) -> None:
    c.light = Light(5, "#ffd890", "#383070")
    _heights(c)
    with c.at(112, 830):
        _hare(c)
    c.form(kit.ribbon("M-20 556Q260 556 540 630", 32, 26, 16), "#f8e8d0")
    c.line("M-20 568Q260 568 536 636", RED, 7)
    with c.at(300, 570, 1.08, 10):
        _tortoise(c)
