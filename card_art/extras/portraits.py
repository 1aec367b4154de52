"""Each suspect on a ground of their own colour."""

from collections.abc import Callable
from functools import partial

from card_art import kit
from card_art.extras import _suspects
from card_art.kit import Canvas, Finish, Light, Piece

SITTERS = (
    ("red", "#dc3434", _suspects.rita, -5),
    ("yellow", "#f4bc20", _suspects.otto, 3),
    ("green", "#147c3c", _suspects.fern, 2),
    ("blue", "#2870d4", _suspects.marlin, -2),
    ("purple", "#8844bc", _suspects.iris, -3),
    ("white", "#ccd8e2", _suspects.frost, 3),
)


def paint_portrait(ground: str, sitter: Callable[[Canvas], None], tilt: float, c: Canvas) -> None:
    c.light = Light(-130, "#fff0d0", "#6a4480")
    c.finish = Finish(wobble=0.45, wash=0.6, grain=0.7, vignette=0.35)
    c.background(kit.radial(kit.lighten(ground, 0.4), (0.6, ground), kit.darken(ground, 0.14), radius=0.7))
    for angle in range(0, 360, 15):
        ray = kit.polygon((300, 300), kit.polar(300, 300, 450, angle), kit.polar(300, 300, 450, angle + 7.5))
        c.fill(ray, "#fff6dc", 0.07)
    c.dabs(c.area, [kit.lighten(ground), kit.darken(ground, 0.15)], 260, length=60, angle=-50, opacity=0.14)
    with c.at(300, 298, 1.04, tilt):
        sitter(c)


PIECES = tuple(
    Piece(f"portraits/{name}.webp", (600, 600), partial(paint_portrait, ground, sitter, tilt))
    for name, ground, sitter, tilt in SITTERS
)
