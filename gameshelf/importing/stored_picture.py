"""Makes the stored picture of a source, and the card's id from its content."""

import io
import zlib
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import Image

from gameshelf.decks.deck import Card
from gameshelf.decks.integrity import digest, is_intact
from gameshelf.i18n import AnyText, wording
from gameshelf.importing.captions import with_words
from gameshelf.importing.default_frame import frame_for
from gameshelf.importing.drops import SkipKind, SkippedFile
from gameshelf.importing.resized_copies import Fingerprint, fingerprint_of
from gameshelf.importing.sources import PictureSource, skip
from gameshelf.pictures.bad_file import BadFile
from gameshelf.pictures.metadata import Metadata
from gameshelf.pictures.reading import CARD_PIXELS, encode, metadata_of, read_picture

_FEWEST_PIXELS = 10_000


@dataclass(frozen=True)
class PreparedCard:
    """A card whose `image` is still only a file name, and the bytes to store under it."""

    source: AnyText
    card: Card
    picture: bytes = field(repr=False)
    fingerprint: Fingerprint | None = None  # None for a deck file's card, which is never taken for a copy.


class CardPreparer:
    """Safe on any thread. A picture that Gameshelf itself stored keeps its bytes and its id, however it comes back."""

    def __init__(self, known: Iterable[Card]) -> None:
        self._known_by_size: dict[int, list[Card]] = defaultdict(list)
        for card in known:
            with suppress(OSError):
                self._known_by_size[card.image.stat().st_size].append(card)

    def prepare(self, source: PictureSource) -> list[PreparedCard | SkippedFile]:
        """What becomes of the source, and then of each of its originals. An edit that cannot be read gives way."""
        outcomes: list[PreparedCard | SkippedFile] = []
        versions = [source, *source.originals]
        while versions:
            outcomes.append(self._prepare_one(versions.pop(0), versions))
            if isinstance(outcomes[-1], PreparedCard):
                break
        return [*outcomes, *map(superseded, versions)]

    def _prepare_one(self, source: PictureSource, originals: list[PictureSource]) -> PreparedCard | SkippedFile:
        details = next((each.details for each in (source, *originals) if each.details), Card("", Path()))
        fingerprint = None
        try:
            name, picture, image, metadata = self._picture_of(source, details)
            if not details.id:  # A deck file's cards keep their frames and words.
                image = image or read_picture(io.BytesIO(picture))
                metadata = sum(map(_metadata_of, originals), source.sidecars + metadata)
                frame, is_guess = frame_for(image)
                details = with_words(replace(details, frame=frame, frame_is_guess=is_guess), metadata)
                fingerprint = fingerprint_of(image, source.quality)
        except (BadFile, OSError) as error:
            return skip(source.name, error)
        return PreparedCard(source.name, replace(details, id=Path(name).stem, image=Path(name)), picture, fingerprint)

    def _picture_of(self, source: PictureSource, details: Card) -> tuple[str, bytes, Image.Image | None, Metadata]:
        """Its name, its bytes, its pixels if they had to be decoded, and what its file says of it."""
        if source.file is None:
            return _stored(source.render(CARD_PIXELS))
        with source.file.open() as stream:
            size = stream.seek(0, io.SEEK_END)
            stream.seek(0)
            if size in self._known_by_size or (details.id and size < 8 * CARD_PIXELS):
                data = stream.read()
                if name := _exported_name(data, details) or self._known_name(data):
                    return name, data, None, Metadata()
                stream.seek(0)
            return _stored(read_picture(stream))

    def _known_name(self, data: bytes) -> str | None:
        for card in self._known_by_size.get(len(data), ()):
            with suppress(OSError):
                if card.image.read_bytes() == data and is_intact(card.image.name, data):
                    return card.image.name
        return None


def superseded(original: PictureSource) -> SkippedFile:
    edited = BadFile(wording("{file} has an edited version, which was taken instead."))
    return SkippedFile(original.name, edited, SkipKind.DUPLICATE)


def _metadata_of(original: PictureSource) -> Metadata:
    """An editor may have dropped the caption that the original still has."""
    with suppress(BadFile, OSError):
        return original.sidecars + metadata_of(original.render(_FEWEST_PIXELS))
    return original.sidecars


def _stored(image: Image.Image) -> tuple[str, bytes, Image.Image, Metadata]:
    """An id hashes the JPEG, so that a deck file can be checked, and the pixels, which JPEG may make alike."""
    metadata, picture = metadata_of(image), encode(image)
    return f"{digest(picture)}{zlib.crc32(image.tobytes()):08x}.jpg", picture, image, metadata


def _exported_name(data: bytes, details: Card) -> str | None:
    """The name that a deck file gives a picture, if it really is that picture, and in the form that we store."""
    if not details.id.startswith(digest(data)):
        return None
    size = read_picture(io.BytesIO(data)).size
    with Image.open(io.BytesIO(data)) as image:
        plain = image.format == "JPEG" and all(str(key).startswith("jfif") for key in image.info)
        return f"{details.id}.jpg" if plain and (image.mode, image.size) == ("RGB", size) else None
