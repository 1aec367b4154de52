"""A deck's cards in a grid. Only those in or near sight are ever drawn or read."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gameshelf.controllers.seen_captions import SeenCaptions
from gameshelf.decks.deck import CARD_ASPECT, Card
from gameshelf.views.kit.card_painting import corner_radius
from gameshelf.views.kit.image_cache import ImageCache
from gameshelf.views.kit.painting import draw_text, grown, pen, rounded, smooth_painter, square
from gameshelf.views.kit.translation import tooltip, tr, translated_card
from gameshelf.views.studio.card_image_cache import CardImageCache
from gameshelf.views.studio.deck_button import draw_tick
from gameshelf.views.theme import CREAM, GOLD, MUTED, Size, Typeface, em, font, px, tint, tuning

Index = QModelIndex | QPersistentModelIndex
_Flag = QItemSelectionModel.SelectionFlag
_TOP = QModelIndex()
_TOP_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
_CELL_WIDTH = 126
_CAPTION_HEIGHT = 34


class CardList(QAbstractListModel):
    def __init__(self, seen: SeenCaptions, parent: QListView) -> None:
        super().__init__(parent)
        self.cards: Sequence[Card] = ()
        self._seen = seen

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        card = translated_card(self.cards[index.row()])
        if role == Qt.ItemDataRole.AccessibleTextRole:
            words = ". ".join(filter(None, (card.title, card.description))) or self._sight(card) or tr("No description")
            return tr("Card {number}: {words}").format(number=index.row() + 1, words=words)
        return tooltip(card.description[:400] or self._sight(card)) if role == Qt.ItemDataRole.ToolTipRole else None

    def seen_in(self, card: Card) -> str:
        """For a card that has no words of its own."""
        return "" if card.has_words else self._seen.caption(card, tuning.language)

    def _sight(self, card: Card) -> str:
        caption = self.seen_in(card)
        return caption and tr("The bots saw: {words}").format(words=caption)

    def show_cards(self, cards: Sequence[Card]) -> bool:
        """False if the cards have changed places, and so the view has lost its selection."""
        known = len(self.cards)
        if [card.id for card in cards[:known]] != [card.id for card in self.cards]:
            self.beginResetModel()
            self.cards = cards
            self.endResetModel()
            return False
        if len(cards) > known:
            self.beginInsertRows(_TOP, known, len(cards) - 1)
            self.cards = cards
            self.endInsertRows()
        self.cards = cards
        return True


class CardGrid(QListView):
    opened = Signal(int)
    viewed = Signal(int)
    removal_asked = Signal()
    selected = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("cards")
        self.setAccessibleName(tr("Cards"))
        self.faces = CardImageCache(self, megabytes=64)
        self.faces.ready.connect(self.viewport().update)
        self.seen = SeenCaptions(self)
        self.seen.ready.connect(self.viewport().update)
        self.list = CardList(self.seen, self)
        self.editable = False
        self.setModel(self.list)
        self.setItemDelegate(_CardPainter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.doubleClicked.connect(lambda index: self.opened.emit(index.row()))
        self.selectionModel().selectionChanged.connect(self.selected)

    def show_cards(self, cards: Sequence[Card], *, same_deck: bool) -> None:
        chosen = {card.id for card in self.selection()} if same_deck else set()
        place, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self.seen.refresh_all()  # A word may have been struck out.
        if not same_deck:
            self.faces.cancel_pending()
            self.list.show_cards(())
        if not self.list.show_cards(cards) and same_deck and cards:
            selection = QItemSelection()
            for row, card in enumerate(cards):
                if card.id in chosen:
                    selection.select(self.list.index(row), self.list.index(row))
            self.selectionModel().select(selection, _Flag.Select)
            self.selectionModel().setCurrentIndex(self.list.index(min(place, len(cards) - 1)), _Flag.NoUpdate)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled if same_deck else 0)
        self.viewport().update()

    def chosen_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def selection(self) -> list[Card]:
        return [self.list.cards[row] for row in self.chosen_rows()]

    def go_to(self, row: int) -> None:
        self.selectionModel().setCurrentIndex(self.list.index(row), _Flag.ClearAndSelect)

    def fit(self) -> None:
        """Shares the width among whole columns, with room for the scroll bar whether it shows or not."""
        bar = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent, None, self.verticalScrollBar())
        room = self.width() - bar - 2
        width = room // max(1, room // px(_CELL_WIDTH))
        self.setGridSize(
            QSize(width, _face_rect(QRectF(0, 0, width, 0)).toRect().bottom() + em(_CAPTION_HEIGHT) + px(6))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.faces.busy:
            self._read_ahead()

    def _read_ahead(self) -> None:
        """Asks for the two rows below and the two above, so that cards are ready when they scroll into sight."""
        cell, top = self.gridSize(), self.verticalScrollBar().value()
        across = max(1, self.viewport().width() // cell.width())
        first, beyond = top // cell.height() * across, ((top + self.height()) // cell.height() + 1) * across
        size = (_face_rect(QRectF(0, 0, cell.width(), 0)).size() * self.devicePixelRatio()).toSize()
        cards = self.list.cards
        near = (*cards[beyond : beyond + 2 * across], *cards[max(0, first - 2 * across) : first])
        for card in near[: max(0, self.faces.capacity(size) - (beyond - first))]:
            self.faces.face(card, size)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(px(36))  # Qt's own step is a whole row.

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.faces.cancel_pending()
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def selectionCommand(self, index: Index, /, event: QEvent | None = None) -> QItemSelectionModel.SelectionFlag:
        """The tick in a card's corner adds it to the selection, for those who don't know of Ctrl."""
        if isinstance(event, QMouseEvent) and index.isValid() and self.editable:
            tick = _tick_rect(_face_rect(QRectF(self.visualRect(index))))
            if grown(tick, px(6)).contains(event.position()):
                return _Flag.Toggle if event.type() == QEvent.Type.MouseButtonPress else _Flag.NoUpdate
        return super().selectionCommand(index, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.currentIndex().row()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and row >= 0:
            self.opened.emit(row)
        elif key == Qt.Key.Key_Space and not event.modifiers() and row >= 0:
            self.viewed.emit(row)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_asked.emit()
        elif key == Qt.Key.Key_Escape and self.selectionModel().hasSelection():
            self.clearSelection()
        else:
            super().keyPressEvent(event)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid
        self._captions: ImageCache[QPixmap] = ImageCache(megabytes=8)  # Laying text out costs more than the card.

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, state = self._grid.list.cards[index.row()], option.state
        face = _face_rect(QRectF(option.rect))
        chosen, hovered = QStyle.StateFlag.State_Selected in state, QStyle.StateFlag.State_MouseOver in state
        focused = QStyle.StateFlag.State_HasFocus in state and tuning.keyboard
        self._grid.faces.draw(painter, face, card)
        if chosen or hovered or focused:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = rounded(grown(face, px(3)), corner_radius(face) + px(3))
            painter.strokePath(ring, pen(GOLD if chosen else tint(CREAM, 0.4), px(3)))
            if focused:
                painter.strokePath(ring, pen("white", px(3), Qt.PenStyle.DotLine))
            if self._grid.editable:
                draw_tick(painter, _tick_rect(face), chosen)
            painter.restore()
        seen = self._grid.list.seen_in(card)
        if card.has_words or seen:
            width, density = face.width(), self._grid.devicePixelRatio()
            key = (
                card.id,
                card.title,
                card.description,
                card.associations[:4],
                seen,
                width,
                density,
                tuning.text,
                tuning.zoom,
            )
            caption = self._captions.get(key, lambda: _caption_pixmap(card, seen, width, density))
            painter.drawPixmap(face.bottomLeft(), caption)


def _caption_pixmap(card: Card, seen: str, width: float, density: float) -> QPixmap:
    """All that lies under a card: its own words, or else what the bots saw in it."""
    place = QRectF(0, px(4), width, em(_CAPTION_HEIGHT))
    pixmap = QPixmap((QSizeF(width, place.bottom() + px(6)) * density).toSize())
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth_painter(pixmap) as painter:
        if seen:
            draw_text(painter, place, seen, Typeface.QUOTE, px(Size.SMALL - 1), MUTED, align=_TOP_CENTRE, wrap=True)
        else:
            _draw_words(painter, place, translated_card(card))
    return pixmap


def _draw_words(painter: QPainter, place: QRectF, card: Card) -> None:
    """A title shows whole, on two lines if need be. Of other words, only the start."""
    if card.title:
        draw_text(painter, place, card.title, Typeface.TEXT, px(Size.SMALL - 1), align=_TOP_CENTRE, wrap=True)
        return
    words = card.description or ", ".join(card.associations[:4])
    painter.setFont(font(Typeface.TEXT, em(Size.SMALL - 1)))
    painter.setPen(CREAM)
    shown = painter.fontMetrics().elidedText(words[:100], Qt.TextElideMode.ElideRight, int(place.width()))
    painter.drawText(place, _TOP_CENTRE, shown)


def _face_rect(cell: QRectF) -> QRectF:
    width = cell.width() - 2 * px(7)
    return QRectF(cell.left() + px(7), cell.top() + px(6), width, round(width / CARD_ASPECT))


def _tick_rect(face: QRectF) -> QRectF:
    return square(face.topRight() + QPointF(-px(17), px(17)), px(22))
