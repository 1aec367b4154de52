"""The cards that a household was dealt longest ago come first."""

import shutil
from collections import Counter
from itertools import chain, islice
from pathlib import Path
from types import SimpleNamespace

import pytest

from gameshelf.engine.freshness import Freshness
from gameshelf.engine.luck import Luck
from gameshelf.storage.dealt_cards import dealt_cards_file, note_dealt, read_freshness
from gameshelf.storage.records import parse_match
from gameshelf.storage.rulebooks import rulebook
from tests.saving import session_of
from tests.tables import DECK, deal, plan_for, random_answer, random_moves

BOTH_DECKS = [f"card-{number}" for number in range(168)]


@pytest.fixture(autouse=True)
def both_decks(qapp, monkeypatch):
    monkeypatch.setattr("gameshelf.controllers.dealing.mix", lambda _: [SimpleNamespace(id=id) for id in BOTH_DECKS])
    monkeypatch.setattr("gameshelf.storage.saves.Save.write", lambda self: None)


def play(rounds, variant="standard", seed=None):
    """Returns the cards that the record shows to have left the pile, in order."""
    save = deal(plan_for("dixit", "pp" if variant == "together" else "pppp", variant), seed)
    match, session, dealt, in_play = save.match, session_of(save), [], set()
    while not match.outcome and match.view(None).turn <= rounds:
        session.host.play(match.automatic_move() or random_answer(match.view(match.prompts[0].seat), Luck(1)))
        now = {*match.state.table, *chain(*match.state.hands, *match.state.played)}
        dealt, in_play = dealt + sorted(now - in_play), now
        assert seed or set(dealt) <= set(read_freshness().last_dealt)  # At once, in case the power fails.
    session.close()
    return dealt


def test_two_usual_games_of_four_repeat_no_card():
    first, second = play(14), play(14)
    assert len({*first, *second}) == len(first) + len(second) > 100


@pytest.mark.parametrize("variant", rulebook("dixit").variants)
def test_the_cards_dealt_longest_ago_come_first_in_every_variant(variant):
    for start in range(0, 168, 56):
        note_dealt(BOTH_DECKS[start : start + 56])
    dealt = play(2, variant)
    assert len(dealt) > 8
    assert set(dealt) <= set(BOTH_DECKS[:56])


def test_a_seed_ignores_earlier_games_and_notes_nothing():
    before = play(1, seed=5)
    assert not dealt_cards_file().exists()
    note_dealt(before)
    assert play(1, seed=5) == before


def test_a_resumed_game_goes_on_exactly_as_it_would_have_even_past_a_reshuffle():
    match = plan_for("dixit", "pppppp").begin(DECK, 3, Freshness({card: at % 5 for at, card in enumerate(DECK)}))
    drawn = []
    for move in islice(random_moves(match), 135):
        if move.verb() in ("deal", "draw"):
            assert parse_match(match.record()).automatic_move() == move
            drawn += chain(*(move.hands if move.verb() == "deal" else move.cards))
    assert len(drawn) > len(DECK)
    assert sorted(drawn[: len(DECK)]) == sorted(DECK)


def test_equals_are_drawn_at_random_and_no_seat_is_likelier_to_get_the_freshest():
    freshness = Freshness(dict.fromkeys("cdef", 1) | {"g": 2})
    draws = [Luck(seed, freshness=freshness).drawn("abcdefg", 3) for seed in range(600)]
    assert all({"a", "b"} < set(each) and "g" not in each for each in draws)
    assert min(Counter(chain(*draws)).values()) > 110
    assert all(160 < count < 240 for count in Counter(each.index("a") for each in draws).values())


@pytest.mark.parametrize("value", [3, {"a": 1}, [3, [None, ["c1"]]]])
def test_a_record_opens_whatever_it_says_of_earlier_deals(value):
    match = plan_for("dixit").begin(DECK, 1)
    match.header.extras["dealt_before"] = value
    assert parse_match(match.record()).automatic_move().verb() == "deal"


def test_version_1_of_the_file():
    shutil.copy(Path(__file__).parents[1] / "samples" / "dealt_cards" / "v1.json", dealt_cards_file())
    note_dealt(["lighthouse"])
    assert read_freshness().last_dealt == {"paper-boat": 1, "e5356fd6d2c050ad793a7c88": 2, "lighthouse": 3}


def test_a_file_from_a_newer_release_is_left_alone_and_play_goes_on(told):
    dealt_cards_file().write_text(newer := '{"version": 2}')
    note_dealt(["lighthouse"])
    assert deal(plan_for("dixit")).match.automatic_move()
    assert (dealt_cards_file().read_text(), len(told)) == (newer, 1)
