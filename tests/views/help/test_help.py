import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea

from gameshelf.app import application
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.plans import Plan, Player
from gameshelf.storage.rulebooks import parse_house_rules, rulebook
from gameshelf.views.help.manual import chapters_of
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.table.shared_looks import CardLook
from tests.english import english

pytestmark = pytest.mark.usefixtures("qapp")


def manual(game, variant=None, count=None, house=""):
    application()
    house = parse_house_rules(f"game: {game}\n{house}".encode())
    return chapters_of(GAMES[game], variant and rulebook(game).resolve(variant, count, house), count)


def text_of(chapters, *, only_rulings=False):
    paragraphs = (each for chapter in chapters for each in chapter.paragraphs if each.is_ruling or not only_rulings)
    return "\n".join(f"{each.lead!s}: {each.text!s}" for each in paragraphs)


@pytest.mark.parametrize("game", GAMES)
def test_next_leads_through_every_illustrated_chapter_and_out(user, window, game):
    book, pictures = window.show_help(game), set()
    for chapter in book.chapters:
        user.wait_for(lambda: book.illustration.is_ready, "the picture")
        assert english(chapter.title) in [each.text() for each in book.findChildren(QLabel) if each.isVisible()]
        assert book.illustration.accessibleName() == english(chapter.picture_in_words) != ""
        pictures.add(bytes(book.illustration.grab().toImage().copy().constBits()[:]))
        cards = [piece.look for piece in chapter.picture if isinstance(piece.look, CardLook)]
        assert all(card.picture.path.is_file() for card in cards)
        user.press("next")
    assert len(pictures) == len(book.chapters)
    assert top_overlay(window) is None


def test_f1_at_the_table_explains_that_tables_rules_and_may_be_closed_at_once(user, window):
    players = (Player("Ann", "red"), Player("Ben", "blue"), Player("Cleo", "green"))
    window.start_game(Plan("dixit", "standard", players, house_rules={"target_score": 12}), seed=1)
    user.wait_for(lambda: user.find("claim-0"), "the deal")
    for _ in range(2):
        user.key(Qt.Key.Key_F1)
    user.settle()
    assert "You hold 7 cards that only you may see" in text_of(top_overlay(window).chapters)
    assert "race is to 12" in text_of(top_overlay(window).chapters)
    user.key(Qt.Key.Key_Escape)
    user.settle()
    assert top_overlay(window) is None


def test_keys_turn_and_scroll_the_pages_at_the_largest_text(user, window):
    window.settings.text_size = 150
    window.settings_changed()
    book = window.show_help("dixit")
    user.key(Qt.Key.Key_Tab)
    for key in (Qt.Key.Key_Left, *[Qt.Key.Key_Right] * 4, Qt.Key.Key_Left):
        user.key(key)
    assert [each.objectName() for each in user.find_all("chapter-") if each.isChecked()] == ["chapter-3"]
    bar = book.findChild(QScrollArea).verticalScrollBar()
    user.wait_for(bar.maximum, "the words to overflow")
    user.key(Qt.Key.Key_PageDown)
    assert bar.value() > 0
    user.key(Qt.Key.Key_Escape)
    assert top_overlay(window) is None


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
    assert "Eye: 3 sides of 4. Finger: 1 side of 4." in english([each.picture_in_words for each in chapters])


def test_the_default_manuals_say_how_variants_and_player_counts_differ():
    dixit, clue = text_of(manual("dixit")), text_of(manual("clue-diced"))
    assert "With 3 players: You hold 7 cards and give 2" in dixit
    assert "Choose “Decoys too (the box)”" in dixit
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


@pytest.mark.parametrize(
    ("game", "house"),
    [
        ("dixit", "hand_size: 1\ncards_given: 1\ntarget_score: 1"),
        ("dixit", "hand_size: 12\ncards_given: 3\ntarget_score: 1000"),
        ("clue-diced", "roles: [driver, brains]\nbonus_die: [finger]"),
    ],
)
def test_the_most_extreme_house_rules_still_have_a_manual(game, house):
    for count in rulebook(game).player_counts:
        chapters = manual(game, rulebook(game).variants[0], count, house)
        assert all(chapter.picture and chapter.paragraphs for chapter in chapters)
        assert "{" not in text_of(chapters)
