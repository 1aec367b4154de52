"""One puzzle laid out: the story on the left, the case and the hand in the middle, and the sheet on the right."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import role_of
from gameshelf.games.clue_diced.presenters.accusation import doubts
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory
from gameshelf.games.clue_diced.presenters.casebook.attempt import PuzzleAttempt, SolutionStep
from gameshelf.games.clue_diced.presenters.casebook.clue_list import clues_of
from gameshelf.games.clue_diced.presenters.casebook.levels import LEVELS
from gameshelf.games.clue_diced.presenters.sheet.editor import SheetEditor
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.casebook.clue_list import ClueList, ClueRow
from gameshelf.games.clue_diced.views.casebook.puzzle_menu import draw_stars
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import WALNUT, Paper, SuspectCard
from gameshelf.games.clue_diced.views.pieces.case_papers import CaseCard, PaperSlip
from gameshelf.games.clue_diced.views.pieces.envelope import Envelope
from gameshelf.games.clue_diced.views.pieces.line_up import line_up
from gameshelf.games.clue_diced.views.pieces.solution import open_envelope, solution_pieces
from gameshelf.games.clue_diced.views.sheet.printed_grid import SheetLook
from gameshelf.games.clue_diced.views.sheet.widget import SheetWidget
from gameshelf.i18n import say, say_n, shortened
from gameshelf.storage.plans import COLOURS, Level, Player
from gameshelf.views.kit.animation import Animator
from gameshelf.views.kit.confetti import Confetti
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.pictures import art
from gameshelf.views.kit.translation import announce, joined, on_one_line, tr, translated
from gameshelf.views.kit.widgets import column
from gameshelf.views.table.controls import Action, Controls
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Tag
from gameshelf.views.table.stage import Stage

_STORY = QRectF(10, 6, 560, 748)
_MIDDLE = 874
_LINE_UP = QRectF(_MIDDLE - 286, 18, 572, 392)
_SOLUTION = QRectF(_MIDDLE - 280, 4, 560, 594)
_NOTE = Pose(_MIDDLE, 456)
_HAND_CARD = 104


@dataclass(frozen=True)
class _Stars(Look):
    earned: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_stars(painter, rect.center(), self.height * 0.9, self.earned)


class PuzzleScreen(QWidget):
    said = Signal(str)
    answered = Signal()  # And the envelope has been opened.
    changed = Signal()  # There is something new to keep.

    def __init__(
        self, work: PuzzleAttempt, case: CaseStory, go_back: Callable[[], object], go_on: Callable[[], object]
    ) -> None:
        super().__init__()
        self.work, self.stage, self.controls = work, Stage(), Controls()
        self._case, self._view = case, work.puzzle.view
        self._go_back, self._go_on = go_back, go_on
        self._clues = clues_of(self._view)
        self._hint: SolutionStep | None = None
        self._named: dict[str, str] | None = None  # Each role's card, while the line-up is out.
        self._animator = Animator(self)
        self.pad = SheetWidget(self.stage)
        self.pad.turn_to(SheetEditor(self._view, work.marks))
        self.pad.marked.connect(self.changed)
        self._lines = ClueList(self.stage)
        self._lines.pointed.connect(self._point_at)
        self._lines.ticked.connect(self._tick_off)
        self.stage.rescaled.connect(self._place_lines)
        self.stage.touched.connect(self._animator.skip)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setLayout(column(self.stage, self.controls, gap=0))

    def begin(self) -> None:
        """Once it has its size."""
        self.pad.show()
        self.controls.new_question()
        if self.work.stars is not None:
            self._show_solution()
            return
        entries = [
            ClueRow(clue.turn, clue.cards, translated(clue.question), translated(clue.answers), clue.is_secret)
            for clue in self._clues
        ]
        self._lines.show_entries(entries, self.work.ticked_off)
        self._draw()

    def refreshed(self) -> None:
        self.controls.fit()
        self.stage.redraw_sharp()
        self.pad.fit()

    def close_down(self) -> None:
        self._animator.cancel()
        self.stage.close_down()

    def step_back(self) -> bool:
        """What Escape does here. False if there is nothing to put away."""
        if was_naming := self._named is not None:
            self._show_line_up(False)
        return was_naming

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._animator.skip()
        else:
            event.ignore()

    # Working it out.

    def _draw(self) -> None:
        self.stage.arrange(self._papers(tr("The story so far")) | self._middle() | self._hand())
        if self._named is None:
            self.said.emit(tr("These clues settle what is in the envelope. Work it out on your sheet, then accuse."))
            hint = Action("hint", tr("Hint"), self._take_hint, "quiet")
            self.controls.offer([hint, Action("accuse", tr("Accuse…"), lambda: self._show_line_up(True), "primary")])
        else:
            self.said.emit(tr("Name a suspect for each role."))
            missing = "" if len(self._named) == len(self._view.rules.roles) else tr("Name one for each role")
            accuse = Action("accuse-finally", missing or tr("Accuse, and look inside"), self._accuse, "danger", missing)
            self.controls.offer([Action("put-away", tr("Back"), self.step_back), accuse])

    def _papers(self, title: str) -> Pieces:
        players = tuple(
            Player(name, colour) if seat == self._view.seat else Player.bot(name, colour, Level.EASY)
            for seat, (name, colour) in enumerate(zip(self._view.players, COLOURS, strict=False))
        )
        foot = positions.SHEET.bottomLeft()
        stars = self.work.stars_at_stake if self.work.stars is None else self.work.stars
        name = translated(say_n("{count} star", "{count} stars", stars))
        return {
            "story-paper": Piece(Paper(*_STORY.size().toTuple(), title), positions.centre(_STORY)),
            "sheet-paper": Piece(SheetLook.of(self._view, players), positions.centre(positions.SHEET)),
            "stars": Piece(_Stars(120, 34, stars), Pose(foot.x() + 76, foot.y() - 27), z=1, name=name, tab_stop=False),
        }

    def _middle(self) -> Pieces:
        case, view = self._case, self._view
        if self._named is not None:
            named = view.rules.in_order(self._named.values())
            warning = translated(doubts(view, named) or self.work.stakes)
            note = Piece(PaperSlip(572, 128, warning, size=21), _NOTE.moved(y=42), name=warning, tab_stop=False)
            return line_up(view, _LINE_UP, named, self._name, final=True) | {"note": note}
        label, title, story = on_one_line(LEVELS[self.work.puzzle.difficulty].name, case.where), case.title, case.story
        card = CaseCard(572, 310, art(case.picture), label, translated(title), translated(story))
        pieces = {"case": Piece(card, Pose(_MIDDLE, 162), name=on_one_line(title, story), tab_stop=False)}
        for seat, x in zip(view.opponents, spread(len(view.opponents), _MIDDLE, 192), strict=True):
            size = view.hand_sizes[seat]
            text = translated(
                say_n("{name}: {count} card", "{name}: {count} cards", size, name=shortened(view.players[seat]))
            )
            tag = Tag.fitting(text, 186, 38, fill=WALNUT)
            pieces[f"rival:{seat}"] = Piece(tag, Pose(x, 348), name=text, tab_stop=False)
        heading, text = (tr("Hint"), translated(self._hint.text)) if self._hint else (tr("How to begin"), _advice())
        return pieces | {
            "note": Piece(PaperSlip(572, 190, text, heading, 21), _NOTE.moved(y=22), name=text, tab_stop=False)
        }

    def _hand(self) -> Pieces:
        view, pieces = self._view, {}
        *hand, last = spread(len(view.hand) + 1, _MIDDLE - 6, _HAND_CARD + 8)
        for card, x in zip(view.hand, hand, strict=True):
            name = translated(say("In your hand: {card}", card=card_name(view.rules, card)))
            pieces[f"hand:{card}"] = Piece(
                SuspectCard.of(view.rules, card, _HAND_CARD), Pose(x, 672), 10, name, zooms=True
            )
        return pieces | {"envelope": Piece(Envelope(150, 100), Pose(last + 12, 672, angle=84), z=9)}

    def _take_hint(self) -> None:
        self._hint = self.work.hint()
        self.controls.new_question()  # A double click must not cost two hints.
        self.changed.emit()
        self._point_at(None)
        self._draw()
        announce(self, translated(self._hint.text))

    def _show_line_up(self, shown: bool) -> None:
        """It starts from what the sheet has ticked."""
        ticked = (card for card in self._view.rules.cards if self.work.marks[card, None] is Mark.TICK)
        self._named = {role_of(card): card for card in ticked} if shown else None
        self.controls.new_question()
        self._draw()
        focus_within(self, self.stage.spots.get(f"suspect:{self._view.rules.cards[0]}"))

    def _name(self, card: str) -> None:
        if self._named is not None:
            self._named[role_of(card)] = card
            self._draw()

    def _point_at(self, index: int | None) -> None:
        if index is None:
            self.pad.highlight(cells=self._hint.marks if self._hint else ())
        elif self.work.stars is None:
            self.pad.highlight(rows=self._clues[index].cards)
        elif index < len(steps := self.work.worked_solution):
            self.pad.highlight(cells=steps[index].marks)

    def _tick_off(self, index: int, ticked: bool) -> None:
        self.work.tick_off(index, ticked)
        self.changed.emit()

    def _place_lines(self) -> None:
        self._lines.setGeometry(self.stage.on_screen(_STORY.adjusted(10, 54, -6, -10)).toRect())

    # The answer.

    def _accuse(self) -> None:
        self.work.accuse(self._view.rules.in_order((self._named or {}).values()))
        self._named = self._hint = None
        self.changed.emit()
        self.said.emit(tr("The envelope is opened…"))
        self.controls.offer([])
        self.stage.lock()
        self.stage.remove(*self.stage.keys("line-up", "row:", "suspect:", "doubt:", "note", "hand:"))
        self._lines.setEnabled(False)
        self._animator.play(
            open_envelope(self.stage, self._view.rules, self.work.puzzle.solution, self._ending()), self._opened
        )

    def _ending(self) -> Pieces:
        envelope = Piece(Envelope(150, 100, opening=1), Pose(_MIDDLE, 704, angle=-3), z=20)
        return solution_pieces(self._case, self._view.rules, self.work.puzzle.solution, _SOLUTION, envelope)

    def _opened(self) -> None:
        self.controls.new_question()
        self._show_solution()
        if self.work.stars:
            Confetti(self).show()
        self.answered.emit()

    def _show_solution(self) -> None:
        steps, marks = self.work.worked_solution, Marks()
        for step in steps:
            step.write_on(marks)
        self.pad.turn_to(SheetEditor(self._view, marks))
        self.pad.setEnabled(False)
        self.pad.one_of.hide()
        self._lines.setEnabled(True)
        entries = [ClueRow(at + 1, step.cards if at else (), translated(step.text)) for at, step in enumerate(steps)]
        self._lines.show_entries(entries)
        self.stage.arrange(self._papers(tr("How to work it out")) | self._ending())
        self.said.emit(translated(self.work.verdict))
        another = Action("another", translated(LEVELS[self.work.puzzle.difficulty].another), self._go_on, "primary")
        self.controls.offer([Action("casebook", tr("Back to the casebook"), self._go_back), another])
        focus_within(self)


def _advice() -> str:
    return joined(
        tr("Click a name on the sheet to cross off a card that you hold or have seen."),
        tr("Whoever passed has none of the cards asked for."),
        tr("A card that nobody holds is in the envelope."),
    )
