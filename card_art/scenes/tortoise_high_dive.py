"""An old tortoise leaves its shell on the high board and swan-dives in striped trunks."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, ribbon

LIME, CREASE, WHITE, RED, INK = "#94c840", "#487828", "#fffcf4", "#e83830", "#24301c"


def _sky(c: Canvas) -> None:
    kit.sky(c, "#1068cc", "#30a0ec", "#b4ecfc", angle=50)
    for angle in range(95, 200, 17):
        c.beam((760, 150), kit.polar(760, 150, 1100, angle), 20, 170, "#ffffff", 0.25)
    c.glow(760, 150, 380, "#fffce0", 1)
    kit.cloud(c, 720, 470, 260, WHITE, "#98d0f4")
    kit.cloud(c, 200, 1060, 460, WHITE, "#a8dcf8")
    kit.cloud_bank(c, 1130, WHITE, "#b4e0f8", 80)


def _tower(c: Canvas) -> None:
    c.line("M-50 1220L52 270M84 1220L112 280", "#7ca8d8", 17)
    c.line("M-47 1220L55 270M87 1220L115 280", WHITE, 10)
    for step in range(15):
        down = (step * 30 + step * step * 2.6) / 950
        c.line(f"M{52 - down * 102} {300 + down * 950}H{112 - down * 28}", WHITE, 5 + step * 0.4)
    with c.at(0, 290, 1, -8):
        _shell(c)
        with c.inside(box(14, -56, 96, -8, 16), WHITE):
            c.line("M34 -60V0M56 -60V0M78 -60V0", RED, 9)
            c.line("M14 -32H84", "#8c6c8c", 2.5)
        c.form("M-30 -8H420Q436 4 420 14L-30 62Z", "#c4dcf0", shade=0.7)
        c.form(box(-30, -12, 428, 8, 8), WHITE, shade=0.3)
        c.line("M-20 -2H420", RED, 5)
        c.line("M446 -24q14 22 0 46M466 -32q18 30 0 62", WHITE, 3, 0.8)


def _shell(c: Canvas) -> None:
    with c.inside("M116 -14C110 -210 360 -210 356 -14Z", "#7c5028"):
        for x, y, size in (
            (236, -134, 40),
            (168, -104, 36),
            (304, -104, 36),
            (144, -44, 32),
            (212, -66, 38),
            (334, -44, 30),
        ):
            for share, colour in ((1, "#b88038"), (0.66, "#d8a44c"), (0.33, "#f0cc70")):
                c.fill(kit.star(x, y, size * share, 3, 0.98, 30), colour)
    c.form(box(106, -28, 366, -10, 9), "#e0b458")
    c.fill(kit.arch(256, -104, 318, -26), "#281410")
    c.form("M318 -26V-80Q350 -122 378 -84V-14Z", "#c88c40")
    c.dot(366, -52, 5, RED)


def _hare(c: Canvas) -> None:
    fur = "#d8a878"
    with c.at(100, 640, 1.15):
        c.form(leaf(10, -66, 84, -30, 0.24) + leaf(6, -70, 84, -64, 0.24), fur)
        c.fill(leaf(16, -70, 64, -30, 0.1), "#f8b4a8")
        c.dot(52, 54, 15, WHITE)
        c.form(ellipse(20, 22, 32, 52) + ribbon("M20 62L-24 70", 24, 16) + ribbon("M16 -8Q-30 -4 -36 -22", 16, 13), fur)
        c.form(ellipse(12, -46, 34, 31), fur, shade=0.5)
        kit.face(c, 14, -52, 38, "afraid", (1, 0.8))
        c.line("M68 -6q8 12 0 24M80 -10q10 16 0 32", WHITE, 2.5)


def _limb(c: Canvas, spine: str, width: float) -> None:
    marks = kit.along(spine, 12)
    x, y, heading = marks[-1]
    c.fill(
        "".join(ribbon([(x, y), kit.polar(x, y, width * 0.56, heading + turn)], 20, 11) for turn in (-42, -14, 14, 42)),
        "#fff0c8",
    )
    with c.inside(ribbon(spine, width, width * 0.72, width * 0.62, width * 0.8), LIME, shade=0.7):
        for x, y, heading in marks[1:]:
            with c.at(x, y, 1, heading):
                c.line(f"M0 {c.rand(-40, -14)}q9 16 0 {c.rand(24, 44)}", CREASE, 2.4, 0.6)
                c.fill(ellipse(8, c.rand(-18, 18), 7, 5), "#d8ec78", 0.8)


def _tortoise(c: Canvas) -> None:
    _limb(c, "M-40 150Q-40 250 -100 312", 74)
    _limb(c, "M40 150Q44 260 -6 340", 74)
    _limb(c, "M-50 -60C-140 -110 -200 -70 -290 -4", 72)
    _limb(c, "M50 -60C140 -110 200 -70 290 -4", 72)
    with c.inside(ellipse(0, 10, 98, 134) + ribbon("M0 -80C0 -180 -10 -220 -80 -250", 100, 60, 60), LIME, shade=0.7):
        c.fill(ellipse(0, 24, 68, 100), "#e8f0a0", blur=6)
        for x, y, heading in kit.along("M0 -100C0 -180 -10 -220 -80 -250", 10):
            with c.at(x, y, 1, heading):
                c.line("M0 -34q-14 34 0 66", CREASE, 2.6, 0.65)
        c.line("M-50 -24q24 18 46 0M50 -24q-24 18 -46 0M-44 30q44 18 88 0M-4 62q4 6 8 0", CREASE, 2.6, 0.5)
    with c.inside("M-90 84Q0 112 90 84L100 196Q54 216 8 200L0 176L-8 200Q-54 216 -100 196Z", WHITE, shade=0.7):
        for y in range(96, 210, 34):
            c.line(f"M-104 {y}Q0 {y + 28} 104 {y}", RED, 17)
    c.line("M0 104c-30 -20 -30 16 0 0c30 -20 30 16 0 0l-8 30", "#284c98", 3)
    with c.at(-118, -244, 1.22, -158):
        _head(c)


def _head(c: Canvas) -> None:
    with c.inside(
        blob((-66, 0), (-46, -52), (10, -62), (64, -34), (84, 6), (56, 50), (-10, 58), (-52, 40)), LIME, shade=0.55
    ):
        c.specks((-50, -60, 40, -30), CREASE, 14, 5, 0.6)
        c.fill(ellipse(-30, 20, 20, 14), "#ff8468", 0.65, 5)
    c.line("M-26 -12q16 -22 32 0M36 -18q12 -18 24 0", INK, 5)
    c.line("M-32 -10l-12 -4M-32 -4l-11 5M-22 -2q12 6 24 0M-24 -36q14 -10 28 -4", CREASE, 2.2)
    with c.clip("M-16 16Q30 30 78 8Q60 44 26 44Q-4 42 -16 16Z"):
        c.dot(30, 20, 60, "#7c2028")
        c.dot(24, 54, 22, "#f47c7c")
    with c.inside("M-68 -4C-80 -90 40 -100 62 -40Q-20 -56 -50 6Z", RED, shade=0.6):
        c.line("M-62 -20Q-36 -84 46 -62", WHITE, 9)
    c.fill(ribbon("M-30 -26Q-12 -40 8 -30", 3, 9, 5) + ribbon("M34 -34Q52 -42 68 -26", 5, 8, 2), WHITE)
    c.fill(ellipse(52, 0, 2.6) + ellipse(64, -2, 2.6), INK)


def paint(c: Canvas) -> None:
    c.light = Light(-45, "#fffcd8", "#285c88")
    c.finish.vignette = 0.5
    _sky(c)
    _tower(c)
    _hare(c)
    c.line("M430 340Q450 420 500 480M200 560Q210 620 240 670M490 340Q510 400 550 440", WHITE, 3, 0.7, dash="60 16")
    c.glow(500, 760, 380, "#f4ffd8", 0.55)
    with c.at(432, 730, 0.99, 146):
        _tortoise(c)
