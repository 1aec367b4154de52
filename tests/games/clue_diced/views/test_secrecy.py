"""Two matches that differ only in secrets must look, sound and read the same to whoever may not know them."""

import pytest

from gameshelf.engine.clue_diced.moves import Deal
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.overlay import top_overlay
from tests.games.clue_diced.deals import ASKING, DEAL, ONE, PEOPLE, played, sight_of, two_turns
from tests.games.clue_diced.views.staging import act_out, all_words, bare_table, lift, point_at, sit_down, worked_out

# Cy's hand is the same. The envelope, its front card and the other two hands are not, and Ben has one card that fits.
OTHER_DEAL = Deal(
    ("brawn:white", "brains:red"),
    (
        ("brains:white", "brawn:green", "brawn:purple"),
        ("brains:green", "brawn:yellow", "brains:purple"),
        DEAL.hands[2],
    ),
)


OTHER = two_turns(OTHER_DEAL, "brawn:yellow", "brawn:purple")


def watch(user, moves, seat):
    table, match, seen = bare_table(user), played(), []
    table.draw(sight_of(match, seat))
    for move in moves:
        events = [notice.seen_by(seat) for notice in match.play(move)]
        film = act_out(table, events, sight_of(match, seat))
        worked_out(user, table)
        seen.append((film, table.stage.pieces, all_words(table), table.grab().toImage()))
    return seen


@pytest.mark.parametrize("seat", [None, 2], ids=["room", "third seat"])
def test_bystanders_cannot_tell_the_matches_apart(user, seat):
    for move, one, other in zip(ONE, watch(user, ONE, seat), watch(user, OTHER, seat), strict=True):
        assert one == other, move


def test_the_player_who_is_shown_a_card_can(user):
    one, other = watch(user, ONE[:4], 0)[-1], watch(user, OTHER[:4], 0)[-1]
    assert all(mine != theirs for mine, theirs in zip(one, other, strict=True))


def test_a_holder_leaves_nothing_behind_for_the_room(user):
    match = played(*ONE)
    table = bare_table(user)
    table.draw(sight_of(match, None))
    user.settle()
    fresh = all_words(table), table.grab().toImage()

    table.draw(sight_of(match, 1))
    worked_out(user, table)
    point_at(user, table, ("brawn:white", 0))
    assert "Your magnifier found Doctor Frost (brawn) in Ann’s hand." in all_words(table)
    assert "Secret: the envelope holds Doctor Frost (brains) and Iris Quill (brawn)." in table.log.toPlainText()
    table.draw(sight_of(match, None))
    user.settle()

    assert (all_words(table), table.grab().toImage()) == fresh


def test_one_fitting_card_takes_the_same_one_press_and_words_as_two(user):
    def steps(deal):
        page = sit_down(user, deal, *ASKING)
        said = [user.find("headline").text(), page.table.controls.primary.text(), len(page.table.draft.picks)]
        user.press("confirm")
        return [*said, type(page.host.view(None).log[-1]).__name__]

    expected = ["Ben, choose a card to show Ann.", "Show it to Ann", 1, "Showed"]
    assert steps(DEAL) == steps(OTHER_DEAL) == expected


def test_an_open_hint_goes_with_its_reader(user):
    page = sit_down(user, DEAL, *ASKING)
    user.press("hint")
    user.wait_for(lambda: user.find("take-hint"), "the hint")
    assert any("Hint · Show " in text for text in all_words(user.window))

    page.shared_screen.hide_cards()
    user.settle()

    assert top_overlay(user.window) is page.director.curtain
    assert not any("Hint · Show " in text for text in all_words(user.window))


def test_a_hint_that_comes_after_the_screen_was_passed_is_dropped(user):
    table, match = bare_table(user), played(DEAL, *ASKING)
    table.draw(sight_of(match, 1))
    table.draw(sight_of(match, 2))
    table.show_hint(match.view(1).prompt.id, table.presenter.hint(match.view(1)))
    assert not top_overlay(user.window)


def test_a_shown_card_waits_for_its_reader_behind_the_curtain(user):
    sit_down(user, DEAL, *ASKING)
    user.press("hand:brains:red")
    user.press("confirm")
    lift(user)
    assert top_overlay(user.window).accessibleName().startswith("Ben shows you · Ben holds Rita Ember (brains)")


def test_the_open_view_shows_every_card(user):
    table, match = bare_table(user), played()
    table.draw(Snapshot(match.game.open_view(match.state), PEOPLE))
    for move in ONE:
        events = [notice.seen_openly() for notice in match.play(move)]
        act_out(table, events, Snapshot(match.game.open_view(match.state), PEOPLE))
    face_up = [key.partition(":")[2] for key in table.stage.keys("open:", "peeked:")]
    assert sorted(face_up) == sorted(match.game.rules.cards)
    assert not table.stage.keys("back:")
    assert not table.controls.buttons
