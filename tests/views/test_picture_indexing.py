"""The bots' looking in the studio, in set-up and at the table, with a toy model."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from gameshelf.bots.vision import embedding_store
from gameshelf.decks import editing
from gameshelf.i18n import Language
from gameshelf.presenters.setup.last_table import opening_plan
from gameshelf.selftest.play_game import wait_until_wanted
from gameshelf.storage.plans import LANGUAGES
from gameshelf.storage.settings import Settings
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.picture_indexing import indexer_of
from gameshelf.views.theme import tuning
from tests.bots.toy_eyes import SHOWN, photo_deck
from tests.tables import plan_for
from tests.views.studio.driving import addresses, click_card, drop, rest


@pytest.fixture(autouse=True)
def never_asked(user, toy_eyes):
    user.window.settings.bots_look = ""
    yield
    toy_eyes.may_go_on.set()


def sit_down(user, deck):
    user.window.start_game(replace(plan_for("dixit", "pbbb"), decks=(deck.id,), fill_deck=True), 1)
    user.settle()


def finish_looking(user, count):
    indexer = indexer_of(user.window)
    user.wait_for(lambda: len(embedding_store.indexed_card_ids()) == count and not indexer.is_busy, "the looking")
    user.settle()


def test_a_table_asks_with_the_size_and_plays_while_the_bots_look(user, toy_eyes):
    toy_eyes.state = "missing"
    toy_eyes.may_go_on.clear()
    sit_down(user, photo_deck())
    assert "815 MB" in top_overlay(user.window).accessibleName()
    assert not toy_eyes.fetches
    user.press("fetch-model")
    user.wait_for(lambda: user.find("looking-progress") and user.window.page.host.prompts, "the gauge and the deal")
    assert not embedding_store.indexed_card_ids()
    toy_eyes.may_go_on.set()
    finish_looking(user, 6)
    assert not user.find("looking-progress")


def test_a_screen_reader_hears_what_the_bots_saw_as_soon_as_they_have_seen_it(user, toy_eyes):
    toy_eyes.may_go_on.clear()
    deck = photo_deck(30)
    user.window.start_game(replace(plan_for("dixit", "pbb", first=0), decks=(deck.id,)), 1)
    wait_until_wanted(user)
    shows = {card.id: subject for card, subject in zip(deck.cards, SHOWN, strict=False)}
    hand = user.window.page.host.view(0).hand

    def names():
        return [user.find(f"hand:{card}").accessibleName() for card in hand]

    assert names() == [f"Card {number}." for number in range(1, len(hand) + 1)]
    toy_eyes.may_go_on.set()
    wanted = [f"Card {number}, perhaps {shows[card]}." for number, card in enumerate(hand, 1)]
    user.wait_for(lambda: names() == wanted, "the guesses")
    finish_looking(user, 30)


def test_it_asks_only_once_and_set_up_offers_again(user, toy_eyes):
    toy_eyes.state, deck = "missing", photo_deck(2)
    sit_down(user, deck)
    user.key(Qt.Key.Key_Escape)
    user.window.settings = Settings.load()
    sit_down(user, deck)
    assert not user.find("fetch-model")
    user.window.show_setup("dixit", deck=deck.id)
    user.press("let-look")
    user.press("no-looking")
    assert not toy_eyes.fetches
    user.press("let-look")
    user.press("fetch-model")
    finish_looking(user, 2)
    assert not user.find("wordless")


def test_with_a_damaged_model_the_bots_say_so_and_nothing_is_fetched_unasked(user, toy_eyes):
    toy_eyes.state, deck = "damaged", photo_deck(2)
    sit_down(user, deck)
    user.wait_for(lambda: indexer_of(user.window).problem, "the failure")
    user.window.show_studio(deck.id)
    assert "damaged" in user.find("looking-status").text()
    assert not toy_eyes.fetches
    user.press("let-look")
    user.press("fetch-model")
    finish_looking(user, 2)
    assert not user.find("looking-status")


def test_looking_follows_an_import_and_can_be_stopped(user, toy_eyes):
    deck = photo_deck(3)
    pictures = [card.image for card in deck.cards]
    toy_eyes.may_go_on.clear()
    user.window.show_studio()
    drop(user, addresses(*pictures))
    user.wait_for(lambda: user.find("stop-looking") and user.find("looking-status").text().endswith("0 of 3"), "a bar")
    user.press("stop-looking")
    toy_eyes.may_go_on.set()
    assert "have not seen" in user.find("looking-status").text()
    user.press("let-look")
    finish_looking(user, 3)


def test_suggestions_are_kept_or_struck_and_leave_a_persons_words_alone(user):
    deck = photo_deck(1)
    editing.set_words(deck.id, deck.cards[0].id, description="Felix", associations=["the king of the sofa"])
    user.window.show_studio(deck.id)
    finish_looking(user, 1)
    assert rest(user).cards[0].associations == ("the king of the sofa",)
    click_card(user, 0)
    user.press("edit")
    user.wait_for(lambda: user.find("keep-purring"), "the suggestions")
    user.press("keep-purring")
    assert not user.find("keep-purring")
    user.press("strike-nine lives")
    user.press("done")
    (card,) = rest(user).cards
    assert (card.description, card.associations) == ("Felix", ("the king of the sofa", "purring"))
    assert embedding_store.load_embedding(card).struck == {"nine lives"}


def test_clues_follow_the_windows_language_until_another_is_chosen(user, monkeypatch):
    monkeypatch.setattr(tuning, "language", Language("fr"))
    assert opening_plan("clue-diced", user.window.settings, tuning.language).language == "en"
    user.window.show_setup("dixit")
    assert "French" in user.find("bots-language").text()
    assert "480 MB" in user.find("bots-language").text()
    user.press("more")
    user.choose("language", list(LANGUAGES).index("es"))
    user.press("done")
    user.press("start")
    assert (
        user.window.page.host.plan.language == opening_plan("dixit", Settings.load(), tuning.language).language == "es"
    )


def test_the_grid_follows_the_looking_with_frames_and_what_was_seen(user):
    def said():
        return grid.list.index(0).data(Qt.ItemDataRole.AccessibleTextRole)

    user.window.show_studio(photo_deck(10, size=(300, 200)).id)
    grid = user.find("cards")
    user.wait_for(lambda: all(card.frame.centre[0] > 0.7 for card in grid.list.cards), "the frames")
    user.wait_for(lambda: said() == "Card 1: The bots saw: a cat", "the caption")
    click_card(user, 0)
    user.press("edit")
    user.wait_for(lambda: user.find("strike-a cat"), "the suggestions")
    user.press("strike-a cat")
    user.press("done")
    user.wait_for(lambda: "a cat" not in said(), "the struck word to go")
