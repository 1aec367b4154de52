"""Converts any picture's pixels to 8-bit sRGB on white."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageCms


@dataclass(frozen=True)
class Gamut:
    """A colour space that a file names instead of carrying its profile."""

    to_srgb: tuple[tuple[float, float, float], ...]  # In linear light.
    gamma: float | None = None  # None is sRGB's own curve.


# An ICC profile, a named gamut, a conversion of the picture's own, or None for sRGB.
Space = bytes | Gamut | Callable[[Image.Image], Image.Image] | None

DISPLAY_P3 = Gamut(((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982)))
REC_2020 = Gamut(((1.6605, -0.5876, -0.0729), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1188)))
ADOBE_RGB = Gamut(((1.3984, -0.3984, 0), (0, 1, 0), (0, -0.0429, 1.0429)), gamma=2.2)
SRGB_PRIMARIES = ((1, 0, 0), (0, 1, 0), (0, 0, 1))

DEEP_MODES = ("I", "I;16", "I;16L", "I;16B", "I;16N", "F")


def white_level(image: Image.Image) -> float:
    """The value that stands for white. Files of 32-bit greys do not say, so it is read off their brightest pixel."""
    if image.mode.startswith("I;16"):
        return 65535
    if image.mode not in DEEP_MODES:
        return 255
    brightest = image.getextrema()[1]
    assert not isinstance(brightest, tuple)
    return next((level for level in (1, 255, 65535) if brightest <= level), brightest)


def to_eight_bits(image: Image.Image, white: float) -> Image.Image:
    """The same pixels in a mode that can be scaled smoothly, with any transparency as an alpha band."""
    if image.mode in DEEP_MODES:  # Pillow's own conversion clips these instead of scaling them.
        values = np.asarray(image)
        grey = Image.fromarray(np.nan_to_num(values * (255 / white) + 0.5).clip(0, 255).astype(np.uint8))
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(values != image.info["transparency"]).convert("L"))
        return grey
    if image.mode in ("CMYK", "LAB"):
        return image
    mode = ("L" if image.mode in ("1", "L", "LA") else "RGB") + ("A" if image.has_transparency_data else "")
    return image if image.mode == mode else image.convert(mode)


def to_srgb(image: Image.Image, space: Space) -> Image.Image:
    """Converts what `to_eight_bits` gave from its colour space, and lays it on white."""
    alpha = None
    if image.mode in ("LA", "RGBA"):
        alpha, image = image.getchannel("A"), image.convert(image.mode[:-1])
    if isinstance(space, Gamut):
        image = _from_gamut(image.convert("RGB"), space)
    elif callable(space):
        image = space(image)
    elif space and image.mode != "LAB" and (transform := _transform(space, image.mode)):
        image = transform.apply(image)
    if image.mode != "RGB":
        image = image.convert("RGB")
    return Image.composite(image, Image.new("RGB", image.size, "white"), alpha) if alpha else image


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None where the profile would change nothing, or cannot be used: a viewer ignores such a profile too."""
    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None
    if mode == "RGB":
        probe = Image.fromarray(np.array([list(product(range(0, 256, 51), repeat=3))], np.uint8))
        if np.asarray(ImageChops.difference(probe, transform.apply(probe))).max() <= 1:
            return None
    return transform


def _from_gamut(image: Image.Image, gamut: Gamut) -> Image.Image:
    levels = np.linspace(0, 1, 256, dtype=np.float32)
    if gamut.gamma:
        to_linear = levels**gamut.gamma
    else:
        to_linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    matrix = np.array(gamut.to_srgb, np.float32).T * 65535
    pixels = np.array(image)
    for row in pixels:  # A row at a time, so that a large sheet needs no copy in floating point.
        row[:] = _srgb_curve()[(to_linear[row] @ matrix).clip(0, 65535).astype(np.uint16)]
    return Image.fromarray(pixels)


def encode_srgb(light: NDArray[np.float32]) -> NDArray[np.uint8]:
    """From linear light, with white at 1."""
    return np.asarray(_srgb_curve()[(light.clip(0, 1) * 65535).astype(np.uint16)], np.uint8)


@cache
def _srgb_curve() -> NDArray[np.uint8]:
    steps = np.linspace(0, 1, 65536)
    curve = np.where(steps <= 0.0031308, steps * 12.92, 1.055 * steps ** (1 / 2.4) - 0.055)
    return np.array(curve * 255 + 0.5, np.uint8)
