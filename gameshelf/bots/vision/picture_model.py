"""Loads the picture model, and embeds cards' pictures with it."""

import logging
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

import numpy as np
from PIL import Image

from gameshelf.bots.vision import embedding_store
from gameshelf.bots.vision.subject_finding import subject_centre
from gameshelf.decks.deck import Card
from gameshelf.errors import BadInput
from gameshelf.i18n import say
from gameshelf.models import store
from gameshelf.models.manifest import PICTURES
from gameshelf.models.picture_embedders import SIDE, CaptionEmbedder, PictureEmbedder
from gameshelf.pictures.bad_file import BadFile, unreadable
from gameshelf.pictures.reading import read_picture

T = TypeVar("T")

_log = logging.getLogger(__name__)
_loading = threading.Lock()
_in_use: WeakValueDictionary[Path, PictureEmbedder] = WeakValueDictionary()  # Weak, since it is large.


def picture_embedder() -> PictureEmbedder:
    """Shared by all threads that are indexing. Raises `BadInput` if the model is missing or broken."""
    with _loading:
        folder = _folder()
        return _in_use.get(folder) or _in_use.setdefault(folder, _loaded(PictureEmbedder, folder))


def caption_embedder() -> CaptionEmbedder:
    """One for all tables. Raises `BadInput` if the model is missing or broken."""
    return _caption_embedder(_folder())


def embed_card(card: Card, embedder: PictureEmbedder) -> None:
    """Stores the card's embedding. Raises `BadFile` if its picture cannot be read, and OSError if storing fails."""
    picture = picture_to_embed(card, 3 * SIDE)
    vector, attention = embedder.embed(picture)
    subject = subject_centre(attention, picture.size) if card.frame_is_guess else None
    embedding_store.store(card, (vector / np.linalg.norm(vector)).astype("<f2").tobytes(), subject)


def picture_to_embed(card: Card, side: int) -> Image.Image:
    """What the bots look at, with about as many pixels as a square of this side. Raises `BadFile`."""
    frame = embedding_store.frame_to_embed(card)
    try:
        with card.image.open("rb") as file:
            picture = read_picture(file, round((side * frame.zoom) ** 2))
    except (BadFile, OSError) as error:
        raise unreadable(error, card.image) from error
    picture = picture.rotate(-90 * frame.turn, expand=True)
    left, top, across, down = frame.window(*picture.size)
    return picture.crop((left, top, left + max(across, 1), top + max(down, 1)))


@lru_cache(maxsize=1)
def _caption_embedder(folder: Path) -> CaptionEmbedder:
    return _loaded(CaptionEmbedder, folder)


def _folder() -> Path:
    if folder := store.installed(PICTURES):
        return folder
    raise BadInput(say("its files are damaged") if store.is_present(PICTURES) else say("it is not on this computer"))


def _loaded(embedder: Callable[[Path], T], folder: Path) -> T:
    try:
        return embedder(folder)
    except Exception as error:  # A missing system library, say. The errors of onnxruntime have no common base.
        _log.debug("The picture model cannot be loaded", exc_info=True)
        raise BadInput(say("it cannot be loaded ({error})", error=str(error))) from error
