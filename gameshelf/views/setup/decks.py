"""The choice of decks in set-up."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QWidget

from gameshelf.bots.looking.sightings import seen_cards
from gameshelf.decks.deck import Card, DamagedDeck, all_decks, default_deck, mix
from gameshelf.errors import BadInput
from gameshelf.i18n import say, say_n, wording_n
from gameshelf.models import store
from gameshelf.models.manifest import MULTILINGUAL
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.widgets import STRETCH, button, checkbox, column, label, panel, row
from gameshelf.views.kit.words import deck_name, joined, tr, translated
from gameshelf.views.looking import LookingBar, looker_of, offer_to_look
from gameshelf.views.studio.deck_button import DeckButton
from gameshelf.views.studio.faces import Faces
from gameshelf.views.theme import px

_DECKS_ACROSS = 2
_UNDERSTOOD = {
    "en": say("Bots understand typed English clues."),
    "fr": say("Bots understand typed French clues."),
    "de": say("Bots understand typed German clues."),
    "es": say("Bots understand typed Spanish clues."),
}


class DeckChoice(QWidget):
    def __init__(self, draft: PlanDraft, entry: WindowEntry, shell: Shell) -> None:
        super().__init__()
        self._draft, self._shell = draft, shell
        damaged: list[DamagedDeck] = []
        self._decks = {deck.id: deck for deck in all_decks(damaged.append)}
        self._learnt = entry.views().learnt_cards()
        existing = tuple(each for each in dict.fromkeys(draft.plan.decks) if each in self._decks)
        if existing != draft.plan.decks:
            draft.change(decks=existing)

        self._mixing = checkbox(tr("Mix decks"), len(existing) > 1, self._set_mixing, name="mix")
        studio = button(tr("Deck studio"), self._visit_studio, "quiet", glyph="cards", name="studio")
        grid = self._deck_grid()
        self._total = label("", "muted", wrap=True)
        self._fill = checkbox("", False, lambda on: draft.change(fill_deck=on), name="fill")
        self._language = label("", "muted", wrap=True)
        self._language.setObjectName("bots-language")
        self._wordless = label("", "muted", wrap=True)
        self._wordless.setObjectName("wordless")
        add_words = button(tr("Add words"), self._add_words, name="add-words")
        look = button(tr("Let them look"), lambda: offer_to_look(shell, self.cards()), name="let-look")
        self._notice = panel(column(self._wordless, row(STRETCH, add_words, look, gap=8), gap=4, margin=8), "row")
        self._looker, self._looking = looker_of(shell), LookingBar(shell, offers=False)
        self._seen: set[str] = set()
        heading = row(label(tr("Pictures"), "strong"), STRETCH, self._mixing, studio)
        self.setLayout(
            column(
                heading,
                grid,
                *_damage_notice(len(damaged)),
                self._total,
                self._fill,
                self._looking,
                self._notice,
                self._language,
                gap=6,
            )
        )
        self._mixing.setVisible(len(self._decks) > 1)
        self._reveal = QTimer(self, singleShot=True, interval=30)
        self._reveal.timeout.connect(self._reveal_offer)
        draft.on_change(self._show_plan)
        self._looker.progressed.connect(self._show_wordless)
        self._show_plan()

    def problem(self) -> str:
        """Why the game cannot start with these decks, if it cannot."""
        cards, needed = self.cards(), self._needed()
        if len(cards) >= needed or (self._draft.plan.fill_deck and self._can_fill(cards, needed)):
            return ""
        shortage = wording_n(
            "This table needs {count} card, and you have {owned}.",
            "This table needs {count} cards, and you have {owned}.",
        )
        remedy = (
            say("Fill up the deck, or mix in another.")
            if self._can_fill(cards, needed)
            else say("Add pictures, or mix in another deck.")
        )
        return joined(shortage(count=needed, owned=len(cards)), remedy)

    def _deck_grid(self) -> QGridLayout:
        faces = Faces(self, megabytes=8)
        self._buttons = {each: DeckButton(deck, faces, partial(self._pick, each)) for each, deck in self._decks.items()}
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for index, each in enumerate(self._buttons.values()):
            grid.addWidget(each, *divmod(index, _DECKS_ACROSS))
        for index in range(_DECKS_ACROSS):
            grid.setColumnStretch(index, 1)
        return grid

    def _chosen(self) -> tuple[str, ...]:
        return self._draft.plan.decks or (default_deck().id,)

    def cards(self) -> tuple[Card, ...]:
        return mix(self._decks[each] for each in self._chosen())

    def _needed(self) -> int:
        try:
            return self._draft.plan.cards_needed
        except BadInput:
            return 0  # The rules do not suit this table, and the page says so.

    def _can_fill(self, cards: tuple[Card, ...], needed: int) -> bool:
        return len(cards) < needed <= len({card.id for card in (*cards, *default_deck().cards)})

    def _lacks_words(self, card: Card) -> bool:
        return not card.has_words and card.id not in self._learnt and card.id not in self._seen

    def _pick(self, deck_id: str) -> None:
        chosen = self._chosen() if self._mixing.isChecked() else ()
        others = tuple(each for each in chosen if each != deck_id)
        self._draft.change(decks=others if others and deck_id in chosen else (*others, deck_id))

    def _set_mixing(self, mixing: bool) -> None:
        self._draft.change(decks=self._chosen() if mixing else self._chosen()[:1])

    def _show_plan(self) -> None:
        plan, cards, needed = self._draft.plan, self.cards(), self._needed()
        for deck_id, each in self._buttons.items():
            each.setChecked(deck_id in self._chosen())
        self._total.setVisible(self._mixing.isChecked())
        total = say_n(
            "{count:,} card in the mix, each picture once.",
            "{count:,} cards in the mix, each picture once.",
            len(cards),
        )
        self._total.setText(translated(total) if len(plan.decks) > 1 else tr("Choose more decks to shuffle in."))
        if self._fill.isHidden() or not self.isVisible():
            self._reveal.start()
        self._fill.setVisible(self._can_fill(cards, needed))
        offer = wording_n("Fill up with {count} card from {deck}", "Fill up with {count} cards from {deck}")
        self._fill.setText(translated(offer(count=needed - len(cards), deck=deck_name(default_deck()))))
        with QSignalBlocker(self._fill):
            self._fill.setChecked(plan.fill_deck)
        download = say("For that they will first fetch a model of {size:,} MB.", size=MULTILINGUAL.megabytes)
        must_fetch = plan.language != "en" and not store.is_present(MULTILINGUAL)
        self._language.setText(joined(_UNDERSTOOD[plan.language], download if must_fetch else ""))
        self._language.setVisible(self._has_bots())
        self._looking.show_cards(cards if self._has_bots() else ())
        self._show_wordless()

    def _has_bots(self) -> bool:
        return any(not player.is_person for player in self._draft.plan.players)

    def _show_wordless(self) -> None:
        self._seen = seen_cards()
        wordless = sum(map(self._lacks_words, self.cards()))
        self._notice.setVisible(self._has_bots() and wordless > 0 and not self._looker.is_busy)
        notice = say_n(
            "{count:,} card has no words. Bots can only guess at it until they have looked at it.",
            "{count:,} cards have no words. Bots can only guess at them until they have looked at them.",
            wordless,
        )
        self._wordless.setText(translated(notice))

    def _reveal_offer(self) -> None:
        """Below many decks, the offer to fill up would be out of sight. Runs once it has its place."""
        for area in self.window().findChildren(QScrollArea):
            if area.isAncestorOf(self) and self._fill.isVisible():
                area.ensureWidgetVisible(self._fill)

    def _add_words(self) -> None:
        self._visit_studio(
            next(each for each in self._chosen() if any(map(self._lacks_words, self._decks[each].cards)))
        )

    def _visit_studio(self, deck_id: str = "") -> None:
        self._shell.show_studio(deck_id or self._chosen()[0], self._draft.plan)


def _damage_notice(count: int) -> list[QLabel]:
    text = say_n(
        "{count} deck cannot be opened. See the deck studio.",
        "{count} decks cannot be opened. See the deck studio.",
        count,
    )
    notice = label(translated(text), "alarm", wrap=True)
    notice.setObjectName("damaged-decks")
    return [notice] if count else []
