"""Large print: one card is on show, and the others wait in a strip. `../phone/large_cards.js` does the same."""

from dataclasses import dataclass, replace

from gameshelf.engine.dixit.view import DixitView
from gameshelf.games.dixit.presenters.presenter import DICTATE, hand_key, slot_key
from gameshelf.games.dixit.presenters.table_cards import YOUR_CARD, YOUR_VOTE, table_cards
from gameshelf.i18n import AnyText, say
from gameshelf.presenters.panel import Draft, PanelStep


@dataclass(frozen=True)
class StripCard:
    key: str  # Also its option's, while it has one.
    card: str
    number: int
    title: AnyText
    label: AnyText = ""


@dataclass(frozen=True)
class CardStrip:
    cards: tuple[StripCard, ...]
    on_show: StripCard
    step: PanelStep
    draft: Draft

    def is_picked(self, card: StripCard) -> bool:
        return card.key in self.draft.picks

    def can_pick(self, card: StripCard) -> bool:
        option = self.step.option(card.key)
        return option is not None and not option.barred

    def refusal(self, card: StripCard) -> AnyText:
        return option.barred if (option := self.step.option(card.key)) else ""

    def label(self, card: StripCard) -> AnyText:
        """The words on the card that is on show."""
        if self.is_picked(card):
            return say("Picked")
        return card.label or (say("Pick this") if self.can_pick(card) else "")

    def neighbour(self, by: int) -> str:
        return self.cards[(self.cards.index(self.on_show) + by) % len(self.cards)].key

    def draft_showing(self, key: str) -> Draft:
        """A single pick follows the card on show, so that "this card" is never one that is out of sight."""
        return self.draft if self.step.most > 1 else replace(self.draft, picks=()).with_pick(self.step, key)

    def draft_picking(self) -> Draft:
        """After a press on the card on show. Only one of several picks is put back by it."""
        key = self.on_show.key
        return self.draft.toggled(self.step, key) if self.step.most > 1 else self.draft.with_pick(self.step, key)


def card_strip(view: DixitView, step: PanelStep, draft: Draft, on_show: str) -> CardStrip | None:
    """Of the cards on the table, or else of the hand. None while they are hidden, and for a round's result."""
    if view.revealed or view.outcome or step.key == DICTATE:
        return None
    cards = _on_table(view) or _in_hand(view)
    if not cards:
        return None
    return CardStrip(cards, next((each for each in cards if each.key == on_show), cards[0]), step, draft)


def _on_table(view: DixitView) -> tuple[StripCard, ...]:
    return tuple(
        StripCard(
            slot_key(laid.slot),
            laid.card,
            laid.slot,
            say("Slot {number}", number=laid.slot),
            YOUR_CARD if laid.is_own else YOUR_VOTE if laid.has_own_vote else "",
        )
        for laid in table_cards(view)
    )


def _in_hand(view: DixitView) -> tuple[StripCard, ...]:
    return tuple(
        StripCard(hand_key(card), card, number, say("Card {number}", number=number))
        for number, card in enumerate(view.hand, start=1)
    )
