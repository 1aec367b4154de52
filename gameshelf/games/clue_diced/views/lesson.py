"""The lesson, at a table of its own that lies over the page from which it was opened."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.table.cues import PlayEvents, ShowSecret
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import PlayerMove
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.lesson.presenter import NEXT, LessonPresenter
from gameshelf.games.clue_diced.presenters.lesson.script import lesson_plan
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.board.base_table import BaseClueTable
from gameshelf.games.clue_diced.views.sheet.printed_grid import SheetLook
from gameshelf.games.clue_diced.views.sheet.widget import HIGHLIGHTER, SheetWidget
from gameshelf.i18n import AnyText
from gameshelf.presenters.panel import Button
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Player
from gameshelf.views.kit.confetti import Confetti
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.page import Backdrop, Page
from gameshelf.views.kit.painting import pen
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import Wide, button, column
from gameshelf.views.table.dice import GRIP
from gameshelf.views.table.directed_table import DirectedTable
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose
from gameshelf.views.table.top_bar import TopBar
from gameshelf.views.theme import INK

_ARROW = ((0, 0.5), (-0.5, 0), (-0.2, 0), (-0.2, -0.5), (0.2, -0.5), (0.2, 0), (0.5, 0))


@dataclass(frozen=True)
class PointerArrow(Look):
    """It points down."""

    margin = 4

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        path = QPainterPath()
        path.addPolygon(QPolygonF([rect.center() + QPointF(x * self.width, y * self.height) for x, y in _ARROW]))
        path.closeSubpath()
        painter.fillPath(path, QColor(HIGHLIGHTER))
        painter.strokePath(path, pen(INK, 3))


class _NoNotes:
    def note(self, key: str) -> None: ...
    def set_note(self, key: str, value: object) -> None: ...


class LessonTable(BaseClueTable):
    went_on = Signal()

    def __init__(self, lesson: LessonPresenter) -> None:
        super().__init__(lesson, _NoNotes())
        self.lesson = lesson
        self.sheet = SheetWidget(self.stage)
        self.sheet.turn_to(lesson.sheet)
        self.sheet.one_of.hide()
        self.drawn.connect(self._fill_sheet)

    def pieces(self, snapshot: Snapshot[ClueView]) -> Pieces:
        pieces = super().pieces(snapshot)
        pieces["sheet-paper"] = Piece(SheetLook.of(snapshot.view, snapshot.players), positions.centre(positions.SHEET))
        if target := pieces.get(self._next_to_click(snapshot)):
            pieces["arrow"] = Piece(PointerArrow(58, 60), Pose(target.pose.x, target.rect.top() - 12), z=300)
        return pieces

    @property
    def uncovered(self) -> QWidget:
        return self.sheet

    def begin_playing(self, after: Snapshot[ClueView]) -> None:
        super().begin_playing(after)
        self.stage.remove("arrow")

    def press(self, button: Button) -> None:
        if button.key == NEXT:
            self.went_on.emit()
        else:
            super().press(button)

    def refreshed(self) -> None:
        super().refreshed()
        self.sheet.fit()

    def _fill_sheet(self) -> None:
        self.lesson.fill_sheet(self.snapshot.view)
        self.sheet.update()

    def _next_to_click(self, snapshot: Snapshot[ClueView]) -> str:
        """The key of the piece that the arrow points at."""
        key = self.lesson.next_pick(snapshot, self.draft)
        if key is None:
            return GRIP
        if key and snapshot.view.phase is Phase.SUGGEST:
            _, die, role = key.split(":")
            return f"socket:{role}" if self.held == int(die) else f"die:{die}"
        return key.replace("plate:", "target:")


class LessonOverlay(Overlay):
    def __init__(self, page: Page, pupil: Player, rules: ClueRules, *, for_paper: bool = False) -> None:
        super().__init__(page)
        self.setObjectName("lesson-room")
        self.setAccessibleName(translated(labels.LESSON_TITLE))
        self.lesson = lesson = LessonPresenter(lesson_plan(pupil, rules), for_paper=for_paper)
        self.table = table = LessonTable(lesson)
        felt = Backdrop(lesson.plan.game)
        self._directed = DirectedTable(table, felt, lingers=False)
        leave = button(translated(labels.LEAVE_LESSON), self.dismiss, "quiet", glyph="back", name="leave-lesson")
        felt.setLayout(column(TopBar(leave, Wide(self._directed.headline)), Wide(table), gap=0))
        self.setLayout(column(felt))
        self.director = self._directed.director
        self.director.busy_changed.connect(self._director_busy)
        table.answered.connect(lambda move, _: self._answer(move))
        table.went_on.connect(lambda: self.dismiss() if lesson.is_at_end else self._answer(None))
        table.sheet.marked.connect(self._marked)
        self.dismissed.connect(self._directed.close_down)
        self._voice = page.shell.voice
        self._spoken: AnyText = ""
        self.dismissed.connect(self._voice.forget)
        self.present()
        table.sheet.show()
        table.refreshed()
        self._coach()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():  # The page has gone.
            self._directed.close_down()
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self.table.refreshed()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._directed.handle_key(event):
            super().keyPressEvent(event)

    def _answer(self, move: PlayerMove | None) -> None:
        """What was said last stays up while its outcome is acted out."""
        if not (scenes := self.lesson.answer(move)):
            self.table.forget_choices()
            self._coach()
            return
        self.table.sheet.setEnabled(False)
        self.table.sheet.highlight()
        for events, snapshot in scenes:
            self.director.cue(PlayEvents(events, snapshot))
            self.director.cue(ShowSecret(events, snapshot))

    def _marked(self) -> None:
        self.lesson.check_marks()
        self._coach()

    def _director_busy(self, busy: bool) -> None:
        if not busy:
            self._coach()
            if self.lesson.is_at_end:
                Confetti(self).show()

    def _coach(self) -> None:
        lesson, table = self.lesson, self.table
        table.draw(lesson.snapshot)
        table.advice.say(translated(lesson.coaching))
        if lesson.coaching != self._spoken:  # The lesson's cards are made up, so nothing in it is private.
            self._spoken = lesson.coaching
            self._voice.cut_short()
            self._voice.say([lesson.coaching])
        table.sheet.setEnabled(bool(lesson.unmarked))
        if lesson.unmarked:
            focus_within(table, table.sheet)
        else:
            table.sheet.turn_to(lesson.sheet)  # A disabled sheet would never see the pointer leave.
            table.sheet.fit()
            table.take_focus()
        table.sheet.highlight(rows=lesson.lit_rows, cells=lesson.current.about)
