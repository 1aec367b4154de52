"""The sheet that a scene paints on: washes, pen lines, and ways to take paint off again."""

import cmath
import math
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageColor

from card_art.ink.paper import PAPER, Field, Paper, Window, absorbance, blurred, pigment, ramp
from card_art.ink.shapes import SPACING, lines
from card_art.ink.strokes import Run, pen_strokes, raster, wavered
from card_art.kit import Box, Paint, Point, bounds, box, ellipse, polar
from card_art.kit.measure import outlines, thickness

INK = "#2a2530"


class Sheet:
    """Holds how much light the paint takes from the paper at each point, so that washes multiply."""

    def __init__(self, width: int, height: int, seed: str) -> None:
        self.width, self.height = width, height
        self.area: Box = (0, 0, width, height)
        self.whole = box(-20, -20, width + 20, height + 20)
        self.random = random.Random(seed)
        self.margin = 24.0
        self.light = -140.0
        self.shade = "#a3a6c4"
        self.ink = INK
        self._generator = np.random.default_rng(self.random.getrandbits(64))
        self._paper = Paper(width, height, self._generator)
        self._density = np.zeros((3, height, width), dtype=np.float32)
        self._clip: Field | None = None
        self._place: Callable[[Run], Run] = lambda run: run
        self._strength = 1.0

    def rand(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def scatter(self, area: Box, count: int) -> list[Point]:
        """Points by chance, from top to bottom."""
        points = [(self.rand(area[0], area[2]), self.rand(area[1], area[3])) for _ in range(count)]
        return sorted(points, key=lambda point: point[1])

    @contextmanager
    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        """A local origin. The pen keeps its width, and gradients and light keep their direction on the page."""
        outer, spin = self._place, cmath.rect(scale, math.radians(turn))
        self._place = lambda run: outer((-run.conj() if flip else run) * spin + complex(x, y))
        yield
        self._place = outer

    @contextmanager
    def clip(self, path: str, *, outside: bool = False, wet: float = 0) -> Iterator[None]:
        """Keep paint inside a shape, or off it."""
        outer, inner = self._clip, np.zeros((self.height, self.width), dtype=np.float32)
        mask, window = self._mask(path, 0.5, wet)
        inner[window] = mask
        inner = 1 - inner if outside else inner
        self._clip = inner if outer is None else inner * outer
        yield
        self._clip = outer

    @contextmanager
    def faded(self, strength: float) -> Iterator[None]:
        """Dilute all paint and ink, for things far away."""
        outer = self._strength
        self._strength *= strength
        yield
        self._strength = outer

    def wash(
        self,
        path: str,
        paint: Paint,
        strength: float = 1,
        *,
        wet: float = 0,
        dry: float = 0,
        edge: float = 1,
        bloom: float = 0.8,
        grain: float = 1,
        loose: float = 1,
    ) -> None:
        """A transparent wash, which darkens whatever is under it."""
        mask, window = self._mask(path, loose, wet, dry)
        self._lay(path, mask, window, paint, strength, 0 if wet > 2 else edge * (0.4 if dry else 1), bloom, grain)

    def lift(self, path: str, amount: float = 1, *, wet: float = 0, dry: float = 0, loose: float = 0.7) -> None:
        """Go back to bare paper, as if the shape had been left unpainted."""
        mask, window = self._mask(path, loose, wet, dry)
        self._density[:, *window] *= 1 - self._clipped(mask, window) * amount

    def form(
        self, path: str, paint: Paint = PAPER, *, line: float = 1.3, shade: float = 0.7, loose: float = 0.8
    ) -> None:
        """A solid thing: it hides what is behind it, and has a wash, a shaded side and a pen line."""
        self.lift(path, loose=loose * 0.7)
        mask, window = self._mask(path, loose)
        self._lay(path, mask, window, paint, 0.95, 1, 1, 1)
        if shade and mask.size:
            depth = min(45.0, thickness(path) * 0.55) * abs(np.diff(self._place(np.array([0j, 1])))[0])
            dx, dy = polar(0, 0, depth, self.light)
            reach = int(depth) + 1
            lit = np.pad(mask, reach, mode="edge")[reach - int(dy) :, reach - int(dx) :][: len(mask), : mask.shape[1]]
            lit = blurred(lit, depth * 0.3) + self._paper.patch(self._paper.ripple, mask) * 0.07
            self._lay(path, mask * (1 - ramp(lit, 0.35, 0.62)), window, self.shade, shade, 0.5, 0, 1.3)
        if line:
            self.outline(path, line)

    def line(
        self, path: str, width: float = 1.3, colour: str = "", strength: float = 1, *, broken: float = 0.2
    ) -> None:
        """A pen line along every subpath. The colour `PAPER` scratches a white one."""
        runs = [stroke for run in self._runs(path) for stroke in pen_strokes(run, width, broken, self._generator)]
        self._draw(*raster(runs, (self.width, self.height), 2, fine=True), colour, strength)

    def outline(self, path: str, width: float = 1.3, colour: str = "", strength: float = 1) -> None:
        """A pen line round a union of shapes, with none where they overlap."""
        runs = self._runs(path)
        strokes = [stroke for run in runs for stroke in pen_strokes(run, width, 0.25, self._generator)]
        mask, window = raster(strokes, (self.width, self.height), 4, fine=True)
        if len(runs) > 1 and mask.size:
            inside = np.zeros((self.height, self.width), dtype=np.float32)
            filled, place = raster(runs, (self.width, self.height), 6)
            inside[place] = filled
            mask *= 1 - ramp(blurred(inside[window], 1.3), 0.85, 0.98)
        self._draw(mask, window, colour, strength)

    def hatch(
        self,
        path: str,
        angle: float = -55,
        gap: float = 6,
        strength: float = 0.6,
        *,
        length: float = 45,
        colour: str = "",
        wet: float = 0,
    ) -> None:
        """Patches of parallel pen strokes inside a shape. With `wet`, they die away at its edge."""
        left, top, right, bottom = bounds(path)
        middle, half = complex(left + right, top + bottom) / 2, math.hypot(right - left, bottom - top) / 2
        spin, strokes = cmath.rect(1, math.radians(angle)), []
        for across in np.arange(-half, half, gap):
            for start in np.arange(-half, half, length):
                centre = (
                    middle + complex(start + self.rand(-0.2, 0.2) * length, across + self.rand(-0.2, 0.2) * gap) * spin
                )
                if (
                    left - length / 2 < centre.real < right + length / 2
                    and top - length / 2 < centre.imag < bottom + length / 2
                ):
                    reach = spin * cmath.rect(length * self.rand(0.35, 0.55), self.rand(-0.04, 0.04))
                    strokes.append(self._place(np.array([centre - reach, centre, centre + reach, centre])))
        for stroke in strokes:
            stroke[1] += 1j * cmath.rect(self.rand(0.6, 1.2), cmath.phase(stroke[2] - stroke[0]))
        with self.clip(path, wet=wet):
            self._draw(*raster(strokes, (self.width, self.height), 2, fine=True), colour, strength)

    def spatter(self, area: Box, colour: str, count: int = 40, radius: float = 2, strength: float = 1) -> None:
        """Drops flicked from the brush. The colour `PAPER` makes stars, snow and spray."""
        drops = "".join(
            ellipse(x, y, radius * (0.3 + self.rand(0, 1) ** 4 * 1.2)) for x, y in self.scatter(area, count)
        )
        if colour == PAPER:
            self.lift(drops, min(1, strength))
        else:
            self.wash(drops, colour, strength, bloom=0)

    def glow(self, x: float, y: float, radius: float, colour: str = "#ffd477", strength: float = 0.85) -> None:
        """Light: the paint is sponged off, and a colour is dropped into the wet."""
        self.lift(ellipse(x, y, radius * 0.6), strength, wet=radius * 0.33)
        self.wash(ellipse(x, y, radius * 0.62), colour, strength * 0.9, wet=radius * 0.33, bloom=0)

    def reflect(self, y: float, water: str = "", strength: float = 0.6, *, ripple: float = 4) -> None:
        """Mirror all that is painted above the page's row `y` into the water below it."""
        mask, window = self._mask(water or box(-20, y, self.width + 20, self.height + 20), 0.6)
        if not mask.size:
            return
        rows, columns = np.mgrid[window]
        sway = self._paper.patch(self._paper.streaks, mask) * ripple * (0.35 + (rows - y).clip(0) / 220)
        rows = np.abs(2 * y - rows + sway * 0.4).astype(int).clip(int(self.margin) + 12, self.height - 1)
        columns = (columns + sway).astype(int).clip(int(self.margin) + 8, self.width - int(self.margin) - 9)
        mask = self._clipped(mask, window) * self._within_margin(mask, window)
        self._density[:, *window] += self._density[:, rows, columns] * mask * strength

    def guides(self, *segments: tuple[Point, Point]) -> None:
        """Faint pencil lines, left from laying out the drawing."""
        self.line(lines(*segments), 0.8, "#77747a", 0.45, broken=0.5)

    def fold(self) -> None:
        """Print the top half upside down on the bottom half, so that the picture has no wrong way up."""
        top = ramp(np.linspace(1, -1, self.height, dtype=np.float32), -0.03, 0.03)[:, None]
        self._density = self._density * top + (self._density * top)[:, ::-1, ::-1]

    def image(self) -> Image.Image:
        tooth = self._paper.tooth
        relief = 1 + (tooth - np.roll(tooth, (1, 1), (0, 1))) * 0.009
        # Real paint never dries quite black.
        light = (np.exp(-self._density) * 0.968 + 0.032) * relief
        return Image.fromarray((light.transpose(1, 2, 0) * ImageColor.getrgb(PAPER)).clip(0, 255).astype(np.uint8))

    def _runs(self, path: str) -> list[Run]:
        return [self._place(np.array(run).view(np.complex128)[:, 0]) for run in outlines(path, SPACING)] if path else []

    def _mask(self, path: str, loose: float, wet: float = 0, dry: float = 0) -> tuple[Field, Window]:
        runs = [wavered(run, loose, self._generator) if len(run) > 2 else run for run in self._runs(path)]
        mask, window = raster(runs, (self.width, self.height), 10 + wet * 2.6)
        return (self._paper.edged(mask, window, wet, dry) if mask.size else mask), window

    def _clipped(self, mask: Field, window: Window) -> Field:
        return mask if self._clip is None else mask * self._clip[window]

    def _within_margin(self, mask: Field, window: Window) -> Field:
        """Each wash stops at its own distance from the paper's edge, so that the layers show there."""
        if not self.margin:
            return np.ones_like(mask)
        inset = self._paper.inset[window] + self._paper.patch(self._paper.flow, mask) * 2.4
        return (inset - self.margin + self.rand(-2, 2)).clip(0, 1)

    def _lay(
        self,
        path: str,
        mask: Field,
        window: Window,
        paint: Paint,
        strength: float,
        edge: float,
        bloom: float,
        grain: float,
    ) -> None:
        if not mask.size or paint == PAPER:
            return
        paper = self._paper
        mask = mask * self._within_margin(mask, window)
        amount = self._clipped(paper.dried(mask, window, edge, bloom, grain), window)
        points = np.concatenate(self._runs(path))
        down, across = (
            (np.arange(span.start, span.stop, dtype=np.float32) - float(values.min())) / max(1.0, float(np.ptp(values)))
            for span, values in zip(window, (points.imag, points.real), strict=True)
        )
        flow = paper.patch(paper.flow, mask)
        colour = pigment(paint, across[None, :], down[:, None], flow * 0.055)
        # Strong paint is thicker and moves less, so that darks stay dark while tints run.
        amount = (
            (amount + (self._clipped(mask, window) - amount) * min(0.3, float(colour.mean()) * 0.16))
            * strength
            * self._strength
        )
        # A mixed colour parts into warmer and cooler pigments as it dries.
        for channel, parting in enumerate((0.085, 0.0, -0.09)):
            self._density[channel][window] += colour[channel] * amount * (1 + flow * parting)

    def _draw(self, mask: Field, window: Window, colour: str, strength: float) -> None:
        if not mask.size:
            return
        mask = self._clipped(mask, window) * strength * self._strength
        if self.margin:
            mask *= ramp(self._paper.inset[window], self.margin - 5, self.margin + 3)
        mask *= (0.8 + self._paper.tooth[window] * 0.12 + self._paper.patch(self._paper.flow, mask) * 0.12).clip(0, 1)
        if colour == PAPER:
            self._density[:, *window] *= (1 - mask * 1.2).clip(0, 1)
        else:
            self._density[:, *window] += absorbance(colour or self.ink)[:, None, None] * mask


@dataclass(frozen=True)
class Piece:
    """One picture: the file it is saved as, its size in pixels and what paints it."""

    path: str
    size: tuple[int, int]
    paint: Callable[[Sheet], None]


def picture(piece: Piece) -> Image.Image:
    """Paint a piece. Its path seeds all chance, so it comes out the same every time."""
    sheet = Sheet(*piece.size, seed=piece.path)
    piece.paint(sheet)
    return sheet.image()
