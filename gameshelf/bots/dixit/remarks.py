"""Why a bot voted as it did: noted when it votes, and said once the cards are revealed."""

from collections.abc import Mapping
from dataclasses import dataclass

from gameshelf.bots.characters import Character, Remark
from gameshelf.bots.dixit.manners import MANNERS
from gameshelf.bots.dixit.words import key_words
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, quoted


@dataclass(frozen=True)
class Grounds:
    clue: str
    card: str
    thought: str | None = None  # The card's phrase that did most for the vote. None for a guess.


class Remarks:
    def __init__(self) -> None:
        self._grounds: dict[Seat, Grounds] = {}
        self._last_speaker: Seat | None = None

    def note(self, seat: Seat, grounds: Grounds) -> None:
        self._grounds[seat] = grounds

    def make(self, told: Round, speakers: Mapping[Seat, Character]) -> Remark | None:
        """At most once a round. Bots take turns, and of the rest the one with most to say speaks."""
        noted, self._grounds = self._grounds, {}
        seats = [seat for seat in speakers if seat in noted and _was_cast(noted[seat], told, seat)]
        if not seats:
            return None
        seats = Luck(told.clue, *told.table).shuffled(seats)
        seat = self._last_speaker = min(seats, key=lambda each: (each == self._last_speaker, _dullness(noted[each])))
        return Remark(seat, _words(speakers[seat], noted[seat], told))


def _was_cast(grounds: Grounds, told: Round, seat: Seat) -> bool:
    """A person may have taken the seat while the bot was thinking."""
    slot = told.votes[seat]
    return slot is not None and (grounds.clue, grounds.card) == (told.clue, told.table[slot - 1])


def _dullness(grounds: Grounds) -> int:
    """A thought of its own tells more than the clue over again, and that more than a guess."""
    return 2 if grounds.thought is None else int(_gist(grounds.thought) == _gist(grounds.clue))


def _words(character: Character, grounds: Grounds, told: Round) -> AnyText:
    manner, number = MANNERS[character.name], told.table.index(grounds.card) + 1
    if grounds.thought is None:
        return manner.guessed(number=number)
    if _gist(grounds.thought) == _gist(told.clue):
        return manner.agreed(number=number)
    wording = manner.found if grounds.card == told.card else manner.fooled
    return wording(number=number, thought=quoted(grounds.thought))


def _gist(phrase: str) -> list[str]:
    return key_words(phrase) or phrase.casefold().split()
