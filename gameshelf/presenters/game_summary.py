"""A game in a few words: for the end screen, a replay, Memories and the players' figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from gameshelf.engine.moves import Seat
from gameshelf.engine.view import View
from gameshelf.i18n import AnyText, Message, all_of, say, say_n, shortened

V = TypeVar("V", bound=View)

_MOST_NAMED = 4  # More winners than this are counted.
STOPPED = say("The game ends here.")


@dataclass(frozen=True, slots=True)
class Share:
    """Such as 3 clues that worked, of 5."""

    part: int = 0
    whole: int = 0

    def __add__(self, other: "Share") -> "Share":
        return Share(self.part + other.part, self.whole + other.whole)


class Summary(Generic[V]):
    """A default that a game may extend. It uses only what the room sees, so anyone may be shown it."""

    footnote: ClassVar[Message | None] = None  # Explains the game's own figures.

    def __init__(self, room: V) -> None:
        self.room = room
        self.winners = room.outcome.winners if room.outcome else ()
        self.is_stopped = bool(room.outcome and room.outcome.stopped)

    def verdict(self) -> Message:
        """At the moment when the game ends."""
        if (count := len(self.winners)) > _MOST_NAMED:
            return say_n("{count} player shares the win!", "{count} players share the win!", count)
        names = all_of([shortened(self.room.players[seat]) for seat in self.winners])
        if len(self.winners) > 1:
            return say("{names} share the win!", names=names)
        return say("{name} wins!", name=names) if self.winners else say("Nobody wins")

    def result(self) -> Message:
        """The verdict, looking back."""
        names = all_of([self.room.players[seat] for seat in self.winners])
        if len(self.winners) > 1:
            return say("{names} shared the win", names=names)
        return say("{name} won", name=names) if self.winners else say("Nobody won")

    def way_to_play(self) -> AnyText:
        """Empty for the usual one."""
        return ""

    def early_end(self) -> AnyText:
        """Empty unless the game was stopped."""
        return say("Ended early") if self.is_stopped else ""

    @property
    def is_decided(self) -> bool:
        """False for a game that was stopped with nobody ahead: it is no one's win, and no one's loss."""
        return bool(self.winners) or not self.is_stopped

    def standings(self) -> Sequence[tuple[Seat, Message]]:
        """The seats from best to worst, each with its result in words."""
        others = [seat for seat in range(len(self.room.players)) if seat not in self.winners]
        won = say_n("Won in {count} turn", "Won in {count} turns", self.room.turn)
        return [*((seat, won) for seat in self.winners), *((seat, say("Did not win")) for seat in others)]

    def turn_name(self, turn: int, turns: int) -> Message:
        return say("Turn {turn} of {turns}", turn=turn, turns=turns)

    def progress(self) -> Message:
        """Of an unfinished game."""
        return say("Paused in turn {turn}", turn=max(1, self.room.turn))

    def players(self) -> AnyText:
        """On one line."""
        return all_of(self.room.players)

    def memorable_line(self) -> AnyText:
        """A line to remember the game by, if it has one."""
        return ""

    def shares(self, seat: Seat) -> Mapping[Message, Share]:
        """By heading. They are added up over a player's finished games."""
        return {}

    def rivals(self, seat: Seat) -> Mapping[Message, Sequence[Seat]]:
        """By heading, such as "Fools most often": a seat for each time that it happened."""
        return {}
