"""What phones can do and learn while a dialog lies over the table, and before the big screen has told a result."""

import pytest

from gameshelf.controllers.table.seating import Bot
from gameshelf.views.kit.animation import Animator
from gameshelf.views.kit.overlay import ask, top_overlay
from tests.engine.left_center_right.playing import GAME as LCR
from tests.phones.phoning import open_table, restart

DIALOGS = {
    "menu": lambda page: page.back(),
    "help": lambda page: page.show_help(),
    "phones": lambda page: page.show_phones(),
    "settings": lambda page: page.shell.show_settings(),
    "about": lambda page: page.shell.show_about(),
    "any other": lambda page: ask(page.shell, "A title", "A text"),
}


def up_to_the_last_vote(user, network, **rules):
    page = open_table(user, **rules)
    wires = network.seat_everyone(page)
    wires[0].play()
    for wire in (*wires, wires[1]):
        wire.play()
    wires[2].prompt()
    user.wait_for(lambda: not page.director.busy, "the table")
    return page, wires


def latest(wire):
    wire.ask("manual", type="manual")  # Whatever was sent before its answer has arrived.
    return wire.table


@pytest.mark.parametrize("dialog", ["menu", "phones"])
def test_a_pause_before_the_first_move_gives_no_seat_away_and_takes_no_throw(user, network, dialog):
    page = open_table(user, LCR, people=2, bots=1)
    ann = network.connect(page.phones.service.address).sit(0, "Ann")
    user.press("play")
    ann.prompt()
    DIALOGS[dialog](page)
    stranger = network.connect(page.phones.service.address)
    assert stranger.ask("refused", type="sit", seat=1, name="Max")["code"] == "seat_taken"
    assert stranger.ask("refused", type="sit", seat=None, name="Max")["code"] == "dealt"
    assert stranger.ask("table", type="sit", seat=2, name="Max")["is_asking"]
    assert ann.refusal()["text"] == "The game is paused."
    assert (page.host.plan.names, page.host.has_moves) == (("Ann", "Ben", "Cy"), False)


@pytest.mark.parametrize("dialog", DIALOGS)
def test_the_reveal_waits_for_any_dialog(user, network, dialog):
    page, wires = up_to_the_last_vote(user, network)
    DIALOGS[dialog](page)
    wires[2].play()
    user.wait_for(lambda: page.director.is_stalled or not page.director.busy, "the table")
    assert latest(wires[2])["suspense"] == "The game is paused."
    assert not page.table.snapshot.view.revealed
    top_overlay(user.window).dismiss()
    user.wait_for(lambda: not wires[2].table["suspense"], "the result")
    assert page.table.snapshot.view.revealed


def test_a_reveal_that_has_begun_stops_for_the_menu_and_outlasts_a_change_of_seats(user, network, monkeypatch):
    page, wires = up_to_the_last_vote(user, network)
    monkeypatch.setattr("gameshelf.views.theme.tuning.pace", 100)
    wires[2].play()
    page.back()
    monkeypatch.setattr("gameshelf.views.theme.tuning.pace", 0)
    page.session.seating.change_seat(1, Bot())
    assert latest(wires[2])["suspense"]
    assert not page.table.snapshot.view.revealed
    user.press("resume")
    user.wait_for(lambda: not wires[2].table["suspense"], "the result")


def test_the_winner_stays_covered_until_the_end_screen_is_up(user, network, monkeypatch):
    page, wires = up_to_the_last_vote(user, network, target_score=1)
    wires[2].play()
    user.wait_for(lambda: not page.director.busy, "the reveal")
    monkeypatch.setattr("gameshelf.views.table.director.is_unattended", lambda players: False)
    wires[0].play()
    user.wait_for(lambda: user.find("go-on"), "the last position")
    assert page.table.snapshot.view.outcome
    assert latest(wires[1])["suspense"]
    user.press("go-on")
    user.wait_for(lambda: not wires[1].table["suspense"], "the winner")
    assert user.find("rematch")


def test_a_pause_does_not_tell_phones_a_roll_that_is_still_in_the_air(user, network):
    page = open_table(user, LCR)
    wires = network.seat_everyone(page)
    page.session.cued.disconnect(page.director.cue)
    wires[0].play()
    user.wait_for(lambda: page.host.awaited == (1,), "the roll")
    before = latest(wires[1])["screen"]
    page.back()
    assert "paused" in latest(wires[1])["notice"]
    assert wires[1].screen == before


def test_an_animation_is_laid_out_only_once_the_phones_have_been_sent_the_move(user, network, monkeypatch):
    page = open_table(user)
    ann, *_ = network.seat_everyone(page)
    user.wait_for(lambda: not page.director.busy, "the deal")
    sent, laid_out = [], []
    monkeypatch.setattr("gameshelf.phones.phone.Phone.after_sending", lambda self, done: sent.append(done))
    monkeypatch.setattr(page.table, "looks_to_preload", lambda *play: laid_out.append(play) or ())
    ann.play()
    user.settle()
    assert (len(sent), laid_out, page.director.busy) == (1, [], True)
    sent[0]()
    user.wait_for(lambda: not page.director.busy, "the animation")
    assert laid_out


def test_an_animation_stands_still_behind_a_dialog_and_then_goes_on(user, network, monkeypatch):
    page, wires = up_to_the_last_vote(user, network)
    animator = page.director.findChild(Animator)
    monkeypatch.setattr("gameshelf.views.theme.tuning.pace", 100)
    wires[2].play()
    user.wait_for(lambda: animator.state() is Animator.State.Running, "the reveal")
    page.back()
    assert animator.state() is Animator.State.Paused
    user.press("resume")
    assert animator.state() is Animator.State.Running


def change_language(user):
    user.window.settings.language = "en"
    user.window.settings_changed()


def leave_and_continue(user):
    record = user.window.page.host.record_path
    restart(user)
    user.window.resume_game(record)


@pytest.mark.parametrize("rebuild", [change_language, leave_and_continue])
def test_a_reveal_that_waits_behind_the_menu_outlasts_its_table(user, network, rebuild):
    page, wires = up_to_the_last_vote(user, network)
    page.back()
    wires[2].play()
    rebuild(user)
    page, played = user.window.page, []
    page.director.move_ended.connect(played.append)
    phone = network.connect(page.phones.service.address, wires[2].token)
    assert latest(phone)["suspense"]
    assert not page.table.snapshot.view.revealed
    while dialog := top_overlay(user.window):
        dialog.dismiss()
    user.wait_for(lambda: not phone.table["suspense"], "the result")
    assert (bool(page.table.snapshot.view.revealed), len(played)) == (True, 1)
    rebuild(user)
    assert user.window.page.table.snapshot.view.revealed
    assert not latest(network.connect(user.window.page.phones.service.address, wires[2].token))["suspense"]


def test_an_ending_that_waits_behind_the_menu_outlasts_a_change_of_language(user, network):
    page, wires = up_to_the_last_vote(user, network, target_score=1)
    page.back()
    wires[2].play()
    page.host.stop()
    change_language(user)
    phone = network.connect(user.window.page.phones.service.address, wires[2].token)
    assert latest(phone)["suspense"]
    while dialog := top_overlay(user.window):
        dialog.dismiss()
    user.wait_for(lambda: user.find("go-on") or user.find("rematch"), "the last position")
    assert user.window.page.table.snapshot.view.outcome
