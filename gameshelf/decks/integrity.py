"""Whether a stored picture is still what was stored. Its name tells, since a card's id begins with a digest."""

import hashlib
import io
import re

from gameshelf.pictures.bad_file import BadFile

IMPORTED_NAME = r"[0-9a-f]{24}\.jpg"


def digest(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]


def is_intact(name: str, picture: bytes) -> bool:
    if re.fullmatch(IMPORTED_NAME, name):
        return name.startswith(digest(picture))
    from gameshelf.pictures.reading import read_picture

    try:  # A copy of a built-in card keeps that card's id, so it has to be decoded.
        read_picture(io.BytesIO(picture))
    except BadFile:
        return False
    return True
