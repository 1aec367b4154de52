"""The casebook's page. It switches between the menu of puzzles and one puzzle's screen."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtWidgets import QLineEdit

from gameshelf.bots.clue_diced.puzzles import Difficulty, Puzzle
from gameshelf.controllers.worker import Worker
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.errors import BadInput
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.casebook.casebook import Casebook
from gameshelf.games.clue_diced.presenters.casebook.levels import PuzzleId, next_puzzle
from gameshelf.games.clue_diced.presenters.casebook.ranks import Rank, rank_of
from gameshelf.games.clue_diced.views.casebook.puzzle_menu import menu_pieces
from gameshelf.games.clue_diced.views.casebook.puzzle_screen import PuzzleScreen
from gameshelf.games.clue_diced.views.lesson import LessonOverlay
from gameshelf.games.clue_diced.views.table_art import table_art
from gameshelf.storage.file_warnings import explain
from gameshelf.storage.files import NewerFormat, UnreadableFile
from gameshelf.storage.household_file import Need
from gameshelf.storage.plans import COLOURS, LONGEST_NAME, Plan, Player
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.pictures import art, preload
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, joined, problem_text, translated
from gameshelf.views.kit.widgets import Headline, Wide, button, column, discard, dropdown
from gameshelf.views.table.stage import Stage
from gameshelf.views.table.top_bar import TopBar


class CasebookPage(Page):
    def __init__(self, shell: Shell, plan: Plan) -> None:
        """`plan` is the game's usual table, whose people are offered as detectives."""
        super().__init__(shell, plan.game)
        self.puzzle_screen: PuzzleScreen | None = None
        self._plan = plan
        self._worker = Worker()
        self._awaited: PuzzleId | None = None
        self.casebook = Casebook(plan, translated(labels.DEFAULT_DETECTIVE), self._warn)
        self._menu = Stage()
        self._headline = Headline()
        self._headline.setObjectName("headline")
        self._who = dropdown(translated(labels.WHOSE_CASEBOOK), [], 0, self._choose_detective)
        self._who.setObjectName("detective")
        self._who.setMinimumContentsLength(11)
        back = button(translated(labels.BACK), self.back, "icon", glyph="back", name="back")
        how_to = button(
            translated(labels.HOW_TO_PLAY), partial(shell.show_help, plan.game), "icon", glyph="help", name="help"
        )
        self._lesson = button(translated(labels.START_LESSON), self._start_lesson, "quiet", glyph="book", name="lesson")
        self._column = column(
            TopBar(back, Wide(self._headline), self._lesson, self._who, how_to), Wide(self._menu), gap=0
        )
        self.setLayout(self._column)

    def entered(self) -> None:
        self._show_menu()

    def preload_steps(self) -> Iterator[None]:
        return preload(map(art, table_art(self._plan)))

    def left(self) -> None:
        self._close_puzzle()
        self._worker.close()
        self._menu.close_down()

    def refreshed(self) -> None:
        self._menu.redraw_sharp()
        if self.puzzle_screen:
            self.puzzle_screen.refreshed()

    def back(self) -> None:
        if not self.puzzle_screen:
            super().back()
        elif not self.puzzle_screen.step_back():
            self._show_menu()

    @property
    def _needs_large_print(self) -> bool:
        return self.shell.household.has_need(Need.LARGE_PRINT, self.casebook.detective.name)

    def _show_menu(self) -> None:
        self._close_puzzle()
        self.shell.set_large_print(self._needs_large_print)
        self._awaited = None
        self._who.clear()
        self._who.addItems([*self.casebook.names, translated(labels.NEW_DETECTIVE)])
        self._who.show()
        self._lesson.show()
        self._menu.show()
        self._column.activate()
        self._menu.arrange(menu_pieces(self.casebook.detective, self.casebook.offers(date.today()), self._generate))
        self._say(translated(labels.CHOOSE_PUZZLE))
        focus_within(self, self._menu.spots[f"today:{Difficulty.EASY}"])

    def _start_lesson(self) -> None:
        LessonOverlay(self, Player(self.casebook.detective.name, COLOURS[0]), ClueRules.of(self._plan.rules))

    def _choose_detective(self, index: int) -> None:
        if index < len(self.casebook.names):
            self._switch_to(self.casebook.names[index])
            return
        self._who.setCurrentIndex(0)
        dialog, entry = Dialog(self.shell, translated(labels.ASK_DETECTIVE)), QLineEdit(maxLength=LONGEST_NAME)
        entry.setObjectName("name")
        entry.setAccessibleName(translated(labels.NAME))
        entry.returnPressed.connect(dialog.dismiss)
        entry.returnPressed.connect(lambda: self._switch_to(entry.text()))
        dialog.body.addWidget(entry)
        take = DialogButton(translated(labels.OPEN_CASEBOOK), lambda: self._switch_to(entry.text()), "primary", "ok")
        offer(dialog, [DialogButton(translated(labels.CANCEL)), take])
        dialog.present(entry)

    def _switch_to(self, name: str) -> None:
        if self.casebook.switch_to(name):
            self._show_menu()

    def _generate(self, puzzle_id: PuzzleId) -> None:
        self._awaited = puzzle_id
        self._say(translated(labels.LOADING_PUZZLE))
        job = partial(puzzle_id.make, self.casebook.detective.name)
        self._worker.run(job, partial(self._show_puzzle, puzzle_id))

    def _show_puzzle(self, puzzle_id: PuzzleId, puzzle: Puzzle) -> None:
        if puzzle_id is not self._awaited:
            return
        self._close_puzzle()
        self._awaited, casebook = None, self.casebook
        self.puzzle_screen = screen = PuzzleScreen(casebook.begin(puzzle), self, is_large=self._needs_large_print)
        screen.said.connect(self._say)
        screen.changed.connect(partial(casebook.save, screen.presenter.attempt))
        screen.answered.connect(partial(self._promote, rank_of(casebook.detective)))
        screen.leave_wanted.connect(self._show_menu)
        screen.another_wanted.connect(lambda: self._generate(next_puzzle(puzzle.difficulty, casebook.detective)))
        self._menu.hide()
        self._who.hide()
        self._lesson.hide()
        self._column.addWidget(screen, 1)
        screen.show()
        self._column.activate()
        screen.begin()
        focus_within(screen)

    def _close_puzzle(self) -> None:
        if screen := self.puzzle_screen:
            self.puzzle_screen = None
            screen.close_down()
            self._column.removeWidget(screen)
            discard(screen)

    def _promote(self, before: Rank) -> None:
        if promotion := self.casebook.promotion(before):
            self._say(joined(self._headline.text(), promotion))  # A toast would cover the envelope.

    def _warn(self, problem: BadInput) -> None:
        if isinstance(problem, NewerFormat | UnreadableFile):
            self.shell.say(translated(explain(problem, labels.RANKS_NOT_SAVED)))
        else:
            self.shell.say(joined(translated(labels.RANKS_NOT_SAVED), problem_text(problem)))

    def _say(self, text: str) -> None:
        self._headline.setText(text)
        announce(self._headline, text)
