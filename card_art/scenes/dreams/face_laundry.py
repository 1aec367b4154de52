"""Carnival masks hang out to dry above a moonlit canal, and a gondolier comes to choose one."""

from card_art import kit
from card_art.kit import Canvas, Light

NIGHT, GOLD, BLUE = "#141838", "#f0bc50", "#2850b0"
OVAL = "M0 -100C60 -104 84 -70 82 -10C80 60 36 112 0 114C-36 112 -80 60 -82 -10C-84 -70 -60 -104 0 -100Z"
EYES = "M-62 -14Q-42 -40 -16 -12Q-42 2 -62 -14ZM62 -14Q42 -40 16 -12Q42 2 62 -14Z"


def _canal(c: Canvas) -> None:
    kit.sky(c, "#0c1030", "#183868", "#4890a0", "#c0e0c8", bottom=960)
    kit.stars(c, (100, 0, 700, 600), 90)
    c.glow(420, 830, 330, "#fff0c0")
    c.dot(420, 830, 84, "#fff8dc")
    c.fill("M170 960V890h40q0 -70 50 -80v-24h4v24q50 10 50 80h30v30H540V790l18 -50l18 50V900h80v60Z", "#407890")
    kit.water(c, 950, "#589ca4", "#0c1838", 420)
    for edge in (0, 800):
        with c.at(edge, 0, flip=edge > 0):
            for reach, top, foot, wall in ((180, 480, 980, "#284868"), (100, -20, 1060, "#282448")):
                c.form(kit.polygon((-20, top - 80), (reach, top), (reach, foot), (-20, foot + 60)), wall, texture=1.7)
                for y in range(top + 70, foot - 90, 150):
                    c.glow(reach - 42, y + 36, 70, strength=0.4)
                    c.fill(kit.arch(reach - 58, y, reach - 26, y + 76), c.pick(["#ffc868", "#e89048"]))


def _ribbons(c: Canvas, colour: str) -> None:
    for flip in (False, True):
        with c.at(flip=flip):
            sway = c.rand(-24, 24)
            c.form(
                kit.ribbon(f"M78 -10C130 40 60 90 {92 + sway} 140S80 190 104 220", 8, 16, 5, 15, 3), colour, shade=0.5
            )
            c.line("M70 -60L60 -130", colour, 6)
            c.form(kit.box(54, -150, 67, -104, 3), "#d8a870")


def _porcelain(c: Canvas) -> None:
    _ribbons(c, "#e84868")
    with c.inside(OVAL, "#f4faff", texture=0.2):
        c.fill("M0 -110H100V120H0Z", BLUE)
        for x, y in ((-40, -66), (-50, 40)):
            for angle in range(0, 360, 45):
                c.fill(kit.leaf(x, y, 24, angle), BLUE)
        for x, y in ((40, -66), (56, 26), (36, 52)):
            c.fill(kit.star(x, y, 14), GOLD)
        c.line("M-66 -50Q-56 -84 -24 -90", "#ffffff", 6)
    c.line(OVAL + EYES + "M0 -100V24l-10 10h20", GOLD, 5)
    c.fill(EYES, NIGHT)
    c.fill("M-26 60Q-8 54 0 60Q8 54 26 60Q0 90 -26 60Z", "#d82848")


def _tragedy(c: Canvas) -> None:
    _ribbons(c, GOLD)
    shield = "M-84 -92Q0 -62 84 -92C96 20 50 110 0 116C-50 110 -96 20 -84 -92Z"
    with c.inside(shield, "#38b8a8", texture=0.3):
        for row, y in enumerate(range(-90, 130, 30)):
            for x in range(row % 2 * 22 - 88, 100, 44):
                c.fill(kit.star(x, y, 19, 4, 0.6), "#b8f4e0", 0.45)
    holes = "M-62 -6Q-40 -14 -20 -34Q-14 6 -62 -6ZM62 -6Q40 -14 20 -34Q14 6 62 -6ZM-34 76Q0 10 34 76Q0 56 -34 76Z"
    c.line(shield + holes, GOLD, 6)
    c.fill(holes, NIGHT)
    c.fill(kit.leaf(-44, 40, 30, -90, 0.5), "#ffffff")


def _plumed(c: Canvas) -> None:
    _ribbons(c, "#c890f0")
    for angle in range(-140, -30, 20):
        c.form(kit.leaf(0, -40, 130, angle, 0.26), c.pick(["#f06898", "#9858d0", "#ffa850"]), shade=0.5)
    mask = "M0 -44Q50 -70 108 -66Q100 30 44 28Q14 24 0 4Q-14 24 -44 28Q-100 30 -108 -66Q-50 -70 0 -44Z"
    c.form(mask, "#7838b8")
    c.line(mask + EYES, GOLD, 6)
    c.fill(EYES, NIGHT)
    c.form(kit.star(0, -42, 20, 4), "#80f0e0")


def _fox(c: Canvas) -> None:
    _ribbons(c, "#f8f0e0")
    for side, paper in ((-1, "#f04038"), (1, "#c02038")):
        c.form(kit.polygon((0, -60), (side * 30, -66), (side * 78, -124), (side * 92, 10), (0, 104)), paper, shade=0.3)
        c.fill(kit.polygon((side * 92, 10), (side * 26, 30), (0, 104)), "#fff8f0")
        c.fill(kit.polygon((side * 44, -60), (side * 72, -98), (side * 74, -48)), GOLD)
    c.line(EYES, GOLD, 6)
    c.fill(EYES + kit.ellipse(0, 98, 12), NIGHT)


def _gondola(c: Canvas) -> None:
    c.shadow(400, 1140, 250, 26, 0.7)
    c.form("M350 960Q376 940 396 962Q410 1040 440 1100H300Q340 1040 350 960Z", "#781c40", rim=1.8)
    c.form(kit.ellipse(376, 934, 22, 26), "#f4f0f8")
    c.fill("M334 926Q350 890 376 894Q400 888 418 922Q376 910 334 926Z", NIGHT)
    c.line("M396 1100L470 770q16 -26 -8 -30", NIGHT, 5)
    c.form(kit.ribbon([(380, 976), (408, 990), (424, 964)], 24, 18, 12), "#982848")
    c.form("M150 1030Q210 1100 400 1092Q590 1092 640 990Q650 1140 400 1142Q190 1140 150 1030Z", NIGHT, rim=1.8)
    c.glow(618, 980, 130)
    c.form(kit.ellipse(618, 980, 15, 20), "#fff0b0", shade=0.2)


def paint(c: Canvas) -> None:
    c.light = Light(110, "#ffe0a0", "#283070")
    _canal(c)
    c.line("M0 40Q400 150 800 60M0 400Q400 440 800 330", "#e8d8b0", 4)
    for x, y, size, turn, mask in (
        (200, 226, 1.05, 7, _fox),
        (590, 236, 1.05, -5, _plumed),
        (610, 530, 1.2, -9, _tragedy),
        (290, 610, 1.55, -3, _porcelain),
    ):
        c.glow(x, y, 190 * size, "#ffd8a0", 0.4)
        with c.at(x, y, size, turn):
            mask(c)
            for drop in (150, 196):
                c.fill(kit.leaf(c.rand(-8, 8), drop, 14, -90, 0.5), "#d8f4ff", 0.8)
    _gondola(c)
