"""Why a bot voted as it did: noted when it votes, and said once the cards are revealed."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from gameshelf.bots.characters import BotCharacter, BotRemark
from gameshelf.bots.dixit.remark_templates import REMARK_TEMPLATES, RemarkTemplates
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.i18n import Wording, quoted

_RESTING_ROUNDS = 4  # Before a bot quotes a thought with the same line again, or it would sound like a parrot.


@dataclass(frozen=True)
class VoteReason:
    clue: str
    card: str
    thoughts: tuple[str, ...] = ()  # The card's associations that led from the clue to it, the nearest first.
    is_guess: bool = False


# The thoughts and fixed lines that any table has heard since the app started. None is said again.
said_this_evening: set[str] = set()


class VoteRemarks:
    def __init__(self) -> None:
        self._reasons: dict[Seat, VoteReason] = {}
        self._last_speaker: Seat | None = None
        self._answered: Round | None = None
        self._round = 0
        self._rests_until: dict[str, int] = {}  # By a line's English wording.

    def note(self, seat: Seat, reason: VoteReason) -> None:
        self._reasons[seat] = reason

    def make(self, told: Round, speakers: Mapping[Seat, BotCharacter]) -> BotRemark | None:
        """One remark at the reveal, and one answer to a person's explanation, if a bot has something new to say."""
        voters = Luck(told.clue, *told.table).shuffled(seat for seat in speakers if told.votes[seat] is not None)
        voters.sort(key=lambda seat: seat == self._last_speaker)
        templates = {seat: REMARK_TEMPLATES[speakers[seat].name] for seat in voters}
        lines = (
            self._on_votes(told, templates) if told.explanation is None else self._answers(told, templates, speakers)
        )
        for key, line, remark in lines:
            if key not in said_this_evening and self._round > self._rests_until.get(line.english, -1):
                said_this_evening.add(key)
                self._rests_until[line.english] = self._round + _RESTING_ROUNDS
                self._last_speaker = remark.seat
                return remark
        return None

    def _on_votes(
        self, told: Round, voters: Mapping[Seat, RemarkTemplates]
    ) -> Iterator[tuple[str, Wording, BotRemark]]:
        """What might be said, the best first, each with the key that marks it as said, and its line."""
        noted, self._reasons = self._reasons, {}
        self._round += bool(noted)
        reasons = {seat: noted[seat] for seat in voters if seat in noted and _was_cast(noted[seat], told, seat)}
        for seat, reason in reasons.items():
            line = voters[seat].found if told.votes[seat] == told.sought_by(seat) else voters[seat].fooled
            for thought in reason.thoughts:
                yield thought.casefold(), line, BotRemark(seat, line(number=told.votes[seat], thought=quoted(thought)))
        for seat, reason in reasons.items():
            if reason.is_guess:
                line = voters[seat].guessed
                yield line.english, line, BotRemark(seat, line(number=told.votes[seat]))

    def _answers(
        self, told: Round, voters: Mapping[Seat, RemarkTemplates], bots: Collection[Seat]
    ) -> Iterator[tuple[str, Wording, BotRemark]]:
        answered, self._answered = self._answered, told
        if told != answered and told.storyteller not in bots and (told.explanation or "").strip():
            for seat, templates in voters.items():
                line = templates.agrees if seat in told.voters(told.slot) else templates.understands
                yield line.english, line, BotRemark(seat, line())


def _was_cast(reason: VoteReason, told: Round, seat: Seat) -> bool:
    """A person may have taken the seat while the bot was thinking."""
    slot = told.votes[seat]
    return slot is not None and (reason.clue, reason.card) == (told.clue, told.table[slot - 1])
