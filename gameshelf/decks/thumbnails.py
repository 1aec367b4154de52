"""Small framed pictures of cards, kept on disk, so that a grid of thousands reads a few kilobytes for each."""

import hashlib
import math
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gameshelf.decks.deck import CARD_ASPECT, Card, Frame, thumbnails_folder
from gameshelf.pictures.bad_file import BadFile, unreadable
from gameshelf.pictures.scaling import scaled
from gameshelf.storage.files import write_atomically

if TYPE_CHECKING:
    from PIL import Image

HEIGHT = 360


def thumbnail(card: Card, height: int = HEIGHT, aspect: float = CARD_ASPECT) -> bytes:
    """A JPEG of what the card's frame shows, within a box of this height. Slow the first time: call it from a worker.

    Raises BadFile if the card's picture is missing or damaged.
    """
    try:
        cached = _cache_path(card, height, aspect)
        with suppress(OSError):
            if (data := cached.read_bytes()).endswith(b"\xff\xd9"):  # A JPEG's last marker.
                return data
        data = _draw(card, height, aspect)
    except (BadFile, OSError) as error:
        raise unreadable(error, card.image) from error
    with suppress(OSError):  # A full disk only makes it slower.
        write_atomically(cached, data)
    return data


def uncropped(card: Card, side: int) -> bytes:
    """As `thumbnail`, but all of the picture, within a square."""
    return thumbnail(replace(card, frame=Frame(card.frame.turn, whole=True)), side, 1)


def _cache_path(card: Card, height: int, aspect: float) -> Path:
    # A built-in card keeps its id when a release repaints it, hence the file's size.
    key = repr((card.frame, height, aspect, card.image.stat().st_size))
    return thumbnails_folder() / card.id / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.jpg"


def _draw(card: Card, height: int, aspect: float) -> bytes:
    from gameshelf.pictures.reading import encode, read_picture

    with card.image.open("rb") as file:
        side = height * card.frame.zoom
        image = read_picture(file, math.ceil(2 * side**2))
        if min(image.size) < side:  # A panorama, whose shorter side must still fill the card.
            file.seek(0)
            image = read_picture(file)
    return encode(framed(image, card.frame, height, aspect), quality=85)


def framed(image: "Image.Image", frame: Frame, height: int, aspect: float) -> "Image.Image":
    """What the frame shows, as large as fits in a box of this height."""
    from PIL import Image

    image = image.rotate(-90 * frame.turn, expand=True)
    left, top, across, down = frame.window(*image.size, aspect)
    scale = min(height * aspect / across, height / down)
    box = left, top, min(left + across, image.width), min(top + down, image.height)
    return image.resize(scaled(across, down, scale), Image.Resampling.LANCZOS, box)
