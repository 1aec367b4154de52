"""Seals sing round a bonfire on the sea bed, and a woman drifts down to them."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_SEAL = "M-86 0L-104 -20L-76 -12C-40 -26 -24 -56 -18 -96C-16 -120 -4 -134 10 -140L30 -156Q38 -154 34 -146L24 -134L40 -138Q40 -126 28 -116C28 -90 48 -60 36 -22L56 0L22 -2Q-30 8 -86 0Z"


def _seal(c: Sheet, x: float, y: float, scale: float, colour: str) -> None:
    with c.at(x, y, scale, flip=x > 400):
        c.form(_SEAL, "#f8a850", line=0, shade=0, loose=0.3)
        with c.clip(_SEAL):
            c.form(ink.placed(_SEAL, -3.5, 1), colour, line=0, shade=0, loose=0.3)
            c.spatter((-60, -90, 10, 0), PAPER, 26, 1.8, 0.3)
        c.outline(_SEAL, 1)
        c.line("M2 -128q5 1 8 -5M24 -146l-12 -14M26 -148l-6 -17M8 -50Q16 -20 0 -4", 1.1, PAPER, 0.7)


def _kelp(c: Sheet, x: float, foot: float, top: float, colour: str, size: float) -> None:
    stem = ink.curve(*((x + c.rand(-24, 24), y) for y in ink.steps(foot, top, 7)))
    blades = "".join(
        ink.ribbon(
            [
                (px, py),
                (px + side * size * 0.4, py - size * 0.4),
                (px + side * size * 0.4, py - size * 0.85),
                (px + side * size * 0.65, py - size * 1.3),
            ],
            2,
            size * 0.26,
            1,
        )
        for index, (px, py, _) in enumerate(ink.along(stem, 20))
        for side in [index % 2 * 2 - 1]
    )
    c.wash(ink.ribbon(stem, 7, 3) + blades, colour)


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.wash(c.whole, ink.linear("#5c9c9c", "#246070", "#183c50", "#16303c"), bloom=1.3)
    ink.ripples(c, (0, 90, 800, 150), count=30, strength=0.4)
    c.glow(575, 92, 70)
    ink.person(c, ink.figure(635, 122, 90, "kneel", age="child", flip=True), "#1c2c38")
    ink.boat(c, 665, 132, 140, "#1c2c38")
    c.form(ink.ellipse(598, 98, 7, 9), "#ffd060", shade=0)
    for x in (150, 230, 590, 670):
        _kelp(c, x, 980, c.rand(260, 480), "#a0b8a4", 54)
    c.glow(410, 850, 370, "#f0a050", 0.72)
    c.lift(ink.ellipse(400, 1040, 400, 120), 0.88, wet=30)
    c.wash(ink.ellipse(400, 1040, 400, 120), "#f4b468", wet=30)
    for x, y in ((265, 975), (545, 975), (185, 1010), (625, 1012)):
        _seal(c, x, y, 0.78, "#6c7870")
    for colour, reach, height, count in (
        ("#e8501c", 90, 470, 9),
        ("#ff9428", 62, 370, 7),
        ("#ffdc70", 36, 230, 5),
        ("#fff8d8", 14, 120, 3),
    ):
        tongues = ""
        for across in ink.steps(-1, 1, count):
            x, rise, sway = 405 + across * reach, height * (1 - abs(across) * 0.5) * c.rand(0.85, 1.05), c.rand(14, 28)
            tongues += ink.ribbon(
                [
                    (405 + across * reach * 0.6, 1005),
                    (x + across * 16, 1005 - rise * 0.3),
                    (x - sway, 1005 - rise * 0.62),
                    (x + sway * 0.3 - across * 16, 1005 - rise * 0.85),
                    (x - across * 26, 1005 - rise),
                ],
                34,
                46,
                24,
                1,
            )
        c.form(tongues, colour, line=0, shade=0, loose=1.6)
    c.form(
        "".join(
            ink.ribbon([(405 + k * 105, 1040), (405 + k * 80, 970), (405 + k * 14, 890 + abs(k) * 20)], 15, 6)
            for k in (-1, -0.5, 0.45, 1)
        )
        + ink.ribbon([(310, 1030), (490, 1048)], 16),
        "#38242a",
        shade=0,
    )
    c.line(
        ink.ellipse(470, 1010, 30)
        + ink.lines(*([ink.polar(470, 1010, 42, a), ink.polar(470, 1010, -42, a)] for a in range(10, 180, 45))),
        4.5,
        broken=0,
    )
    bubbles = "".join(
        ink.ellipse(x + c.rand(-1, 1) * (30 + i), y, c.rand(2, 5 + i * 0.14))
        for i, (x, y, _) in enumerate(ink.along("M410 640Q520 420 470 150", 60))
    )
    c.form(bubbles, ink.linear("#9cccc4", "#ffd890", "#ff9428"), line=0, shade=0, loose=0.2)
    for x in (35, 85, 725, 775):
        _kelp(c, x, 1220, c.rand(160, 330), "#5c6c40", 84)
    _seal(c, 165, 1105, 1.15, "#344c54")
    _seal(c, 650, 1110, 1.15, "#344c54")
    _seal(c, 300, 1165, 1.1, "#243840")
    c.form(
        ink.blob(
            (440, 1140), (460, 1110), (530, 1108), (548, 1122), (580, 1112), (566, 1134), (584, 1150), (500, 1150)
        ),
        "#c8c8bc",
    )
    c.line("M450 1130Q500 1140 545 1124M466 1116Q496 1128 528 1114")
    c.spatter((455, 1112, 540, 1146), "#6c7c80", 20, 2)
    ink.person(
        c,
        ink.figure(
            215,
            300,
            235,
            ink.Pose((0, -51), -8, -30, ((18, -108), (6, -112)), ((-6, 0), (-20, -10))),
            outfit="dress",
            hair="long",
            wind=-1,
            turn=148,
        ),
        "#f8f4e4",
        dark="#e0bca0",
        hair="#a84c28",
    )
    c.spatter(c.area, PAPER, 150, 1.3, 0.5)
