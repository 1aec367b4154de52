"""Takes a secret number from each player in turn, while the whole room looks at the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, shortened
from gameshelf.presenters.panel import Draft
from gameshelf.presenters.presenter import TypedQuestion
from gameshelf.storage.plans import Player
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.painting import size_to_fit
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.translation import joined, tr, translated
from gameshelf.views.kit.widgets import (
    STRETCH,
    Drawing,
    add,
    button,
    clear,
    keep_start_clear,
    label,
    limit_font_size,
    row,
)
from gameshelf.views.table.controls import Controls
from gameshelf.views.theme import Size, Typeface, em, px

_LONGEST = 12


class _BlindEntry(QLineEdit):
    """Shows nothing of what is typed, not even its length. Backspace starts again."""

    entered = Signal(str)
    edited = Signal()

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setObjectName("ballot")
        self._how = self._confirm = self._typed = ""

    @property
    def is_begun(self) -> bool:
        return bool(self._typed.strip())

    def begin(self, how: str = "", confirm: str = "") -> None:
        self._how, self._confirm = how, confirm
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
        self.setPlaceholderText(self._confirm if self.is_begun else self._how)
        self.edited.emit()


class Ballot(QWidget):
    """Takes the place of the table's controls."""

    answered = Signal(int, str)  # The seat, and what it typed unseen.
    completed = Signal(int, str, str)  # The same, and then the text that the question goes on to ask for.
    changed = Signal()  # Its headline or its tip.
    passed = Signal(int)  # Someone else will go first.
    curtain_wanted = Signal(int)

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.question: TypedQuestion | None = None
        self.seat: Seat = 0
        self.entry = _BlindEntry()
        self.entry.entered.connect(lambda typed: self.answered.emit(self.seat, typed))
        self.text = QLineEdit()
        self.text.setObjectName("ballot-text")
        self.text.textEdited.connect(self._show_text_button)
        self._done = button("", self._complete, "primary", name="ballot-confirm")
        self.text.returnPressed.connect(self._done.click)
        self._again = button(tr("Pick again"), self._ask_for_number, "quiet", name="ballot-again")
        self._number = ""  # What was typed unseen, while the text is being asked for.
        self._refusal: AnyText = ""
        self._controls = controls
        self._asked: tuple[object, ...] = ()
        self._who, self._ways = row(), row()
        self._for_number, self._for_text = QWidget(), QWidget()
        self._for_number.setLayout(row(self.entry, self._ways))
        self._for_text.setLayout(row(self.text, self._done, self._again))
        self.setLayout(row(STRETCH, self._who, self._for_number, self._for_text, STRETCH, margin=2))
        self.hide()

    @property
    def field(self) -> QLineEdit:
        """Where the keyboard belongs."""
        return self.text if self._number else self.entry

    @property
    def headline(self) -> AnyText:
        if not self.question:
            return ""
        return (
            self.question.then.headline
            if self._number and self.question.then
            else self._refusal or self.question.headline
        )

    @property
    def is_begun(self) -> bool:
        return self.entry.is_begun or bool(self._number)

    def ask(self, seat: Seat, others: Sequence[Seat], players: Sequence[Player], question: TypedQuestion) -> None:
        """Asking the same player again keeps what they have typed."""
        if (seat, others, players) == self._asked:
            return
        is_new = self.question is None or seat != self.seat
        self.question, self.seat, self._asked = question, seat, (seat, others, players)
        if is_new:
            self.entry.begin(translated(question.how), translated(question.confirm))
            self.text.setText("")
            self._show_stage()
        self._show_text_button()
        self.entry.setAccessibleName(joined(question.headline, question.how))
        clear(self._who)
        clear(self._ways)
        badge = Drawing(42, 42, partial(draw_badge, owner=players[seat]))
        add(self._who, badge, label(shortened(players[seat].name, 10), "heading"))
        if others:
            add(self._ways, button(tr("Later"), partial(self.passed.emit, others[0]), "quiet", name="vote-later"))
        curtain = partial(self.curtain_wanted.emit, seat)
        add(self._ways, button(tr("Use the curtain"), curtain, "quiet", glyph="cards", name="use-curtain"))
        self._controls.hide()
        self.show()
        self.fit()

    def fit(self) -> None:
        """Each field takes what its neighbours leave, and its letters shrink if its prompt needs that."""
        self.setFixedHeight(self._controls.height())
        keep_start_clear(self, inset := px(self._controls.inset))
        if not self.question:
            return
        room = self.window().width() - inset - self._who.sizeHint().width() - px(60)
        for field, others in ((self.entry, (self._ways,)), (self.text, (self._done, self._again))):
            field.setFixedWidth(max(px(200), min(em(440), room - sum(each.sizeHint().width() for each in others))))
            prompt = translated(self.question.how) if field is self.entry else field.placeholderText()
            limit_font_size(field, size_to_fit(field.width() - px(32), prompt, Typeface.TEXT, px(Size.BODY)))

    def refuse(self) -> None:
        """Says so in the headline, until this player has answered or the next is asked."""
        assert self.question
        self._refusal = self.question.refusal
        self.changed.emit()

    def ask_for_text(self, number: str) -> None:
        self._show_stage(number)
        self.text.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The text field passes on the Enter that it has used, which would then skip the move that it made."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def put_away(self) -> None:
        if self.question:
            self.question, self._asked, self._number = None, (), ""
            self.entry.begin()
            if self.isAncestorOf(self.window().focusWidget() or self._controls) and (table := self.parentWidget()):
                table.setFocus()
            self.hide()
            self._controls.show()

    def _ask_for_number(self) -> None:
        self._show_stage()
        self.entry.setFocus()

    def _show_stage(self, number: str = "") -> None:
        self._number, self._refusal = number, ""
        self._for_number.setVisible(not number)
        self._for_text.setVisible(bool(number))
        screen_changed(self)
        self.changed.emit()

    def _show_text_button(self) -> None:
        if self.question and (step := self.question.then) and step.field:
            self.text.setPlaceholderText(translated(step.field.placeholder))
            self.text.setAccessibleName(translated(step.field.placeholder))
            self.text.setMaxLength(step.field.longest)
            label, is_ready = Draft(text=self.text.text()).face(step, step.buttons[0])
            self._done.setText(translated(label))
            self._done.setAccessibleName(translated(label))
            self._done.setEnabled(is_ready)

    def _complete(self) -> None:
        self.completed.emit(self.seat, self._number, self.text.text().strip())
