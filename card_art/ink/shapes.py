"""Paths made from other paths: moved, mirrored, or thrown on the ground as shadows."""

import cmath
import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from card_art.kit import Point, bounds
from card_art.kit.measure import outlines

# Curves are followed in steps of this many pixels, so that large ones show no facets.
SPACING = 8


def lines(*runs: Sequence[Point]) -> str:
    """Straight open lines, each through its own points."""
    return "".join("M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in run) for run in runs if run)


def warped(path: str, move: Callable[[float, float], Point], steps: int = 1) -> str:
    """A path with every point moved. More `steps` let its straight sides bend."""
    runs = []
    for run in outlines(path, SPACING) if path else []:
        shares = [step / steps for step in range(steps)]
        points = [(a[0] + (b[0] - a[0]) * s, a[1] + (b[1] - a[1]) * s) for a, b in pairwise(run) for s in shares]
        runs.append([move(*point) for point in [*points, run[-1]]])
    return lines(*runs)


def placed(path: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """A path drawn round (0, 0), put at (x, y)."""
    spin = cmath.rect(scale, math.radians(turn))

    def move(across: float, down: float) -> Point:
        point = complex(-across if flip else across, down) * spin
        return x + point.real, y + point.imag

    return warped(path, move)


def mirrored(path: str, y: float, stretch: float = 1, ripple: float = 0) -> str:
    """A path upside down about the row `y`, swaying by `ripple` pixels."""

    def move(across: float, down: float) -> Point:
        return across + ripple * math.sin(down / 4.3) * math.sin(down / 11), y + (y - down) * stretch

    return warped(path, move, 4 if ripple else 1)


def cast(path: str, foot: Point, tip: Point, spread: float = 1) -> str:
    """The shadow of a shape that stands at `foot`. Its top falls at `tip`, `spread` times as wide."""
    height = foot[1] - bounds(path)[1]
    dx, dy = tip[0] - foot[0], tip[1] - foot[1]
    # A shadow that falls sideways would be a mere line, so it is given some depth.
    depth = -0.3 * dx / math.hypot(dx, dy) * math.copysign(1, dy)

    def move(x: float, y: float) -> Point:
        share = (foot[1] - y) / height
        across = (x - foot[0]) * (1 + (spread - 1) * share)
        return foot[0] + dx * share + across, foot[1] + dy * share + across * depth * min(1, share * 5)

    return warped(path, move, 2)
