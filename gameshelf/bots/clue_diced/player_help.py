"""Help for people: a hint during the game, and what each could have known after it."""

from collections.abc import Iterator, Sequence

from gameshelf.bots.clue_diced import expert_bot
from gameshelf.bots.clue_diced.advice import AdvisedMove
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.notebook.listing import cases
from gameshelf.engine.clue_diced.view import Accused, ClueView, Dealt, Ended
from gameshelf.engine.luck import Luck

__all__ = ["AdvisedMove", "best_guess_chances", "hint"]


def hint(view: ClueView) -> AdvisedMove:
    """The expert's answer to the view's prompt. Asking again gives the same one."""
    if not view.prompt:
        raise ValueError("this seat has no move to make")
    return expert_bot.advise(view, Luck(view.prompt.id, "hint"))


def best_guess_chances(views: Sequence[ClueView]) -> tuple[tuple[float, ...], ...]:
    """For each seat's view, the chance of its best guess after the deal and after each turn.

    A turn that ends in an accusation is measured just before it, so that a lucky win shows as one. A seat that
    accuses wrongly has then seen the envelope, so its line ends there.
    """
    return tuple(tuple(_best_chances(view)) for view in views)


def _best_chances(view: ClueView) -> Iterator[float]:
    facts, counted, chance = Facts.blank(view), None, 0.0
    for event in view.log:
        if not isinstance(event, Accused):
            facts.note(event, view.seat)
        if isinstance(event, Dealt | Ended | Accused):
            if chance < 1 and facts != counted:
                counted = facts.copy()
                weights = [case.weight for case in cases(facts.settled())]
                chance = max(weights) / sum(weights)
            yield chance
        if isinstance(event, Accused):
            if event.seat == view.seat:
                return
            facts.note(event, view.seat)
