"""The example round that Dixit's manual describes and pictures."""

from dataclasses import dataclass

from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.engine.dixit.scoring import Score, score_round
from gameshelf.i18n import AnyText, Message, quoted, say
from gameshelf.presenters.manual_chapter import EXAMPLE_NAMES


@dataclass(frozen=True)
class ExampleRound:
    """The first seat tells and the second finds the card. Each later seat falls for a card of the seat before."""

    rules: DixitRules
    seats: int

    @property
    def names(self) -> tuple[Message, ...]:
        return EXAMPLE_NAMES[: self.seats]

    @property
    def clue(self) -> AnyText:
        return quoted(say("Slowly does it"))

    @property
    def owners(self) -> tuple[int, ...]:
        """Who gave the card in each slot."""
        first, *rest = [*range(1, self.seats)] * self.rules.cards_given
        return first, 0, *rest

    @property
    def votes(self) -> tuple[int | None, ...]:
        return None, *(self.owners.index(seat - 1) + 1 for seat in range(1, self.seats))

    @property
    def scores(self) -> tuple[Score, ...]:
        return score_round(self.rules, 0, self.owners, self.votes)[1]
