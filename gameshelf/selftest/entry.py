"""The class that each game's entry derives from: `WindowEntry`, plus the game's part in the self-test."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from gameshelf.views.game.entry import WindowEntry

if TYPE_CHECKING:
    from gameshelf.selftest.simulated_user import SimulatedUser
    from gameshelf.views.play.page import TablePage


class FullEntry(WindowEntry):
    @abstractmethod
    def answer_in_self_test(self, user: "SimulatedUser", page: "TablePage") -> None:
        """Answers the question that is on the table, as a player would."""
