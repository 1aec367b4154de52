"""Puts a user's picture in the place of a portrait or a card back.

Beside the picture lie its frame, and a copy cut to that frame, so that tables and phones need know nothing of frames.
"""

import io
from dataclasses import dataclass, field
from pathlib import Path

from gameshelf.decks import skins
from gameshelf.decks.deck import CARD_ASPECT, Frame
from gameshelf.decks.integrity import digest
from gameshelf.errors import cause_of
from gameshelf.i18n import say, wording
from gameshelf.importing.drops import FileContent
from gameshelf.pictures.bad_file import BadFile, unreadable, unwritable
from gameshelf.storage.files import write_atomically
from gameshelf.storage.json_files import JsonFormat

_HEIGHT = 960


@dataclass(frozen=True)
class SkinPicture:
    picture: bytes = field(repr=False)
    frame: Frame


@dataclass(frozen=True)
class _FrameFile:
    frame: Frame


_FRAME_FORMAT = JsonFormat(
    _FrameFile,
    version=1,
    default=lambda: _FrameFile(Frame()),
    loss=say("One of your pictures may have lost its frame."),
    remedy=say("You can frame it again in the studio."),
)


def aspect_of(name: str) -> float:
    return 1 if name.startswith("portraits/") else CARD_ASPECT


def from_drop(name: str, drop: Path | FileContent) -> SkinPicture:
    """The drop's first picture, framed round its subject. Nothing is stored yet."""
    from gameshelf.importing.card_sheets import preview
    from gameshelf.importing.default_frame import frame_for
    from gameshelf.pictures.reading import read_picture

    picture, aspect = preview(drop), aspect_of(name)
    return SkinPicture(picture, frame_for(read_picture(io.BytesIO(picture)), aspect, close_up=aspect == 1).frame)


def stored(name: str) -> SkinPicture | None:
    """The first release stored no frame, and showed the middle."""
    if (original := skins.original(name)) is None:
        return None
    return SkinPicture(original.read_bytes(), _FRAME_FORMAT.load(original.with_suffix(".json")).frame)


def store(name: str, replacement: SkinPicture | None) -> None:
    """None brings back the shipped picture. A new frame deletes no other picture, such as one that a sync brought."""
    folder, shown = skins.folder(name), stored(name)
    kept = _write(folder, replacement, aspect_of(name)) if replacement else []
    stem = kept[0].stem if replacement and shown and replacement.picture == shown.picture else ""
    for old in [*folder.glob(f"{stem}*.jpg"), *folder.glob(f"{stem}*.json"), *folder.glob(f"framed/{stem}*.jpg")]:
        try:
            if old not in kept:
                old.unlink(missing_ok=True)
        except OSError as error:
            raise BadFile(wording("{file} cannot be deleted: {cause}."), old, cause=cause_of(error)) from error


def _write(folder: Path, replacement: SkinPicture, aspect: float) -> list[Path]:
    original = folder / f"{digest(replacement.picture)}.jpg"
    try:
        cut = _cut(replacement, aspect)
    except BadFile as error:
        raise unreadable(error, original) from error
    framed, frame = folder / "framed" / f"{original.stem}-{digest(cut)}.jpg", original.with_suffix(".json")
    try:
        _FRAME_FORMAT.save(frame, _FrameFile(replacement.frame), lock=folder / ".lock")
        write_atomically(framed, cut)
        write_atomically(original, replacement.picture)  # Last, since nothing shows without it.
    except OSError as error:
        raise unwritable(error, original) from error
    return [original, framed, frame]


def _cut(replacement: SkinPicture, aspect: float) -> bytes:
    from PIL import Image

    from gameshelf.decks.thumbnails import framed
    from gameshelf.pictures.reading import encode, read_picture

    image = framed(read_picture(io.BytesIO(replacement.picture)), replacement.frame, _HEIGHT, aspect)
    if not replacement.frame.whole:
        return encode(image)
    blur = image.resize((4, 6)).resize((round(_HEIGHT * aspect), _HEIGHT), Image.Resampling.BILINEAR)
    backdrop = Image.blend(blur, Image.new("RGB", blur.size, (10, 8, 24)), 0.5)
    backdrop.paste(image, ((blur.width - image.width) // 2, (blur.height - image.height) // 2))
    return encode(backdrop)
