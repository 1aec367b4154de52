"""What can be done in Clue Diced, and why it may be refused."""

from dataclasses import dataclass

from gameshelf.engine.moves import ChanceMove, PlayerMove
from gameshelf.engine.refusals import Reason
from gameshelf.i18n import wording


@dataclass(frozen=True, slots=True)
class Deal(ChanceMove):
    envelope: tuple[str, ...]  # The front card first.
    hands: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Roll(ChanceMove):
    suspects: tuple[str, ...]
    bonus: str


@dataclass(frozen=True, slots=True)
class Suggest(PlayerMove):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Show(PlayerMove):
    card: str


@dataclass(frozen=True, slots=True)
class Skip(PlayerMove):
    pass


@dataclass(frozen=True, slots=True)
class Magnifier(PlayerMove):
    target: int


@dataclass(frozen=True, slots=True)
class Pick(ChanceMove):
    card: str


@dataclass(frozen=True, slots=True)
class Question(PlayerMove):
    target: int


@dataclass(frozen=True, slots=True)
class Eye(PlayerMove):
    pass


@dataclass(frozen=True, slots=True)
class Finger(PlayerMove):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class End(PlayerMove):
    pass


@dataclass(frozen=True, slots=True)
class Accuse(PlayerMove):
    cards: tuple[str, ...]


class ClueReason(Reason):
    DEAL_FIRST = wording("the cards must be dealt first")
    ROLL_FIRST = wording("the dice must be rolled first")
    SUGGEST_FIRST = wording("{mover} must first make a suggestion")
    SHOW_FIRST = wording("{mover} must first show a card")
    BONUS_FIRST = wording("{mover} must first use the bonus die, which shows the {face}, or skip it")
    PICK_FIRST = wording("a card must first be picked for the magnifier")
    END_FIRST = wording("{mover} must now end the turn or make a final accusation")
    NOT_YOUR_MOVE = wording("it is for {mover} to move, not {player}")
    IS_OUT = wording("{player} is out, and can only show cards")
    UNKNOWN_CARD = wording("{card} is not a card in this game")
    BAD_ENVELOPE = wording("the envelope must hold one card of each role: {roles}")
    BAD_DEAL = wording("every card outside the envelope must be dealt, and only once")
    HAND_SIZES = wording("the hands must have {sizes} cards: the spare cards go to the seats that play last")
    BAD_SUSPECTS = wording("a roll shows {count} of the characters' colours, not {suspects}")
    BAD_FACE = wording("{face} is not a face of the bonus die")
    TWO_ROLES = wording("a suggestion is two cards of different roles")
    NOT_ROLLED = wording("no die is left that shows {colour}")
    EACH_ROLE = wording("an accusation names one character for each role: {roles}")
    NOT_ASKED = wording("{card} is not one of the cards asked for")
    NOT_IN_HAND = wording("{player} does not hold {card}")
    NOT_AN_OPPONENT = wording("{player} must choose an opponent")
