"""Lets a person throw the dice, or pull the magnifier's card from a fan. The result does not depend on how."""

from collections.abc import Callable
from functools import partial

from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import WoodenBoard, card_back
from gameshelf.games.clue_diced.views.pieces.dice import bonus_die, suspect_die
from gameshelf.i18n import shortened
from gameshelf.presenters.panel import PanelStep
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.dice import DiceInHand
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.stage import Stage

PULLED = "pulled"  # A sprite that marks which card of the fan it was, until it has been acted out.


class ThrowAndPull:
    def __init__(self, stage: Stage, trigger_chance: Callable[[], object]) -> None:
        self.dice = DiceInHand()
        self._stage, self._trigger_chance = stage, trigger_chance

    def pieces(self, view: ClueView, step: PanelStep) -> Pieces:
        if step.key == Phase.ROLL:
            return self.dice.offered(_dice(view), view.turn, translated(step.buttons[0].text), self._trigger_chance)
        return self._fan(view) if step.key == Phase.PICK else {}

    def _fan(self, view: ClueView) -> Pieces:
        """The backs are all alike, and stand for no card in particular: chance picks it afterwards."""
        assert view.dice
        holder = view.dice.answerer
        assert holder is not None
        area, count = positions.LINE_UP, view.hand_sizes[holder]
        title = translated(labels.cards_of(shortened(view.players[holder])))
        pieces = {"line-up": Piece(WoodenBoard(area.width(), area.height(), title), positions.centre(area), z=1)}
        for index, offset in enumerate(spread(count, 0, 1)):
            pose = Pose(positions.MIDDLE + 84 * offset, area.center().y() + 6 + 7 * offset**2, angle=8 * offset)
            name = translated(labels.pull_card(index, count))
            pull = partial(self._pull, f"fan:{index}")
            pieces[f"fan:{index}"] = Piece(card_back(150), pose, 40 + index, name, on_click=pull, on_drop=pull)
        return pieces

    def _pull(self, key: str, *_: object) -> None:
        self._stage.put(PULLED, self._stage.pieces[key], self._stage.sprites[key].pose)
        self._trigger_chance()


def _dice(view: ClueView) -> list[Piece]:
    rules = view.rules
    dice = [*(suspect_die(rules, colour) for colour in rules.colours[::2]), bonus_die(rules, rules.bonus_die[0])]
    places_of = zip(dice, spread(len(dice), positions.MIDDLE, 104), (-14, 9, -5, 16), strict=True)
    return [Piece(die, Pose(x, positions.TRAY[0].y + angle / 2, angle=angle), z=40) for die, x, angle in places_of]
