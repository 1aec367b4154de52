"""A table's bots at work, away from the window's thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError

from PySide6.QtCore import QObject, Signal

from gameshelf.bots import bots_for
from gameshelf.bots.characters import Remark, characters_at
from gameshelf.controllers.worker import Worker
from gameshelf.engine.match import Match
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.refusals import Refusal
from gameshelf.engine.view import Prompt, View
from gameshelf.storage.plans import Driver, Plan


class Thinker(QObject):
    """It hands the bots only views, and makes no move itself."""

    remarked = Signal(object, object)  # A bot's Remark, and the room's view that it is about.
    handicapped = Signal(object)  # A Refusal: the bots lack their model.
    fetching = Signal(int, int)  # The bots' download, or their first reading of the cards: so far, and in all.

    def __init__(self, plan: Plan, parent: QObject) -> None:
        super().__init__(parent)
        self.bots = bots_for(plan.game, plan.decks, remember=True, children=plan.children, language=plan.language)
        self._is_prepared = False
        self._worker = Worker()

    def close(self) -> None:
        self._worker.close()

    def prepare(self) -> None:
        """Loads what the bots need. Later calls do nothing."""

        def progress(done: int, total: int) -> None:
            if self._worker.closed:
                raise CancelledError
            self._worker.post(lambda: self.fetching.emit(done, total))

        def prepared(handicap: Refusal | None) -> None:
            if handicap:
                self.handicapped.emit(handicap)

        if not self._is_prepared:
            self._is_prepared = True
            self._worker.run(lambda: self.bots.prepare(progress), prepared)

    def watch(self, room: View, plan: Plan) -> None:
        """Shows the bots a move, and lets one of them remark on it."""

        def made(remark: Remark | None) -> None:
            if remark:
                self.remarked.emit(remark, room)

        people = plan.seats(Driver.COMPUTER) + plan.seats(Driver.PHONE)
        self._worker.run(lambda: self.bots.watch(room, people))
        if speakers := characters_at(plan.players):
            self._worker.run(lambda: self.bots.remark(room, speakers), made)

    def choose(self, match: Match, plan: Plan, prompt: Prompt, done: Callable[[PlayerMove | None], object]) -> None:
        """A bot's own answer."""
        view, luck = match.view(prompt.seat), match.luck_for(prompt)

        def think() -> PlayerMove:
            self.bots.seats = plan.seats(Driver.BOT)
            return self.bots.choose(view, plan.players[prompt.seat].level, luck)

        self._worker.run(think, done)

    def spare(self, match: Match, prompt: Prompt, done: Callable[[PlayerMove | None], object]) -> None:
        """The answer for a person who has asked to be spared throws or routine moves."""
        view = match.view(prompt.seat)
        self._worker.run(lambda: self.bots.bare_throw(prompt) or self.bots.routine_move(view), done)
