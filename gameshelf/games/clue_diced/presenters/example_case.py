"""The example case that Clue Diced's manual describes and pictures."""

from dataclasses import dataclass

from gameshelf.engine.clue_diced.rules import ClueRules, Face, card_of
from gameshelf.i18n import Message, say_n
from gameshelf.presenters.manual_chapter import EXAMPLE_NAMES

ROLLED = ("red", "blue", "green")
GANG = ("white", "yellow", "purple")  # Role by role.


@dataclass(frozen=True)
class ExampleCase:
    """The first seat asks. The second passes, and the third shows a card."""

    rules: ClueRules
    seats: int

    @property
    def names(self) -> tuple[Message, ...]:
        return EXAMPLE_NAMES[: self.seats]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.rules.hand_sizes(self.seats, first=0)

    @property
    def hand(self) -> tuple[str, ...]:
        later = [card_of(role, colour) for role in self.rules.roles[1:] for colour in ("red", "green")]
        return (card_of(self.rules.roles[0], "green"), *later)[: self.hand_sizes[0]]

    @property
    def suggestion(self) -> tuple[str, ...]:
        return tuple(map(card_of, self.rules.roles[:2], ROLLED))

    @property
    def envelope(self) -> tuple[str, ...]:
        return tuple(map(card_of, self.rules.roles, GANG))


def sides_with(rules: ClueRules, face: Face) -> Message:
    die = rules.bonus_die
    return say_n("{count} side of {total}", "{count} sides of {total}", die.count(face), total=len(die))
