"""From canvas to pixels, with the finish that all the art shares: wobble, wash, grain and vignette."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from card_art.kit.canvas import Canvas

_WOBBLE_CELL = 10
_VIGNETTE_TINT = np.array([0.6, 0.54, 0.7], dtype=np.float32)


@dataclass(frozen=True)
class Piece:
    """One picture: the file it is saved as, its size in pixels and what paints it."""

    path: str
    size: tuple[int, int]
    paint: Callable[[Canvas], None]
    transparent: bool = False


def picture(piece: Piece) -> Image.Image:
    """Paint and finish a piece. Its path seeds all chance, so it comes out the same every time."""
    canvas = Canvas(*piece.size, seed=piece.path)
    generator = np.random.default_rng(canvas.random.getrandbits(64))
    piece.paint(canvas)
    paper = None if piece.transparent else "#f6eedd"
    png = resvg_py.svg_to_bytes(svg_string=canvas.svg(), background=paper, skip_system_fonts=True)
    image = Image.open(io.BytesIO(png)).convert("RGBA" if piece.transparent else "RGB")
    finish = canvas.finish
    if finish.wobble:
        image = _wobbled(image, generator, finish.wobble)
    pixels = np.asarray(image, dtype=np.float32) / 255
    colour = pixels[..., :3]
    wash = sum(noise(generator, piece.size, cell) * share for cell, share in ((170, 0.085), (55, 0.055), (16, 0.032)))
    grain = noise(generator, piece.size, 1.7) * 0.085 + noise(generator, piece.size, 4) * 0.03
    # Pigment lies unevenly in the mid-tones, and hardly at all in the lights and darks.
    colour += (colour * (1 - colour) + 0.03) * (wash * finish.wash + grain * finish.grain)[..., None]
    if not piece.transparent:
        down, across = (np.linspace(-1, 1, length, dtype=np.float32) for length in colour.shape[:2])
        edge = np.clip((np.hypot(down[:, None], across) - 0.65) / 0.8, 0, 1) ** 1.7
        colour *= 1 - (edge * 0.8 * finish.vignette)[..., None] * (1 - _VIGNETTE_TINT)
    return Image.fromarray((pixels.clip(0, 1) * 255 + 0.5).astype(np.uint8))


def noise(generator: np.random.Generator, size: tuple[int, int], cell: float) -> NDArray[np.float32]:
    coarse = generator.standard_normal((int(size[1] / cell) + 2, int(size[0] / cell) + 2), dtype=np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC), dtype=np.float32)


def _wobbled(image: Image.Image, generator: np.random.Generator, strength: float) -> Image.Image:
    """Nudge the knots of a fine grid, so that no edge stays ruler-straight."""
    xs, ys = ([*range(0, length, _WOBBLE_CELL), length] for length in image.size)
    grid = np.stack(np.meshgrid(xs, ys), axis=-1).astype(float)
    grid[1:-1, 1:-1] += generator.uniform(-0.95, 0.95, grid[1:-1, 1:-1].shape) * strength
    knots = grid.clip(0, image.size).tolist()
    mesh = [
        ((left, top, right, bottom), (*upper[column], *lower[column], *lower[column + 1], *upper[column + 1]))
        for (top, bottom), (upper, lower) in zip(pairwise(ys), pairwise(knots), strict=True)
        for column, (left, right) in enumerate(pairwise(xs))
    ]
    return image.transform(image.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
