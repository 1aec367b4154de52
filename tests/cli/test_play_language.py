"""The language of the clues at a table that `play` opens."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import QLocale

from gameshelf import app
from gameshelf.storage.settings import Settings


@pytest.mark.parametrize(
    ("table", "variable", "setting", "system", "expected"),
    [
        (["dixit"], "fr", "de", "es_ES", "fr"),
        (["dixit"], "", "de", "es_ES", "de"),
        (["dixit", "--variant", "open"], "", "", "es_ES", "es"),
        (["dixit"], "", "", "it_IT", "en"),
        (["dixit", "--language", "en"], "fr", "de", "es_ES", "en"),
        (["clue-diced"], "fr", "de", "es_ES", "en"),
    ],
)
def test_play_takes_the_windows_language_unless_given_one(cli, monkeypatch, table, variable, setting, system, expected):
    window = Mock()
    monkeypatch.setattr(app, "run_app", lambda first_page: first_page(window) or 0)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    monkeypatch.setenv("GAMESHELF_LANGUAGE", variable)
    Settings(language=setting).save()
    assert cli("play", *table, "--seats", "Ann,Ben,Cy")[0] == 0
    (save,) = window.show_table.call_args.args
    assert save.plan.language == save.match.header.extras.get("language", "en") == expected
