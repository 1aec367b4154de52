import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea

from gameshelf.app import application
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.plans import Plan, Player
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.table.shared_looks import CardLook
from tests.english import english
from tests.manuals import EXTREME_HOUSE_RULES, manual, text_of


def pieces_of(game, chapter):
    return GAMES[game].views().manual_pictures[chapter.picture.name](chapter.picture.example)


@pytest.mark.parametrize("game", GAMES)
def test_next_leads_through_every_illustrated_chapter_and_out(user, window, game):
    book, pictures = window.show_help(game), set()
    for chapter in book.chapters:
        user.wait_for(lambda: book.illustration.is_ready, "the picture")
        assert english(chapter.title) in [each.text() for each in book.findChildren(QLabel) if each.isVisible()]
        assert book.illustration.accessibleName() == english(chapter.picture.description) != ""
        image = book.illustration.grab().toImage()  # Named, since its bits do not keep it alive.
        pictures.add(bytes(image.constBits()))
        cards = [piece.look for piece in pieces_of(game, chapter) if isinstance(piece.look, CardLook)]
        assert all(card.picture.path.is_file() for card in cards)
        user.press("next")
    assert len(pictures) == len(book.chapters)
    assert top_overlay(window) is None


def test_f1_at_the_table_explains_that_tables_rules_and_may_be_closed_at_once(user, window):
    players = (Player("Ann", "red"), Player("Ben", "blue"), Player("Cleo", "green"))
    window.start_game(Plan("dixit", "standard", players, house_rules={"target_score": 12}), seed=1)
    user.press("lift")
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


@pytest.mark.parametrize(("game", "house"), EXTREME_HOUSE_RULES)
def test_the_most_extreme_house_rules_still_have_pictures(qapp, game, house):
    application()
    for count in rulebook(game).player_counts():
        assert all(pieces_of(game, chapter) for chapter in manual(game, rulebook(game).variants[0], count, house))
