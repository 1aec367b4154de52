"""What the launcher offers to continue. Like the launcher, it loads no engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gameshelf.i18n import AnyText, Message, all_of, isolated, say
from gameshelf.presenters.entry import GameEntry
from gameshelf.storage.game_list import SavedGame

if TYPE_CHECKING:
    from gameshelf.storage.household import Household


@dataclass(frozen=True)
class ContinueOffer:
    game: SavedGame
    title: Message
    players: AnyText
    all_button: Message | None  # Leads to the list of unfinished games, if there are more than this one.


def continue_offer(
    saved: Sequence[SavedGame], entries: Mapping[str, GameEntry], household: Callable[[], "Household"]
) -> ContinueOffer | None:
    """The first unfinished game of `saved` that this release can play. The household is loaded only for that."""
    unfinished = [each for each in saved if not each.over and each.game in entries]
    if not unfinished:
        return None
    game = unfinished[0]
    all_button = say("All {count}", count=len(unfinished)) if len(unfinished) > 1 else None
    names = household().names_today(game.players, game.bots, game.last_played.timestamp())
    return ContinueOffer(game, entries[game.game].box.title, all_of([*map(isolated, names)]), all_button)
