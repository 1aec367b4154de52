"""The boxes on the shelf. The launcher reads only this, so that it starts without loading a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from gameshelf.views.kit.words import tr

if TYPE_CHECKING:
    from gameshelf.views.table.table import Table


@dataclass(frozen=True)
class Box:
    game: str
    title: str
    tagline: str
    players: str
    age: str
    length: str
    variants: Mapping[str, tuple[str, str]]  # By the rules file's name: a label and what it means.
    default_start: str  # What set-up calls leaving the first seat open.
    start_question: str
    routine: str = ""  # Set-up's offer to make routine moves for people, if the game has any.

    def table(self) -> "type[Table[Any]]":
        table: type[Table[Any]] = part_of(self.game, "table").TABLE
        return table


def part_of(game: str, module: str) -> ModuleType:
    """A module in a game's own folder of views, such as its table or its manual."""
    return import_module(f"gameshelf.views.{game.replace('-', '_')}.{module}")


def boxes() -> dict[str, Box]:
    dixit = Box(
        game="dixit",
        title=tr("Dixit"),
        tagline=tr("Say a little. Let them dream the rest."),
        players=tr("3–6 players"),
        age=tr("Age 8+"),
        length=tr("30 min"),
        variants={
            "standard": (tr("Standard"), tr("Votes on your card score only if you, or nobody, found the right one.")),
            "publisher": (
                tr("Publisher"),
                tr("As in the publisher’s rulebook: votes on your card score if you miss, too."),
            ),
        },
        default_start=tr("Whoever has a clue first"),
        start_question=tr("First storyteller"),
    )
    clue_diced = Box(
        game="clue-diced",
        title=tr("Clue Diced"),
        tagline=tr("Roll the suspects. Unmask the gang."),
        players=tr("3–4 players"),
        age=tr("Age 8+"),
        length=tr("15 min"),
        variants={
            "detective": (tr("Detective"), tr("Twelve cards. Find the brains and the brawn.")),
            "master": (tr("Master Detective"), tr("Eighteen cards. Find the brains, the brawn and the driver.")),
        },
        default_start=tr("Pick at random"),
        start_question=tr("Youngest (goes first)"),
        routine=tr("Show cards automatically"),
    )
    return {box.game: box for box in (dixit, clue_diced)}
