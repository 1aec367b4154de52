"""Takes a secret number from each player in turn, while the whole room looks at the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gameshelf.engine.moves import Seat
from gameshelf.i18n import shortened
from gameshelf.presenters.presenter import TypedQuestion
from gameshelf.storage.plans import Player
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.translation import joined, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, add, button, clear, label, row
from gameshelf.views.theme import em

_LONGEST = 12


class _BlindEntry(QLineEdit):
    """Shows nothing of what is typed, not even its length. Backspace starts again."""

    entered = Signal(str)
    edited = Signal()

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setObjectName("ballot")
        self._how = self._typed = ""

    @property
    def is_begun(self) -> bool:
        return bool(self._typed.strip())

    def begin(self, how: str) -> None:
        self._how = how
        self._hold("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            typed = self._typed
            self._hold("")
            if typed.strip():
                self.entered.emit(typed)
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._hold("")
        elif event.text() and event.text().isprintable():
            if not event.isAutoRepeat():
                self._hold((self._typed + event.text())[:_LONGEST])
        else:
            event.ignore()

    def _hold(self, typed: str) -> None:
        self._typed = typed
        self.setPlaceholderText(tr("Enter to vote, or Backspace to start again") if self.is_begun else self._how)
        self.edited.emit()


class Ballot(QWidget):
    """Takes the place of the table's controls."""

    answered = Signal(int, str)  # The seat, and what it typed.
    passed = Signal(int)  # Someone else will go first.
    curtain_wanted = Signal(int)

    def __init__(self, controls: QWidget) -> None:
        super().__init__()
        self.question: TypedQuestion | None = None
        self.seat: Seat = 0
        self.entry = _BlindEntry()
        self.entry.entered.connect(lambda typed: self.answered.emit(self.seat, typed))
        self._controls = controls
        self._asked: tuple[object, ...] = ()
        self._who, self._ways = row(), row()
        self.setLayout(row(STRETCH, self._who, self.entry, self._ways, STRETCH, margin=2))
        self.hide()

    def ask(self, seat: Seat, others: Sequence[Seat], players: Sequence[Player], question: TypedQuestion) -> None:
        """Asking the same player again keeps what they have typed."""
        if (seat, others, players) == self._asked:
            return
        if self.question is None or seat != self.seat:
            self.entry.begin(translated(question.how))
            screen_changed(self)
        self.question, self.seat, self._asked = question, seat, (seat, others, players)
        self.entry.setAccessibleName(joined(question.headline, question.how))
        clear(self._who)
        clear(self._ways)
        badge = Drawing(42, 42, partial(draw_badge, colour=players[seat].colour))
        add(self._who, badge, label(shortened(players[seat].name, 10), "heading"))
        if others:
            add(self._ways, button(tr("Later"), partial(self.passed.emit, others[0]), "quiet", name="vote-later"))
        curtain = partial(self.curtain_wanted.emit, seat)
        add(self._ways, button(tr("Use the curtain"), curtain, "quiet", glyph="cards", name="use-curtain"))
        self.entry.setFixedWidth(min(em(440), self._controls.width() // 2))
        self.setFixedHeight(self._controls.height())
        self._controls.hide()
        self.show()

    def put_away(self) -> None:
        if self.question:
            self.question, self._asked = None, ()
            self.entry.begin("")
            if self.entry.hasFocus() and (table := self.parentWidget()):
                table.setFocus()
            self.hide()
            self._controls.show()
