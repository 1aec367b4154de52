"""The bots as company: in the window, and over the wire to phones."""

import pytest

from gameshelf.engine.dixit.moves import Explain
from gameshelf.games.dixit.views import choreography
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.views.kit.animation import Tween, time_to_read
from gameshelf.views.table import director
from gameshelf.views.table.piece import Piece, Pose
from gameshelf.views.table.shared_looks import Pawn, Plate, Tag
from gameshelf.views.table.speech_bubble import SpeechBubble, clearest_bubble
from gameshelf.views.theme import ms, tuning
from tests.phones.conftest import isolated, network
from tests.phones.phoning import open_table
from tests.tables import plan_for

__all__ = ["isolated", "network"]


def play_to_the_remark(user, seats, variant="standard"):
    user.window.start_game(plan_for("dixit", seats, variant, first=0), seed=1)
    page = table_page(user)
    while wait_until_wanted(user) and not page.table.snapshot.view.revealed:
        assert not user.find("remark")
        step(user)
    user.wait_for(lambda: user.find("remark"), "a remark")
    return page


def switch_remarks(user, on):
    user.window.settings.bots_remark = on
    user.window.settings_changed()
    user.settle()


def test_a_bot_remarks_on_the_open_cards_until_they_are_swept_away(user):
    page = play_to_the_remark(user, "pbbb")
    assert user.find("remark").accessibleName().partition(":")[0] in ("Ben", "Cy", "Di")
    assert [bool(user.find(f"plate:{seat}").toolTip()) for seat in range(4)] == [False, True, True, True]
    for on in (False, True):
        switch_remarks(user, on)
        assert bool(user.find("remark")) == on

    shown = []
    page.table.moving_on.connect(lambda after: shown.append((bool(after.view.revealed), bool(user.find("remark")))))
    while page.table.snapshot.view.revealed:
        step(user)
    assert shown[:2] == [(True, True), (False, False)]


def test_a_bot_answers_a_persons_explanation_while_it_is_read(user, monkeypatch):
    page = play_to_the_remark(user, "pbbb")
    on_the_vote = user.find("remark").accessibleName()
    monkeypatch.setattr(choreography, "time_to_read", lambda text: Tween(10**9))
    monkeypatch.setattr(tuning, "pace", 0.01)
    page.host.submit(Explain(0, "It is far away."), page.host.prompts[0].id)
    user.wait_for(lambda: (bubble := user.find("remark")) and bubble.accessibleName() != on_the_vote, "an answer")


def test_nothing_is_said_while_one_person_has_a_shared_screen(user):
    page = play_to_the_remark(user, "ppbb")
    page.shared_screen.pass_to(1)
    page.shared_screen.lift(1)
    user.wait_for(lambda: page.table.snapshot.view.seat == 1 and not page.director.busy, "Ben's view")
    assert page.table.snapshot.view.revealed
    assert not page.findChild(SpeechBubble).isVisible()
    page.shared_screen.hide_cards()
    user.wait_for(lambda: user.find("remark"), "the remark again")


def test_phones_get_the_faces_and_the_windows_remark(user, network, monkeypatch):
    read = []
    monkeypatch.setattr(director, "time_to_read", lambda text: read.append(text) or time_to_read(text))
    page = open_table(user, people=1, bots=3)
    (ann,) = network.seat_everyone(page)
    assert [bool(each["character"]) for each in ann.table["players"]] == [False, True, True, True]
    assert network.get(f"{page.phones.service.address}art/{ann.table['players'][1]['character']['face']}").status == 200

    def said(message):
        steps = message.get("screen", {}).get("steps", ())
        return next((block for each in steps for block in each["blocks"] if block["block"] == "speech"), None)

    for _ in ("claim", "tell"):
        ann.play()
    user.wait_for(lambda: said(ann.table) and user.find("remark"), "a remark")
    assert user.find("remark").accessibleName() == said(ann.table)["text"]
    for on in (False, True):
        switch_remarks(user, on)
        user.wait_for(lambda: bool(said(ann.table)) == on, "the switch")  # noqa: B023
    ann.play(text="It is far away.")
    user.wait_for(lambda: not page.host.view(None).revealed, "the next round")
    assert read == ["Ann: It is far away."]
    assert not any(said(each) for each in ann.heard if not each.get("reveals"))
    ann.prompt()
    assert not said(ann.table)
    waiting = [each["screen"]["steps"][0] for each in ann.heard if each.get("reveals")]
    stories = [block["text"] for each in waiting if each["key"] == "tell" for block in each["blocks"] if "at" in block]
    assert set(stories) == {"It is far away."}  # The explanation stays while the next storyteller thinks.


def test_a_bubble_lies_near_its_speaker_and_hides_no_word_or_pawn(window):
    speaker = plan_for("dixit", "pbb").players[1]
    solid = [
        Piece(Plate(270, 62, speaker), Pose(1200, 40), z=50),
        Piece(Tag(300, 32, "+3 found it"), Pose(1200, 410), z=60),
        Piece(Pawn(40, 60, "red"), Pose(1200, 470), z=70),
    ]
    _, place = clearest_bubble(speaker, "It pleased us to guess.", solid)
    assert not any(place.intersects(piece.rect) for piece in solid)
    assert place.adjusted(-60, -60, 60, 60).contains(1200, 470)


@pytest.mark.parametrize("seats", ["pbb", "pbbbbb"])
def test_a_bubble_covers_no_card_of_the_open_table(user, seats):
    table = play_to_the_remark(user, seats, "open").table
    pieces = list(table.stage.pieces.values())
    for player in table.snapshot.players[1:]:
        _, place = clearest_bubble(
            player, "Pip: I was sure of it, since that one made me think of a long way home.", pieces
        )
        assert not [piece.name for piece in pieces if piece.z and piece.rect.intersects(place)]


@pytest.mark.parametrize("pace", [1 / 3, 1, 2])
def test_time_to_read_does_not_follow_the_speed_of_animations(monkeypatch, pace):
    monkeypatch.setattr(tuning, "pace", pace)
    assert ms(time_to_read("x" * 100).duration) == 8000
