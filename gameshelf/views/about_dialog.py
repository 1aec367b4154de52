"""About Gameshelf, and the notices of what it is built on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from gameshelf import __version__
from gameshelf.errors import cause_of
from gameshelf.i18n import Message, any_of, say
from gameshelf.paths import home, resource
from gameshelf.views.kit.overlay import Dialog, DialogButton, Overlay, offer
from gameshelf.views.kit.pictures import Picture, draw_picture
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, Part, Wide, add, button, column, label, panel, row
from gameshelf.views.theme import Space, em, px


def show_about(shell: Shell, game_titles: Sequence[Message]) -> Overlay:
    dialog = AboutDialog(shell, game_titles)
    dialog.present()
    return dialog


class AboutDialog(Dialog):
    def __init__(self, shell: Shell, game_titles: Sequence[Message]) -> None:
        super().__init__(shell, width=720)
        self.set_title(tr("About Gameshelf"))
        icon = Drawing(112, 112, partial(draw_picture, picture=Picture(resource("art", "icon.png"))))
        name = column(
            STRETCH,
            label(tr("Gameshelf"), "title"),
            label(tr("Version {version}").format(version=__version__), "won"),
            label(tr("Board games for a family round one computer."), wrap=True),
            STRETCH,
            gap=2,
        )
        unofficial = tr(
            "Gameshelf is unofficial. It has no connection with the publishers of {games}, and they have not"
            " endorsed it. The games’ names belong to their owners."
        ).format(games=translated(any_of(game_titles)))
        credits = tr(
            "The pictures, characters and sounds were made for Gameshelf, which is free software under the MIT licence."
            " It is built on Python, Qt for Python (LGPL), NumPy, Pillow, ONNX Runtime, miniaudio and more, and set in"
            " Fraunces, Nunito and Caveat (SIL Open Font License)."
        )
        folder = QLineEdit(str(home()), readOnly=True)  # A field, so that a long path fits and can be copied.
        folder.setObjectName("data-folder")
        folder.setAccessibleName(tr("The folder for your data"))
        folder.setCursorPosition(0)
        show_folder = button(tr("Open folder"), partial(shell.attempt, partial(_open_home, shell)), name="open-folder")
        add(
            self.body,
            row(icon, Wide(name), gap=Space.WIDE),
            _section(tr("Unofficial"), label(unofficial, wrap=True)),
            _section(tr("Your games, decks, settings and the log are kept in"), row(Wide(folder), show_folder)),
            _section(tr("Credits"), label(credits, wrap=True)),
        )
        notices = button(tr("Third-party notices"), lambda: NoticesDialog(shell).present(), name="notices")
        close = button(tr("Close"), self.dismiss, "primary", name="close")
        add(self.footer, STRETCH, notices, close, STRETCH)


class NoticesDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, width=820)
        self.set_title(tr("Third-party notices"))
        try:
            text = resource("NOTICES.txt").read_text(encoding="utf-8", errors="replace")
        except OSError as error:
            text = translated(say("NOTICES.txt cannot be read: {cause}", cause=cause_of(error)))
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setPlainText(text)
        self._text.setObjectName("notices-text")
        self._text.setAccessibleName(self.accessibleName())
        self._text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        add(self.body, self._text)
        offer(self, [DialogButton(tr("Back"), kind="primary", name="close-notices")])

    def present(self, focus: QWidget | None = None) -> None:
        super().present()
        self._text.setFocus()  # So that the arrow keys scroll it at once.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._text.setFixedHeight(self.height() - px(150) - em(80))


def _open_home(shell: Shell) -> None:
    home().mkdir(parents=True, exist_ok=True)
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(home())):
        shell.say(tr("No program on this computer opens folders. Copy the folder’s path instead."))


def _section(title: str, content: Part) -> QWidget:
    return panel(column(label(title, "won", wrap=True), content, gap=4, margin=Space.GAP), "row")
