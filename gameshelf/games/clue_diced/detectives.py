"""What is kept for each detective, by name: the casebook's results, and how they like their sheet."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from gameshelf.errors import BadInput
from gameshelf.i18n import say
from gameshelf.paths import home
from gameshelf.storage.files import read_document, write_document
from gameshelf.storage.plans import name_key

FORMAT_VERSION = 1
MOST_STARS = 3


@dataclass
class Detective:
    name: str
    stars: dict[str, int] = field(default_factory=dict)  # For each puzzle answered, such as "hard/7". 0 was wrong.
    unfinished: dict[str, Any] = field(default_factory=dict)  # The sheet and hints of each puzzle begun.
    sheet: dict[str, Any] = field(default_factory=dict)  # The help that they last chose at a table.
    offered_lesson: bool = False


def detectives_file() -> Path:
    return home() / "detectives.json"


def read_detectives() -> list[Detective]:
    """The one whose entry changed last comes first. Raises `BadInput`."""
    path = detectives_file()
    if not path.exists():
        return []
    entries = read_document(path, FORMAT_VERSION).get("detectives")
    if not isinstance(entries, list) or not all(map(_is_whole, entries)):
        raise BadInput(say("is damaged: it does not hold a list of detectives"), file=path)
    known = asdict(Detective(""))
    return [Detective(**{key: value for key, value in entry.items() if key in known}) for entry in entries]


def detective_named(name: str) -> Detective:
    """A new one, if nobody has that name yet. Raises `BadInput`."""
    return _find(read_detectives(), name)


def update_detective(name: str, change: Callable[[Detective], object]) -> Detective:
    """Reads the file afresh, so another window's results are kept, and one that cannot be read is left as it is.

    Raises `BadInput` or `OSError`.
    """
    everyone = read_detectives()
    detective = _find(everyone, name)
    change(detective)
    ordered = [detective, *(other for other in everyone if other is not detective)]
    write_document(detectives_file(), FORMAT_VERSION, {"detectives": list(map(asdict, ordered))})
    return detective


def _find(everyone: list[Detective], name: str) -> Detective:
    return next((each for each in everyone if name_key(each.name) == name_key(name)), Detective(name))


def _is_whole(entry: object) -> bool:
    if not isinstance(entry, dict) or "name" not in entry:
        return False
    if any(type(entry.get(key, blank)) is not type(blank) for key, blank in asdict(Detective("")).items()):
        return False
    return all(type(stars) is int and 0 <= stars <= MOST_STARS for stars in entry.get("stars", {}).values())
