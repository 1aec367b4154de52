"""Full-window backgrounds. They stay dark and quiet, because cards and text lie on them."""

import math
from itertools import pairwise

from card_art import kit
from card_art.extras._props import GOLD, sparkle
from card_art.kit import Canvas, Finish, Light, Piece, Point

SIZE = (1920, 1080)


def paint_dusk(c: Canvas) -> None:
    c.light = Light(-90, "#8a76a0", "#10143a")
    c.finish = Finish(wash=0.45, grain=0.55)
    c.background(kit.linear("#0f1438", (0.35, "#19214f"), (0.6, "#2a2f66"), (0.78, "#4d3e6e"), "#6a4a68"))
    tones = ["#3d478c", "#11163c", "#453c80"]
    c.dabs(
        (0, 0, 1920, 820),
        tones,
        900,
        length=170,
        width=9,
        angle=lambda x, y: 15 * math.sin(x / 330 + y / 260),
        opacity=0.1,
    )
    c.fill(kit.ellipse(1080, 900, 950, 300), kit.radial("#f0a860", kit.fade("#c07868", 0.4), kit.fade("#c07868")), 0.55)
    with c.at(900, 280, turn=-14):
        c.fill(kit.ellipse(0, 0, 1100, 190), kit.radial("#6a68b8", kit.fade("#6a68b8")), 0.2)
        for _ in range(600):
            c.dot(c.rand(-1000, 1050), c.random.gauss(0, 75), c.rand(0.5, 1.3), "#cfd0ff", c.rand(0.1, 0.4))
    c.specks((0, 0, 1920, 720), ["#f5dfa0", "#c8d0ff"], 220, 1.9, 0.55)
    with c.layer(0.45):
        for x, y in c.scatter((30, 30, 1890, 620), 13):
            sparkle(c, x, y, c.rand(5, 9), "#f5dfa0")
        for x, y, width in ((190, 690, 520), (620, 770, 340), (1690, 650, 480), (1420, 760, 300)):
            kit.cloud(c, x, y, width, "#5a4c84", "#2e2f64")
    far: list[Point] = [
        (-40, 800),
        (170, 822),
        (380, 796),
        (640, 850),
        (800, 842),
        (1060, 880),
        (1290, 838),
        (1420, 846),
        (1700, 790),
        (1960, 815),
    ]
    kit.ground(c, far, "#383362", "#2a2a5a")
    c.mist(905, 130, "#8a6078", 0.3)
    c.light.colour = "#4c4884"
    kit.ground(
        c,
        [(-40, 850), (250, 865), (620, 935), (1050, 945), (1400, 905), (1680, 850), (1960, 880)],
        "#232756",
        "#171b44",
    )
    for x, foot, height in ((1625, 866, 34), (1650, 862, 62), (1678, 860, 96), (1704, 860, 50), (1732, 862, 30)):
        top = foot - height
        c.fill(
            kit.box(x - 11, top, x + 11, foot + 6) + kit.polygon((x - 15, top), (x, top - 34), (x + 15, top)), "#22254f"
        )
        c.glow(x, top + 16, 20, strength=0.3)
        c.fill(kit.arch(x - 2.5, top + 10, x + 2.5, top + 21), GOLD, 0.7)
    c.light.colour = "#2e3268"
    kit.ground(c, [(-40, 950), (300, 985), (800, 1030), (1300, 1000), (1960, 965)], "#141a42", "#0d1130")
    with c.tinted("#11163a", 0.92):
        for x, y, height in ((50, 975, 250), (135, 985, 170), (200, 990, 105), (1880, 985, 200), (1815, 990, 115)):
            kit.pine(c, x, y, height)
    for x, y in c.scatter((40, 900, 1880, 1060), 30):
        c.glow(x, y, c.rand(7, 15), strength=0.4)


def paint_baize(c: Canvas) -> None:
    c.finish = Finish(wobble=0, wash=0.22, grain=0.7, vignette=0.5)
    c.background(kit.radial("#226a48", (0.35, "#1a583d"), (0.7, "#103d2c"), "#09241c", centre=(0.5, 0.46), radius=0.76))
    c.dabs(c.area, ["#4c9c70", "#04180f"], 22000, length=9, width=0.9, angle=lambda x, y: c.rand(0, 180), opacity=0.13)
    c.fill(kit.ellipse(960, 470, 820, 520), kit.radial("#e8e090", kit.fade("#e8e090")), 0.07)


def _wallpaper(c: Canvas) -> None:
    for row in range(-1, 11):
        for column in range(-1, 14):
            x, y = column * 160 + row % 2 * 80, row * 115
            c.line(f"M{x} {y - 115}c0 55 80 60 80 115s-80 60 -80 115", "#8a78b0", 1.6, 0.13)
            tulip = f"M{x} {y - 2}c-20 0 -20 -22 -18 -36l11 10l7 -16l7 16l11 -10c2 14 2 36 -18 36Z"
            leaves = kit.leaf(x - 2, y + 36, 36, -135) + kit.leaf(x + 2, y + 36, 36, -45)
            c.fill(tulip + leaves + kit.box(x - 1.2, y - 2, x + 1.2, y + 48), "#8a78b0", 0.12)
            c.dot(x, y - 56, 3, GOLD, 0.2)


def _hanging_plant(c: Canvas, x: float, y: float) -> None:
    c.line(f"M{x} -10V{y - 170}L{x - 62} {y}M{x} {y - 170}L{x + 62} {y}M{x} {y - 170}V{y}", "#94785c", 2.5)
    pot = f"M{x - 66} {y}h132q0 92 -66 92t-66 -92Z"
    c.cast(pot, -12, 26, 14, 0.5)
    with c.inside(pot, "#8e4e3c"):
        c.line(f"M{x - 70} {y + 40}" + "l10 10l10 -10" * 7, "#d0a070", 3, 0.7)
    for side, drop in ((-1, 250), (0.95, 330), (-0.55, 460), (0.6, 170), (-0.2, -60), (0.5, -45), (-0.8, -35)):
        sway = [(x + side * 82, y + drop * 0.45), (x + side * 66 + c.rand(-14, 14), y + drop)]
        stem = kit.curve((x + side * 15, y), (x + side * 66, y - 8), *sway)
        c.line(stem, "#244638", 2.5)
        for index, (across, down, heading) in enumerate(kit.along(stem, 7 + abs(drop) // 26)):
            leaf = kit.leaf(across, down, c.rand(30, 46) - index * 0.6, heading + (-1) ** index * c.rand(35, 70), 0.62)
            c.cast(leaf, -6, 12, 0, 0.16)
            tone = c.pick(["#2c5a48", "#3a6e4e", "#234a44", "#4f7c50"])
            c.fill(leaf, kit.linear(kit.mix(tone, "#d8c878", 0.25), kit.darken(tone, 0.3)))


def paint_games_room(c: Canvas) -> None:
    c.light = Light(-70, "#ffcf90", "#201638")
    c.finish = Finish(wash=0.5, grain=0.55)
    c.background(kit.linear("#30254c", "#282246", "#1a1733"))
    _wallpaper(c)
    c.background(
        kit.radial(kit.fade("#ffae60", 0.3), (0.5, "#d87860", 0.1), kit.fade("#d87860"), centre=(0.5, 0), radius=0.8)
    )
    c.background(kit.radial((0.45, "#0f0b22", 0), (1, "#0f0b22", 0.7), centre=(0.5, 0.3), radius=0.85))
    _hanging_plant(c, 70, 290)
    drape = "M1790 -20Q1800 420 1900 690Q1850 860 1846 1100H1960V-20Z"
    c.cast(drape, -16, 10, 16, 0.55)
    with c.inside(drape, "#4c2038", rim=0.4, texture=0.4, angle=85):
        for step in range(5):
            fold = f"M{1812 + step * 30} -20Q{1820 + step * 26} 420 {1906 + step * 6} 690Q{1866 + step * 18} 860 {1864 + step * 22} 1100"
            c.line(fold, "#1c0c22", 11, 0.6, 4)
    c.line("M1896 690q16 12 40 4", "#a8803e", 10)
    for left in range(0, 1920, 480):
        wire = f"M{left} 2q240 62 480 0"
        c.line(wire, "#151024", 2.5)
        for x, y, _ in kit.along(wire, 8)[1:]:
            colour = c.pick(["#ffc870", "#ffc870", "#ffa878", "#ffe0a0"])
            c.glow(x, y + 16, 66, colour, 0.5)
            c.fill(kit.box(x - 3, y, x + 3, y + 9), "#2a1c28")
            c.fill(kit.ellipse(x, y + 16, 6, 8), kit.radial("#fffbe8", colour))


def _curtain_half(c: Canvas) -> None:
    """Folds from the centre line outwards."""
    edges = [(0.0, 0.0)]
    while edges[-1][0] < 1000:
        edges.append((edges[-1][0] + c.rand(62, 128), c.rand(-20, 20)))
    for (left, sway), (right, _) in pairwise(edges):
        middle, far = (left + right) / 2, right + 26
        fold = f"M{left} -10H{far}V1016Q{middle} 1052 {left + sway} 1016Q{left - sway} 520 {left} -10Z"
        crest = c.pick(["#7c1a36", "#6e1630", "#84203c"])
        c.fill(
            fold, kit.linear("#2c0616", (0.16, "#5a0f26"), (0.38, crest), (0.6, "#5e1028"), (0.86, "#2a0616"), angle=0)
        )
        crease = [(middle + c.rand(-20, 20), -10), (middle, 200), (middle + sway, c.rand(380, 760))]
        c.fill(kit.ribbon(crease, 20, 11, 0), "#2a0616", 0.5, 6)
        hem = f"M{left + sway} 1012Q{middle} 1048 {far} 1012"
        brass = kit.linear("#5a3814", (0.4, "#ecc470"), (0.9, "#5a3814"), angle=0)
        c.line(
            "".join(f"M{x:.1f} {y:.1f}l{c.rand(-2, 2):.1f} {c.rand(38, 46):.1f}" for x, y, _ in kit.along(hem, 30)),
            brass,
            2.6,
        )
        c.line(hem, brass, 11)
        with c.at(0, -26):
            c.line(hem, brass, 3.5)


def paint_curtain(c: Canvas) -> None:
    c.finish = Finish(wobble=0.5, wash=0.45, grain=0.6)
    c.background("#190510")
    for flip in (False, True):
        with c.at(960, 0, flip=flip):
            _curtain_half(c)
    c.dabs((0, 0, 1920, 970), ["#c04858", "#1c0410"], 2400, length=80, width=3, angle=90, opacity=0.07)
    c.line("M960 0V1060", "#14030c", 4, 0.8, 1.5)
    with c.layer(0.36, blend="overlay"):
        c.dot(960, 520, 560, kit.radial("#ffe0b0", (0.6, "#ffd0a0", 0.6), kit.fade("#ffd0a0")))
    c.background(kit.radial((0.3, "#12030e", 0), (1, "#12030e", 0.72), radius=0.72))
    c.fill(kit.box(0, 0, 1920, 240), kit.linear("#12030e", kit.fade("#12030e")), 0.6)


PIECES = (
    Piece("tables/dixit.webp", SIZE, paint_dusk),
    Piece("tables/clue-diced.webp", SIZE, paint_baize),
    Piece("tables/launcher.webp", SIZE, paint_games_room),
    Piece("tables/curtain.webp", SIZE, paint_curtain),
)
