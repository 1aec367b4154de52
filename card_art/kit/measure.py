"""Measuring SVG paths: their outline as points, their bounds and their thickness."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

Point = tuple[float, float]
Box = tuple[float, float, float, float]

_ARGUMENT_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_CURVE_STEPS = 8


def _bezier(controls: list[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [start + (end - start) * share for start, end in pairwise(controls)]
    return controls[0]


def _arc(start: complex, end: complex, values: Sequence[float], spacing: float) -> list[complex]:
    radius_x, radius_y, tilt, large, clockwise = values[:5]
    if not radius_x or not radius_y or start == end:
        return [end]
    spin = complex(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))
    # Work where the ellipse is a unit circle and the chord's middle is the origin.
    half = (end - start) / 2 / spin
    half = complex(half.real / radius_x, half.imag / radius_y)
    reach = min(1.0, abs(half))
    centre = half / abs(half) * 1j * math.sqrt(1 - reach**2) * (-1 if large == clockwise else 1)
    sweep = (math.tau - 2 * math.asin(reach) if large else 2 * math.asin(reach)) * (1 if clockwise else -1)
    steps = max(16, int(abs(sweep) * max(radius_x, radius_y) / spacing))
    angles = (sweep * step / steps for step in range(1, steps + 1))
    points = (centre + (-half - centre) * complex(math.cos(angle), math.sin(angle)) for angle in angles)
    return [(start + end) / 2 + complex(point.real * radius_x, point.imag * radius_y) * spin for point in points]


@lru_cache(maxsize=256)
def outlines(path: str, spacing: float = math.inf) -> list[list[Point]]:
    """Each subpath as a run of points, which on long curves are about `spacing` apart.

    A malformed path raises, where the renderer would silently drop it.
    """
    if not path.lstrip().startswith(("M", "m")):
        raise ValueError(f"A path must start with M: {path[:60]!r}")
    runs: list[list[complex]] = []
    here = mirrored = 0j
    for letter, text in _COMMAND.findall(path):
        command = letter.upper()
        if command == "Z":
            here = runs[-1][0]
            runs[-1].append(here)
            continue
        numbers, count = [float(number) for number in _NUMBER.findall(text)], _ARGUMENT_COUNTS[command]
        if not numbers or len(numbers) % count:
            raise ValueError(f"{letter} takes numbers in groups of {count}: {letter}{text} in {path[:60]!r}")
        for index in range(0, len(numbers), count):
            values = numbers[index : index + count]
            origin = here if letter.islower() else 0j
            if command == "H":
                points = [complex(origin.real + values[0], here.imag)]
            elif command == "V":
                points = [complex(here.real, origin.imag + values[0])]
            elif command == "A":
                points = _arc(here, origin + complex(values[5], values[6]), values, spacing)
            else:
                points = [origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
            if command in "CSQT":
                controls = [here, mirrored, *points] if command in "ST" else [here, *points]
                steps = max(_CURVE_STEPS, int(sum(abs(b - a) for a, b in pairwise(controls)) / spacing))
                points = [_bezier(controls, step / steps) for step in range(1, steps + 1)]
                mirrored = 2 * controls[-1] - controls[-2]
            else:
                mirrored = points[-1]
            if command == "M" and index == 0:
                runs.append([])
            runs[-1] += points
            here = points[-1]
    return [[(point.real, point.imag) for point in run] for run in runs]


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def bounds(path: str) -> Box:
    """Left, top, right and bottom of a path."""
    return box_around(point for run in outlines(path) for point in run)


def padded(area: Box, margin: float) -> Box:
    return area[0] - margin, area[1] - margin, area[2] + margin, area[3] + margin


def signed_area(points: Sequence[Point]) -> float:
    """Positive when the points run clockwise on the screen."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*points, points[0]])) / 2


def thickness(path: str) -> float:
    """How plump the largest part of a shape is: a disc's radius, or a strip's width."""
    run = max(outlines(path), key=lambda points: abs(signed_area(points)))
    perimeter = sum(math.dist(a, b) for a, b in pairwise([*run, run[0]]))
    return 2 * abs(signed_area(run)) / perimeter if perimeter else 0.0


def along(path: str, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced (x, y, heading in degrees) from the start of a path to its end."""
    steps = [(a, b, math.dist(a, b)) for run in outlines(path) for a, b in pairwise(run) if a != b]
    total = sum(length for _, _, length in steps)
    places = []
    index, passed = 0, 0.0
    for place in range(count):
        distance = total * place / max(1, count - 1)
        while index < len(steps) - 1 and passed + steps[index][2] < distance:
            passed += steps[index][2]
            index += 1
        start, end, length = steps[index]
        share, dx, dy = (distance - passed) / length, end[0] - start[0], end[1] - start[1]
        places.append((start[0] + dx * share, start[1] + dy * share, math.degrees(math.atan2(dy, dx))))
    return places
