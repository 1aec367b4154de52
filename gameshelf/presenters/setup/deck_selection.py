"""Which decks a table plays with, and what set-up says about them."""

from collections.abc import Collection

from gameshelf.decks.deck import Card, DamagedDeck, all_decks, default_deck, mix
from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText, say, say_n, sentences
from gameshelf.models import store
from gameshelf.models.manifest import MULTILINGUAL
from gameshelf.presenters.setup.plan_draft import PlanDraft

_UNDERSTOOD = {
    "en": say("Bots understand typed English clues."),
    "fr": say("Bots understand typed French clues."),
    "de": say("Bots understand typed German clues."),
    "es": say("Bots understand typed Spanish clues."),
}


class DeckSelection:
    """A note that does not apply is empty."""

    def __init__(self, draft: PlanDraft) -> None:
        """Drops from the plan any deck that is gone."""
        self._draft = draft
        self._damaged: list[DamagedDeck] = []
        self.decks = {deck.id: deck for deck in all_decks(self._damaged.append)}
        existing = tuple(each for each in dict.fromkeys(draft.plan.decks) if each in self.decks)
        self.is_mixing = len(existing) > 1
        if existing != draft.plan.decks:
            draft.change(decks=existing)

    @property
    def chosen(self) -> tuple[str, ...]:
        return self._draft.plan.decks or (default_deck().id,)

    @property
    def cards(self) -> tuple[Card, ...]:
        return mix(self.decks[each] for each in self.chosen)

    @property
    def has_bots(self) -> bool:
        return any(not player.is_person for player in self._draft.plan.players)

    def pick(self, deck_id: str) -> None:
        """In a mix, picking a chosen deck takes it out, unless it is the last."""
        chosen = self.chosen if self.is_mixing else ()
        others = tuple(each for each in chosen if each != deck_id)
        self._draft.change(decks=others if others and deck_id in chosen else (*others, deck_id))

    def set_mixing(self, is_mixing: bool) -> None:
        self.is_mixing = is_mixing
        self._draft.change(decks=self.chosen if is_mixing else self.chosen[:1])

    def problem(self) -> AnyText:
        """Why the game cannot start with these decks."""
        owned, needed = len(self.cards), self._needed()
        if owned >= needed or (self._draft.plan.fill_deck and self._can_fill()):
            return ""
        shortage = say_n(
            "This table needs {count} card, and you have {owned}.",
            "This table needs {count} cards, and you have {owned}.",
            needed,
            owned=owned,
        )
        if self._can_fill():
            return sentences(shortage, say("Fill up the deck, or mix in another."))
        return sentences(shortage, say("Add pictures, or mix in another deck."))

    def fill_offer(self, language: str) -> AnyText:
        if not self._can_fill():
            return ""
        return say_n(
            "Fill up with {count} card from {deck}",
            "Fill up with {count} cards from {deck}",
            self._needed() - len(self.cards),
            deck=default_deck().name_in(language),
        )

    def mix_note(self) -> AnyText:
        if len(self.chosen) == 1:
            return say("Choose more decks to shuffle in.") if self.is_mixing else ""
        return say_n(
            "{count:,} card in the mix, each picture once.",
            "{count:,} cards in the mix, each picture once.",
            len(self.cards),
        )

    def damage_note(self) -> AnyText:
        note = say_n(
            "{count} deck cannot be opened. See the deck studio.",
            "{count} decks cannot be opened. See the deck studio.",
            len(self._damaged),
        )
        return note if self._damaged else ""

    def language_note(self) -> AnyText:
        language = self._draft.plan.language
        download = say("For that they will first fetch a model of {size:,} MB.", size=MULTILINGUAL.megabytes)
        must_fetch = language != "en" and not store.is_present(MULTILINGUAL)
        return sentences(_UNDERSTOOD[language], download if must_fetch else "") if self.has_bots else ""

    def wordless_note(self, known: Collection[str]) -> AnyText:
        """`known` has the ids of the cards that the bots have looked at, or have heard clues for."""
        count = sum(_is_unknown(card, known) for card in self.cards)
        note = say_n(
            "{count:,} card has no words. Bots can only guess at it until they have looked at it.",
            "{count:,} cards have no words. Bots can only guess at them until they have looked at them.",
            count,
        )
        return note if count and self.has_bots else ""

    def deck_in_need_of_words(self, known: Collection[str]) -> str:
        needy = (each for each in self.chosen if any(_is_unknown(card, known) for card in self.decks[each].cards))
        return next(needy, self.chosen[0])

    def _needed(self) -> int:
        try:
            return self._draft.plan.cards_needed
        except BadInput:
            return 0  # The rules do not suit this table, and the page says so.

    def _can_fill(self) -> bool:
        cards = self.cards
        return len(cards) < self._needed() <= len({card.id for card in (*cards, *default_deck().cards)})


def _is_unknown(card: Card, known: Collection[str]) -> bool:
    return not card.has_words and card.id not in known
