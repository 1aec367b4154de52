"""A hand's unsteadiness: outlines that waver, and pen strokes that swell and thin."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from card_art.ink.paper import Field, Window

Run = NDArray[np.complex128]


def _distances(run: Run) -> NDArray[np.float64]:
    return np.concatenate(([0], np.abs(np.diff(run)).cumsum()))


def _tremor(distances: NDArray[np.float64], period: float, generator: np.random.Generator) -> NDArray[np.float64]:
    knots = generator.standard_normal(int(distances[-1] / period) + 2)
    return np.asarray(np.interp(distances / period, np.arange(len(knots)), knots))


def wavered(run: Run, amount: float, generator: np.random.Generator) -> Run:
    """The same run in short steps, each a little off. Small things waver less, and keep their drawing."""
    known = _distances(run)
    steps = np.union1d(known, np.arange(0, known[-1], max(4, known[-1] / 1500)))
    amount *= min(1.0, 0.15 + known[-1] / 700)
    across, down = (_tremor(steps, 47, generator) + _tremor(steps, 9, generator) * 0.35 for _ in range(2))
    return np.asarray(np.interp(steps, known, run) + (across + 1j * down) * amount)


def pen_strokes(run: Run, width: float, broken: float, generator: np.random.Generator) -> Iterator[Run]:
    """The outlines of the strokes that draw a run. The pen lifts at corners, and skips where `broken`."""
    run = run[np.concatenate(([True], np.abs(np.diff(run)) > 0.01))]
    headings = np.diff(run)
    corners = np.flatnonzero(np.abs(np.angle(headings[1:] / headings[:-1])) > 1) + 1
    for first, last in pairwise([0, *corners, len(run) - 1]):
        if first == last:
            continue
        spine = wavered(run[first : last + 1], 0.8, generator)
        steps = _distances(spine)
        pressure = 1 + _tremor(steps, 38, generator) * 0.27 + _tremor(steps, 7, generator) * 0.1
        pressure *= 0.55 + 0.45 * (np.minimum(steps, steps[-1] - steps) / 7).clip(0, 1)
        if broken:
            pressure *= (_tremor(steps, 26, generator) * 2 + 4.2 - broken * 5.5).clip(0, 1)
        side = 1j * np.exp(1j * np.angle(np.gradient(spine))) * pressure.clip(0, None) * width / 2
        lifts = np.flatnonzero(np.diff(pressure > 0.1)) + 1
        for start, end in pairwise([0, *lifts, len(spine)]):
            if pressure[start] > 0.1 and end - start > 1:
                yield np.concatenate(((spine + side)[start:end], (spine - side)[start:end][::-1]))


def raster(runs: list[Run], size: tuple[int, int], padding: float, *, fine: bool = False) -> tuple[Field, Window]:
    """The union of closed runs as a mask, and the part of the sheet that it covers, which may be empty."""
    points = np.concatenate(runs) if runs else np.array([-1e4 + 0j])
    left, right = (int(np.clip(x, 0, size[0])) for x in (points.real.min() - padding, points.real.max() + padding))
    top, bottom = (int(np.clip(y, 0, size[1])) for y in (points.imag.min() - padding, points.imag.max() + padding))
    window = slice(top, bottom), slice(left, right)
    if left == right or top == bottom:
        return np.zeros((bottom - top, right - left), dtype=np.float32), window
    zoom = 4 if fine or len(runs) > 60 or (right - left) * (bottom - top) < 150_000 else 2
    image = Image.new("L", ((right - left) * zoom, (bottom - top) * zoom))
    draw = ImageDraw.Draw(image)
    for run in runs:
        if len(run) > 2:
            draw.polygon(((run - complex(left, top)) * zoom).view(np.float64).tolist(), fill=255)
    return np.asarray(np.asarray(image.reduce(zoom)) / np.float32(255)), window
