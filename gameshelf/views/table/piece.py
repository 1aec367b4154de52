"""A thing on the table, as a game describes it: what it looks like, where it lies and what can be done with it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF

from gameshelf.views.kit.animation import between
from gameshelf.views.table.look import Look

# Every table is laid out in these units, and scaled to the window.
TABLE_WIDTH = 1600
TABLE_HEIGHT = 760


@dataclass(frozen=True)
class Pose:
    """Where a thing's centre is."""

    x: float
    y: float
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    flip: float = 0  # Degrees about its upright axis, in perspective.
    flat_flip: float = 0  # The same without perspective, at a fraction of the cost.

    def toward(self, other: "Pose", progress: float, arc: float = 0) -> "Pose":
        """`arc` is how high it rises on the way."""
        x, y, *rest = (between(a, b, progress) for a, b in zip(vars(self).values(), vars(other).values(), strict=True))
        return Pose(x, y - arc * math.sin(math.pi * progress), *rest)

    def moved(self, x: float = 0, y: float = 0) -> "Pose":
        return replace(self, x=self.x + x, y=self.y + y)

    def faded(self, scale: float = 1) -> "Pose":
        return replace(self, opacity=0, scale=self.scale * scale)


@dataclass(frozen=True)
class Piece:
    look: Look
    pose: Pose
    z: float = 0
    name: str = ""  # What a screen reader says. Only a piece with a name takes the mouse and the keyboard.
    tip: str = ""  # Why it cannot be used, or what it is.
    zooms: bool = False  # Its look is a `CardLook`, which Space, a long hover or an idle click shows large.
    lifts: bool = True  # Under the pointer, if it can be clicked.
    tab_stop: bool = True
    rides: str = ""  # The key of a piece with which it lifts and is dragged.
    on_click: Callable[[], object] | None = field(default=None, compare=False)
    on_drop: Callable[[QPointF], object] | None = field(default=None, compare=False)  # Makes it draggable.

    @property
    def rect(self) -> QRectF:
        width, height = self.look.width * self.pose.scale, self.look.height * self.pose.scale
        return QRectF(self.pose.x - width / 2, self.pose.y - height / 2, width, height)


Pieces: TypeAlias = dict[str, Piece]  # By key. The order is the order of Tab.


def spread(count: int, centre: float, pitch: float) -> list[float]:
    """Evenly spaced positions round a centre."""
    return [centre + (index - (count - 1) / 2) * pitch for index in range(count)]
