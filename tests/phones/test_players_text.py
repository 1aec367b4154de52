"""A player's text that reads like a sentence of the catalogue reaches a French phone untranslated."""

import json

import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import say
from gameshelf.phones.wire import encoded
from gameshelf.presenters.blocks import Row, Rows
from gameshelf.storage.translations import best_language
from tests.phones.phoning import open_table

# What the players type, each with a twin of its own length that no catalogue has.
NAMES = {"You": "Yqu", "Envelope": "Envqlope", "Hand": "Hqnd"}
CLUE, CLUES_TWIN = "Storyteller", "Stqryteller"
MOVES = 12


def screens_sent(network, game, names, clue):
    """Every phone's screen after each of a game's first moves, as JSON."""
    user = network.user
    page = open_table(user, game)
    wires = [
        network.connect(page.phones.service.address, language="fr").sit(seat, name) for seat, name in enumerate(names)
    ]

    def is_everyone_asked():
        asked = {seat: wire.screen and wire.screen["prompt"] for seat, wire in enumerate(wires)}
        due = {seat: (prompt := page.host.view(seat).prompt) and prompt.id for seat in asked}
        return any(due.values()) and asked == due

    screens = []
    for _ in range(MOVES):
        user.wait_for(is_everyone_asked, "the next question")
        wire = next(wire for wire in wires if wire.screen["prompt"])
        screens.append(json.dumps([wire.screen["steps"], wire.screen["tabs"]], ensure_ascii=False))
        wire.play(**{"text": clue} if wire.screen["steps"][0]["field"] else {})
    user.window.show_launcher()
    return screens


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reads_the_same_whatever_the_players_are_called(network, game):
    expected = screens_sent(network, game, NAMES.values(), CLUES_TWIN)
    assert all(twin in "".join(expected) for twin in NAMES.values())
    for typed, twin in (*NAMES.items(), (CLUE, CLUES_TWIN)):
        expected = [screen.replace(twin, typed) for screen in expected]
    assert screens_sent(network, game, NAMES, CLUE) == expected


def test_the_cache_of_worded_blocks_tells_a_name_from_a_sentence():
    french = best_language(["fr"])
    sent = [json.loads(encoded(Rows((Row(0, text),)), french)) for text in (say("You"), "You", say("You"))]
    assert [block["rows"][0]["status"] for block in sent] == ["Toi", "You", "Toi"]
