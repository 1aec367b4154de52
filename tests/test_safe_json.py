import json

import pytest

from gameshelf.safe_json import MAX_DEPTH, NestedTooDeeply, parse_json


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize("text", [nested(MAX_DEPTH + 1), "[" * 99_999, '["\\\\", ' + '{"a":' * MAX_DEPTH])
def test_the_nesting_limit_is_ours_whatever_python_could_parse(text):
    with pytest.raises(NestedTooDeeply):
        parse_json(text)


@pytest.mark.parametrize("text", [nested(MAX_DEPTH), json.dumps([[]] * 500), json.dumps(['"' + "[{" * 500])])
def test_brackets_in_text_or_side_by_side_are_not_nesting(text):
    assert parse_json(text) == json.loads(text)
