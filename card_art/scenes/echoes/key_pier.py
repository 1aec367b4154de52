"""A pier in the shape of a key stops one plank short of an island whose harbour is a keyhole."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_BRASS = ink.linear("#ffd860", "#eab03c", "#d8942c", angle=40)


def _island(c: Sheet) -> None:
    c.lift(ink.ellipse(0, 0, 225), 0.5, wet=20)
    c.line(ink.ellipse(0, 0, 200) + ink.ellipse(0, 0, 218), 2, PAPER, 0.8, broken=0.6)
    c.wash(ink.ellipse(22, 16, 182), "#587480", wet=3)
    c.form(ink.ellipse(0, 0, 182), "#ece6d4", shade=0.4)
    c.form(ink.ellipse(0, 0, 160), ink.linear("#a8b494", "#e0dcc0", angle=45), shade=0)
    c.line(
        "".join(ink.lines([ink.polar(0, 0, 161, a), ink.polar(0, 0, 181, a)]) for a in range(0, 360, 6)),
        0.9,
        strength=0.6,
    )
    for angle in range(140, 360, 19):
        with c.at(*ink.polar(0, -10, c.rand(112, 126), angle), turn=angle):
            if angle % 3:
                c.wash(ink.box(-13, -8, 20, 16), "#9ca0ac", loose=0.3)
                c.form(ink.box(-16, -11, 16, 11), "#c8ac98", line=0.9, shade=0, loose=0.3)
                c.wash(ink.box(-16, 0, 16, 11), "#b0a0a4", loose=0.3)
            else:
                ink.foliage(c, 0, 0, 17, 17, "#8ca484", "#4c6c60", 7)
    for angle in (50, 130, 200, 270, 340):
        c.form(ink.ellipse(*ink.polar(0, 0, 172, angle), 21), "#f4eedc")
        c.line(ink.ellipse(*ink.polar(0, 0, 172, angle), 12), 1)
    hole = "M-26 8A60 60 0 1 1 26 8L58 174L-58 174Z"
    c.line(hole, 13, PAPER, broken=0)
    c.form(hole, ink.linear("#1c2c3c", "#24404c", "#426c70"), shade=0)
    c.form("M-54 158H54L60 178Q0 194 -60 178Z", "#426c70", line=0, shade=0)
    c.form(
        "".join(
            ink.ellipse(x, y, 9, 7, x * 9) for x, y in ((38, 78), (24, 82), (41, 94), (27, 97), (12, 90), (44, 110))
        ),
        "#e4dcc8",
        line=0.8,
    )


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#9cbcb0", "#5c8c88", "#3a646c", "#223c50", angle=105), bloom=1.4)
    for x, y in c.scatter(c.area, 9):
        c.wash(ink.ellipse(x, y, 120, 40, -20), "#90b0b4", 0.6, wet=22)
    c.line("".join(f"M{x} {y}q14 -9 28 -5t28 -6" for x, y in c.scatter(c.area, 110)), 1.2, PAPER, 0.35, broken=0.4)
    with c.at(500, 238, turn=17):
        _island(c)
    with c.at(486, 284, 0.955, 17):
        shaft = ink.box(-31, 250, 31, 660)
        teeth = ink.polygon(
            (20, 296),
            (104, 296),
            (104, 324),
            (70, 324),
            (70, 344),
            (156, 344),
            (156, 376),
            (118, 376),
            (118, 400),
            (84, 400),
            (84, 420),
            (132, 420),
            (132, 452),
            (20, 452),
        )
        bow = ink.ellipse(0, 790, 140) + ink.box(-44, 612, 44, 632, 9) + ink.box(-54, 640, 54, 664, 10)
        key = shaft + teeth + bow
        c.line(
            ink.ellipse(0, 790, 166) + ink.ellipse(0, 790, 190) + "M-46 260V590M172 270V450",
            1.5,
            PAPER,
            0.55,
            broken=0.6,
        )
        c.wash(ink.placed(key, 24, 14), "#566c80", wet=3)
        posts = "".join(ink.ellipse(x, y, 5) for x in (-35, 35) for y in range(262, 610, 38))
        c.form(
            posts + "".join(ink.ellipse(*ink.polar(0, 790, 144, a), 5) for a in range(0, 360, 15)),
            "#8c7458",
            line=0.8,
            shade=0,
        )
        c.form(key, _BRASS, shade=0.25)
        with c.clip(key):
            c.line(
                "".join(f"M-60 {y}H{27 if y < 440 else 60}" for y in range(250, 650, 10))
                + "".join(f"M{x} 275V456" for x in range(28, 160, 10)),
                1,
                "#7c5420",
                0.8,
            )
            c.wash(
                "".join(ink.box(-27, y, 27, y + 10) for y in range(250, 650, 10) if c.rand(0, 1) < 0.3),
                "#e0bc84",
                loose=0.2,
            )
            c.line(
                "".join(ink.lines([ink.polar(0, 790, 70, a), ink.polar(0, 790, 140, a)]) for a in range(0, 360, 5))
                + ink.ellipse(0, 790, 124)
                + ink.ellipse(0, 790, 90),
                1,
                "#7c5420",
                0.8,
            )
        pool = "".join(ink.ellipse(*ink.polar(0, 790, 36, a), 38) for a in range(0, 360, 90))
        c.form(pool, ink.linear("#1c3044", "#3c686c", angle=45), shade=0)
    c.line("M384 1040Q450 1090 510 1062", 1.5, PAPER, broken=0)
    with c.at(508, 1062, turn=-28):
        hull = "M0 0Q40 -36 116 -20V20Q40 36 0 0Z"
        c.wash(ink.placed(hull, 10, 14), "#66788c")
        c.form(hull, "#f0e8d4", shade=0)
        c.form(ink.placed(hull, 12, 0, 0.82), "#a07c5c", shade=0, line=0.8)
        c.line("M48 -18V18M84 -19V19M60 -8L112 -58M60 8L112 58", 4, PAPER, broken=0)
    carpenter = ink.figure(396, 574, 165, "kneel", outfit="jacket", hat="cap", hands=((428, 516), (430, 502)))
    c.form(ink.placed(ink.box(-7, -60, 7, 60), 430, 516, turn=8), "#ffd860", shade=0)
    ink.person(c, carpenter, "#f4eedc", accent="#b84830")
    mason = ink.figure(
        585,
        345,
        104,
        ink.Pose((0, -49), 16, 14, ((20, -56), (18, -54)), ((12, 0), (-14, -2))),
        outfit="dress",
        hair="bun",
        flip=True,
    )
    ink.person(c, mason, "#b84830")
    c.form(ink.ellipse(560, 284, 11, 8), "#d8d0c0", line=0.9)
    c.lift(
        "".join(
            ink.bird(x, y, c.rand(26, 42), i % 3, turn=-20)
            for i, (x, y) in enumerate(c.scatter((70, 380, 270, 680), 5))
        )
    )
