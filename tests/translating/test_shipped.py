"""The languages that ship are whole. After changing a sentence, see docs/translating.md."""

from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from gameshelf.storage import translations
from tests.translating.pseudo import template
from tools.translating.catalogues import compiled, forms

CODES = ("de", "es", "fr")


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(english, catalogue):
    """A singular may say "one" in a word, and so leave the count out."""
    for message in filter(lambda each: each.id, english):
        translated = catalogue.get(message.id, message.context)
        said = forms(translated.string) if translated and not translated.fuzzy else ("",)
        wanted = fields(forms(message.id)[-1])
        singular_fits = fields(said[0]) | {"count"} == wanted | {"count"}
        if not all(said) or len(said) != (catalogue.num_plurals if message.pluralizable else 1):
            yield "missing", message.id
        elif fields(said[-1]) != wanted or not singular_fits:
            yield "fields", message.id


@pytest.mark.parametrize("code", CODES)
def test_every_sentence_is_translated_with_its_fields_and_forms_and_is_compiled(code):
    with (translations.FOLDER / f"{code}.po").open("rb") as file:
        catalogue = read_po(file, locale=code)
    assert list(faults(template(), catalogue)) == []
    shipped, fresh = translations.best_language([code]).translations, GNUTranslations(BytesIO(compiled(catalogue)))
    assert {**shipped._catalog, "": ""} == {**fresh._catalog, "": ""}


def test_each_kind_of_fault_is_found():
    english, german = Catalog(), Catalog("de")
    pairs = {
        "Yes": "Ja",
        "No": "",
        "{name} wins": "{wer} gewinnt",
        ("{count} card", "{count} cards"): ("Eine Karte", ""),
        ("{count} chip", "{count} chips"): ("Ein Chip", "Chips"),
    }
    for text, translation in pairs.items():
        english.add(text)
        german.add(text, translation)
    assert [kind for kind, _ in faults(english, german)] == ["missing", "fields", "missing", "fields"]
