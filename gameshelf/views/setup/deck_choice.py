"""The choice of decks in set-up."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from gameshelf.bots.vision.embedding_store import indexed_card_ids
from gameshelf.i18n import AnyText
from gameshelf.presenters.setup.deck_selection import DeckSelection
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import STRETCH, button, checkbox, column, label, panel, reveal, row
from gameshelf.views.picture_indexing import IndexingBar, indexer_of, offer_indexing
from gameshelf.views.studio.card_image_cache import CardImageCache
from gameshelf.views.studio.deck_button import DeckButton
from gameshelf.views.theme import px, tuning

_DECKS_ACROSS = 2


class DeckChoice(QWidget):
    def __init__(self, draft: PlanDraft, entry: WindowEntry, shell: Shell) -> None:
        super().__init__()
        self._draft, self._shell = draft, shell
        self.selection = selection = DeckSelection(draft)
        self._learnt = entry.views().learnt_cards()
        mixing = checkbox(tr("Mix decks"), selection.is_mixing, selection.set_mixing, name="mix")
        damage = label("", "alarm", wrap=True)
        damage.setObjectName("damaged-decks")
        studio = button(
            tr("Deck studio"), lambda: self._visit_studio(selection.chosen[0]), "quiet", glyph="cards", name="studio"
        )
        grid = self._deck_grid()
        self._total = label("", "muted", wrap=True)
        self._fill = checkbox("", False, lambda on: draft.change(fill_deck=on), name="fill")
        self._language = label("", "muted", wrap=True)
        self._language.setObjectName("bots-language")
        self._wordless = label("", "muted", wrap=True)
        self._wordless.setObjectName("wordless")
        add_words = button(tr("Add words"), self._add_words, name="add-words")
        look = button(tr("Let them look"), lambda: offer_indexing(shell, selection.cards), name="let-look")
        self._notice = panel(column(self._wordless, row(STRETCH, add_words, look, gap=8), gap=4, margin=8), "row")
        self._indexer, self._indexing = indexer_of(shell), IndexingBar(shell, offers=False)
        heading = row(label(tr("Pictures"), "strong"), STRETCH, mixing, studio)
        notes = damage, self._total, self._fill, self._indexing, self._notice, self._language
        self.setLayout(column(heading, grid, *notes, gap=6))
        mixing.setVisible(len(selection.decks) > 1)
        _show_note(damage, selection.damage_note())
        self._reveal = QTimer(self, singleShot=True)
        self._reveal.timeout.connect(self._reveal_offer)
        draft.on_change(self._show_plan)
        self._indexer.progressed.connect(self._show_wordless)
        self._show_plan()

    def _deck_grid(self) -> QGridLayout:
        faces = CardImageCache(self, megabytes=8)
        self._buttons = {
            each: DeckButton(deck, faces, partial(self.selection.pick, each))
            for each, deck in self.selection.decks.items()
        }
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for index, each in enumerate(self._buttons.values()):
            grid.addWidget(each, *divmod(index, _DECKS_ACROSS))
        for index in range(_DECKS_ACROSS):
            grid.setColumnStretch(index, 1)
        return grid

    def _show_plan(self) -> None:
        selection = self.selection
        for deck_id, each in self._buttons.items():
            each.setChecked(deck_id in selection.chosen)
        if self._fill.isHidden() or not self.isVisible():
            self._reveal.start()
        _show_note(self._total, selection.mix_note())
        _show_note(self._fill, selection.fill_offer(tuning.language.code))
        _show_note(self._language, selection.language_note())
        with QSignalBlocker(self._fill):
            self._fill.setChecked(self._draft.plan.fill_deck)
        self._indexing.show_cards(selection.cards if selection.has_bots else ())
        self._show_wordless()

    def _known_to_bots(self) -> set[str]:
        return {*indexed_card_ids(), *self._learnt}

    def _show_wordless(self) -> None:
        note = self.selection.wordless_note(self._known_to_bots())
        self._wordless.setText(translated(note))
        self._notice.setVisible(bool(note) and not self._indexer.is_busy)

    def _reveal_offer(self) -> None:
        """Below many decks, the offer to fill up would be out of sight."""
        if self._fill.isVisible():
            reveal(self._fill)

    def _add_words(self) -> None:
        self._visit_studio(self.selection.deck_in_need_of_words(self._known_to_bots()))

    def _visit_studio(self, deck_id: str) -> None:
        self._shell.show_studio(deck_id, self._draft.plan)


def _show_note(widget: QLabel | QCheckBox, note: AnyText) -> None:
    widget.setText(translated(note))
    widget.setVisible(bool(note))
