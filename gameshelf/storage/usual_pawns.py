"""Each person's usual pawn colour, which the settings remember by name."""

from gameshelf.engine.moves import Seat
from gameshelf.storage.names import name_key
from gameshelf.storage.plans import COLOURS, Plan, Player
from gameshelf.storage.settings import Settings


def own_colour(name: str, settings: Settings) -> str | None:
    colour = settings.pawns.get(name_key(name))
    return colour if colour in COLOURS else None


def with_own_pawn(plan: Plan, seat: Seat, settings: Settings) -> Plan:
    """Gives a person their usual pawn, unless it is also the usual pawn of the person who has it."""

    def usual(player: Player) -> str | None:
        return own_colour(player.name, settings) if player.is_person else None

    colour = usual(plan.players[seat])
    if colour is None or any(each.colour == colour == usual(each) for each in plan.players):
        return plan
    return plan.with_colour(seat, colour)


def remember_pawn(player: Player, settings: Settings) -> None:
    settings.pawns[name_key(player.name)] = player.colour
