"""Under a poor bare tree, its roots are a chandelier, and a couple dance."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def _tier(c: Sheet, y: float, reach: float, count: int) -> None:
    roots, hairs, tips = "", "", []
    for index, across in enumerate(ink.steps(-1, 1, count)):
        x, top = 400 + across * reach, y + (1 - across**2) ** 0.5 * (34 if index % 2 else -16)
        spine = ink.curve(
            (400, y - 105),
            (400 + across * reach * 0.22, y - 30 + c.rand(-8, 8)),
            (400 + across * reach * 0.58, top + 52),
            (400 + across * reach * 0.92, top + 42),
            (x, top),
        )
        roots += ink.ribbon(spine, 11, 7, 5, 3)
        for px, py, _ in ink.along(spine, 9)[3:-1]:
            hairs += ink.curve((px, py), (px + c.rand(-6, 6), py + 14), (px + c.rand(-7, 7), py + c.rand(22, 50)))
        tips.append((x, top))
    for x, top in tips:
        c.glow(x, top - 14, 40, "#ffd060", 0.8)
    c.line(hairs, 1, "#4a2c1a")
    c.form(roots, "#5a3822", line=0.8, shade=0, loose=0.6)
    c.form(
        "".join(ink.leaf(x, top, 32, -90, 0.42) for x, top in tips), ink.linear("#fff6cc", "#ffeda8"), line=0, shade=0
    )
    c.lift("".join(ink.leaf(x + c.rand(-12, 12), top + c.rand(56, 76), 13, 90, 0.45) for x, top in tips), 0.9)


def paint(c: Sheet) -> None:
    ink.sky(c, "#8e98a4", "#c9cccc", "#e6e2d6", bottom=300)
    ink.hills(c, 285, "#b2b6bc", 40, foot=305)
    ink.rain(c, (0, 0, 820, 260), 150, slant=-0.45, length=26)
    earth = ink.curve((-20, 304), (200, 296), (400, 286), (620, 298), (820, 306)) + "V1220H-20Z"
    c.lift(earth)
    c.wash(earth, ink.linear("#5a4638", "#33282a", "#2e2428"), bloom=1.1)
    c.hatch(ink.box(0, 310, 800, 520), -12, 6, 0.5, wet=20)
    stones = "".join(
        ink.ellipse(x, y, c.rand(5, 15), c.rand(3, 8), c.rand(-30, 30)) for x, y in c.scatter((0, 325, 800, 1190), 150)
    )
    c.lift(stones, 0.25)
    cave = ink.blob(
        (400, 345),
        (560, 400),
        (685, 600),
        (700, 860),
        (690, 1100),
        (690, 1100),
        (400, 1140),
        (110, 1100),
        (110, 1100),
        (100, 860),
        (115, 600),
        (240, 400),
    )
    c.form(
        cave,
        ink.radial("#fbdc8a", "#dfa650", "#8a5a38", "#4a342e", centre=(0.5, 0.42), radius=0.72),
        shade=0,
        loose=1.2,
    )
    with c.clip(cave):
        c.line(
            "".join(
                ink.curve((400, 345), (400 + x * 0.7, 500), (400 + x, 800), (400 + x, 1040))
                for x in (-260, -200, -110, 110, 200, 260)
            ),
            1,
            strength=0.4,
            broken=0.5,
        )
        c.lift(ink.ellipse(400, 1090, 250, 44), 0.8, wet=12)
        c.wash(ink.ellipse(400, 1090, 250, 44), "#f6cf7c", wet=12)
    c.form(
        ink.ribbon([(400, 284), (394, 380), (404, 520), (398, 700), (400, 880)], 30, 20, 15, 10, 2), "#4a2e1e", shade=0
    )
    for y, reach, count in ((790, 130, 6), (665, 262, 12), (530, 185, 8), (430, 95, 4)):
        _tier(c, y, reach, count)
    for x, y, kind in ((72, 560, "hare"), (62, 790, "cat"), (735, 600, "hare"), (742, 850, "hare")):
        c.form(ink.arch(x - 30, y - 74, x + 30, y), "#c99552", shade=1)
        c.wash(ink.animal(kind, x, y + 6, 64, flip=x > 400), "#4a3830")
        c.form(ink.box(x - 34, y - 8, x + 34, y + 8, 5), "#6e4a30")
    c.wash(ink.ellipse(400, 1100, 85, 9), "#8a6248", wet=3)
    for x, flip, outfit, colour in ((385, False, "dress", "#fbf0d6"), (418, True, "coat", "#35303c")):
        pose = ink.Pose((-8, -50), -17, -8, ((17, -70), (-46, -88)), ((5, 0), (-14, -4)))
        ink.person(
            c,
            ink.figure(
                x,
                1098,
                150,
                pose,
                outfit="dress" if outfit == "dress" else "coat",
                hair="short" if flip else "bun",
                flip=flip,
                wind=0.7 if flip else -1,
            ),
            colour,
        )
    ink.tree(c, 400, 292, 250, bark="#3e3638", girth=1.5)
    c.lift(ink.ribbon([(-20, 303), (200, 295), (400, 287), (620, 297), (820, 305)], 9), dry=0.3)
    ink.grass(c, (20, 288, 780, 300), 40, 14)
    man = ink.person(c, ink.figure(590, 296, 112, "look-up", hat="cap", flip=True, hands=((570, 238), None)), "#4a4e5c")
    with c.at(*man.hands[0], turn=-28):
        c.form(
            "M0 -5H-52V2L-46 6L-42 3L-37 8L-32 4L-27 9L-22 5L-16 10L-11 6L-5 11H0Z",
            "#c8ccd2",
            line=1,
            shade=0,
            loose=0.2,
        )
    c.spatter((0, 20, 800, 290), PAPER, 130, 2)
