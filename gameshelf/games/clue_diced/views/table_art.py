"""The large pictures that a table, a puzzle and the lesson all draw."""

from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.storage.plans import Plan


def table_art(plan: Plan) -> list[str]:
    portraits = (f"portraits/{colour}" for colour in ClueRules.of(plan.rules).colours)
    return ["textures/walnut", "textures/paper", "envelope", *portraits]
