"""How the table changes when someone comes or goes. Each gives a plan for `Host.reseat`."""

from gameshelf.controllers.table.host import Host
from gameshelf.engine.moves import Seat
from gameshelf.errors import BadInput
from gameshelf.storage.plans import Driver, Level, Plan, Player, check_names
from gameshelf.storage.settings import Settings
from gameshelf.storage.usual_pawns import own_colour, with_own_pawn


def with_seat_taken(host: Host, seat: Seat, name: str, driver: Driver, settings: Settings) -> Plan:
    """They get their usual pawn, but once play has begun only if nobody has it. Raises a `Refusal` for the name."""
    plan = host.plan.with_player(seat, name=name, is_person=True, driver=driver, level=Level.NORMAL)
    check_names(plan.names)
    is_new = name != host.plan.players[seat].name
    if is_new and (not host.has_begun or own_colour(name, settings) in plan.free_colours):
        return with_own_pawn(plan, seat, settings)
    return plan


def has_room(host: Host) -> bool:
    """For someone who brings their own seat."""
    return not host.has_begun and (not host.plan.is_full or bool(_bots(host.plan)))


def with_seat_brought(host: Host, name: str, driver: Driver, settings: Settings) -> tuple[Plan, Seat]:
    """One more seat; or if the game or the deck allows no more, the last bot's. Raises `BadInput`."""
    plan, bots = host.plan, _bots(host.plan)
    if not plan.is_full:
        seat = len(plan.players)
        grown = plan.without_default_rules().with_another(Player(name, plan.free_colours[0], driver=driver))
        check_names(grown.names)
        try:
            host.check_seating(grown)
        except BadInput:
            if not bots:
                raise
        else:
            return with_own_pawn(grown, seat, settings), seat
    return with_seat_taken(host, bots[-1], name, driver, settings), bots[-1]


def _bots(plan: Plan) -> list[Seat]:
    return [seat for seat, player in enumerate(plan.players) if not player.is_person]
