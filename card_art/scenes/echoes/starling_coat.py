"""Ten thousand starlings come down as an overcoat on a man who is cold."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_LEFT = "M-40 -330C-80 -300 -150 -300 -178 -262C-200 -150 -160 -20 -172 80C-196 200 -270 300 -330 370Q-200 440 -84 420C-50 250 -24 100 -22 -40C-34 -140 -66 -240 -40 -330Z"
_SLEEVE = "M-170 -274C-250 -240 -300 -80 -318 90Q-280 122 -232 108C-222 20 -200 -70 -172 -130Z"
_LAPEL = "M-44 -338L-92 -312L-122 -236L-92 -226L-124 -196C-100 -140 -60 -90 -30 -40C-34 -140 -66 -240 -44 -338Z"


def _both(half: str) -> str:
    """Both sides of the coat, swung by the wind."""
    whole = ink.placed(half) + ink.placed(half, flip=True)
    return ink.warped(whole, lambda x, y: (385 + x + y * 0.08 + max(0, y) ** 2 / 4200, 430 + y - x * 0.1))


def _flock(c: Sheet, area: ink.Box, count: int, size: float) -> str:
    flock = ""
    for x, y in c.scatter(area, count):
        wing, tilt = size * c.rand(0.6, 1.4), c.rand(-1, 1) * size
        flock += ink.lines(
            [
                (x - wing, y - wing * 0.6 + tilt),
                (x, y - wing * 0.25),
                (x + wing, y - wing * 0.6 - tilt),
                (x, y + wing * 0.45),
            ]
        )
    return flock


def paint(c: Sheet) -> None:
    ink.sky(c, "#8a90a8", "#c0bcc4", "#ecd0bc", "#f8c8a0", bottom=1000)
    coat, lapels = _both(_LEFT) + _both(_SLEEVE), _both(_LAPEL)
    lining = _both("M0 -330H-50L-60 0L-150 410L0 380Z")
    c.lift(lining, 0.85, wet=12)
    c.wash(lining, ink.linear("#f09468", "#ffb488", "#ffe0b8"), wet=12)
    collar = _both("M2 -356Q-30 -358 -50 -340L-52 -290Q-30 -300 2 -300Z")
    c.wash(
        coat + collar,
        ink.linear("#55586e", "#6c6e82", ink.fade("#8c8a9a", 0.7), ink.fade("#8c8a9a")),
        0.85,
        wet=5,
        bloom=1.4,
    )
    for count, foot in ((6000, 900), (5200, 740), (3500, 480)):
        with c.clip(coat + collar, wet=5), c.clip(ink.box(-90, -90, 900, foot), wet=40):
            c.wash(_flock(c, (50, 50, 770, foot + 50), count, 4.6), "#44465c", loose=0, edge=0)
    for x, y, _ in ink.along(ink.curve((800, 20), (640, 50), (540, 40), (440, 80)), 26):
        c.wash(_flock(c, (x - 30, y - 22, x + 30, y + 22), 16, 3), "#55586e", loose=0, edge=0)
    folds = "".join(
        ink.ribbon(fold, 2, 18, 3)
        for fold in (
            "M-176 -250Q-186 -150 -172 -60",
            "M-110 40Q-130 200 -190 350",
            "M-70 100Q-90 240 -140 370",
            "M-160 70L-90 84",
        )
    )
    c.wash(_both(folds), "#5a5c74", wet=4)
    c.lift(lapels, 0.5, wet=2)
    c.line(lapels, 2, PAPER, 0.6, broken=0.5)
    c.wash("".join(ink.ellipse(x, y, 13) for x, y in ((325, 440), (322, 520), (316, 600))), "#202236")
    c.lift("".join(ink.ellipse(x, y, 8) for x, y in ((325, 440), (322, 520), (316, 600))), 0.6)
    c.lift("".join(ink.ellipse(x, y, 19, 5, -8) for x, y in ((466, 506), (496, 584))), 0.7)
    c.form(ink.ellipse(452, 426, 26, 12, -8), "#9aa4cc", line=0, shade=0)
    c.lift(ink.star(452, 426, 17, 4, 0.25))
    c.wash(_flock(c, (40, 40, 770, 800), 240, 3.4), "#55586e", loose=0)
    hem = ((170, 850, 80), (710, 790, 60), (110, 590, 45), (690, 530, 45), (310, 880, 60), (600, 850, 70))
    c.wash(
        "".join(
            ink.bird(
                x + c.random.gauss(0, r * 0.55),
                y + c.random.gauss(0, r * 0.45),
                c.rand(8, 20),
                i % 3,
                turn=c.rand(-30, 40),
            )
            for x, y, r in hem
            for i in range(46)
        ),
        "#34364c",
        loose=0.1,
    )
    c.wash(ink.box(-20, 996, 820, 1220), ink.linear("#d8b8ac", "#78748c"))
    ink.hills(c, 1000, "#7c7890", 16, bumps=9, foot=1016)
    ink.ripples(c, (0, 1010, 800, 1120), "#a08c80", 46, 110)
    c.form(
        "M820 1040C640 1052 400 1066 250 1110Q120 1150 60 1220H820Z",
        ink.linear("#6a6060", "#2a2a3c"),
        shade=0,
        line=0,
        loose=2,
    )
    c.lift(ink.ribbon([(800, 1050), (520, 1076), (330, 1130), (250, 1210)], 3, 12, 30, 60), 0.45, dry=0.3)
    cold = ink.Pose((-2, -49), 13, 26, ((10, -73), (12, -70)), ((11, 0), (-13, -2)))
    ink.person(c, ink.figure(478, 1082, 172, cold, outfit="jacket"), "#fbf6ea", hair="#38323f")
    c.wash("M-20 1084Q120 1070 250 1130L200 1220H-20Z", "#94847c", loose=3)
    sower = ink.figure(130, 1120, 125, "reach", outfit="dress", hair="bun", wind=-0.6)
    ink.person(c, sower, "#d8a488")
    c.wash(
        "".join(
            ink.ellipse(x + c.rand(-8, 8), y + c.rand(-8, 8), 1.6)
            for x, y, _ in ink.along("M166 982Q190 920 250 900", 30)
        ),
        "#b06c30",
    )
    reeds = [(x, y, c.rand(60, 120)) for x, y in c.scatter((10, 1130, 230, 1210), 70)]
    c.line("".join(f"M{x} {y}Q{x} {y - h * 0.6} {x + h * 0.2} {y - h}" for x, y, h in reeds), 1.2, "#5c4c3c")
    c.wash("".join(ink.leaf(x + h * 0.2, y - h, 18, -50, 0.22) for x, y, h in reeds), "#a88c60")
    ink.grass(c, (400, 1100, 790, 1190), 70, 30, PAPER)
