"""The paper, and the ways in which water moves pigment about on it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from card_art.kit import Paint
from card_art.kit.finishing import noise

Field = NDArray[np.float32]
Window = tuple[slice, slice]

PAPER = "#fbf6e9"
_SLACK = 500


def absorbance(colour: str) -> Field:
    """How much red, green and blue a wash of this colour takes from the paper. Washes add up."""
    *channels, alpha = ImageColor.getcolor(colour, "RGBA")  # type: ignore[misc]
    share = np.clip(np.array(channels) / ImageColor.getrgb(PAPER), 0.02, 1)
    taken = -np.log(share)
    # No pigment is as pure as a screen's colour.
    return np.asarray((taken * 0.88 + taken.mean() * 0.12) * alpha / 255, dtype=np.float32)


def pigment(paint: Paint, across: Field, down: Field, drift: Field) -> Field:
    """A paint's absorbance over a shape. `across` and `down` run from 0 to 1, and `drift` runs colours together."""
    if isinstance(paint, str):
        return absorbance(paint)[:, None, None]
    if paint.angle is None:
        share = np.hypot(across - paint.centre[0], down - paint.centre[1]) / paint.radius
    else:
        right, below = float(np.cos(np.radians(paint.angle))), float(np.sin(np.radians(paint.angle)))
        share = 0.5 + ((across - 0.5) * right + (down - 0.5) * below) / (abs(right) + abs(below))
    last = max(1, len(paint.stops) - 1)
    stops = [(index / last, stop) if isinstance(stop, str) else stop for index, stop in enumerate(paint.stops)]
    values = np.array([absorbance(stop[1]) * (stop[2] if len(stop) == 3 else 1) for stop in stops])
    steps, offsets = np.linspace(0, 1, 512), [stop[0] for stop in stops]
    table = np.array([np.interp(steps, offsets, channel) for channel in values.T], dtype=np.float32)
    return np.asarray(table.take(((share + drift).clip(0, 1) * 511).astype(np.intp), axis=1))


def ramp(values: Field, low: float, high: float) -> Field:
    """0 below `low` and 1 above `high`, with a smooth step between."""
    share = ((values - low) / (high - low)).clip(0, 1)
    return np.asarray(share * share * (3 - 2 * share), dtype=np.float32)


def blurred(mask: Field, radius: float) -> Field:
    image = Image.fromarray((mask * 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(float(radius)))
    return np.asarray(np.asarray(image) / np.float32(255))


class Paper:
    """Textures made once for a picture. Each wash takes its own patch of them, so that no two dry alike."""

    def __init__(self, width: int, height: int, generator: np.random.Generator) -> None:
        self.generator = generator
        size, large = (width, height), (width + _SLACK, height + _SLACK)
        self.tooth = self._layers(size, (2.3, 0.7), (4.6, 0.65))
        self.flow = self._layers(large, (230, 0.8), (95, 0.5), (38, 0.26), (14, 0.12))
        self.ripple = self._layers(large, (34, 0.8), (13, 0.45), (5, 0.28))
        self.streaks = np.asarray(
            Image.fromarray(self._layers((large[0] // 12, large[1]), (11, 0.7), (3.5, 0.6))).resize(large)
        )
        self.blooms = self._blooms(large)
        rows, columns = (np.minimum(np.arange(side), np.arange(side)[::-1]) for side in (height, width))
        self.inset = np.minimum(rows[:, None], columns).astype(np.float32)
        self.inset += self._layers(size, (170, 2), (30, 1.1)) + self.tooth * 0.8

    def _layers(self, size: tuple[int, int], *layers: tuple[float, float]) -> Field:
        return np.asarray(sum(noise(self.generator, size, cell) * share for cell, share in layers), dtype=np.float32)

    def _blooms(self, size: tuple[int, int]) -> Field:
        """Backruns: water creeps into a drying wash, and pushes its pigment to a dark, frilled rim."""
        depth = self._layers(size, (210, 1), (70, 0.3)) - 0.85
        for cell, share in ((30, 0.17), (12, 0.085), (5, 0.035)):
            depth += np.abs(noise(self.generator, size, cell)) * share
        inside = depth.clip(0, None)
        shape = ramp(depth, -0.025, 0.01) * (np.exp(-inside * 14) * 0.5 - 0.36 * ramp(inside, 0, 0.3))
        # Where one brushful dried before the next was laid, it left a step that is hard on one side only.
        tide = self._layers(size, (150, 1), (48, 0.3), (13, 0.07), (4, 0.025))
        step = ramp(tide, -0.015, 0.015) * (np.exp(-np.abs(tide) * 2.2) * 0.22 + np.exp(-np.abs(tide) * 30) * 0.14)
        return np.asarray(shape * ramp(self.flow[::-1], -0.9, 0.5) * 1.1 + step * ramp(self.flow[:, ::-1], -0.4, 0.8))

    def patch(self, texture: Field, like: Field) -> Field:
        """Some part of a texture, as large as `like`."""
        height, width = like.shape
        top, left = (int(self.generator.integers(room)) for room in np.subtract(texture.shape, like.shape))
        return texture[top : top + height, left : left + width]

    def edged(self, mask: Field, window: Window, wet: float, dry: float) -> Field:
        """A shape as the paper takes it: caught on the tooth, feathered where wet, and skipped by a dry brush."""
        if wet:
            mask = blurred(mask, wet)
            creep = self.patch(self.flow, mask) * 0.5 + self.patch(self.ripple, mask) * min(0.35, 3.5 / wet)
            mask = (mask + creep * mask * (1 - mask)).clip(0, 1)
        else:
            mask = (mask + self.tooth[window] * mask * (1 - mask) * 0.7).clip(0, 1)
        if dry:
            load = self.tooth[window] * 0.5 + self.patch(self.streaks, mask) + self.patch(self.flow, mask) * 0.45
            mask = ramp(load + (mask - 1) * 2.5 + (0.5 - dry) * 4, -0.2, 0.2) * ramp(mask, 0, 0.3)
        return mask

    def dried(self, mask: Field, window: Window, edge: float, bloom: float, grain: float) -> Field:
        """How much pigment ends up at each point of a wash."""
        flow = self.patch(self.flow, mask)
        amount = 1 + flow * 0.17 + self.patch(self.ripple, mask) * 0.04
        amount += self.tooth[window] * (0.062 * grain) * (1 + self.patch(self.flow, mask) * 0.6)
        if bloom:
            amount += self.patch(self.blooms, mask) * bloom
        if edge:
            rim = (1 - blurred(mask, 1.7)) * (1.25 + flow * 0.7).clip(0.1, None) + (1 - blurred(mask, 8)) * 0.45
            amount = amount * (1 - 0.07 * edge) + rim * (edge * 0.8)
        return np.asarray(amount.clip(0, None) * mask, dtype=np.float32)
