"""What Clue Diced's things are called."""

from collections.abc import Iterable

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.i18n import AnyText, Message, all_of, say

ROLES = {"brains": say("Brains"), "brawn": say("Brawn"), "driver": say("Driver")}
FACES = {
    Face.MAGNIFIER: say("Magnifier"),
    Face.QUESTION: say("Question"),
    Face.EYE: say("Eye"),
    Face.FINGER: say("Finger"),
}


def board_side(rules: ClueRules) -> AnyText:
    return say("Master Detective") if len(rules.roles) > 2 else say("Detective")


def wanted_for(role: str) -> Message:
    return say("Wanted: {role}", role=ROLES[role])


def card_names(rules: ClueRules, cards: Iterable[str]) -> AnyText:
    return all_of([card_name(rules, card) for card in cards])
