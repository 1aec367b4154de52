"""What a game has the voice say. All of it is made from the room's view, since the whole room hears it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.i18n import AnyText, say, shortened
from gameshelf.presenters.panel import Tip
from gameshelf.storage.plans import Plan

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class InLanguage:
    """Words that may not be in the window's language, such as a clue."""

    text: str
    code: str


SpokenLine: TypeAlias = AnyText | InLanguage


@dataclass(frozen=True)
class RoomMove:
    """A move as the room saw it."""

    events: tuple[Event, ...]
    view: View

    def __post_init__(self) -> None:
        if self.view.seat is not None:
            raise ValueError("a seat's view must never reach the voice")


class Speech(Generic[V]):
    """A default that a game may extend. Lines are short, and empty ones are left out."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def prologue(self, room: V) -> Sequence[SpokenLine]:
        """While the table shows what a new game opens with."""
        return ()

    def instruction(self, room: V, seat: Seat) -> Sequence[SpokenLine]:
        return (say("It is {name}’s turn.", name=shortened(room.players[seat])),)

    def instruction_to_all(self, room: V) -> Sequence[SpokenLine]:
        """When several people may answer at once."""
        return ()

    def dictation(self, room: V, seat: Seat) -> Sequence[SpokenLine]:
        """To those who are looking away, when one of them is to type for this player."""
        return ()

    def tip(self, room: V) -> Tip | None:
        """The one that goes with the question."""
        return None

    def before(self, event: Event, room: V) -> Sequence[SpokenLine]:
        """As the table begins to act an event out. It must not tell what has yet to be shown."""
        return ()

    def after(self, event: Event, room: V) -> Sequence[SpokenLine]:
        """Once the table has shown the event."""
        return ()
