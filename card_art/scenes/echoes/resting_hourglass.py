"""In a toppled hourglass, two people on two beaches touch fingers through the neck."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_BULB = "M0 -19C50 -22 90 -120 190 -158C270 -186 350 -160 392 -110V110C350 160 270 186 190 158C90 120 50 22 0 19Z"
_TILT = 52


def _put(path: str) -> str:
    return ink.placed(path, 410, 620, 0.94, _TILT)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#38485c", "#6c8090", "#d8d0bc", angle=80), bloom=1.3)
    c.lift(
        "".join(
            ink.polygon(
                (x, y + x * 0.3), (x + 110, y + 33 + x * 0.3), (x + 110, y + 183 + x * 0.3), (x, y + 150 + x * 0.3)
            )
            for x in (500, 626)
            for y in (-90, 78)
        ),
        0.45,
        wet=5,
    )
    c.form("M-20 960Q400 930 820 950V1220H-20Z", ink.linear("#e8d8b8", "#b09c80"), line=0, shade=0)
    c.wash(ink.ellipse(380, 1060, 380, 45), "#7c7c94", wet=10)
    c.glow(440, 1040, 80, "#8ce4c8", 0.6)
    for x, y, wide, high, turn in (
        (130, 1000, 160, 76, 3),
        (130, 880, 130, 60, -6),
        (136, 780, 108, 50, 8),
        (116, 696, 86, 42, -5),
        (92, 628, 62, 32, 10),
        (320, 1066, 56, 30, 0),
    ):
        stone = ink.ellipse(x, y, wide, high, turn)
        c.form(stone, ink.linear("#bcb8b0", "#585864"), loose=3)
        with c.clip(stone):
            c.line(f"M{x - 30} {y - 80}q50 70 {c.rand(-20, 60):.0f} 160", 2.4, PAPER, 0.6)
            c.spatter((x - wide, y - high, x + wide, y + high), "#888490", 40)
    upper, lower = _put(ink.placed(_BULB, flip=True)), _put(_BULB)
    for bulb, level, left, right in ((upper, 420, 100, 400), (lower, 810, 420, 740)):
        c.lift(bulb, 0.85)
        c.wash(bulb, ink.linear("#b4dcdc", "#fcf0d0", "#fcf0d0"), bloom=1.2)
        with c.clip(bulb):
            ink.cloud(c, (left + right) / 2 + 20, level - 40, 170, 50)
            c.form(
                ink.box(0, level, 800, level + 260), ink.linear("#109888", (0.3, "#58d0b0"), "#c8f0d8"), line=0, shade=0
            )
            ink.ripples(c, (left, level + 6, right, level + 80), count=22, length=40)
            shore = "M0 520Q150 520 230 480T440 500" if bulb == upper else "M400 756Q500 752 540 790T600 880T800 930"
            c.line(ink.placed(shore, 4, -7), 6, PAPER, broken=0.4)
            c.form(shore + "V1200H0Z", ink.linear("#f4dca4", (0.4, "#cc9c5c"), "#cc9c5c"), line=0, shade=0)
            c.spatter((left, level + 90, right, level + 240), "#a87c48", 260, 1.3)
    ink.boat(c, 160, 436, 40, "#38323f", sail=PAPER)
    ink.person(
        c,
        ink.figure(
            262,
            498,
            170,
            ink.Pose(nod=-44, hands=((14, -84), (10, -114)), feet=((2, 0), (-16, -12))),
            outfit="dress",
            hair="long",
            turn=126,
        ),
        "#c85848",
    )
    ink.person(
        c,
        ink.figure(
            468,
            762,
            195,
            ink.Pose((-3, -24), 22, -40, ((32, -76), (18, -26)), ((-20, -2), (-23, -2))),
            outfit="jacket",
            flip=True,
        ),
        "#303850",
    )
    c.outline(upper + lower, 2)
    for shine in ("M-350 -112Q-260 -168 -170 -126", "M120 -92Q210 -166 330 -128", "M-330 120Q-270 152 -200 136"):
        c.lift(_put(ink.ribbon(shine, 2, 13, 2)), 0.9)
    wood = ink.linear("#8c6848", "#3c2c2c")
    for side in (-204, 204):
        c.form(_put(ink.ribbon([(-396, side), (396, side)], 14, 8, 18, 10, 9, 20, 9, 10, 18, 8, 14)), wood)
    for end in (-1, 1):
        c.form(
            _put(ink.box(end * 388, -226, end * 412, 226, 8) + ink.box(end * 410, -205, end * 426, 205, 6)),
            wood,
            line=1.6,
        )
        c.line(_put(f"M{end * 398} -210V210"), 1.6, PAPER, 0.5)
    c.line("M462 915l12 -22l-8 -16l18 -24M474 893l20 -4", 1.2)
    c.form(
        ink.ribbon([(462, 915), (461, 1090)], 2, 4)
        + "M412 1115Q447 1102 461 1076Q477 1104 516 1115Q462 1128 412 1115Z",
        "#f4d898",
        line=0,
        shade=0.4,
    )
