"""The names that seats have until someone types one: "Player 2" for a person, and a character's name for a bot."""

from gameshelf.engine.moves import Seat
from gameshelf.i18n import Language
from gameshelf.storage.names import STAND_IN
from gameshelf.storage.plans import COLOURS, Level, Plan, Player, bot_names
from gameshelf.storage.rulebooks import rulebook


def default_name(seat: Seat, language: Language) -> str:
    return language.say(STAND_IN(number=seat + 1))


def unused_default_name(plan: Plan, seat: Seat, language: Language) -> str:
    """The seat's own default name, or the next one if another player has that."""
    names = _default_names(language)
    return next(name for name in names[seat:] + names if name not in plan.names)


def unused_bot_name(plan: Plan) -> str:
    return next(bot_names(plan.names))


def default_level(plan: Plan) -> Level:
    """A weak partner loses the game for both, so set-up supplies the best."""
    return Level.EXPERT if plan.variant in rulebook(plan.game).game.cooperative_variants else Level.NORMAL


def new_bot(plan: Plan, colour: str) -> Player:
    return Player.bot(unused_bot_name(plan), colour, default_level(plan))


def with_new_bot(plan: Plan) -> Plan:
    return plan.with_another(new_bot(plan, plan.free_colours[0]))


def _default_names(language: Language) -> list[str]:
    return [default_name(seat, language) for seat in range(len(COLOURS))]
