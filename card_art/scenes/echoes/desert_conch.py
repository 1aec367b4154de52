"""Thirsty antelopes come to hear the sea in a shell as tall as a church."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_BODY = "M-170 -120C-250 -100 -270 -20 -256 60C-236 200 -110 290 -40 420Q-10 440 10 410C40 300 230 220 250 40C260 -40 230 -100 170 -120Z"
_WHORL = "M-128 -104C-176 -90 -196 -40 -176 0Q0 70 176 -20C190 -60 170 -104 128 -118Z"
_LIP = (
    (200, 990),
    (160, 900),
    (112, 780),
    (116, 660),
    (160, 560),
    (226, 480),
    (320, 520),
    (430, 570),
    (500, 670),
    (490, 790),
    (420, 890),
    (310, 950),
)
_ANTELOPE = "M-34 -58C-20 -66 4 -60 16 -64C24 -72 26 -84 30 -94L38 -98L54 -86L52 -82L38 -86C36 -72 32 -58 25 -48L23 -26L24 0H21L18 -26L15 -44L12 -24L9 0H6L8 -26L8 -43C-4 -41 -12 -46 -18 -47L-24 -28L-20 0H-23L-29 -28L-28 -38L-36 -26L-37 0H-40L-41 -28L-36 -44Z"


def _antelope(x: float, y: float, size: float) -> str:
    horns = ink.ribbon("M35 -96Q28 -120 8 -132", 3, 0.8) + ink.ribbon("M37 -96Q36 -120 20 -136", 3, 0.8)
    return ink.placed(
        _ANTELOPE + horns + ink.leaf(32, -93, 15, -160, 0.3) + ink.ribbon([(-34, -57), (-42, -42)], 2),
        x,
        y,
        size,
        flip=True,
    )


def paint(c: Sheet) -> None:
    c.light = -60
    c.shade = "#b0a0b4"
    c.wash(ink.box(0, 0, 800, 822), ink.linear("#7c94a4", "#c4c8c4", "#f8f0dc"), bloom=1.2)
    ink.hills(c, 820, "#d8ccc8", 30, foot=826)
    c.wash(ink.box(0, 820, 800, 1200), ink.linear("#fcf8ec", "#f0e4cc", "#d0b898"), bloom=1.1)
    view = ink.View(horizon=812, eye=2.4)
    grid = {
        (col, row): view.at(col * 0.55 + c.rand(-0.2, 0.2), 0, 4.4 + row * 0.6 + c.rand(-0.22, 0.22))
        for col in range(-22, 23)
        for row in range(26)
    }
    for row in range(25):
        cracks = [[grid[col, row], grid[col + 1, row]] for col in range(-22, 22)] + [
            [grid[col, row], grid[col, row + 1]] for col in range(-22, 22) if (col + row) % 2
        ]
        c.line(ink.lines(*cracks), 1.5 - row * 0.04, "#786458", 0.8 - row * 0.03)
    c.wash("M600 900C540 990 300 1050 70 1040C100 980 200 940 300 900Z", "#9c94b0", wet=3)
    shell = ink.linear("#c8a488", "#f4e4c8", "#fcf4e0", angle=-20)
    with c.at(440, 590, turn=24):
        y, size, whorls = -96.0, 1.1, []
        for _ in range(7):
            whorls.append((y, size))
            y, size = y - 104 * size, size * 0.72
        c.form(ink.leaf(0, y + 20, 50, -90, 0.2), shell)
        for y, size in reversed(whorls):
            whorl = ink.placed(_WHORL, 0, y, size)
            c.form(whorl, shell, shade=0.5)
            with c.clip(whorl), c.at(0, y, size):
                c.wash(
                    "".join(
                        ink.ribbon(f"M{x * 0.7} -120Q{x * 1.2} -50 {x} 40", 6, 20, 8) for x in range(-150, 170, 44)
                    ),
                    "#d8a888",
                    dry=0.2,
                )
                c.line("".join(f"M-200 {n}Q0 {n + 70} 200 {n - 20}" for n in range(-110, 0, 16)), 0.9, "#886858", 0.6)
        c.form(_BODY, shell, line=1.6, shade=0.6, loose=1.5)
        with c.clip(_BODY):
            c.wash(
                "".join(
                    ink.ribbon(f"M{x * 0.7} -120C{x * 1.4} 0 {x} 200 0 400", 8, 28, 14, 2) for x in range(-210, 230, 52)
                ),
                "#d8a888",
                dry=0.25,
            )
            c.line("".join(f"M-280 {n}Q0 {n + 90} 280 {n - 20}" for n in range(-150, 380, 18)), 1, "#886858", 0.6)
    rim = ink.along(ink.blob(*_LIP), 120)
    lip = ink.polygon(
        *(ink.polar(x, y, 3.5 * math.sin(index * 0.7), heading - 90) for index, (x, y, heading) in enumerate(rim))
    )
    c.form(
        lip,
        ink.radial("#f07c80", (0.4, "#f89c90"), (0.62, "#fcdcc0"), "#f8f0dc", centre=(0.58, 0.5), radius=0.66),
        line=1.1,
        shade=0,
    )
    with c.clip(lip):
        c.wash(
            "".join(
                ink.leaf(x, y, 44, heading + 90, 0.2)
                for x, y, heading in ink.along(ink.placed(ink.placed(lip, -320, -730), 320, 730, 1.05), 34)
            ),
            "#d8a888",
            dry=0.15,
        )
    c.line(
        "".join(
            ink.curve(
                (x, y), (x + (350 - x) * 0.2 + 6, y + (750 - y) * 0.2 - 6), (x + (350 - x) * 0.4, y + (750 - y) * 0.4)
            )
            for x, y, _ in rim[::2]
        ),
        0.9,
        "#c89880",
        0.5,
    )
    cove = "M290 590C390 590 484 650 478 740C470 820 380 880 270 900C236 830 200 770 210 700C218 640 250 600 290 590Z"
    c.wash(cove, "#f0b8b4", wet=16)
    c.form(cove, ink.linear("#584068", "#f0a098", "#fff0c8", "#fff0c8"), line=0, shade=0)
    with c.clip(cove):
        c.form(ink.box(200, 760, 500, 900), ink.linear("#185878", "#38a8b0", "#b0e4d8"), line=0, shade=0)
        ink.ripples(c, (220, 766, 480, 830), count=18, length=36)
        c.lift(
            "".join(
                ink.ellipse(x, y + 9 * math.sin(x / 22), c.rand(4, 12), c.rand(2, 6))
                for x in range(210, 480, 5)
                for y in (822, 852)
            )
        )
        ink.boat(c, 316, 768, 48, "#302838", sail=PAPER)
        c.wash(ink.ribbon("M280 580C420 590 520 690 460 810", 20, 90, 20), "#787090", 0.9, wet=14)
    c.form(
        "M124 824C122 850 110 858 112 870C116 886 136 884 136 868C134 856 126 846 124 824Z",
        "#58c0cc",
        line=1,
        shade=0.3,
        loose=0.1,
    )
    for x, y, size, colour in (
        (720, 826, 0.14, "#b0a09c"),
        (690, 834, 0.2, "#a8948c"),
        (738, 852, 0.3, "#988078"),
        (690, 884, 0.44, "#887068"),
        (720, 946, 0.66, "#705850"),
        (660, 1040, 0.95, "#58403c"),
        (430, 1050, 1.6, "#40302e"),
    ):
        beast = _antelope(x, y, size)
        c.wash(ink.cast(beast, (x, y), (x - 50 * size, y + 30 * size)), "#b0a8c0", loose=0.2)
        c.form(beast, ink.linear(colour, ink.mix(colour, "#c08850", 0.5), colour), line=0, shade=0, loose=0.2)
