"""House rules in a few words."""

from dataclasses import replace

from gameshelf.storage.plans import Plan
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.words import on_one_line, tr


def summary(entry: WindowEntry, plan: Plan) -> str:
    """What differs from the shipped rules at this table."""
    rules, usual = plan.rules, replace(plan, house_rules={}).rules
    differences = list(entry.views().rules_fields.differences(rules, usual))
    if rules["players"] != usual["players"]:
        differences.append(tr("{min} to {max} players").format(**rules["players"]))
    text = on_one_line(*differences) or tr("the same as the usual rules at this table")
    return text[:1].upper() + text[1:]
