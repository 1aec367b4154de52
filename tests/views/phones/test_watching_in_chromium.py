"""A latecomer asks to watch in Chromium, guesses along, and is sent away from the real window."""

from tests.phones.phoning import open_table

VERDICT = "Watcher Gran guessed right."


def test_a_latecomer_watches_guesses_along_and_is_sent_away(user, network, new_phone):
    page = open_table(user)
    wires, host, address = network.seat_everyone(page), page.host, page.phones.service.address

    def play_until(is_reached):
        while not is_reached(host.view(None)):
            user.wait_for(lambda: any(each.screen["prompt"] for each in wires), "a question")
            next(each for each in wires if each.screen["prompt"]).play()

    phone = new_phone(address)
    phone.type("Gran")
    phone.see("just-watch")
    phone.tap("#confirm")
    user.wait_for(lambda: (yes := user.find("give-view")) and yes.isEnabled(), "the question")
    user.see("let-watch")
    user.press("give-view")
    phone.wait_for(".playing")

    play_until(lambda room: room.phase == "vote")
    room = host.view(None)
    phone.wait_for("[data-screen=guess]")
    phone.tap(".card .face", room.table.index(host.view(room.storyteller).played[0]))
    phone.confirm()
    phone.reload()
    phone.wait_for("text=Your guess")
    phone.see("guessed")
    play_until(lambda room: room.revealed)
    phone.wait_for(f"text={VERDICT}")
    assert VERDICT in [each.accessibleName() for each in page.table.controls.children() if each.isWidgetType()]
    user.see("watchers-verdict")
    assert "Gran" not in host.record_path.read_text(encoding="utf-8")

    picture = address + phone.pictures[room.table[0]]["src"]
    assert network.get(picture).status == 200
    user.press("phone-seats")
    user.see("watchers")
    user.press("send-away")
    phone.wait_for("text=Watching was ended")
    assert (phone.count(".picture"), network.get(picture).status) == (0, 404)
    assert not user.find("send-away")
