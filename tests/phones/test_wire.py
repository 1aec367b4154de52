import json

from gameshelf.i18n import ENGLISH, say
from gameshelf.phones.wire import Json, encoded
from gameshelf.presenters.phone_blocks import PlayerRow, RowsBlock
from gameshelf.storage.translations import best_language


def test_plain_values_are_what_the_standard_encoder_makes_of_them():
    value = {'a "key"': [None, True, False, -3, 0.25, "", "null", '\\"}\n\u2028é🙂\ud83d'], 7: {"empty": ()}}
    assert encoded(value, ENGLISH) == json.dumps(value, separators=(",", ":"))


def test_a_block_is_named_and_worded_for_each_reader():
    rows = RowsBlock((PlayerRow(1, say("Hand"), "Hand"),))
    for code, hand in (("en", "Hand"), ("fr", "Main")):
        row = {"seat": 1, "status": hand, "figure": "Hand", "share": 0, "is_awaited": False}
        sent = encoded([rows, Json("[1]")], best_language([code]))
        assert json.loads(sent) == [
            {"block": "rows", "area": "stage", "rows": [row]},
            [1],
        ]
