"""What each released format stored must open whole, for ever. Add samples; never change one."""

import json
import shutil
from pathlib import Path

import pytest

from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.last_table import opening_plan
from gameshelf.storage.plans import Driver, Level, Player
from gameshelf.storage.records import read_match
from gameshelf.storage.saves import read_saved
from gameshelf.storage.settings import Settings
from tests.saving import replay_of, saved_game
from tests.tables import DECK, plan_for

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("game", "variant", "house", "winners"),
    [
        ("dixit", "publisher", {"target_score": 12}, (0,)),
        ("clue-diced", "master", {}, ()),
        ("left-center-right", "wild", {}, (0,)),
    ],
)
def test_a_version_1_record_opens_and_its_seed_still_gives_the_same_game(game, variant, house, winners):
    golden = read_match(SAMPLES / "records" / f"v1-{game}.gameshelf")
    assert golden.outcome.winners == winners
    again = plan_for(game, "pppp", variant, house_rules=house).begin(DECK, seed=11)
    for move in golden.moves:
        again.play(again.automatic_move() or move)
    assert again.moves == golden.moves


def test_a_seventh_player_can_join_after_a_game_of_the_first_release():
    plan = read_saved(SAMPLES / "records" / "v1-dixit.gameshelf")[1].without_default_rules()
    assert plan.house_rules == {"target_score": 12}
    for name in ("Ed", "Flo", "Gus"):
        plan = plan.with_another(Player(name, plan.free_colours[0]))
    assert plan.begin(DECK).game.rules.votes == 2


def test_a_house_rule_for_fewer_players_outlasts_the_game():
    record, _ = saved_game("dixit", moves=2, house_rules={"players": {"max": 6}})
    assert read_saved(record)[1].without_default_rules().house_rules == {"players": {"max": 6}}


def test_a_version_1_table_file():
    match, plan, notes = read_saved(SAMPLES / "saves" / "v1.gameshelf")
    assert (len(match.moves), plan.first, plan.routine_moves, notes) == (8, 1, True, {"note": [1]})
    assert [(each.colour, each.is_person, each.driver, each.level) for each in plan.players] == [
        ("red", True, Driver.AT_COMPUTER, Level.NORMAL),
        ("yellow", True, Driver.BOT, Level.NORMAL),
        ("green", False, Driver.BOT, Level.EASY),
    ]


def test_version_1_of_who_had_which_seat():
    replay = replay_of(SAMPLES / "saves" / "seats-1.gameshelf")
    seats = [replay.snapshot(position) for position in (0, 4, 5, 6, 7, 8)]
    assert [each.view.players[2] for each in seats] == ["Cy", "Cy", "Gran", "Gran", "Gran", "Gran"]
    assert [each.players[2].colour for each in seats] == ["green", "green", "pink", "pink", "pink", "pink"]
    assert [each.players[1].driver is Driver.BOT for each in seats] == [False, False, False, False, True, True]


@pytest.mark.parametrize("note", [None, {"version": 2}, {"version": 1, "handovers": [{"moves": 1, "seat": 9}]}])
def test_without_a_usable_note_of_the_seats_the_record_names_the_players(tmp_path, note):
    record = Path(shutil.copy(SAMPLES / "saves" / "seats-1.gameshelf", tmp_path))
    table = json.loads((SAMPLES / "saves" / "seats-1.json").read_bytes())
    record.with_suffix(".json").write_text(json.dumps(table | {"notes": {"seats": note}}))
    assert {replay_of(record).snapshot(position).view.players for position in (0, 8)} == {("Ann", "Ben", "Cy")}


def test_version_1_settings(home):
    shutil.copy(SAMPLES / "settings" / "v1.json", home / "settings.json")
    settings = Settings.load()
    looks = {"speed": 150, "reduced_motion": True, "text_size": 125, "full_screen": True, "volume": 30, "muted": True}
    assert settings == Settings(**looks, show_tips=False, last_tables=settings.last_tables)
    assert opening_plan("dixit", settings, ENGLISH) == plan_for(
        "dixit", "pbb", "publisher", house_rules={"target_score": 15}
    )
