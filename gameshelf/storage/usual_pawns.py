"""Each person's usual pawn colour, which the household remembers."""

from gameshelf.engine.moves import Seat
from gameshelf.storage.household import Household
from gameshelf.storage.plans import COLOURS, Plan, Player


def own_colour(name: str, household: Household) -> str | None:
    person = household.find(name)
    return person.pawn if person and person.pawn in COLOURS else None


def with_own_pawn(plan: Plan, seat: Seat, household: Household) -> Plan:
    """Gives a person their usual pawn, unless it is also the usual pawn of the person who has it."""

    def usual(player: Player) -> str | None:
        return own_colour(player.name, household) if player.is_person else None

    colour = usual(plan.players[seat])
    if colour is None or any(each.colour == colour == usual(each) for each in plan.players):
        return plan
    return plan.with_colour(seat, colour)


def with_own_pawns(plan: Plan, household: Household) -> Plan:
    for seat in range(len(plan.players)):
        plan = with_own_pawn(plan, seat, household)
    return plan
