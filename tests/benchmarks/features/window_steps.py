"""What the visitor does at the computer."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from tests.benchmarks.features.inputs import DECK, GAMES

_PRESSES_AT_A_TABLE = 10


def open_each_page(visitor, size):
    for game in GAMES:
        visitor.open(f"Set-up of {game}", f"box-{game}", "start", aiming=True)
        while size.is_full and visitor.find("add-bot"):
            visitor.open("Add a bot", "add-bot", "start")
        visitor.open(f"Table of {game}", "start", "menu")
        if game == "dixit":  # Its bots load their model after the deal, and that is much of the memory.
            visitor.wait_for(lambda: "onnxruntime" in sys.modules, "the bots' model")
            visitor.wait_until_still()
        _leave_the_table(visitor)
    visitor.open("Continue a game", "continue", "menu")
    _leave_the_table(visitor)
    visitor.open("Casebook", "solo-clue-diced", "today:easy")
    visitor.press("back")
    visitor.open("Studio", "studio", "gallery")
    visitor.press("back")
    visitor.open("Memories", "memories", "replay")
    visitor.open("Replay", "replay", "timeline")


def open_the_menu(visitor):
    while not visitor.find("leave"):
        visitor.escape()


def _leave_the_table(visitor):
    open_the_menu(visitor)
    visitor.open("Launcher, from a table", "leave", "studio")


def open_each_dialog(visitor, size):
    _glance(visitor, "About", "about", "close")
    visitor.open("Settings", "settings", "done")
    visitor.open("A larger text size", "text-size-150", "done")
    visitor.press("text-size-100", "done")
    for game in GAMES:
        visitor.press(f"box-{game}")
        _glance(visitor, "House rules", "new-rules", "cancel")
        _glance(visitor, "More choices", "more", "done")
        visitor.open(f"How to play {game}", "help", "next")
        for _ in range(2):
            visitor.open(f"A chapter of {game}", "next", "close")
        visitor.press("close", "back")
    visitor.press("solo-clue-diced")
    for level in ("easy", "hard"):
        visitor.open(f"A casebook puzzle, {level}", f"another:{level}", "case")
        visitor.press("back")
    visitor.open("The lesson", "lesson", "leave-lesson")


def look_back(visitor, size):
    visitor.press("memories")
    visitor.wait_for_widget("replay")
    visitor.open("Players' figures", "players", "figures")
    visitor.press("games")
    if visitor.find("chart"):
        _glance(visitor, "A game's chart", "chart", "close-chart")
    visitor.press("back")
    for game in GAMES:
        with visitor.timing(f"Replay of a dropped {game} record"):
            visitor.drop(min(Path("home/games").glob(f"{game}-*.gameshelf")))
            visitor.wait_for_widget("timeline")
        visitor.open(f"A step in a {game} replay", "step-forward", "timeline")
        visitor.open(f"A jump in a {game} replay", "timeline", "timeline")


def make_decks(visitor, size):
    visitor.press("studio")
    deck = next(each for each in visitor.window.findChildren(QAbstractButton) if DECK in each.accessibleName())
    visitor.open("Open a deck", deck.objectName(), "rename")
    _glance(visitor, "Gallery", "gallery", "close")
    with visitor.timing("Export a deck"):
        visitor.choose_file("export", Path("shared"))
        visitor.wait_for(lambda: any(Path().glob("shared*")), "the deck's file")
    visitor.open("Cut a sheet", "cut-sheet", "choose-sheet")
    with visitor.timing("Find a sheet's cards"):
        visitor.choose_file("choose-sheet", Path("sheet.png"))
        visitor.wait_for_widget("cut")
    visitor.press("cancel")
    visitor.open("Portraits and backs", "tab-skins", "edit-portraits/red")
    _glance(visitor, "Portrait editor", "edit-portraits/red", "done")
    visitor.press("back")
    with visitor.timing("Import dropped photos"):
        visitor.drop(Path("photos"))
        visitor.wait_for_widget("close-import")
    visitor.press("cards")
    visitor.key(Qt.Key.Key_Home)
    _glance(visitor, "Card editor", "edit", "done")
    visitor.open("Turn a card", "turn", "turn")
    if visitor.offers("print"):
        visitor.open("Print preview", "print", "save-pdf")
        with visitor.timing("Save a deck as PDF"):
            visitor.choose_file("save-pdf", Path("deck.pdf"))
            visitor.wait_for(lambda: not visitor.find("cancel"), "the PDF")


def play(game, visitor, size):
    """By keyboard, which is the same in every game: the focus is always on something that Enter can choose."""
    for _ in range(_PRESSES_AT_A_TABLE):
        focus = visitor.window.focusWidget()
        if isinstance(focus, QLineEdit):
            focus.insert("homesick")
        with visitor.timing(f"A move of {game}"):
            visitor.key(Qt.Key.Key_Return)
        if focus and focus is visitor.window.focusWidget() and focus.property("kind") == "spot":
            visitor.key(Qt.Key.Key_Tab)  # More than one must be chosen.
    while not visitor.find("leave"):
        with visitor.timing(f"Pause menu of {game}"):
            visitor.key(Qt.Key.Key_Escape)


def see_the_ending(visitor, size):
    visitor.open("Skip to the ending", "skip-to-end", "ending")
    if not visitor.is_release:  # Its album was only a file.
        visitor.open("Album", "album", "save-album")
        visitor.open("A page of the album", "next", "save-album")
        with visitor.timing("Save the album"):
            visitor.choose_file("save-album", Path("album.html"))
            visitor.wait_for(Path("album.html").exists, "the album")


def _glance(visitor, feature, opener, closer):
    visitor.open(feature, opener, closer)
    visitor.press(closer)
