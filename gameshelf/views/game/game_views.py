"""What a game brings to the window."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from gameshelf.decks.deck import Card
from gameshelf.storage.plans import Plan
from gameshelf.views.game.memory_parts import MemoryParts
from gameshelf.views.game.rules_fields import RulesFields
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.table.piece import Piece
from gameshelf.views.table.table import Table

# By the name in a `ChapterPicture`. Each is given that picture's `example`.
ManualPictures: TypeAlias = Mapping[str, Callable[[Any], Sequence[Piece]]]


@dataclass(frozen=True, kw_only=True)
class GameViews:
    table: type[Table[Any]]
    manual_pictures: ManualPictures
    preview: Callable[[Plan, Sequence[Card]], list[Piece]]  # Set-up's picture of the table.
    rules_fields: type[RulesFields]  # Its part of the house rules form.
    table_art: Callable[[Plan], Sequence[str]] = lambda _: ()  # Its large pictures, to be decoded during set-up.
    variant_pictures: Mapping[str, Callable[[], Sequence[Piece]]] = field(default_factory=dict)  # For set-up.
    solo: Callable[[Shell, Plan], Page] | None = None  # Its page for one player, given the game's usual table.
    paper_sheets: Callable[[Shell, Plan], object] | None = None  # Shows what to print or copy, for notes on paper.
    memories: MemoryParts = field(default_factory=MemoryParts)
    learnt_cards: Callable[[], Collection[str]] = frozenset  # Picture cards that its bots know without any words.
