"""Who has not yet been offered the lesson. If the detectives' file cannot be used, nobody is, and play goes on."""

from collections.abc import Iterable
from contextlib import suppress

from gameshelf.errors import BadInput
from gameshelf.games.clue_diced.detective_profiles import Detective, detective_named, update_detective
from gameshelf.storage.plans import Player


def newcomers(players: Iterable[Player]) -> list[str]:
    try:
        return [each.name for each in players if each.is_person and not detective_named(each.name).offered_lesson]
    except BadInput:
        return []


def remember_offer(names: Iterable[str]) -> None:
    def offered(detective: Detective) -> None:
        detective.offered_lesson = True

    with suppress(BadInput, OSError):
        for name in names:
            update_detective(name, offered)
