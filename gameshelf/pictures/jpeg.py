"""Tells a JPEG that lacks only its end marker, as some cameras and scanners write them, from one that is cut short."""

import io
import re
from typing import IO

from PIL import Image

from gameshelf.pictures.bad_file import DAMAGED, BadFile

_ZEROS = bytes(64)
_END = b"\xff\xd9"
_MARKER = re.compile(rb"\xff([^\0\xff\xd0-\xd8])(..)", re.DOTALL)
_FRAMES, _SCAN = b"\xc0\xc1\xc2", b"\xda"
# Decodes to something other than blank, whichever of the eight restart markers the decoder is waiting for.
_NOISE = b"".join(bytes(range(100, 250)) * 8 + bytes([0xFF, 0xD0 + restart]) for restart in range(8))


def ends_in_zeros(file: IO[bytes]) -> bool:
    """An interrupted download may leave a full-size file that ends in zeros, which would decode as pixels."""
    file.seek(max(0, file.seek(0, io.SEEK_END) - len(_ZEROS)))
    return file.read() == _ZEROS


def with_end_marker(data: bytes) -> bytes:
    """Raises BadFile if part of the picture is missing too."""
    data = data.rstrip(b"\0") if data.endswith(_ZEROS) else data
    data = data.removesuffix(b"\xff")
    # A decoder makes up what is missing from whatever follows. If what follows makes no difference, nothing is.
    if _has_every_scan(data) and _pixels(data + _END) == _pixels(data + _NOISE + _END):
        return data + _END
    raise BadFile(DAMAGED)


def _has_every_scan(data: bytes) -> bool:
    """A progressive JPEG comes in several scans, each for some of the 64 coefficients of some of its components."""
    missing: set[tuple[int, int]] = set()
    position, scans = 2, 0
    while (marker := _MARKER.search(data, position)) and not marker[0].startswith(_END):
        position = marker.start(2) + max(2, int.from_bytes(marker[2]))
        segment = data[marker.end() : position]
        if marker[1] in _FRAMES:
            missing = {(component, coefficient) for component in segment[6::3] for coefficient in range(64)}
        elif marker[1] == _SCAN and len(segment) >= 6:
            first, last, precision = segment[-3:]
            scans += 1
            if precision & 0xF == 0:  # It brings their last bit.
                missing -= {(component, each) for component in segment[1:-3:2] for each in range(first, last + 1)}
    return scans > 0 and not missing


def _pixels(data: bytes) -> bytes:
    with Image.open(io.BytesIO(data), formats=["JPEG"]) as image:
        image.draft(None, (1500, 1500))
        return image.tobytes()
