"""Laying pieces out on the canvas of an illustration, in a manual or in set-up."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF

from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pose

# Every illustration is laid out in these units.
WIDTH = 640
HEIGHT = 600
MIDDLE = WIDTH / 2
VARIANT_CANVAS = QSizeF(WIDTH, 288)  # A variant's picture in set-up.


def at(look: Look, x: float, y: float, angle: float = 0, scale: float = 1) -> Piece:
    return Piece(look, Pose(x, y, scale, angle))


def fan(looks: Sequence[Look], x: float, y: float, width: float, overlap: float = 0.3) -> list[Piece]:
    """Cards as they are held in a hand, with the centres of the outer two at most `width` apart."""
    pitch = min(width / max(1, len(looks) - 1), looks[0].width * (1 - overlap))
    offsets = [(index - (len(looks) - 1) / 2) * pitch for index in range(len(looks))]
    return [at(look, x + off, y + off**2 / 1500, off / 14) for look, off in zip(looks, offsets, strict=True)]
