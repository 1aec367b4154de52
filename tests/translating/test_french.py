import re

import pytest
from babel.messages.pofile import read_po

from gameshelf.i18n import all_of, say
from gameshelf.storage import translations


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (say("{name}’s cards", name="Ben"), "Cartes de Ben"),
        (say("{name}’s cards", name="Anne"), "Cartes d’Anne"),
        (say("{name}’s cards", name="Émile"), "Cartes d’\u2068Émile\u2069"),
        (say("{name}’s cards", name="Yann"), "Cartes de Yann"),
        (say("{name} sees one of {other}’s cards.", name="Anne", other="Ben"), "Anne voit une carte de Ben."),
        (say("Waiting for cards from {names}", names=all_of(["Iris", "Ben"])), "On attend les cartes d’Iris et Ben"),
        (say("{name} asks for {cards}.", name="Ben", cards="Iris"), "Ben demande Iris."),
    ],
)
def test_de_is_elided_before_a_vowel(message, expected):
    assert translations.best_language(["fr"]).say(message) == expected


def test_no_name_follows_de_where_a_phone_or_a_view_fills_it_in():
    """Only a `Message` is elided."""
    with (translations.FOLDER / "fr.po").open("rb") as file:
        catalogue = read_po(file)
    places = {
        each.id: {place for place, _ in each.locations if re.search("views/|/(phone|upload)_text", place)}
        for each in catalogue
        if re.search(r"\bde \{(name|names|holder|players)\}", str(each.string))
    }
    assert places["Pass to {name}"]  # These views say it as a `Message`.
    assert [text for text, found in places.items() if found] == ["Pass to {name}"]


def test_the_edit_button_is_a_verb_and_the_menu_a_noun():
    french = translations.best_language(["fr"]).translations
    assert (french.gettext("Edit"), french.pgettext("macOS menu", "Edit")) == ("Modifier", "Édition")
