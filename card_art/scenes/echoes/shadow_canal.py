"""In a baking square, a tower's shadow is deep, cool water."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_TOWER = "M-52 0L-44 -215H-56V-232H-40V-282H-47C-76 -322 -20 -346 -4 -376L0 -404L4 -376C20 -346 76 -322 47 -282H40V-232H56V-215H44L52 0Z"


def paint(c: Sheet) -> None:
    c.light = -50
    c.shade = "#b98f98"
    c.wash(c.whole, ink.linear("#f8ecd4", "#f3d59e", "#e9b46c", "#d18f58"), bloom=1.3)
    view = ink.View(horizon=130, centre=560, eye=14)
    ink.tiles(c, view, (-32, 14), (10, 52), 1.1, "#f4e0c4", 0.3)
    walls, windows = ink.skyline(c, 0, 800, 290, 130, 54)
    c.wash(walls, ink.linear("#e6b8a8", "#f2dcc8"))
    c.wash(windows, "#b48c90")
    ink.arcade(c, view, (-36, 48), (16, 54), 5, 15, "#efc4a8", "#6a4450")
    water = ink.warped(_TOWER, lambda x, y: (580 + y * 0.93 + x * (1 - y * 0.0062), 452 - y * 1.68 - x * y * 0.0022), 6)
    c.form(water, ink.linear("#143e58", "#14708a", "#22a5ac", "#5cd0c0"), shade=0, line=1)
    with c.clip(water):
        with c.clip(ink.placed(water, 20, 22), outside=True):
            c.wash(water, "#5a7890")
        c.line(
            "".join(
                ink.blob(*(ink.polar(x, y, c.rand(10, 30), a) for a in (0, 50, 140, 185, 230, 320)))
                for x, y in c.scatter((120, 640, 560, 1150), 110)
            ),
            1.2,
            PAPER,
            0.4,
            broken=0.55,
        )
        ink.ripples(c, (300, 470, 650, 760), count=30, length=40)
        c.wash(
            "".join(ink.animal("fish", x, y, 15, turn=120) for x, y in c.scatter((230, 900, 400, 1040), 9)), "#2a6078"
        )
        c.line("".join(ink.ellipse(310, 960, r, r * 0.45) for r in (22, 40, 62)), 2, PAPER)
    c.form(ink.ellipse(310, 948, 10, 12), "#46303a", shade=0)
    with c.at(580, 455):
        c.form(_TOWER, ink.linear("#c98c7c", "#f6d8b8", "#fbeed6", angle=0))
        with c.clip(_TOWER):
            c.wash(ink.box(-80, -410, 80, -282), "#d88868")
            c.line("".join(f"M0 -380Q{x * 1.9} -322 {x} -282" for x in (-32, -12, 12, 32)), 1)
            c.wash("".join(ink.box(-60, y, 60, y + 8) for y in range(-212, 0, 26)), "#e4b0a0", dry=0.2)
        c.wash(
            "".join(ink.arch(x - 8, -274, x + 8, -238) for x in (-24, 0, 24))
            + ink.arch(-17, -58, 17, 0)
            + ink.arch(-7, -170, 7, -130),
            "#3c2c40",
        )
    c.line(
        "M634 224L604 92M646 224L616 92" + "".join(f"M{634 - i * 3} {224 - i * 13}h12" for i in range(10)),
        1.3,
        broken=0,
    )
    ink.person(c, ink.figure(618, 128, 54, "climb", flip=True), "#46303a")
    c.form(ink.box(590, 58, 610, 68), "#b85c40", shade=0)
    ink.house(c, 85, 1168, 84, "#f8e8d4", "#b0604c")
    ink.person(c, ink.figure(382, 620, 115, "kneel", outfit="dress", hair="bun"), "#f8f0e0")
    c.form(ink.ellipse(416, 598, 12, 15) + ink.box(410, 576, 422, 590), "#a8502c")
    ink.person(c, ink.figure(215, 715, 175, "cheer", age="child", outfit="jacket", turn=128), "#fbf2dc", dark="#c88c68")
    ink.person(c, ink.figure(130, 790, 125, "run", age="child", outfit="dress", hair="long", wind=-1), "#b0503c")
    c.wash(ink.ellipse(660, 975, 90, 20, -24) + ink.ellipse(515, 1112, 60, 8, -14), "#b07c68", wet=3)
    with c.at(680, 940, turn=-24):
        c.form("M-88 -10Q0 10 76 -6L70 24Q-40 50 -88 -10Z", "#5a3c44")
        c.form("M-88 -10Q-10 -46 72 -32L76 -6Q-10 20 -88 -10Z", "#c8946c")
        c.line("M-26 -26L-22 4M28 -33L32 3", 6, "#6c4444", broken=0)
    man = ink.person(
        c,
        ink.figure(
            535,
            1110,
            170,
            ink.Pose((0, -47), 30, 0, ((-14, -54), (-12, -58)), ((14, 0), (-24, -2))),
            age="old",
            flip=True,
            hat="brim",
        ),
        "#46384c",
        accent="#f6e6c0",
    )
    c.line(ink.lines([man.hands[0], (597, 968)]), 2, broken=0)
    c.form(ink.ellipse(690, 700, 34, 14), "#7c9c6c")
    c.form("".join(ink.leaf(688, 696, 32, a, 0.3) for a in range(-170, 0, 32)), "#fdf0ec", line=0.9, shade=0, loose=0.2)
