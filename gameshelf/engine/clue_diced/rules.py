"""Clue Diced's cards and dice, as a rules file gives them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations
from typing import Self

from gameshelf.engine.rulefile.schema import Choice, Flaw, ListOf, Rules, Section, Text
from gameshelf.errors import excerpt
from gameshelf.i18n import AnyText, say, wording

SUSPECT_DICE = 3

# Translators: A suspect. Make up a name of at most 16 letters that suits the portrait and your language.
SHIPPED_NAMES = {
    "red": say("Rita Ember"),
    "yellow": say("Otto Brass"),
    "green": say("Fern Tolliver"),
    "blue": say("Captain Marlin"),
    "purple": say("Iris Quill"),
    "white": say("Doctor Frost"),
}


class Face(StrEnum):
    MAGNIFIER = auto()
    QUESTION = auto()
    EYE = auto()
    FINGER = auto()


# A rules file can name only the characters and roles that there are pictures for.
SCHEMA = Section(
    {
        "characters": Section(dict.fromkeys(SHIPPED_NAMES, Text(60)), wording("unknown colour {name}")),
        "roles": ListOf(Choice(wording("unknown role {name}"), ("brains", "brawn", "driver")), 2, 3, distinct=True),
        "bonus_die": ListOf(Choice(wording("unknown die face {name}"), [face.value for face in Face]), 1, 20),
    }
)


def card_of(role: str, colour: str) -> str:
    return f"{role}:{colour}"


def role_of(card: str) -> str:
    return card.partition(":")[0]


def colour_of(card: str) -> str:
    return card.partition(":")[2]


@dataclass(frozen=True, slots=True)
class ClueRules:
    title: str
    characters: Mapping[str, str]  # Colour: name, as records have it. People are shown `suspect_name`.
    roles: tuple[str, ...]
    bonus_die: tuple[Face, ...]
    cards: tuple[str, ...]  # Role by role.
    namesakes: tuple[str, ...]  # The colours of the suspects who are called what a player is.

    @classmethod
    def of(cls, rules: Rules, players: Iterable[str] = ()) -> Self:
        taken = {name.casefold() for name in players}
        return cls(
            title=rules["title"],
            characters=rules["characters"],
            roles=tuple(rules["roles"]),
            bonus_die=tuple(map(Face, rules["bonus_die"])),
            cards=tuple(card_of(role, colour) for role in rules["roles"] for colour in rules["characters"]),
            namesakes=tuple(colour for colour, name in rules["characters"].items() if name.casefold() in taken),
        )

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple(self.characters)

    def suspect_name(self, colour: str) -> AnyText:
        """Only a shipped name is translated."""
        given, shipped = self.characters[colour], SHIPPED_NAMES[colour]
        name = shipped if given == str(shipped) else given
        # Translators: Tells a suspect from the player of the same name. It must suit any gender.
        return say("Suspect {name}", name=name) if colour in self.namesakes else name

    def in_order(self, cards: Iterable[str]) -> tuple[str, ...]:
        """Sorted as on the sheet, so that the order in which cards were dealt or named tells nothing."""
        return tuple(sorted(cards, key=self.cards.index))

    def hand_sizes(self, player_count: int, first: int) -> tuple[int, ...]:
        """The spare cards go one each to the seats that play last."""
        each, spare = divmod(len(self.cards) - len(self.roles), player_count)
        return tuple(each + ((seat - first) % player_count >= player_count - spare) for seat in range(player_count))

    def flaws(self) -> Iterator[Flaw]:
        for (one, name), (other, other_name) in combinations(self.characters.items(), 2):
            if name.casefold() == other_name.casefold():
                problem = wording("{one} and {other} are both called {name}")
                yield Flaw.of("characters", problem(one=one, other=other, name=excerpt(name)), (other, one))
