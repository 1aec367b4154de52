"""A chameleon refuses to match the wallpaper, so the wall is taking on its spots."""

import math

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, box, ellipse, ribbon

GREEN, ORANGE, ROSE, BLUSH = "#14a080", "#ff8c28", "#e8789c", "#fcd4d8"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-120, colour="#fff0d0", shadow="#5c2c6c")
    c.finish.vignette = 0.7
    _stripes(c, 0)
    c.dabs(c.area, [BLUSH, ROSE], 400, length=90, angle=90)
    _spreading_spots(c)
    _portrait(c)
    _hidden_cousin(c)
    branch = ribbon([(-30, 850), (200, 790), (480, 775), (830, 690)], 44, 36, 30, 18)
    c.cast(branch, 18, 26)
    c.form(branch, "#7c4434", angle=-8, texture=2)
    for x, y, angle in ((700, 726, 50), (740, 716, -50), (770, 706, 70), (60, 820, -110)):
        c.form(kit.leaf(x, y, 96, angle), "#287858")
    _chameleon(c)
    _fly(c)


def _stripes(c: Canvas, shift: float) -> None:
    c.background(BLUSH)
    for x in range(0, 800, 80):
        c.fill(box(x + shift, 0, x + 40 + shift, 1200), ROSE)
        c.line(f"M{x + 60 + shift} 0V1200", "#d89850", 2, 0.7, dash="1 9")


def _spreading_spots(c: Canvas) -> None:
    c.fill(ellipse(390, 650, 420, 430), kit.radial("#a8e4c8", (0.6, "#a8e4c8", 0.95), kit.fade("#a8e4c8")))
    for row in range(22):
        for column in range(14):
            x, y = column * 62 + row % 2 * 31 + c.rand(-6, 6), row * 56 + c.rand(-6, 6)
            radius = min(23, (540 - math.dist((x, y), (390, 640))) / 8 + c.rand(-4, 4))
            if radius > 3:
                c.dot(x, y, radius, "#58c0a0", 0.85)
                c.dot(x, y, radius * 0.66, "#ffb868")


def _spots(c: Canvas, area: kit.Box, step: int) -> None:
    for row, y in enumerate(range(int(area[1]), int(area[3]), step)):
        for x in range(int(area[0]) + row % 2 * step // 2, int(area[2]), step):
            across, down, radius = x + c.rand(-5, 5), y + c.rand(-5, 5), step * c.rand(0.2, 0.32)
            c.dot(across, down, radius * 1.25, "#085048")
            c.dot(across, down, radius, ORANGE)


def _portrait(c: Canvas) -> None:
    c.line("M100 110L170 34L240 110", "#7c4434", 2.5)
    c.cast(ellipse(170, 200, 112, 136), 14, 18)
    c.line(ellipse(170, 200, 108, 132), "#c88c30", 20, dash="0.1 19")
    c.form(ellipse(170, 200, 108, 132), "#e8b048")
    with c.inside(ellipse(170, 200, 88, 112), "#5c3458", shade=0.4):
        c.form(ellipse(170, 315, 72, 76), "#282040")
        c.line("M140 246Q170 280 200 246", "#fff0e0", 11, dash="0.1 11")
        kit.head(c, 170, 190, 48, Look(age="old", hair="bun", hair_colour="#d8d0dc", glasses=True), "afraid", (1, 1))
        for x, y, radius in (
            (200, 214, 8),
            (186, 232, 6),
            (145, 218, 6),
            (196, 166, 5),
            (210, 285, 13),
            (170, 294, 10),
            (236, 225, 11),
        ):
            c.dot(x, y, radius, GREEN)
            c.dot(x, y, radius * 0.65, ORANGE)


def _tail(x: float, y: float, radius: float) -> list[kit.Point]:
    return [kit.polar(x, y, radius * (1 - step / 19), -120 - step * 38) for step in range(18)]


def _hidden_cousin(c: Canvas) -> None:
    shape = blob(
        (540, 1080),
        (590, 1030),
        (660, 1030),
        (690, 1040),
        (700, 1010),
        (740, 1040),
        (770, 1085),
        (700, 1100),
        (600, 1110),
    )
    shape += (
        ribbon([(570, 1070), *_tail(535, 1125, 46)], 40, 16, 10, 4)
        + ribbon([(610, 1090), (624, 1124), (604, 1146)], 18, 12)
        + ribbon([(680, 1090), (672, 1124), (696, 1142)], 18, 12)
    )
    c.cast(shape, 6, 8, 4, 0.55)
    with c.inside(shape, BLUSH, shade=0.6):
        _stripes(c, 5)
    c.dot(724, 1060, 13, "#ffffff")
    c.dot(720, 1055, 6, "#301830")
    c.line("M766 1086q-24 -8 -44 4", "#883860", 2.5)


def _leg(c: Canvas, joints: list[kit.Point], colour: str) -> None:
    x, y = joints[-1]
    shape = (
        ribbon(joints, 62, 40, 30, 28)
        + ribbon([(x, y), (x - 22, y + 14), (x - 22, y + 38)], 26, 16)
        + ribbon([(x, y), (x + 24, y + 10), (x + 28, y + 34)], 26, 16)
    )
    c.cast(shape, 4, 6, 5)
    with c.inside(shape, colour):
        _spots(c, kit.bounds(shape), 30)


def _chameleon(c: Canvas) -> None:
    _leg(c, [(470, 650), (530, 700), (545, 748)], "#0c6c60")
    body = blob((130, 680), (170, 530), (290, 430), (430, 430), (530, 510), (520, 640), (400, 705), (250, 710))
    body += ribbon([(190, 630), (122, 740), *_tail(225, 960, 150)[1:]], 130, 66, 50, 38, 26, 12)
    c.cast(body, 24, 30, 12, 0.55)
    for x, y, heading in kit.along("M122 690C140 480 300 380 470 450", 20):
        c.fill(kit.leaf(x + 6, y + 10, 48, heading - 90, 0.5), "#f06c20")
    with c.inside(body, GREEN, rim=1.4, depth=38):
        c.fill(ellipse(370, 715, 180, 50), "#d8f090", 0.9, 10)
        _spots(c, (60, 420, 540, 680), 56)
        _spots(c, (50, 700, 380, 1130), 36)
        c.specks((100, 420, 540, 720), "#b8f8c8", 260, 2.4, 0.6)
    _leg(c, [(235, 640), (305, 700), (262, 765)], GREEN)
    _leg(c, [(440, 610), (392, 700), (440, 756)], GREEN)
    with c.at(570, 510, 1.05, -16):
        head = blob(
            (-104, -150), (-104, -150), (0, -108), (100, -46), (152, 24), (122, 64), (20, 104), (-70, 84), (-104, 0)
        )
        c.cast(head, 4, 16, 10, 0.5)
        with c.inside(head, GREEN, rim=1.4):
            c.fill("M160 30Q40 76 -40 30L-80 120H160Z", "#c0e888")
            _spots(c, (-110, -130, -20, 10), 34)
            c.line("M-104 -150Q40 -104 140 0", ORANGE, 20)
        c.fill(ribbon("M148 34Q40 76 -38 22", 3, 8, 5) + ribbon("M-50 32Q-44 14 -26 12", 4), "#083838")
        c.dot(122, 10, 4, "#083838")
        c.form(ellipse(30, -18, 52), "#2cb890", rim=1.6)
        c.line(ellipse(30, -18, 42), ORANGE, 6, dash="0.1 12")
        with c.clip("M0 -22H60A30 30 0 0 1 0 -22Z"):
            c.dot(30, -18, 32, "#fff8d8")
            c.dot(22, -14, 14, "#181828")
            c.dot(18, -14, 3.5, "#ffffff")
        c.line("M-4 -22H64", "#083838", 6)


def _fly(c: Canvas) -> None:
    c.line("M470 130c60 -80 110 60 50 50s40 -90 110 -6", "#5c2c6c", 2.5, 0.7, dash="2 9")
    c.fill(ellipse(650, 166, 26, 12, 55) + ellipse(676, 164, 26, 12, -70), "#ffffff", 0.9)
    with c.inside(ellipse(660, 200, 28, 19), GREEN):
        _spots(c, (634, 188, 690, 220), 16)
    c.dot(690, 200, 12, "#301830")
    c.dot(694, 197, 5, "#ffffff")
