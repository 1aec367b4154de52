"""Dice as cubes in perspective, and their throwing.

One drawing serves at rest and in the air, so a die lands without a jump. A game gives only its sides.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import cycle, islice
from typing import Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPolygonF,
    QQuaternion,
    QTransform,
    QVector2D,
    QVector3D,
)

from gameshelf.views.kit.animation import Tween, ease_out, linear
from gameshelf.views.kit.image_cache import ImageCache
from gameshelf.views.kit.painting import draw_glow, grown, pen, rounded, square
from gameshelf.views.table.look import Look, image_of
from gameshelf.views.table.piece import Piece, Pieces, Pose
from gameshelf.views.table.sprite import Sprite
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import CREAM, GOLD, Speed, tint, tuning

GRIP, HELD = "dice", "held:"  # The keys of a handful's button, and of each die in it.
_CARRY = 220
_FLYING = 200  # Above everything that lies still.
SIZE = 104
EDGE = 84  # Of the cube, which needs more room than that when it stands on a corner.
_EYE = QVector3D(2.6, 3.3, 9)  # In half edges. Off to one side: the top of a resting die is square, and two sides show.
_FRAMES = 40  # Of a tumble. They are drawn before the throw; its path is still worked out for every frame shown.
CORNER = 7  # Of a side.
_CORE = QTransform.fromScale(0.95, 0.95)
_SHADE = "#140a04"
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
class Shadow(Look):
    margin = 16

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_glow(painter, rect, 14, self.margin, _SHADE, 0.55)


@dataclass(frozen=True)
class Die(Look):
    sides: tuple[Look, ...]
    body: str
    lit: bool = False
    heading: float = 0  # Degrees clockwise, as it lies on the table.
    spin: tuple[float, float] = (0, 0)  # Degrees from rest: rolling sideways, and end over end.
    rise: float = 0  # Above the table, from 0 to 1.

    margin = 30

    @classmethod
    def showing(cls, sides: Sequence[Look], top: int, body: str = CREAM, *, lit: bool = False) -> Self:
        """House rules may list any number of sides: the cube has the one on top, and the five that follow it."""
        return cls(SIZE, SIZE, tuple(islice(cycle(sides), top, top + len(_SIDES))), body, lit)

    @property
    def is_fleeting(self) -> bool:
        return self.spin != (0, 0)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """Smooth outlines and strokes are most of the cost, so a die in the air does without them."""
        density, at_rest = painter.deviceTransform().m11(), not self.is_fleeting
        shadow, *images = (
            _image(look, math.ceil(4 * density) / 4) for look in (Shadow(EDGE - 6, EDGE - 6), *self.sides)
        )
        visible = self._visible_sides()
        painter.translate(rect.center())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, at_rest)
        painter.save()
        painter.translate(4 + 6 * self.rise, 9 + 12 * self.rise)
        painter.rotate(self.heading * at_rest)
        painter.drawImage(square(QPointF(), EDGE + 26), shadow)
        painter.restore()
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
        turn *= QQuaternion.fromAxisAndAngle(_Z, self.heading)
        found = []
        for index, (normal, corners) in enumerate(_SIDES):
            facing = turn.rotatedVector(normal)
            if QVector3D.dotProduct(facing, _EYE) > 1.1:
                outline = QPolygonF([_projected(turn.rotatedVector(corner)) for corner in corners])
                found.append((index, outline, QVector3D.dotProduct(facing, _LIGHT)))
        return found


@dataclass(frozen=True)
class DieFlight:
    """From `start`, the die bounces three times and rolls to rest. `twist`, from 0 to 1, varies it."""

    die: Die
    start: Pose
    end: Pose
    twist: float
    carry: tuple[float, float] = (0, 0)  # How far a flick takes it out of its way.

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
            swing = math.sin(math.pi * ease_out(progress))
            pose = self.start.toward(self.end, ease_out(progress))
            pose = pose.moved(self.carry[0] * swing, self.carry[1] * swing - 46 * rise)
            opacity = min(1, self.start.opacity + 10 * progress)
            if (frame := frames[round(progress * _FRAMES)]) is not sprite.look:
                sprite.set_look(frame)
            sprite.set_pose(replace(pose, scale=pose.scale * (1 + 0.25 * rise), opacity=opacity))

        return Tween(Speed.TUMBLE, step, easing=linear)


@dataclass(frozen=True)
class Grip(Look):
    """A pool of light under dice that wait to be thrown."""

    margin = 22

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = min(self.height, SIZE) / 2
        draw_glow(painter, rect, radius, self.margin, GOLD, 0.4)
        painter.strokePath(rounded(rect, radius), pen(GOLD, 4, Qt.PenStyle.DotLine))


class DiceInHand:
    """Dice that a person throws: with a click, a flick, or Enter or Space. A table keeps one."""

    def __init__(self) -> None:
        self._flick: tuple[int, QPointF] | None = None  # The turn, and how far the dice were moved in it.

    def flick(self, turn: int) -> QPointF | None:
        """How far the dice were dragged in this turn, if they were."""
        return self._flick[1] if self._flick and self._flick[0] == turn else None

    def offered(self, dice: Sequence[Piece], turn: int, name: str, throw: Callable[[], object]) -> Pieces:
        """One button, whose key is `GRIP`, for all the dice. `name` is what a screen reader says."""
        area = grown(reduce(QRectF.united, (die.rect for die in dice)), 14)

        def let_go(at: QPointF) -> None:
            self._flick = turn, at - area.center()
            throw()

        pose, z = Pose(area.center().x(), area.center().y()), dice[0].z - 1
        grip = Piece(Grip(area.width(), area.height()), pose, z, name, on_click=throw, on_drop=let_go)
        return {GRIP: grip} | {f"{HELD}{index}": replace(die, rides=GRIP) for index, die in enumerate(dice)}

    def held(self, dice: Sequence[Piece], turn: int, hand: Pose | None = None) -> Pieces:
        """Dice that are somebody else's to throw, or that wait for chance: where a flick left them, else in `hand`."""
        if (flick := self.flick(turn)) is not None:
            dice = [replace(die, pose=die.pose.moved(flick.x(), flick.y())) for die in dice]
        elif hand:
            dice = [replace(die, pose=die.pose.toward(hand, 0.75)) for die in dice]
        return {f"{HELD}{index}": die for index, die in enumerate(dice)}

    def rattle(self, stage: Stage, turn: int) -> list[Tween]:
        """A shake before the throw, unless it was a flick. A double click skips only this, and not the tumble."""
        stage.remove(GRIP)
        if self.flick(turn) is not None:
            return []
        return [_shake(stage.sprites[key], index) for index, key in enumerate(stage.keys(HELD))]


def frames_of(stage: Stage, dice: Pieces, hand: Pose, turn: int) -> list[Look]:
    """What `tumble` will show, to be drawn beforehand."""
    throws = _throws(stage, dice, hand, turn).values() if tuning.pace and not tuning.reduced_motion else ()
    return [frame for throw in throws for frame in throw.frames()]


def tumble(stage: Stage, dice: Pieces, hand: Pose, turn: int, flick: QPointF | None = None) -> list[Tween]:
    """A beat that lands the dice among these pieces. They leave the `DiceInHand`, or else `hand`."""
    throws, tweens = _throws(stage, dice, hand, turn), [Tween(0, sound="dice")]
    carry = QVector2D(flick or QPointF()).normalized() * _CARRY
    stage.remove(GRIP, *stage.keys(HELD))
    for index, (key, throw) in enumerate(throws.items()):
        sprite = stage.put(key, Piece(throw.die, throw.start, _FLYING + index))
        is_in_sight = throw.start.opacity > 0  # Then it cannot wait for its turn, or it would show its result.
        tween = replace(throw, carry=(carry.x(), carry.y())).tween(sprite)
        tweens.append(tween.after(0 if is_in_sight else 1.3 * Speed.STAGGER * index))
    return tweens


def _throws(stage: Stage, pieces: Pieces, hand: Pose, turn: int) -> dict[str, DieFlight]:
    """From one hand the farthest goes first, so that no die has to pass through another."""
    dice = [(key, piece.look, piece.pose) for key, piece in pieces.items() if isinstance(piece.look, Die)]
    starts = [stage.sprites[key].pose for key in stage.keys(HELD)]
    if len(starts) != len(dice):
        dice.sort(key=lambda each: -abs(each[2].x - hand.x))
        starts = [hand.moved(y=60 * (index % 2) - 30).faded() for index in range(len(dice))]
    return {
        key: DieFlight(die, start, end, (turn * 0.37 + index * 0.29) % 1)
        for index, ((key, die, end), start) in enumerate(zip(dice, starts, strict=True))
    }


def _shake(sprite: Sprite, index: int) -> Tween:
    rest = sprite.pose

    def step(progress: float) -> None:
        swing = math.sin(4 * math.pi * progress + 2 * index) * math.sin(math.pi * progress)
        sprite.set_pose(replace(rest.moved(7 * swing, -12 * abs(swing)), angle=rest.angle + 14 * swing))

    return Tween(Speed.DOUBLE_CLICK, step, easing=linear)


def _rise(progress: float) -> float:
    return abs(math.cos(3.5 * math.pi * progress**1.25)) * math.pow(1 - progress, 1.6)


def _projected(point: QVector3D) -> QPointF:
    seen = _EYE + (point - _EYE) * ((_EYE.z() - 1) / (_EYE.z() - point.z()))
    return seen.toPointF() * (EDGE / 2) - QPointF(6, 9)


def _draw_side(painter: QPainter, image: QImage, corners: QPolygonF, light: float) -> None:
    onto = QTransform()
    if QTransform.squareToQuad(corners, onto):
        painter.save()
        painter.setTransform(onto, True)
        painter.drawImage(QRectF(0, 0, 1, 1), image)
        painter.restore()
        painter.save()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.setBrush(tint(_SHADE, min(0.5, max(0, 0.36 * (0.94 - light)))))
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
