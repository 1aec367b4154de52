"""Makes a first household from an earlier release's files, which kept pawns, tips and detectives by name."""

from dataclasses import dataclass, field
from pathlib import Path

from gameshelf.storage.household_file import HouseholdFile, Person
from gameshelf.storage.json_files import JsonFormat
from gameshelf.storage.names import is_stand_in, name_key


@dataclass
class _Named:
    name: str
    colour: str = ""
    is_person: bool = True


@dataclass
class _LastTable:
    players: list[_Named] = field(default_factory=list)


@dataclass
class _EarlierFile:
    """The parts of `settings.json` and `detectives.json` that name people."""

    last_tables: dict[str, _LastTable] = field(default_factory=dict)
    pawns: dict[str, str] = field(default_factory=dict)  # By `name_key`.
    tips_seen: list[str] = field(default_factory=list)  # "tip/name", or the tip alone.
    detectives: list[_Named] = field(default_factory=list)


def household_from_earlier_files(folder: Path) -> HouseholdFile:
    """It only reads. Damage is reported by those files' own readers."""
    read = JsonFormat(_EarlierFile).read
    settings, casebook = read(folder / "settings.json").value, read(folder / "detectives.json").value
    tips = [entry.partition("/")[::2] for entry in settings.tips_seen]
    seated = [each for table in settings.last_tables.values() for each in table.players if each.is_person]
    keys = [*settings.pawns, *(key for _, key in tips)]  # In lower case, so a name spelled out anywhere goes first.
    household = HouseholdFile()
    for each in (*seated, *casebook.detectives, *(_Named(key.title()) for key in keys)):
        if name_key(each.name) and not is_stand_in(each.name) and not household.find(each.name):
            household.people.append(Person(" ".join(each.name.split()), each.colour))
    for key, colour in settings.pawns.items():
        if person := household.find(key):
            person.pawn = colour
    for entry, (tip, key) in zip(settings.tips_seen, tips, strict=True):
        if person := household.find(key):
            person.tips_read.append(tip)
        else:
            household.other_tips_read.append(entry)
    return household
