"""Ending a game early: now, or after this round."""

from itertools import islice

import pytest

from gameshelf.controllers.table.screen_state import Curtain, Everyone
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Stop
from gameshelf.games.catalogue import GAMES
from gameshelf.presenters.manual import manual_chapters
from gameshelf.presenters.phone_blocks import WinnersBlock
from gameshelf.presenters.snapshot import Snapshot
from tests.english import english
from tests.tables import DECK, EVERY_TABLE, plan_for, random_answer, random_moves


def answer(table):
    prompt = table.host.prompts[0]
    table.host.submit(random_answer(table.host.view(prompt.seat), Luck(prompt.id)), prompt.id)
    table.settle()


def test_stopping_opens_the_curtain_and_brings_the_ending(headless):
    table = headless(plan_for("dixit", "pppp", first=0)).start().settle()
    assert isinstance(table.screen.state, Curtain)
    table.host.stop()
    assert (table.window.curtain, table.screen.state) == (None, Everyone())
    assert table.settle().screen.is_ending_due
    table.host.stop()
    assert [move for move in table.save.match.moves if isinstance(move, Stop)] == [Stop(0)]


def test_the_last_round_is_played_out_and_no_card_is_drawn_after_it(headless):
    table = headless(plan_for("dixit", "ppb", first=0)).start().settle()
    answer(table)
    table.session.last_round.set_called(True)
    while table.host.prompts:
        answer(table)
    room = table.host.view(None)
    assert [move.verb() for move in table.save.match.moves[-2:]] == ["explain", "stop"]
    assert (len(room.rounds), room.outcome.stopped, table.screen.is_ending_due) == (1, True, True)


def test_a_last_round_that_reaches_the_target_ends_the_game_by_itself(headless):
    table = headless(plan_for("dixit", "ppp", first=0, house_rules={"target_score": 1})).start().settle()
    table.session.last_round.set_called(True)
    while table.host.prompts:
        answer(table)
    assert not table.host.view(None).outcome.stopped


def test_the_last_round_can_be_called_off(headless):
    table = headless(plan_for("dixit", "ppp", first=0)).start().settle()
    table.session.last_round.set_called(True)
    table.session.last_round.set_called(False)
    while table.host.view(None).turn == 1:
        answer(table)
    assert not table.host.view(None).outcome


@pytest.mark.parametrize(("game", "variant"), dict.fromkeys(table[:2] for table in EVERY_TABLE))
def test_a_game_stopped_at_any_moment_has_its_words_and_its_phone_screens(game, variant):
    count = next(table[2] for table in EVERY_TABLE if table[:2] == (game, variant))
    plan, entry = plan_for(game, "p" * count, variant), GAMES[game]
    match, presenter = plan.begin(DECK, 1), entry.presenter(plan)
    phone = entry.phone_screens(presenter)
    for _ in islice(random_moves(match), 24):
        state, _ = match.game.apply(match.state, Stop(1))
        snapshot, summary = (
            Snapshot(match.game.view(state, 0), plan.players),
            entry.summary(match.game.view(state, None)),
        )
        [step] = presenter.panel(snapshot).steps
        assert "…" not in english(step.headline)  # Nothing is still being waited for.
        [winners] = (block for block in phone.play(snapshot, step) if isinstance(block, WinnersBlock))
        assert winners.seats == summary.winners
        assert (english(summary.early_end()), len(summary.standings())) == ("Ended early", count)
    rulings = [each.text for chapter in manual_chapters(entry, plan.rules, count) for each in chapter.paragraphs]
    assert any(english(presenter.stopping_rule(snapshot.view)) in text for text in english(rulings))
