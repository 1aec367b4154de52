"""What the bots saw in each picture, kept in a file for each card. It loads no heavy library."""

import base64
import threading
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from gameshelf.decks.deck import Card, Frame, sightings_folder
from gameshelf.errors import BadInput
from gameshelf.i18n import wording
from gameshelf.models.manifest import PICTURES
from gameshelf.storage.files import read_document, write_document

FORMAT_VERSION = 1
CANNOT_SEE = wording("The bots cannot use their picture model, so they will go by words alone: {cause}.")
_VECTOR_BYTES = 2 * 768
_WORDS_ENOUGH = 100  # With this many associations, a look adds next to nothing.
_changing = threading.Lock()


@dataclass(frozen=True)
class Sighting:
    vector: bytes  # The picture model's, in 16-bit floats.
    framing: str  # How the card was framed at the time.
    struck: frozenset[str] = frozenset()  # The bank's phrases, in English, that a person has ruled out for it.


def part_to_look_at(card: Card) -> Frame:
    """The whole picture, as the zoom shows it, unless a person has closed in on a part."""
    return card.frame if card.frame.zoom > 1 and not card.frame.whole else Frame(card.frame.turn, whole=True)


def sighting_of(card: Card) -> Sighting | None:
    """None if the card was not looked at, or its file cannot be used: then it is looked at again."""
    try:
        stored = read_document(_path(card), FORMAT_VERSION)
        vector = base64.b64decode(stored["vector"])
        if stored["model"] == PICTURES.repository and len(vector) == _VECTOR_BYTES:
            return Sighting(vector, str(stored["framing"]), frozenset(map(str, stored["struck"])))
    except (BadInput, LookupError, TypeError, ValueError):
        pass
    return None


def is_seen(card: Card) -> bool:
    """Whether it was looked at as it is framed now. An earlier sighting serves until then."""
    sighting = sighting_of(card)
    return sighting is not None and sighting.framing == _framing(card)


def worth_a_look(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if has_few_words(card) and not is_seen(card)]


def has_few_words(card: Card) -> bool:
    return len(card.associations) < _WORDS_ENOUGH


def seen_cards() -> set[str]:
    """Their ids. It opens no file, so it is quick."""
    return {file.stem for file in sightings_folder().glob("*.json")}


def store(card: Card, vector: bytes) -> None:
    """Raises OSError."""
    with _changing:
        earlier = sighting_of(card)
        _write(card, Sighting(vector, _framing(card), earlier.struck if earlier else frozenset()))


def strike(card: Card, phrases: Iterable[str]) -> None:
    """These, and no others, are ruled out for the card from now on. Raises OSError."""
    with _changing:
        if sighting := sighting_of(card):
            _write(card, replace(sighting, struck=frozenset(phrases)))


def _write(card: Card, sighting: Sighting) -> None:
    content = {
        "model": PICTURES.repository,
        "framing": sighting.framing,
        "struck": sorted(sighting.struck),
        "vector": base64.b64encode(sighting.vector).decode(),
    }
    write_document(_path(card), FORMAT_VERSION, content)


def _framing(card: Card) -> str:
    frame = part_to_look_at(card)
    return f"turn {frame.turn}, zoom {frame.zoom:.2f}, centre {frame.centre[0]:.2f} {frame.centre[1]:.2f}"


def _path(card: Card) -> Path:
    return sightings_folder() / f"{card.id}.json"
