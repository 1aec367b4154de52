from datetime import timedelta

import pytest
from babel.messages import Catalog

from gameshelf.i18n import say, say_n
from gameshelf.storage import translations
from gameshelf.views.kit.translation import tr, tr_as
from gameshelf.views.theme import tuning
from tools.translating.catalogues import extract, refresh

SOURCE = """
from gameshelf.i18n import say, say_n, wording, wording_n
from gameshelf.views.kit.translation import tr, tr_n
# Translators: a greeting.
say("Hello, {name}", name=tr("friend"))
shell.say(f"<b>{say_n('{count} card', '{count} cards', len(hand))}</b>"), shell.say("not ours")
wording("In " "full: 5% {a}"), wording_n("a", "b"), tr_n("c", "d", 2)
"""


@pytest.fixture
def template(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "words.py").write_text(SOURCE)
    return extract(tmp_path / "app")


def translate(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8-sig", newline="\r\n")


def test_every_function_is_found_even_inside_a_method_of_the_same_name(template):
    assert {each.id for each in template if each.id} == {
        "Hello, {name}",
        "friend",
        ("{count} card", "{count} cards"),
        "In full: 5% {a}",
        ("a", "b"),
        ("c", "d"),
    }
    assert template["Hello, {name}"].auto_comments == ["Translators: a greeting."]


def test_a_new_language_is_begun_translated_and_read_with_its_own_plurals(template, tmp_path, monkeypatch):
    assert refresh(tmp_path, template, ["pl"]).notes == ["gameshelf.pot: 6 messages", "pl.po: 0 of 6 translated"]
    polish = 'msgstr[0] "{count} karta"\nmsgstr[1] "{count} karty"\nmsgstr[2] "{count} kart"'
    translate(tmp_path / "pl.po", 'msgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""', polish)
    assert refresh(tmp_path, template).notes[1] == "pl.po: 1 of 6 translated"
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    language = translations.best_language(["pl-PL"])
    said = [language.say(say_n("{count} card", "{count} cards", count)) for count in (1, 3, 5)]
    assert said == ["1 karta", "3 karty", "5 kart"]
    assert language.say(say("Hello, {name}", name="Ann")) == "Hello, Ann"


def test_a_later_run_with_the_same_sentences_changes_no_catalogue(template, tmp_path):
    refresh(tmp_path, template, ["de"])
    before = {path.name: path.read_bytes() for path in tmp_path.glob("de.?o")}
    template.creation_date += timedelta(days=1)
    refresh(tmp_path, template)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("de.?o")} == before


def test_english_gets_no_catalogue(template, tmp_path):
    (mistake,) = refresh(tmp_path, template, ["en"]).mistakes
    assert "English is written in the source" in mistake
    assert list(tmp_path.glob("en.*")) == []


def test_a_context_gives_one_word_a_second_translation(tmp_path, monkeypatch):
    source = 'from gameshelf.views.kit.translation import tr, tr_as\ntr("Edit"), tr_as("menu", "Edit")'
    (tmp_path / "words.py").write_text(source)
    refresh(tmp_path, extract(tmp_path), ["fr"])
    translate(tmp_path / "fr.po", '"menu"\nmsgid "Edit"\nmsgstr ""', '"menu"\nmsgid "Edit"\nmsgstr "Édition"')
    refresh(tmp_path, extract(tmp_path))
    translate(tmp_path / "fr.po", '"Edit"\nmsgstr ""', '"Edit"\nmsgstr "Modifier"')
    refresh(tmp_path, extract(tmp_path))
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.setattr(tuning, "language", translations.best_language(["fr"]))
    assert (tr("Edit"), tr_as("menu", "Edit")) == ("Modifier", "Édition")


def test_a_new_language_is_listed_by_its_own_name_before_anything_is_translated(tmp_path, monkeypatch):
    template = Catalog()
    template.add("English")
    refresh(tmp_path, template, ["it"])
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    assert translations.language_names() == {"en": "English", "it": "Italiano"}


@pytest.mark.parametrize("wrong", ["Hallo, {Name}", "Hallo, {name", "Hallo, {}", "Hallo, {name:d}", "{name.upper}"])
def test_a_translation_that_would_fail_in_a_game_is_not_compiled(template, tmp_path, wrong):
    refresh(tmp_path, template, ["de"])
    before = (tmp_path / "de.mo").read_bytes()
    translate(tmp_path / "de.po", '{name}"\nmsgstr ""', f'{{name}}"\nmsgstr "{wrong}"')
    (mistake,) = refresh(tmp_path, template).mistakes
    assert wrong in mistake
    assert (tmp_path / "de.mo").read_bytes() == before


def test_a_broken_file_is_left_as_it_is_and_an_unknown_language_is_refused(template, tmp_path):
    (tmp_path / "de.po").write_text("msgid oops\nwhat")
    broken, unknown = refresh(tmp_path, template, ["german"]).mistakes
    assert broken.startswith("de.po cannot be read")
    assert "not a language's code" in unknown
    assert sorted(path.name for path in tmp_path.glob("*.?o")) == ["de.po"]
    assert (tmp_path / "de.po").read_text() == "msgid oops\nwhat"
