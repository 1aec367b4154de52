"""Files that come along with photos and make no card: a photo's RAW twin, its live video, an export's data files."""

import re
from collections.abc import Sequence

from gameshelf.i18n import say, wording, wording_n
from gameshelf.importing.drops import SkipKind, SkippedFile
from gameshelf.pictures import formats
from gameshelf.pictures.bad_file import BadFile

_NAMED_ONE_BY_ONE = 5


def may_be_companion(name: str) -> bool:
    return name.lower().endswith(formats.COMPANION_SUFFIXES)


def as_companion(name: str, head: bytes) -> SkippedFile | None:
    """None for all but a video or a file of data. A picture with the wrong extension is still a picture."""
    if may_be_companion(name) and not formats.may_hold_pictures(head):
        return SkippedFile(name, BadFile(formats.why_unreadable(head)), SkipKind.COMPANION)
    return None


def in_few_lines(companions: Sequence[SkippedFile]) -> Sequence[SkippedFile]:
    """Thousands of lines about videos would hide the one about a damaged photo."""
    if len(companions) <= _NAMED_ONE_BY_ONE:
        return companions
    first, *others = (str(each.source) for each in companions)
    folders = (first[: separator.end()] for separator in re.finditer(r"[/\\]", first))
    holder = max((each[:-1] for each in folders if all(name.startswith(each) for name in others)), key=len, default="")
    summary = wording_n(
        "{file} holds {count:,} video or data file, which is not a picture.",
        "{file} holds {count:,} videos and data files, which are not pictures.",
    )
    return [SkippedFile(holder or say("What was dropped"), BadFile(summary, count=len(companions)), SkipKind.COMPANION)]


def raw_twins(names: Sequence[str]) -> dict[str, SkippedFile]:
    """By name, the RAW files whose photo the camera also saved as a finished picture."""
    finished = {_stem(name) for name in names if name.lower().endswith(formats.PICTURE_SUFFIXES)}
    twin = BadFile(wording("{file} is the RAW file of the photo beside it."))
    raws = (name for name in names if name.lower().endswith(formats.RAW_SUFFIXES))
    return {name: SkippedFile(name, twin, SkipKind.DUPLICATE) for name in raws if _stem(name) in finished}


def _stem(name: str) -> str:
    return name.rpartition(".")[0].casefold()
