"""From set-up's plan to a game that can be hosted."""

from dataclasses import replace

from gameshelf.decks.deck import cards_by_id, default_deck, load_decks, mix
from gameshelf.engine.luck import Luck
from gameshelf.engine.match import Match
from gameshelf.i18n import Message, say_n
from gameshelf.presenters.entry import GameEntry
from gameshelf.storage.dealt_cards import read_freshness
from gameshelf.storage.plans import Plan, new_seed
from gameshelf.storage.saves import Save


def new_game(entry: GameEntry, plan: Plan, seed: int | None = None) -> Save:
    """Raises `BadInput` if a deck is gone or too small. With a seed, earlier games do not change the cards."""
    prefers_fresh_cards = seed is None
    seed = new_seed() if seed is None else seed
    plan = entry.for_new_match(plan, Luck(seed, "story"))
    return Save(new_match(entry, plan, seed, prefers_fresh_cards=prefers_fresh_cards), plan)


def new_match(entry: GameEntry, plan: Plan, seed: int, *, prefers_fresh_cards: bool) -> Match:
    if plan.first is None:
        plan = replace(plan, first=entry.first_seat(plan, Luck(seed, "first")))
    if not plan.cards_needed:
        return plan.begin((), seed)
    freshness = read_freshness() if prefers_fresh_cards else None
    return plan.begin(_deck(plan, Luck(seed, "fill", freshness=freshness)), seed, freshness)


def missing_pictures_warning(save: Save) -> Message | None:
    """For a saved game whose pictures are not all on this computer."""
    wanted = save.match.header.extras.get("deck", ())
    cards = cards_by_id(save.plan.decks) if wanted else {}
    count = sum(each not in cards or not cards[each].image.exists() for each in wanted)
    warning = say_n(
        "{count:,} picture of this game is not on this computer, so its card is blank. Import it to bring it back.",
        "{count:,} pictures of this game are not on this computer, so their cards are blank. Import them to bring"
        " them back.",
        count,
    )
    return warning if count else None


def _deck(plan: Plan, luck: Luck) -> list[str]:
    cards = [card.id for card in mix(load_decks(plan.decks))]
    if plan.fill_deck and len(cards) < plan.cards_needed:
        spare = [card.id for card in default_deck().cards if card.id not in cards]
        # No more than are needed, so that the family's own pictures come up as often as they can.
        cards += luck.drawn(spare, plan.cards_needed - len(cards))
    return cards
