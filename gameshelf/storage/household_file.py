"""What `household.json` holds."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from gameshelf.i18n import say
from gameshelf.storage.address_secret import AddressSecret, new_secret
from gameshelf.storage.json_files import JsonFormat
from gameshelf.storage.names import name_key


@dataclass(frozen=True)
class Address:
    """Where phones find this computer."""

    secret: AddressSecret = field(default_factory=new_secret)
    host: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0  # Until it has first been served.

    @property
    def origin(self) -> str:
        return f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Pairing:
    """A person's phone."""

    key: str  # The digest of its token.
    origin: str  # A browser keeps its token by host and port, so it cannot come back at any other.


@dataclass(frozen=True)
class FormerName:
    name: str
    until: float  # In seconds since 1970.


class Need(StrEnum):
    CHILD = "child"
    CANNOT_READ = "cannot-read"
    LARGE_PRINT = "large-print"


@dataclass
class Person:
    name: str
    pawn: str = ""  # The colour that they last played.
    tips_read: list[str] = field(default_factory=list)
    phone: Pairing | None = None
    former_names: list[FormerName] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)  # Each a `Need`, or one that a later release knows.


@dataclass
class HouseholdFile:
    people: list[Person] = field(default_factory=list)  # Whoever played last comes first.
    last_here: list[str] | None = None  # The names that the next evening opens with. None until a table is set up.
    other_tips_read: list[str] = field(default_factory=list)  # By the room, and as "tip/name" by stand-ins.
    address: Address | None = None
    forgotten: list[str] = field(default_factory=list)  # Only digests, since saved games still hold those names.

    def find(self, name: str) -> Person | None:
        key = name_key(name)
        return next((each for each in self.people if name_key(each.name) == key), None)


FORMAT = JsonFormat(
    HouseholdFile,
    version=1,
    loss=say("Some of what Gameshelf knew of its players may be missing."),
    remedy=say("Before the next game, check who is playing, and their needs under More choices."),
)
