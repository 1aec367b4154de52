"""Phones do not tell a roll before the big screen's dice have landed."""

from tests.engine.left_center_right.playing import GAME
from tests.phones.phoning import open_table


def test_a_roll_reaches_the_phones_once_the_table_has_drawn_it(user, network):
    page = open_table(user, GAME)
    wires = network.seat_everyone(page)
    page.session.cued.disconnect(page.director.cue)
    cues = []
    page.session.cued.connect(cues.append)
    wires[0].play()
    user.wait_for(lambda: page.host.awaited == (1,), "the roll")
    wires[1].ask("manual", type="manual")  # Whatever was sent before its answer has arrived.
    assert not wires[1].screen["prompt"]
    for cue in cues:
        page.director.cue(cue)
    assert wires[1].prompt() == page.host.prompts[0].id
