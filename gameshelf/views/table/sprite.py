"""A look in the scene, and the ways in which it can move."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from gameshelf.views.kit.animation import Tween, ease_out, linear
from gameshelf.views.table.look import Look, pixmap_of
from gameshelf.views.table.piece import Pose
from gameshelf.views.theme import Speed

_ROUGH, _SMOOTH = Qt.TransformationMode.FastTransformation, Qt.TransformationMode.SmoothTransformation
_RISE = 0.08  # A card that turns without perspective seems to come this much nearer.


class Sprite(QGraphicsPixmapItem):
    def __init__(self, look: Look, pose: Pose, density: float, *, is_blank: bool = False) -> None:
        """A blank sprite has no picture until it is next given a look or a density."""
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.look = look
        self._density = density
        self.set_pose(pose)
        if not is_blank:
            self.set_look(look)

    def set_density(self, density: float) -> None:
        self._density = density
        self.set_look(self.look)

    def set_look(self, look: Look) -> None:
        self.look = look
        pixmap = pixmap_of(look, self._density)
        self.setPixmap(pixmap)
        self.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        self.set_pose(self.pose)

    def set_pose(self, pose: Pose) -> None:
        self.pose, density = pose, self._density
        # On whole device pixels an upright, unscaled pixmap is copied, not resampled: sharp, and quick.
        transform = QTransform.fromTranslate(round(pose.x * density) / density, round(pose.y * density) / density)
        # Filtering a card in perspective costs most of a frame, and it turns too fast for anyone to see.
        self.setTransformationMode(_ROUGH if pose.flip or pose.flat_flip else _SMOOTH)
        if pose.flip:
            transform.rotate(pose.flip, Qt.Axis.YAxis)
        if pose.flat_flip:
            turned = math.radians(pose.flat_flip)
            transform.scale(math.cos(turned), 1 + _RISE * abs(math.sin(turned)))
        self.setTransform(transform.rotate(pose.angle).scale(pose.scale / density, pose.scale / density))
        self.setOpacity(pose.opacity)

    def glide(self, to: Pose, duration: float = Speed.FLY, *, arc: float = 0, sound: str = "") -> Tween:
        """From where it is now."""
        start = self.pose

        def step(progress: float) -> None:
            self.set_pose(start.toward(to, progress, arc))

        return Tween(duration, step, sound=sound)

    def appear(self, duration: float = Speed.FADE, *, sound: str = "") -> Tween:
        """Hides it now, and pops it back into place."""
        to = self.pose
        self.set_pose(to.faded(0.7))
        return replace(self.glide(to, duration, sound=sound), easing=ease_out)

    def turn_over(self, face: Look, duration: float = Speed.FLIP, *, sound: str = "flip", flat: bool = False) -> Tween:
        """The new face goes on only when the card is edge-on. `flat` is for many large cards at once."""

        def step(progress: float) -> None:
            if progress >= 0.5 and self.look != face:
                self.set_look(face)
            degrees = 180 * (progress if progress < 0.5 else progress - 1)
            self.set_pose(replace(self.pose, flat_flip=degrees) if flat else replace(self.pose, flip=degrees))

        return Tween(duration, step, sound=sound)

    def riffle(self, index: int, reach: float) -> Tween:
        """Swings out of its pile and back, as the pile's `index`th card does in a shuffle."""
        pile = self.pose

        def step(progress: float) -> None:
            swing = math.sin(progress * 3 * math.pi) * (1 if index % 2 else -1) * (0.6 + index / 10)
            self.set_pose(replace(pile.moved(reach * swing), angle=9 * swing))

        return Tween(2 * Speed.FLY, step, easing=linear, sound="" if index else "shuffle")

    def hop(self, stops: list[QPointF], duration: float) -> list[Tween]:
        """One jump to each stop in turn."""
        tweens, start = [], self.pose
        for index, stop in enumerate(stops):
            landing = replace(start, x=stop.x(), y=stop.y())

            def step(progress: float, start: Pose = start, landing: Pose = landing) -> None:
                self.set_pose(start.toward(landing, progress).moved(y=-96 * progress * (1 - progress)))

            tweens.append(Tween(duration, step, index * duration, linear, "hop"))
            start = landing
        return tweens
