"""Says that a deck cannot be opened, and offers to rebuild it from its pictures."""

from PySide6.QtWidgets import QFrame

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.decks.deck import DamagedDeck
from gameshelf.i18n import shortened
from gameshelf.views.kit.translation import announce, problem_text, tr
from gameshelf.views.kit.widgets import Wide, button, label, row


class DamagedDeckBar(QFrame):
    def __init__(self, studio: DeckStudio) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._studio = studio
        self._text = label("", "strong", wrap=True)
        self._text.setObjectName("damaged-deck")
        self._rebuild = button(tr("Rebuild the deck"), studio.rebuild_damaged, glyph="take-back", name="rebuild")
        self.setLayout(row(8, Wide(self._text), self._rebuild, margin=8))
        self.hide()
        studio.changed.connect(self.refresh)

    def refresh(self) -> None:
        deck = self._studio.damaged
        if deck and (text := _explanation(deck)) != self._text.text():
            self._text.setText(text)
            announce(self, text)
        self._rebuild.setVisible(bool(deck and deck.can_be_rebuilt))
        self.setVisible(deck is not None)


def _explanation(deck: DamagedDeck) -> str:
    if not deck.can_be_rebuilt:
        return tr("A deck was left out. {problem}").format(problem=problem_text(deck.problem))
    if not deck.name:
        return tr("A deck’s list of cards is damaged or missing, but its pictures are still here.")
    text = tr("The list of cards in {deck} is damaged or missing, but its pictures are still here.")
    return text.format(deck=shortened(deck.name, 40))
