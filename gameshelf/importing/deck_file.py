"""A deck as one file to share: a zip of the stored pictures, and a manifest with every card's words and frame."""

import zipfile
from pathlib import Path

from gameshelf.decks.deck import INDEX_FORMAT, MAX_CARDS, Card, Deck, DeckIndex
from gameshelf.decks.integrity import is_intact
from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import say, wording, wording_n
from gameshelf.importing import archives
from gameshelf.pictures.bad_file import BadFile, unwritable
from gameshelf.storage.files import NewerFormat, atomic_writer

SUFFIX = ".gameshelf-deck"
MANIFEST = "gameshelf-deck.json"
MAX_MANIFEST_BYTES = 100_000_000

_TOO_MANY_CARDS = wording_n(
    "{file} holds more than the limit of {count:,} card.", "{file} holds more than the limit of {count:,} cards."
)


def export_deck(deck: Deck, file: Path) -> None:
    """Writes the whole file or, on any failure, leaves what was there."""
    manifest = INDEX_FORMAT.encode(DeckIndex.of(deck.name, deck.cards))
    try:
        if file.is_dir():
            raise BadFile(wording("{file} is a folder: give the name of a file to write."), file)
        with atomic_writer(file, private=False) as stream, zipfile.ZipFile(stream, "w") as archive:
            # Entries carry no dates, so the file tells nothing of when its pictures were added.
            archive.writestr(zipfile.ZipInfo(MANIFEST), manifest, zipfile.ZIP_DEFLATED)
            for number, card in enumerate(deck.cards, 1):
                archive.writestr(zipfile.ZipInfo(card.image.name), _picture_of(card, number))
            _check_size(archive)
    except OSError as error:
        raise unwritable(error, file) from error


def parse_manifest(data: bytes) -> Deck:
    """The deck that a manifest describes. Each card's `image` is the name of its picture beside the manifest."""
    manifest = INDEX_FORMAT.decode(data)
    if isinstance(manifest.problem, NewerFormat):
        raise BadFile(wording("{file} was written by a newer Gameshelf."))
    if manifest.problem:
        raise BadFile(wording("{file} is a damaged deck file: its list of cards cannot be read."))
    if len(manifest.value.cards) > MAX_CARDS:
        raise BadFile(_TOO_MANY_CARDS, count=MAX_CARDS)
    return manifest.value.deck_in(Path())


def name_in(file: Path) -> str | None:
    """The name of the deck in a file, or None if it is not a deck file that can be read."""
    reader = archives.ArchiveReader()
    try:
        manifest = dict(reader.entries(file))[MANIFEST]
        return parse_manifest(reader.read(file, manifest, MAX_MANIFEST_BYTES)).name
    except (BadInput, OSError, KeyError):
        return None
    finally:
        reader.close()


def _picture_of(card: Card, number: int) -> bytes:
    try:
        picture = card.image.read_bytes()
    except OSError as error:
        cause = say("the picture of card {number} cannot be read: {cause}", number=number, cause=cause_of(error))
        raise BadInput(cause, file=card.image) from error
    if not is_intact(card.image.name, picture):
        raise damaged_picture(card, number)
    return picture


def damaged_picture(card: Card, number: int) -> BadInput:
    damaged = wording("the picture of card {number} is damaged: import its original again, or remove the card")
    return BadInput(damaged(number=number), file=card.image)


def _check_size(archive: zipfile.ZipFile) -> None:
    try:
        archives.UnpackBudget().spend(archive.infolist())
    except archives.OverLimit as error:
        cause = say("nobody could import a deck of over {size} GB: split it in two", size=archives.MAX_BYTES // 10**9)
        raise BadInput(cause) from error
