"""Offers back the pictures that the open deck has lost from its list."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.views.kit.translation import announce, tr, tr_n
from gameshelf.views.kit.widgets import Drawing, Wide, button, label, row
from gameshelf.views.studio.card_image_cache import CardImageCache

_SHOWN = 3


class StrayPicturesBar(QFrame):
    def __init__(self, studio: DeckStudio) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._studio = studio
        self._faces = CardImageCache(self, megabytes=2)
        self._faces.ready.connect(self.update)
        self._text = label("", "strong", wrap=True)
        self._text.setObjectName("strays")
        restore = button(tr("Put back"), studio.restore_strays, glyph="take-back", name="restore-strays")
        discard = button(tr("Discard"), studio.discard_strays, "quiet", name="discard-strays")
        self.setLayout(row(Drawing(76, 54, self._draw_cards), Wide(self._text), restore, discard, margin=8))
        self.hide()
        studio.changed.connect(self._show_strays)

    def _show_strays(self) -> None:
        count = len(self._studio.strays)
        text = tr_n(
            "{count:,} picture has dropped out of this deck, perhaps in a sync.",
            "{count:,} pictures have dropped out of this deck, perhaps in a sync.",
            count,
        ).format(count=count)
        if count and (self.isHidden() or text != self._text.text()):
            announce(self, text)
        self._text.setText(text)
        self.setVisible(bool(count))
        self.update()

    def _draw_cards(self, painter: QPainter, rect: QRectF) -> None:
        cards, width = self._studio.strays[:_SHOWN], round(rect.height() * 2 / 3)
        pitch = (rect.width() - width) // (_SHOWN - 1)
        for place, card in enumerate(cards):
            left = (place + (_SHOWN - len(cards)) / 2) * pitch
            self._faces.draw(painter, QRectF(round(left), 0, width, rect.height()), card)
