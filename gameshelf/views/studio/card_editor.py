"""The dialog that edits one card's frame and words."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from gameshelf.controllers.card_edits import CardForm, store_card_edit
from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.controllers.edit_saver import UnsavedEdit
from gameshelf.decks.deck import Card, Deck
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated_card
from gameshelf.views.kit.widgets import STRETCH, Wide, button
from gameshelf.views.picture_indexing import indexer_of
from gameshelf.views.studio.editor_dialog import field, step_buttons
from gameshelf.views.studio.frame_editor import FrameEditor
from gameshelf.views.studio.frame_tools import FrameTools
from gameshelf.views.studio.saving_editor import SavingEditor
from gameshelf.views.studio.suggested_words import SuggestedWords
from gameshelf.views.theme import em


class CardEditor(SavingEditor):
    def __init__(self, parent: Shell, studio: DeckStudio, place: int) -> None:
        super().__init__(parent, studio)
        self.setAccessibleName(tr("Card editor"))
        self.place = place
        self._studio = studio
        self._deck_id, self._cards = studio.deck.id, list(studio.deck.cards)
        self._framing = framing = FrameEditor()
        self._title = QLineEdit()
        self._title.setObjectName("card-title")
        self._description = _text_box("description", tr("For example: Grandad asleep in a deckchair"))
        self._associations = _text_box("associations", tr("For example: the calm before the storm"))
        self._suggestions = SuggestedWords(
            studio, indexer_of(parent), lambda words: words in self._edited().associations
        )
        self._suggestions.kept.connect(self._associations.appendPlainText)
        self._associations.textChanged.connect(self._suggestions.mark_kept)
        purpose = tr("What it shows, for bots and screen readers.")
        clues = tr("Clues that might fit, one a line. The more there are, the better bots play.")
        self.lay_out(
            [Wide(framing), FrameTools(framing), self._suggestions],
            [
                field(tr("Title"), self._title),
                Wide(field(tr("Description"), self._description, purpose)),
                Wide(field(tr("Associations"), self._associations, clues)),
            ],
            [
                *step_buttons(self._step),
                STRETCH,
                button(tr("Undo changes"), self.revert, glyph="take-back", name="revert"),
                button(tr("Done"), self.dismiss, "primary", name="done"),
            ],
        )
        self.revert()
        self.present()
        framing.setFocus()

    def unsaved(self) -> UnsavedEdit[Deck] | None:
        before, after, struck = self._cards[self.place], self._edited(), self._suggestions.changes()
        if after == before and not struck:
            return None

        def stored(deck: Deck) -> None:
            self._cards[self.place] = after
            self._suggestions.mark_stored(struck)
            self._studio.show_stored(deck)

        return UnsavedEdit(partial(store_card_edit, self._deck_id, before, after, struck), stored)

    def _edited(self) -> Card:
        card = self._cards[self.place]
        texts = self._title.text(), self._description.toPlainText(), self._associations.toPlainText()
        return CardForm(*texts, self._framing.frame).applied_to(card, translated_card(card))

    def _step(self, by: int) -> None:
        def step() -> None:
            self.place = (self.place + by) % len(self._cards)
            self.revert()

        self.save_then(step)

    def revert(self) -> None:
        card = self._cards[self.place] = self._studio.current(self._cards[self.place])
        self.title.setText(tr("Card {number:,} of {count:,}").format(number=self.place + 1, count=len(self._cards)))
        self._framing.show_picture(card.image, card.frame)
        shown = translated_card(card)
        self._title.setText(shown.title)
        self._description.setPlainText(shown.description)
        self._associations.setPlainText("\n".join(card.associations))
        self._suggestions.show_card(card)


def _text_box(name: str, example: str) -> QPlainTextEdit:
    box = QPlainTextEdit(tabChangesFocus=True, placeholderText=example)
    box.setObjectName(name)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    box.setMinimumHeight(em(48))
    return box
