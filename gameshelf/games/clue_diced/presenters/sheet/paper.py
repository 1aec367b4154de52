"""Whose sheets are printed, for a table that plays on paper."""

from gameshelf.storage.plans import Driver, Plan

SHEETS_ON_A_PAGE = 4


def sheet_owners(plan: Plan) -> tuple[str, ...]:
    """A name for each sheet of a page, for as many whole games as fit. A sheet that is left over has none."""
    names = tuple(plan.names[seat] for seat in plan.seats(Driver.AT_COMPUTER))
    named = names * (SHEETS_ON_A_PAGE // len(names)) if names else ()
    return named + ("",) * (SHEETS_ON_A_PAGE - len(named))
