"""The Clue Diced table."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gameshelf.controllers.worker import Worker
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import View
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.lesson.offer import newcomers, remember_first_game, remember_offer
from gameshelf.games.clue_diced.presenters.speech import spoken_case
from gameshelf.games.clue_diced.views import case_file, positions
from gameshelf.games.clue_diced.views.board.base_table import BaseClueTable
from gameshelf.games.clue_diced.views.knowledge_chart import KnowledgeChart
from gameshelf.games.clue_diced.views.large_print import SHEET_KEY, folded_sheet
from gameshelf.games.clue_diced.views.lesson import LessonOverlay
from gameshelf.games.clue_diced.views.log.panel import FullLogOverlay, LogPanel
from gameshelf.games.clue_diced.views.pieces.title_plaque import title_plaque
from gameshelf.games.clue_diced.views.scene_overlay import SceneOverlay
from gameshelf.games.clue_diced.views.sheet.table_sheet import TableSheet
from gameshelf.games.clue_diced.views.sheet.wide_overlay import WideSheetOverlay
from gameshelf.presenters.attendance import is_unattended
from gameshelf.presenters.panel import Draft
from gameshelf.presenters.presenter import MoveHint, Presenter, Secret
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.overlay import DialogButton, Overlay, top_overlay
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.controls import Action
from gameshelf.views.table.piece import Pieces, Pose
from gameshelf.views.theme import Speed, tuning


class ClueTable(BaseClueTable):
    def __init__(self, presenter: Presenter[ClueView], notes: SavedNotes) -> None:
        super().__init__(presenter, notes)
        self._worker = Worker()
        self.sheet = TableSheet(self.stage, notes, self._worker)
        self.log = LogPanel(self.stage, self._read_log)
        self._whole_log: FullLogOverlay | None = None
        QShortcut(QKeySequence("C"), self, self._read_case_file)
        QShortcut(QKeySequence("L"), self, self._read_log)
        QShortcut(QKeySequence(SHEET_KEY), self, self._unfold_by_key)
        self.drawn.connect(self._update_sheet_and_log)
        self.stage.rescaled.connect(self._move_papers)

    def pieces(self, snapshot: Snapshot[ClueView]) -> Pieces:
        file = case_file.closed_file(self.case, self._read_case_file)
        pieces = super().pieces(snapshot) | self._papers(snapshot.view) | {"case-file": file}
        if not self.presenter.has_large_cards(snapshot):
            return pieces
        pose = positions.centre(positions.SHEET) if snapshot.view.outcome else Pose(positions.MIDDLE, 672)
        return pieces | folded_sheet(pose, self._unfold_sheet)

    @property
    def uncovered(self) -> QWidget:
        """So that a card can be crossed off while it is in sight."""
        return self.sheet

    def public_log_in(self, page: QWidget) -> QRect:
        return self.log.public_place().translated(self.stage.mapTo(page, QPoint()))

    def reveal(self, secret: Secret) -> SceneOverlay:
        """What a turn brings to light stays on the sheet, so it needs no press, unless its reader starts marking."""
        if self.sheet.is_folded:  # In large print she takes her time.
            unfold = Action("open-sheet", translated(labels.OPEN_SHEET), self._unfold_sheet, glyph="sheet")
            return self._show_secret(secret, None, unfold)
        scene = super().reveal(secret)
        if secret.key in ("showed", "picked", "peeked") and tuning.pace:
            scene.leave_after(Speed.RECAP)
            self.sheet.marked.connect(scene.stay)
            scene.dismissed.connect(self.controls.new_question)  # So that a late press cannot end the turn.
        return scene

    def prologue(self) -> Overlay:
        """It also offers the first case to whoever has not had that offer, until somebody has answered it."""
        scene, plan, new = self._case_file(), self.presenter.plan, newcomers(self.snapshot.players)
        pupils = [each for each in self.snapshot.players if each.name in new]

        def learn() -> None:
            remember_offer(new)
            scene.stay()
            LessonOverlay(self.ancestor(Page), pupils[0], self.snapshot.view.rules, for_paper=bool(plan.paper_seats))

        def begin() -> None:
            remember_offer(newcomers(self.snapshot.players))
            scene.dismiss()

        scene.dismissed.connect(lambda: remember_first_game(self.snapshot.players))
        offer = translated(labels.OFFER_LESSON)
        lesson = [Action("lesson", offer, learn, glyph="book")] if new else []
        self._open(scene, [*lesson, Action("go-on", translated(labels.TAKE_CASE), begin, "primary", glyph="next")])
        if is_unattended(plan.players, expects_phones=plan.phones):
            scene.leave_after(2 * Speed.LINGER)
        return scene

    def forget_choices(self) -> None:
        super().forget_choices()
        self.advice.put_away()

    def show_hint(self, prompt_id: str, hint: MoveHint) -> None:
        if prompt_id in (prompt.id for prompt in self.snapshot.prompts):  # Not if the screen has been passed on.
            choices = [DialogButton(translated(labels.CLOSE), self.advice.put_away, name="close-hint", glyph="close")]
            if hint.draft:
                choices.append(
                    DialogButton(
                        translated(labels.TAKE_HINT),
                        partial(self._take_hint, hint.draft),
                        name="take-hint",
                        glyph="check",
                    )
                )
            self.advice.say(translated(hint.text), translated(labels.HINT), choices)

    def end_screen_extra(self, view_of: Callable[[Seat], View]) -> QWidget:
        return KnowledgeChart(self.snapshot.players, view_of, self._worker)

    def take_focus(self) -> None:
        """Whoever is reading their sheet or the log is left to it while others play."""
        focused = self.focusWidget()
        reading = focused and focused.hasFocus() and (focused is self.log or self.sheet.isAncestorOf(focused))
        if self.snapshot.prompts or self.snapshot.view.outcome or not reading:
            super().take_focus()

    def refreshed(self) -> None:
        super().refreshed()
        self.sheet.fit()
        self.log.fit()

    def close_down(self) -> None:
        self._worker.close()
        super().close_down()

    def _papers(self, view: ClueView) -> Pieces:
        """What depends on the window's shape."""
        paper = self.log.paper(view)
        if view.open_hands or paper.rect.intersects(positions.SMALL_LOG):
            return {"log-paper": paper}
        return {"log-paper": paper, "nameplate": title_plaque(self.case, view)}

    def _move_papers(self) -> None:
        if self.log.view:  # Something has been drawn. The log may be a view behind, since drawing can resize the stage.
            self.stage.swap(("log-paper", "nameplate"), self._papers(self.snapshot.view))

    def _read_log(self) -> None:
        view = self.log.view
        if view and not top_overlay(self.window()):
            page = self.ancestor(Page)
            self._whole_log = FullLogOverlay(page, self.stage, None if self.sheet.isHidden() else self.sheet, view)

    def _unfold_sheet(self) -> None:
        WideSheetOverlay(self.ancestor(Page), self.stage, self.sheet, self.snapshot.players)

    def _unfold_by_key(self) -> None:
        if self.sheet.is_folded and not top_overlay(self.window()):
            self._unfold_sheet()

    def _read_case_file(self) -> None:
        if not top_overlay(self.window()):
            scene = self._case_file()
            scene.pauses_play = True
            self._open(
                scene, [Action("go-on", translated(labels.CLOSE_CASE_FILE), scene.dismiss, "primary", glyph="close")]
            )
            self.ancestor(Page).shell.voice.say(spoken_case(self.case, self.snapshot.view.rules.roles))

    def _case_file(self) -> SceneOverlay:
        scene = SceneOverlay(self.ancestor(Page), self.stage)
        scene.setObjectName("open-file")
        scene.setAccessibleName(case_file.accessible_name(self.case, self.snapshot.view.rules))
        return scene

    def _open(self, scene: SceneOverlay, actions: Sequence[Action]) -> None:
        pieces = case_file.open_file(self.case, self.snapshot.view.rules)
        scene.play(pieces, partial(case_file.slide_in, pieces), actions)

    def _take_hint(self, draft: Draft) -> None:
        self.advice.put_away()
        self.change_draft(draft)

    def _update_sheet_and_log(self) -> None:
        self.sheet.is_folded = self.presenter.has_large_cards(self.snapshot)
        self.sheet.show_view(self.snapshot.view)
        self.log.show_view(self.snapshot.view)
        if self._whole_log and isValid(self._whole_log):
            self._whole_log.follow(self.snapshot.view)
