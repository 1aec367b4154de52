"""How the engine says no: a code, the values that go with it, and English wording that a front end may translate."""

from enum import Enum

from gameshelf.errors import BadInput


class Reason(Enum):
    """A member's name is the code, and its value the English wording, with `{fields}`."""


class Refusal(BadInput):
    def __init__(self, reason: Reason, /, **values: object) -> None:
        self.code = reason.name.lower()
        self.wording: str = reason.value
        self.values = values
        super().__init__(self.wording.format(**values))


class MalformedMove(Refusal):
    """Not a move of this game at all."""


class IllegalMove(Refusal):
    """A move of this game that the rules do not allow now."""


class BadTable(Refusal):
    """Players, cards or a first seat with which the game cannot start."""


class Common(Reason):
    NOT_AN_OBJECT = 'a move is a JSON object with "by" and "do"'
    UNKNOWN_MOVE = "{do} is not a move in this game"
    MISSING_FIELD = 'the move "{do}" needs "{field}"'
    WRONG_TYPE = '"{field}" must be {expected}, not {value}'
    CHANCE_ONLY = 'only chance can "{do}"'
    PLAYERS_ONLY = '"{do}" must be by a seat number, not by {by}'
    NO_SUCH_SEAT = "there is no seat {seat} at a table of {count}"
    GAME_OVER = "the game is over"
    TOO_LATE = "that question has already been answered"
    PLAYER_COUNT = "{title} is for {least} to {most} players, not {count}"
