"""One phone in Chromium brings a seat, sits at another table, and comes back."""

from tests.phones.phoning import open_table

TICKED = ".row[aria-pressed=true]"


def test_a_phone_brings_a_seat_asks_for_one_elsewhere_and_is_let_back_in(user, network, new_phone):
    first = open_table(user, people=2, bots=1)
    record, phone = first.host.record_path, new_phone(first.phones.service.address)
    phone.type("ben")
    assert phone.text(TICKED).startswith("Ben")
    phone.type("Gran")
    assert phone.text(TICKED).startswith("A new player")
    phone.see("bringing")
    phone.tap("#confirm")
    phone.tap("#pawn-pink")
    phone.wait_for("#pawn-pink[aria-pressed=true]")
    phone.see("pawns")
    user.press("play")
    phone.wait_for("[data-prompt]")
    assert (first.host.plan.names[3], first.host.plan.players[3].colour) == ("Gran", "pink")

    user.window.show_launcher()
    other = open_table(user, people=1, bots=2)
    user.press("play")
    phone.tap("#want-seat")  # Gran has played tonight, so she is watching.
    phone.wait_for("text=The game has begun")
    assert (phone.count(TICKED), phone.count("#seat-0:disabled"), phone.count("#confirm:disabled")) == (0, 1, 1)
    phone.tap("#seat-2")
    phone.see("late")
    phone.tap("#confirm")
    phone.wait_for("[data-screen=asking]")
    phone.see("asking")
    user.press("give-seat")
    phone.wait_for("[data-prompt]")
    assert other.host.plan.names[2] == "Gran"

    user.window.show_launcher()
    user.window.resume_game(record)
    user.wait_for(lambda: user.window.page.phones.service.seats.present == {3}, "the phone to come back")
