"""What the voice says at a table of Left Center Right."""

from collections.abc import Sequence

from gameshelf.engine.left_center_right.view import LcrView, Threw
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.left_center_right.presenters import status_text
from gameshelf.presenters.panel import Tip
from gameshelf.presenters.speech import Speech, SpokenLine


class LcrSpeech(Speech[LcrView]):
    def instruction(self, room: LcrView, seat: Seat) -> Sequence[SpokenLine]:
        return (status_text.asking(room),)

    def tip(self, room: LcrView) -> Tip:
        return status_text.tip(room)

    def before(self, event: Event, room: LcrView) -> Sequence[SpokenLine]:
        return () if isinstance(event, Threw) else (status_text.narration(event, room),)
