import shutil
from pathlib import Path

import pytest

from gameshelf.engine.rulefile.schema import BadRules
from gameshelf.errors import BadInput
from gameshelf.storage import house_rules
from gameshelf.storage.rulebooks import read_house_rules
from tests.english import english

SAMPLE = Path(__file__).parents[1] / "samples" / "house_rules" / "stored-1.yaml"


def put(name, text, game="dixit"):
    folder = house_rules.rules_folder(game)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")


def test_the_first_format_opens_and_is_what_is_written():
    put("sample.yaml", SAMPLE.read_text())
    (file,) = house_rules.rules_files("dixit")
    assert (file.title, file.rules["by_players"]) == ("Short and generous", {"3": {"hand_size": 8}})
    assert house_rules.save(file.rules).path.read_text() == SAMPLE.read_text()


@pytest.mark.parametrize("title", ["No", "null", "012", "../../up", "a: b # c", "שלום 🦊", "two\nlines", "\ud800"])
def test_a_title_stays_text_and_never_decides_the_path(title):
    file = house_rules.save({"game": "dixit", "title": title})
    assert file.path.parent == house_rules.rules_folder("dixit")
    assert read_house_rules(file.path)["title"] == title


def test_a_file_joins_the_list_once_and_is_left_alone(tmp_path):
    source, content = tmp_path / "Quick.YML", "game: DIXIT\r\ntarget_score: 012 # short\r\n".encode("utf-16")
    source.write_bytes(content)
    first = house_rules.adopt(source)
    assert first.rules == {"game": "dixit", "title": "Quick", "target_score": 12}
    assert house_rules.adopt(source) == house_rules.adopt(first.path) == first
    assert (house_rules.rules_files("dixit"), source.read_bytes()) == ([first], content)


def test_broken_files_stay_on_the_list_with_their_mistakes():
    put("a.yaml", "game: dixit\ntitle: Ours\nscoring: {\n")
    put("b.yaml", "title: Astray\ngame: clue-diced\n")
    put("c.yaml", SAMPLE.read_text().replace("format 1", "format 2"))
    files = house_rules.rules_files("dixit")
    assert [(file.title, file.rules) for file in files] == [("Astray", {}), ("Ours", {}), ("Short and generous", {})]
    for file, words in zip(files, ("must be dixit", "not valid YAML", "newer Gameshelf"), strict=True):
        assert words in english(file.mistakes[0].message)


def test_a_failed_save_changes_nothing(home):
    file = house_rules.save({"game": "dixit", "title": "Ours"})
    with pytest.raises(BadRules):
        house_rules.save({"game": "dixit", "title": "Ours", "hand_size": "0"}, file.path)
    assert house_rules.rules_files("dixit") == [file]
    shutil.rmtree(home / "rules")
    (home / "rules").touch()
    with pytest.raises(BadInput, match="cannot be written"):
        house_rules.save(file.rules)
