"""What is kept for each detective, by name: the casebook's results, and how they like their sheet."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from gameshelf.i18n import say
from gameshelf.paths import home
from gameshelf.storage.json_files import Damaged, JsonFormat
from gameshelf.storage.names import name_key

MOST_STARS = 3
Stars = Annotated[int, Meta(ge=0, le=MOST_STARS)]


@dataclass
class Detective:
    name: str
    stars: dict[str, Stars] = field(default_factory=dict)  # For each puzzle answered, such as "hard/7". 0 was wrong.
    unfinished: dict[str, Any] = field(default_factory=dict)  # The sheet and hints of each puzzle begun.
    sheet: dict[str, Any] = field(default_factory=dict)  # The help that they last chose at a table.
    offered_lesson: bool = False
    has_played: bool = False
    first_name: str = ""  # If they have been renamed. Their series of puzzles goes by it.


@dataclass
class DetectivesFile:
    detectives: list[Detective]


_FORMAT = JsonFormat(
    DetectivesFile,
    version=1,
    default=lambda: DetectivesFile([]),
    loss=say("Some of the detectives’ stars may be missing."),
)


def detectives_file() -> Path:
    return home() / "detectives.json"


def read_detectives() -> list[Detective]:
    """The one whose entry changed last comes first. Raises `BadInput` if the file can be neither read nor mended."""
    loaded = _FORMAT.read(detectives_file())
    if loaded.problem and not isinstance(loaded.problem, Damaged):
        raise loaded.problem
    _FORMAT.warn(loaded)
    return loaded.value.detectives


def detective_named(name: str) -> Detective:
    """A new one, if nobody has that name yet. Raises `BadInput`."""
    return _find(read_detectives(), name)


def update_detective(name: str, change: Callable[[Detective], object]) -> Detective:
    """Raises `BadInput` or `OSError`."""

    def change_and_put_first(stored: DetectivesFile) -> DetectivesFile:
        detective = _find(stored.detectives, name)
        change(detective)
        return DetectivesFile([detective, *(other for other in stored.detectives if other is not detective)])

    return _FORMAT.update(detectives_file(), change_and_put_first).detectives[0]


def rename_detective(name: str, new_name: str) -> None:
    """Stars that were won under the new name are theirs too. Raises `BadInput` or `OSError`."""

    def rename(stored: DetectivesFile) -> None:
        detective, namesake = _find(stored.detectives, name), _find(stored.detectives, new_name)
        if namesake is not detective:
            detective.stars = namesake.stars | detective.stars
            stored.detectives = [each for each in stored.detectives if each is not namesake]
        detective.name, detective.first_name = new_name, detective.first_name or name

    if _is_known(name):
        _FORMAT.update(detectives_file(), rename)


def forget_detective(name: str) -> None:
    """Raises `BadInput` or `OSError`."""

    def forget(stored: DetectivesFile) -> None:
        stored.detectives = [each for each in stored.detectives if name_key(each.name) != name_key(name)]

    if _is_known(name):
        _FORMAT.update(detectives_file(), forget)


def _is_known(name: str) -> bool:
    return any(name_key(each.name) == name_key(name) for each in read_detectives())


def _find(everyone: list[Detective], name: str) -> Detective:
    return next((each for each in everyone if name_key(each.name) == name_key(name)), Detective(name))
