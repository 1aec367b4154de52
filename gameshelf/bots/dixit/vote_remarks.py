"""Why a bot voted as it did: noted when it votes, and said once the cards are revealed."""

from collections.abc import Mapping
from dataclasses import dataclass

from gameshelf.bots.characters import BotCharacter, BotRemark
from gameshelf.bots.dixit.keywords import key_words
from gameshelf.bots.dixit.remark_templates import REMARK_TEMPLATES
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, quoted


@dataclass(frozen=True)
class VoteReason:
    clue: str
    card: str
    thought: str | None = None  # The card's phrase that did most for the vote. None for a guess.


class VoteRemarks:
    def __init__(self) -> None:
        self._reasons: dict[Seat, VoteReason] = {}
        self._last_speaker: Seat | None = None

    def note(self, seat: Seat, reason: VoteReason) -> None:
        self._reasons[seat] = reason

    def make(self, told: Round, speakers: Mapping[Seat, BotCharacter]) -> BotRemark | None:
        """At most one a round: the least dull remark, from another bot than last time if possible."""
        noted, self._reasons = self._reasons, {}
        seats = [seat for seat in speakers if seat in noted and _was_cast(noted[seat], told, seat)]
        if not seats:
            return None
        seats = Luck(told.clue, *told.table).shuffled(seats)
        seat = self._last_speaker = min(seats, key=lambda each: (each == self._last_speaker, _dullness(noted[each])))
        return BotRemark(seat, _words(speakers[seat], noted[seat], told))


def _was_cast(reason: VoteReason, told: Round, seat: Seat) -> bool:
    """A person may have taken the seat while the bot was thinking."""
    slot = told.votes[seat]
    return slot is not None and (reason.clue, reason.card) == (told.clue, told.table[slot - 1])


def _dullness(reason: VoteReason) -> int:
    """0 for a phrase that differs from the clue, 1 for one that repeats it, and 2 for a guess."""
    return 2 if reason.thought is None else int(_keywords_of(reason.thought) == _keywords_of(reason.clue))


def _words(character: BotCharacter, reason: VoteReason, told: Round) -> AnyText:
    templates, number = REMARK_TEMPLATES[character.name], told.table.index(reason.card) + 1
    if reason.thought is None:
        return templates.guessed(number=number)
    if _keywords_of(reason.thought) == _keywords_of(told.clue):
        return templates.agreed(number=number)
    wording = templates.found if reason.card == told.card else templates.fooled
    return wording(number=number, thought=quoted(reason.thought))


def _keywords_of(phrase: str) -> list[str]:
    return key_words(phrase) or phrase.casefold().split()
