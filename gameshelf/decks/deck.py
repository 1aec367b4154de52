"""Decks as the rest of the app reads them. Start-up imports this, so it stays clear of Pillow and NumPy.

A user's deck is a folder under `decks/` with a random name. It holds `deck.json` and a picture for each card.
"""

import logging
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from gameshelf import paths
from gameshelf.decks import unlisted_pictures
from gameshelf.decks.built_in_files import ENGLISH, BuiltInFolder, built_in_folders, built_in_pictures, stored_words
from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import say, series
from gameshelf.storage.json_files import Damaged, JsonFormat
from gameshelf.storage.names import name_key, natural_order

INDEX = "deck.json"
CARD_ASPECT = 2 / 3
MAX_CARDS = 2000
MAX_ZOOM = 8.0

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
        if not (0 <= self.turn <= 3 and 1 <= self.zoom <= MAX_ZOOM and 0 <= x <= 1 and 0 <= y <= 1):
            raise ValueError(f"out of range: {self}")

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
    frame_is_guess: bool = False  # Only then may the picture model move it.

    def with_frame(self, frame: Frame) -> "Card":
        return replace(self, frame=frame, frame_is_guess=False)

    @property
    def has_words(self) -> bool:
        """Whether bots have anything to match a clue to."""
        return bool(self.title or self.description or self.associations)

    @property
    def is_built_in(self) -> bool:
        """False for a copy in a person's own deck."""
        return built_in_pictures().get(self.id) == self.image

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

    def name_in(self, language: str) -> str:
        """Only a built-in deck's name is translated."""
        return built_in_folders()[self.id].name.get(language, self.name) if self.built_in else self.name


@dataclass(frozen=True)
class DamagedDeck:
    """A deck's folder whose index is missing or cannot be used."""

    id: str
    name: str  # Empty if it was lost too.
    problem: BadInput

    @property
    def can_be_rebuilt(self) -> bool:
        """Not if the index is from a newer release, or may be readable in a moment."""
        return isinstance(self.problem, Damaged)


@dataclass(frozen=True)
class IndexEntry:
    """A card as an index stores it."""

    picture: str
    title: str = ""
    description: str = ""
    associations: tuple[str, ...] = ()
    frame: Frame = field(default_factory=Frame)
    frame_is_guess: bool = False

    def __post_init__(self) -> None:
        if not _PICTURE_NAME.fullmatch(self.picture):
            raise ValueError("not the name of a stored picture")


@dataclass(frozen=True)
class DeckIndex:
    """The content of `deck.json`, and of a deck file's manifest."""

    name: str
    cards: tuple[IndexEntry, ...]

    @classmethod
    def of(cls, name: str, cards: Iterable[Card]) -> "DeckIndex":
        entries = (
            IndexEntry(
                each.image.name, each.title, each.description, each.associations, each.frame, each.frame_is_guess
            )
            for each in cards
        )
        return cls(name, tuple(entries))

    def deck_in(self, folder: Path) -> Deck:
        cards = (
            Card(
                each.picture.partition(".")[0],
                folder / each.picture,
                each.title,
                each.description,
                each.associations,
                each.frame,
                each.frame_is_guess,
            )
            for each in self.cards
        )
        return Deck(folder.name, self.name, tuple(cards))


INDEX_FORMAT = JsonFormat(DeckIndex, version=1, default=lambda: DeckIndex("", ()))


@cache
def _log_once(problem: str) -> None:
    logging.getLogger(__name__).warning("A deck was left out. %s", problem)


def built_in_decks() -> tuple[Deck, ...]:
    return tuple(map(_built_in_deck, built_in_folders().values()))


def default_deck() -> Deck:
    """The first built-in deck: the one that is played when none is chosen, and that fills up a small deck."""
    return _built_in_deck(next(iter(built_in_folders().values())))


@cache
def _built_in_deck(folder: BuiltInFolder) -> Deck:
    pictures = [picture for picture in built_in_pictures().values() if picture.parent == folder.path]
    return Deck(folder.path.name, folder.name[ENGLISH], tuple(map(_built_in_card, pictures)), built_in=True)


def _built_in_card(picture: Path) -> Card:
    words = stored_words(picture.stem)
    associations = tuple(words.get("associations", ()))
    return Card(picture.stem, picture, words.get("title", ""), words.get("description", ""), associations)


def all_decks(
    on_damaged: Callable[[DamagedDeck], object] = lambda deck: _log_once(str(deck.problem)),
) -> tuple[Deck, ...]:
    """The built-in decks, then the user's by name. A deck that cannot be read is reported and left out."""
    own = []
    for folder in deck_folders():
        match read_folder(folder):
            case Deck() as deck:
                own.append(deck)
            case DamagedDeck() as damaged:
                on_damaged(damaged)
    return after_built_in(own)


def after_built_in(own: Iterable[Deck]) -> tuple[Deck, ...]:
    return *built_in_decks(), *sorted(own, key=lambda deck: natural_order(name_key(deck.name)))


def read_folder(folder: Path) -> Deck | DamagedDeck | None:
    """None for a deck that was deleted, which may have left pictures behind for saved games."""
    if os.path.lexists(folder / INDEX):
        index = INDEX_FORMAT.read(folder / INDEX)
        if not index.problem:
            return index.value.deck_in(folder)
        problem = index.problem
    elif all(map(unlisted_pictures.is_removed, unlisted_pictures.unlisted_pictures(folder))):
        return None
    else:
        problem = Damaged(say("is missing"), file=folder / INDEX)
    return DamagedDeck(folder.name, next((each.name for each in _every_index(folder) if each.name), ""), problem)


def find_deck(name_or_id: str) -> Deck:
    """The deck with this id, or with this name in any case. A person's own deck wins over a built-in one."""
    damage: list[DamagedDeck] = []
    decks = all_decks(damage.append)
    by_id = [deck for deck in decks if deck.id == name_or_id]
    if found := min(
        filter(None, [*by_id, deck_named(name_or_id, decks)]), key=lambda deck: deck.built_in, default=None
    ):
        return found
    names = series([excerpt(deck.name) for deck in decks])
    cause = say("there is no deck called {name}; the decks are {names}", name=excerpt(name_or_id), names=names)
    for damaged in damage:
        cause = say("{cause}; {another}", cause=cause, another=damaged.problem.message)
    raise BadInput(cause)


def deck_named(name: str, among: Iterable[Deck] | None = None) -> Deck | None:
    """A person's own deck may have had its name before a built-in deck did, and then the name means theirs."""
    named = [deck for deck in (all_decks() if among is None else among) if name_key(deck.name) == name_key(name)]
    return min(named, key=lambda deck: deck.built_in, default=None)


def load_decks(deck_ids: Iterable[str]) -> tuple[Deck, ...]:
    """The decks of a plan. One that names none has the default deck."""
    return tuple(map(load_deck, deck_ids)) or (default_deck(),)


def load_deck(deck_id: str) -> Deck:
    """One deck as it is stored now, without reading the others."""
    if folder := built_in_folders().get(deck_id):
        return _built_in_deck(folder)
    match read_folder(deck_folder(deck_id)):
        case Deck() as deck:
            return deck
        case DamagedDeck(problem=problem):
            raise problem
    raise BadInput(say("this deck has been deleted"))


def mix(decks: Iterable[Deck]) -> tuple[Card, ...]:
    """The cards of several decks, each picture once, as the first deck that holds it has it."""
    cards: dict[str, Card] = {}
    for deck in decks:
        for card in deck.cards:
            cards.setdefault(card.id, card)
    return tuple(cards.values())


def cards_by_id(preferred_deck_ids: Iterable[str] = ()) -> dict[str, Card]:
    """Every card that a game may show, also those that no deck lists any longer.

    A picture in several decks takes its words and frame from the preferred ones.
    """
    decks = {deck.id: deck for deck in all_decks()}
    preferred = [decks[deck_id] for deck_id in preferred_deck_ids if deck_id in decks]
    return {card.id: card for card in (*unlisted_cards(decks.values()), *mix([*preferred, *decks.values()]))}


def unlisted_cards(decks: Iterable[Deck] | None = None) -> list[Card]:
    """Removed cards, strays and the cards of damaged decks. `decks` is all of them, if they have just been read."""
    listed = {deck.id: deck.cards for deck in decks or all_decks()}
    return [card for folder in deck_folders() for card in cards_on_disk(folder, listed.get(folder.name, ()))]


def cards_on_disk(folder: Path, but_for: Iterable[Card] = ()) -> list[Card]:
    """A card for each picture in a deck's folder, with the words, frame and place that any index there gives it."""
    if not (pictures := unlisted_pictures.unlisted_pictures(folder, (card.image for card in but_for))):
        return []
    known = {card.image: card for card in mix(_every_index(folder))}
    found = {picture: Card(picture.stem, picture) for picture in pictures}
    return [card for picture, card in (known | found | known).items() if picture in found]


def _every_index(folder: Path) -> list[Deck]:
    """What is whole in each, the newest first: the deck's own, that of its removed cards, and a sync tool's copies."""
    dated = []
    for file in folder.glob("*.json*"):
        with suppress(OSError):
            dated.append((file.stat().st_mtime, file))
    return [INDEX_FORMAT.read(file).value.deck_in(folder) for _, file in sorted(dated, reverse=True)]


def deck_folders() -> list[Path]:
    return sorted(folder for folder in decks_folder().glob("[!.]*") if folder.is_dir())


def decks_folder() -> Path:
    return paths.home() / "decks"


def thumbnails_folder() -> Path:
    return paths.home() / "thumbnails"


def embeddings_folder() -> Path:
    return paths.home() / "seen"


def deck_folder(deck_id: str) -> Path:
    if not re.fullmatch(r"[^./\\:\0][^/\\:\0]*", deck_id):
        raise BadInput(say("{name} is not the id of a deck", name=excerpt(deck_id)))
    return decks_folder() / deck_id
