"""Who is new to the game. If the detectives' file cannot be used, nobody is, and play goes on."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from gameshelf.engine.moves import Seat
from gameshelf.errors import BadInput
from gameshelf.games.clue_diced.detective_profiles import Detective, detective_named, update_detective
from gameshelf.storage.plans import Player


def newcomers(players: Sequence[Player]) -> list[str]:
    """Those who have not yet been offered the lesson."""
    return [players[seat].name for seat in _people_who(players, lambda each: not each.offered_lesson)]


def new_players(players: Sequence[Player]) -> list[Seat]:
    """Those whose first game this is. People on phones may play many without being offered the lesson."""
    return _people_who(players, lambda each: not (each.has_played or each.offered_lesson))


def remember_offer(names: Iterable[str]) -> None:
    def offered(detective: Detective) -> None:
        detective.offered_lesson = True

    _update_each(names, offered)


def remember_first_game(players: Sequence[Player]) -> None:
    def played(detective: Detective) -> None:
        detective.has_played = True

    _update_each([players[seat].name for seat in new_players(players)], played)


def _people_who(players: Sequence[Player], test: Callable[[Detective], bool]) -> list[Seat]:
    try:
        return [seat for seat, each in enumerate(players) if each.is_person and test(detective_named(each.name))]
    except BadInput:
        return []


def _update_each(names: Iterable[str], change: Callable[[Detective], None]) -> None:
    with suppress(BadInput, OSError):
        for name in names:
            update_detective(name, change)
