"""Finds copies of a photo that were resized or compressed again, as a messenger does.

A perceptual hash finds the candidates, and their pixels decide. Photos of one size and quality are never copies, so a
camera's burst is kept however little moved.
"""

import io
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import imagehash
import numpy as np
from PIL import Image, ImageFilter

from gameshelf.decks.deck import Card, thumbnails_folder
from gameshelf.pictures.reading import Quality, quality_of
from gameshelf.storage.json_files import JsonFormat

_HASH_DISTANCE = 12  # Bits of 64.
_COMPARED_AT = 128  # Pixels each way.
# Of 255. Compression changes a photo by less, and a shift of a hundredth of its width by more.
_MOST_DIFFERENCE, _MEAN_DIFFERENCE = 20, 1.8
_COLOUR_DIFFERENCE = 12  # JPEG keeps colour less well, so it is compared in large blocks.
_LEAST_DETAIL = 12  # Plain pictures are all alike.


@dataclass(frozen=True)
class Fingerprint:
    quality: Quality  # Of the file that the card was made from.
    hash: int | None = None


@dataclass(frozen=True)
class _Reduced:
    image: Image.Image
    side: int  # The shorter one, before it was reduced.


_CACHE_FORMAT = JsonFormat(Fingerprint, version=1, default=lambda: Fingerprint(Quality(1, 1)))


def fingerprint_of(image: Image.Image, quality: Quality | None = None) -> Fingerprint:
    small = image.reduce(max(1, min(image.size) // 64))
    return Fingerprint(quality or Quality(*image.size), int(str(imagehash.dhash(small)), 16))


def best_first(qualities: Sequence[Quality | None]) -> list[int]:
    """An order in which no picture comes before one that it may be a poorer copy of, and which otherwise is kept."""
    last_turn: dict[Quality, tuple[int, int]] = {}
    turns = [(place, 0) for place in range(len(qualities))]
    known = [(quality, place) for place, quality in enumerate(qualities) if quality]
    better: list[tuple[int, int]] = []
    for quality, place in sorted(known, key=lambda each: (-each[0].pixels, each[0].coarseness, each[0].width)):
        if quality not in last_turn:
            better = [(turn, wait + 1) for other, (turn, wait) in last_turn.items() if _may_be_copies(quality, other)]
            better = [max(better)] if better else []
        turns[place] = max([turns[place], *better])
        last_turn[quality] = max(turns[place], last_turn.get(quality, turns[place]))
    return sorted(range(len(qualities)), key=turns.__getitem__)


class CopyFinder:
    """For one import. Fingerprints are cached with the thumbnails, so a deck's pictures are read at most once."""

    def __init__(self) -> None:
        self._known: dict[str, Fingerprint | None] = {}
        self._small = lru_cache(200)(_read_small)

    def remember(self, card: Card, fingerprint: Fingerprint) -> None:
        self._known[card.id] = fingerprint
        with suppress(OSError):  # Without it the next import is only slower.
            _cache_file(card).parent.mkdir(parents=True, exist_ok=True)
            _cache_file(card).write_bytes(_CACHE_FORMAT.encode(fingerprint))

    def candidates(self, new: Fingerprint, cards: Iterable[Card]) -> list[Card]:
        found = []
        for card in cards:
            if card.id not in self._known:
                self._known[card.id] = _stored_fingerprint(card)
            if (old := self._known[card.id]) and _may_be_copies(new.quality, old.quality):
                if old.hash is None and (small := self._small(card.image)):
                    self.remember(card, old := replace(old, hash=fingerprint_of(small.image).hash))
                if old.hash is not None and (old.hash ^ (new.hash or 0)).bit_count() <= _HASH_DISTANCE:
                    found.append(card)
        return found

    def same_photo(self, new: Fingerprint, picture: bytes, cards: Iterable[Card]) -> Card | None:
        if not (candidates := self.candidates(new, cards)):
            return None
        ours = _reduced(picture)
        return next((card for card in candidates if (old := self._small(card.image)) and _look_same(ours, old)), None)


def _may_be_copies(one: Quality, other: Quality) -> bool:
    if abs(one.shape - other.shape) > 0.012 * one.shape:
        return False
    finer, coarser = sorted((one.coarseness, other.coarseness))
    return abs(math.log(one.pixels / other.pixels)) > 0.03 or 0 < 1.4 * finer < coarser


def _look_same(one: _Reduced, other: _Reduced) -> bool:
    blur = ImageFilter.GaussianBlur(
        max(0.7, 2.5 * _COMPARED_AT / min(one.side, other.side))
    )  # A tiny copy lacks detail.
    greys = [np.asarray(each.image.convert("L").filter(blur), np.int16) for each in (one, other)]
    colours = [np.asarray(each.image.reduce(16), np.int16) for each in (one, other)]
    difference = np.abs(greys[0] - greys[1])
    return bool(
        np.ptp(greys[0]) >= _LEAST_DETAIL
        and difference.max() <= _MOST_DIFFERENCE
        and difference.mean() <= _MEAN_DIFFERENCE
        and np.abs(colours[0] - colours[1]).max() <= _COLOUR_DIFFERENCE
    )


def _reduced(picture: bytes) -> _Reduced:
    image = Image.open(io.BytesIO(picture))  # A stored picture, so upright and in sRGB.
    width, height = image.size
    # A reduced JPEG may end in part of a pixel, which would shift all that is compared.
    _, box = image.draft("RGB", (_COMPARED_AT, _COMPARED_AT)) or (None, (0, 0, width, height))
    small = image.convert("RGB").resize((_COMPARED_AT, _COMPARED_AT), Image.Resampling.BICUBIC, box)
    return _Reduced(small, min(width, height))


def _read_small(file: Path) -> _Reduced | None:
    with suppress(OSError, ValueError):
        return _reduced(file.read_bytes())
    return None


def _stored_fingerprint(card: Card) -> Fingerprint | None:
    """Its hash is left for when it is needed."""
    if (cached := _CACHE_FORMAT.read(_cache_file(card)).value).hash is not None:
        return cached
    with suppress(OSError), card.image.open("rb") as file:
        if quality := quality_of(file):
            return Fingerprint(replace(quality, coarseness=0))
    return None


def _cache_file(card: Card) -> Path:
    return thumbnails_folder() / card.id / "fingerprint.json"
