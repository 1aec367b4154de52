import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameshelf.engine.rulefile.schema import BadRules
from gameshelf.errors import BadInput
from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import Message
from gameshelf.storage.rulebooks import parse_house_rules, read_house_rules, rulebook, shipped_rules_file
from tests.english import english
from tests.tables import finished_match, plan_for

CLEAN = "game: dixit\ntitle: Café\nextends: publisher\ntarget_score: 12\nscoring:\n  vote_bonus_cap: 3\n"


def mistakes(tmp_path, content):
    path = tmp_path / "rules.yaml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(BadRules) as caught:
        read_house_rules(path)
    return [(mistake.line, mistake.message) for mistake in caught.value.mistakes]


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("dixit", "DIXIT").replace("publisher", "Publisher").encode(),
        CLEAN.replace("12", '"12"').encode(),
        CLEAN.replace("12", "012").encode(),
        CLEAN.replace("12", "“12”").encode(),
        CLEAN.replace("  vote", "\tvote").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        f"# Ours\n---\n{CLEAN}...\n".encode(),
        f"{CLEAN}---\n".encode(),
        CLEAN.rstrip().encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_rules(saved):
    assert parse_house_rules(saved) == {
        "game": "dixit",
        "title": "Café",
        "extends": "publisher",
        "target_score": 12,
        "scoring": {"vote_bonus_cap": 3},
    }


@pytest.mark.parametrize("title", ["No", "12", "1:30", "2024-01-01"])
def test_a_title_stays_text(title):
    assert parse_house_rules(f"game: dixit\ntitle: {title}".encode())["title"] == title


def test_names_in_any_case():
    house = parse_house_rules(b"game: Clue Diced\nbonus_die: [EYE, Finger]")
    assert house == {"game": "clue-diced", "bonus_die": ["eye", "finger"]}


def test_layers():
    book = rulebook("dixit")
    assert [book.resolve("standard", count)["hand_size"] for count in (3, 4)] == [7, 6]
    house = parse_house_rules(b"game: dixit\nextends: publisher\nhand_size: 5\nby_players: {6: {hand_size: 4}}")
    assert [book.resolve("publisher", count, house)["hand_size"] for count in (3, 4, 6)] == [5, 5, 4]
    flat = book.flattened(house)
    assert list(flat["by_players"]) == ["3", "6", "7", "8", "9", "10", "11", "12"]
    assert [flat["by_players"][count] for count in "36"] == [{"hand_size": 5, "cards_given": 2}, {"hand_size": 4}]
    assert flat["scoring"]["some_found"] == {"storyteller": 3, "finder": 3, "finder_per_vote": 1, "other_per_vote": 1}


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_the_shipped_file_changes_nothing(game):
    book, house = rulebook(game), read_house_rules(shipped_rules_file(game))
    for variant in book.variants:
        for count in book.player_counts(variant):
            assert book.resolve(variant, count, house) == book.resolve(variant, count)


def test_all_mistakes_come_together_with_their_lines(tmp_path):
    content = "game: dixit\ntarget_scor: 5\nhand_size: 13\nscoring:\n  all_found: {finder: two}\nhand_size: 6\n"
    assert english(mistakes(tmp_path, content)) == [
        (2, "unknown key 'target_scor'; did you mean target_score?"),
        (3, "hand_size: must be a whole number from 1 to 12, not '13'"),
        (5, "scoring.all_found.finder: must be a whole number from 0 to 100, not 'two'"),
        (6, "hand_size: is given twice, first on line 3"),
    ]


NO_POINTS = """game: dixit
scoring:
  all_found: {finder: 0}
  none_found: {other: 0}
  some_found: {storyteller: 0, finder: 0}
  vote_bonus_cap: 0
"""
BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("game: clue-diced\nbonus_die:\n- eye\n- magnifer", 4, "unknown die face 'magnifer'; did you mean magnifier"),
        ("game: clue-diced\nroles: [brains]", 2, "roles: must list 2 to 3"),
        ("game: clue-diced\nroles: [brains, brains]", 2, "lists brains twice"),
        ("game: clue-diced\nbonus_die: []", 2, "bonus_die: must list"),
        ("game: clue-diced\ncharacters:\n red: Gran\n blue: gran", 4, "red and blue are both called 'Gran'"),
        ("game: clue-diced\ncharacters:\n red: Otto Brass", 3, "red and yellow are both called 'Otto Brass'"),
        (NO_POINTS, 2, "nobody can reach target_score"),
        ("game: dixit\n\nhand_size: 1", 3, "cards_given (2) is more than hand_size (1) with 3 players"),
        ("game: dixit\nplayers: {min: 5, max: 4}", 2, "min (5) is more than max (4)"),
        ("game: dixit\nhand_size: 6.5", 2, "not '6.5'"),
        ("game: dixit\nhand_size: yes", 2, "not 'yes'"),
        ("game: dixit\nextends: master", 2, "unknown variant 'master'"),
        ("title: x", 1, "game: is missing"),
        ("title: x\ngame: dixt", 2, "did you mean dixit"),
        ("", 1, "empty"),
        ("# nothing\n", 1, "empty"),
        ("just words", 1, "not a rules file"),
        ("game: dixit\ntitle: 'open\nhand_size: 5\n", 2, "not valid YAML"),
        ("game: dixit\n---\ngame: dixit", 3, "a second begins here"),
        ("game: dixit\ntitle: !!python/object/apply:os.getcwd []", 2, "tags are not allowed"),
        ("game: dixit\ntitle: &a [*a]", 2, "alias"),
        (BOMB, 4, "counting aliases in full"),
        ("[" * 100_000, 1, "nested too deeply"),
        ("#" * 300_000, 1, "256 KB"),
        (b"\x89PNG\r\n\x1a\n\0\0", 2, "not a text file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_mistake_is_named(tmp_path, content, line, words):
    [(found_line, message)] = mistakes(tmp_path, content)
    assert words in english(message)
    assert found_line == line


def test_a_misspelt_game_hides_no_other_mistake(tmp_path):
    assert [line for line, _ in mistakes(tmp_path, "game: dixt\nhand_size: 0\ntarget_score: 5")] == [1, 2]


SCRAPS = [*"[]{}:,-&*!|>'\"#?%\n\t \\", "\0", "\x85", "0", "9", "-1", "null", "game", "3", "roles", "---", '"\\U']


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from(["dixit", "clue-diced"]),
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 4), st.sampled_from(SCRAPS)), max_size=3),
)
def test_any_edit_gives_a_clear_refusal_or_a_game_that_can_be_played(game, edits):
    text = shipped_rules_file(game).read_text()
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    try:
        house = parse_house_rules(text.encode())
    except BadInput as error:
        assert error.line >= 1  # noqa: PT017 - a refusal is one of two right answers
    else:
        quick = house | ({"target_score": 3} if game == "dixit" else {})
        count = rulebook(game).resolve("", None, house)["players"]["max"]
        assert finished_match(plan_for(game, "p" * count, house_rules=quick)).outcome


def test_a_mistake_knows_its_key_and_can_be_translated():
    with pytest.raises(BadRules) as caught:
        parse_house_rules(
            b"game: clue-diced\nroles: [brain, brawn]\ncharacters: {red: Cy, blue: cy}\nplayers: {min: x}"
        )
    assert english([(each.path, each.problem) for each in caught.value.mistakes]) == [
        (("roles",), "unknown role 'brain'; did you mean brains?"),
        (("characters", "blue"), "red and blue are both called 'Cy'"),
        (("players", "min"), "must be a whole number from 3 to 4, not 'x'"),
    ]
    assert all(isinstance(text, Message) for each in caught.value.mistakes for text in (each.message, each.problem))


def test_a_title_is_plain_text():
    assert type(rulebook("dixit").resolve("standard")["title"]) is str
    assert type(rulebook("dixit").resolve("standard", 4, {"title": "Dixit"})["title"]) is str
