"""Finds the files in folders, in the order a person would list them, and without the systems' litter."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from gameshelf import paths
from gameshelf.storage.names import natural_order

_LITTER = re.compile(
    r"__macosx|\._.*|\.ds_store|\.appledouble|\.localized|icon\r|\.spotlight-v100|\.fseventsd|\.temporaryitems"
    r"|(eh)?thumbs\.db|desktop\.ini|\$recycle\.bin|system volume information|.*:zone\.identifier"
    r"|\.directory|\.trash(es|ed-.*|-\d+)?|\.thumbnails|\.nomedia|@eadir|\.?picasa\.ini|\.git|.*\.(aae|xmp)"
    # Previews that cameras, photo programs and network drives make for themselves.
    r"|.*\.(thm|lrdata|lrprev)|ipod photo cache|\.picasaoriginals|\.@__thumb|\.wdmc|\.dtrash|captureone|\.stversions",
    re.IGNORECASE | re.DOTALL,
)
# All in a library of Photos, iPhoto, Aperture or Capture One but the folder of the photos themselves.
_LIBRARY_WORKINGS = re.compile(
    r"\.(photoslibrary|(migrated)?(photo|ap)library|cocatalog)/(?!(originals|masters)(/|\Z))", re.IGNORECASE
)


def is_litter(name: str) -> bool:
    """Whether any part of a name in forward slashes is something that a system or a photo program left there."""
    return bool(_LIBRARY_WORKINGS.search(name)) or any(_LITTER.fullmatch(part) for part in name.split("/"))


def _is_litter_in(folder: Path, name: str) -> bool:
    return is_litter(name) or bool(_LIBRARY_WORKINGS.search(f"{folder.name}/{name}"))


def walk(top: Path) -> Iterator[Path | OSError]:
    """All that is not a folder under `top`, and the error of each folder that cannot be listed.

    Links are followed, but no folder is entered twice. Gameshelf's own data is not entered from above.
    """
    seen = {os.path.realpath(paths.home())} - {os.path.realpath(top)}
    pending = [top]
    while pending:
        path = pending.pop()
        try:
            if not path.is_dir():
                yield path
            elif (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                children = [child for child in path.iterdir() if not _is_litter_in(path, child.name)]
                pending += sorted(children, key=lambda child: natural_order(child.name), reverse=True)
        except OSError as error:
            yield error
