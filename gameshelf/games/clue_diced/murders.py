"""Whether a table is told murders, or only robberies. Set-up, games and the casebook all ask here."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gameshelf.storage.plans import Plan


def allows_murders(plan: "Plan") -> bool:
    if has_refused_murders(plan):
        return False
    return bool(plan.options.get("asked_for_murders")) or not _is_family_table(plan)


def has_refused_murders(plan: "Plan") -> bool:
    return bool(plan.options.get("no_murders"))


def with_murders(plan: "Plan", wanted: bool) -> "Plan":
    """A tick that only restores the default is no request, so it does not outlast a child's photo being added."""
    return plan.with_options(no_murders=not wanted, asked_for_murders=wanted and _is_family_table(plan))


def _is_family_table(plan: "Plan") -> bool:
    return _has_children(plan) or _has_own_suspects(plan)


def _has_children(plan: "Plan") -> bool:
    """A child has a seat, or a tick for children is stored: in this set-up, or the last one of any other game."""
    from gameshelf.storage.household import seats_a_child
    from gameshelf.storage.settings import Settings

    this_table = {plan.game: plan.options} if "children" in plan.options else {}
    tables = {**Settings.load().last_tables, **this_table}.values()
    return any(table.get("children") for table in tables) or seats_a_child(plan.people)


def _has_own_suspects(plan: "Plan") -> bool:
    """Names from the studio or from house rules, or photos."""
    from gameshelf.decks import skins
    from gameshelf.storage.character_names import own_names, shipped_names

    shipped = shipped_names(plan.game)
    has_photos = any(skins.original(f"portraits/{colour}") for colour in shipped)
    return has_photos or bool(own_names(plan.game)) or plan.rules["characters"] != shipped
