"""One puzzle laid out: the clues on the left, the case and the hand in the middle, and the sheet on the right."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from gameshelf.games.clue_diced.presenters.casebook.puzzle_presenter import ANOTHER, LEAVE, PuzzlePresenter
from gameshelf.games.clue_diced.presenters.event_text import ENVELOPE_OPENS
from gameshelf.games.clue_diced.presenters.line_up import line_up
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.casebook.clue_list import ClueList
from gameshelf.games.clue_diced.views.casebook.puzzle_menu import draw_stars
from gameshelf.games.clue_diced.views.large_print import SHEET_KEY, folded_sheet, large_hand
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import WALNUT, PaperLook, SuspectCard
from gameshelf.games.clue_diced.views.pieces.case_papers import CaseCard, PaperSlip
from gameshelf.games.clue_diced.views.pieces.envelope import Envelope
from gameshelf.games.clue_diced.views.pieces.line_up import line_up_pieces
from gameshelf.games.clue_diced.views.pieces.solution import open_envelope, solution_pieces
from gameshelf.games.clue_diced.views.sheet.printed_grid import SheetLook
from gameshelf.games.clue_diced.views.sheet.wide_overlay import WideSheetOverlay
from gameshelf.games.clue_diced.views.sheet.widget import SheetWidget
from gameshelf.presenters.panel import HINT, Button, PanelStep
from gameshelf.views.kit.animation import Animator
from gameshelf.views.kit.confetti import Confetti
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.kit.pictures import art
from gameshelf.views.kit.translation import announce, on_one_line, translated
from gameshelf.views.kit.widgets import column
from gameshelf.views.table.controls import Action, Controls
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Tag
from gameshelf.views.table.stage import Stage

_CLUES = QRectF(10, 6, 560, 748)
_MIDDLE = 874
_LINE_UP = QRectF(_MIDDLE - 286, 18, 572, 392)
_SOLUTION = QRectF(_MIDDLE - 280, 4, 560, 594)
_NOTE = Pose(_MIDDLE, 456)
_HAND_CARD = 104


@dataclass(frozen=True)
class _StarsLook(Look):
    earned: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_stars(painter, rect.center(), self.height * 0.9, self.earned)


class PuzzleScreen(QWidget):
    said = Signal(str)
    answered = Signal()  # Once the envelope has been opened.
    changed = Signal()  # There is something new to save.
    leave_wanted = Signal()
    another_wanted = Signal()

    def __init__(self, presenter: PuzzlePresenter, page: QWidget, *, is_large: bool) -> None:
        """`is_large` is for large print, in which the sheet opens over the `page`."""
        super().__init__()
        self._page, self._is_large = page, is_large
        self.presenter, self.stage, self.controls = presenter, Stage(), Controls()
        self._view = presenter.view
        self._animator = Animator(self)
        self.sheet = SheetWidget(self.stage)
        self.sheet.is_folded = is_large
        self.sheet.turn_to(presenter.sheet())
        self.sheet.marked.connect(self.changed)
        self.sheet.marked.connect(self._offer_buttons)  # A mark can change what the next hint costs.
        self._clues = ClueList(self.stage)
        self._clues.pointed.connect(self._highlight)
        self._clues.ticked.connect(self._tick_off)
        self.stage.rescaled.connect(self._place_clues)
        self.stage.touched.connect(self._animator.skip)
        if is_large:
            QShortcut(QKeySequence(SHEET_KEY), self, self._unfold_sheet)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setLayout(column(self.stage, self.controls, gap=0))

    def begin(self) -> None:
        """Call it once the widget has its size."""
        self.sheet.show_if_open()
        self.controls.new_question()
        if self.presenter.is_answered:
            self._show_solution()
        else:
            self._clues.show_rows(self.presenter.rows(), self.presenter.attempt.ticked_off)
            self._draw()

    def refreshed(self) -> None:
        self.controls.fit()
        self.stage.redraw_sharp()
        self.sheet.fit()

    def close_down(self) -> None:
        self._animator.cancel()
        self.stage.close_down()

    def step_back(self) -> bool:
        """What Escape does here. False if there is nothing to put away."""
        if was_naming := self.presenter.is_naming:
            self.presenter.stop_naming()
            self._draw_new_step()
        return was_naming

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._animator.skip()
        else:
            event.ignore()

    # Drawing.

    def _draw(self) -> None:
        presenter, step = self.presenter, self.presenter.step
        if presenter.is_answered:
            middle = self._solution()
        else:
            middle = (self._line_up() if presenter.is_naming else self._case()) | self._hand()
        self.stage.arrange(self._papers() | middle)
        self.said.emit(translated(step.headline))
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        step = self.presenter.step
        self.controls.offer([self._action(step, button) for button in step.buttons])

    def _draw_new_step(self) -> None:
        self.controls.new_question()
        self._draw()
        first = next(iter(self.presenter.step.options), None)
        focus_within(self, self.stage.spots[first.key] if first else None)

    def _action(self, step: PanelStep, button: Button) -> Action:
        message, is_ready = self.presenter.draft.face(step, button)
        text = translated(message)
        return Action(button.key, text, partial(self._press, button), button.kind, "" if is_ready else text)

    def _papers(self) -> Pieces:
        presenter, foot = self.presenter, positions.SHEET.bottomLeft()
        count, name = presenter.stars
        paper = PaperLook(*_CLUES.size().toTuple(), translated(presenter.list_title))
        stars = Pose(foot.x() + 76, foot.y() - 27)
        sheet = {"sheet-paper": Piece(SheetLook.of(self._view, presenter.players), positions.centre(positions.SHEET))}
        if self._is_large:
            pose = positions.centre(positions.SHEET) if presenter.is_answered else Pose(_MIDDLE, 672)
            sheet, stars = (
                folded_sheet(pose, self._unfold_sheet),
                replace(stars, x=positions.SHEET.center().x(), y=foot.y() - 16),
            )
        return sheet | {
            "clues-paper": Piece(paper, positions.centre(_CLUES)),
            "stars": Piece(_StarsLook(120, 34, count), stars, z=1, name=translated(name), tab_stop=False),
        }

    def _line_up(self) -> Pieces:
        presenter = self.presenter
        heading, text = map(translated, presenter.note)
        note = Piece(PaperSlip(572, 128, text, heading, 21), _NOTE.moved(y=42), name=text, tab_stop=False)
        suspects = line_up(self._view, presenter.step, presenter.draft)
        return line_up_pieces(suspects, _LINE_UP, self._pick) | {"note": note}

    def _case(self) -> Pieces:
        presenter, case, opponents = self.presenter, self.presenter.story, self._view.opponents
        label, title, story = map(translated, (presenter.case_label, case.title, case.story))
        card = CaseCard(572, 310, art(case.picture), label, title, story)
        pieces = {"case": Piece(card, Pose(_MIDDLE, 162), name=on_one_line(case.title, case.story), tab_stop=False)}
        for seat, x in zip(opponents, spread(len(opponents), _MIDDLE, 192), strict=True):
            text = translated(presenter.hand_size(seat))
            tag = Tag.fitting(text, 186, 38, fill=WALNUT)
            pieces[f"rival:{seat}"] = Piece(tag, Pose(x, 348), name=text, tab_stop=False)
        heading, text = map(translated, presenter.note)
        note = Piece(PaperSlip(572, 190, text, heading, 21), _NOTE.moved(y=22), name=text, tab_stop=False)
        return pieces | {"note": note}

    def _hand(self) -> Pieces:
        view, pieces = self._view, {}
        *hand, last = spread(len(view.hand) + 1, _MIDDLE - 6, _HAND_CARD + 8)
        width, places = large_hand(len(hand)) if self._is_large else (_HAND_CARD, [Pose(x, 672) for x in hand])
        for card, pose in zip(view.hand, places, strict=True):
            look, name = SuspectCard.of(view.rules, card, width), translated(self.presenter.hand_card_name(card))
            pieces[f"hand:{card}"] = Piece(look, pose, 10, name, zooms=True)
        if self._is_large:  # The folded sheet lies where the envelope would.
            return pieces
        return pieces | {"envelope": Piece(Envelope(150, 100), Pose(last + 12, 672, angle=84), z=9)}

    def _solution(self) -> Pieces:
        envelope = Piece(Envelope(150, 100, opening=1), Pose(_MIDDLE, 704, angle=-3), z=20)
        cards = self.presenter.attempt.puzzle.solution
        return solution_pieces(self.presenter.story, self._view.rules, cards, _SOLUTION, envelope)

    def _highlight(self, row: int | None) -> None:
        self.sheet.highlight(*self.presenter.highlights(row))

    def _place_clues(self) -> None:
        self._clues.setGeometry(self.stage.on_screen(_CLUES.adjusted(10, 54, -6, -10)).toRect())

    # Input.

    def _press(self, button: Button) -> None:
        if button.goes_to:
            self.presenter.go_to(button.goes_to)
            self._draw_new_step()
        elif button.key == HINT:
            self._take_hint()
        elif button.key == LEAVE:
            self.leave_wanted.emit()
        elif button.key == ANOTHER:
            self.another_wanted.emit()
        else:
            self._accuse()

    def _unfold_sheet(self) -> None:
        if not top_overlay(self.window()):
            WideSheetOverlay(self._page, self.stage, self.sheet, self.presenter.players)

    def _pick(self, key: str) -> None:
        self.presenter.pick(key)
        self._draw()

    def _tick_off(self, index: int, ticked: bool) -> None:
        self.presenter.attempt.tick_off(index, ticked)
        self.changed.emit()

    def _take_hint(self) -> None:
        hint = self.presenter.take_hint()
        self.controls.new_question()  # A double click must not cost two hints.
        self.changed.emit()
        self._highlight(None)
        self._draw()
        announce(self, translated(hint))

    def _accuse(self) -> None:
        self.presenter.accuse()
        self.changed.emit()
        self.said.emit(translated(ENVELOPE_OPENS))
        self.controls.offer([])
        self.stage.lock()
        self.stage.remove(*self.stage.keys("line-up", "row:", "suspect:", "warning:", "note", "hand:", "open-sheet"))
        self._clues.setEnabled(False)
        cards = self.presenter.attempt.puzzle.solution
        self._animator.play(open_envelope(self.stage, self._view.rules, cards, self._solution()), self._opened)

    def _opened(self) -> None:
        self.controls.new_question()
        self.sheet.turn_to(self.presenter.sheet())
        self._show_solution()
        if self.presenter.attempt.stars:
            Confetti(self).show()
        self.answered.emit()

    def _show_solution(self) -> None:
        self.sheet.setEnabled(False)
        self.sheet.one_of.hide()
        self._clues.setEnabled(True)
        self._clues.show_rows(self.presenter.rows())
        self._draw()
        focus_within(self)
