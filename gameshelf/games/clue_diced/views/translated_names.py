"""The names of Clue Diced's things, in the window's language."""

from collections.abc import Iterable

from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.games.clue_diced.presenters import display_names
from gameshelf.views.kit.translation import translated


def board_side(rules: ClueRules) -> str:
    return translated(display_names.board_side(rules))


def role_name(role: str) -> str:
    return translated(display_names.ROLES[role])


def suspect_name(rules: ClueRules, colour: str) -> str:
    return translated(rules.suspect_name(colour))


def card_name(rules: ClueRules, card: str) -> str:
    return card_names(rules, [card])


def card_names(rules: ClueRules, cards: Iterable[str]) -> str:
    return translated(display_names.card_names(rules, cards))


def bonus_name(face: Face) -> str:
    return translated(display_names.FACES[face])
