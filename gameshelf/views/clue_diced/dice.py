"""Dice as cubes in perspective. One drawing serves at rest and in the air, so a die lands without a jump."""

import math
from dataclasses import dataclass, replace
from functools import reduce
from itertools import cycle, islice
from typing import Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QQuaternion, QTransform, QVector3D

from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.views.clue_diced.looks import SHADE, draw_portrait, draw_rimmed_badge
from gameshelf.views.kit.cache import ImageCache
from gameshelf.views.kit.motion import Tween, ease_out, linear
from gameshelf.views.kit.painting import downward, draw_glow, draw_glyph, grown, pen, rounded, square
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.table.look import Look, image_of
from gameshelf.views.table.piece import Pose
from gameshelf.views.table.sprite import Sprite
from gameshelf.views.theme import CREAM, GOLD, Speed, tint

SIZE = 104
_EDGE = 84  # Of the cube, which needs more room than that when it stands on a corner.
_EYE = QVector3D(2.6, 3.3, 9)  # In half edges. Off to one side: the top of a resting die is square, and two sides show.
_FRAMES = 40  # Of a tumble. They are drawn before the throw; its path is still worked out for every frame shown.
_CORNER = 7
_CORE = QTransform.fromScale(0.95, 0.95)
_LACQUER = "#8a1f2b"
_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
# Each side's outward direction and its corners, clockwise from the top left. The first is on top at rest.
_SIDES = [
    (out, (out - right - down, out + right - down, out + right + down, out - right + down))
    for right, down in ((_X, _Y), (_X, -_Z), (-_Z, _Y), (_Z, _Y), (_X, _Z), (-_X, _Y))
    for out in [QVector3D.crossProduct(right, down)]
]
_LIGHT = QVector3D(0.25, -0.25, 1).normalized()
_images: ImageCache[QImage] = ImageCache(megabytes=6)


@dataclass(frozen=True)
class SuspectSide(Look):
    colour: str
    portrait: Picture

    margin = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, _CORNER), QColor(CREAM))
        draw_portrait(painter, grown(rect, -6), self.colour, self.portrait, 9)
        draw_rimmed_badge(painter, QRectF(rect.left() + 3, rect.bottom() - 30, 27, 27), self.colour)


@dataclass(frozen=True)
class BonusSide(Look):
    face: Face

    margin = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, _CORNER), downward(rect, "#b8343f", _LACQUER))
        painter.strokePath(rounded(grown(rect, -6), 8), pen(tint(GOLD, 0.7), 1.6))
        draw_glyph(painter, grown(rect, -15), f"bonus-{self.face}", "#ffe6a3")


@dataclass(frozen=True)
class Shadow(Look):
    margin = 16

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_glow(painter, rect, 14, self.margin, SHADE, 0.55)


@dataclass(frozen=True)
class Die(Look):
    sides: tuple[Look, ...]
    body: str
    lit: bool = False
    spin: tuple[float, float] = (0, 0)  # Degrees from rest: rolling sideways, and end over end.
    rise: float = 0  # Above the table, from 0 to 1.

    margin = 30

    @classmethod
    def suspect(cls, rules: ClueRules, colour: str, *, lit: bool = False) -> Self:
        at = rules.colours.index(colour)
        colours = rules.colours[at:] + rules.colours[:at]
        sides = tuple(SuspectSide(_EDGE, _EDGE, each, art(f"portraits/{each}")) for each in colours)
        return cls(SIZE, SIZE, sides, CREAM, lit)

    @classmethod
    def bonus(cls, rules: ClueRules, face: Face, *, lit: bool = False) -> Self:
        """House rules may list any number of faces: the cube shows the result, and the five that follow it."""
        at = rules.bonus_die.index(face)
        faces = islice(cycle(rules.bonus_die), at, at + len(_SIDES))
        return cls(SIZE, SIZE, tuple(BonusSide(_EDGE, _EDGE, each) for each in faces), _LACQUER, lit)

    @property
    def is_fleeting(self) -> bool:
        return self.spin != (0, 0)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """Smooth outlines and strokes are most of the cost, so a die in the air does without them."""
        density, at_rest = painter.deviceTransform().m11(), not self.is_fleeting
        shadow, *images = (
            _image(look, math.ceil(4 * density) / 4) for look in (Shadow(_EDGE - 6, _EDGE - 6), *self.sides)
        )
        visible = self._visible_sides()
        painter.translate(rect.center())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, at_rest)
        painter.drawImage(square(QPointF(4 + 6 * self.rise, 9 + 12 * self.rise), _EDGE + 26), shadow)
        if self.lit:
            _draw_halo(painter, [corners for _, corners, _ in visible])
        painter.setBrush(QColor(self.body).darker(118))
        for _, corners, _ in visible:  # The core shows between the sides' round corners.
            painter.drawConvexPolygon(_CORE.map(corners))
        for index, corners, light in visible:
            image = images[index]
            if at_rest:  # Steep perspective would skip pixels, and glitter.
                across, down = (QLineF(corners.at(0), corners.at(at)).length() * density for at in (1, 3))
                image = image.scaled(
                    math.ceil(across), math.ceil(down), mode=Qt.TransformationMode.SmoothTransformation
                )
            _draw_side(painter, image, corners, light)

    def _visible_sides(self) -> list[tuple[int, QPolygonF, float]]:
        """Those that face the eye, each with its corners in perspective and the light on it."""
        turn = QQuaternion.fromAxisAndAngle(_Y, self.spin[0]) * QQuaternion.fromAxisAndAngle(_X, self.spin[1])
        found = []
        for index, (normal, corners) in enumerate(_SIDES):
            facing = turn.rotatedVector(normal)
            if QVector3D.dotProduct(facing, _EYE) > 1.1:
                outline = QPolygonF([_projected(turn.rotatedVector(corner)) for corner in corners])
                found.append((index, outline, QVector3D.dotProduct(facing, _LIGHT)))
        return found


@dataclass(frozen=True)
class Throw:
    """From `start`, the die bounces three times and rolls to rest. `twist`, from 0 to 1, varies it."""

    die: Die
    start: Pose
    end: Pose
    twist: float

    def frames(self) -> list[Die]:
        way = 1 if self.start.x < self.end.x else -1
        across, over = -way * (560 + 300 * self.twist), 680 - 330 * self.twist
        moments = (frame / _FRAMES for frame in range(_FRAMES + 1))
        return [
            replace(self.die, spin=(across * (1 - moment) ** 2, over * (1 - moment) ** 2), rise=_rise(moment))
            for moment in moments
        ]

    def tween(self, sprite: Sprite) -> Tween:
        frames = self.frames()

        def step(progress: float) -> None:
            rise = _rise(progress)
            pose = self.start.toward(self.end, ease_out(progress)).moved(y=-46 * rise)
            if (frame := frames[round(progress * _FRAMES)]) is not sprite.look:
                sprite.set_look(frame)
            sprite.set_pose(replace(pose, scale=1 + 0.25 * rise, opacity=min(1, 10 * progress)))

        return Tween(Speed.TUMBLE, step, easing=linear)


def _rise(progress: float) -> float:
    return abs(math.cos(3.5 * math.pi * progress**1.25)) * math.pow(1 - progress, 1.6)


def _projected(point: QVector3D) -> QPointF:
    seen = _EYE + (point - _EYE) * ((_EYE.z() - 1) / (_EYE.z() - point.z()))
    return seen.toPointF() * (_EDGE / 2) - QPointF(6, 9)


def _draw_side(painter: QPainter, image: QImage, corners: QPolygonF, light: float) -> None:
    onto = QTransform()
    if QTransform.squareToQuad(corners, onto):
        painter.save()
        painter.setTransform(onto, True)
        painter.drawImage(QRectF(0, 0, 1, 1), image)
        painter.restore()
        painter.save()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.setBrush(tint(SHADE, min(0.5, max(0, 0.36 * (0.94 - light)))))
        painter.drawConvexPolygon(corners)
        painter.restore()


def _draw_halo(painter: QPainter, sides: list[QPolygonF]) -> None:
    outline = QPainterPath()
    outline.addPolygon(reduce(QPolygonF.united, map(_CORE.map, sides)))
    outline.closeSubpath()
    for width, strength in ((30, 0.2), (22, 0.35), (15, 1)):
        painter.strokePath(outline, pen(tint(GOLD, strength), width))


def _image(look: Look, density: float) -> QImage:
    return _images.get((look, density), lambda: image_of(look, density))
