"""What clicks and drags do to the draft. A die takes a second click only if there is a choice of roles for it."""

from collections.abc import Callable
from dataclasses import dataclass

from gameshelf.games.clue_diced.presenters.panel_steps import die_key
from gameshelf.presenters.panel import Draft, PanelStep


@dataclass(frozen=True)
class Picking:
    step: PanelStep
    draft: Draft
    held: int | None
    change: Callable[[Draft, int | None], object]  # Takes the new draft and the die in hand, and redraws.

    @property
    def placed(self) -> dict[int, str]:
        """Each die's role."""
        return {int(option.thing): option.place for option in self.draft.picked(self.step)}

    def toggle(self, key: str) -> None:
        self.change(self.draft.toggled(self.step, key), None)

    def pick(self, key: str) -> None:
        self.change(self.draft.with_pick(self.step, key), None)

    def click_die(self, die: int) -> None:
        """Picks it up, puts it back in the tray, or puts the die in hand in its place."""
        free = {option.place for option in self.step.options} - set(self.placed.values())
        if self.held == die:
            self.take_back(die)
        elif self.held is not None and die in self.placed:
            self.pick(die_key(self.held, self.placed[die]))
        elif len(free) == 1 and die not in self.placed and len(self.placed) < self.step.most:
            self.pick(die_key(die, *free))
        else:
            self.change(self.draft, die)

    def take_back(self, die: int) -> None:
        self.change(self.draft.without(die_key(die, self.placed.get(die, ""))), None)
