"""A tip has one line, so a long one is drawn small."""

from dataclasses import replace

import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.games.clue_diced.presenters import status_text as clue_diced
from gameshelf.games.dixit.presenters import status_text as dixit
from gameshelf.games.left_center_right.presenters import status_text as left_center_right
from gameshelf.i18n import say
from gameshelf.selftest.play_game import step
from gameshelf.views.language import use_language
from gameshelf.views.table.tip_bar import TipBar
from gameshelf.views.theme import Size
from tests.tables import DECK, plan_for
from tests.views.drawn_text import drawn_in


def tips():
    for by_phase in (dixit._TIPS, dixit._VARIANT_TIPS, clue_diced.TIPS, left_center_right.TIPS):
        yield from by_phase.values()
    for plan in (*map(plan_for, GAMES), plan_for("dixit", "pp", "together")):
        yield GAMES[plan.game].presenter(plan).goal(plan.begin(DECK, 0).view(0))
    yield dixit._second_vote_tip(plan_for("dixit", "p" * 7).begin(DECK, 0).view(0))


@pytest.fixture(params=["en", "de", "es", "fr"])
def bar(request, user, monkeypatch):
    """Over a private screen, whose badge and button leave it least room."""
    with monkeypatch.context() as patch:
        patch.setenv("GAMESHELF_LANGUAGE", request.param)
        use_language()
        plan = plan_for("dixit", first=0)
        user.window.start_game(replace(plan, players=(replace(plan.players[0], name="Maximilian"), *plan.players[1:])))
        while "dixit-curtain" not in user.seen:
            assert step(user)
        yield user.window.page.findChild(TipBar)
    use_language()


def test_no_tip_is_drawn_smaller_than_small_print(user, bar):
    sizes = {}
    for tip in tips():
        bar.recap([say("Tip: {text}", text=tip)])
        user.settle()
        sizes[bar.accessibleName()] = min(line.size for line in drawn_in(bar)[bar, ""].lines)
    assert {text: size for text, size in sizes.items() if size < Size.SMALL} == {}
