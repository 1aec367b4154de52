"""What the voice says at a Clue Diced table."""

from collections.abc import Sequence

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import event_text, status_text
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory, case_of, goal
from gameshelf.i18n import wording
from gameshelf.presenters.panel import Tip
from gameshelf.presenters.speech import Speech, SpokenLine

_INSTRUCTIONS = {
    Phase.ROLL: wording("{name}, throw the dice."),
    Phase.SUGGEST: wording("{name}, put two dice on two roles of the board."),
    Phase.SHOW: wording("{name}, choose a card to show {asker}."),
    Phase.BONUS: wording("{name}, use the bonus, or skip it."),
    Phase.PICK: wording("{name}, pull a card from the fan."),
    Phase.END: wording("{name}, end your turn, or make your final accusation."),
}
_TOLD_ONCE_SHOWN = (seen.Rolled, seen.Passed)


def spoken_case(case: CaseStory, roles: Sequence[str]) -> Sequence[SpokenLine]:
    return (case.title, case.story, *map(case.wanted, roles), goal(roles))


class ClueSpeech(Speech[ClueView]):
    def prologue(self, room: ClueView) -> Sequence[SpokenLine]:
        return spoken_case(case_of(self.plan), room.rules.roles)

    def instruction(self, room: ClueView, seat: Seat) -> Sequence[SpokenLine]:
        task = _INSTRUCTIONS[room.phase](
            name=status_text.name(room, seat), asker=status_text.name(room, room.detective)
        )
        return (task, status_text.bonus_line(room) if room.phase is Phase.BONUS else "")

    def tip(self, room: ClueView) -> Tip:
        return status_text.tip(room)

    def before(self, event: Event, room: ClueView) -> Sequence[SpokenLine]:
        return () if isinstance(event, _TOLD_ONCE_SHOWN) else (event_text.narration(event, room),)

    def after(self, event: Event, room: ClueView) -> Sequence[SpokenLine]:
        match event:
            case seen.Accused() if not room.outcome:
                return (event_text.verdict(event, room),)
            case seen.Opened():
                case = case_of(self.plan)
                return (*(case.told(room.rules, card) for card in event.envelope), status_text.waiting(room))
            case _:
                return (event_text.public(event, room),) if isinstance(event, _TOLD_ONCE_SHOWN) else ()
