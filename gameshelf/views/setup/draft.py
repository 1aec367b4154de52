"""The plan that set-up is putting together."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gameshelf.engine.rulefile import tree
from gameshelf.errors import BadInput
from gameshelf.storage.plans import COLOURS, Driver, Level, Plan, Player, bot_names
from gameshelf.storage.rulebooks import rulebook
from gameshelf.storage.settings import Settings
from gameshelf.views.kit.words import tr


class Draft(QObject):
    """Each part of the page changes the plan here, and redraws itself from `changed`."""

    changed = Signal()

    def __init__(self, plan: Plan, parent: QObject) -> None:
        super().__init__(parent)
        self.plan = plan

    def change(self, **changes: Any) -> None:
        self.plan = replace(self.plan, **changes)
        self.changed.emit()

    def change_player(self, seat: int, **changes: Any) -> None:
        self.change(players=self.plan.with_player(seat, **changes).players)

    def add_player(self) -> None:
        self.change(players=(*self.plan.players, _new_bot(self.plan.players)))

    def remove_player(self, seat: int) -> None:
        players, first = self.plan.players, self.plan.first
        first = None if first is None or first == seat else first - (first > seat)
        self.change(players=players[:seat] + players[seat + 1 :], first=first)


def opening_plan(game: str, settings: Settings) -> Plan:
    """The last table of this game; or, for a first game, one person and enough bots."""
    book = rulebook(game)
    try:
        last = Plan.decode(settings.last_tables[game])
        house = book.read_house_rules(tree.from_value(last.house_rules))
        if last.game == game and last.variant in book.variants and len(last.players) in book.player_counts:
            players = tuple(replace(each, driver=Driver.COMPUTER) if each.is_person else each for each in last.players)
            return replace(last, players=players, house_rules=house)
    except (BadInput, KeyError, TypeError, ValueError):
        pass  # Never played, or the settings were edited by hand.
    players = (Player(tr("Player {number}").format(number=1), COLOURS[0]),)
    while len(players) < book.player_counts[(len(book.player_counts) - 1) // 2]:
        players += (_new_bot(players),)
    return Plan(game, book.variants[0], players)


def _new_bot(others: tuple[Player, ...]) -> Player:
    colour = next(colour for colour in COLOURS if all(colour != other.colour for other in others))
    return Player.bot(next(bot_names(other.name for other in others)), colour, Level.NORMAL)
