"""The base class of every game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Move, PlayerMove, Seat, Stop
from gameshelf.engine.record import Header
from gameshelf.engine.refusals import BadTable, Common, IllegalMove
from gameshelf.engine.rulefile.schema import Flaw, Rules, Section
from gameshelf.engine.view import Notice, Outcome, Prompt, Stopped, View
from gameshelf.i18n import Message

State = TypeVar("State")


class Game(ABC, Generic[State]):
    """The rules for one set of players. It holds no position: each method is given an immutable state."""

    id: ClassVar[str]
    title: ClassVar[Message]  # The game's name, to translate. `rules["title"]` is plain text.
    moves: ClassVar[tuple[type[Move], ...]]  # Besides `Stop`, which every game has.
    schema: ClassVar[Section]  # The game's own keys in a rules file.
    uses_deck: ClassVar[bool] = False  # Its header lists picture cards.
    finds_own_start: ClassVar[bool] = False  # Its header needs no first seat.
    lengths: ClassVar[Mapping[str, Rules]] = {}  # The rules that "short" and "long" games override.
    standalone_variants: ClassVar[tuple[str, ...]] = ()  # House rules apply to these only if they extend them.
    cooperative_variants: ClassVar[tuple[str, ...]] = ()  # In these the players win or lose together.
    variant_keys: ClassVar[tuple[str, ...]] = ()  # Keys that make a variant what it is. House rules cannot change them.
    characters_key: ClassVar[str] = ""  # Where its rules name its characters by colour, if it has any.
    character_names: ClassVar[Mapping[str, Message]] = {}  # The shipped ones, which each language has its own of.

    def __init__(self, header: Header, rules: Rules) -> None:
        self.resolved_rules = rules
        self.players = header.players
        self.seats = range(len(header.players))
        self.check_player_count(rules, len(self.players))

    @staticmethod
    def check_player_count(rules: Rules, count: int) -> None:
        least, most = rules["players"]["min"], rules["players"]["max"]
        if not least <= count <= most:
            why = Common.EXACT_PLAYER_COUNT if least == most else Common.PLAYER_COUNT
            raise BadTable(why, title=rules["title"], least=least, most=most, count=count)

    @classmethod
    def length_rules(cls, variant: str, length: str) -> Rules:
        return cls.lengths.get(length, {})

    @classmethod
    def flaws(cls, rules: Rules, player_count: int) -> Iterator[Flaw]:
        """Values that are fine one by one, and together make a game that cannot be played."""
        return iter(())

    @classmethod
    def dead_ends(cls, rules: Rules, player_count: int) -> Iterator[Flaw]:
        """Why nobody could ever win at a table of this size.

        Unlike a flaw, it stops only a new game: saves and stored rules that have one still open.
        """
        return iter(())

    @classmethod
    def cards_needed(cls, rules: Rules, player_count: int) -> int:
        """The smallest deck of picture cards that will do. 0 for a game that has its own cards."""
        return 0

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def prompts(self, state: State) -> tuple[Prompt, ...]:
        """Who may move, in rising order of seat. Empty when chance is next or the game is over."""

    def offers(self, state: State) -> tuple[Prompt, ...]:
        """Optional moves, such as taking a vote back, in rising order of seat. Each has one possible answer."""
        return ()

    @abstractmethod
    def automatic_move(self, state: State, luck: Luck) -> Move | None:
        """The next move if no player chooses it: a random event, or a first move that the header fixes."""

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Notice, ...]]:
        """The position after a move and what happened, or `IllegalMove`."""
        if self.outcome(state):
            raise IllegalMove(Common.GAME_OVER)
        if isinstance(move, PlayerMove):
            self.check_seat(move.by)
        if isinstance(move, Stop):
            state, notices = self._stop(state)
            return state, (Notice(Stopped(move.by)), *notices)
        return self._apply(state, move)

    @abstractmethod
    def _apply(self, state: State, move: Move) -> tuple[State, tuple[Notice, ...]]: ...

    @abstractmethod
    def _stop(self, state: State) -> tuple[State, tuple[Notice, ...]]:
        """The final position of a game that is ended here. What has not been scored counts for nothing."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """What a seat may know, or with None what everyone may. Add to it; never strip secrets from a state."""

    @abstractmethod
    def open_view(self, state: State) -> View:
        """The room's view with all cards face up, for replays of finished games."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def standing(self, state: State) -> dict[str, Any]:
        """The public figures that `gameshelf replay` prints."""

    def cards_dealt(self, before: State, after: State) -> list[str]:
        """The picture cards that left the pile between two positions."""
        return []

    def check_seat(self, seat: Seat) -> None:
        if seat not in self.seats:
            raise IllegalMove(Common.NO_SUCH_SEAT, seat=seat, count=len(self.seats))

    def left_of(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats, going left."""
        return (*self.seats[seat + 1 :], *self.seats[:seat])


def leaders(amounts: Sequence[int]) -> tuple[Seat, ...]:
    """The seats that have the most. Nobody leads with nothing."""
    return tuple(seat for seat, amount in enumerate(amounts) if amount == max(amounts) > 0)
