"""Finds a picture's subject from where the picture model looked, which costs no second pass."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from gameshelf.decks.frame_placement import best_centre

_SUBJECT_HEADS = [0, 2, 10, 11]  # Of the twelve, these follow the subject. The others look at the edges, or everywhere.
_MAP_SIDE = 200


def subject_centre(attention: NDArray[np.float64], size: tuple[int, int]) -> tuple[float, float]:
    """The centre of the frame that keeps the subject of a picture of this size."""
    patches = np.pad(attention[_SUBJECT_HEADS].mean(axis=0), 1, "reflect")
    # The model keeps notes in lone patches of background, and attends to those most of all.
    smooth = np.median(sliding_window_view(patches, (3, 3)), axis=(2, 3))
    interest = np.maximum(smooth - np.median(smooth), 0) ** 2
    width, height = (max(1, round(side * _MAP_SIDE / max(size))) for side in size)
    stretched = Image.fromarray(interest.astype(np.float32)).resize((width, height), Image.Resampling.NEAREST)
    x, y = best_centre(np.asarray(stretched, np.float64))
    return round(x, 3), round(y, 3)
