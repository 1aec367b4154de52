"""Parses a secret answer, such as a vote, that was typed with nothing shown on the screen."""

import re
from dataclasses import replace

from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.view import Prompt

# What the number row gives without Shift on French and Belgian keyboards. Typing is hidden, so it is accepted.
_NUMBER_ROW = str.maketrans("&é\"'(-§è_!çà", "123456678890")


def parse_typed_answer(prompt: Prompt, typed: str, text: str = "") -> PlayerMove | None:
    """The move whose fields are these numbers, in any order. One that takes `text` goes by its place in the list."""
    digits = typed if re.search(r"\d", typed) else typed.translate(_NUMBER_ROW)
    numbers = [int(each) for each in re.findall(r"\d+", digits)]
    for choice in prompt.choices:
        for place, option in enumerate(choice.options, start=1):
            if choice.text and numbers == [place]:
                return replace(choice.kind(prompt.seat, *option), **{choice.text: text})  # type: ignore[arg-type]
            if len(option) == len(numbers) and set(option) == set(numbers):
                return choice.kind(prompt.seat, *option)
    return None
