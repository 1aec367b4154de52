"""The words for people's needs in set-up."""

from collections.abc import Collection, Mapping

from gameshelf.i18n import AnyText, say, series, shortened
from gameshelf.storage.household_file import Need

NEEDS = {Need.CHILD: say("A child"), Need.CANNOT_READ: say("Can’t read yet"), Need.LARGE_PRINT: say("Large print")}
NEEDS_TITLE = say("What each player needs")
NEEDS_HINT = say("Children, large print, reading aloud…")
NEEDS_MEANING = say(
    "With a child, clues and cases suit children. Whoever can’t read yet gets a voice and pictures."
    " Large print enlarges a player’s own cards, sheet and text. This is remembered for every game."
)
NEEDS_NO_NAMES = say(
    "Give the players their own names, and you can say here who is a child, can’t read yet or needs large print."
)


def needs_summary(needs: Mapping[str, Collection[str]]) -> list[AnyText]:
    """Such as "A child: Mia, Tom"."""
    return [
        say("{choice}: {value}", choice=text, value=series(names))
        for need, text in NEEDS.items()
        if (names := [shortened(name) for name, own in needs.items() if need in own])
    ]
