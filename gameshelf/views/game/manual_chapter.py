"""What a game's manual is made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameshelf.i18n import AnyText, say
from gameshelf.views.kit.words import tr, tr_n
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pose

# Every illustration is laid out in these units.
WIDTH = 640
HEIGHT = 600
MIDDLE = WIDTH / 2


@dataclass(frozen=True)
class Paragraph:
    """The book translates a `Message`, and shows any other text as it is."""

    text: AnyText
    lead: AnyText = ""  # A few words in bold above it.
    is_ruling: bool = False
    on_phones: bool = True  # They have neither the pictures nor the window's controls.


@dataclass(frozen=True)
class Chapter:
    tab: AnyText
    title: AnyText
    paragraphs: Sequence[Paragraph]
    picture: Sequence[Piece]  # From back to front.
    picture_in_words: AnyText
    on_phones: bool = True


def ruling(text: AnyText, about: AnyText = "") -> Paragraph:
    """A choice of ours, where the printed rules are silent."""
    lead = say("{about}: our ruling", about=about) if about else say("Our ruling")
    return Paragraph(text, lead, is_ruling=True)


def at(look: Look, x: float, y: float, angle: float = 0, scale: float = 1) -> Piece:
    return Piece(look, Pose(x, y, scale, angle))


def fan(looks: Sequence[Look], x: float, y: float, width: float, overlap: float = 0.3) -> list[Piece]:
    """Cards as they are held in a hand, with the centres of the outer two at most `width` apart."""
    pitch = min(width / max(1, len(looks) - 1), looks[0].width * (1 - overlap))
    offsets = [(index - (len(looks) - 1) / 2) * pitch for index in range(len(looks))]
    return [at(look, x + off, y + off**2 / 1500, off / 14) for look, off in zip(looks, offsets, strict=True)]


def cards(count: int) -> str:
    return tr_n("{count} card", "{count} cards", count).format(count=count)


def example_names() -> tuple[str, ...]:
    return tr("Ann"), tr("Ben"), tr("Cleo"), tr("Dev")
