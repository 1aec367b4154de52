from gameshelf.i18n import Language
from gameshelf.presenters.setup.deck_selection import DeckSelection
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.storage.settings import Settings
from tests.tables import plan_for
from tests.views.studio.driving import make_deck


def selecting(*deck_ids, seats="pbbb"):
    draft = PlanDraft(plan_for("dixit", seats, decks=deck_ids), Settings(), Language())
    return draft, DeckSelection(draft)


def test_a_deck_that_is_gone_is_dropped_from_the_plan():
    deck = make_deck("A", [1])
    assert [selecting(*decks)[0].plan.decks for decks in (("gone", deck.id), ("gone",))] == [(deck.id,), ()]


def test_a_mix_counts_each_picture_once_and_always_keeps_one_deck():
    first, second = make_deck("A", range(3)), make_deck("B", range(2, 4))
    draft, selection = selecting(first.id, second.id)
    assert str(selection.mix_note()) == "4 cards in the mix, each picture once."
    for _ in range(2):
        selection.pick(first.id)
    selection.set_mixing(False)
    assert (draft.plan.decks, selection.mix_note()) == ((second.id,), "")
    selection.set_mixing(True)
    selection.pick(second.id)
    assert (draft.plan.decks, str(selection.mix_note())) == ((second.id,), "Choose more decks to shuffle in.")


def test_too_few_cards_are_a_problem_until_the_deck_is_filled_up():
    draft, selection = selecting(make_deck("A", range(2)).id)
    assert str(selection.problem()).startswith("This table needs 28 cards, and you have 2. Fill up")
    assert str(selection.fill_offer("fr")) == "Fill up with 26 cards from Rêves"
    draft.change(fill_deck=True)
    assert selection.problem() == ""


def test_only_a_table_with_bots_hears_of_cards_that_they_know_nothing_of():
    deck = make_deck("A", range(3))
    _, selection = selecting("dreams", deck.id)
    assert str(selection.wordless_note({deck.cards[0].id})).startswith("2 cards have no words")
    assert selection.deck_in_need_of_words(()) == deck.id
    assert selecting(deck.id, seats="ppp")[1].wordless_note(()) == ""
