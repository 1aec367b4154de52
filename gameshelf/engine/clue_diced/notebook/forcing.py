"""Finds a minimal set of facts that proves a mark, when no simple rule explains it."""

from collections.abc import Sequence
from typing import TypeAlias

from gameshelf.engine.clue_diced.notebook.facts import Cards, Facts, Place, singles

Need: TypeAlias = tuple[Place, Cards]  # The place has at least one of the cards.


def forcing_needs(marks: Facts, needs: Sequence[Need], place: Place, card: Cards, present: bool) -> list[Need]:
    """A minimal subset of `needs` under which the opposite of the mark is impossible."""
    opposite = marks.lacks.copy()
    if present:
        opposite[place] |= card
    else:
        opposite = _with_card_in(opposite, place, card)
    kept = list(needs)
    for need in reversed(needs):
        fewer = [other for other in kept if other != need]
        if not _can_deal(marks, opposite, fewer):
            kept = fewer
    return kept


def _with_card_in(lacks: list[Cards], place: Place, card: Cards) -> list[Cards]:
    return [cards if other == place else cards | card for other, cards in enumerate(lacks)]


def _can_deal(marks: Facts, lacks: list[Cards], needs: Sequence[Need]) -> bool:
    """Whether some deal meets all needs. Finds any deal, then branches on the unmet need with the fewest cards."""
    hands = _any_deal(marks, lacks)
    if hands is None:
        return False
    unmet = [(place, cards & ~lacks[place]) for place, cards in needs if not cards & hands[place]]
    if not unmet:
        return True
    place, cards = min(unmet, key=lambda need: need[1].bit_count())
    lacks = lacks.copy()
    for card in singles(cards):
        if _can_deal(marks, _with_card_in(lacks, place, card), needs):
            return True
        lacks[place] |= card
    return False


def _any_deal(marks: Facts, lacks: list[Cards]) -> list[Cards] | None:
    """Bipartite matching of cards to spaces in hands, by augmenting paths. None if there is no deal."""
    spaces = [(seat, marks.pack.all & ~lacks[seat]) for seat in range(marks.envelope) for _ in range(marks.sizes[seat])]
    spaces += [(marks.envelope, role & ~lacks[marks.envelope]) for role in marks.pack.roles]
    taken: dict[Cards, tuple[Place, Cards]] = {}

    def fill(space: tuple[Place, Cards], tried: set[Cards]) -> bool:
        for card in sorted(singles(space[1]), key=taken.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in taken or fill(taken[card], tried):
                    taken[card] = space
                    return True
        return False

    if not all(fill(space, set()) for space in spaces):
        return None
    hands = [0] * len(lacks)
    for card, (place, _) in taken.items():
        hands[place] |= card
    return hands
