"""The tours: how the app is started for each, and what the visitor does there."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tests.benchmarks.features import phone_steps, window_steps
from tests.benchmarks.features.inputs import GAMES, RULES


@dataclass(frozen=True)
class Tour:
    steps: Callable  # Of the visitor and the size.
    arguments: Callable = lambda size: []  # Of the size. With none, the app opens on the launcher.


def _with_bots(game, size):
    return ["play", *size.table(game, people=1)]


def _with_phones(game, size):
    return ["play", *size.table(game, people=size.seats(game)), "--phones", "--listen", "127.0.0.1:0"]


TOURS = {
    "pages": Tour(window_steps.open_each_page),
    "dialogs": Tour(window_steps.open_each_dialog),
    "memories": Tour(window_steps.look_back),
    "studio": Tour(window_steps.make_decks),
    **{game: Tour(partial(window_steps.play, game), partial(_with_bots, game)) for game in GAMES},
    "ending": Tour(window_steps.see_the_ending, lambda size: ["play", *size.table("dixit"), "--rules", RULES]),
    **{f"phones-{game}": Tour(partial(phone_steps.play, game), partial(_with_phones, game)) for game in GAMES[:2]},
    "phones-photos": Tour(phone_steps.play_and_send_photos, partial(_with_phones, GAMES[2])),
}
