"""Decks as the rest of the app reads them. Start-up imports this, so it stays clear of Pillow and NumPy.

A user's deck is a folder under `decks/` with a random name. It holds `deck.json` and a picture for each card.
"""

import json
import logging
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from gameshelf import paths
from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import Message, say, series, wording
from gameshelf.pictures.bad_file import BadFile
from gameshelf.storage.files import read_document

FORMAT_VERSION = 1
BUILT_IN_ID = "dreams"
BUILT_IN_NAME = say("Dreams")  # So views show a deck's name through `translated`.
CARD_ASPECT = 2 / 3
MAX_CARDS = 2000
MAX_ZOOM = 8.0

_DAMAGED = wording("{file} is damaged: {cause}.")
_PICTURE_NAME = re.compile(r"[\w-]{1,100}\.(jpg|webp)", re.ASCII)


@dataclass(frozen=True)
class Frame:
    """Which part of a picture its card shows. The stored picture itself is never cropped.

    The picture is first turned clockwise by `turn` quarter turns. At `zoom` 1 the 2:3 window is as large as fits.
    Its `centre` is in fractions of the turned picture's width and height. `whole` shows everything instead.
    """

    turn: int = 0
    zoom: float = 1.0
    centre: tuple[float, float] = (0.5, 0.5)
    whole: bool = False

    def __post_init__(self) -> None:
        x, y = self.centre
        if not (type(self.turn) is int and 0 <= self.turn <= 3 and type(self.whole) is bool):
            raise ValueError(say("a frame turns 0 to 3 quarters, and is whole or not: {frame}", frame=repr(self)))
        if not (1 <= self.zoom <= MAX_ZOOM and 0 <= x <= 1 and 0 <= y <= 1):
            rule = wording("a frame zooms 1 to {most:g} times, round a point of the picture: {frame}")
            raise ValueError(rule(most=MAX_ZOOM, frame=repr(self)))

    def window(self, width: float, height: float, aspect: float = CARD_ASPECT) -> tuple[float, float, float, float]:
        """Left, top, width and height of what shows, in an already turned picture of this size."""
        if self.whole:
            return 0, 0, width, height
        across = min(width, height * aspect) / self.zoom
        down = min(height, width / aspect) / self.zoom
        left = min(max(self.centre[0] * width - across / 2, 0), width - across)
        top = min(max(self.centre[1] * height - down / 2, 0), height - down)
        return left, top, across, down

    def turned(self) -> "Frame":
        """A quarter turn further clockwise, round the same point of the picture."""
        return replace(self, turn=(self.turn + 1) % 4, centre=(1 - self.centre[1], self.centre[0]))


@dataclass(frozen=True)
class Card:
    id: str
    image: Path
    title: str = ""
    description: str = ""
    associations: tuple[str, ...] = ()
    frame: Frame = field(default_factory=Frame)

    @property
    def has_words(self) -> bool:
        """Whether bots have anything to match a clue to."""
        return bool(self.title or self.description or self.associations)

    @property
    def may_be_cropped(self) -> bool:
        """False for a built-in picture as it ships, which has a card's own shape."""
        return self.image.suffix != ".webp" or self.frame != Frame()


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    cards: tuple[Card, ...] = ()
    built_in: bool = False


@cache
def _log_once(problem: str) -> None:
    logging.getLogger(__name__).warning("A deck was left out. %s", problem)


def built_in_deck() -> Deck:
    return _shipped_deck(paths.shipped("card_art", BUILT_IN_ID))


@cache
def _shipped_deck(folder: Path) -> Deck:
    pictures = sorted(folder.glob("*.webp"), key=lambda picture: picture.stem)
    return Deck(BUILT_IN_ID, BUILT_IN_NAME, tuple(map(_built_in_card, pictures)), built_in=True)


def all_decks(on_damaged: Callable[[BadInput], object] = lambda problem: _log_once(str(problem))) -> tuple[Deck, ...]:
    """The built-in deck, then the user's by name. A deck that cannot be read is reported and left out."""
    own = []
    for index in sorted(decks_folder().glob("[!.]*/deck.json")):
        try:
            own.append(read_index(index))
        except BadInput as problem:
            on_damaged(problem)
    return built_in_deck(), *sorted(own, key=lambda deck: name_key(deck.name))


def find_deck(name_or_id: str) -> Deck:
    """The deck with this id, or with this name in any case."""
    damage: list[BadInput] = []
    decks = all_decks(damage.append)
    matches = [deck for deck in decks if deck.id == name_or_id]
    matches += [deck for deck in decks if name_key(deck.name) == name_key(name_or_id)]
    if matches:
        return matches[0]
    names = series([excerpt(deck.name) for deck in decks])
    cause = say("there is no deck called {name}; the decks are {names}", name=excerpt(name_or_id), names=names)
    for problem in damage:
        cause = say("{cause}; {another}", cause=cause, another=problem.message)
    raise BadInput(cause)


def load_deck(deck_id: str) -> Deck:
    """One deck as it is stored now, without reading the others."""
    if deck_id == BUILT_IN_ID:
        return built_in_deck()
    index = deck_folder(deck_id) / "deck.json"
    if not index.exists():
        raise BadInput(say("this deck has been deleted"))
    return read_index(index)


def mix(decks: Iterable[Deck]) -> tuple[Card, ...]:
    """The cards of several decks, each picture once, as the first deck that holds it has it."""
    cards: dict[str, Card] = {}
    for deck in decks:
        for card in deck.cards:
            cards.setdefault(card.id, card)
    return tuple(cards.values())


def cards_by_id(preferred_deck_ids: Iterable[str] = ()) -> dict[str, Card]:
    """Every card of every deck. A picture in several decks takes its words and frame from the preferred ones."""
    decks = {deck.id: deck for deck in all_decks()}
    preferred = [decks[deck_id] for deck_id in preferred_deck_ids if deck_id in decks]
    return {card.id: card for card in mix([*preferred, *decks.values()])}


def decks_folder() -> Path:
    return paths.home() / "decks"


def thumbnails_folder() -> Path:
    return paths.home() / "thumbnails"


def sightings_folder() -> Path:
    return paths.home() / "seen"


def deck_folder(deck_id: str) -> Path:
    if not re.fullmatch(r"[^./\\:\0][^/\\:\0]*", deck_id):
        raise BadInput(say("{name} is not the id of a deck", name=excerpt(deck_id)))
    return decks_folder() / deck_id


def name_key(name: str) -> str:
    """Equal for names that a person takes for the same, however their accents and spaces were typed."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def card_to_json(card: Card) -> dict[str, object]:
    return {
        "picture": card.image.name,
        "title": card.title,
        "description": card.description,
        "associations": card.associations,
        "frame": dict(vars(card.frame)),
    }


def card_from_json(entry: Any, folder: Path) -> Card:
    """The reverse of `card_to_json`. Raises ValueError for anything else."""
    match entry:
        case {"picture": str(name), "frame": frame} if _PICTURE_NAME.fullmatch(name):
            return Card(name.partition(".")[0], folder / name, *_words(entry), frame_from_json(frame))
    raise ValueError(say("this is not a card: {entry}", entry=excerpt(entry)))


def frame_from_json(entry: Any) -> Frame:
    match entry:
        case {"turn": turn, "zoom": zoom, "centre": [x, y], "whole": whole} if all(
            isinstance(number, int | float) for number in (zoom, x, y)
        ):
            return Frame(turn, zoom, (x, y), whole)
    raise ValueError(say("this is not a frame: {entry}", entry=excerpt(entry)))


def damage_of(error: ValueError | RecursionError) -> Message:
    """What `card_from_json`, or the JSON parser before it, found wrong."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else say("it is not JSON")


def _words(entry: Any) -> tuple[str, str, tuple[str, ...]]:
    match entry:
        case {"title": str(title), "description": str(description), "associations": list(associations)} if all(
            isinstance(association, str) for association in associations
        ):
            return title, description, tuple(associations)
    raise ValueError(say("these are not the words of a card: {entry}", entry=excerpt(entry)))


def _built_in_card(picture: Path) -> Card:
    try:
        return Card(picture.stem, picture, *_words(json.loads(picture.with_suffix(".json").read_bytes())))
    except (OSError, ValueError):
        return Card(picture.stem, picture)  # A card plays without its words.


def read_index(index: Path) -> Deck:
    match read_document(index, FORMAT_VERSION):
        case {"name": str(name), "cards": list(entries)}:
            folder = index.parent
            try:
                return Deck(folder.name, name, tuple(card_from_json(entry, folder) for entry in entries))
            except ValueError as error:
                raise BadFile(_DAMAGED, index, cause=damage_of(error)) from error
    raise BadFile(_DAMAGED, index, cause=say("it has no name or no cards"))
