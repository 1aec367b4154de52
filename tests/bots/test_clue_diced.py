import hashlib
import math
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from gameshelf.bots.autoplay import next_move, play_out
from gameshelf.bots.clue_diced import ClueBots, belief_model, player_help
from gameshelf.bots.clue_diced.advice import Advice
from gameshelf.engine.clue_diced.moves import Accuse, End, Show, Skip
from gameshelf.engine.clue_diced.notebook import chances
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.luck import Luck
from gameshelf.storage.plans import Level
from tests.bots import patient_expert
from tests.engine.clue_diced.careless import begin, played, positions, scripted
from tests.english import english

BOTS = ClueBots()
ENVELOPE = "brains:red brawn:white"
HANDS = (
    "brains:yellow brains:green brawn:yellow",
    "brains:blue brawn:green brawn:blue",
    "brains:purple brains:white brawn:purple brawn:red",
)


def finish(match, levels):
    for _ in range(1500):
        if match.outcome:
            return match
        match.play(next_move(match, BOTS, levels))
    pytest.fail("the game did not end")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "table",
    [
        {},
        {"variant": "master", "players": 3},
        {"variant": "master"},
        {"bonus_die": ["eye"], "players": 3},
        {"roles": ["driver", "brawn"], "bonus_die": ["finger"]},
    ],
)
def test_every_level_finishes_a_game_from_the_start_or_from_where_people_left_it(level, table):
    for seed, moves in enumerate((0, 7, 19, 33)):
        match = played(begin(seed=seed, **table), moves, rashness=0.2)
        out = match.state.out
        finish(match, [level] * 4)
        assert level is Level.EXPERT or match.state.out == out


def test_each_level_beats_the_one_below():
    def wins(level):
        matches = (finish(begin(seed=seed, first=seed % 4), [level, *[Level.EASY] * 3]) for seed in range(120))
        return sum(match.outcome.winners == (0,) for match in matches)

    assert wins(Level.EASY) < wins(Level.NORMAL) < wins(Level.EXPERT)


def test_normal_learns_from_other_turns_and_easy_does_not():
    match = scripted(
        ENVELOPE,
        HANDS,
        ("brains:red brawn:yellow eye", (0, "skip"), (0, "end")),
        ("brains:blue brawn:white eye", (1, "skip"), (1, "end")),
        ("brains:purple brawn:white eye", (2, "skip"), (2, "end")),
        ("brains:green brawn:yellow eye", (0, "skip")),
    )
    assert BOTS.choose(match.view(0), Level.NORMAL, Luck()) == Accuse(0, ("brains:red", "brawn:white"))
    assert BOTS.choose(match.view(0), Level.EASY, Luck()) == End(0)


def test_easy_uses_a_peek_and_an_unanswered_suggestion():
    match = scripted("brawn:white brains:red", HANDS, ("brains:red brawn:yellow eye", (0, "eye")))
    assert BOTS.choose(match.view(0), Level.EASY, Luck()) == Accuse(0, ("brains:red", "brawn:white"))


def test_a_card_that_the_asker_has_seen_is_shown_again():
    match = scripted(
        ENVELOPE,
        HANDS,
        ("brains:red brawn:blue eye", (1, "show", "brawn:blue"), (0, "skip"), (0, "end")),
        ("brains:blue brawn:blue eye", (1, "skip"), (1, "end")),
        ("brains:purple brawn:purple eye", (2, "skip"), (2, "end")),
        ("brains:blue brawn:blue eye",),
    )
    view = match.view(1)
    assert {BOTS.routine_move(view), *(BOTS.choose(view, level, Luck()) for level in Level)} == {Show(1, "brawn:blue")}
    assert (
        english(player_help.hint(view).why.text())
        == "Show Captain Marlin (brawn). Ann has seen it before, and learns nothing from it."
    )
    assert BOTS.routine_move(match.view(0)) is None


def test_hints_are_the_experts_legal_moves_and_their_reasons_hold():
    reasons = set()
    for seed in range(40):
        match = begin(players=3 + seed % 2, seed=seed)
        for _ in positions(match, 70):
            for prompt in match.prompts:
                view = match.view(prompt.seat)
                hint = player_help.hint(view)
                match.game.apply(match.state, hint.move)
                assert english(hint.why.text()).endswith(".")
                reasons.add(hint.why.reason)
                if view.phase in (Phase.BONUS, Phase.END):
                    sure = all(chance.envelope in (0, 1) for chance in chances(view).values())
                    assert sure == (hint.why.reason in (Advice.SKIP_SOLVED, Advice.ACCUSE_SURE))
                    assert hint.move == BOTS.choose(view, Level.EXPERT, Luck(prompt.id, "hint"))
                if view.phase is Phase.END:
                    assert isinstance(patient_expert.choose(view, Luck()), Accuse) == sure
    assert reasons == set(Advice)


def test_the_expert_risks_a_guess_only_while_a_rival_can_win():
    for seed in range(50):
        match = begin(seed=seed)
        while not match.outcome:
            if match.state.phase is Phase.END:
                view = match.view(match.state.detective)
                if player_help.hint(view).why.reason is Advice.ACCUSE_NOW:
                    assert player_help.hint(replace(view, out=view.opponents)).move == End(view.seat)
                    return
            match.play(next_move(match, BOTS, [Level.NORMAL] * 4))
    pytest.fail("the expert never took a risk")


def test_no_bot_guesses_before_everyone_has_had_a_turn():
    match = begin(seed=32, players=4)
    while (match.state.turns_begun, match.state.phase) != (3, Phase.END):
        match.play(next_move(match, BOTS, [Level.EXPERT] * 4))
    view = match.view(match.state.detective)
    assert player_help.hint(replace(view, turn=4)).why.reason is Advice.ACCUSE_NOW
    assert player_help.hint(view).move == next_move(match, BOTS, [Level.EXPERT] * 4) == End(view.seat)


def test_a_solved_case_skips_the_bonus():
    match = scripted(ENVELOPE, HANDS, ("brains:red brawn:white finger",))
    assert player_help.hint(match.view(0)).move == Skip(0)
    with pytest.raises(ValueError, match="no move"):
        player_help.hint(match.view(1))


def test_knowledge_runs_from_the_deal_to_just_before_the_last_accusation():
    match = scripted(
        ENVELOPE,
        HANDS,
        ("brains:red brawn:yellow eye", (0, "skip"), (0, "end")),
        ("brains:blue brawn:blue eye", (1, "skip"), (1, "accuse", "brains:red", "brawn:red")),
        ("brains:purple brawn:purple eye", (2, "skip"), (2, "accuse", "brains:red", "brawn:white")),
    )
    ann, ben, cy = player_help.best_guess_chances([match.view(seat) for seat in range(3)])
    assert (len(ann), len(ben), len(cy)) == (4, 3, 4)
    assert ann[:2] == (1 / 20, 1 / 5)
    assert ben[-1] < 1  # The line ends where Ben went out, before the envelope gave the answer away.
    assert cy[0] == 1 / 16
    assert cy[3] < 1


def games_digest():
    digest = hashlib.sha256()
    for seed in range(12):
        match = begin("master" if seed < 2 else "detective", seed=seed)
        play_out(match, BOTS, [Level.EXPERT, Level.NORMAL, Level.EASY, Level.EXPERT])
        digest.update(repr(match.moves).encode())
    return digest.hexdigest()


def test_a_seed_gives_the_same_games_whatever_the_hash_seed():
    command = [sys.executable, "-c", "from tests.bots.test_clue_diced import games_digest; print(games_digest())"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output(command, env=environment, text=True).strip() == games_digest()


def test_or_the_last_digits_of_a_logarithm(monkeypatch):
    expected, noise = games_digest(), Luck()
    monkeypatch.setattr(belief_model, "log2", lambda value: math.log2(value) * (1 + (noise.random() - 0.5) * 1e-14))
    assert games_digest() == expected
