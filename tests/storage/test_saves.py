import json
import os

import pytest

from gameshelf.errors import BadInput
from gameshelf.storage.game_list import games_folder, saved_games, table_file
from gameshelf.storage.plans import Driver
from gameshelf.storage.records import read_match
from gameshelf.storage.saves import Save, delete_save
from gameshelf.storage.settings import Settings
from tests.tables import plan_for, random_moves


@pytest.fixture
def save():
    plan = plan_for("clue-diced", "ppb", first=1, routine_moves=True)
    save = Save(plan.begin(seed=1), plan)
    yield save
    save.close()


def play(save, count):
    for _ in zip(range(count + 1), random_moves(save.match), strict=False):
        pass


def test_a_game_resumes_with_its_bots_and_notes(save):
    play(save, 3)
    save.write()
    play(save, 4)
    save.notes["sheet"] = {"brains:red": "x"}
    save.write()
    save.close()
    [listed] = saved_games()
    assert (listed.game, listed.players, listed.over) == ("clue-diced", ("Ann", "Ben", "Cy"), False)
    resumed = Save.resume(listed.path)
    assert (resumed.match.state, resumed.notes, resumed.path) == (save.match.state, save.notes, save.path)
    assert (resumed.plan.players, resumed.plan.routine_moves) == (save.plan.players, True)
    for each in (save, resumed):
        play(each, 12)
    assert resumed.match.moves == save.match.moves


def test_a_torn_end_is_mended_before_more_is_written(save):
    play(save, 5)
    save.write()
    save.close()
    with save.path.open("ab") as file:
        file.write(b'{"by": 1, "d\0\0\0')
    resumed = Save.resume(save.path)
    play(resumed, 2)
    resumed.write()
    assert save.path.read_bytes() == resumed.match.record()


def test_a_failed_write_is_made_up_for(save, monkeypatch):
    save.write()
    play(save, 3)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", lambda _: (_ for _ in ()).throw(OSError(28, "No space left on device")))
        with pytest.raises(OSError, match="No space"):
            save.write()
    play(save, 3)
    save.write()
    assert read_match(save.path).moves == save.match.moves


def test_a_game_that_is_open_can_be_neither_resumed_nor_deleted(save):
    save.write()
    for second_copy in (Save.resume, delete_save):
        with pytest.raises(BadInput, match="open in another"):
            second_copy(save.path)
    save.close()
    delete_save(save.path)
    assert list(games_folder().iterdir()) == []


def test_a_record_from_elsewhere_goes_on_as_a_copy(save, tmp_path):
    play(save, 4)
    original = tmp_path / "from a friend.gameshelf"
    original.write_bytes(save.match.record())
    resumed = Save.resume(original)
    play(resumed, 2)
    resumed.write()
    assert (list(tmp_path.iterdir()), original.read_bytes()) == ([original], save.match.record())
    assert read_match(resumed.path).moves == resumed.match.moves


@pytest.mark.parametrize("damage", [b"", b"{}", b'{"version": 1, "plan": {"players": 3}}'])
def test_a_damaged_table_file_costs_no_move(save, damage):
    play(save, 6)
    save.write()
    save.close()
    table_file(save.path).write_bytes(damage)
    resumed = Save.resume(saved_games()[0].path)
    assert resumed.match.moves == save.match.moves
    assert resumed.plan.seats(Driver.AT_COMPUTER) == (0, 1, 2)


def test_one_bad_choice_in_a_table_file_costs_neither_the_bots_nor_the_notes(save):
    save.notes["sheet"] = 1
    save.write()
    save.close()
    table = json.loads(table_file(save.path).read_bytes())
    table["plan"]["decks"] = 7
    table_file(save.path).write_text(json.dumps(table))
    resumed = Save.resume(save.path)
    assert (resumed.plan.players, resumed.notes) == (save.plan.players, save.notes)
    assert "is damaged" in str(resumed.table_problem)


def test_a_new_name_is_in_the_record_before_the_first_move_and_beside_it_after(save):
    save.write()
    save.reseat(save.plan.with_player(0, name="Al"))
    play(save, 6)
    save.write()
    record = save.path.read_bytes()
    save.reseat(save.plan.with_player(1, name="Béa"))
    save.write()
    save.close()
    resumed = Save.resume(save.path)
    resumed.write()
    assert (save.path.read_bytes(), read_match(save.path).header.players) == (record, ("Al", "Ben", "Cy"))
    assert (resumed.match.view(None).players, resumed.match.moves) == (("Al", "Béa", "Cy"), save.match.moves)


def test_unusable_settings_fall_back_one_by_one(home):
    (home / "settings.json").write_text(json.dumps({"version": 1, "speed": 0, "muted": "yes", "volume": 20}))
    assert Settings.load() == Settings(speed=50, volume=20)


def test_settings_from_a_newer_release_are_not_overwritten(home):
    (home / "settings.json").write_text('{"version": 2}')
    Settings.load().save()
    assert (home / "settings.json").read_text() == '{"version": 2}'
