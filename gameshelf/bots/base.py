"""The base class of every game's bots."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeAlias

from gameshelf.bots.characters import BotCharacter, BotRemark
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.refusals import Refusal
from gameshelf.engine.view import Prompt, View
from gameshelf.storage.plans import Level

Progress: TypeAlias = Callable[[int, int], None]  # Bytes fetched or cards read, and how many in all.


class Bots:
    """All the bots at one table. The app calls `prepare`, `choose`, `watch` and `remark` on one thread, in order."""

    def __init__(self) -> None:
        self.may_look = False  # Whether they may run the picture model on cards that are not yet indexed.

    def prepare(self, progress: Progress) -> Refusal | None:
        """Does any slow loading, once. Returns why the bots will play worse than they could, if they will."""
        return None

    def choose(self, view: View, level: Level, luck: Luck) -> PlayerMove:
        """The answer to the view's prompt."""
        raise NotImplementedError

    def watch(self, room: View, people: Collection[Seat]) -> None:
        """Sees the public position after each move."""

    def remark(self, room: View, speakers: Mapping[Seat, BotCharacter]) -> BotRemark | None:
        """What one of these bots has to say after a move, if anything. It must tell nothing that is still secret."""
        return None

    def check_bots_can_follow(self, move: PlayerMove) -> None:
        """Raises `IllegalMove` for a person's move that is legal, but that bots at the table could not follow."""

    def throw_if_only_move(self, prompt: Prompt) -> PlayerMove | None:
        """The throw, if the prompt asks for nothing else. It is made for people whose dice are thrown automatically."""
        return None

    def routine_move(self, view: View) -> PlayerMove | None:
        """The move to make for a person who asked to be spared routine ones, if this is one. Must be quick."""
        return None
