import pytest

from gameshelf.i18n import all_of, any_of, say
from gameshelf.storage.names import is_stand_in
from gameshelf.storage.translations import best_language


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (all_of(["Iris", "Otto"]), "Iris y Otto"),
        (all_of(["Ana", "Otto", "Iris"]), "Ana, Otto e Iris"),
        (all_of(["Ana", "Hilda"]), "Ana e Hilda"),
        (all_of(["Ana", "Íñigo"]), "Ana e \u2068Íñigo\u2069"),
        (all_of(["agua", "hielo"]), "agua y hielo"),
        (any_of(["Otto", "Iris"]), "Otto o Iris"),
        (any_of(["Iris", say("{character} ({role})", character="Otto", role=say("brains"))]), "Iris u Otto (cerebro)"),
    ],
)
def test_a_list_is_joined_by_the_sound_of_its_last_item(message, expected):
    assert best_language(["es"]).say(message) == expected


def test_the_stand_in_name_that_version_1_0_stored_is_still_not_a_person():
    assert [is_stand_in(name) for name in ("Jugador 2", "Asiento 2", "Ana 2")] == [True, True, False]
