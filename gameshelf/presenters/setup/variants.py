"""Keeps a plan's variant and its number of players in step, where variants seat different numbers."""

from dataclasses import replace

from gameshelf.presenters.setup.default_names import default_level, with_new_bot
from gameshelf.storage.plans import Level, Plan
from gameshelf.storage.rulebooks import rulebook


def variants_for(game: str, player_count: int) -> list[str]:
    book = rulebook(game)
    return [variant for variant in book.variants if player_count in book.player_counts(variant)]


def with_variant(plan: Plan, variant: str) -> Plan:
    """Drops house rules that extend another variant. Bots at the default level take the new variant's."""
    rules = plan.house_rules
    changed = replace(plan, variant=variant, house_rules=rules if rules.get("extends", variant) == variant else {})
    for seat in _bots(plan):
        if plan.players[seat].level is default_level(plan):
            changed = changed.with_player(seat, level=default_level(changed))
    return changed


def with_fitting_variant(plan: Plan, *preferred: str) -> Plan:
    """Changes the variant only if it cannot seat these players, and another can."""
    book = rulebook(plan.game)
    fitting = (
        each for each in (plan.variant, *preferred, *book.variants) if len(plan.players) in book.player_counts(each)
    )
    return with_variant(plan, next(fitting, plan.variant))


def with_variant_for_people(plan: Plan) -> Plan:
    """People who are too few for the variant get one that they can play without bots, if there is one."""
    fitting = variants_for(plan.game, len(plan.people))
    if fitting and plan.variant not in fitting:
        for seat in sorted(_bots(plan), reverse=True):
            plan = plan.without(seat)
    return with_fitting_variant(plan)


def with_fitting_bots(plan: Plan) -> Plan:
    """Adds or removes bots until the variant seats the table. No person is ever removed."""
    counts = rulebook(plan.game).player_counts(plan.variant)
    while len(plan.players) < counts[0]:
        plan = with_new_bot(plan)
    while len(plan.players) > counts[-1] and (bots := _bots(plan)):
        plan = plan.without(bots[-1])
    return plan


def seat_limits(plan: Plan) -> range:
    """How many may sit down in set-up, where the variant follows the table. House rules may narrow it."""
    book, limits = rulebook(plan.game), plan.rules["players"]
    counts = range(limits["min"], limits["max"] + 1)
    if counts != book.player_counts(plan.variant):
        return counts
    every = [count for variant in book.variants for count in book.player_counts(variant)]
    return range(min(every), max(every) + 1)


def _bots(plan: Plan) -> list[int]:
    """The best first, so that it is the one that stays."""
    seats = (seat for seat, player in enumerate(plan.players) if not player.is_person)
    return sorted(seats, key=lambda seat: -list(Level).index(plan.players[seat].level))
