"""Left Center Right's bots. The only choice in the game is whom to take from."""

from gameshelf.bots.base import Bots
from gameshelf.engine.left_center_right.moves import Take, Throw
from gameshelf.engine.left_center_right.rules import rivals
from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.left_center_right.view import LcrView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.view import Prompt, View
from gameshelf.storage.plans import Level


class LcrBots(Bots):
    def choose(self, view: View, level: Level, luck: Luck) -> PlayerMove:
        assert isinstance(view, LcrView)
        if view.phase is Phase.THROW:
            return Throw(view.thrower)
        others = luck.shuffled(rivals(view.chips, view.thrower))
        return Take(view.thrower, max(others, key=lambda seat: _appeal(view, seat, level)))

    def throw_if_only_move(self, prompt: Prompt) -> PlayerMove | None:
        return Throw(prompt.seat) if Throw.verb() in prompt.verbs else None


def _appeal(view: LcrView, seat: Seat, level: Level) -> tuple[int, ...]:
    match level:
        case Level.EASY:
            return ()
        case Level.NORMAL:
            return (view.chips[seat],)
        case Level.EXPERT:
            # Prefers non-neighbours, since a neighbour's chips may be passed to this seat anyway.
            steps = (seat - view.thrower) % len(view.chips)
            return 1 < steps < len(view.chips) - 1, view.chips[seat]
