"""The plan that set-up is putting together."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gameshelf.engine.moves import Seat
from gameshelf.engine.rulefile import tree
from gameshelf.errors import BadInput
from gameshelf.presenters.box import TableSetting
from gameshelf.storage.plans import COLOURS, Driver, Level, Plan, Player, bot_names, known_language
from gameshelf.storage.rulebooks import rulebook
from gameshelf.storage.settings import Settings
from gameshelf.storage.usual_pawns import remember_pawn, with_own_pawn
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.words import tr
from gameshelf.views.theme import tuning

_FIRST_TABLE = 4  # The most seats that a first game is offered with.


class Draft(QObject):
    """Each part of the page changes the plan here, and redraws itself from `changed`."""

    changed = Signal()

    def __init__(self, entry: WindowEntry, plan: Plan, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.entry = entry
        self.plan = plan
        self._settings = settings
        self._typing: tuple[Seat, Plan] | None = None  # Whose name is being typed, and the plan before that.
        self._picked: set[str] = set()  # The pawns that were chosen by hand, which no name may move.

    def change(self, **changes: Any) -> None:
        self._become(replace(self.plan, **changes))

    def choose(self, setting: TableSetting, value: object) -> None:
        self._become(setting.applied(self.plan, value))

    def change_player(self, seat: Seat, **changes: Any) -> None:
        self._become(self.plan.with_player(seat, **changes))

    def rename(self, seat: Seat, name: str) -> None:
        """A known name brings its pawn. "Ann" on the way to "Anna" gives it back."""
        before = self._typing[1] if self._typing and self._typing[0] == seat else self.plan
        named = before.with_player(seat, name=name)
        known = with_own_pawn(named, seat, self._settings)
        self._become(named if self._picked & {each.players[seat].colour for each in (named, known)} else known)
        self._typing = seat, before

    def pick_pawn(self, seat: Seat, colour: str) -> None:
        self._picked = self._picked - {self.plan.players[seat].colour} | {colour}
        self._become(self.plan.with_colour(seat, colour))

    def add_person(self) -> None:
        name = stock_name(self.plan, len(self.plan.players))
        self._become(self.plan.with_another(Player(name, self.plan.free_colours[0])))

    def add_bot(self) -> None:
        self._become(_with_bot(self.plan))

    def remove_player(self, seat: Seat) -> None:
        self._picked.discard(self.plan.players[seat].colour)
        self._become(self.plan.without(seat))

    def _become(self, plan: Plan) -> None:
        self.plan, self._typing = plan, None
        self.changed.emit()


def stock_name(plan: Plan, seat: Seat) -> str:
    """For a person who has not been named yet."""
    names = _stock_names()
    return next(name for name in names[seat:] + names if all(name != each.name for each in plan.players))


def is_stock_name(name: str) -> bool:
    return name in _stock_names()


def remember_table(plan: Plan, settings: Settings) -> None:
    settings.last_tables[plan.game] = plan.encode()
    if rulebook(plan.game).game.uses_deck:
        settings.clue_language = "" if plan.language == known_language(tuning.language.code) else plan.language
    for player in plan.players:
        if player.is_person and not is_stock_name(player.name):
            remember_pawn(player, settings)


def opening_plan(game: str, settings: Settings) -> Plan:
    """Clues are in the window's language, unless another was chosen for the last table."""
    plan = _usual_table(game, settings)
    language = known_language(settings.clue_language or tuning.language.code)
    return replace(plan, language=language) if rulebook(game).game.uses_deck else plan


def _usual_table(game: str, settings: Settings) -> Plan:
    """The last table of this game; or, for a first game, one person and a few bots."""
    book = rulebook(game)
    try:
        last = Plan.decode(settings.last_tables[game])
        house = book.read_house_rules(tree.from_value(last.house_rules))
        if last.game == game and last.variant in book.variants and len(last.players) in book.player_counts:
            players = tuple(
                replace(each, driver=Driver.AT_COMPUTER) if each.is_person else each for each in last.players
            )
            last = replace(last, players=players, house_rules=house)
            for seat in range(len(players)):  # They may have chosen another pawn since, in another game.
                last = with_own_pawn(last, seat, settings)
            return last
    except (BadInput, KeyError, TypeError, ValueError):
        pass  # Never played, or the settings were edited by hand.
    plan = Plan(game, book.variants[0], (Player(_stock_names()[0], COLOURS[0]),))
    while len(plan.players) < min(_FIRST_TABLE, book.player_counts[(len(book.player_counts) - 1) // 2]):
        plan = _with_bot(plan)
    return plan


def _stock_names() -> list[str]:
    return [tr("Player {number}").format(number=seat + 1) for seat in range(len(COLOURS))]


def _with_bot(plan: Plan) -> Plan:
    name = next(bot_names(each.name for each in plan.players))
    return plan.with_another(Player.bot(name, plan.free_colours[0], Level.NORMAL))
