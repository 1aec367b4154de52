from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gameshelf.decks import editing, thumbnails
from gameshelf.decks.deck import Frame, all_decks, default_deck, load_deck
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.studio import file_dialogs
from tests.pictures.making import CORNERS, near, quarters, saved
from tests.views.studio.driving import LEFT, PLAIN, addresses, click_card, drop, make_deck, rest

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def deck(user):
    deck = make_deck("Pets", range(6))
    user.window.show_studio(deck.id)
    user.settle()
    return deck


@pytest.fixture
def framing(user):
    """The editor, open on the first of two landscape cards."""
    pictures = [FileContent("wide", saved(quarters(width, 400))) for width in (600, 800)]
    user.window.show_studio(import_pictures("Views", pictures).deck.id)
    user.settle()
    click_card(user, 0)
    user.press("edit")
    user.wait_for(lambda: user.find("framing").image, "the picture")
    return user.find("framing")


def name_it(user, name):
    user.type("deck-name", name)
    user.key(Key.Key_Return)
    return rest(user)


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_decks_are_created_renamed_duplicated_and_deleted(user, by_keyboard):
    user = SimulatedUser(user.window, by_keyboard=by_keyboard)
    user.press("studio")
    user.press("new-deck")
    first = name_it(user, "Zoo")
    user.press("rename")
    name_it(user, "../<b>Ark</b> & co")
    user.press("duplicate")
    name_it(user, "Barn")
    assert [deck.name for deck in all_decks() if not deck.built_in] == ["../<b>Ark</b> & co", "Barn"]
    user.press(f"deck-{first.id}")
    assert user.find("open-deck").text() == "../<b>Ark</b> & co"
    user.press("delete")
    user.press("confirm-delete")
    assert rest(user).built_in
    assert [deck.name for deck in all_decks() if not deck.built_in] == ["Barn"]
    assert not user.find(f"deck-{first.id}")


@pytest.mark.parametrize(("name", "why"), [("dreams", "already a deck called"), ("  ", "needs a name")])
def test_a_bad_name_is_refused_with_the_reason(user, deck, name, why):
    user.press("rename")
    assert name_it(user, name).name == "Pets"
    assert why in user.find("problem").text()


def test_the_built_in_deck_is_fixed_but_its_copy_is_not(user):
    user.window.show_studio()
    user.settle()
    click_card(user, 0)
    user.key(Key.Key_Delete)
    assert rest(user) == default_deck()
    assert not any(map(user.find, ["rename", "delete", "edit", "turn", "remove", "ok"]))
    user.press("duplicate")
    user.press("ok")
    assert rest(user).name == "Dreams copy"
    click_card(user, 0)
    user.key(Key.Key_Delete)
    assert [card.id for card in rest(user).cards] == [card.id for card in default_deck().cards[1:]]


def test_several_cards_are_removed_and_each_removal_is_undone(user, deck):
    click_card(user, 1)
    click_card(user, 3, CONTROL)
    click_card(user, 4, on_tick=True)
    assert user.find("hint").text() == "3 cards selected"
    user.press("remove")
    thinned = rest(user)
    assert thinned.cards == tuple(deck.cards[place] for place in (0, 2, 5))
    QTest.keyClick(user.window.windowHandle(), Key.Key_A, CONTROL)
    user.key(Key.Key_Delete)
    assert rest(user).cards == ()
    assert not user.find("play")
    QTest.keyClick(user.window.windowHandle(), Key.Key_Z, CONTROL)
    assert rest(user) == thinned
    user.press("undo")
    assert rest(user) == deck
    assert user.find("cards").model().rowCount() == 6
    assert not user.find("undo")


def test_selected_cards_are_turned_and_stay_selected(user, deck):
    click_card(user, 1)
    click_card(user, 2, Qt.KeyboardModifier.ShiftModifier)
    for _ in range(2):
        user.press("turn")
        rest(user)
    assert [card.frame.turn for card in rest(user).cards] == [0, 2, 2, 0, 0, 0]


def test_dragging_and_the_wheel_reframe_a_card_and_the_grid_shows_it(user, framing):
    picture = rest(user).cards[0].image.read_bytes()
    centre = framing.mapTo(user.window, framing.rect().center())
    wheel = QPointF(centre), QPointF(user.window.mapToGlobal(centre)), QPoint(), QPoint(0, 120 * 8)
    event = QWheelEvent(*wheel, Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(user.window.windowHandle(), event)
    user.drag(framing, QPoint(5, 5))
    user.press("done")
    card = rest(user).cards[0]
    assert card.frame.zoom > 2
    assert card.frame.window(600, 400)[:2] == pytest.approx((0, 0), abs=0.5)
    assert card.image.read_bytes() == picture
    grid = user.find("cards")

    def shown():
        point = grid.viewport().mapTo(user.window, grid.visualRect(grid.model().index(0)).center())
        return user.window.grab().toImage().pixelColor(point).getRgb()[:3]

    user.wait_for(lambda: near([shown()], CORNERS[:1]), "the top left quarter in the grid")


def test_keys_move_zoom_and_turn_the_frame(user, framing):
    for key in (Key.Key_Plus, Key.Key_Plus, Key.Key_Minus, Key.Key_Right, Key.Key_Up, Key.Key_Up, Key.Key_R):
        user.key(key)
    user.key(Key.Key_Escape)
    frame = rest(user).cards[0].frame
    assert (frame.turn, frame.zoom, *frame.centre) == pytest.approx((1, 1.12, 0.54, 0.52), abs=0.002)


def test_words_and_show_whole_are_kept_card_by_card_and_changes_can_be_undone(user, framing):
    user.type("card-title", "<b>Bay")
    QTest.keyClicks(user.find("description"), " Four  fields ")
    user.find("associations").setPlainText("quilt\n\nquilt\n harvest ")
    user.press("whole")
    user.press("next")
    rest(user)
    user.type("card-title", "A slip")
    user.press("turn")
    user.press("revert")
    user.press("done")
    first, second = rest(user).cards
    assert (first.title, first.description, first.associations) == ("<b>Bay", "Four fields", ("quilt", "harvest"))
    assert (first.frame, second.frame, second.title) == (Frame(whole=True), Frame(), "")


def test_closing_the_window_keeps_what_was_typed(user, framing):
    deck_id = rest(user).id
    user.type("card-title", "Bay")
    user.window.close()
    user.wait_for(lambda: load_deck(deck_id).cards[0].title == "Bay", "the title on disk")


def test_an_exported_deck_dropped_back_in_keeps_every_field(user, deck, tmp_path, monkeypatch):
    editing.set_words(deck.id, deck.cards[1].id, title="Rex", description="A dog", associations=["loyal", "żal"])
    editing.set_frame(deck.id, deck.cards[1].id, Frame(3, 2.5, (0.25, 0.75), whole=True))
    monkeypatch.setattr(file_dialogs.QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gift"), ""))
    user.press("export")
    original = rest(user)
    drop(user, addresses(tmp_path / "gift.gameshelf-deck"))
    copy = rest(user)

    def fields(deck):
        return [replace(card, image=card.image.read_bytes()) for card in deck.cards]

    assert copy.name == "Pets 2"
    assert fields(copy) == fields(original)
    assert copy.cards[1].associations == ("loyal", "żal")


def test_a_failed_export_says_why(user, deck, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs.QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gone" / "gift"), ""))
    user.press("export")
    rest(user)
    assert "cannot be written" in top_overlay(user.window).accessibleName()


def test_the_gallery_shows_every_card_with_its_words(user):
    cards = default_deck().cards
    user.window.show_studio()
    user.press("gallery")

    def shown():
        return user.find("gallery-title").text().strip("\u2068\u2069"), user.find("gallery-description").text()

    for card in cards:
        assert shown() == (card.title, card.description)
        user.key(Key.Key_Right)
    user.press("previous")
    assert shown()[0] == cards[-1].title
    user.key(Key.Key_Escape)
    assert user.find("cards").selection() == [cards[-1]]


def test_a_double_click_edits_and_space_enlarges(user, deck):
    grid = user.find("cards")
    point = grid.viewport().mapTo(user.window, grid.visualRect(grid.model().index(2)).center())
    QTest.mouseDClick(user.window.windowHandle(), LEFT, pos=point)
    assert top_overlay(user.window).title.text() == "Card 3 of 6"
    user.key(Key.Key_Escape)
    user.key(Key.Key_Space)
    assert user.find("gallery-title").text() == "Card 3"


def test_a_large_deck_reads_only_the_cards_in_sight(user, monkeypatch):
    small = make_deck("Big", [1])
    editing.save(
        replace(
            small,
            cards=tuple(
                replace(small.cards[0], image=small.cards[0].image.with_name(f"{number}.jpg")) for number in range(2000)
            ),
        )
    )
    read, thumbnail = set(), thumbnails.thumbnail
    monkeypatch.setattr(thumbnails, "thumbnail", lambda card, height: read.add(card.id) or thumbnail(card, height))
    user.window.show_studio(small.id)
    user.settle()
    click_card(user, 0)
    user.key(Key.Key_End)
    user.wait_for(lambda: "1999" in read, "the last card")
    assert len(read) < 100
    user.key(Key.Key_Return)  # None of these pictures exists.
    user.wait_for(lambda: user.find("framing").image is not None, "the editor")
    assert user.find("framing").image.isNull()


@pytest.mark.parametrize("size", [(1280, 720), (1500, 800), (1920, 1080)])
def test_the_columns_fill_the_grid(user, size):
    user.window.resize(*size)
    user.window.show_studio()
    user.settle()
    grid = user.find("cards")
    right = max(grid.visualRect(grid.model().index(place)).right() for place in range(20))
    assert 0 <= grid.viewport().width() - right < grid.gridSize().width() / 4


def test_show_whole_works_on_a_selection(user):
    user.window.show_studio(make_deck("Ours", range(3)).id)
    click_card(user, 0)
    user.press("whole")
    click_card(user, 2, on_tick=True)
    assert [card.frame.whole for card in rest(user).cards] == [True, False, False]
    assert not user.find("whole").isChecked()
    for expected in ([True, False, True], [False, False, False]):
        user.press("whole")
        assert [card.frame.whole for card in rest(user).cards] == expected


def test_a_double_click_on_remove_does_not_press_the_undo_that_takes_its_place(user, deck, monkeypatch):
    monkeypatch.setattr("gameshelf.views.kit.input_guard.monotonic", lambda: 1000.0)
    click_card(user, 0)
    user.settle()
    remove = user.find("remove")
    at, user.window.guard.is_on = remove.mapTo(user.window, remove.rect().center()), True
    for _ in range(2):
        QTest.mouseClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        assert rest(user).cards == deck.cards[1:]
        user.settle()
    assert user.window.childAt(at) is user.find("undo")
