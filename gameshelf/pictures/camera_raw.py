"""Reads the preview that a camera embeds in a RAW file. The sensor data is not developed."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO

from PIL import ExifTags, Image, TiffImagePlugin

from gameshelf.i18n import wording
from gameshelf.pictures.bad_file import BadFile

SMALLEST_PREVIEW = 640  # Its longer side. Anything less is a thumbnail, and would make a blurred card.

_Tag = ExifTags.Base
_Directory = TiffImagePlugin.ImageFileDirectory_v2
_MAX_BYTES = 300_000_000
_MAX_JPEG_CANDIDATES = 2000
# Canon's two kinds, Fujifilm's, Olympus's and Panasonic's. The others pass for TIFFs until their tags are read.
_SIGNATURE = re.compile(rb"II\*\0....CR|....ftypcrx |FUJIFILMCCD|IIR[OS]|MMOR|IIU\0", re.DOTALL)
_SENSOR_COLOURS = (32803, 34892)  # Behind a colour filter, and linear.
_SENSOR_COMPRESSIONS = (32767, 34713, 65535)  # Sony's, Nikon's and Pentax's.
_PREVIEW_COLOURS = (2, 6)  # RGB and YCbCr.
_FIRST_DIRECTORY_OF_CR3 = re.compile(rb"CMT1(?=II|MM)")


def is_raw(file: IO[bytes], head: bytes) -> bool:
    return bool(_SIGNATURE.match(head)) or any(
        _Tag.DNGVersion in tags
        or tags.get(_Tag.PhotometricInterpretation) in _SENSOR_COLOURS
        or tags.get(_Tag.Compression) in _SENSOR_COMPRESSIONS
        for _, tags in _directories(file)
    )


def largest_preview(file: IO[bytes]) -> Image.Image:
    """Opened but not yet decoded, with the camera's orientation in its EXIF."""
    file.seek(0)
    data = file.read(_MAX_BYTES)
    previews = (each for each in _previews(data) if max(each.size) >= SMALLEST_PREVIEW)
    preview = max(previews, key=lambda each: each.width * each.height, default=None)
    if preview is None:
        raise BadFile(wording("{file} is a RAW file with no large preview in it: export it as a JPEG."))
    tiff = data[found.end() :] if (found := _FIRST_DIRECTORY_OF_CR3.search(data, 0, 4096)) else data
    for _, tags in islice(_directories(io.BytesIO(tiff)), 1):
        if _Tag.Orientation in tags:
            preview.getexif().setdefault(_Tag.Orientation, tags[_Tag.Orientation])
    return preview


def _previews(data: bytes) -> Iterator[Image.Image]:
    """Each maker points to its JPEGs in a way of its own, so they are found by their signature."""
    for start in islice(re.finditer(rb"\xff\xd8\xff[\xc0\xc4\xdb\xe0-\xef\xfe]", data), _MAX_JPEG_CANDIDATES):
        with suppress(Exception):
            # Sensor data may be a JPEG too, but a lossless one, which has no quantisation tables.
            if getattr(Image.open(io.BytesIO(data[start.start() : start.start() + 2**18])), "quantization", None):
                picture = Image.open(io.BytesIO(data[start.start() :]), formats=["JPEG"])
                if picture.mode == "RGB":
                    yield picture
    for offset, tags in _directories(io.BytesIO(data)):
        if tags.get(_Tag.PhotometricInterpretation) in _PREVIEW_COLOURS and tags.get(_Tag.BitsPerSample) == (8, 8, 8):
            with suppress(Exception):  # Pillow opens the directory that the header points to.
                pointer = offset.to_bytes(4, "little" if data.startswith(b"II") else "big")
                yield Image.open(io.BytesIO(data[:4] + pointer + data[8:]), formats=["TIFF"])


def _directories(file: IO[bytes]) -> Iterator[tuple[int, _Directory]]:
    """The first directories of tags in a file that is built like a TIFF, and those inside them, with their offsets."""
    file.seek(0)
    start = file.read(8)
    magic = {b"II": b"II*\0", b"MM": b"MM\0*"}.get(start[:2])
    if magic is None or len(start) < 8 or b"+" in start[2:4]:  # A plus marks BigTIFF, which no camera writes.
        return
    header = magic + start[4:]
    pending = [_Directory(header).next]
    for _ in range(16):
        if not pending:
            return
        offset, tags = pending.pop(0), _Directory(header)
        file.seek(offset)
        tags.load(file)
        inside = tags.get(_Tag.SubIFDs, ())
        following = (tags.next, *(inside if isinstance(inside, tuple) else [inside]))
        pending += [each for each in following if isinstance(each, int) and each > 0 and each != offset]
        yield offset, tags
