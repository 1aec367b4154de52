"""Parses a secret answer, such as a vote, that was typed with nothing shown on the screen."""

import re

from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.view import Prompt

# What the number row gives without Shift on French and Belgian keyboards. Typing is hidden, so it is accepted.
_NUMBER_ROW = str.maketrans("&é\"'(-§è_!çà", "123456678890")


def parse_typed_answer(prompt: Prompt, typed: str) -> PlayerMove | None:
    """The move whose fields are these numbers, in any order."""
    digits = typed if re.search(r"\d", typed) else typed.translate(_NUMBER_ROW)
    numbers = [int(each) for each in re.findall(r"\d+", digits)]
    for choice in prompt.choices:
        for option in choice.options:
            if len(option) == len(numbers) and set(option) == set(numbers):
                return choice.kind(prompt.seat, *option)
    return None
