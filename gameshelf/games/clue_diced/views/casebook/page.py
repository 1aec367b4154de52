"""The casebook's page: whose it is, and the way from its folders to a puzzle and back."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QLineEdit

from gameshelf.bots.clue_diced.puzzles import Difficulty, Puzzle, make_puzzle
from gameshelf.controllers.worker import Worker
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.errors import BadInput, as_bad_input
from gameshelf.games.clue_diced.detective_profiles import Detective, read_detectives, update_detective
from gameshelf.games.clue_diced.options import NO_MURDERS
from gameshelf.games.clue_diced.presenters.casebook.attempt import PuzzleAttempt
from gameshelf.games.clue_diced.presenters.casebook.levels import PuzzleId, next_puzzle, rank_of
from gameshelf.games.clue_diced.views.casebook.puzzle_menu import menu_pieces
from gameshelf.games.clue_diced.views.casebook.puzzle_screen import PuzzleScreen
from gameshelf.games.clue_diced.views.lesson import LessonOverlay
from gameshelf.storage.names import name_key
from gameshelf.storage.plans import LONGEST_NAME, Plan
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, joined, problem_text, tr, translated
from gameshelf.views.kit.widgets import Headline, Wide, button, column, discard, dropdown, row
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import em


class CasebookPage(Page):
    def __init__(self, shell: Shell, plan: Plan) -> None:
        """`plan` is the game's usual table, whose people are offered as detectives."""
        super().__init__(shell, plan.game)
        self.desk: PuzzleScreen | None = None
        self._plan = plan
        self._worker = Worker()
        self._awaited: PuzzleId | None = None
        self._has_complained = False
        self._detectives = self._everyone()
        self._drawer = Stage()
        self._headline = Headline()
        self._headline.setObjectName("headline")
        self._who = dropdown(tr("Whose casebook"), [], 0, self._choose_detective)
        self._who.setObjectName("detective")
        self._who.setMinimumWidth(em(190))
        back = button(tr("Back"), self.back, "icon", glyph="back", name="back")
        how_to = button(tr("How to play"), partial(shell.show_help, plan.game), "icon", glyph="help", name="help")
        self._lesson = button(tr("First case"), self._teach, "quiet", glyph="book", name="lesson")
        self._column = column(
            row(back, Wide(self._headline), self._lesson, self._who, how_to, margin=6), Wide(self._drawer), gap=0
        )
        self.setLayout(self._column)

    @property
    def detective(self) -> Detective:
        return self._detectives[0]

    def entered(self) -> None:
        self._show_drawer()

    def left(self) -> None:
        self._clear_desk()
        self._worker.close()
        self._drawer.close_down()

    def refreshed(self) -> None:
        self._drawer.redraw_sharp()
        if self.desk:
            self.desk.refreshed()

    def back(self) -> None:
        if not self.desk:
            super().back()
        elif not self.desk.step_back():
            self._show_drawer()

    def _everyone(self) -> list[Detective]:
        try:
            known = read_detectives()
        except BadInput as error:
            self._complain(error)
            known = []
        everyone: dict[str, Detective] = {}
        people = [Detective(player.name) for player in self._plan.players if player.is_person]
        for detective in (*known, *people):
            everyone.setdefault(name_key(detective.name), detective)
        return [each for key, each in everyone.items() if key] or [Detective(tr("Detective"))]

    def _show_drawer(self) -> None:
        self._clear_desk()
        self._awaited = None
        self._who.clear()
        self._who.addItems([*(each.name for each in self._detectives), tr("Somebody else…")])
        self._who.show()
        self._lesson.show()
        self._drawer.show()
        self._column.activate()
        self._drawer.arrange(
            menu_pieces(self.detective, date.today(), self._take_up, murders=not NO_MURDERS.is_on(self._plan))
        )
        self._say(tr("The casebook: choose a case to solve."))
        focus_within(self, self._drawer.spots[f"today:{Difficulty.EASY}"])

    def _teach(self) -> None:
        LessonOverlay(self, self.detective.name, ClueRules.of(self._plan.rules))

    def _choose_detective(self, index: int) -> None:
        if index < len(self._detectives):
            self._turn_to(self._detectives[index].name)
            return
        self._who.setCurrentIndex(0)
        dialog, entry = Dialog(self.shell, tr("Who is the detective?")), QLineEdit(maxLength=LONGEST_NAME)
        entry.setObjectName("name")
        entry.setAccessibleName(tr("Name"))
        entry.returnPressed.connect(dialog.dismiss)
        entry.returnPressed.connect(lambda: self._turn_to(entry.text()))
        dialog.body.addWidget(entry)
        take = DialogButton(tr("Open their casebook"), lambda: self._turn_to(entry.text()), "primary", "ok")
        offer(dialog, [DialogButton(tr("Cancel")), take])
        dialog.present(entry)

    def _turn_to(self, name: str) -> None:
        if key := name_key(name):
            self._detectives.append(Detective(" ".join(name.split())))
            chosen = next(each for each in self._detectives if name_key(each.name) == key)
            self._detectives = [chosen, *(each for each in self._detectives if name_key(each.name) != key)]
            self._show_drawer()

    def _take_up(self, folder: PuzzleId) -> None:
        self._awaited = folder
        self._say(tr("Fetching the file…"))
        job = partial(make_puzzle, folder.difficulty, folder.seed, self.detective.name)
        self._worker.run(job, partial(self._lay_out, folder))

    def _lay_out(self, folder: PuzzleId, puzzle: Puzzle) -> None:
        if folder is not self._awaited:
            return
        self._clear_desk()
        self._awaited, work = None, PuzzleAttempt(puzzle, self.detective)
        self.desk = desk = PuzzleScreen(
            work,
            folder.case(murders=not NO_MURDERS.is_on(self._plan)),
            self._show_drawer,
            lambda: self._take_up(next_puzzle(folder.difficulty, self.detective)),
        )
        desk.said.connect(self._say)
        desk.changed.connect(partial(self._keep, work))
        desk.answered.connect(partial(self._promote, rank_of(self.detective).number))
        self._drawer.hide()
        self._who.hide()
        self._lesson.hide()
        self._column.addWidget(desk, 1)
        desk.show()
        self._column.activate()
        desk.begin()
        focus_within(desk)

    def _clear_desk(self) -> None:
        if desk := self.desk:
            self.desk = None
            desk.close_down()
            self._column.removeWidget(desk)
            discard(desk)

    def _keep(self, work: PuzzleAttempt) -> None:
        """If the file cannot be used, the results last as long as the page does."""
        work.store_in(self.detective)
        try:
            self._detectives[0] = update_detective(self.detective.name, work.store_in)
        except (BadInput, OSError) as error:
            self._complain(as_bad_input(error))

    def _promote(self, rank_before: int) -> None:
        if (rank := rank_of(self.detective)).number > rank_before:
            promotion = tr("Promoted! Your rank is now {rank}.").format(rank=translated(rank.title))
            self._say(joined(self._headline.text(), promotion))  # A toast would lie on the envelope.

    def _complain(self, problem: BadInput) -> None:
        if not self._has_complained:
            self._has_complained = True
            self.shell.say(joined(tr("You can play, but ranks are not being kept."), problem_text(problem)))

    def _say(self, text: str) -> None:
        self._headline.setText(text)
        announce(self._headline, text)
