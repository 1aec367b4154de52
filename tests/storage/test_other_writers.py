"""Sync tools, second copies of the app and bad disks: nothing is lost, and nothing unread is overwritten."""

import errno
import json
import os
from itertools import islice
from pathlib import Path

import pytest

from gameshelf.errors import BadInput
from gameshelf.storage import records
from gameshelf.storage.game_list import SavedGameList, games_folder, saved_games, table_file
from gameshelf.storage.plans import Driver
from gameshelf.storage.records import parse_match, read_match
from gameshelf.storage.saves import Save, read_saved
from gameshelf.storage.settings import Settings
from tests.saving import saved_game
from tests.tables import finished_match, plan_for, random_moves


@pytest.fixture
def save():
    plan = plan_for("clue-diced", "ppb", first=1)
    save = Save(plan.begin(seed=1), plan, {"sheet.0": {"brains:red": "x"}, "sheet.1": {"brawn:red": "x"}})
    play(save.match, 4)
    save.write()
    yield save
    save.close()


def play(match, count):
    list(islice(random_moves(match), count + 1))


def refuse_reading(monkeypatch, path):
    real = Path.read_bytes

    def read_bytes(self):
        if self == path:
            raise PermissionError(13, "Permission denied")
        return real(self)

    monkeypatch.setattr(Path, "read_bytes", read_bytes)


def kept_files(folder):
    return [path.read_bytes() for path in sorted(folder.glob("*.kept-*"))]


@pytest.mark.parametrize("more_moves", [0, 2])
def test_an_older_record_put_in_place_during_play_is_written_whole(save, more_moves):
    older = save.path.read_bytes()
    play(save.match, 4)
    save.write()
    save.path.write_bytes(older)
    play(save.match, more_moves)
    save.write()
    assert [read_match(game.path).moves for game in saved_games()] == [save.match.moves]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_same_game_with_other_line_ends_is_no_second_game(save, encoding):
    before = sorted(games_folder().iterdir())
    for path in (save.path, table_file(save.path)):
        path.write_bytes(path.read_bytes().decode().replace("\n", "\r\n").encode(encoding))
    play(save.match, 2)
    save.write()
    assert (sorted(games_folder().iterdir()), read_match(save.path).moves) == (before, save.match.moves)


@pytest.mark.parametrize("knows_size", [True, False], ids=["this release's", "an earlier release's"])
def test_an_older_record_beside_a_table_file_that_says_over_can_be_continued(knows_size):
    record, match = saved_game("clue-diced", "ppb")
    if not knows_size:
        table = json.loads(table_file(record).read_bytes())
        del table["final_size"]
        table_file(record).write_text(json.dumps(table))
    listing = SavedGameList()
    assert (listing.has_unlisted, listing.replay_next(), listing.games[0].over) == (False, not knows_size, True)
    record.write_bytes(b"".join(match.record().splitlines(keepends=True)[:5]))
    assert [game.over for game in saved_games()] == [game.over for game in SavedGameList().games] == [False]


@pytest.mark.parametrize("key", ["seats", "phones"])
@pytest.mark.parametrize("note", [{"version": 2}, {"version": 1, "handovers": 1, "port": -1}])
def test_a_note_that_is_damaged_or_newer_is_reported_once_and_kept(save, key, note):
    save.notes[key] = note
    save.write()
    save.close()
    whole = table_file(save.path).read_bytes()
    resumed = Save.resume(save.path)
    resumed.write()
    resumed.close()
    assert (bool(resumed.table_problem), kept_files(games_folder())) == (True, [whole])
    assert (resumed.plan.players, Save.resume(save.path).table_problem) == (save.plan.players, None)


def test_a_folder_that_cannot_be_synced_fails_no_save_and_no_copy(save, tmp_path, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", fsync)
    play(save.match, 2)
    save.notes["late"] = 1
    save.write()
    for record in (save.path, save.write_copy(tmp_path)):
        match, _, notes = read_saved(record)
        assert (match.moves, notes["late"]) == (save.match.moves, 1)


def test_a_record_that_went_further_on_another_computer_becomes_a_game_of_its_own(save):
    elsewhere = parse_match(save.match.record())
    play(elsewhere, 6)
    save.path.write_bytes(elsewhere.record())
    play(save.match, 1)
    save.write()
    save.write()
    [other] = (game.path for game in saved_games() if game.path != save.path)
    resumed = Save.resume(other)
    assert (resumed.match.moves, resumed.plan.seats(Driver.BOT)) == (elsewhere.moves, (2,))
    assert read_match(save.path).moves == save.match.moves


def test_files_that_are_only_touched_or_deleted_leave_no_copies(save):
    before = sorted(games_folder().iterdir())
    for meddle in (lambda path: os.utime(path, (1, 1)), Path.unlink):
        meddle(save.path)
        meddle(table_file(save.path))
        save.write()
        assert sorted(games_folder().iterdir()) == before
    save.reseat(save.plan.with_player(0, name="Béa"))
    save.write()
    save.close()
    resumed = Save.resume(save.path)
    resumed.write()
    assert (sorted(games_folder().iterdir()), resumed.table_problem) == (before, None)


def test_a_table_file_replaced_during_play_is_kept_and_written_anew(save):
    ours = table_file(save.path).read_bytes()
    table_file(save.path).write_bytes(b'{"version": 2}')
    save.write()
    assert (table_file(save.path).read_bytes(), kept_files(games_folder())) == (ours, [b'{"version": 2}'])


def test_a_table_file_cut_short_gives_what_is_whole_and_is_kept(save):
    save.close()
    whole = table_file(save.path).read_bytes()
    cut = whole[: whole.index(b"brawn:red")]
    table_file(save.path).write_bytes(cut)
    resumed = Save.resume(save.path)
    assert "is damaged" in str(resumed.table_problem)
    assert (resumed.plan.players, resumed.notes) == (save.plan.players, {"sheet.0": {"brains:red": "x"}})
    resumed.write()
    assert kept_files(games_folder()) == [cut]


def test_a_table_file_cut_at_any_byte_is_reported(save):
    save.close()
    whole = table_file(save.path).read_bytes().rstrip()
    for length in range(0, len(whole), 23):
        table_file(save.path).write_bytes(whole[:length])
        resumed = Save.resume(save.path)
        resumed.close()
        assert resumed.table_problem


def test_a_table_file_unreadable_for_a_moment_is_never_overwritten(save, monkeypatch):
    save.close()
    whole = table_file(save.path).read_bytes()
    with monkeypatch.context() as moment:
        refuse_reading(moment, table_file(save.path))
        resumed = Save.resume(save.path)
    assert "cannot be read: Permission denied" in str(resumed.table_problem)
    resumed.write()
    assert kept_files(games_folder()) == [whole]


def test_a_copy_in_another_folder_resumes_whole_and_replaces_nothing(save, tmp_path):
    first, second = save.write_copy(tmp_path), save.write_copy(tmp_path)
    resumed = Save.resume(second)
    assert first != second
    assert (resumed.match.moves, resumed.plan.players, resumed.notes) == (
        save.match.moves,
        save.plan.players,
        save.notes,
    )


def test_two_copies_of_the_app_keep_each_others_settings():
    Settings().save()
    one, other = Settings.load(), Settings.load()
    one.volume, one.last_tables["dixit"] = 10, {"a": 1}
    other.speed, other.last_tables["clue-diced"] = 170, {"b": 2}
    for each in (one, other, one):
        each.save()
    tables = {"dixit": {"a": 1}, "clue-diced": {"b": 2}}
    assert Settings.load() == Settings(speed=170, volume=10, last_tables=tables)


def test_damaged_settings_give_what_is_whole_and_are_kept(home, told):
    Settings(speed=170, volume=10).save()
    whole = (home / "settings.json").read_bytes()
    cut = whole[: whole.index(b"show_tips")]
    (home / "settings.json").write_bytes(cut)
    settings = Settings.load()
    assert "is damaged" in str(told[0])
    settings.save()
    assert (Settings.load(), kept_files(home)) == (Settings(speed=170, volume=10), [cut])


def test_settings_that_are_damaged_while_the_app_runs_lose_nothing(home):
    Settings(speed=170, last_tables={"dixit": {"variant": "open"}}).save()
    settings = Settings.load()
    (home / "settings.json").write_bytes(b"")
    settings.save()
    assert Settings.load() == Settings(speed=170, last_tables={"dixit": {"variant": "open"}})


def test_settings_unreadable_for_a_moment_lose_neither_old_values_nor_new(home, monkeypatch):
    (home / "settings.json").write_text('{"version": 1, "speed": 170, "from_a_later_release": 1}')
    with monkeypatch.context() as moment:
        refuse_reading(moment, home / "settings.json")
        settings = Settings.load()
        settings.volume = 10
        with pytest.raises(BadInput, match="cannot be read"):
            settings.save()
    settings.save()
    assert Settings.load() == Settings(speed=170, volume=10)
    assert json.loads((home / "settings.json").read_text())["from_a_later_release"] == 1


def test_records_without_table_files_are_replayed_on_demand_and_once(monkeypatch):
    lines = finished_match(plan_for("clue-diced")).record().splitlines(keepends=True)
    games_folder().mkdir()
    for age, data in enumerate([b"".join(lines[:3]), b"".join(lines), b"junk"]):
        (path := games_folder() / f"{age}.gameshelf").write_bytes(data)
        os.utime(path, (1e9 - age, 1e9 - age))
    listing = SavedGameList()
    assert (listing.games, listing.replay_next(), [game.path.stem for game in listing.games]) == ([], True, ["0"])
    games = saved_games()
    assert [(game.game, game.over) for game in games] == [("clue-diced", False), ("clue-diced", True), ("", False)]
    with monkeypatch.context() as forbidden:
        forbidden.delattr(records, "read_match")
        assert saved_games() == games
    (games_folder() / "0.gameshelf").write_bytes(b"".join(lines))
    assert saved_games()[0].over
