"""Materials that the window stretches over its own shapes."""

import math

from card_art import kit
from card_art.kit import Canvas, Finish, Piece


def paint_paper(c: Canvas) -> None:
    c.finish = Finish(wobble=0, wash=0.5, grain=0.9, vignette=0)
    c.background(kit.radial("#f9f0da", (0.6, "#f6ebd0"), "#ecdcb8", radius=0.78))
    for x, y in c.scatter(c.area, 2200):
        fibre = f"M{x:.1f} {y:.1f}q" + " ".join(f"{c.rand(-reach, reach):.1f}" for reach in (7, 7, 15, 15))
        c.line(fibre, c.pick(["#b09468", "#ffffff", "#ffffff"]), 0.8, c.rand(0.1, 0.3))
    c.specks(c.area, "#907048", 160, 1.1, 0.25)


def paint_walnut(c: Canvas) -> None:
    c.finish = Finish(wobble=0, wash=0.4, grain=0.6, vignette=0)
    c.background(kit.linear("#4e301e", "#5a3822", "#462a1a", "#54341f", "#44291a"))

    def grain(level: float) -> str:
        points = []
        for x in range(-40, 1680, 40):
            y = level + 7 * math.sin(x / 260 + level / 90) + 2 * math.sin(x / 83 + level / 37)
            for knot_x, knot_y in ((430, 130), (1210, 290)):
                y += (
                    20
                    * math.tanh((level - knot_y) / 14)
                    * math.exp(-(((x - knot_x) / 170) ** 2) - ((level - knot_y) / 80) ** 2)
                )
            points.append((x, y))
        return kit.curve(*points)

    for count, width, opacity in ((50, 16, 0.1), (340, 1.6, 0.26)):
        for _ in range(count):
            breaks = f"{c.rand(200, 1200):.0f} {c.rand(20, 200):.0f}"
            c.line(
                grain(c.rand(-20, 420)),
                c.pick(["#22120c", "#2c180e", "#86582f"]),
                width * c.rand(0.4, 1.3),
                opacity,
                dash=breaks,
            )
    c.dabs(c.area, "#1c0e08", 2400, length=16, width=0.9, opacity=0.3)


PIECES = (
    Piece("textures/paper.webp", (900, 1200), paint_paper),
    Piece("textures/walnut.webp", (1600, 400), paint_walnut),
)
