"""What both tables owe to screen readers and to sharp screens."""

from types import SimpleNamespace

import pytest
from PySide6 import QtGui
from PySide6.QtWidgets import QLabel

from gameshelf.decks.deck import default_deck
from gameshelf.selftest.play_game import play_to_the_end, step, table_page, wait_until_wanted
from tests.tables import plan_for


@pytest.fixture
def spoken(user, monkeypatch):
    """Each announcement, with the view that was on the table as it was made."""
    heard = []

    def hear(event):
        snapshot = getattr(getattr(user.window.page, "table", None), "snapshot", None)
        heard.append((event.message(), snapshot and snapshot.view))

    monkeypatch.setattr(QtGui, "QAccessible", SimpleNamespace(isActive=lambda: True, updateAccessibility=hear))
    return heard


def test_dixit_is_announced_and_the_room_hears_of_no_card_in_a_hand(user, spoken):
    user.window.start_game(plan_for("dixit", "ppp", first=0, house_rules={"target_score": 4}), seed=1)
    play_to_the_end(user)
    texts = [text for text, _ in spoken]
    assert {"Pass to Ben", "Ann, you are the storyteller: pick a card and give a clue."} <= set(texts)
    assert any("found Ann’s card" in text for text in texts)
    described = [(card.id, view) for card in default_deck().cards for text, view in spoken if card.description in text]
    assert described  # The zoom reads a card out.
    assert all(card in (*view.hand, *view.table) for card, view in described)


def test_clue_diced_is_announced_and_only_its_reader_hears_a_secret(user, spoken):
    user.window.start_game(plan_for("clue-diced", "ppp", first=0), seed=1)
    while table_page(user).host.view(None).turn < 3:
        step(user)
    assert any(text.startswith("Ann suggests") for text, _ in spoken)
    secrets = [view for text, view in spoken if " holds " in text and "so it is not in the envelope" in text]
    assert secrets
    assert all(view.seat is not None for view in secrets)


@pytest.mark.parametrize("game", ["dixit", "clue-diced"])
def test_after_a_resize_in_mid_animation_every_picture_has_the_screens_own_pixels(user, game):
    user.window.instant = False
    user.window.settings.speed = 300
    user.window.settings_changed()
    user.window.start_game(plan_for(game, "pbb", first=0), seed=1)
    stage = table_page(user).table.stage
    if user.find("go-on"):  # The case file.
        user.press("go-on")
    user.wait_for(lambda: stage.keys("dealt:", "deck:"), "the deal")
    user.window.resize(1777, 1003)
    wait_until_wanted(user)

    def is_sharp(sprite):
        transform = sprite.sceneTransform() * stage.viewportTransform()
        return transform.m11() * stage.devicePixelRatio() == pytest.approx(1)

    upright = [sprite for sprite in stage.sprites.values() if (sprite.pose.angle, sprite.pose.scale) == (0, 1)]
    assert len(upright) > 10
    user.wait_for(lambda: all(map(is_sharp, upright)), "the pictures to be drawn anew")


def test_a_home_that_cannot_be_written_gives_a_message_and_the_game_goes_on(user, home):
    (home / "games").write_text("a file, where the folder should be")
    user.window.start_game(plan_for("clue-diced", "pbb", first=0), seed=1)
    step(user)
    assert "This game cannot be saved" in user.window.findChild(QLabel, "toast").text()
    play_to_the_end(user)
    assert table_page(user).host.view(None).outcome
