"""The album in the window: the ending and then each round, as pictures to copy or save."""

from functools import cache, partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QKeySequence, QPaintEvent, QPixmap, QShortcut
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.memories import PastGame
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import cards_by_id
from gameshelf.engine.dixit.view import DixitView
from gameshelf.games.dixit.presenters.album_pages import EndingPage, RoundPage, ending_page, round_pages
from gameshelf.games.dixit.views.album_export import offer_album, offer_picture
from gameshelf.games.dixit.views.album_picture import AlbumPictures
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, tr
from gameshelf.views.kit.widgets import STRETCH, Wide, button, column, dropdown, relabel, row, scrolling
from gameshelf.views.theme import em

_LEGIBLE_WIDTH = 800  # A page that would be narrower than this scrolls instead.


class AlbumViewer(Overlay):
    def __init__(self, shell: Shell, game: PastGame) -> None:
        super().__init__(shell, dim=1)
        assert isinstance(game.room, DixitView)
        self.setAccessibleName(tr("Album"))
        self._shell, self._game, self._worker = shell, game, Worker()
        self._pages: list[EndingPage | RoundPage] = [ending_page(game.room), *round_pages(game.room)]
        self._pictures = cache(lambda: AlbumPictures(game, cards_by_id(game.plan.decks)))  # Made on the worker.
        self._wanted = 0
        self._sheet = _AlbumSheet()
        self._scroller = scrolling(column(STRETCH, row(STRETCH, self._sheet, STRETCH, gap=0), STRETCH, gap=0))
        self._scroller.installEventFilter(self)
        rounds = (tr("Round {number}").format(number=number) for number in range(1, len(self._pages)))
        self._chooser = dropdown(tr("Page"), [tr("The ending"), *rounds], 0, self._turn_to)
        self._chooser.setObjectName("album-page")
        previous = button(tr("Previous"), partial(self._step, -1), "icon", glyph="back", name="previous")
        following = button(tr("Next"), partial(self._step, 1), "icon", glyph="onward", name="next")
        self._copy_button = copy = button(tr("Copy picture"), self._copy, glyph="duplicate", name="copy-picture")
        save = button(tr("Save picture"), self._save, glyph="picture", name="save-picture")
        whole = button(tr("Save the album"), partial(offer_album, shell, game), glyph="book", name="save-album")
        close = button(tr("Close"), self.dismiss, "icon", glyph="close", name="close")
        tools = row(previous, self._chooser, following, STRETCH, copy, save, whole, close, gap=8)
        self.setLayout(column(tools, Wide(self._scroller), margin=14))
        within = Qt.ShortcutContext.WidgetWithChildrenShortcut  # Not under a message that lies over the album.
        for key, step in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):  # A button would keep these to itself.
            QShortcut(QKeySequence(key), self, partial(self._step, step), context=within)
        QShortcut(QKeySequence.StandardKey.Copy, self, self._copy, context=within)
        worker = self._worker
        self.dismissed.connect(worker.close)
        self.destroyed.connect(lambda: worker.close())
        self._turn_to(0)
        self.present(following)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.parent():
            return super().eventFilter(watched, event)
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _step(self, by: int) -> None:
        self._turn_to((self._wanted + by) % len(self._pages))

    def _turn_to(self, place: int) -> None:
        """The last page stays until this one is drawn. One that is turned past meanwhile is never drawn."""

        def draw() -> tuple[QImage, str] | None:
            return self._pictures().draw(self._pages[place]) if place == self._wanted else None

        self._wanted = place
        relabel(self._copy_button, tr("Copy picture"), "duplicate")
        self._chooser.setCurrentIndex(place)
        self._worker.run(draw, self._show_page)

    def _show_page(self, drawn: tuple[QImage, str] | None) -> None:
        if drawn:
            self._sheet.show_picture(*drawn)
            self._fit()
            self._scroller.verticalScrollBar().setValue(0)
            announce(self, drawn[1])

    def _fit(self) -> None:
        if not (size := self._sheet.picture.size()).isEmpty():
            room = self._scroller.size() - QSize(self._scroller.verticalScrollBar().sizeHint().width(), 0)
            fitted = size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).width()
            width = min(max(fitted, em(_LEGIBLE_WIDTH)), room.width())
            self._sheet.setFixedSize(width, width * size.height() // size.width())

    def _copy(self) -> None:
        def copy(_: None) -> None:
            QGuiApplication.clipboard().setImage(self._sheet.picture)
            relabel(self._copy_button, tr("Copied"), "check")  # A toast would cover the scores.
            announce(self, tr("The picture is copied. Paste it into a message."))

        self._worker.run(lambda: None, copy)  # After the page that is being drawn.

    def _save(self) -> None:
        page = self._chooser.currentText()
        self._worker.run(lambda: None, lambda _: offer_picture(self._shell, self._game, page, self._sheet.picture))


class _AlbumSheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("album-picture")
        self.picture = QImage()
        self._scaled = QPixmap()

    def show_picture(self, picture: QImage, words: str) -> None:
        self.picture, self._scaled = picture, QPixmap()
        self.setAccessibleName(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatio()
        if self._scaled.size() != size and not self.picture.isNull():  # A painter's own scaling frays small text.
            self._scaled = QPixmap.fromImage(self.picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        with smooth_painter(self) as painter:
            painter.drawPixmap(QRectF(self.rect()), self._scaled, QRectF(self._scaled.rect()))
