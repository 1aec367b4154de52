"""Where a frame holds most of what is interesting in a picture, by any measure of interest."""

import numpy as np
from numpy.typing import NDArray

from gameshelf.decks.deck import CARD_ASPECT, Frame


def best_centre(interest: NDArray[np.float64], aspect: float = CARD_ASPECT) -> tuple[float, float]:
    """`interest` has the picture's shape, row by row. The centre is in fractions of its width and height."""
    height, width = interest.shape
    _, _, across, down = Frame().window(width, height, aspect)
    return _best_along(interest.sum(axis=0), across), _best_along(interest.sum(axis=1), down)


def _best_along(interest: NDArray[np.float64], span: float) -> float:
    """Where little stands out, the middle wins."""
    length, width = len(interest), max(1, round(span))
    if width >= length or not interest.any():
        return 0.5
    held = np.convolve(interest, np.hanning(width + 2)[1:-1] + 0.5, "valid")
    centres = (np.arange(len(held)) + width / 2) / length
    best = float(centres[(held * (1 - 1.5 * (centres - 0.5) ** 2)).argmax()])
    return best if abs(best - 0.5) > 0.02 else 0.5
