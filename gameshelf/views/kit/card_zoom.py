"""A card at the full size of the window, and its neighbours by the arrow keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QWidget

from gameshelf.views.kit.animation import Animator, Tween, between
from gameshelf.views.kit.card_painting import draw_card
from gameshelf.views.kit.image_decoding import size_of
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.translation import announce, tr
from gameshelf.views.kit.widgets import STRETCH, button, column, label, row
from gameshelf.views.theme import Speed, px

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_MARGIN = 14


@dataclass(frozen=True)
class Slide:
    paint: Callable[[QPainter, QRectF], object]
    origin: QRectF  # Where the card lies in the window.
    description: str
    picture: Picture | None = None

    def uncropped(self) -> tuple[QSizeF, Callable[[QPainter, QRectF], object]]:
        """Its shape and its painter. A deck's card shows all of its picture here, whatever its frame leaves out."""
        picture = self.picture
        if not picture or not picture.frame or (size := size_of(picture.path)).isEmpty():
            return self.origin.size(), self.paint
        whole = replace(picture, frame=replace(picture.frame, whole=True))
        return QSizeF(size.transposed() if picture.frame.turn % 2 else size), partial(draw_card, picture=whole)


class CardZoom(Overlay):
    """Grows from the card at `place` in its row. The arrows go along the row, and any other key or click closes it.

    A `glance`, under a resting pointer, takes neither keys nor clicks.
    """

    pauses_play = False

    def __init__(self, parent: QWidget, slides: Sequence[Slide], place: int, *, glance: bool = False) -> None:
        super().__init__(parent, dim=0.55 if glance else 0.88)
        self.place = place
        self._slides = slides
        self._growth = 0.0
        self._position = label("", "strong", centred=True)
        self._arrows = [] if glance or len(slides) < 2 else self._add_arrows()
        self._show_slide()
        if glance:
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.show()
        else:
            self.present()
        Animator(self).play([Tween(Speed.FADE, self._grow)])

    def picture_rect(self) -> QRectF:
        """Once it has grown."""
        beside = max(self._arrows[1].width(), self._position.width()) + px(_MARGIN) if self._arrows else 0
        room = QSizeF(self.width() - 2 * (px(_MARGIN) + beside), self.height() - 2 * px(_MARGIN))
        size = self._shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize().expandedTo(QSize(1, 1))
        return QRectF(QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2), size)

    def _add_arrows(self) -> list[QPushButton]:
        previous = button(tr("Previous card"), partial(self._step, -1), "icon", glyph="back", name="previous")
        following = button(tr("Next card"), partial(self._step, 1), "icon", glyph="onward", name="next")
        for each in (previous, following):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Or it would keep the arrow keys to itself.
        sides = row(previous, STRETCH, following)
        self.setLayout(column(STRETCH, sides, STRETCH, row(STRETCH, self._position), margin=_MARGIN))
        return [previous, following]

    def _step(self, by: int) -> None:
        self.place = (self.place + by) % len(self._slides)
        self._show_slide()
        announce(self, self.accessibleName())

    def _show_slide(self) -> None:
        slide = self._slides[self.place]
        self.setAccessibleName(slide.description)
        self._position.setText(tr("{number:,} of {count:,}").format(number=self.place + 1, count=len(self._slides)))
        self._shape, self._paint = slide.uncropped()
        self._pixmap = QPixmap()
        self.update()

    def _grow(self, progress: float) -> None:
        self._growth = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        full = self.picture_rect()
        pixels = (full.size() * self.devicePixelRatio()).toSize()
        if self._pixmap.size() != pixels:
            self._pixmap = QPixmap(pixels)
            self._pixmap.setDevicePixelRatio(self.devicePixelRatio())
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with smooth_painter(self._pixmap) as painter:
                self._paint(painter, QRectF(QPointF(), full.size()))
        origin = self._slides[self.place].origin
        start, end = ((each.x(), each.y(), each.width(), each.height()) for each in (origin, full))
        now = QRectF(*(between(a, b, self._growth) for a, b in zip(start, end, strict=True)))
        # A wide picture is uncovered as it grows out of its card, and never squeezed.
        shown = QRectF(QPointF(), now.size().scaled(QSizeF(pixels), Qt.AspectRatioMode.KeepAspectRatio))
        shown.moveCenter(QRectF(self._pixmap.rect()).center())
        with smooth_painter(self) as painter:
            painter.drawPixmap(now, self._pixmap, shown)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := _STEPS.get(Qt.Key(event.key())):
            self._step(by)
        elif not event.isAutoRepeat():
            window = self.window()
            self.dismiss()
            if event.text().isalnum() and isinstance(field := window.focusWidget(), QLineEdit):
                QApplication.sendEvent(field, event)  # Or a vote for 12 would become one for 2.
