"""The people who play at this computer, and their phones' address. It lasts for years."""

import os
import time
from collections.abc import Callable, Container, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from gameshelf.errors import BadInput, as_bad_input
from gameshelf.i18n import say
from gameshelf.paths import home
from gameshelf.storage import file_warnings
from gameshelf.storage.household_file import FORMAT, Address, FormerName, HouseholdFile, Need, Pairing, Person
from gameshelf.storage.household_migration import household_from_earlier_files
from gameshelf.storage.names import is_stand_in, name_key

if TYPE_CHECKING:
    from gameshelf.storage.plans import Plan


class Household:
    """A change takes effect at once, and `save` repeats it on the file, so two running copies lose nothing.

    People are found by name, in any letter case. Do not keep a `Person`: saving replaces them all.
    """

    def __init__(self, path: Path | None = None) -> None:
        """Without a path it is empty, and stays in memory."""
        self._path, self._data = path, HouseholdFile()
        self._unsaved: list[Callable[[HouseholdFile], object]] = []
        if path:
            self._data = FORMAT.load(path) if os.path.lexists(path) else household_from_earlier_files(path.parent)

    @classmethod
    def load(cls) -> Self:
        return cls(home() / "household.json")

    def save(self) -> None:
        """Never fails. The player is told once, and a later call makes up for it."""
        if not self._unsaved or not (path := self._path):
            return

        def repeat_changes(stored: HouseholdFile) -> HouseholdFile:
            if not path.exists() or FORMAT.read(path).problem:
                return self._data  # It has all that the file has lost since it was loaded.
            for change in self._unsaved:
                change(stored)
            return stored

        try:
            self._data = FORMAT.update(path, repeat_changes)
            self._unsaved.clear()
        except (BadInput, OSError) as error:
            problem = as_bad_input(error).message
            file_warnings.warn_once(say("The players and their phones cannot be saved. {problem}", problem=problem))

    # People.

    @property
    def people(self) -> Sequence[Person]:
        """Whoever played last comes first."""
        return self._data.people

    def find(self, name: str) -> Person | None:
        return self._data.find(name)

    def remember(self, name: str) -> None:
        """Adds a person, or moves them to the front under this spelling. A stand-in name is never remembered."""

        def put_first(data: HouseholdFile) -> None:
            person = data.find(name) or Person(name)
            person.name = name
            data.people = [person, *(other for other in data.people if other is not person)]

        if name_key(name) and not is_stand_in(name):
            self._change(put_first)

    def update(self, name: str, **values: object) -> None:
        """Sets fields of a `Person`, if there is one of that name."""
        self._change_person(name, lambda person: vars(person).update(values))

    def rename(self, name: str, new_name: str) -> None:
        former = FormerName(name, time.time())

        def rename(person: Person) -> None:
            person.name, person.former_names = new_name, [*person.former_names, former]

        self._change_person(name, rename)

    def forget(self, name: str) -> None:
        def remove(data: HouseholdFile) -> None:
            former = person.former_names if (person := data.find(name)) else ()
            data.forgotten = sorted({*data.forgotten, *map(_name_digest, [name, *(each.name for each in former)])})
            data.people = [each for each in data.people if name_key(each.name) != name_key(name)]

        self._change(remove)

    def is_forgotten(self, name: str) -> bool:
        """Until someone of that name is remembered again."""
        return _name_digest(name) in self._data.forgotten and not self.find(name)

    def name_today(self, name: str, played_at: float) -> str:
        """What the player of a game that was last played at that time is called now."""
        key = name_key(name)
        bearers = [
            (old.until, each.name) for each in self.people for old in each.former_names if name_key(old.name) == key
        ]
        if since := [each for each in bearers if each[0] >= played_at]:
            return min(since)[1]
        # A record's date is its file's, which a copy from a backup moves on.
        return max(bearers)[1] if bearers and not self.find(name) else name

    def names_today(self, names: Sequence[str], bots: Container[str], played_at: float) -> tuple[str, ...]:
        """For a saved game. A name stays as it was if someone else at that table has the new one."""
        today = list(names)
        for seat, name in enumerate(names):
            new_name = self.name_today(name, played_at)
            if name not in bots and name_key(new_name) not in map(name_key, today):
                today[seat] = new_name
        return tuple(today)

    def with_todays_names(self, plan: "Plan", played_at: float) -> "Plan":
        bots = [each.name for each in plan.players if not each.is_person]
        for seat, name in enumerate(self.names_today(plan.names, bots, played_at)):
            plan = plan if name == plan.players[seat].name else plan.with_player(seat, name=name)
        return plan

    @property
    def last_here(self) -> Sequence[str] | None:
        return self._data.last_here

    def set_last_here(self, names: Sequence[str]) -> None:
        if (kept := [name for name in names if not is_stand_in(name)]) != self.last_here:
            self._change(lambda data: setattr(data, "last_here", kept))

    # Needs.

    def has_need(self, need: Need, *names: str) -> bool:
        """Whether any of these people has it."""
        return any(need in person.needs for name in names if (person := self.find(name)))

    def set_need(self, name: str, need: Need, is_needed: bool) -> None:
        def change(person: Person) -> None:
            person.needs = [each for each in person.needs if each != need] + ([need.value] if is_needed else [])

        if not self.find(name):
            self.remember(name)
        self._change_person(name, change)

    # Tips. The room as a whole reads them under an empty name.

    def has_read(self, name: str, tip: str) -> bool:
        read, entry = _tips_of(self._data, name, tip)
        return entry in read

    def mark_read(self, name: str, tip: str) -> None:
        def mark(data: HouseholdFile) -> None:
            read, entry = _tips_of(data, name, tip)
            if entry not in read:
                read.append(entry)

        self._change(mark)

    @property
    def tips_read_count(self) -> int:
        return len(self._data.other_tips_read) + sum(len(each.tips_read) for each in self.people)

    def forget_tips(self) -> None:
        def clear(data: HouseholdFile) -> None:
            for read in (data.other_tips_read, *(each.tips_read for each in data.people)):
                read.clear()

        self._change(clear)

    # Phones.

    @property
    def address(self) -> Address | None:
        return self._data.address

    def set_address(self, address: Address) -> None:
        """A new secret shuts every phone out."""

        def move(data: HouseholdFile) -> None:
            if data.address and data.address.secret != address.secret:
                for each in data.people:
                    each.phone = None
            data.address = address

        if address != self.address:
            self._change(move)

    def owner_of(self, key: str) -> Person | None:
        return next((each for each in self.people if each.phone and each.phone.key == key), None)

    def pair(self, name: str, phone: Pairing) -> None:
        """A phone has one person, and a person one phone."""
        if owner := self.owner_of(phone.key):
            self.update(owner.name, phone=None)
        self.update(name, phone=phone)

    def _change_person(self, name: str, change: Callable[[Person], object]) -> None:
        self._change(lambda data: (person := data.find(name)) and change(person))

    def _change(self, change: Callable[[HouseholdFile], object]) -> None:
        change(self._data)
        self._unsaved.append(change)


def seats_a_child(names: Sequence[str]) -> bool:
    """By the stored household, for code that is handed only a plan."""
    return Household.load().has_need(Need.CHILD, *names)


def _name_digest(name: str) -> str:
    from gameshelf.storage.phone_keys import digest  # Slow to import, and a usual start needs no digest.

    return digest(name_key(name))


def _tips_of(data: HouseholdFile, name: str, tip: str) -> tuple[list[str], str]:
    """The list that notes this reader's tips, and the tip's entry in it."""
    if person := data.find(name):
        return person.tips_read, tip
    return data.other_tips_read, f"{tip}/{name_key(name)}" if name else tip
