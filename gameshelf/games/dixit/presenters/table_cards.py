"""The cards in the middle of the table, with what one reader may know of each. The window and the phones draw these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gameshelf.engine.dixit.scoring import cast
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.i18n import say

YOUR_CARD = say("Your card")
YOUR_VOTE = say("Your vote")
THE_DECK = say("The deck")


@dataclass(frozen=True)
class TableCard:
    slot: int  # From 1.
    card: str
    # Until the reveal, and only in a seat's own view:
    is_own: bool
    has_own_vote: bool
    # From the reveal on, or at any time in a replay with open hands:
    owner: Seat | None
    is_sought: bool  # The storyteller's card, and in Together the partner's too.
    voters: tuple[Seat, ...]


def table_cards(view: DixitView) -> list[TableCard]:
    owners, votes = _known_owners_and_votes(view)
    own_cards, own_votes = ((), ()) if view.revealed else (view.played, (view.vote, view.second_vote))
    return [
        TableCard(
            slot,
            card,
            is_own=card in own_cards,
            has_own_vote=slot in own_votes,
            owner=owners.get(card),
            is_sought=card in owners and (view.rules.is_together or owners[card] == view.storyteller),
            voters=tuple(seat for seat, vote in votes if vote == slot),
        )
        for slot, card in enumerate(view.table, start=1)
    ]


def _known_owners_and_votes(view: DixitView) -> tuple[Mapping[str, Seat], Sequence[tuple[Seat, int]]]:
    """Owners are by card, and a vote is a seat with a slot."""
    if told := view.revealed:
        owned = zip(told.table, told.owners, strict=True)
        return {card: owner for card, owner in owned if owner is not None}, cast(told.votes, told.second_votes)
    owners = {card: seat for seat, cards in enumerate(view.open_played) for card in cards}
    return owners, cast(view.open_votes, view.open_second_votes)
