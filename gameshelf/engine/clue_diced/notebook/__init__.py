"""The Clue Diced solver: exact probabilities and explained deductions from one seat's view."""

from gameshelf.engine.clue_diced.notebook.counting import Chance, chances
from gameshelf.engine.clue_diced.notebook.deducing import deductions
from gameshelf.engine.clue_diced.notebook.sheet import Finding, seen_facts, witnessed

__all__ = ["Chance", "Finding", "chances", "deductions", "seen_facts", "witnessed"]
