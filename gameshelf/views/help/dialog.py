"""The How to play dialog: a picture on the left, words on the right, and a tab for each chapter."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.i18n import sentences
from gameshelf.presenters.manual import manual_chapters
from gameshelf.presenters.manual_chapter import Chapter, Paragraph
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.help.illustration import Illustration
from gameshelf.views.kit.focus import scroll_by_key
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, joined, tr, translated
from gameshelf.views.kit.widgets import (
    STRETCH,
    ElidedLabel,
    Wide,
    add,
    button,
    clear,
    column,
    label,
    panel,
    row,
    scrolling,
)
from gameshelf.views.theme import GOLD, Space, px, tuning

_LARGEST = QSize(1240, 720)
_TURNS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


def show_help(shell: Shell, entry: WindowEntry, rules: Rules | None = None, player_count: int | None = None) -> Overlay:
    """`rules` are the rules in force. Without them it explains the default, and how the others differ."""
    book = HelpDialog(shell, entry, manual_chapters(entry, rules, player_count))
    book.present()
    return book


class HelpDialog(Overlay):
    def __init__(self, parent: QWidget, entry: WindowEntry, chapters: Sequence[Chapter]) -> None:
        super().__init__(parent)
        title = tr("How to play {game}").format(game=translated(entry.box.title))
        self.setAccessibleName(title)
        self.chapters = chapters
        self.illustration = Illustration(entry.id)
        self._pictures = entry.views().manual_pictures
        self._index = 0
        self._words = column(gap=10)
        self._scroller = scrolling(row(Wide(self._words), 4, gap=0))
        self._next = button(tr("Next"), self._go_on, "primary", name="next")
        self._back = button(tr("Back"), lambda: self.turn_to(self._index - 1), name="previous")
        self._place = label(kind="muted")
        self._tabs = [self._tab(index, chapter) for index, chapter in enumerate(chapters)]
        close = button(tr("Close"), self.dismiss, "icon", glyph="close", name="close")

        self._spread = row(self.illustration, self._scroller, gap=Space.WIDE)
        content = column(
            row(*map(Wide, self._tabs), Space.TIGHT, close, gap=Space.TIGHT),
            Wide(self._spread),
            row(ElidedLabel(title, "won"), self._place, Space.TIGHT, self._back, self._next),
            gap=14,
            margin=18,
        )
        self._panel = panel(content, "dialog")
        self._panel.setParent(self)
        for each in self.findChildren(QPushButton):
            each.installEventFilter(self)  # A button would take the arrow keys to move the focus.
        self.turn_to(0)

    def turn_to(self, index: int) -> None:
        if not 0 <= index < len(self.chapters):
            return
        self._index, chapter = index, self.chapters[index]
        clear(self._words)
        title = label(translated(chapter.title), "title", wrap=True)
        add(self._words, STRETCH, title, *map(_paragraph, chapter.paragraphs), STRETCH)
        self._scroller.verticalScrollBar().setValue(0)
        pieces = self._pictures[chapter.picture.name](chapter.picture.example)
        self.illustration.show_pieces(pieces, translated(chapter.picture.description))
        for each, tab in enumerate(self._tabs):
            tab.setChecked(each == index)
        if index == 0 and self._back.hasFocus():
            self._next.setFocus()
        self._back.setEnabled(index > 0)
        self._next.setText(tr("Let’s play") if chapter is self.chapters[-1] else tr("Next"))
        self._next.setAccessibleName(self._next.text())
        self._place.setText(tr("{number} of {count}").format(number=index + 1, count=len(self.chapters)))
        announce(self, joined(chapter.title, *(sentences(each.lead, each.text) for each in chapter.paragraphs)))

    def _tab(self, index: int, chapter: Chapter) -> QPushButton:
        tab = button(translated(chapter.tab), partial(self.turn_to, index), name=f"chapter-{index}")
        tab.setCheckable(True)
        tab.setStyleSheet("padding-left: 2px; padding-right: 2px;")
        return tab

    def _go_on(self) -> None:
        if self._index + 1 < len(self.chapters):
            self.turn_to(self._index + 1)
        else:
            self.dismiss()

    def _steer(self, event: QKeyEvent) -> bool:
        if turn := _TURNS.get(Qt.Key(event.key())):
            self.turn_to(self._index + turn)
        return bool(turn) or scroll_by_key(self, event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QPushButton):
            return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._steer(event)
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._steer(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._spread.setStretch(0, 100)
        self._spread.setStretch(1, 128)
        place = QRect(self.rect().topLeft(), (_LARGEST * tuning.zoom).boundedTo(self.size() - QSize(px(28), px(28))))
        place.moveCenter(self.rect().center())
        self._panel.setGeometry(place)


def _paragraph(paragraph: Paragraph) -> QWidget:
    text = label(translated(paragraph.text), "lead", wrap=True)
    if not paragraph.lead:
        return text
    lead = label(translated(paragraph.lead), "headline", wrap=True)
    lead.setStyleSheet(f"color: {GOLD};")
    content = column(lead, text, gap=0, margin=8 * paragraph.is_ruling)
    return panel(content, "row" if paragraph.is_ruling else "")
