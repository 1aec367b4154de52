"""A boy has shut the moon in the barn, and the tide has come to look for it."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_BARN = "M220 900V480L300 310L480 196L660 310L740 480V900Z"


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#161c34", "#2c3c64", "#6078a0", "#384868", "#202c48"), bloom=1.2)
    c.wash("M0 640Q120 600 300 720L800 760V1200H0Z", "#8088a0", loose=3)
    for index, (x, y, _) in enumerate(ink.along("M30 630Q130 630 90 680T150 740", 8)):
        c.wash(ink.figure(x - 7, y + 12, 26 + index * 2, "walk").outline, "#404050")
        c.glow(x, y, 15 + index, "#f0b858", 0.8)
        c.form(ink.ellipse(x, y, 2.6), "#ffe8a0", line=0, shade=0, loose=0.2)
    c.glow(480, 590, 440, "#90b8e8", 0.4)
    c.form("M220 900L150 860V520L220 390L300 310L220 480Z", "#1c2030", shade=0)
    c.form(_BARN, ink.radial("#8898b4", "#485068", "#242838", centre=(0.5, 0.56), radius=0.6), shade=0)
    moon = ink.ellipse(480, 590, 232)
    with c.clip(_BARN):
        c.glow(480, 590, 310, "#a8ccf8", 0.5)
        c.form(moon, ink.radial("#ffffff", "#f0f8ff", "#c4e0fc"), line=0, shade=0)
        for x, y in c.scatter((340, 440, 620, 740), 9):
            c.wash(ink.ellipse(x, y, c.rand(22, 52)), "#c4d4ec", wet=3)
        planks = ""
        for x in range(220, 740, 40):
            gap = c.rand(7, 12)
            planks += ink.polygon(
                (x + 1, 190),
                (x + 39, 190),
                (x + 40 - gap, 400),
                (x + 38 - gap, 600),
                (x + 40 - gap, 800),
                (x + 38, 900),
                (x + 2, 900),
                (x + gap, 800),
                (x + gap + 2, 600),
                (x + gap, 400),
            )
        c.form(planks, ink.radial("#6c7c9c", "#404860", "#242838", centre=(0.5, 0.56), radius=0.6), line=0.8, shade=0)
        with c.clip(planks):
            c.hatch(_BARN, 90, 7, 0.5, length=90)
        c.glow(480, 590, 270, "#d0e4ff", 0.42)
        c.form(ink.box(220, 474, 740, 484) + ink.box(220, 876, 740, 900), "#343c54", shade=0)
    c.form("M198 496L288 298L480 176L672 298L762 496L742 496L654 318L480 208L306 318L220 496Z", "#1a1c2c", shade=0)
    c.line("M198 494L288 296L480 174L672 296L762 494", 1.4, PAPER, 0.5)
    for angle in (-160, -138, -116, -70, -48, -24, 176):
        c.lift(
            ink.polygon(
                ink.polar(480, 590, 240, angle),
                ink.polar(480, 590, 800, angle - 2.4),
                ink.polar(480, 590, 800, angle + 2.4),
            ),
            0.2,
            wet=4,
        )
    for x in range(260, 740, 40):
        far = 480 + (x - 480) * 2.5
        c.lift(
            ink.polygon((x - 3, 902), (x + 3, 902), (far + 22, 1200), (far - 22, 1200)),
            0.98 - abs(x - 480) / 520,
            wet=3,
        )
    c.wash(ink.box(0, 900, 800, 1200), ink.linear("#f0f8ff", "#a8c0e4"), edge=0)
    ink.grass(c, (100, 910, 800, 1190), 150, 22, "#28304c")
    boy = ink.figure(
        500,
        924,
        195,
        ink.Pose((4, -49), -12, -26, ((28, -60), (-38, -62)), ((16, 0), (-9, 0))),
        age="child",
        outfit="jacket",
        hat="cap",
        wind=-0.3,
    )
    c.wash(ink.cast(boy.outline, boy.foot, (540, 1170), 1.5), "#8088a4", wet=3)
    c.glow(500, 830, 150, "#e4f0ff", 0.95)
    ink.person(c, boy, "#181c34", dark="#181c2c", skin="#7c7484")
    tide = "M0 930C90 930 150 960 190 1010C240 1060 250 1130 300 1200H0Z"
    c.form(tide, ink.linear("#4c6c98", "#182848"), line=0, shade=0)
    c.lift(ink.ribbon("M0 930C90 930 150 960 190 1010C240 1060 250 1130 300 1200", 3, 10, 18), 0.85, dry=0.2, loose=3)
    ink.ripples(c, (0, 970, 170, 1180), count=22, length=50)
    ink.boat(c, 104, 1080, 130, "#a8b0c0", sail="#c8d8ec")
    c.form(
        "".join(
            ink.ribbon([(x, y + 6), (x + 2, y - 50 - i * 10)], 7 + i)
            for i, (x, y, _) in enumerate(ink.along("M170 950Q270 1050 330 1190", 5))
        )
        + ink.ribbon("M170 914Q270 1000 330 1120", 5, 9),
        "#14182a",
        line=0,
        shade=0,
    )
