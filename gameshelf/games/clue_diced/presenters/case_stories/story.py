"""A case: the story that is told round a game. It changes no rule, and any suspect fits any role in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from gameshelf.engine.clue_diced.rules import ClueRules, colour_of, role_of
from gameshelf.i18n import Message, Wording, say


class Crime(StrEnum):
    HEIST = auto()
    MURDER = auto()


@dataclass(frozen=True)
class RoleStory:
    """One role's share in the crime. Each sentence stands alone, since a game may leave any role out."""

    wanted: Message
    told: Wording  # Of the culprit, `name`.


_PLACES = {
    "manor": say("Thistledown Manor"),
    "museum": say("The City Museum"),
    "train": say("The Midnight Express"),
    "theatre": say("The Gaiety Theatre"),
    "lighthouse": say("Gull Rock Lighthouse"),
    "bakery": say("Butterby’s Bakery"),
    "liner": say("The liner Halcyon"),
    "observatory": say("Starling Observatory"),
    "greenhouse": say("The Royal Greenhouse"),
    "circus": say("Bellini’s Circus"),
    "library": say("The Old Library"),
    "chalet": say("Edelweiss Chalet"),
}


@dataclass(frozen=True)
class CaseStory:
    crime: Crime
    place: str
    title: Message
    story: Message
    brains: RoleStory
    brawn: RoleStory
    driver: RoleStory

    @property
    def id(self) -> str:
        """Saves keep it, so it never changes."""
        return f"{self.place}-{self.crime}"

    @property
    def where(self) -> Message:
        return _PLACES[self.place]

    @property
    def picture(self) -> str:
        return f"cases/{self.place}"

    def wanted(self, role: str) -> Message:
        return self._part(role).wanted

    def told(self, rules: ClueRules, card: str) -> Message:
        """What the culprit on one of the envelope's cards did."""
        return self._part(role_of(card)).told(name=rules.suspect_name(colour_of(card)))

    def _part(self, role: str) -> RoleStory:
        return {"brains": self.brains, "brawn": self.brawn, "driver": self.driver}[role]


def goal(roles: Sequence[str]) -> Message:
    if len(roles) > 2:
        return say("Work out which three cards are in the envelope, and be the first to accuse them.")
    return say("Work out which two cards are in the envelope, and be the first to accuse them.")
