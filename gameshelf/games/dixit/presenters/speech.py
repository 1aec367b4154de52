"""What the voice says at a Dixit table."""

from collections.abc import Sequence

from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import Claimed, DixitView, Explained, Revealed, Told
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.dixit.presenters import status_text
from gameshelf.i18n import all_of, say, say_n
from gameshelf.presenters.panel import Tip
from gameshelf.presenters.speech import InLanguage, Speech, SpokenLine


class DixitSpeech(Speech[DixitView]):
    def instruction(self, room: DixitView, seat: Seat) -> Sequence[SpokenLine]:
        return (status_text.instruction(room, seat), *self._reminder(room))

    def instruction_to_all(self, room: DixitView) -> Sequence[SpokenLine]:
        if room.phase is Phase.CLAIM:
            return (status_text.waiting(room),)
        task = say("Everyone, vote now.") if room.phase is Phase.VOTE else say("Everyone, choose what fits the clue.")
        return (task, *self._reminder(room))

    def dictation(self, room: DixitView, seat: Seat) -> Sequence[SpokenLine]:
        return (status_text.dictation(room, seat),)

    def tip(self, room: DixitView) -> Tip:
        return status_text.tip(room)

    def before(self, event: Event, room: DixitView) -> Sequence[SpokenLine]:
        match event:
            case Told() if event.clue:
                intro = say("{name} says:", name=status_text.name(room, event.seat))
                return (intro, InLanguage(event.clue, self.plan.language))
            case Explained() if event.text:
                intro = say("{name} explains:", name=status_text.name(room, event.seat))
                return (intro, InLanguage(event.text, self.plan.language))
            case Claimed() | Told() | Revealed():
                return (status_text.narration(event, room),)
            case _:
                return ()

    def after(self, event: Event, room: DixitView) -> Sequence[SpokenLine]:
        if not isinstance(event, Revealed):
            return ()
        verdict = status_text.verdict(room, event.round)
        if room.rules.is_together:
            return (verdict,)
        return (say("It was number {slot}.", slot=event.round.slot), verdict, *_points(room, event.round))

    def _reminder(self, room: DixitView) -> Sequence[SpokenLine]:
        if room.clue and room.phase in (Phase.GIVE, Phase.VOTE):
            return (say("The clue is:"), InLanguage(room.clue, self.plan.language))
        return ()


def _points(room: DixitView, told: Round) -> list[SpokenLine]:
    """A line for each gain, so that a full table is soon told."""
    gains = [score.points for score in told.scores]
    return [
        say_n(
            "{count} point for {names}.",
            "{count} points for {names}.",
            points,
            names=all_of([status_text.name(room, seat) for seat, gain in enumerate(gains) if gain == points]),
        )
        for points in sorted(set(gains) - {0}, reverse=True)
    ]
