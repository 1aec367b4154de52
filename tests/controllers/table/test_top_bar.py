from gameshelf.controllers.table.seating import Bot
from gameshelf.controllers.table.top_bar import TopBarButton, offered_buttons
from tests.tables import plan_for


def offered(table):
    return offered_buttons(
        table.window.drawn, table.screen, table.session.presenter, table.session.autoplay.pace, is_last_round=False
    )


def test_cards_can_be_asked_for_by_the_room_and_hidden_by_their_holder(headless):
    table = headless(plan_for("dixit", "ppp", first=0))
    assert offered(table) == {TopBarButton.SEE_CARDS}
    table.screen.lift(0)
    assert offered(table) == {TopBarButton.HIDE_CARDS}


def test_there_are_no_cards_to_hide_alone_or_in_a_game_without_secrets(headless):
    assert offered(headless(plan_for("dixit", "pbb", first=0))) == set()
    assert offered(headless(plan_for("left-center-right", "ppp", first=0))) == set()


def test_skipping_ahead_is_offered_in_a_bots_turn_but_not_while_it_waits_to_be_shown_a_card(headless):
    drawn = []
    table = headless(plan_for("clue-diced", "pbbb", first=1), on_draw=drawn.append)
    assert (table.host.awaited, table.window.drawn.view.detective != 0) == ((0,), True)
    assert offered(table) == set()
    table.window.drawn = next(each for each in drawn if each.view.dice)
    assert offered(table) == {TopBarButton.SKIP_AHEAD}


def test_with_only_bots_left_the_game_can_be_skipped_to_its_results(headless):
    table = headless(plan_for("left-center-right", "pbb", first=0))
    table.seating.change_seat(0, Bot())
    assert offered(table) == {TopBarButton.SKIP_TO_END}
    table.session.autoplay.skip_to_end()
    assert offered(table) == set()
    table.settle().pause(True)
    assert not table.screen.is_ending_due
    table.pause(False)
    assert table.screen.is_ending_due
    table.screen.report_ending_shown()
    assert offered(table) == {TopBarButton.RESULTS}
