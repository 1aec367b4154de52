"""One card's frame and words. However the editor is left, the changes are kept."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from gameshelf.controllers.studio import Studio
from gameshelf.decks.card_words import tidy_associations, tidy_line
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.widgets import STRETCH, Wide, button
from gameshelf.views.kit.words import tr, translated_card
from gameshelf.views.looking import looker_of
from gameshelf.views.studio.frame_tools import FrameTools
from gameshelf.views.studio.framing import Framing
from gameshelf.views.studio.suggestions import Suggestions
from gameshelf.views.studio.workbench import Workbench, field, step_buttons
from gameshelf.views.theme import em


class CardEditor(Workbench):
    def __init__(self, parent: Shell, studio: Studio, place: int) -> None:
        super().__init__(parent, "")
        self.setAccessibleName(tr("Card editor"))
        self.place = place
        self._studio = studio
        self._deck_id, self._cards = studio.deck.id, list(studio.deck.cards)
        self._framing = framing = Framing()
        self._title = QLineEdit()
        self._title.setObjectName("card-title")
        self._description = _text_box("description", tr("For example: Grandad asleep in a deckchair"))
        self._associations = _text_box("associations", tr("For example: the calm before the storm"))
        self._suggestions = Suggestions(studio, looker_of(parent), lambda words: words in self._typed_associations())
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
                button(tr("Undo changes"), self._show_card, glyph="take-back", name="revert"),
                button(tr("Done"), self.dismiss, "primary", name="done"),
            ],
        )
        self.dismissed.connect(self.keep)
        self._show_card()
        self.present()
        framing.setFocus()

    def keep(self) -> None:
        stored = self._cards[self.place]
        shown = translated_card(stored)
        title, description = tidy_line(self._title.text()), tidy_line(self._description.toPlainText())
        card = replace(  # Words that were left alone stay as stored, and so go on following the reader's language.
            stored,
            frame=self._framing.frame,
            title=stored.title if title == tidy_line(shown.title) else title,
            description=stored.description if description == tidy_line(shown.description) else description,
            associations=self._typed_associations(),
        )
        if card != stored:
            self._cards[self.place] = card
            self._studio.store_card(self._deck_id, card)
        self._suggestions.store()

    def _typed_associations(self) -> tuple[str, ...]:
        return tidy_associations(self._associations.toPlainText().splitlines())

    def _step(self, by: int) -> None:
        self.keep()
        self.place = (self.place + by) % len(self._cards)
        self._show_card()

    def _show_card(self) -> None:
        card = self._cards[self.place]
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
