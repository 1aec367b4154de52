"""Above the clouds, a woman rocks her column over to pour her neighbour's tea."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def _column(c: Sheet, spine: str, width: float, haze: float) -> None:
    shaft = ink.ribbon(spine, width, width * 1.35)
    x, y, heading = ink.along(spine, 30)[0]
    stone = ink.mix("#a890a8", "#e8d8d8", haze)
    c.form(
        shaft,
        ink.linear(ink.mix("#f4dcc0", stone, 0.4), stone, ink.mix("#40385c", stone, haze)),
        line=1.2 - haze,
        shade=1 - haze,
    )
    with c.clip(shaft), c.faded(1 - haze):
        c.line("".join(ink.placed(spine, width * k, 0) for k in (-0.38, -0.14, 0.12, 0.36)), 1, strength=0.6)
        c.line(
            ink.lines(
                *(
                    [ink.polar(px, py, width, h + 90), ink.polar(px, py, width, h - 90)]
                    for px, py, h in ink.along(spine, 9)
                )
            ),
            1.3,
        )
    with c.at(x, y, width / 60, heading - 90):
        c.form(
            ink.box(-74, -34, 74, -18) + ink.box(-46, -20, 46, 8) + ink.ellipse(-48, 0, 19) + ink.ellipse(48, 0, 19),
            ink.mix("#ecd8c4", stone, haze),
            line=1.2 - haze,
            shade=1 - haze,
        )
        c.line("".join(ink.ellipse(side, 0, r) for side in (-48, 48) for r in (4, 11)), 1, strength=1 - haze)


def _furniture(c: Sheet, x: float, y: float, scale: float, turn: float = 0, *, flip: bool = False) -> None:
    with c.at(x, y, scale, turn, flip):
        c.glow(-64, -112, 42, "#ffe098", 0.8)
        c.line("M-50 0V-78M-50 -36H-22V0M-50 -60h8M-66 0V-104", 3.2 * scale, broken=0)
        c.form("M-84 -102L-75 -128H-57L-48 -102Z", "#ffe098", line=0.9, shade=0)


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.shade = "#9c90b8"
    c.wash(c.whole, ink.linear("#544c80", "#a898bc", "#f4d8c0", "#fbe4b8", "#b0a0c0"), bloom=1.2)
    for spine in ("M480 735Q420 850 440 1220", "M490 735Q570 850 565 1220"):
        _column(c, spine, 15, 0.7)
    ink.foliage(c, 485, 706, 42, 22, "#a8b890", "#809478", 6)
    for x, y, width in ((75, 560, 20), (175, 690, 14), (745, 720, 14), (345, 830, 11)):
        _column(c, f"M{x} {y}L{x} 1220", width, 0.6)
        c.wash(ink.figure(x + 5, y - width * 0.55, width * 2.6, "bowed").outline, "#786c90", loose=0.2)
        _furniture(c, x, y - width * 0.55, width / 64)
    for x, y, width in ((130, 1010, 460), (600, 1020, 560)):
        ink.cloud(c, x, y, width, 140, "#c8b0c8")
    c.form("M255 1220V975L270 958L282 976L298 950L304 1220Z", "#b8a4b8")
    c.form(ink.ellipse(292, 910, 22, 5, -18) + ink.ellipse(290, 902, 12, 10, -18), "#443c58", shade=0)
    c.lift(ink.puffs(c, 400, 1190, 900, 190), 0.97, wet=7)
    c.wash(ink.box(0, 1080, 800, 1220), ink.linear("#f4e0d4", "#9488b4"), wet=24)
    _column(c, "M655 500L660 1220", 62, 0.1)
    _furniture(c, 655, 465, 1, flip=True)
    him = ink.person(
        c,
        ink.figure(
            630, 465, 175, ink.Pose((0, -51), -12, -8, ((28, -66), (-10, -50)), ((3, 0), (-1, 0))), flip=True, hat="top"
        ),
        "#383450",
    )
    cup_x, cup_y = him.hands[0]
    c.form(
        ink.placed("M-20 -18H6Q4 0 -7 0Q-18 0 -20 -18ZM-24 0H10V3H-24Z", cup_x, cup_y),
        PAPER,
        line=1,
        shade=0,
        loose=0.2,
    )
    _column(c, "M345 440Q190 760 110 1230", 72, 0)
    _furniture(c, 362, 404, 1.1, 26)
    her = ink.person(
        c,
        ink.figure(
            408,
            425,
            200,
            ink.Pose((2, -52), 14, -22, ((30, -104), (-34, -70)), ((2, 0), (-20, -12))),
            outfit="dress",
            hair="long",
            wind=-0.6,
            turn=14,
        ),
        "#fbf2dc",
    )
    x, y = her.hands[0]
    with c.at(x + 30, y + 8, turn=24):
        c.line(ink.ellipse(-28, -2, 13, 15), 4, "#c02018", broken=0)
        c.form(
            ink.ellipse(0, 0, 28, 24) + ink.ribbon([(20, 8), (38, 0), (48, -16)], 15, 7) + ink.ellipse(0, -27, 6),
            "#f03420",
            shade=0.4,
            loose=0.3,
        )
        c.line("M-16 -18Q0 -12 16 -18M-18 -6Q-20 4 -12 12", 1.6, PAPER)
    c.line(ink.curve((x + 80, y + 14), (x + 84, y + 50), (cup_x - 7, cup_y - 18)), 2.6, "#b86428", broken=0)
    for x, y, width in ((90, 1260, 480), (640, 1270, 620)):
        c.form(ink.puffs(c, x, y, width, 170), ink.linear("#fbecd8", "#b8a4c4"), line=0, shade=0.3, loose=2)
    ink.birds(c, (70, 130, 260, 260), 5, 24)
