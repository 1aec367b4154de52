"""The frame that a new picture starts with: round its faces, or else round what stands out in it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from gameshelf.decks.deck import CARD_ASPECT, Frame
from gameshelf.decks.frame_placement import best_centre
from gameshelf.importing.face_detection import DetectedFace, find_faces
from gameshelf.pictures.scaling import scaled

_LOOKED_AT = 400  # Pixels along the longer side.
_SMALL_LOSS = 0.92  # A frame that shows this much of a picture stays in the middle.
_BYSTANDER = 0.5  # A face smaller than this, beside the largest, is not what the photo is of.
_EYE_LINE = 0.36  # How far down a frame faces look best.
_CLOSE_UP = 2.4  # The height of a portrait, in faces.
_MOST_ZOOM = 4.0


class DefaultFrame(NamedTuple):
    frame: Frame
    is_guess: bool = False  # It goes only by detail and colour, so the picture model can do better.


def frame_for(image: Image.Image, aspect: float = CARD_ASPECT, *, close_up: bool = False) -> DefaultFrame:
    """People who do not all fit are shown whole; a `close_up` is of the largest face alone."""
    _, _, across, down = Frame().window(*image.size, aspect)
    if not close_up and across * down >= _SMALL_LOSS * image.width * image.height:
        return DefaultFrame(Frame())
    image = image.reduce(max(1, max(image.size) // _LOOKED_AT)).convert("RGB")
    scale = min(1, _LOOKED_AT / max(image.size))
    image = image.resize(scaled(*image.size, scale), Image.Resampling.BILINEAR)
    faces = sorted(find_faces(image, _may_be_skin(image)), key=lambda face: -face.side)
    if not faces:
        return DefaultFrame(_centred(*_eye_catcher(image, aspect)), is_guess=True)
    if close_up:
        largest, (_, _, _, down) = faces[0], Frame().window(*image.size, aspect)
        zoom = min(max(down / (_CLOSE_UP * largest.side), 1.0), _MOST_ZOOM)
        return DefaultFrame(
            _centred(largest.x / image.width, max(0, largest.y - 0.08 * largest.side) / image.height, zoom)
        )
    subjects = [face for face in faces if face.side >= _BYSTANDER * faces[0].side]
    return DefaultFrame(round_faces(subjects, image.size, aspect))


def round_faces(faces: Sequence[DetectedFace], size: tuple[int, int], aspect: float) -> Frame:
    _, _, across, down = Frame().window(*size, aspect)
    left = max(0, min(face.x - 0.55 * face.side for face in faces))
    right = min(size[0], max(face.x + 0.55 * face.side for face in faces))
    top = max(0, min(face.y - 0.9 * face.side for face in faces))  # With the hair.
    bottom = min(size[1], max(face.y + 0.6 * face.side for face in faces))
    if len(faces) > 1 and (right - left > across or bottom - top > down):
        return _centred((left + right) / 2 / size[0], (top + bottom) / 2 / size[1], whole=True)
    middle = min((top + bottom) / 2 + (0.5 - _EYE_LINE) * down, top + down / 2)
    return _centred((left + right) / 2 / size[0], middle / size[1])


def _centred(x: float, y: float, zoom: float = 1.0, *, whole: bool = False) -> Frame:
    return Frame(0, round(zoom, 3), (round(min(x, 1.0), 3), round(min(y, 1.0), 3)), whole)


def _may_be_skin(image: Image.Image) -> Image.Image:
    """Skin of every tone is redder than it is blue. In a picture without colour, anything may be."""
    _, blue, red = np.asarray(image.reduce(4).filter(ImageFilter.BoxBlur(1)).convert("YCbCr"), np.int16).T
    colourless = max(np.ptp(blue), np.ptp(red)) < 16
    return Image.fromarray(np.where(colourless | (red - blue > 4), 255, 0).astype(np.uint8).T)


def _eye_catcher(image: Image.Image, aspect: float) -> tuple[float, float]:
    """The centre of the window that holds most of what has detail, and a colour unlike the rest of its row."""
    small = image.reduce(4)
    colours = np.asarray(small.convert("YCbCr"), np.float64) * (1, 2, 2)
    # Row by row, since sky, sea and lawn run right across a photo.
    unlike = np.linalg.norm(colours - np.median(colours, axis=1, keepdims=True), axis=2)
    detail = np.abs(np.asarray(small, np.float64) - np.asarray(small.filter(ImageFilter.BoxBlur(1)))).mean(axis=2)
    interest = unlike * np.sqrt(detail + 1)
    _, _, _, down = Frame().window(*small.size, aspect)
    x, y = best_centre(interest, aspect)
    # A head is at the top of its subject, so it is the feet that a tall picture loses.
    begins = int(np.searchsorted(interest.sum(axis=1).cumsum(), 0.03 * interest.sum()))
    return x, min(y, (begins + 0.45 * down) / small.height) if down < small.height and interest.any() else y
