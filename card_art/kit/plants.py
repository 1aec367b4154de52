"""Grass, flowers and trees."""

import math

from card_art.kit.canvas import Canvas, Colours
from card_art.kit.colour import darken, mix
from card_art.kit.measure import Box
from card_art.kit.paths import curve, ellipse, leaf, polar, ribbon


def grass(c: Canvas, area: Box, colour: str = "#6f9e4a", count: int = 120, height: float = 34) -> None:
    """Tufts rooted in an area."""
    tones = [colour, mix(colour, c.light.colour, 0.35), darken(colour, 0.25)]
    for x, y in c.scatter(area, count):
        blades = ""
        for fan in (-0.35, 0, 0.35):
            tall, half = height * c.rand(0.45, 1.15), height * 0.045
            sway = tall * (fan + c.rand(-0.2, 0.3))
            blades += f"M{x + fan * height * 0.25:.1f} {y:.1f}q0 {-tall * 0.6:.1f} {sway:.1f} {-tall:.1f}"
            blades += f"q{half * 2 - sway:.1f} {tall * 0.4:.1f} {half * 2 - sway:.1f} {tall:.1f}Z"
        c.fill(blades, c.pick(tones), 0.9)


def flower(c: Canvas, x: float, y: float, radius: float, colour: str = "#fff3e0", heart: str = "#f2b03c") -> None:
    """One bloom, seen from the front."""
    petals, turn = c.random.choice((5, 6, 7)), c.rand(0, 70)
    for index in range(petals):
        angle = turn + index * 360 / petals
        tone = mix(colour, c.light.shadow, 0.11 * (1 - math.cos(math.radians(angle - c.light_angle))))
        c.fill(ellipse(*polar(x, y, radius * 0.55, angle), radius * 0.48, radius * 1.75 / petals, angle), tone)
    c.dot(x, y, radius * 0.26, heart)


def flowers(
    c: Canvas, area: Box, colours: Colours = "#e8574a", count: int = 25, size: float = 11, stem: str = "#4f7d45"
) -> None:
    """Flowers on stems rooted in an area, larger towards its foot."""
    for x, y in c.scatter(area, count):
        radius = size * c.rand(0.8, 1.1) * (0.6 + 0.5 * (y - area[1]) / max(1, area[3] - area[1]))
        top = (x + radius * c.rand(-1, 1), y - radius * c.rand(2.8, 4.5))
        c.line(curve((x, y), (x, y - radius * 1.6), top), stem, radius * 0.18)
        c.fill(leaf(x, y - radius * 0.5, radius * 1.7, c.random.choice((-140, -40))), stem)
        flower(c, *top, radius, c.pick(colours))


def foliage(
    c: Canvas, x: float, y: float, radius_x: float, radius_y: float, colour: str = "#4f8f55", size: float = 20
) -> None:
    """A rounded mass of leaves of length `size`, lit like a ball: a bush, a hedge or a tree's crown."""
    dark, lit = darken(mix(colour, c.light.shadow, 0.25), 0.28), mix(colour, c.light.colour, 0.5)
    c.fill(ellipse(x, y, radius_x * 0.9, radius_y * 0.9), mix(colour, dark, 0.6))
    leaves = [""] * 7
    for _ in range(min(700, round(20 * radius_x * radius_y / size**2) + 12)):
        angle, reach = c.rand(0, 360), math.sqrt(c.rand(0, 0.9))
        across, down = polar(0, 0, reach, angle)
        light = 3 + 2.8 * reach * math.cos(math.radians(angle - c.light_angle)) + c.rand(-1.3, 1.3)
        shape = leaf(x + across * radius_x, y + down * radius_y, size * c.rand(0.7, 1.2), angle + c.rand(-60, 60), 0.5)
        leaves[min(6, max(0, round(light)))] += shape
    for level, shapes in enumerate(leaves):
        c.fill(shapes, mix(dark, colour, level / 3) if level < 3 else mix(colour, lit, level / 3 - 1))


def _boughs(c: Canvas, x: float, y: float, angle: float, length: float, width: float, forks: int) -> str:
    end = polar(x, y, length, angle)
    path = ribbon(
        [(x, y), polar(x, y, length / 2, angle + c.rand(-13, 13)), end], width, width * (0.66 if forks else 0.2)
    )
    if forks:
        for way in (-1, 1):
            path += _boughs(c, *end, angle + way * c.rand(12, 40), length * c.rand(0.58, 0.8), width * 0.62, forks - 1)
    return path


def tree(
    c: Canvas, x: float, y: float, height: float = 400, leaves: str | None = "#4f8f55", bark: str = "#65433f"
) -> None:
    """A tree rooted at (x, y); bare when `leaves` is None."""
    with c.at(x, y, height / 400):
        sway = c.rand(-12, 12)
        wood = ribbon([(0, -8), (sway, -75), (0, -150)], 36, 27, 26) + "M-36 8Q-14 -6 -12 -50H12Q14 -6 38 8Z"
        for angle in (-128, -90, -54):
            wood += _boughs(c, 0, -146, angle + c.rand(-8, 8), c.rand(72, 92), 17, 1 if leaves else 4)
        c.form(wood, bark, angle=90)
        if leaves:
            size = max(17, 8 / c.zoom)
            for across, down, radius in (
                (0, -275, 85),
                (-88, -240, 62),
                (90, -245, 64),
                (-45, -315, 64),
                (42, -325, 66),
            ):
                foliage(c, across + c.rand(-10, 10), down + c.rand(-10, 10), radius, radius * 0.8, leaves, size)


def pine(c: Canvas, x: float, y: float, height: float = 300, colour: str = "#2f6459") -> None:
    with c.at(x, y, height / 300):
        c.fill("M-8 2L-5 -70H5L8 2Z", darken(colour, 0.5))
        for tier in range(5):
            half, hem = 80 - tier * 13 + c.rand(-4, 4), -34 - tier * 46
            skirt = f"M{-half:.1f} {hem}Q{-half * 0.3:.1f} {hem - 34} 0 {hem - 84}"
            skirt += f"Q{half * 0.3:.1f} {hem - 34} {half:.1f} {hem}"
            fringe = f"q{-half * 0.2:.1f} 14 {-half * 0.4:.1f} 0" * 5
            c.form(f"{skirt}{fringe}Z", colour, angle=90, texture=1.6, rim=0.5)
