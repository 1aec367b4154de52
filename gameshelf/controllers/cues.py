"""What the computer's screen is told to do, in order."""

from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, Prompt, View
from gameshelf.storage.plans import Player

V = TypeVar("V", bound=View, covariant=True)


@dataclass(frozen=True)
class Sight(Generic[V]):
    """All that a table needs to draw a position."""

    view: V
    players: tuple[Player, ...]
    prompts: tuple[Prompt, ...] = ()  # Those that may be answered on this screen now.


@dataclass(frozen=True)
class Draw:
    """Show a position at once."""

    sight: Sight[View]


@dataclass(frozen=True)
class Play:
    """Act out the events, and end at the position."""

    events: tuple[Event, ...]
    sight: Sight[View]


@dataclass(frozen=True)
class Confide:
    """Tell the holder of the screen what they alone have learnt."""

    events: tuple[Event, ...]
    sight: Sight[View]


@dataclass(frozen=True)
class Drop:
    """Lower the curtain until `seat` lifts it. Any of `others` could go first instead."""

    seat: Seat
    others: tuple[Seat, ...]
    sight: Sight[View]


@dataclass(frozen=True)
class Lift:
    pass


Cue: TypeAlias = Draw | Play | Confide | Drop | Lift
