"""What is read aloud, with no window and no sound."""

from itertools import islice
from types import SimpleNamespace

import pytest

from gameshelf.controllers.table import cues
from gameshelf.controllers.table.holds import Hold
from gameshelf.engine.match import Match
from gameshelf.engine.moves import encode_move
from gameshelf.engine.refusals import IllegalMove
from gameshelf.presenters.speech import InLanguage, RoomMove
from tests.engine.clue_diced import contract as clue_diced
from tests.engine.dixit import contract as dixit
from tests.headless import HeadlessTable, go_headless
from tests.tables import DECK, plan_for, random_moves


def record_of(plan, length):
    match = plan.begin(DECK, 4)
    for _ in islice(random_moves(match), length):
        pass
    return match, [encode_move(move) for move in match.moves]


@pytest.fixture
def listen(qapp, monkeypatch):
    """Plays a record at a table, lifting each curtain. Gives each line with the move and the step at which it came."""
    go_headless(monkeypatch)

    def listen(plan, lines):
        table, heard, clock = HeadlessTable(plan, seed=4), [], SimpleNamespace(move=0, step=0)

        def say(spoken):
            heard.extend((clock.move, clock.step, each) for each in spoken if each)

        narrator = table.session.narrator(SimpleNamespace(is_on=True, say=say))
        table.start()
        for clock.move, line in enumerate(lines):
            table.host.play(table.save.match.decode(line))
            for clock.step in range(100):
                narrator.follow_position()
                if isinstance(cue := table.window.waiting, cues.PlayEvents):
                    for index in range(len(cue.events)):
                        narrator.begin_event(cue.for_voice, index)
                        narrator.end_event(cue.for_voice, index)
                elif isinstance(cue, cues.CallRoom):
                    narrator.call_room(cue)
                if cue:
                    table.window.finish()
                elif table.window.curtain is not None:
                    table.screen.lift(table.window.curtain)
                else:
                    break
        table.close()
        return heard

    return listen


def is_legal(match, lines):
    twin = Match(match.game, match.header)
    try:
        for line in lines:
            twin.play(twin.decode(line))
    except IllegalMove:
        return False
    return twin.state != match.state


@pytest.mark.parametrize("seats", ["pppp", "pbbb"])
@pytest.mark.parametrize(("game", "rules"), [("dixit", dixit), ("clue-diced", clue_diced)])
def test_games_that_differ_only_in_a_secret_get_equal_words_at_equal_times(listen, game, rules, seats):
    plan, compared = plan_for(game, seats, first=0), 0
    for length in (3, 4, 8, 9):
        match, lines = record_of(plan, length)
        truth = listen(plan, lines)
        twins = [twin for twin in rules.secret_twins(match, lines, None) if is_legal(match, twin)]
        for twin in twins[:3] + twins[3:][-3:]:
            assert truth
            assert listen(plan, twin) == truth
            compared += 1
    assert compared > 10


@pytest.mark.parametrize(
    ("game", "variant", "seats"),
    [
        ("dixit", "open", "ppp"),
        ("dixit", "together", "pp"),
        ("clue-diced", None, "ppp"),
        ("left-center-right", None, "ppp"),
    ],
)
def test_everyone_is_told_by_name_what_to_do(listen, game, variant, seats):
    plan = plan_for(game, seats, variant, first=0)
    _, lines = record_of(plan, 30)
    heard = listen(plan, lines)
    assert {str(line).partition(",")[0] for *_, line in heard} >= set(plan.names)


def test_a_round_of_dixit_tells_the_clue_in_the_tables_language_and_then_the_result(listen):
    plan = plan_for("dixit", "pbbb", first=0, language="fr")
    match, lines = record_of(plan, 14)
    said = [line if isinstance(line, InLanguage) else str(line) for *_, line in listen(plan, lines)]
    assert said[said.index("Ann says:") + 1] == InLanguage("homesick", "fr")
    assert said.index("The votes are in…") < said.index(f"It was number {match.view(None).rounds[0].slot}.")
    assert said.count("Ann, you are the storyteller: pick a card and give a clue.") == 1


def test_the_prologue_tells_the_case(headless):
    table, said = headless(plan_for("clue-diced")), []
    table.holds.set(Hold.PROLOGUE, True)
    table.session.narrator(SimpleNamespace(is_on=True, say=said.extend)).follow_position()
    assert "Work out which" in str([line for line in said if line][-1])


def test_a_seats_view_is_refused():
    match, _ = record_of(plan_for("dixit"), 2)
    with pytest.raises(ValueError, match="never reach the voice"):
        RoomMove((), match.view(0))
