import base64
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragLeaveEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gameshelf.decks import skins
from gameshelf.decks.deck import all_decks, load_deck
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.launcher.page import Launcher
from gameshelf.views.open_files import open_file
from gameshelf.views.studio import file_dialogs
from tests.pictures.making import CORNERS, corners, near, numbered, quarters, saved, write, zipped
from tests.views.studio.driving import addresses, drop, hold, make_deck, rest


@pytest.fixture
def site(monkeypatch):
    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            found = self.path == "/cat.png?a=1&b=2"
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + numbered(7) if found else b"HTTP/1.0 404 Not Found\r\n\r\n")

    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def paste(user):
    def press_keys(image):
        QApplication.clipboard().setImage(QImage.fromData(saved(image)))
        QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    yield press_keys
    QApplication.clipboard().clear()


def own_decks():
    return {deck.name: len(deck.cards) for deck in all_decks() if not deck.built_in}


def test_a_folder_dropped_on_the_launcher_is_dealt_three_clicks_later(user, photos, monkeypatch):
    drop(user, addresses(photos))
    deck = rest(user)
    assert (deck.name, len(deck.cards)) == (photos.name, 5)
    assert user.find("cards").model().rowCount() == 5
    assert user.find("import-status").text() == "Added 5 cards."
    started = []
    monkeypatch.setattr(user.window, "start_game", started.append)
    for name in ("play", "fill", "start"):
        user.press(name)
    assert [(plan.decks, plan.fill_deck) for plan in started] == [((deck.id,), True)]


def test_holding_pictures_over_the_window_does_nothing_yet(user, photos):
    assert hold(user, addresses(photos))
    assert isinstance(user.window.page, Launcher)
    assert own_decks() == {}


@pytest.mark.parametrize("text", ["Dear diary", "", "mailto:ann@example.invalid", "see http://127.0.0.1 for more"])
def test_other_text_is_refused(user, text):
    data = QMimeData()
    data.setText(text)
    assert not hold(user, data)


def test_the_highlight_says_where_a_drop_will_go(user, photos):
    data = addresses(photos)
    for deck_id, caption in [("", "Drop to make a new deck"), (make_deck("Pets", [9]).id, "Drop to add to Pets")]:
        user.window.show_studio(deck_id)
        hold(user, data)
        assert user.find("drop-highlight").accessibleName() == caption
        QApplication.sendEvent(user.window.windowHandle(), QDragLeaveEvent())
        assert not user.find("drop-highlight")
    drop(user, data)
    assert not user.find("drop-highlight")
    rest(user)
    assert own_decks() == {"Pets": 6}


def test_cards_added_to_a_long_deck_come_into_sight(user, photos):
    user.window.show_studio(make_deck("Pets", range(100, 140)).id)
    drop(user, addresses(photos))
    rest(user)
    grid = user.find("cards")
    assert grid.viewport().rect().contains(grid.visualRect(grid.model().index(40)).center())


def test_what_is_skipped_is_listed_with_the_reason(user, tmp_path):
    content = {"a.png": numbered(1), "b.png": numbered(1), "<i>c.png": b"", ".DS_Store": b"x"}
    drop(user, addresses(write(tmp_path, {"Art.zip": zipped(content)}) / "Art.zip"))
    assert rest(user).name == "Art"
    user.press("skipped")
    lines = user.find("skipped-list").toPlainText().splitlines()
    assert lines == ["Art.zip/<i>c.png is empty.", "Art.zip/b.png is already in this deck."]


def test_a_drop_without_pictures_says_so_and_leaves_no_deck(user, tmp_path):
    drop(user, addresses(write(tmp_path / "Tax", {"form.png": b""})))
    assert rest(user).built_in
    assert user.find("import-status").text() == "Tax/form.png is empty."
    assert own_decks() == {}
    assert len(user.find_all("deck-")) == len(all_decks())


@pytest.mark.parametrize("name", [b"100% #1 ?.png", "żółw 🐢.png".encode(), b"caf\xe9.png"])
def test_a_dropped_file_may_have_any_name(user, tmp_path, name):
    if sys.platform != "linux":
        pytest.skip("other systems forbid some of these names")
    path = write(tmp_path, {os.fsdecode(name): numbered(1)}) / os.fsdecode(name)
    data = QMimeData()
    data.setData("text/uri-list", f"file://{quote(os.fsencode(path))}\r\n".encode())
    drop(user, data)
    rest(user)
    assert own_decks() == {"My pictures": 1}


def test_a_file_from_the_command_line_or_a_dialog_is_imported(user, photos, monkeypatch):
    open_file(user.window, photos / "0.png")
    rest(user)
    monkeypatch.setattr(file_dialogs.QFileDialog, "getOpenFileNames", lambda *_: ([str(photos / "1.png")], ""))
    user.press("add-files")
    assert len(rest(user).cards) == 2
    monkeypatch.setattr(file_dialogs.QFileDialog, "getExistingDirectory", lambda *_: str(photos))
    user.press("add-folder")
    assert len(rest(user).cards) == 5


def test_a_pasted_picture_becomes_a_card(user, paste):
    paste(quarters())
    (card,) = rest(user).cards
    assert near(corners(Image.open(card.image)), CORNERS)


@pytest.mark.parametrize("kind", ["image/png", 'application/octet-stream;name="cat.png"', "data link"])
def test_a_picture_dragged_from_a_browser_needs_no_network(user, site, kind):
    data = addresses(f"{site.url}/cat.png")
    if kind == "data link":
        data.setHtml(f'<img src="data:image/png;base64,{base64.b64encode(numbered(3)).decode()}">')
    else:
        data.setData(kind, numbered(3))
    drop(user, data)
    assert len(rest(user).cards) == 1
    assert site.asked == []


def test_a_link_is_fetched_only_after_the_user_agrees(user, site):
    data = addresses(f"{site.url}/page.html")
    data.setHtml(f'<a href="page.html"><img data-src="no" src="{site.url}/cat.png?a=1&amp;b=2"></a>')
    drop(user, data)
    assert "127.0.0.1" in top_overlay(user.window).accessibleName()
    user.press("decline")
    assert (site.asked, own_decks()) == ([], {})
    drop(user, data)
    user.press("fetch")
    rest(user)
    assert (site.asked, own_decks()) == (["/cat.png?a=1&b=2"], {"My pictures": 1})


def test_a_dead_link_says_why(user, site):
    data = QMimeData()
    data.setText(f"{site.url}/gone.png\n")
    drop(user, data)
    user.press("fetch")
    rest(user)
    assert "gone.png could not be fetched: the site answered 404" in user.find("import-status").text()
    assert own_decks() == {}


@pytest.fixture
def half_imported(user, tmp_path, stalled):
    pictures = {f"{number}a.png" if number else "0.png": numbered(number) for number in range(600)}
    drop(user, addresses(write(tmp_path / "Many", pictures)))
    user.wait_for(lambda: user.find("cards") and user.find("cards").model().rowCount() == 1, "the first card")
    return user.window.page.studio.deck.id


def test_the_grid_fills_during_an_import_and_cancel_keeps_what_has_come(user, half_imported, stalled):
    assert user.find("import-status").text() == "Adding pictures: 1 of 600"
    assert not user.find("delete")
    user.press("cancel-import")
    stalled.set()
    count = len(rest(user).cards)
    assert 1 <= count < 600
    assert user.find("cards").model().rowCount() == count
    assert user.find("import-status").text().startswith(f"Stopped after adding {count} card")


@pytest.mark.parametrize("way_out", ["back", "close"])
def test_leaving_in_the_middle_of_an_import_stops_it_and_keeps_the_deck_whole(user, half_imported, stalled, way_out):
    if way_out == "back":
        user.press("back")
        user.press("leave")
        user.wait_for(lambda: isinstance(user.window.page, Launcher), "the launcher")
    else:
        user.window.close()
    user.settle()
    stalled.set()
    user.wait_for(lambda: not any("deck-import" in each.name for each in threading.enumerate()), "the import's end")
    cards = load_deck(half_imported).cards
    assert 1 <= len(cards) < 600
    assert all(card.image.exists() for card in cards)


@pytest.mark.parametrize("skin", ["portraits/green", "backs/dixit", "backs/clue-diced"])
def test_a_drop_on_a_portrait_or_back_replaces_it_until_reset(user, tmp_path, skin):
    user.window.show_studio()
    user.press("tab-skins")
    drop(user, addresses(write(tmp_path, {"gran": saved(quarters())}) / "gran"), skin)
    if skin.startswith("portraits"):
        user.press("done")
    user.wait_for(lambda: user.find(f"reset-{skin}"), "the replacement")
    assert near(corners(Image.open(skins.original(skin))), CORNERS)
    assert (len(user.find_all("reset-")), own_decks()) == (1, {})
    user.press(f"reset-{skin}")
    user.press("confirm-reset")
    user.wait_for(lambda: not user.find_all("reset-"), "the original")
    assert skins.picture(skin) == skins.shipped(skin)


def test_a_portrait_takes_a_paste_or_a_chosen_file_and_refuses_a_broken_one(user, tmp_path, paste, monkeypatch):
    user.window.show_studio()
    user.press("tab-skins")
    broken = write(tmp_path, {"me.jpg": b"\xff\xd8\xff"}) / "me.jpg"
    monkeypatch.setattr(file_dialogs.QFileDialog, "getOpenFileName", lambda *_: (str(broken), ""))
    user.press("edit-portraits/red")
    user.press("choose")
    user.wait_for(lambda: user.find("ok"), "the reason")
    assert "me.jpg is damaged" in top_overlay(user.window).accessibleName()
    user.press("ok")
    user.press("done")
    user.tab_to(user.find("edit-portraits/blue"))
    paste(quarters())
    user.press("done")
    user.wait_for(lambda: user.find_all("reset-"), "the replacement")
    assert [each.objectName() for each in user.find_all("reset-")] == ["reset-portraits/blue"]
