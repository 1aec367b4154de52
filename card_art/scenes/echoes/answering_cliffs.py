"""A child calls into a canyon whose cliffs are faces, each older than the last."""

from card_art import ink
from card_art.ink import Sheet


def _profile(age: float) -> str:
    """A face looking left, with its eye at (0, 0). The nose hooks and the chin juts as `age` nears 1."""
    nose, chin = 16 * age, 16 * age
    return (
        f"M700 -330L210 -290C90 -290 0 -220 -24 -110C-30 -80 -40 -50 -36 -30C-22 -8 -26 6 {-44 - nose} 44"
        f"C{-60 - nose} 76 {-88 - nose} 100 {-74 - nose} {116 + nose * 0.6}C-64 126 -46 122 -42 134"
        f"C-42 146 {-58 + nose} 158 {-50 + nose} 166L-14 178L{-44 + nose} 194C-52 206 -30 216 -28 228"
        f"C{-36 - chin} 256 {-42 - chin} 290 0 298C40 302 76 296 84 340C92 440 40 520 20 700L-40 2000H1300V-330Z"
    )


def paint(c: Sheet) -> None:
    ink.sky(c, "#b8a8c0", "#f6dcc4", "#fbecd0", "#e8c8bc")
    faces = (
        (175, 250, 0.5, "#e4cccc"),
        (275, 300, 0.63, "#dcb0ac"),
        (385, 355, 0.78, "#cc8c88"),
        (510, 420, 0.95, "#a46470"),
        (655, 500, 1.16, "#603c58"),
    )
    c.wash(
        ink.ribbon([(143, 322), (143, 400)], 14, 19)
        + ink.ellipse(124, 410, 31, 34)
        + "".join(ink.ellipse(x, y, 9, 14) for x, y in ((120, 380), (107, 384), (96, 393)))
        + ink.ribbon([(124, 430), (112, 620), (110, 1050)], 40, 60, 120),
        ink.linear("#c8a4b4", "#e4cccc", ink.fade("#e4cccc", 0.4)),
    )
    for index, (x, y, scale, colour) in enumerate(faces):
        age = 1 - index / 4
        with c.at(x, y, scale):
            cliff = _profile(age)
            c.form(
                cliff,
                ink.linear(
                    ink.mix(colour, "#f4b488", 0.3), colour, ink.mix(colour, "#e8d0cc", 0.5 * age + 0.1), "#f0dcd0"
                ),
                line=0.3 * index,
                shade=0,
                loose=1.5,
            )
            with c.clip(cliff):
                strata = "".join(
                    ink.ribbon([(-120, level), (200, level - 14), (700, level + 6)], c.rand(3, 26))
                    for level in range(-260, 1100, 52)
                )
                c.wash(strata, "#d8bcc0", 0.7, dry=0.3, loose=3)
                c.wash(
                    ink.ellipse(26, 0, 54, 26) + ink.ribbon([(0, 312), (110, 300), (170, 220)], 36, 50, 4),
                    "#b898ac",
                    0.8,
                    wet=7,
                )
                c.line(
                    "M-4 6Q28 30 66 8M-22 -36Q26 -58 82 -30M-48 112Q-22 96 -22 118",
                    1.2 + index * 0.5,
                    ink.darken(colour, 0.45),
                    broken=0,
                )
                if age > 0.4:
                    c.line(
                        "M-14 110Q30 150 20 220M-20 -90Q30 -106 80 -88M-12 -120Q30 -134 80 -118M10 40Q40 54 70 34",
                        1.1,
                        ink.darken(colour, 0.3),
                    )
            c.wash(
                "".join(ink.fir(c, px, -255 - min(px, 200) * 0.16, c.rand(40, 75)) for px in range(110, 330, 22)),
                ink.darken(colour, 0.15),
            )
        ink.mist(c, 1130, 160, 0.3)
    c.lift(ink.ribbon([(300, 880), (370, 960), (330, 1030), (480, 1110), (470, 1220)], 2, 14, 44), 0.8)
    ledge = ink.polygon(
        (-20, 990), (110, 975), (238, 984), (246, 1004), (190, 1050), (196, 1110), (150, 1220), (-20, 1220)
    )
    c.form(ledge, ink.linear("#54384c", "#282438"), loose=3)
    c.hatch(ledge, 70, 5)
    ink.grass(c, (30, 976, 110, 988), 20)
    calling = ink.Pose((0, -50), 14, -30, ((26, -84), (24, -86)), ((9, 0), (-14, -2)))
    ink.person(c, ink.figure(165, 982, 180, calling, age="child", outfit="dress", hair="long", wind=-0.9), "#2468d0")
    flight = ink.along(ink.curve((235, 815), (330, 790), (330, 690), (210, 610), (150, 510), (75, 440)), 15)
    c.form(
        "".join(
            ink.bird(x, y + c.rand(-12, 12), 56 - index * 2.4, index % 3, flip=index > 3, turn=c.rand(-20, 10))
            for index, (x, y, _) in enumerate(flight)
        ),
        "#2472e0",
        line=0,
        shade=0,
        loose=0.2,
    )
    c.form(ink.bird(85, 735, 66, 0, turn=30), "#f4a81c", line=0.7, shade=0, loose=0.2)
