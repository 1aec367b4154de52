import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog

from gameshelf.controllers.memories import past_games
from gameshelf.decks.deck import cards_by_id
from gameshelf.games.catalogue import GAMES
from gameshelf.games.dixit.presenters.album_pages import round_pages
from gameshelf.games.dixit.views import album_picture
from gameshelf.games.dixit.views.album_picture import AlbumPictures
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.theme import tuning
from tests.saving import one_round_game
from tests.views.memories.test_page import visit


@pytest.fixture
def album(user):
    one_round_game(deck=list(cards_by_id()), why="It rained.")
    visit(user)
    user.press("album")
    user.wait_for(lambda: user.find("album-picture").accessibleName().startswith("Ben won"), "the ending")
    return user.find("album-picture")


def first_round(**game):
    one_round_game(**game)
    past = next(past_games(GAMES))
    return lambda: AlbumPictures(past, {}).draw(round_pages(past.room)[0])


def test_a_round_is_turned_to_and_copied(user, album):
    ending = album.picture
    QGuiApplication.clipboard().clear()
    user.key(Qt.Key.Key_Right)
    user.press("copy-picture")
    user.wait_for(lambda: not QGuiApplication.clipboard().image().isNull(), "the copy")
    assert QGuiApplication.clipboard().image() == album.picture != ending
    assert (user.find("copy-picture").accessibleName(), user.find("toast")) == ("Copied", None)
    QGuiApplication.clipboard().clear()
    for words in ("“homesick”", "Ann It rained.", "Picked by Cy and Di", "Ben 5\n+3 found it, +2 fooled Cy and Di"):
        assert words in album.accessibleName().replace("\xa0", " ")


def test_a_picture_is_saved_or_the_cause_is_given(user, album, tmp_path, monkeypatch):
    answers = [tmp_path / "ours.jpg" / "inside", tmp_path / "ours"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(answers.pop()), ""))
    user.press("save-picture")
    user.wait_for((tmp_path / "ours.jpg").exists, "the file")
    assert QImage(str(tmp_path / "ours.jpg")).size() == album.picture.size()
    user.press("save-picture")
    user.wait_for(lambda: "cannot be written" in top_overlay(user.window).accessibleName(), "the message")


def test_the_scores_stand_on_one_line_however_long_their_reasons(qapp, monkeypatch):
    tops = []
    monkeypatch.setattr(album_picture, "draw_badge", lambda painter, rect, owner: tops.append(rect.top()))
    first_round(names=("Ann", "Ben", "Cyrielle-Marie", "Dionysius"))()
    assert tops[-4:] == [tops[-1]] * 4


def test_a_picture_keeps_players_text_and_ignores_the_windows_sizes(qapp, monkeypatch):
    draw = first_round(clue="<b>x</b>\ud800", why="word " * 40)
    picture, words = draw()
    assert "<b>x</b>" in words
    monkeypatch.setattr(tuning, "text", 1.5)
    monkeypatch.setattr(tuning, "zoom", 1.5)
    assert draw()[0].size() == picture.size()
