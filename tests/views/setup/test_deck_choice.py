from dataclasses import replace

import pytest

from gameshelf.bots.dixit import memory
from gameshelf.decks import editing
from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.last_table import opening_plan
from tests.tables import deal
from tests.views.studio.driving import click_card, make_deck


@pytest.fixture
def set_up(user):
    def show(*deck_ids):
        user.window.show_setup("dixit", replace(opening_plan("dixit", user.window.settings, ENGLISH), decks=deck_ids))
        user.settle()
        return user.window.page.draft

    return show


def dealt(draft):
    return deal(draft.plan).match.header.extras["deck"]


def test_one_deck_is_picked_or_several_are_mixed_with_each_picture_once(user, set_up):
    first, second = make_deck("A", range(20)), make_deck("B", range(10, 30))
    draft = set_up()
    assert user.find("deck-dreams").isChecked()
    user.press(f"deck-{first.id}")
    assert draft.plan.decks == (first.id,)
    assert not user.find("start")
    user.press("mix")
    user.press(f"deck-{second.id}")
    assert user.find("start")
    assert len(dealt(draft)) == 30
    user.press(f"deck-{first.id}")
    user.press(f"deck-{second.id}")
    assert draft.plan.decks == (second.id,)
    assert [each.objectName() for each in user.find_all("deck-") if each.isChecked()] == [f"deck-{second.id}"]


def test_a_small_deck_is_filled_up_on_request(user, set_up):
    deck = make_deck("A", range(27))
    draft = set_up(deck.id)
    assert "needs 28 cards, and you have 27" in user.find("problem").text()
    assert user.find("fill").text() == "Fill up with 1 card from Dreams"
    user.press("fill")
    assert user.find("start")
    assert len(dealt(draft)) == 28
    user.press("deck-dreams")
    assert not user.find("fill")


def test_the_offer_to_fill_up_is_in_sight_below_many_decks(user, set_up):
    set_up([editing.create_deck(str(number)) for number in range(20)][-1].id)
    user.wait_for(lambda: user.find("deck-dreams").visibleRegion().isEmpty(), "the list to scroll")
    assert not user.find("fill").visibleRegion().isEmpty()


def test_bots_bring_a_notice_of_cards_without_words(user, set_up):
    deck = make_deck("A", range(4))
    editing.set_words(deck.id, deck.cards[0].id, description="A dark square")
    memory.remember(deck.cards[1].id, "night")
    draft = set_up(deck.id)
    assert "typed English" in user.find("bots-language").text()
    assert user.find("wordless").text().startswith("2 cards have no words")
    draft.change(players=tuple(replace(player, is_person=True) for player in draft.plan.players))
    assert not user.find("wordless")
    assert not user.find("bots-language")


@pytest.mark.parametrize("way_back", ["back", "play"])
def test_words_are_added_in_the_studio_and_the_draft_is_kept(user, set_up, way_back):
    deck = make_deck("A", [1])
    draft = set_up(deck.id)
    user.type("name-0", "Ann")
    plan = draft.plan
    user.press("add-words")
    click_card(user, 0)
    user.press("edit")
    user.type("card-title", "Midnight")
    user.press("done")
    user.press(way_back)
    user.wait_for(lambda: user.find("name-0"), "set-up")
    assert user.window.page.draft.plan == plan
    assert not user.find("wordless")
