"""A message cannot be taken for a string, so nothing drops its translation unnoticed."""

import json
import pickle

import pytest
from PySide6.QtWidgets import QLabel

from gameshelf.errors import BadInput
from gameshelf.i18n import all_of, say, say_n, wording
from gameshelf.storage.translations import best_language

YOU = say("You")


def test_it_equals_only_the_same_sentence_with_the_same_values():
    assert len({YOU, say("You"), "You", wording("You")}) == 3
    assert YOU != "You"
    assert say("{name} wins!", name="You") == say("{name} wins!", name="You") != say("{name} wins!", name=YOU)


@pytest.mark.parametrize(
    "use",
    [
        lambda: f"{YOU}!",
        lambda: "{who}!".format(who=YOU),  # noqa: UP032
        lambda: YOU + "!",
        lambda: ", ".join([YOU, "Ann"]),
        lambda: YOU[:2],
        lambda: json.dumps({"name": YOU}),
        lambda: QLabel().setText(YOU),
    ],
    ids=["f-string", "format", "plus", "join", "slice", "JSON", "Qt"],
)
def test_using_it_as_a_string_fails(qapp, use):
    with pytest.raises(TypeError):
        use()


def test_commands_and_logs_get_the_english():
    points = say_n("{count} point", "{count} points", 1)
    assert str(all_of([YOU, "Ann", points])) == "You, Ann and 1 point"
    assert str(BadInput(say("the game is over"), file="a.gameshelf", line=3)) == "a.gameshelf, line 3: the game is over"


def test_it_is_translated_inside_another_and_a_players_text_is_not():
    assert best_language(["fr"]).say(all_of([YOU, "You"])) == "Toi et You"


def test_it_can_cross_to_another_process():
    message = all_of([YOU, "Ann"])
    assert pickle.loads(pickle.dumps(message)) == message
