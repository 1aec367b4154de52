"""A feather longer than a street has come to rest on a town, and a girl walks up it."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_SHAFT = "M180 1070C330 900 330 420 690 80"


def _town(c: Sheet) -> None:
    y = 90.0
    while y < 1300:
        width, x = 24 + y * 0.075, c.rand(-40, 0)
        while x < 840:
            foot = y + c.rand(-0.25, 0.25) * width
            if math.hypot((x - 230) / 290, (foot - 1080) / 190) > 1:
                haze = max(0, 1 - y / 750) * 0.85
                roof = ink.mix(c.random.choice(("#a06450", "#485068", "#80544c", "#586074")), "#909cb0", haze)
                with c.at(x, foot, width / 100, flip=c.rand(0, 1) < 0.5):
                    c.form(
                        "M-50 30V-50L-25 -92L0 -44L55 -56V20L0 40Z",
                        ink.mix("#a89c98", "#a4acbc", haze),
                        line=0,
                        shade=0,
                        loose=0.3,
                    )
                    c.wash("M0 -44L55 -56V20L0 40Z", "#a8acc0", 1 - haze, loose=0.3)
                    c.form("M-27 -94L32 -106L60 -54L0 -40ZM12 -96v-24h11v24Z", roof, line=1 - haze, shade=0, loose=0.3)
                    c.wash(
                        "M-40 -40h10v16h-10ZM-20 -38h10v16h-10ZM-40 -8h10v16h-10ZM14 -30l10 -2v16l-10 2ZM34 -34l10 -2v16l-10 2Z",
                        "#505468",
                        1 - haze,
                        loose=0.2,
                    )
                if c.rand(0, 1) < 0.14:
                    top = foot - width * 1.2
                    c.lift(ink.ribbon([(x, top), (x - 16, top - 6), (x - width * 1.5, top - 2)], 3, 10, 2), 0.6, wet=2)
            x += width * c.rand(0.95, 1.25)
        y += width * 0.8


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#8894a8", "#606880", "#3c4058"))
    c.form(ink.ellipse(230, 1060, 340, 210), ink.radial("#e0d0b8", "#988c8c"), line=0, shade=0)
    _town(c)
    c.lift(ink.box(-80, -120, 880, 170), 0.75, wet=45)
    c.wash(c.whole, ink.linear("#8c9cb4", "#b0b8cc", PAPER), bloom=1.4)
    spine = ink.along(_SHAFT, 150)[30:]
    vane, barbs = "", ""
    for side, most in ((-1, 185), (1, 150)):
        for index, (x, y, heading) in enumerate(spine):
            share = index / len(spine)
            sweep = 56 - share * 40 - (index + 9 * side) % 27 * -0.42
            length = most * (min(1, 0.35 + share * 3) * (1 - share**3.2) ** 0.6) + 14 + c.rand(-3, 3)
            barb = ink.curve(
                (x, y),
                ink.polar(x, y, length * 0.55, heading + side * (sweep + 6)),
                ink.polar(x, y, length, heading + side * (sweep - 4)),
            )
            vane += ink.ribbon(barb, 12, 13, 11, 1)
            barbs += barb
    c.wash(ink.placed(vane, 34, 62), "#68708c", wet=9)
    c.form(
        vane,
        ink.linear("#0c5c94", (0.12, "#109cb4"), (0.24, "#90d8d4"), (0.36, "#fbf8f0"), "#fbf8f0", angle=115),
        line=0,
        shade=0,
        loose=0.3,
    )
    with c.clip(vane):
        c.wash(ink.placed(ink.ribbon(_SHAFT, 60, 90, 20), 40, 16), "#c8cce0", wet=12)
        c.line(barbs, 0.9, "#7884a4", 0.6, broken=0.45)
    for x, y, heading in spine[:14]:
        c.line(
            "".join(
                ink.curve(
                    (x, y),
                    ink.polar(x, y, 40, heading + side * c.rand(50, 90)),
                    ink.polar(x, y, c.rand(70, 105), heading + side * c.rand(40, 80)),
                )
                for side in (-1, -1, 1, 1)
            ),
            1.6,
            PAPER,
            0.7,
        )
    c.wash(ink.ribbon([(180, 1074), (330, 1000)], 20, 30), "#9c9cb4", wet=4)
    c.form(ink.ribbon(_SHAFT, 14, 26, 18, 12, 7, 1), "#f8ecd0", shade=0.5)
    for x, y, _ in sorted(ink.along(ink.ellipse(236, 1072, 190, 84), 30)[:-1], key=lambda spot: spot[1]):
        if not (200 < x < 340 and y < 1050):
            ink.person(
                c,
                ink.figure(
                    x + c.rand(-9, 9),
                    y + c.rand(-8, 8),
                    c.rand(52, 68),
                    "look-up",
                    flip=x > 236,
                    hat=c.random.choice((None, "brim")),
                ),
                c.random.choice(("#383c54", "#804c40", "#505868")),
            )
    c.line("M194 1038l18 14M204 1050q4 30 30 34", 2, "#b04030", broken=0)
    c.form(ink.box(230, 1076, 256, 1096), "#18a4bc", shade=0.3)
    c.line("M243 1076v20M230 1086h26", 1.6, "#b04030")
    ink.person(
        c,
        ink.figure(
            356,
            680,
            140,
            "open",
            back=True,
            age="child",
            outfit="dress",
            hair="long",
            wind=-0.9,
            hands=((410, 570), (300, 600)),
        ),
        "#b8482c",
    )
