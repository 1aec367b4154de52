"""The errors for bad moves and tables. Each has a code, the values that go with it, and a translatable sentence."""

from enum import Enum

from gameshelf.errors import BadInput
from gameshelf.i18n import Message, wording


class Reason(Enum):
    """A member's name is the code, and its value a `wording` with `{fields}`."""

    def __call__(self, /, **values: object) -> Message:
        return Message(self.value, values)


class Refusal(BadInput):
    def __init__(self, reason: Reason, /, **values: object) -> None:
        self.code = reason.name.lower()
        self.values = values
        super().__init__(reason(**values))


class MalformedMove(Refusal):
    """Not a move of this game at all."""


class IllegalMove(Refusal):
    """A move of this game that the rules do not allow now."""


class BadTable(Refusal):
    """Players, cards or a first seat with which the game cannot start."""


class Common(Reason):
    NOT_AN_OBJECT = wording('a move is a JSON object with "by" and "do"')
    UNKNOWN_MOVE = wording("{do} is not a move in this game")
    MISSING_FIELD = wording('the move "{do}" needs "{field}"')
    WRONG_TYPE = wording('"{field}" must be {expected}, not {value}')
    CHANCE_ONLY = wording('only chance can "{do}"')
    PLAYERS_ONLY = wording('"{do}" must be by a seat number, not by {by}')
    NO_SUCH_SEAT = wording("there is no seat {seat} at a table of {count}")
    GAME_OVER = wording("the game is over")
    TOO_LATE = wording("that question has already been answered")
    PLAYER_COUNT = wording("{title} is for {least} to {most} players, not {count}")
    EXACT_PLAYER_COUNT = wording("this way of playing {title} is for exactly {least} players, not {count}")
