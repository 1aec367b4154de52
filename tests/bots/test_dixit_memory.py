import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gameshelf.bots.dixit import memory
from gameshelf.errors import BadInput

SAMPLE = Path(__file__).parents[1] / "samples" / "dixit_memory" / "version-1.json"


def test_version_1_opens():
    shutil.copy(SAMPLE, memory.memory_path())
    assert memory.recall()["crocodile-bath"] == ("Monday at the dentist", "déjà vu")
    assert memory.remembered_count() == 3
    assert memory.cards_with_memories() == {"crocodile-bath", "d9bbcea318bd9062db5b3507"}


def test_version_1_is_english_and_survives_the_next_clue():
    shutil.copy(SAMPLE, memory.memory_path())
    english = memory.recall()
    memory.remember("crocodile-bath", "chez le dentiste", "fr")
    assert (memory.recall(), memory.recall("fr")) == (english, {"crocodile-bath": ("chez le dentiste",)})
    assert json.loads(memory.memory_path().read_bytes()) == json.loads(SAMPLE.with_name("version-2.json").read_bytes())


def test_version_2_opens():
    shutil.copy(SAMPLE.with_name("version-2.json"), memory.memory_path())
    assert memory.recall()["crocodile-bath"] == ("Monday at the dentist", "déjà vu")
    assert (memory.recall("fr"), memory.recall("de")) == ({"crocodile-bath": ("chez le dentiste",)}, {})
    assert memory.remembered_count() == 4


def test_a_clue_is_kept_once_and_tidily():
    for clue in ("Homesick", "  far \n away ", "homesick", " ", "x" * 5000, "half a \ud83d"):
        memory.remember("c1", clue)
    assert memory.recall() == {"c1": ("far away", "homesick", "x" * memory.LONGEST_CLUE, "half a \ud83d")}


def test_the_oldest_clues_and_cards_make_room(monkeypatch):
    monkeypatch.setattr(memory, "MOST_PER_CARD", 2)
    monkeypatch.setattr(memory, "MOST_IN_ALL", 3)
    for card, clue in ["a1", "b1", "a2", "a3", "c1"]:
        memory.remember(card, clue)
    assert memory.recall() == {"a": ("2", "3"), "c": ("1",)}


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"version": 1}', b'{"version": 1, "cards": {"a": [1]}}'])
def test_a_damaged_file_is_set_aside_until_all_is_forgotten(home, damage, told):
    memory.memory_path().write_bytes(damage)
    assert memory.remembered_count() == 0
    assert "may have forgotten" in str(told[0])
    memory.remember("c1", "hope")
    assert memory.recall() == {"c1": ("hope",)}
    memory.memory_path().write_bytes(b"again")
    memory.remember("c1", "hope")
    assert [file.read_bytes() for file in sorted(home.glob("*.kept-*"))] == [damage, b"again"]
    (home / "dixit-memory.damaged").write_bytes(b"from the first release")
    memory.forget_all()
    assert {file.suffix for file in home.iterdir()} <= {".lock"}


def test_a_file_cut_short_keeps_the_clues_before_the_cut():
    memory.remember("c1", "hope")
    memory.remember("c2", "glory")
    memory.memory_path().write_bytes(memory.memory_path().read_bytes().partition(b"lory")[0])
    memory.remember("c3", "rain")
    assert memory.recall() == {"c1": ("hope",), "c3": ("rain",)}


def test_a_newer_file_is_refused_and_left_alone(told):
    memory.memory_path().write_text('{"version": 3}')
    memory.remember("c1", "hope")
    assert memory.memory_path().read_text() == '{"version": 3}'
    assert (memory.recall(), "newer Gameshelf" in str(told[0])) == ({}, True)


def test_a_home_that_cannot_be_written_stops_no_game(tmp_path, monkeypatch, caplog):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GAMESHELF_HOME", str(tmp_path / "file" / "home"))
    memory.remember("c1", "hope")
    assert "could not remember" in caplog.text
    with pytest.raises(BadInput, match="cannot be deleted"):
        memory.forget_all()


def test_two_writers_lose_nothing():
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(memory.remember, "abcdefgh", "12345678"))
    assert memory.cards_with_memories() == set("abcdefgh")
