"""What can be done in Dixit, and why it may be refused."""

from dataclasses import dataclass

from gameshelf.engine.moves import ChanceMove, PlayerMove
from gameshelf.engine.refusals import Reason
from gameshelf.i18n import wording

# For what is typed at a table or on a phone. A record may hold longer ones.
LONGEST_CLUE = 120
LONGEST_EXPLANATION = 240


@dataclass(frozen=True, slots=True)
class Deal(ChanceMove):
    hands: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Claim(PlayerMove):
    """Whoever first has a clue becomes the first storyteller."""


@dataclass(frozen=True, slots=True)
class Tell(PlayerMove):
    card: str
    clue: str  # Empty when said aloud.


@dataclass(frozen=True, slots=True)
class Give(PlayerMove):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Lay(ChanceMove):
    cards: tuple[str, ...]  # Slot 1 first.


@dataclass(frozen=True, slots=True)
class Vote(PlayerMove):
    slot: int  # Counts from 1.
    also: int | None = None  # A second vote, where the rules allow one.


@dataclass(frozen=True, slots=True)
class Retract(PlayerMove):
    """Takes back the seat's cards or its vote, while someone else has still to move."""


@dataclass(frozen=True, slots=True)
class Explain(PlayerMove):
    text: str  # Empty when said aloud.


@dataclass(frozen=True, slots=True)
class Draw(ChanceMove):
    cards: tuple[tuple[str, ...], ...]  # By seat.


class DixitReason(Reason):
    DEAL_FIRST = wording("the cards must be dealt first")
    CLAIM_FIRST = wording("someone must first claim to be the storyteller")
    TELL_FIRST = wording("{storyteller} must first pick a card and give a clue")
    GIVE_FIRST = wording("everyone but the storyteller must give first")
    LAY_FIRST = wording("the cards must first be laid on the table")
    VOTE_FIRST = wording("everyone but the storyteller must vote first")
    EXPLAIN_FIRST = wording("{storyteller} must first explain the clue")
    DRAW_FIRST = wording("everyone must first draw back to a full hand")
    NOT_STORYTELLER = wording("{player} is not the storyteller: {storyteller} is")
    STORYTELLER_GIVES = wording("{player} is the storyteller, and gives no other card")
    STORYTELLER_VOTES = wording("{player} is the storyteller, and does not vote")
    ALREADY_GAVE = wording("{player} has already given")
    ALREADY_VOTED = wording("{player} has already voted")
    NOT_IN_HAND = wording("{player} does not hold the card {card}")
    GIVE_COUNT = wording("{player} must give {count} of their cards, not {given}")
    CARD_TWICE = wording("the card {card} is there twice")
    NO_SUCH_SLOT = wording("there is no slot {slot}: the slots are 1 to {count}")
    OWN_CARD = wording("{player} cannot vote for their own card")
    ONE_VOTE = wording("{player} cannot add a second vote: these rules allow one")
    SAME_SLOT = wording("{player} cannot put both votes on slot {slot}")
    NOTHING_TO_RETRACT = wording(
        "{player} has nothing to take back: only a given card or a vote, while someone has still to give or vote"
    )
    WRONG_TABLE = wording("the cards laid must be exactly those told and given")
    WRONG_MIX = wording("the cards laid must be those told and given, and {count} from the pile")
    TABLE_SIZE = wording("the table has {count} slots, not {given}")
    CARD_STAYS = wording("the card {card} must stay in slot {slot}")
    NOT_ON_TABLE = wording("the card {card} is not on the table")
    BOTH_VOTE = wording("both players must vote first")
    HAND_COUNT = wording("there must be a list of cards for each of the {count} players")
    DRAW_COUNT = wording("{player} must get {count} from the pile, not {given}")
    NOT_IN_PILE = wording("the card {card} is not in the draw pile")
    SMALL_DECK = wording("{players} players need a deck of at least {needed} cards, and this one has {count}")
