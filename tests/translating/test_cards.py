"""The built-in cards' words follow the window's language."""

import pytest
from PySide6.QtCore import Qt

from gameshelf.controllers.memories import past_games
from gameshelf.decks.deck import cards_by_id, default_deck
from gameshelf.decks.editing import duplicate_deck
from gameshelf.games.catalogue import GAMES
from gameshelf.games.dixit.views.album import Album
from gameshelf.i18n import Language
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.theme import tuning
from tests.saving import one_round_game
from tests.views.studio.driving import rest

TITLE, OPENING = "Encore une marche", "L\u2019accordéon rouge"


@pytest.fixture(autouse=True)
def french(window, monkeypatch):
    monkeypatch.setattr(tuning, "language", Language("fr"))


def test_on_the_table_and_in_the_album():
    first = default_deck().cards[0]
    assert Picture.of(first).description.startswith(OPENING)
    one_round_game(deck=list(cards_by_id()))
    game = next(past_games(GAMES))
    album = Album(game, cards_by_id()).html().decode()
    told = cards_by_id()[game.room.rounds[0].card]
    assert Picture.of(told).description in album
    assert told.description not in album


def test_in_the_studio(user):
    user.window.show_studio()
    cards = user.find("cards").model()
    assert f"{TITLE}. {OPENING}" in cards.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    user.press("gallery")
    assert TITLE in user.find("gallery-title").text()
    assert user.find("gallery-description").text().startswith(OPENING)


def test_the_editor_stores_only_the_words_that_were_changed(user):
    copy = duplicate_deck("dreams")
    user.window.show_studio(copy.id)
    user.settle()
    user.find("cards").opened.emit(0)
    assert user.find("card-title").text() == TITLE
    user.find("card-title").setText("Papi")
    user.press("done")
    first = rest(user).cards[0]
    assert (first.title, first.description) == ("Papi", copy.cards[0].description)
