import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameshelf.engine.dixit.moves import Tell
from gameshelf.errors import BadInput
from gameshelf.storage.records import parse_match, read_match
from tests.tables import DECK, finished_match, plan_for

MATCH = finished_match(plan_for("clue-diced"), seed=3)
RECORD = MATCH.record()
LINES = RECORD.splitlines(keepends=True)
DIXIT_RECORD = finished_match(plan_for("dixit", house_rules={"target_score": 6})).record()


def with_header(record=RECORD, **changes):
    header, rest = record.split(b"\n", 1)
    changed = {key: value for key, value in (json.loads(header) | changes).items() if value is not None}
    return json.dumps(changed).encode() + b"\n" + rest


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + RECORD,
        RECORD.replace(b"\n", b"\r\n"),
        b"\n" + RECORD.replace(b"\n", b"\n \n"),
        RECORD.rstrip(),
        RECORD + b"\0" * 4096,
        RECORD + b'{"by": 0, "do": "en',
        RECORD + b'{"by": 0, "do": "\xc3' + b"\0" * 9,
        RECORD + b'{"by": 0, "do": "en\r\n\r\n',
        RECORD + b"\0" * 9 + b"\n",
        RECORD.decode().encode("utf-16"),
        RECORD.decode().encode("utf-16-be"),
        RECORD.decode().encode("utf-32"),
        with_header(rules=None, seed=None, unheard_of=[1]),
    ],
    ids=range(13),
)
def test_what_editors_and_crashes_leave_changes_nothing(data):
    assert parse_match(data).state == MATCH.state


def test_a_record_cut_at_any_byte_keeps_its_whole_lines():
    for length in range(len(LINES[0]), len(b"".join(LINES[:5]))):
        assert len(parse_match(RECORD[:length]).moves) == RECORD[: length + 1].count(b"\n") - 1


@pytest.mark.parametrize("clue", ["a\u2028b\u2029c\x85d\x0b\x0c\x1c", "two\nlines\r", "🐳 שלום", "\ud83d", "\0"])
def test_a_clue_may_hold_any_character(clue):
    match = plan_for("dixit", first=0).begin(DECK)
    for _ in range(2):
        match.play(match.automatic_move())
    match.play(Tell(0, match.view(0).hand[0], clue))
    assert parse_match(match.record()).state.clue == clue
    assert parse_match(match.record().replace(b"\\u2028", "\u2028".encode())).state.clue == clue


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (b"".join([*LINES[:3], b"\n", LINES[3][:20], b"\n", *LINES[4:]]), 5, "damaged"),
        (b"".join([*LINES[:2], b"\0\0\0\n", *LINES[2:]]), 3, "damaged"),
        (b"".join([*LINES[:2], b"\xff\n", *LINES[2:]]), 3, "not UTF-8"),
        (b"".join([*LINES[:2], b"[" * 99999 + b"\n"]), 3, "nested too deeply"),
        (b"".join([*LINES[:2], b"[" * 65 + b"]" * 65 + b"\n"]), 3, "nested too deeply"),
        (b"".join([*LINES[:2], *LINES[3:]]), 3, "the dice must be rolled first"),
        (b"".join([*LINES[:2], b'{"by": true, "do": "end"}']), 3, "must be by a seat number"),
        (b"".join([*LINES[:2], b'{"by": 0, "do": "roll"}']), 3, "only chance"),
        (b"".join([*LINES[:2], b'{"by": 0, "do": end}\n']), 3, "damaged"),
        (b"".join([*LINES[:2], LINES[2][:20], b"\n", LINES[3].rstrip()]), 3, "damaged"),
        (RECORD + LINES[-1], len(LINES) + 1, "the game is over"),
        (with_header(gameshelf=2), 1, "needs a newer Gameshelf"),
        (with_header(game="chess"), 1, "unknown game 'chess'"),
        (with_header(variant="publisher"), 1, "unknown variant"),
        (with_header(players=["Ann", "Ben"]), 1, "for 3 to 4 players, not 2"),
        (with_header(first=None), 1, 'needs "first"'),
        (with_header(first=3), 1, "no seat 3"),
        (with_header(rules={"bonus_die": ["boot"]}), 1, "unknown die face 'boot'"),
        (with_header(DIXIT_RECORD, deck=DECK + DECK[:1]), 1, "twice"),
        (b"", 1, "empty"),
        (b"\x89PNG\r\n\x1a\n", 1, "not a Gameshelf record"),
        (b'{"name": "something else"}\n', 1, "not a Gameshelf record"),
        (RECORD + b" " * 21_000_000, None, "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_line_and_cause_and_left_alone(tmp_path, data, line, words):
    path = tmp_path / "game.gameshelf"
    path.write_bytes(data)
    with pytest.raises(BadInput, match=words) as caught:
        read_match(path)
    assert (caught.value.file, caught.value.line) == (path, line)
    assert path.read_bytes() == data


def test_rules_in_a_header_layer_like_house_rules():
    header = with_header(DIXIT_RECORD, rules={"hand_size": 4}).splitlines()[0]
    rules = parse_match(header).game.rules
    assert (rules.hand_size, rules.cards_given, rules.target_score) == (4, 2, 30)


SCRAPS = [b"", b"\n", b"\0", b"\xff", b'"', b"[", b"]", b"{}", b"null", b"-1", b"9" * 5000, b"1e999", b",", b"true"]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from([RECORD, DIXIT_RECORD]), st.floats(0, 1), st.integers(0, 12), st.sampled_from(SCRAPS))
def test_any_damage_gives_a_game_or_a_clear_refusal(record, where, length, scrap):
    at = int(where * len(record))
    data = record[:at] + scrap + record[at + length :]
    try:
        match = parse_match(data)
    except BadInput as error:
        assert 1 <= error.line <= data.count(b"\n") + 1  # noqa: PT017 - a refusal is one of two right answers
    else:
        assert parse_match(match.record()).state == match.state


@pytest.mark.parametrize("seed", ["\ud800", {"a": ["\udfff"]}, 1.5, -(10**400)], ids=range(4))
def test_any_seed_that_replays_also_plays_on(seed):
    match = parse_match(with_header(seed=seed).splitlines()[0])
    match.play(match.automatic_move())
    assert parse_match(match.record()).moves == match.moves
