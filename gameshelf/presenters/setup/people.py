"""Puts people into a plan's seats, and takes them out."""

from collections.abc import Sequence
from dataclasses import replace

from gameshelf.engine.moves import Seat
from gameshelf.presenters.setup.default_names import new_bot, unused_bot_name
from gameshelf.presenters.setup.variants import seat_limits
from gameshelf.storage.names import is_stand_in, name_key
from gameshelf.storage.plans import Plan, Player


def with_people(plan: Plan, names: Sequence[str]) -> Plan:
    """These people and no others, as far as the game seats them. Whoever has a seat keeps it.

    Newcomers take the seats of those who have gone, and then the bots', so the table grows only if it must.
    """
    wanted = set(map(name_key, names))
    gone = [seat for seat, each in enumerate(plan.players) if each.is_person and name_key(each.name) not in wanted]
    for name in names:
        if plan.seat_of(name) is not None:
            continue
        bots = [seat for seat, each in enumerate(plan.players) if not each.is_person]
        if gone or bots:
            plan = _with_person_in(plan, gone.pop(0) if gone else bots[0], name)
        elif _has_room(plan):
            plan = _with_person_added(plan, name)
    for seat in reversed(gone):
        plan = without_person(plan, seat)
    return plan


def with_person(plan: Plan, name: str) -> Plan:
    """In a stand-in's seat, or else a new one, or else the last bot's. The plan is unchanged if there is no room."""
    stand_ins = [seat for seat, each in enumerate(plan.players) if each.is_person and is_stand_in(each.name)]
    bots = [seat for seat, each in enumerate(plan.players) if not each.is_person]
    if plan.seat_of(name) is not None:
        return plan
    if stand_ins:
        return _with_person_in(plan, stand_ins[0], name)
    if _has_room(plan):
        return _with_person_added(plan, name)
    return _with_person_in(plan, bots[-1], name) if bots else plan


def without_person(plan: Plan, seat: Seat) -> Plan:
    """A bot takes a seat that the game cannot do without."""
    others_are_people = len(plan.people) == len(plan.players)
    if plan.can_shrink or (others_are_people and len(plan.players) - 1 in seat_limits(plan)):
        return plan.without(seat)
    return _with_in_seat(plan, seat, new_bot(plan, plan.players[seat].colour))


def _has_room(plan: Plan) -> bool:
    return len(plan.players) < seat_limits(plan)[-1]


def _with_person_added(plan: Plan, name: str) -> Plan:
    return _with_person_in(plan.with_another(Player("", plan.free_colours[0])), len(plan.players), name)


def _with_person_in(plan: Plan, seat: Seat, name: str) -> Plan:
    plan = _with_in_seat(plan, seat, Player(name, plan.players[seat].colour))
    for at, each in enumerate(plan.players):
        if not each.is_person and name_key(each.name) == name_key(name):
            plan = plan.with_player(at, name=unused_bot_name(plan))
    return plan


def _with_in_seat(plan: Plan, seat: Seat, player: Player) -> Plan:
    """The choice of who starts was for whoever sat there before."""
    return replace(plan.with_player(seat, **vars(player)), first=None if plan.first == seat else plan.first)
