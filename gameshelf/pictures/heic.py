"""Reads a HEIC photo. Its decoder is never loaded into this process."""

import json
import math
import re

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gameshelf.pictures import formats, heic_decoder
from gameshelf.pictures.bad_file import BadFile
from gameshelf.pictures.subprocesses import run_decoder

MAX_SECONDS = 60
# The decoder gets the memory that the declared size needs, so a file gains nothing by lying about its size.
BASE_MEMORY = 300 * 10**6
MEMORY_PER_PIXEL = 40
MAX_MEMORY = 4 * 10**9

_BRANDS = re.compile(rb"....ftyp(he[iv][cxms]|m[is]f1)", re.DOTALL)
_SIZE_BOX = re.compile(rb"\0\0\0\x14ispe\0\0\0\0(....)(....)", re.DOTALL)


def is_heic(head: bytes) -> bool:
    """An AVIF may begin with the same general brand, and then names its own after it."""
    return bool(_BRANDS.match(head)) and not re.search(rb"avi[fs]", head[: int.from_bytes(head[:4])])


def declared_size(data: bytes) -> tuple[int, int]:
    """The size that the file declares for its largest picture."""
    sizes = [(int.from_bytes(width), int.from_bytes(height)) for width, height in _SIZE_BOX.findall(data)]
    if not sizes:
        raise BadFile(formats.UNDECODABLE)
    return max(sizes, key=lambda size: size[0] * size[1])


def decode(data: bytes) -> tuple[Image.Image, NDArray[np.unsignedinteger]]:
    """The main picture, upright and in eight bits; and its rows of samples, with all the bits that they have."""
    memory = min(BASE_MEMORY + 2 * len(data) + MEMORY_PER_PIXEL * math.prod(declared_size(data)), MAX_MEMORY)
    output = run_decoder(
        heic_decoder.__file__,
        heic_decoder.FLAG,
        stdin=data,
        max_seconds=MAX_SECONDS,
        max_memory=memory,
        failure=formats.UNDECODABLE,
    )
    start = output.index(b"\n") + 1
    header = json.loads(output[:start])
    (width, height), (bands, _, deep) = header["size"], header["mode"].partition(";")
    samples = np.frombuffer(output, "<u2" if deep else "u1", offset=start).reshape(height, width, -1)
    high_bytes = np.ascontiguousarray(samples.view(np.uint8)[..., 1::2]) if deep else samples
    picture = Image.frombytes("L" if bands == "I" else bands, (width, height), high_bytes.data)
    picture.format = "HEIF"
    picture.info = {key: bytes.fromhex(blob) for key, blob in header["blobs"].items()}
    picture.info["nclx_profile"] = header["space"]
    return picture, samples
