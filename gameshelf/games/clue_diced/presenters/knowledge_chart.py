"""The words of the chart of what each player could have known."""

from collections.abc import Sequence

from gameshelf.i18n import AnyText, Message, percent, say

TITLE = say("What each player could have known")
SUBTITLE = say("The chance that their best guess was right, after each turn")
OUT = say("Out")


def turn_label(turn: int) -> AnyText:
    return str(turn) if turn else say("Deal")


def line_in_words(name: str, chances: Sequence[float], *, is_out: bool) -> Message:
    """For a screen reader. `chances` are those of the player's best guess, after the deal and after each turn."""
    if is_out:
        return say(
            "{name} accused wrongly in turn {turn}, when their best guess had a chance of {chance}.",
            name=name,
            turn=len(chances) - 1,
            chance=percent(chances[-1]),
        )
    if 1 in chances:
        return say("{name} could be sure after turn {turn}.", name=name, turn=chances.index(1))
    return say("{name} got as far as {chance}.", name=name, chance=percent(chances[-1]))
