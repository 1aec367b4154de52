"""What the computer's screen is told to do, in order."""

from dataclasses import dataclass
from typing import TypeAlias

from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.i18n import AnyText
from gameshelf.presenters.panel import Draft
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.presenters.speech import RoomMove


@dataclass(frozen=True)
class DrawPosition:
    """Show a position at once."""

    snapshot: Snapshot[View]


@dataclass(frozen=True)
class PlayEvents:
    """Animate the events, and end at the position."""

    events: tuple[Event, ...]
    snapshot: Snapshot[View]
    for_voice: RoomMove | None = None  # The same move as the room saw it, whoever holds the screen.


@dataclass(frozen=True)
class ShowSecret:
    """Tell the holder of the screen what they alone have learnt, and in a line or two what they have missed."""

    events: tuple[Event, ...]
    snapshot: Snapshot[View]
    recap: tuple[AnyText, ...] = ()
    is_for_paper: bool = False  # They have the screen only to note these down.


@dataclass(frozen=True)
class ConfirmDraft:
    """Ask the holder whether the move that they put together in the open is final."""

    draft: Draft
    snapshot: Snapshot[View]


@dataclass(frozen=True)
class CallRoom:
    """Call back the people who have been looking away, and tell them in a line or two what they missed."""

    reason: AnyText
    waits: bool = True  # Until they say that they are looking.
    recap: tuple[AnyText, ...] = ()


@dataclass(frozen=True)
class Chime:
    """Let those who have been looking away hear that they may look again. Nothing waits for them."""


@dataclass(frozen=True)
class ShowCurtain:
    """Lower the curtain until `seat` lifts it. Any of `others` could go first instead."""

    seat: Seat
    others: tuple[Seat, ...]
    snapshot: Snapshot[View]
    reason: AnyText  # What they are wanted for.
    shows_cards: bool  # Behind it are their cards, rather than one secret or a choice to make.
    keeps_log: bool  # People are marking their paper from the public log, so it stays in sight.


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
    SkipQueued
    | DrawPosition
    | PlayEvents
    | ShowSecret
    | ConfirmDraft
    | CallRoom
    | Chime
    | ShowCurtain
    | AskTypedAnswer
    | HideCurtain
)
