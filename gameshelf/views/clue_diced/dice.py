"""Dice as cubes in perspective. One drawing serves at rest and in the air, so a die lands without a jump."""

import math
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QQuaternion, QTransform, QVector3D

from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.views.clue_diced.flipbook import show_frame
from gameshelf.views.clue_diced.looks import SHADE, draw_portrait, draw_rimmed_badge
from gameshelf.views.kit.cache import ImageCache
from gameshelf.views.kit.motion import Tween, ease_out, linear
from gameshelf.views.kit.painting import downward, draw_glyph, grown, pen, rounded
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.table.look import Look, image_of
from gameshelf.views.table.piece import Pose
from gameshelf.views.table.sprite import Sprite
from gameshelf.views.theme import CREAM, GOLD, Speed, tint

SIZE = 104
_EDGE = 80  # Of the cube, which needs more room than that when it stands on a corner.
_EYE_DISTANCE = 6  # In half edges.
_LACQUER = "#8a1f2b"
_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
# Each side's rightward and downward directions. The first is on top when the die is at rest.
_SIDES = ((_X, _Y), (_X, -_Z), (-_Z, _Y), (_Z, _Y), (_X, _Z), (-_X, _Y))
_CAMERA = QQuaternion.fromAxisAndAngle(_X, 22) * QQuaternion.fromAxisAndAngle(_Y, -15)
_LIGHT = _CAMERA.rotatedVector(QVector3D(-0.1, -0.3, 1).normalized())
_sides: ImageCache[QImage] = ImageCache(megabytes=6)


@dataclass(frozen=True)
class SuspectSide(Look):
    colour: str
    portrait: Picture

    margin = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_portrait(painter, grown(rect, -3), self.colour, self.portrait, 10)
        draw_rimmed_badge(painter, QRectF(rect.left() + 2, rect.bottom() - 29, 27, 27), self.colour)


@dataclass(frozen=True)
class BonusSide(Look):
    face: Face

    margin = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(grown(rect, -3), 10), downward(rect, "#b0323d", _LACQUER))
        painter.strokePath(rounded(grown(rect, -4), 9), pen(tint(GOLD, 0.7), 1.6))
        draw_glyph(painter, grown(rect, -13), f"bonus-{self.face}", "#ffe6a3")


@dataclass(frozen=True)
class Die(Look):
    sides: tuple[Look, ...]
    body: str
    lit: bool = False
    spin: tuple[float, float] = (0, 0)  # Degrees from rest: rolling sideways, and end over end.
    rise: float = 0  # Above the table, from 0 to 1.

    margin = 34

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

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        density = math.ceil(2 * painter.deviceTransform().m11()) / 2
        images = [_side_image(side, density) for side in self.sides]
        painter.translate(rect.center())
        visible = self._visible_sides()
        outline, whole = QPainterPath(), QPolygonF()
        for _, corners, _ in visible:
            whole = whole.united(corners)
        outline.addPolygon(whole)
        outline.closeSubpath()

        shadow = outline.translated(3 + 5 * self.rise, 6 + 8 * self.rise)
        for width in (17, 9):
            painter.strokePath(shadow, pen(tint(SHADE, 0.16), width))
        painter.fillPath(shadow, tint(SHADE, 0.3))
        if self.lit:
            for width, strength in ((30, 0.2), (22, 0.35), (15, 1)):
                painter.strokePath(outline, pen(tint(GOLD, strength), width))
        painter.strokePath(outline, pen(QColor(self.body).darker(122), 6))  # Its round joins are the worn corners.
        painter.fillPath(outline, QColor(self.body).darker(108))
        for index, corners, light in visible:
            self._draw_side(painter, images[index], corners, light)

    def _visible_sides(self) -> list[tuple[int, QPolygonF, float]]:
        """Those that face the eye, each with its corners in perspective and the light on it."""
        turn = _CAMERA * QQuaternion.fromAxisAndAngle(_Y, self.spin[0]) * QQuaternion.fromAxisAndAngle(_X, self.spin[1])
        found = []
        for index, directions in enumerate(_SIDES):
            right, down = map(turn.rotatedVector, directions)
            normal = QVector3D.crossProduct(right, down)
            if normal.z() > 1 / _EYE_DISTANCE + 0.01:
                corners = (normal - right - down, normal + right - down, normal + right + down, normal - right + down)
                found.append((index, QPolygonF([*map(_projected, corners)]), QVector3D.dotProduct(normal, _LIGHT)))
        return found

    def _draw_side(self, painter: QPainter, image: QImage, corners: QPolygonF, light: float) -> None:
        unit, onto = QRectF(0, 0, 1, 1), QTransform()
        if QTransform.squareToQuad(corners, onto):
            painter.save()
            painter.setTransform(onto, True)
            painter.fillPath(rounded(unit, 0.12), QColor(self.body))
            painter.drawImage(unit, image)
            painter.fillPath(rounded(unit, 0.12), tint(SHADE, min(0.5, max(0, 0.42 * (0.95 - light)))))
            painter.restore()


def tumble(sprite: Sprite, die: Die, start: Pose, end: Pose, twist: float) -> Tween:
    """Thrown from `start`, it bounces three times and rolls to rest. `twist`, from 0 to 1, varies the throw."""
    way = 1 if start.x < end.x else -1

    def step(progress: float) -> None:
        travelled, spin_left = ease_out(progress), (1 - progress) ** 2
        rise = abs(math.cos(3.5 * math.pi * progress**1.25)) * (1 - progress) ** 1.6
        pose = start.toward(end, travelled).moved(y=-46 * rise)
        spin = (-way * (560 + 300 * twist) * spin_left, (680 - 330 * twist) * spin_left)
        show_frame(sprite, replace(die, spin=spin, rise=rise), last=progress == 1)
        sprite.set_pose(replace(pose, scale=1 + 0.25 * rise, opacity=min(1, 10 * progress)))

    return Tween(Speed.TUMBLE, step, easing=linear)


def _projected(point: QVector3D) -> QPointF:
    return point.toPointF() * (_EDGE / 2 * (_EYE_DISTANCE - 0.5) / (_EYE_DISTANCE - point.z()))


def _side_image(side: Look, density: float) -> QImage:
    return _sides.get((side, density), lambda: image_of(side, density))
