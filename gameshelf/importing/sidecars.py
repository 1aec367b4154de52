"""Files beside a picture that hold its words: a text file, an XMP file, or a photo service's JSON."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from gameshelf.pictures.metadata import Metadata, from_xmp
from gameshelf.safe_json import parse_json
from gameshelf.text_encoding import decode_text

TEXT, XMP, JSON = SUFFIXES = ".txt", ".xmp", ".json"
_TAKEOUT_NAME_LENGTH = 46  # Google cuts the name of a JSON file short at this.


def key(name: str) -> str:
    """Names are compared as the systems that ignore case would."""
    return unicodedata.normalize("NFC", name).casefold()


def names_for(picture: str, suffix: str) -> Iterator[str]:
    """The keys that a picture's sidecar may have: 7.png.txt or 7.txt for 7.png."""
    folder, name = split_folder(key(picture))
    stem, dot, extension = name.rpartition(".") if "." in name else (name, "", "")
    yield from (f"{folder}{name}{suffix}", f"{folder}{stem}{suffix}")
    if suffix == JSON:
        numbered = re.fullmatch(r"(.*)(\(\d+\))", stem)  # The second 7.png is 7(1).png, but its file 7.png(1).json.
        for first, number in [(stem, ""), *([numbered.groups()] if numbered else [])]:
            for ending in (".supplemental-metadata", ""):
                whole = f"{first}{dot}{extension}{ending}"
                yield from (f"{folder}{each}{number}{JSON}" for each in (whole, whole[:_TAKEOUT_NAME_LENGTH]))


def split_folder(name: str) -> tuple[str, str]:
    """The folder keeps its last separator."""
    start = max(name.rfind("/"), name.rfind("\\")) + 1
    return name[:start], name[start:]


def parse(data: bytes, suffix: str) -> Metadata:
    """Of an XMP or JSON file. One that is damaged, or of some other kind, holds nothing."""
    if suffix == XMP:
        return from_xmp(data)
    with suppress(ValueError):
        if isinstance(fields := parse_json(decode_text(data)), dict):
            return Metadata(
                captions=_texts(fields.get("description")) + _texts(fields.get("caption")),
                keywords=_texts(fields.get("keywords")) + _texts(fields.get("tags")),
                names=_texts(fields.get("people")) + _texts(fields.get("persons")),
            )
    return Metadata()


def _texts(value: object) -> tuple[str, ...]:
    """A text, or a list of texts or of objects that have a name."""
    items = value if isinstance(value, list) else [value]
    texts = (item.get("name", item.get("tag")) if isinstance(item, dict) else item for item in items)
    return tuple(each.encode(errors="ignore").decode() for each in texts if isinstance(each, str) and each)
