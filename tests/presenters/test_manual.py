import re

import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.presenters.manual import phone_manual
from gameshelf.storage.rulebooks import rulebook
from tests.english import english
from tests.manuals import EXTREME_HOUSE_RULES, manual, text_of
from tests.tables import EVERY_TABLE


@pytest.mark.parametrize(
    ("variant", "count", "house", "points"),
    [
        ("standard", 4, "", {"Ann": 3, "Ben": 4, "Cleo": 0, "Dev": 0}),
        ("publisher", 6, "", {"Ann": 3, "Ben": 4, "Cleo": 1, "Dev": 0}),
        ("standard", 12, "", {"Ann": 3, "Ben": 5, "Cleo": 0, "Dev": 0}),
        ("standard", 3, "", {"Ann": 3, "Ben": 4, "Cleo": 0}),
        (
            "standard",
            5,
            "scoring: {vote_bonus_cap: 2, some_found: {storyteller: 7, finder: 5, finder_per_vote: 9}}",
            {"Ann": 7, "Ben": 7, "Cleo": 0, "Dev": 0},
        ),
    ],
)
def test_the_worked_example_is_scored_by_the_rules_in_force(variant, count, house, points):
    example = next(each for each in manual("dixit", variant, count, house) if english(each.tab) == "Example")
    said = [english(each.lead).split() for each in example.paragraphs[1:]]
    assert {name: int(score) for name, _, score, _ in said} == points


def test_dixit_numbers_come_from_house_rules():
    house = "target_score: 47\nhand_size: 9\ncards_given: 3\nscoring: {vote_bonus_cap: 2, all_found: {finder: 11}}"
    text = text_of(manual("dixit", "standard", 5, house))
    for phrase in (
        "race is to 47",
        "hold 9 cards",
        "Find 3 cards",
        "makes 13 cards",
        "at most 2 points",
        "gets 11 points",
        "only 58 cards",
    ):
        assert phrase in text
    assert "30" not in text
    assert "the box" not in text.replace("the box empty", "")


def test_clue_diced_names_and_numbers_come_from_house_rules():
    house = "characters: {red: Granny <b>}\nbonus_die: [eye, eye, eye, finger]"
    chapters = manual("clue-diced", "master", 4, house)
    text = text_of(chapters)
    for phrase in ("Granny <b> (brains)", "Brains, Brawn and Driver", "18 cards", "3, 4, 4 and 4 cards"):
        assert phrase in text
    assert "Magnifier" not in text
    assert "Eye: 3 sides of 4. Finger: 1 side of 4." in english([each.picture.description for each in chapters])


def test_the_default_manuals_say_how_variants_and_player_counts_differ():
    dixit, clue = text_of(manual("dixit")), text_of(manual("clue-diced"))
    assert "With 3 players: You hold 7 cards and give 2" in dixit
    assert all(words in dixit for words in ("One tick in set-up", "nobody has a hand", "Race the deck"))
    assert "From 9 players a hand is 5 cards" in dixit
    assert "at most 3 points" in dixit
    assert "Choose Master Detective" in clue
    assert "3, 3 and 4 cards. With 4 players, the hands hold 2, 2, 3 and 3 cards" in clue


@pytest.mark.parametrize(
    ("game", "rulings"),
    [
        (
            "dixit",
            [
                "card that you gave yourself",
                "You win together",
                "shuffled back in",
                "vote back",
                "Both votes",
                "deck lasts",
            ],
        ),
        (
            "clue-diced",
            [
                "more than once",
                "play last",
                "even if everyone passed",
                "How many sides",
                "any one card of that suspect",
                "front card",
                "last one in",
            ],
        ),
    ],
)
def test_every_ruling_is_marked_as_ours(game, rulings):
    text = text_of(manual(game), only_rulings=True)
    assert [each for each in rulings if each not in text] == []


@pytest.mark.parametrize(("game", "house"), EXTREME_HOUSE_RULES)
def test_the_most_extreme_house_rules_still_have_a_manual(game, house):
    for count in rulebook(game).player_counts():
        chapters = manual(game, rulebook(game).variants[0], count, house)
        assert all(chapter.paragraphs for chapter in chapters)
        assert "{" not in text_of(chapters)


@pytest.mark.parametrize(("game", "variant", "count"), EVERY_TABLE)
def test_a_phone_s_manual_names_nothing_that_only_the_big_screen_has(game, variant, count):
    blocks = phone_manual(GAMES[game], rulebook(game).resolve(variant, count), count)
    text = " ".join(str(block.text) for block in blocks)
    assert not re.findall(r"\b(?:stones?|ring|sun|blanket|curtain|drum|click|clockwise)\b", text, re.IGNORECASE)


def test_a_phone_gets_no_word_of_the_window_s_pictures_or_controls():
    rules = rulebook("clue-diced").resolve("detective", 3)
    in_window = text_of(manual("clue-diced", "detective", 3))
    on_phone = " ".join(str(block.text) for block in phone_manual(GAMES["clue-diced"], rules, 3))
    for phrase, is_on_phone in {"Your question travels": True, "Ann is asking": False, "F1 opens": False}.items():
        assert (phrase in in_window, phrase in on_phone) == (True, is_on_phone)
