"""Finds faces that look at the camera, with OpenCV's trained cascade of local binary patterns.

The cascade is 52 KB and OpenCV itself over 30 MB, so NumPy runs it, on many windows at once.
"""

import math
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gameshelf import paths

_WINDOW = 24  # The side of the face that the cascade knows.
_GROWTH = 1.2
_STEP = 2  # Between the windows of a first look. Those that pass `_FIRST_STAGES` bring in their neighbours.
_FIRST_STAGES = 9
_MOST_HITS = 1000  # Or a picture of a crowd would take long.
_LEAST_HITS = 4  # A real face is found again by the windows round it.
_BATCH = 12000  # Windows times features: as many as stay in a processor's cache.
_BITS = np.array([[128, 64, 32], [1, 0, 16], [2, 4, 8]], np.uint8)[..., None]  # For cells brighter than the middle one.


@dataclass(frozen=True)
class DetectedFace:
    """A square from the brows to the chin, by its middle, in pixels."""

    x: float
    y: float
    side: float


@dataclass(frozen=True)
class _CascadeStage:
    rows: NDArray[np.intp]  # For each feature, the four lines that bound its three by three cells.
    columns: NDArray[np.intp]
    votes: NDArray[np.float32]  # For each feature, by the pattern of its cells.
    threshold: float

    def passing(self, sums: NDArray[np.uint16], windows: NDArray[np.intp]) -> NDArray[np.intp]:
        offsets = self.rows[:, :, None] * sums.shape[1] + self.columns[:, None, :]
        corners = sums.take(offsets[..., None] + windows, mode="clip")
        bands = corners[:, 1:] - corners[:, :-1]
        cells = bands[:, :, 1:] - bands[:, :, :-1]
        patterns = ((cells >= cells[:, 1:2, 1:2]).view(np.uint8) * _BITS).sum(axis=(1, 2), dtype=np.uint8)
        votes = self.votes.take(patterns + np.arange(0, self.votes.size, 256)[:, None], mode="clip")
        return np.compress(votes.sum(axis=0) >= self.threshold, windows)


def find_faces(image: Image.Image, likely: Image.Image) -> list[DetectedFace]:
    """Those of 24 pixels or more whose middles lie where the grey mask `likely` is light."""
    scales = _GROWTH ** np.arange(math.log(min(image.size) / _WINDOW, _GROWTH))
    sizes = [(int(image.width / scale), int(image.height / scale)) for scale in scales]
    tops = np.cumsum([0, *(height for _, height in sizes)])
    # The picture at every size, each under the last. A window is the number of its first pixel.
    grey, pitch, half = image.convert("L"), image.width + 1, _WINDOW // 2
    pyramid, allowed = np.zeros((tops[-1] + 1, pitch), np.uint8), np.zeros((tops[-1] + _STEP, pitch), np.bool_)
    for top, (width, height) in zip(tops, sizes, strict=False):
        layer = grey.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)
        pyramid[top + 1 : top + height + 1, 1 : width + 1] = layer
        middles = np.asarray(likely.resize((width, height), Image.Resampling.NEAREST))[half:-half, half:-half]
        allowed[top : top + height - _WINDOW, : width - _WINDOW] = middles > 127
    # These wrap round, which does no harm: a cell's own sum is small, and so comes out right.
    sums = pyramid.cumsum(0, np.uint16).cumsum(1, np.uint16)

    rows, columns = np.nonzero(allowed[::_STEP, ::_STEP])
    promising = _passing(_cascade()[:_FIRST_STAGES], sums, _STEP * (rows * pitch + columns))
    around = np.array([down * pitch + across for down in (-1, 0, 1) for across in (-1, 0, 1)], np.intp)
    near: NDArray[np.intp] = np.unique(promising[:, None] + around)
    rows, columns = np.divmod(_passing(_cascade(), sums, near[allowed.take(near)]), pitch)
    layers = np.searchsorted(tops, rows, "right") - 1
    hits = np.stack([columns + half, rows - tops[layers] + half, np.full(len(rows), _WINDOW)]) * scales[layers]
    return _grouped(hits.T[:_MOST_HITS])


def _passing(stages: list[_CascadeStage], sums: NDArray[np.uint16], windows: NDArray[np.intp]) -> NDArray[np.intp]:
    for stage in stages:
        if len(windows):
            batches = np.array_split(windows, 1 + len(windows) * len(stage.votes) // _BATCH)
            windows = np.concatenate([stage.passing(sums, batch) for batch in batches])
    return windows


def _grouped(hits: NDArray[np.float64]) -> list[DetectedFace]:
    faces = []
    while len(hits):
        together = np.abs(hits[:, None] - hits).max(axis=2) < 0.35 * np.maximum(hits[:, None, 2], hits[:, 2])
        best = together[together.sum(axis=1).argmax()]
        if best.sum() < _LEAST_HITS:
            break
        faces.append(face := DetectedFace(*hits[best].mean(axis=0).tolist()))
        hits = hits[~best & (np.abs(hits[:, :2] - (face.x, face.y)).max(axis=1) > face.side / 2)]
    return faces


@cache
def _cascade() -> list[_CascadeStage]:
    root = ElementTree.parse(paths.resource("cascades", "lbpcascade_frontalface.xml"))

    def numbers(element: ElementTree.Element, tag: str) -> NDArray[np.float64]:
        return np.array([(each.text or "").split() for each in element.iter(tag)], np.float64)

    rects, stages = numbers(root.getroot(), "rect").astype(np.intp), []
    for stage in root.findall("cascade/stages/_"):
        nodes, leaves = numbers(stage, "internalNodes").astype("<i4"), numbers(stage, "leafValues")
        left, top, width, height = rects[nodes[:, 2]].T[..., None]
        first_leaf = np.unpackbits(nodes[:, 3:].copy().view(np.uint8), axis=1, bitorder="little")
        votes = np.where(first_leaf, leaves[:, :1], leaves[:, 1:]).astype(np.float32)
        lines = np.arange(4)
        stages.append(
            _CascadeStage(top + height * lines, left + width * lines, votes, numbers(stage, "stageThreshold").item())
        )
    return stages
