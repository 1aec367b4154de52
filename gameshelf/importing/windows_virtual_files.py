"""Files that Windows drags without a path, as from Outlook or out of a zip folder: a list, and contents by number."""

import struct
from dataclasses import dataclass

# FILEDESCRIPTORW: flags, then the attributes, the size in two halves and the name, with what is not needed between.
_DESCRIPTOR = struct.Struct("<I32xI24xII520s")
_HAS_ATTRIBUTES, _HAS_SIZE, _IS_FOLDER = 0x4, 0x40, 0x10


@dataclass(frozen=True)
class VirtualFile:
    index: int
    name: str
    size: int | None  # A content may come padded beyond this.


def listed_in(descriptors: bytes) -> list[VirtualFile]:
    """The files of a `FileGroupDescriptorW`, without folders, and without the shortcut that comes with a web link."""
    count = min(int.from_bytes(descriptors[:4], "little"), (len(descriptors) - 4) // _DESCRIPTOR.size)
    files = []
    for index in range(count):
        flags, attributes, high, low, wide = _DESCRIPTOR.unpack_from(descriptors, 4 + index * _DESCRIPTOR.size)
        name = wide.decode("utf-16-le", "replace").partition("\0")[0].replace("\\", "/")
        if not (flags & _HAS_ATTRIBUTES and attributes & _IS_FOLDER) and not name.lower().endswith(".url"):
            files.append(VirtualFile(index, name, high << 32 | low if flags & _HAS_SIZE else None))
    return files
