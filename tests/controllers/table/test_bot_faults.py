"""Whatever goes wrong in a bot, the game goes on."""

import pytest

from gameshelf.bots.left_center_right import LcrBots
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.records import read_match
from tests.saving import session_of
from tests.tables import deal, plan_for, random_answer

METHODS = [
    "__init__",
    "prepare",
    "choose",
    "watch",
    "remark",
    "check_bots_can_follow",
    "throw_if_only_move",
    "routine_move",
]


def fail(*arguments, **options):
    raise ZeroDivisionError("a planted fault")


def play(qtbot, game):
    """Returns what the table was told, once each bot has moved twice."""
    plan = plan_for(game, "pbb", first=0, routine_moves=True, phones=True)  # Someone alone has no routine moves.
    session = session_of(deal(plan, seed=1), auto_throw=True)
    host, troubles, luck = session.host, [], Luck(1)
    session.troubled.connect(lambda trouble: troubles.append(trouble.code))
    session.start()

    def is_done():
        for prompt in host.prompts[:1]:
            host.submit(random_answer(host.view(0), luck), prompt.id)
        movers = [move.by for move in read_match(host.record_path).moves if isinstance(move, PlayerMove)]
        return movers.count(1) >= 2 and movers.count(2) >= 2 and "bot_failed" in troubles

    try:
        qtbot.waitUntil(is_done, timeout=30_000)
    finally:
        session.close()
    return troubles


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setenv("GAMESHELF_OFFLINE", "1")


@pytest.mark.parametrize(
    ("game", "method"), [*(("clue-diced", each) for each in METHODS), *((each, "choose") for each in GAMES)]
)
def test_an_exception_is_logged_and_told_once(qtbot, monkeypatch, caplog, game, method):
    monkeypatch.setattr(type(GAMES[game].bots(plan_for(game))), method, fail)
    assert play(qtbot, game).count("bot_failed") == 1
    assert "a planted fault" in caplog.text


@pytest.mark.parametrize("answer", [lambda view: None, lambda view: view.prompt.choices[0].kind(0)])
def test_an_answer_that_is_no_legal_move_is_replaced(qtbot, monkeypatch, answer):
    monkeypatch.setattr(LcrBots, "choose", lambda self, view, *rest: answer(view))
    assert play(qtbot, "left-center-right") == ["bot_failed"]
