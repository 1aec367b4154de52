"""Tone-maps an HDR picture for an ordinary screen. The curves are those of ITU-R BT.2100."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gameshelf.pictures.colour import Gamut, encode_srgb

PQ, HLG = 16, 18  # Their numbers in ITU-T H.273.

_PAPER_WHITE = 203  # In candelas a square metre, from ITU-R BT.2408.
_HLG_PEAK = 1000
_LUMINANCE = np.array([0.2627, 0.6780, 0.0593], np.float32)
_KNEE = 0.75  # Light below this share of white is left as it is.

Light = NDArray[np.float32]


@dataclass(frozen=True)
class ToneMapper:
    curve: int
    gamut: Gamut

    def __call__(self, image: Image.Image) -> Image.Image:
        return self.render(np.asarray(image.convert("RGB")))

    def render(self, signal: NDArray[np.unsignedinteger], factor: int = 1) -> Image.Image:
        """In sRGB, from rows of RGB in 8 or 16 bits, and smaller by a whole factor."""
        top_level = np.iinfo(signal.dtype).max
        sample = self._light(signal[:: 8 * factor, :: 8 * factor] / np.float32(top_level))
        peak = float(np.percentile(sample.max(axis=-1), 99.5))
        pixels = np.empty((signal.shape[0] // factor, signal.shape[1] // factor, 3), np.uint8)
        for index, row in enumerate(pixels):  # A row at a time, so that no copy is needed in floating point.
            strip = signal[index * factor : (index + 1) * factor, : len(row) * factor]
            mean = strip.mean(axis=0, dtype=np.float32).reshape(-1, factor, 3).mean(axis=1)
            row[:] = encode_srgb(_compress_highlights(self._light(mean / top_level), peak))
        return Image.fromarray(pixels)

    def _light(self, signal: Light) -> Light:
        """In sRGB's primaries, with paper white at 1."""
        if self.curve == PQ:
            root = signal ** (32 / 2523)
            candelas = 10_000 * ((root - 107 / 128).clip(0) / (2413 / 128 - 2392 / 128 * root)) ** (8192 / 1305)
        else:
            high = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
            scene = np.where(signal <= 0.5, signal**2 / 3, high)
            candelas = _HLG_PEAK * scene * (scene @ _LUMINANCE)[..., None] ** 0.2
        light: Light = (candelas / _PAPER_WHITE @ np.array(self.gamut.to_srgb, np.float32).T).clip(0)
        return light


def _compress_highlights(light: Light, peak: float) -> Light:
    """Maps the range from the knee to the picture's peak onto the range up to white, and keeps each hue."""
    if peak <= 1:
        return light
    room = 1 - _KNEE
    brightest = light.max(axis=-1, keepdims=True).clip(_KNEE)
    over, most = (brightest - _KNEE) / room, (peak - _KNEE) / room
    squeezed = _KNEE + room * over * (1 + over / most**2) / (1 + over)  # Reinhard's curve, reaching white at `most`.
    rolled: Light = light * (squeezed / brightest)
    return rolled
