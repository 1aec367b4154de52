"""An old man sends a bowl along a table that runs on over the hills."""

import math

from card_art import ink
from card_art.ink import Sheet

_PUMPKIN = "#f07c1c"
_CHAIR = "M-20 0V-96H-15V-46H20V0H15V-39H-15V0ZM-18 -20H18V-16H-18ZM-22 -100H-12V-92H-22Z"


def _spot(y: float) -> tuple[float, float]:
    """The middle of the table and its half-width, at a row of the page."""
    near = (y - 290) / 830
    return 470 + 10 * near + (40 + 190 * math.sin(min(near, 1) * 2.7)) * math.sin(
        11.5 * near**0.55 - 5
    ), 2 + 175 * near**1.5


def _bowl(c: Sheet, x: float, y: float, size: float) -> None:
    with c.at(x, y, size):
        c.wash(ink.ellipse(8, 4, 52, 13), c.shade)
        c.form("M-50 -36Q-46 0 -18 6H18Q46 0 50 -36Z", _PUMPKIN, shade=0.4, line=size, loose=0.3)
        c.form(ink.ellipse(0, -36, 50, 15), "#ffb448", shade=0, line=size, loose=0.3)
        c.lift(ink.ribbon([(0, -44), (-22, -100), (14, -160), (-30, -250)], 22, 26, 18, 2), 0.6, wet=7 * size)


def paint(c: Sheet) -> None:
    ink.sky(c, "#5c6684", "#b0a8b0", "#f8d8a8", bottom=320)
    ink.hills(c, 305, "#9ca4b4", 50, bumps=3)
    for index, y in enumerate((305, 345, 410, 510, 660, 860)):
        swell = 10 + index * 15
        crest = ink.curve(*((x, y + swell * math.sin(x / 190 + index * 2.3)) for x in range(-40, 900, 60)))
        colour = ink.mix("#a4b0a8", "#3c5238", index / 5)
        c.form(
            f"{crest}V{y + 200 + index * 70}H-40Z",
            ink.linear(ink.mix(colour, "#d4cc84", 0.3), (0.45, ink.darken(colour, 0.3)), "#1c2c2c"),
            line=0,
            shade=0,
            loose=1.6,
        )
        woods = [(x, top - index) for x, top, _ in ink.along(crest, 60) if math.sin(x / 60 + index * 4) > 0.55]
        c.wash(ink.leaves(c, woods, 5 + index * 4, 4 + index * 1.4), "#7c9090", loose=0.3)
    rows = [(y, *_spot(y)) for y in ink.steps(292, 1230, 260)]
    top = ink.polygon(*((x - half, y) for y, x, half in rows), *((x + half, y) for y, x, half in reversed(rows)))

    def lowered(share: float, across: float = 0) -> str:
        return ink.warped(top, lambda x, y: (x + across * (y - 290), y + share * (y - 290)))

    c.wash(lowered(0.12, 0.03), "#78808c", wet=4)
    for index, y in enumerate((1010, 880, 770, 690, 615, 550, 495, 450, 410, 375, 348)):
        x, half = _spot(y)
        size = (y - 280) / 640 * (0.85 + min(index, 4) * 0.12)
        chair = (
            _CHAIR
            if index
            else "M-26 0L-16 -84V-130H-10V-90H24V-84H16L26 0H20L10 -82H-10L-20 0ZM-20 -36H20V-31H-20ZM-14 -108H30V-102H-14Z"
        )
        c.form(
            ink.placed(chair, x + half + 44 * size, y + 26 * size, size, flip=True),
            "#e0bc88",
            line=0.7,
            shade=0,
            loose=0.2,
        )
    legs = "".join(
        ink.ribbon(
            [(x + side * half * 0.9, y), (x + side * half * 0.9, y + (y - 290) * 0.15)], half * 0.16, half * 0.06
        )
        for y, x, half in rows[20::14]
        for side in (-1, 1)
    )
    c.form(legs, "#b88c5c", line=0.6, shade=0)
    scallops = "".join(
        ink.ellipse(x + side * half * 0.95, y + (y - 290) * 0.06, half * 0.1, half * 0.11)
        for y, x, half in rows[::3]
        for side in (-1, 1)
    )
    skirt = lowered(0.06) + lowered(0.03) + scallops
    c.form(skirt, "#b4b8cc", line=0.9, shade=0)
    c.hatch(skirt, 90, 9, 0.35)
    c.form(top, ink.linear("#fff2d8", "#fbf7ec", "#f0ece4"), line=0.9, shade=0, loose=0.4)
    with c.clip(top):
        c.line("".join(f"M0 {290 + 900 * share**2:.0f}h800" for share in ink.steps(0.3, 1, 15)), 1.2, "#a3a6c4", 0.7)
        for side in (-0.8, -0.7, 0.7, 0.8):
            c.line(ink.lines([(x + half * side, y) for y, x, half in rows[20:]]), 1.5, "#90a0b8", 0.7)
    for y in (350, 392, 480, 560, 660, 790, 900, 1130):
        x, half = _spot(y)
        with c.at(x, y, half / 105):
            if y != 1130:
                c.wash(ink.ellipse(16, 2, 30, 5), c.shade)
                c.form(
                    "M-15 0L-3 -8V-24L-6 -30L-3 -36V-44H-9V-48H9V-44H3V-36L6 -30L3 -24V-8L15 0Z",
                    "#585060",
                    line=0,
                    shade=0,
                    loose=0.1,
                )
                c.form(ink.box(-3.5, -84, 3.5, -48), "#f0dcb0", line=0.8, shade=0, loose=0.1)
                c.glow(0, -96, 46, strength=0.6)
                c.form(ink.leaf(0, -84, 22, -90), "#ffb838", line=0, shade=0, loose=0.1)
            c.form(ink.ellipse(54, 14, 28, 12), "#e4e8f0", line=0.9, shade=0, loose=0.2)
            c.line(ink.ellipse(54, 14, 18, 7) + "M88 2l6 24", 0.9, "#6880a8")
    _bowl(c, _spot(435)[0], 438, 0.42)
    x, half = _spot(1010)
    _bowl(c, x - half + 92, 1012, 0.95)
    host = ink.Pose((-4, -44), 42, -30, ((52, -58), (30, -48)), ((4, 0), (-14, 0)))
    c.form(ink.placed(_CHAIR, x - half - 124, 1140, 1.4, -6), "#a07c54", shade=0)
    ink.person(
        c,
        ink.figure(x - half - 78, 1135, 245, host, age="old", outfit="jacket"),
        "#485c88",
        dark="#7c7888",
        hair="#eeeae4",
    )
    c.glow(_spot(292)[0], 284, 34, "#ffe0a0", 0.7)
    c.wash(ink.figure(_spot(292)[0], 293, 24).outline, "#303040", loose=0.1)
    ink.birds(c, (90, 90, 330, 200), 6, 18)
