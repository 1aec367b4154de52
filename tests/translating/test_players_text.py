"""A player's text that reads like a sentence of the catalogue stays as it is in a French window and album."""

import re
from dataclasses import replace
from html import unescape

import pytest

from gameshelf.controllers.memories import past_games
from gameshelf.decks.deck import cards_by_id
from gameshelf.games.catalogue import GAMES
from gameshelf.games.dixit.views.album import Album
from gameshelf.selftest.play_game import step
from gameshelf.storage.translations import best_language
from gameshelf.views.theme import tuning
from tests.saving import one_round_game
from tests.tables import plan_for
from tests.translating.reading import Reader
from tests.views.studio.driving import make_deck

# The app itself shows none of these on the screens that are read here.
NAMES = ("You", "Sergeant", "Recruit", "Superintendent")
CLUE = "Constable"
STEPS = 16


@pytest.fixture
def french(monkeypatch):
    monkeypatch.setattr(tuning, "language", best_language(["fr"]))
    return tuning.language


def check_untranslated(typed, texts, french):
    words = set(re.findall(r"\w+", " ".join(texts)))
    translations = {french.translations.gettext(text) for text in typed}
    assert not translations & set(typed)
    assert set(typed) <= words
    assert not translations & words


@pytest.mark.parametrize("game", GAMES)
def test_names_at_a_table(user, french, monkeypatch, game):
    plan, names = plan_for(game, "ppp", first=0), NAMES[:3]
    players = tuple(replace(player, name=name) for player, name in zip(plan.players, names, strict=True))
    reader = Reader(user.window, monkeypatch)
    user.window.start_game(replace(plan, players=players), seed=1)
    for _ in range(STEPS):
        step(user)
        user.window.repaint()
        reader.read()
    check_untranslated(names, reader.texts, french)


def test_a_decks_name_in_set_up_and_in_the_studio(user, french, monkeypatch):
    deck = make_deck("Sergeant", range(2))
    for show in (lambda: user.press("box-dixit"), lambda: user.window.show_studio(deck.id)):
        reader = Reader(user.window, monkeypatch)
        show()
        user.settle()
        user.window.repaint()
        reader.read()
        check_untranslated([deck.name], reader.texts, french)


def test_names_and_a_clue_in_an_album(qapp, french):
    one_round_game(names=NAMES, clue=CLUE)
    page = Album(next(past_games(GAMES)), cards_by_id()).html().decode()
    text = unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL))
    check_untranslated([*NAMES, CLUE], [text], french)
