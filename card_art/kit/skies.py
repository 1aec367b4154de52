"""Skies and what is in them."""

from card_art.kit.canvas import Canvas, Colours, Flow
from card_art.kit.colour import fade, lighten, linear, mix
from card_art.kit.measure import Box
from card_art.kit.paths import box, ellipse, polar, star


def sky(c: Canvas, *colours: str, bottom: float | None = None, angle: Flow = -6, texture: float = 1) -> None:
    """A brushed wash over the whole canvas that reaches its last colour at `bottom`. It suits walls too."""
    bottom = bottom or c.height
    c.background(colours[-1])
    c.fill(box(0, 0, c.width, bottom), linear(*colours))
    for index, colour in enumerate(colours):
        band = bottom / max(1, len(colours) - 1)
        area = (-30, max(0, (index - 0.8) * band), c.width + 30, min(c.height, (index + 0.8) * band))
        tones = [colour, lighten(colour, 0.2), mix(colour, c.light.shadow, 0.2)]
        c.dabs(area, tones, 180 // len(colours), length=230, width=38, angle=angle, opacity=0.1 * texture)
        c.dabs(area, tones, 520 // len(colours), length=85, width=8, angle=angle, opacity=0.17 * texture)


def stars(c: Canvas, area: Box, count: int = 120, colour: str = "#fff3d0") -> None:
    c.specks(area, colour, count, 2.2)
    for x, y in c.scatter(area, count // 14):
        c.glow(x, y, 24, colour, 0.4)
        c.fill(star(x, y, c.rand(6, 12), 4, 0.24), colour)


def _puff(c: Canvas, x: float, y: float, radius: float, lit: str, shaded: str) -> None:
    billows = ellipse(x, y, radius * 1.15, radius * 0.8)
    for angle in range(-200, 30, 26):
        across, down = polar(0, 0, radius * c.rand(0.75, 0.95), angle + c.rand(-10, 10))
        billows += ellipse(x + across * 1.15, y + down * 0.75, radius * c.rand(0.17, 0.38))
    c.fill(billows, linear(lit, (0.5, mix(lit, shaded, 0.6), 0.95), (0.9, shaded, 0)), blur=min(1.8, radius / 40))


def cloud(c: Canvas, x: float, y: float, width: float, lit: str = "#fff6e4", shaded: str = "#c9b4d6") -> None:
    """One heaped cloud, centred on (x, y)."""
    unit = width / 10
    base = "".join(
        ellipse(x + step * unit, y + unit * 0.5, unit * 2, unit * (1.1 - abs(step) * 0.12)) for step in (-3, -1, 1, 3)
    )
    base += ellipse(x, y - unit * 0.3, unit * 2.4, unit * 1.3)
    c.fill(base, linear(mix(lit, shaded, 0.5), mix(lit, shaded, 0.85), fade(shaded, 0.75)), blur=unit * 0.08)
    for across, down, size in (
        (-0.5, -0.9, 1.8),
        (1.6, -0.3, 1.4),
        (-2.5, 0.1, 1.2),
        (3.1, 0.4, 0.9),
        (-0.2, 0.5, 1.2),
    ):
        _puff(c, x + (across + c.rand(-0.3, 0.3)) * unit, y + down * unit, size * unit * c.rand(0.9, 1.1), lit, shaded)


def cloud_bank(c: Canvas, y: float, lit: str = "#fff0d8", shaded: str = "#d79fb0", size: float = 70) -> None:
    """A floor of cloud from `y` down to the foot of the canvas."""
    c.fill(box(-40, y + size * 0.3, c.width + 40, max(y + size, c.height + 40)), shaded)
    for row in range(3):
        x = -size * c.rand(0, 1)
        while x < c.width + size:
            radius = size * c.rand(0.65, 1.25)
            _puff(
                c, x, y + size * (0.3 + row * 0.65 + c.rand(-0.25, 0.2)), radius, mix(lit, shaded, row * 0.27), shaded
            )
            x += radius * c.rand(1.2, 1.8)


def bird(c: Canvas, x: float, y: float, span: float = 50, colour: str = "#fff4e0", turn: float = 0) -> None:
    """A small bird flying to the right."""
    lift = c.rand(-26, -8)
    with c.at(x, y, span / 50, turn):
        c.fill(f"M6 0Q8 -14 {10 - lift / 4:.1f} {lift - 6:.1f}Q-3 -14 -3 1Z", mix(colour, c.light.shadow, 0.25))
        c.fill("M21 -2L15 -4Q11 -8 6 -3Q-4 1 -11 3L-25 3L-17 7L-22 13L-9 7Q9 10 15 0Z", colour)
        c.fill(f"M7 1Q2 -17 -22 {lift:.1f}Q-12 -9 -5 4Z", colour)


def birds(c: Canvas, area: Box, count: int = 7, span: float = 40, colours: Colours = "#fff4e0") -> None:
    for x, y in c.scatter(area, count):
        bird(c, x, y, span * c.rand(0.55, 1.15), c.pick(colours), c.rand(-28, 10))
