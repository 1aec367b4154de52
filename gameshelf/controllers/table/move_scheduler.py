"""Makes the moves that no person makes: those of chance and of bots, and people's routine ones."""

from functools import partial

from gameshelf.controllers.table.autoplay import Autoplay, Pace
from gameshelf.controllers.table.bot_runner import BotRunner
from gameshelf.controllers.table.holds import Holds
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.protocols import SingleShotTimer
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.view import Prompt
from gameshelf.storage.saves import Save


class MoveScheduler:
    """A bot's move waits for both its answer and the timer, so the delay never tells how hard the choice was."""

    def __init__(
        self, save: Save, host: Host, holds: Holds, autoplay: Autoplay, bots: BotRunner, timer: SingleShotTimer
    ) -> None:
        """The timer's timeout must call `advance`."""
        self.thinking_ms = 0
        self._save, self._host, self._holds, self._autoplay, self._bots = save, host, holds, autoplay, bots
        self._timer = timer
        self._asked: Prompt | None = None
        self._answer: PlayerMove | None = None

    def wake(self) -> None:
        """Call it whenever a move may have become possible."""
        if not self._timer.isActive():
            self._timer.start(0)

    def stop_waiting(self) -> None:
        self._timer.start(0)

    def advance(self) -> None:
        if self._holds.is_any or self._timer.isActive():
            return
        if move := self._save.match.automatic_move():
            if not self._host.prompts:
                self._host.play(move)
            return
        if self._autoplay.needs_bots:
            self._bots.prepare()  # Only now, so that loading does not make the deal stutter.
        prompt = self._autoplay.next_automatic_prompt()
        if prompt != self._asked:
            self._ask(prompt)
        elif self._answer:
            answer, self._asked, self._answer = self._answer, None, None
            self._host.play(answer)

    def _ask(self, prompt: Prompt | None) -> None:
        self._asked, self._answer = prompt, None
        if prompt is None:
            return
        match = self._save.match
        self._timer.start(self.thinking_ms // len(match.prompts) if self._autoplay.pace is Pace.NORMAL else 0)
        if self._autoplay.is_for_bot(prompt):
            self._bots.choose(match, self._save.plan, prompt, partial(self._take_answer, prompt))
        else:
            self._take_answer(prompt, self._autoplay.routine_answer(prompt))

    def _take_answer(self, prompt: Prompt, move: PlayerMove | None) -> None:
        if self._asked is not prompt:
            return
        if prompt in self._save.match.prompts:
            self._answer = self._bots.legal_answer(self._save.match, prompt, move)
        else:
            self._asked = None  # Someone else has answered it meanwhile.
        self.advance()
