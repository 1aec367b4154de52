"""The scene of a table. It is told which pieces there are, and makes its sprites and spots agree."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QMouseEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from gameshelf.controllers.worker import Worker
from gameshelf.views.kit.animation import Animator, Tween
from gameshelf.views.kit.card_zoom import CardZoom, Slide
from gameshelf.views.kit.page import fade_over
from gameshelf.views.kit.widgets import discard
from gameshelf.views.table.look import Look, forget_frames, image_of, is_ready, pixmap_of
from gameshelf.views.table.piece import TABLE_HEIGHT, TABLE_WIDTH, Piece, Pieces, Pose
from gameshelf.views.table.shared_looks import CardLook
from gameshelf.views.table.spot import Spot
from gameshelf.views.table.sprite import Sprite
from gameshelf.views.theme import Speed, tuning

_TABLE = QRectF(0, 0, TABLE_WIDTH, TABLE_HEIGHT)
_LIFT = 12
_CARD_PAINTERS = min(4, os.cpu_count() or 1)  # Decoding a card takes most of a frame, and a position can have dozens.
_IN_HAND = 1000  # Added to the z of what is being dragged.


class Stage(QGraphicsView):
    touched = Signal()  # Before any click is acted on, so that an animation can be brought to its end first.
    rescaled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pieces: Pieces = {}
        self.sprites: dict[str, Sprite] = {}
        self.spots: dict[str, Spot] = {}
        self._put_away: dict[str, Spot] = {}  # Hidden for an animation. Most are needed again, and are slow to make.
        self.extent = _TABLE  # What is in the middle of the widget.
        self.extent_in: Callable[[QSizeF], QRectF] = lambda _: _TABLE  # A game may put spare room to use.
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAcceptDrops(False)

        self._scale = self._density = 1.0
        self._hovered = ""
        self._zoom: CardZoom | None = None
        self._glancing = False
        self._settler = Animator(self)
        self._worker = Worker()
        self._card_painters = ThreadPoolExecutor(_CARD_PAINTERS)
        self._sharpen = QTimer(self, singleShot=True, interval=120)
        self._sharpen.timeout.connect(self.redraw_sharp)
        # While its page fades in, the first looks are painted between frames, so that the fade can begin at once.
        self._unpainted: list[Look] = []
        self._painting = QTimer(self)
        self._painting.timeout.connect(self._paint_next)

    def close_down(self) -> None:
        self._worker.close()
        self._card_painters.shutdown(wait=False, cancel_futures=True)
        self._settler.cancel()
        self._painting.stop()

    def arrange(self, pieces: Pieces, *, gently: bool = False) -> None:
        """Makes the scene exactly these pieces, whatever an animation has left. `gently` lets them slide there."""
        self._settler.cancel()
        forget_frames()
        if self._zoom and any(piece.zooms and pieces.get(key) != piece for key, piece in self.pieces.items()):
            self.close_zoom()
        self.pieces = pieces
        self.remove(*(key for key in self.sprites if key not in pieces))
        for key, piece in pieces.items():
            pose = self.sprites[key].pose if gently and key in self.sprites else self._resting_pose(key)
            self.put(key, replace(piece, pose=pose))
        self._place_spots()
        while self._put_away:
            discard(self._put_away.popitem()[1])
        if gently:
            self._settle()
        else:  # Any paint that comes before the scene's own makes it forget where things lay, and leave slices there.
            self.viewport().update()

    def put(self, key: str, piece: Piece, start: Pose | None = None) -> Sprite:
        """Adds or changes one sprite, for an animation. It lasts until the next `arrange`."""
        pose = start or piece.pose
        if sprite := self.sprites.get(key):
            if sprite.look != piece.look:
                sprite.set_look(piece.look)
            if sprite.pose != pose:
                sprite.set_pose(pose)
        else:
            can_wait = not is_ready(piece.look, self._density) and fade_over(self) is not None
            if can_wait:
                self._unpainted.append(piece.look)
                self._painting.start()
            sprite = self.sprites[key] = Sprite(piece.look, pose, self._density, is_blank=can_wait)
            self._scene.addItem(sprite)
        sprite.setZValue(piece.z)
        return sprite

    def remove(self, *keys: str) -> None:
        for key in keys:
            if sprite := self.sprites.pop(key, None):
                self._scene.removeItem(sprite)

    def swap(self, old: Iterable[str], new: Pieces) -> None:
        """Changes some of the scenery, even in the middle of an animation."""
        gone = [key for key in old if key not in new]
        self.remove(*gone)
        self.pieces = {key: piece for key, piece in self.pieces.items() if key not in gone} | new
        for key, piece in new.items():
            self.put(key, piece)

    def rename(self, names: Mapping[str, str]) -> None:
        """Changes only what a screen reader says, by key."""
        self.pieces = {key: replace(piece, name=names.get(key, piece.name)) for key, piece in self.pieces.items()}
        self._place_spots()

    def keys(self, *prefixes: str) -> list[str]:
        return [key for key in self.sprites if key.startswith(prefixes)]

    def morph(self, pieces: Pieces, duration: float = Speed.FLY) -> Iterator[Tween]:
        """A beat that brings the given pieces to their places, fading in those that are new."""
        for key, piece in pieces.items():
            if sprite := self.sprites.get(key):
                # A look of another size takes over at the size of the old one.
                ratio = sprite.look.width / piece.look.width if isinstance(piece.look, CardLook) else 1
                start = replace(sprite.pose, scale=sprite.pose.scale * ratio)
                self.put(key, piece, start)
                if start != piece.pose:
                    yield sprite.glide(piece.pose, duration)
            else:
                yield self.put(key, piece).appear()

    def fly_past(self, key: str, piece: Piece, to: Pose, *, arc: float = 0, sound: str = "") -> Tween:
        """From under one thing to under another. Dozens may wait their turn, so it has a sprite only on its way."""

        def step(progress: float) -> None:
            if progress < 1:
                self.put(key, piece, piece.pose.toward(to, progress, arc))
            else:
                self.remove(key)

        return Tween(Speed.FLY, step, sound=sound)

    def fade(self, keys: Iterable[str]) -> list[Tween]:
        return [self.sprites[key].glide(self.sprites[key].pose.faded(), Speed.FADE) for key in keys]

    def preload(self, looks: Iterable[Look], done: Callable[[], object]) -> None:
        """Draws looks on a worker, so that no frame of the animation has to."""
        density, text = self._density, tuning.text
        missing = []
        for look in dict.fromkeys(looks):
            if is_ready(look, density):
                pixmap_of(look, density)  # Marks it as just used, or the new ones might push it out of the cache.
            else:
                missing.append(look)

        def paint() -> dict[Look, QImage]:
            cards = {
                look: self._card_painters.submit(image_of, look, density)
                for look in missing
                if isinstance(look, CardLook)
            }
            others = {look: image_of(look, density) for look in missing if look not in cards}
            return others | {look: coming.result() for look, coming in cards.items()}

        def keep(images: dict[Look, QImage]) -> None:
            for look, image in images.items():
                if text == tuning.text:  # Large print may have come or gone meanwhile.
                    pixmap_of(look, density, image)
            done()

        self._worker.run(paint, keep)

    def lock(self) -> None:
        """Nothing can be clicked until the next `arrange`."""
        self._settler.cancel()
        self.close_zoom()
        self.pieces, self._hovered = {}, ""
        self._hide_spots(list(self.spots))

    def zoom(self, key: str, *, glance: bool = False) -> None:
        """The arrow keys then go along its row: the cards whose keys begin alike, such as `hand:`, in Tab's order."""
        self.close_zoom()
        corner, row = self.mapTo(self.window(), QPointF()), key.partition(":")[0]
        slides = {
            each: Slide(look.paint_face, self.on_screen(piece.rect).translated(corner), piece.name, look.picture)
            for each, piece in self.pieces.items()
            if piece.zooms and each.partition(":")[0] == row and isinstance(look := piece.look, CardLook)
        }
        if key in slides:
            self._zoom = CardZoom(self.window(), list(slides.values()), list(slides).index(key), glance=glance)
            self._zoom.dismissed.connect(partial(self._forget_zoom, list(slides)))
            self._glancing = glance

    def close_zoom(self) -> None:
        if self._zoom:
            self._zoom.dismiss()

    def redraw_sharp(self) -> None:
        self._density = self._scale * self.devicePixelRatio()
        for sprite in self.sprites.values():
            sprite.set_density(self._density)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # In 64ths: exact in binary, so that a sprite's scale and the view's cancel out, and few sizes get cached.
        self._scale = max(1, int(64 * min(self.width() / TABLE_WIDTH, self.height() / TABLE_HEIGHT) + 0.2)) / 64
        self.extent = self.extent_in(QSizeF(self.size()) / self._scale)
        middle = self.extent.center() * 2 * self._scale
        left, top = (self.width() - middle.x()) // 2, (self.height() - middle.y()) // 2
        self.setTransform(QTransform.fromScale(self._scale, self._scale))
        self.setSceneRect(*(length / self._scale for length in (-left, -top, self.width() - 1, self.height() - 1)))
        super().resizeEvent(event)
        self._place_spots()
        self.rescaled.emit()
        if self.sprites:
            self._sharpen.start()
        else:
            self.redraw_sharp()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange):
            self._sharpen.start()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # A table never scrolls.

    def _paint_next(self) -> None:
        if self._unpainted:
            pixmap_of(self._unpainted.pop(), self._density)
        else:
            self._painting.stop()
            self.redraw_sharp()

    def _forget_zoom(self, row: list[str]) -> None:
        """If the keyboard was on one of the row, it goes on from the card that was last shown."""
        spots = [self.spots.get(key) for key in row]
        if (
            self._zoom
            and not self._glancing
            and self.window().focusWidget() in spots
            and (last := spots[self._zoom.place])
        ):
            last.setFocus()
        self._zoom, self._glancing = None, False

    def on_screen(self, rect: QRectF) -> QRectF:
        return self.viewportTransform().mapRect(rect)

    def _place_spots(self) -> None:
        named = {key: piece for key, piece in self.pieces.items() if piece.name}
        self._hide_spots([key for key in self.spots if key not in named])
        for key, piece in named.items():
            spot = self.spots[key] = self.spots.get(key) or self._put_away.pop(key, None) or self._new_spot(key, piece)
            spot.set_piece(piece)
            spot.setGeometry(self.on_screen(piece.rect).toAlignedRect().adjusted(-3, -3, 3, 3))
            spot.show()
        for key in sorted(named, key=lambda key: named[key].z):
            self.spots[key].raise_()

    def _hide_spots(self, keys: Iterable[str]) -> None:
        for key in keys:
            spot = self._put_away[key] = self.spots.pop(key)
            if spot.hasFocus() and (table := self.parentWidget()):
                table.setFocus()
            spot.put_away()

    def _new_spot(self, key: str, piece: Piece) -> Spot:
        spot = Spot(key, piece, self)
        spot.pressed.connect(self._pressed)
        spot.clicked.connect(lambda: self._click(key))
        spot.hovered.connect(partial(self._hover, key))
        spot.rested_on.connect(lambda: None if self._zoom else self.zoom(key, glance=True))
        spot.zoom_wanted.connect(partial(self.zoom, key))
        spot.dragged.connect(partial(self._drag, key))
        spot.dropped.connect(partial(self._drop, key))
        return spot

    def _pressed(self) -> None:
        self.close_zoom()
        self.touched.emit()

    def _click(self, key: str) -> None:
        if piece := self.pieces.get(key):
            if piece.on_click:
                piece.on_click()
            elif piece.zooms:
                self.zoom(key)

    def _hover(self, key: str, inside: bool) -> None:
        if self._glancing:
            self.close_zoom()
        if piece := self.pieces.get(key):
            self._hovered = (piece.rides or key) if inside else ""
            self._settle()

    def _group(self, key: str) -> list[str]:
        return [each for each, piece in self.pieces.items() if key in (each, piece.rides) and each in self.sprites]

    def _drag(self, key: str, offset: QPointF) -> None:
        self._settler.cancel()
        for each in self._group(key):
            piece = self.pieces[each]
            self.sprites[each].setZValue(piece.z + _IN_HAND)
            self.sprites[each].set_pose(piece.pose.moved(offset.x() / self._scale, offset.y() / self._scale))

    def _drop(self, key: str, offset: QPointF) -> None:
        piece = self.pieces.get(key)
        self.arrange(self.pieces, gently=True)
        if piece and piece.on_drop:
            piece.on_drop(piece.rect.center() + offset / self._scale)

    def _resting_pose(self, key: str) -> Pose:
        piece = self.pieces[key]
        leader = self.pieces.get(self._hovered) if self._hovered in (key, piece.rides) else None
        lifted = leader and leader.lifts and (leader.on_click or leader.zooms)
        return piece.pose.moved(y=-min(_LIFT, leader.look.height / 12)) if leader and lifted else piece.pose

    def _settle(self) -> None:
        """Slides each piece that is out of place to where it rests."""
        poses = {key: self._resting_pose(key) for key in self.pieces if key in self.sprites}
        astray = {key: pose for key, pose in poses.items() if self.sprites[key].pose != pose}
        self._settler.play([[self.sprites[key].glide(pose, Speed.HOVER) for key, pose in astray.items()]])
