"""Cutting a sheet, and printing a deck."""

import pypdfium2
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from gameshelf.views.kit.overlay import top_overlay
from tests.importing.test_card_sheets import sheet
from tests.pictures.making import difference, painting, saved, write
from tests.views.studio.driving import addresses, drop, rest


def open_sheet(user, tmp_path):
    image, boxes = sheet(2, 3, gaps=(10, 20), cards=5)
    write(tmp_path, {"Monsters.png": saved(image), "empty.png": b""})
    user.window.show_studio()
    user.press("cut-sheet")
    assert not user.find("cut")
    drop(user, addresses(tmp_path / "empty.png"), "sheet")
    user.wait_for(lambda: user.find("problem") and "is empty" in user.find("problem").text(), "the reason")
    drop(user, addresses(tmp_path / "Monsters.png"), "sheet")
    user.wait_for(lambda: user.find("sheet").cards == boxes, "the cards")
    return user.find("sheet"), boxes


def test_a_sheets_cards_are_found_and_cut(user, tmp_path):
    open_sheet(user, tmp_path)
    assert (user.find("rows").value(), user.find("columns").value()) == (2, 3)
    user.press("cut")
    deck = rest(user)
    assert deck.name == "Monsters"
    assert [difference(Image.open(card.image), painting(n)) < 6 for n, card in enumerate(deck.cards)] == [True] * 5


@pytest.mark.parametrize("name", ["sheet.png", "sheet.pdf"])
def test_a_sheet_that_is_dropped_as_a_picture_can_be_cut_afterwards(user, tmp_path, name):
    sheet(2, 3, gaps=(10, 20), cards=5)[0].save(tmp_path / name)
    write(tmp_path, {"photo.png": saved(painting(8)), "other.png": saved(painting(9))})
    user.window.show_studio()
    drop(user, addresses(tmp_path / "other.png"))
    assert (len(rest(user).cards), user.find("cut-added")) == (1, None)
    drop(user, addresses(tmp_path / "photo.png", tmp_path / name))
    photos = rest(user).cards[:2]
    assert user.find("import-status").text() == "Added 2 cards. That looks like a sheet of cards."
    user.press("cut-added")
    user.wait_for(lambda: len(user.find("sheet").cards) == 5, "the cuts")
    user.press("cut")
    cards = rest(user).cards
    assert (cards[:2], len(cards), user.find("cut-added")) == (photos, 7, None)


def test_every_sheet_of_a_drop_is_cut(user, tmp_path):
    write(tmp_path, {"1.png": saved(sheet(1, 2, gaps=(10, 20))[0]), "2.png": saved(sheet(2, 3, gaps=(10, 20))[0])})
    user.window.show_studio()
    user.press("cut-sheet")
    drop(user, addresses(tmp_path / "1.png", tmp_path / "2.png"), "sheet")
    user.press("cut")
    deck = rest(user)
    assert all(any(difference(Image.open(card.image), painting(n)) < 6 for card in deck.cards) for n in range(6))


def test_each_margin_moves_by_itself_and_the_cut_follows(user, tmp_path):
    preview, boxes = open_sheet(user, tmp_path)
    QTest.keyClick(user.find("left"), Qt.Key.Key_Home)
    assert (preview.cells[0][:2], preview.cells[2][2:]) == ((0, boxes[0][1]), boxes[2][2:])
    user.press("find-cards")
    assert preview.cards == boxes
    edge = preview._shown(boxes[1]).toRect()
    QTest.mousePress(preview, Qt.MouseButton.LeftButton, pos=QPoint(edge.center().x(), edge.top()))
    QTest.mouseMove(preview, edge.center())
    QTest.mouseRelease(preview, Qt.MouseButton.LeftButton, pos=edge.center())
    QTest.keyClick(user.find("rows"), Qt.Key.Key_Down)
    _, top, _, bottom = preview.cells[0]
    assert abs(top - 135) <= 2
    user.press("cut")
    assert [Image.open(card.image).height for card in rest(user).cards] == [bottom - top - 2] * 3


def open_print_dialog(user, photos):
    drop(user, addresses(photos))
    rest(user)
    user.press("print")


def test_a_deck_is_saved_as_a_pdf_after_a_refusal(user, photos, tmp_path, monkeypatch):
    open_print_dialog(user, photos)
    user.find("paper").setCurrentIndex(1)
    user.press("backs")
    assert user.find("page-count").text().startswith("2 sheets, on both sides")
    names = iter([tmp_path / "nowhere" / "a", tmp_path / "a"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(next(names)), ""))
    user.press("save-pdf")
    user.wait_for(lambda: user.find("problem"), "the reason")
    user.press("save-pdf")
    user.wait_for(lambda: not top_overlay(user.window), "the file")
    assert [page.get_size() for page in pypdfium2.PdfDocument(tmp_path / "a.pdf")] == [(612, 792)] * 4


def test_a_deck_goes_to_the_chosen_printer(user, photos, tmp_path, monkeypatch):
    open_print_dialog(user, photos)
    monkeypatch.setattr(QPrintDialog, "exec", lambda box: box.printer().setOutputFileName(str(tmp_path / "a.pdf")) or 1)
    user.press("send-to-printer")
    user.wait_for(lambda: not top_overlay(user.window), "the pages")
    assert len(pypdfium2.PdfDocument(tmp_path / "a.pdf")) == 2
