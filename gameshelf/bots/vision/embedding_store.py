"""Stores each card's picture embedding, and the phrases that a person struck out for it. It loads no heavy library."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from gameshelf.decks.deck import Card, Frame, embeddings_folder
from gameshelf.i18n import say, wording
from gameshelf.models.manifest import PICTURES
from gameshelf.storage.files import NewerFormat
from gameshelf.storage.json_files import JsonFormat

CANNOT_SEE = wording("The bots cannot use their picture model, so they will go by words alone: {cause}.")
_VECTOR_BYTES = 2 * 768
_WORDS_ENOUGH = 100  # With this many associations, an embedding adds next to nothing.


@dataclass(frozen=True)
class StoredEmbedding:
    """`struck` is stored first, so that it survives in a file that is cut short."""

    struck: frozenset[str] = frozenset()  # The bank's phrases, in English, that a person has ruled out for the card.
    model: str = ""
    framing: str = ""  # How the card was framed at the time.
    vector: bytes = b""  # The picture model's, in 16-bit floats.
    subject: tuple[float, float] | None = None  # The centre of the frame that keeps it, if the card's was a guess.

    def __post_init__(self) -> None:
        if self.subject:
            Frame(centre=self.subject)  # Refuses one that is off the picture.

    @property
    def has_vector(self) -> bool:
        return self.model == PICTURES.repository and len(self.vector) == _VECTOR_BYTES


_FORMAT = JsonFormat(StoredEmbedding, version=1, loss=say("The bots must look at one of your cards again."))


def frame_to_embed(card: Card) -> Frame:
    """The whole picture, as the zoom shows it, unless a person has closed in on a part."""
    return card.frame if card.frame.zoom > 1 and not card.frame.whole else Frame(card.frame.turn, whole=True)


def load_embedding(card: Card) -> StoredEmbedding | None:
    """None if the card was not indexed, or its vector cannot be used."""
    stored = _FORMAT.load(_path(card))
    return stored if stored.has_vector else None


def is_from_newer_release(card: Card) -> bool:
    return isinstance(_FORMAT.read(_path(card)).problem, NewerFormat)


def is_indexed(card: Card) -> bool:
    """Whether it was embedded as it is framed now, with a subject if it needs one. An older one serves meanwhile."""
    stored = load_embedding(card)
    return stored is not None and stored.framing == _framing(card) and bool(stored.subject or not card.frame_is_guess)


def cards_to_index(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if has_few_words(card) and not is_indexed(card) and not is_from_newer_release(card)]


def has_few_words(card: Card) -> bool:
    """The built-in cards' words were written for the bots, so those are indexed only by `deck look`."""
    return len(card.associations) < _WORDS_ENOUGH and not (card.has_words and card.is_built_in)


def indexed_card_ids() -> set[str]:
    """It opens no file, so it is quick."""
    return {file.stem for file in embeddings_folder().glob("*.json")}


def store(card: Card, vector: bytes, subject: tuple[float, float] | None = None) -> None:
    """Keeps what was struck out. Raises OSError, or `BadInput` for a file that must not be overwritten."""
    _update(
        card,
        lambda old: StoredEmbedding(old.struck, PICTURES.repository, _framing(card), vector, subject or old.subject),
    )


def strike(card: Card, phrases: Iterable[str], restored: Iterable[str] = ()) -> None:
    """Rules out `phrases` for the card, and allows `restored` again. Raises as `store` does."""
    _update(card, lambda old: replace(old, struck=old.struck.union(phrases).difference(restored)))


def _update(card: Card, change: Callable[[StoredEmbedding], StoredEmbedding]) -> None:
    _FORMAT.update(_path(card), change, lock=embeddings_folder() / ".lock")


def _framing(card: Card) -> str:
    frame = frame_to_embed(card)
    return f"turn {frame.turn}, zoom {frame.zoom:.2f}, centre {frame.centre[0]:.2f} {frame.centre[1]:.2f}"


def _path(card: Card) -> Path:
    return embeddings_folder() / f"{card.id}.json"
