"""A man carries his old window through the sleet, with the view still in it."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#9ca0a8", "#c8c8c4", "#787c88", "#3c404c"), bloom=1.3)
    view = ink.View(horizon=640, centre=560, eye=2)
    for side in (-4.4, 2.6):
        for z in ink.steps(26, 5, 8):
            base, top = (z - 5) * 0.2 - 0.3, 5.6 + z * 0.24 + c.rand(-0.7, 0.7)
            colour = ink.mix("#30303c", "#b0b4b8", (z / 29) ** 1.1)
            front = view.face(
                (side, base - 0.6, z - 2.1), (side, base, z + 0.9), (side, top, z + 0.9), (side, top, z - 2.1)
            )
            front += view.wall((side, z - 2.1), (side * 2, z - 2.1), top, base)
            chimney = "".join(
                view.wall((side * a, z - 2), (side * b, z - 2), top + up, top)
                for a, b, up in ((1.04, 1.24, 0.9), (1.07, 1.11, 1.3), (1.16, 1.2, 1.3))
            )
            c.form(front + chimney, ink.linear(colour, ink.darken(colour, 0.25)), line=0.9, shade=0)
            c.lift(
                "".join(
                    view.wall((side, z + d), (side, z + d + 0.6), base + up + 1, base + up)
                    for d in (-1.6, -0.3)
                    for up in (1.2, 2.9, 4.6)
                ),
                0.22,
            )
    c.glow(590, 740, 260, "#d8dce0", 0.7)
    cobbles = ""
    for z in ink.steps(2.6, 13, 44):
        for x in ink.steps(-4.2, 2.4, 22):
            size = view.metre(0, z)
            cobbles += ink.ellipse(*view.at(x + c.rand(-0.1, 0.1), (z - 6) * 0.2, z), size * 0.13, size * 0.028)
    c.lift(cobbles, 0.14)
    patch = "M330 900L530 890L520 1090C500 1200 110 1200 130 1090Z"
    c.lift(patch, 0.9, wet=4)
    c.wash(patch, ink.linear("#fff0b8", "#f8d070"), wet=3)
    with c.clip(patch):
        c.line(cobbles, 1, "#b88c48", 0.6)
        c.wash("M428 890L436 890L310 1200H292ZM230 980H530V990H222Z", "#b0a098", wet=2)
    ink.rain(c, c.area, 240, PAPER, -0.35, 34)
    c.wash(ink.ellipse(500, 872, 90, 12), "#787888", wet=4)
    ink.person(
        c,
        ink.figure(
            510,
            876,
            270,
            ink.Pose((0, -46), 46, 6, ((46, -46), (20, -66)), ((20, -8), (-20, 0))),
            outfit="jacket",
            hat="cap",
        ),
        "#242430",
        dark="#20202a",
    )
    c.line("M633 748L654 858", 4, broken=0)
    with c.at(372, 706, turn=13):
        c.glow(0, -230, 330, "#c0e4f0", 0.4)
        c.form(ink.arch(-146, -490, 146, 0), "#e8dcc0", line=1.8)
        glass = ink.arch(-128, -472, 128, -18)
        c.form(glass, ink.linear("#2890e0", "#70c8f4", "#fff4d0", "#fff4d0"), shade=0)
        with c.clip(glass):
            c.form(ink.box(-140, -250, 140, 0), ink.linear("#0c64c8", "#18a8dc", "#70e0d8"), line=0, shade=0)
            c.form("M-10 -250Q60 -262 90 -310Q120 -330 140 -320V-220Q60 -226 -10 -250Z", "#d8b884", line=0, shade=0)
            c.lift(
                "".join(ink.box(x, y, x + 11, y + 9) for x, y in c.scatter((66, -286, 126, -240), 12))
                + "M-50 -200L-34 -240V-200Z"
            )
            ink.ripples(c, (-130, -230, 130, -100), count=16, length=30)
            c.form("M-140 -90Q0 -110 140 -70V0H-140Z", "#f8dc98", line=0, shade=0)
            c.line("M-112 -60Q-124 -220 -84 -350", 6, "#604830", broken=0)
            for x, y in ((-90, -350), (-30, -430), (-116, -280)):
                ink.foliage(c, x, y, 56, 44, "#58a048", "#286848")
                c.form(
                    "".join(ink.ellipse(a, b, 8, 6.5, 60) for a, b in c.scatter((x - 40, y - 30, x + 46, y + 44), 6)),
                    "#ffe428",
                    line=0.5,
                    shade=0,
                    loose=0.2,
                )
            ink.person(c, ink.figure(62, -40, 124, "wave", outfit="dress", hair="long", flip=True, wind=0.6), PAPER)
        c.form(
            ink.box(-4, -472, 4, -18)
            + ink.box(-128, -334, 128, -327)
            + ink.box(-128, -190, 128, -184)
            + ink.box(-160, -10, 160, 10),
            "#e8dcc0",
            line=0.9,
            shade=0,
        )
        c.line("M100 8Q190 30 212 -44L146 -110", 4, "#684030", broken=0)
    for x, y, tall, colour in ((262, 1112, 160, "#44404c"), (340, 1134, 124, "#645458")):
        ink.person(
            c,
            ink.figure(x, y, tall, "walk" if x < 300 else "reach", age="child", hair="bob", scarf=30, wind=-0.5),
            colour,
        )
    c.wash(ink.animal("cat", 450, 1050, 66) + ink.animal("cat", 392, 966, 48), "#38343c")
