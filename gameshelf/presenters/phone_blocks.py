"""What a phone's screen is made of. `resources/phone/js/blocks.js` draws these, and a game's script adds its own."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText

# Where the frame puts a block of the first tab:
# - "question" replaces the headline, and "answer" is the latest that the player must know. Both are always in view.
# - "stage" has all the room that is left. Its choices must fit there, and the rest may scroll.
# - "aside" is a band of fixed size, which shows a tip, or else a remark, or else its other blocks.
Area: TypeAlias = Literal["question", "answer", "stage", "aside"]


@dataclass(frozen=True)
class Block:
    """A script's `text` function draws a `TextBlock`, and so on. Blocks are hashable, so their JSON can be cached."""

    area: Area = field(default="stage", kw_only=True)


@dataclass(frozen=True)
class TextBlock(Block):
    text: AnyText
    style: Literal["aside", "heading", "lead"] = "aside"


@dataclass(frozen=True)
class PassageBlock(Block):
    """A paragraph of How to play."""

    text: AnyText
    lead: AnyText = ""
    is_boxed: bool = False


@dataclass(frozen=True)
class PlayerChip:
    seat: Seat
    text: AnyText
    label: AnyText  # For a screen reader.
    is_awaited: bool = False
    is_dim: bool = False


@dataclass(frozen=True)
class StripBlock(Block):
    """Who is at the table, in little room."""

    chips: tuple[PlayerChip, ...]
    area: Area = field(default="aside", kw_only=True)


@dataclass(frozen=True)
class PlayerRow:
    seat: Seat
    status: AnyText = ""
    figure: str = ""
    share: float = 0  # How much of the row is filled, as a bar.
    is_awaited: bool = False


@dataclass(frozen=True)
class RowsBlock(Block):
    """A line for each player."""

    rows: tuple[PlayerRow, ...]


@dataclass(frozen=True)
class OptionsBlock(Block):
    """The step's options, as a button each."""


@dataclass(frozen=True)
class Art:
    name: str  # Under `resources/art/`, without its suffix.
    label: AnyText = ""


@dataclass(frozen=True)
class PicturesBlock(Block):
    pictures: tuple[Art, ...]
    size: Literal["small", "medium", "large"] = "medium"
    occasion: str = ""  # When this changes they are animated in again, even if they are the same.
    presses: str = ""  # The key of one of the step's buttons, which a tap on them presses.
    caption: AnyText = ""
    seat: Seat | None = None  # Whose they are.


@dataclass(frozen=True)
class PlayerPlace:
    seat: Seat
    tokens: tuple[Art, ...]
    label: AnyText  # For a screen reader.
    is_awaited: bool = False


@dataclass(frozen=True)
class Pile:
    """Tokens in the middle of the table, heaped on what holds them."""

    holder: Art
    tokens: tuple[Art, ...]
    count: int


@dataclass(frozen=True)
class PlacesBlock(Block):
    """Pawns, each with what lies before it. A tap picks a player who is one of the step's options."""

    places: tuple[PlayerPlace, ...]
    size: Literal["small", "large"] = "small"
    pile: Pile | None = None


@dataclass(frozen=True)
class AccountLine:
    text: AnyText
    seat: Seat | None = None
    is_secret: bool = False


@dataclass(frozen=True)
class AccountBlock(Block):
    """What happened, a line for each event."""

    lines: tuple[AccountLine, ...]


@dataclass(frozen=True)
class WinnersBlock(Block):
    text: AnyText
    seats: tuple[Seat, ...]
    area: Area = field(default="answer", kw_only=True)


@dataclass(frozen=True)
class SpeechBlock(Block):
    """A bot's remark, beside its face."""

    seat: Seat
    text: AnyText
    area: Area = field(default="aside", kw_only=True)
