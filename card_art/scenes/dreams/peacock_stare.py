"""Every eye in a peacock's tail is real, and all of them stare at one plain chick."""

import math

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, leaf, linear, ribbon

ROOT, CHICK = (370, 960), (676, 1090)
INK, GOLD, COBALT = "#0c1830", "#e8b438", "#1848c4"
ALMOND = "M-38 2Q0 -40 38 2Q0 34 -38 2Z"


def _eye(c: Canvas, x: float, y: float, size: float, quirk: str) -> None:
    towards = math.degrees(math.atan2(CHICK[1] - y, CHICK[0] - x))
    with c.at(x, y, size):
        if quirk == "asleep":
            c.fill(ALMOND, "#5c9cdc")
            c.line("M-38 2Q0 30 38 2M-24 12l-6 12M-8 16l-2 13M8 16l2 13M24 12l6 12", INK, 4)
            return
        pupil = kit.polar(0, -1, 11, towards)
        with c.clip(ALMOND):
            c.fill(ALMOND, linear("#b8c8d4", "#fffcf0", "#fffcf0"))
            c.dot(*pupil, 16, c.pick(["#a85c18", "#1c8c6c", "#2c74c4", "#c8901c"]))
            c.dot(*pupil, 9, INK)
            c.dot(pupil[0] - 5, pupil[1] - 5, 3.4, "#ffffff")
            lid = c.rand(-22, -6)
            c.fill(f"M-40 -30H40V{lid + 4}L-40 {lid - 3}Z", "#4078cc")
            c.line(f"M40 {lid + 4}L-40 {lid - 3}", INK, 3)
        c.line(ALMOND + "M-26 -10l-8 -9M-12 -16l-4 -11M4 -18v-11M20 -13l6 -10", INK, 2.6)
        if quirk == "weeping":
            c.fill(ribbon("M-10 20V74", 3, 7, 22) + ribbon("M16 18V44", 2, 12), "#c4f4ff")
        if quirk == "monocle":
            c.dot(0, 0, 42, "#ffffff", 0.22)
            c.line(ellipse(0, 0, 42), "#fff0a0", 6)
            c.line("M36 24Q70 90 20 120", "#fff0a0", 3, dash="3 5")


def _feather(c: Canvas, reach: float, angle: float, size: float, quirk: str) -> None:
    x, y = kit.polar(*ROOT, reach, angle)
    with c.at(x, y, size, angle + 90):
        c.fill(ellipse(0, 6, 76, 100), kit.radial("#04201c", kit.fade("#04201c", 0.7), kit.fade("#04201c")))
        for step in range(26):
            for way in (-1, 1):
                c.fill(
                    leaf(0, 150 - step * 7, 96, -90 + way * (50 - step * 1.8), 0.04),
                    c.pick(["#1c9c5c", "#0c7450", "#58bc5c", "#a8b83c"]),
                )
        c.line("M0 60V190", "#d8e4a0", 2.5)
        c.fill(blob((0, -76), (48, -30), (54, 22), (0, 60), (-54, 22), (-48, -30)), linear("#f4d458", "#b8741c"))
        c.fill(ellipse(0, 0, 47, 48), "#20b8a8")
        c.fill(ellipse(0, 1, 41, 40), COBALT)
    _eye(c, x, y, size, quirk)


def _fan(c: Canvas) -> None:
    kit.sky(c, "#06302c", "#0c543c", "#06302c", angle=90)
    quirks = {(730, -1): "asleep", (560, 1): "monocle", (390, -2): "weeping"}
    for reach, step, size, shift in (
        (900, 12, 1.3, 0.5),
        (730, 14, 1.3, 0),
        (560, 18, 1.22, 0.5),
        (390, 23, 1.08, 0),
        (240, 32, 0.86, 0.5),
    ):
        for index in range(-4, 5):
            angle = -90 + (index + shift) * step
            behind_bird = reach < 400 and abs(angle + 90) < 20
            if not behind_bird and abs(angle + 90) < 100 and -90 < kit.polar(*ROOT, reach, angle)[0] < 890:
                _feather(c, reach, angle, size, quirks.get((reach, index), ""))


def _peacock(c: Canvas) -> None:
    for angle in range(-190, 11, 14):
        c.form(leaf(*ROOT, 160, angle, 0.2), "#b8c440", shade=0.6)
    c.line("M340 1060L334 1140l-30 12M334 1140l24 14M396 1060L404 1140l32 10M404 1140l-18 16", "#d8c098", 9)
    body = blob((370, 860), (452, 920), (466, 1010), (370, 1090), (276, 1010), (290, 920))
    body += ribbon("M376 950C420 830 310 760 346 650", 130, 74, 50, 50) + ellipse(364, 630, 48, 38, -14)
    c.cast(body, 0, 0, 22, 0.9)
    with c.inside(body, linear("#38a4f4", "#1c58dc", "#142c98"), shade=0.7, rim=1.8, texture=0):
        for row, y in enumerate(range(720, 1090, 20)):
            for x in range(270 + row % 2 * 12, 480, 24):
                c.line(f"M{x} {y}q11 18 22 0", "#6ce0f0", 2, 0.45)
    for angle in range(-150, -75, 17):
        tip = kit.polar(350, 600, 70, angle)
        c.line(kit.curve((350, 600), tip), "#fff0b8", 3)
        c.dot(*tip, 11, "#fff0b8")
        c.dot(*tip, 8, "#38a4f4")
    c.form("M402 604Q440 592 462 604Q436 620 408 634Z", "#f8e4b0")
    c.fill(ellipse(376, 624, 27, 18, -10), "#ffffff")
    c.dot(382, 629, 9, INK)
    c.fill("M348 622Q372 594 402 616L400 622Z", "#142c98")
    c.line("M350 624L402 621", INK, 4)


def _chick(c: Canvas) -> None:
    c.shadow(690, 1160, 80, 14, 0.8)
    with c.at(*CHICK, 1.15):
        c.line("M-14 36L-22 60h-16M16 36L24 60h-16", "#e87c1c", 5)
        c.form(
            ellipse(4, 4, 46, 40)
            + ellipse(-8, -40, 32)
            + leaf(34, 0, 40, -40)
            + leaf(-4, -66, 22, -70)
            + leaf(-6, -66, 20, -110),
            "#ffe048",
            shade=0.5,
            texture=2,
        )
        c.fill("M-34 -56L-58 -60L-38 -38Z", "#f07818")
        c.dot(-16, -47, 6, INK)
        c.dot(-18, -49, 2, "#ffffff")
        c.line("M-26 -54L-4 -62", INK, 4)
        c.line("M4 -8L30 6L10 22", "#d89418", 5)


def paint(c: Canvas) -> None:
    c.light = Light(-60, "#e8ffe0", "#10285c")
    _fan(c)
    kit.ground(c, [(-40, 1050), (400, 1040), (840, 1056)], "#0c4434", "#06241c")
    c.glow(680, 1120, 230, "#ffe070", 0.7)
    kit.grass(c, (0, 1060, 800, 1200), "#1c7048", 120, 26)
    c.shadow(370, 1146, 140, 22, 0.8)
    c.glow(366, 660, 170, "#b8f070", 0.6)
    _peacock(c)
    _chick(c)
