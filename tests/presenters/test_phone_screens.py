"""What every game's phone says to its own player."""

import re
from dataclasses import fields, is_dataclass

import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.games.dixit.presenters.phone_screens import StoryBlock
from gameshelf.i18n import Message
from gameshelf.presenters.manual import phone_manual
from gameshelf.presenters.phone_blocks import RowsBlock
from gameshelf.presenters.snapshot import Snapshot
from tests.tables import DECK, plan_for, random_moves

TABLES = [
    ("dixit", "pppp", "standard"),
    ("dixit", "pp", "together"),
    ("dixit", "p" * 7, "open"),
    ("clue-diced", "ppp", None),
    ("left-center-right", "ppp", "wild"),
]


def sentences_in(part):
    """Stories and scores are the table's record, which is the same on every phone. Labels name what they are on."""
    if isinstance(part, Message):
        yield str(part)
    elif isinstance(part, list | tuple):
        for each in part:
            yield from sentences_in(each)
    elif is_dataclass(part) and not isinstance(part, StoryBlock | RowsBlock):
        yield from sentences_in(
            [getattr(part, each.name) for each in fields(part) if each.name not in ("label", "about", "explanation")]
        )


def screens_of(plan, seat):
    """The sentences on the first tab, after each move of a game."""
    entry, match = GAMES[plan.game], plan.begin(DECK, 1)
    screens = entry.phone_screens(presenter := entry.presenter(plan))

    def now():
        view = match.view(seat)
        snapshot = Snapshot(view, plan.players, (view.prompt,) if view.prompt else ())
        step = presenter.panel(snapshot).steps[0]
        return list(sentences_in([screens.headline(snapshot, step), *screens.play(snapshot, step)]))

    return [*(now() for _ in random_moves(match, 1)), now()], match


@pytest.mark.parametrize(("game", "seats", "variant"), TABLES)
def test_a_phone_names_its_own_player_only_to_speak_to_her(game, seats, variant):
    screens, _ = screens_of(plan_for(game, seats, variant), 0)
    said = {text for screen in screens for text in screen}
    assert any(re.search(r"\b[Yy]our?\b", text) for text in said)
    assert {text for text in said if "Ann" in text and not text.startswith("Ann, ")} == set()


def test_the_last_screen_of_left_center_right_names_the_winner_once():
    plan = plan_for("left-center-right")
    screens, match = screens_of(plan, None)
    winner = plan.names[match.outcome.winners[0]]
    assert [text for text in screens[-1] if "win" in text] == [f"{winner} wins!"]


@pytest.mark.parametrize(("game", "seats", "variant"), TABLES)
def test_how_to_play_on_a_phone_speaks_of_nothing_that_only_the_computer_has(game, seats, variant):
    manual = phone_manual(GAMES[game], plan_for(game, seats, variant).rules, len(seats))
    assert [text for text in sentences_in(manual) if re.search("pawn|menu|set-up|curtain|click", text)] == []
