"""What the computer's screen is told to do, in order."""

from dataclasses import dataclass
from typing import TypeAlias

from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.i18n import AnyText
from gameshelf.presenters.snapshot import Snapshot


@dataclass(frozen=True)
class DrawPosition:
    """Show a position at once."""

    snapshot: Snapshot[View]


@dataclass(frozen=True)
class PlayEvents:
    """Animate the events, and end at the position."""

    events: tuple[Event, ...]
    snapshot: Snapshot[View]


@dataclass(frozen=True)
class ShowSecret:
    """Tell the holder of the screen what they alone have learnt, and in a line or two what they have missed."""

    events: tuple[Event, ...]
    snapshot: Snapshot[View]
    recap: tuple[AnyText, ...] = ()


@dataclass(frozen=True)
class CallRoom:
    """Call back the people who have been looking away."""

    reason: AnyText
    waits: bool = True  # Until they say that they are looking.


@dataclass(frozen=True)
class ShowCurtain:
    """Lower the curtain until `seat` lifts it. Any of `others` could go first instead."""

    seat: Seat
    others: tuple[Seat, ...]
    snapshot: Snapshot[View]


@dataclass(frozen=True)
class AskTypedAnswer:
    """Have `seat` type an answer that is not shown, with the room's view on screen. `others` could go first."""

    seat: Seat
    others: tuple[Seat, ...]
    snapshot: Snapshot[View]


@dataclass(frozen=True)
class HideCurtain:
    """Stop waiting for anyone: a `ShowCurtain` or an `AskTypedAnswer` is over."""


@dataclass(frozen=True)
class SkipQueued:
    """Get through all that is queued without playing it, so that the next cue takes effect at once."""


Cue: TypeAlias = (
    SkipQueued | DrawPosition | PlayEvents | ShowSecret | CallRoom | ShowCurtain | AskTypedAnswer | HideCurtain
)
