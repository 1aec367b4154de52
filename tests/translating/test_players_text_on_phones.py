"""A player's text that reads like a sentence of the catalogue reaches a French phone untranslated."""

import json
from dataclasses import replace

import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import say
from gameshelf.phones.wire import encoded
from gameshelf.presenters.phone_blocks import PlayerRow, RowsBlock
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.translations import best_language
from tests.tables import DECK, plan_for, random_moves

# What the players type, each with a twin of its own length that no catalogue has.
NAMES = {"You": "Yqu", "Envelope": "Envqlope", "Hand": "Hqnd"}
CLUE, CLUES_TWIN = "Storyteller", "Stqryteller"
MOVES = 40


def french_screens(game, names, clue):
    """As JSON, what each seat's phone shows before each of a game's first moves."""
    plan, french = plan_for(game, "ppp"), best_language(["fr"])
    players = tuple(replace(player, name=name) for player, name in zip(plan.players, names, strict=True))
    plan = replace(plan, players=players)
    match, presenter = plan.begin(DECK, seed=1), GAMES[game].presenter(plan)
    screens = GAMES[game].phone_screens(presenter)
    for move, _ in zip(random_moves(plan.begin(DECK, seed=1)), range(MOVES), strict=False):
        for view in map(match.view, range(len(players))):
            snapshot = Snapshot(view, players, (view.prompt,) if view.prompt else ())
            steps = presenter.panel(snapshot).steps
            yield encoded([steps, [screens.play(snapshot, step) for step in steps], screens.tabs(snapshot)], french)
        match.play(replace(move, clue=clue) if move.verb() == "tell" else move)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reads_the_same_whatever_the_players_are_called(game):
    expected = list(french_screens(game, NAMES.values(), CLUES_TWIN))
    assert all(twin in "".join(expected) for twin in NAMES.values())
    for typed, twin in (*NAMES.items(), (CLUE, CLUES_TWIN)):
        expected = [screen.replace(twin, typed) for screen in expected]
    assert list(french_screens(game, NAMES, CLUE)) == expected


def test_the_cache_of_worded_blocks_tells_a_name_from_a_sentence():
    french = best_language(["fr"])
    sent = [json.loads(encoded(RowsBlock((PlayerRow(0, text),)), french)) for text in (say("You"), "You", say("You"))]
    assert [block["rows"][0]["status"] for block in sent] == ["Toi", "You", "Toi"]
