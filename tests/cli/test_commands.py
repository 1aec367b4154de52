import json
import os
import subprocess
import sys

import pytest
import yaml

from gameshelf import __version__
from gameshelf.games.catalogue import GAMES
from tests.tables import DECK, finished_match, plan_for

EASY = "bot:easy,bot:easy,bot:easy"


def fresh_process(*words, **environment):
    command = [sys.executable, "-X", "importtime", "-m", "gameshelf", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=True)


def test_simulate_writes_records_that_replay_to_the_same_wins(cli, tmp_path):
    folder = tmp_path / "new" / "records"
    status, out, _ = cli("simulate", "clue-diced", "--seats", EASY, "--games", 6, "--records", folder, "--json")
    records = sorted(folder.iterdir())
    assert [json.loads(record.read_text().splitlines()[0])["first"] for record in records] == [0, 1, 2, 0, 1, 2]
    reports = [json.loads(line) for line in cli("replay", *records, "--json")[1].splitlines()]
    wins = [sum(seat in report["winners"] for report in reports) for seat in range(3)]
    rolls = sum(record.read_text().count('"roll"') for record in records)
    assert (status, json.loads(out)) == (0, {"games": 6, "wins": wins, "mean_turns": rolls / 6})


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_records_whatever_the_hash_seed_and_qt_stays_out(tmp_path, game, home):
    rules = tmp_path / "short.yaml"
    rules.write_text(f"game: {game}\n" + ("target_score: 6" if game == "dixit" else ""))
    records = []
    for hash_seed in "12":
        folder = tmp_path / hash_seed
        table = [game, "--seats", "bot:easy,bot,bot:expert", "--seed", 7, "--rules", rules]
        assert "PySide6" not in fresh_process("simulate", *table, "--records", folder, PYTHONHASHSEED=hash_seed).stderr
        records += [record.read_bytes() for record in folder.iterdir()]
    assert records[0] == records[1]


def test_replay_goes_on_after_a_bad_file(cli, tmp_path):
    match = plan_for("dixit", "pppp").begin(DECK, 1)
    match.play(match.automatic_move())
    good, bad = tmp_path / "a.gameshelf", tmp_path / "b.gameshelf"
    good.write_bytes(match.record())
    bad.write_bytes(match.record() + b'{"by": 0, "do": "vote", "slot": 1}\n')
    status, out, _ = cli("replay", bad, tmp_path / "missing", good, "--json")
    first, second, third = map(json.loads, out.splitlines())
    assert status == 1
    assert first == {
        "file": str(bad),
        "ok": False,
        "line": 3,
        "error": "someone must first claim to be the storyteller",
    }
    assert "cannot be read" in second["error"]
    standing = {"game": "dixit", "over": False, "winners": [], "waiting": [0, 1, 2, 3], "scores": [0, 0, 0, 0]}
    assert third == {"file": str(good), "ok": True, **standing}
    assert f"{bad}, line 3: someone must" in cli("replay", bad)[2]


def test_a_hint_is_a_line_that_the_record_accepts(cli, tmp_path):
    path = tmp_path / "a.gameshelf"
    path.write_bytes(b"".join(finished_match(plan_for("clue-diced", first=1)).record().splitlines(True)[:3]))

    def report(seat):
        return json.loads(cli("replay", path, "--seat", seat, "--hint", "expert", "--notebook", "--json")[1])

    assert report(0)["hint"] is None
    mine = report(1)
    assert mine["notebook"][mine["view"]["hand"][0]] == {"envelope": 0, "seats": [0, 1, 0]}
    path.write_text(path.read_text() + json.dumps(mine["hint"]))
    assert report(1)["view"]["dice"]["suggestion"] == mine["hint"]["cards"]
    assert "no seat 3" in report(3)["error"]


@pytest.mark.parametrize("game", GAMES)
def test_the_shown_rules_check_out_as_themselves(cli, tmp_path, game):
    path = tmp_path / "mine.yaml"
    path.write_text(cli("rules", "show", game)[1])
    shipped = json.loads(json.dumps(yaml.safe_load(path.read_text())))
    assert json.loads(cli("rules", "check", path, "--json")[1]) == {"ok": True, "rules": shipped}


def test_bad_rules_are_bad_input_and_json_stays_json(cli, tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("game: dixit\nhand_size: 0\ntarget_score: x\n")
    status, out, _ = cli("rules", "check", path, "--json")
    assert (status, [error["line"] for error in json.loads(out)["errors"]]) == (1, [2, 3])
    status, out, err = cli("simulate", "dixit", "--seats", EASY, "--rules", path, "--json")
    assert (status, json.loads(out)["ok"]) == (1, False)
    assert f"{path}, line 3: target_score" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate chess --seats bot,bot,bot", "chess"),
        ("simulate dixit --seats bot,bot", "3 to 12 players, not 2; --variant together seats 2"),
        (f"simulate dixit --seats bot{',bot' * 12}", "not 13"),
        ("simulate dixit --seats Ann,bot,bot", "Ann is a person"),
        ("simulate dixit --seats bot:wise,bot,bot", "wise"),
        ("simulate dixit --seats bot,bot,bot --games 0", "at least 1"),
        ("simulate dixit --seats bot,bot,bot --variant master", "unknown variant"),
        ("simulate dixit --seats bot,bot,bot --variant standard --rules RULES", "extends publisher"),
        ("play dixit --seats Ann,ann,bot", "two players are called"),
        ("play dixit --seats Ann,,bot", "player 2 needs a name"),
        ("play dixit --seats Ann,bot,bot --listen nowhere", "HOST:PORT"),
        ("replay a.gameshelf --hint easy", "need --seat"),
        ("simulat", "no command"),
    ],
)
def test_bad_usage(cli, tmp_path, words, cause):
    rules = tmp_path / "rules.yaml"
    rules.write_text("game: dixit\nextends: publisher")
    status, out, err = cli(*(rules if word == "RULES" else word for word in words.split()))
    assert (status, out) == (2, "")
    assert cause in err


def test_version(cli):
    assert cli("--version")[:2] == (0, f"gameshelf {__version__}\n")
