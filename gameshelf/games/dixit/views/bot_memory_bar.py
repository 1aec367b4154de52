"""How much the Dixit bots remember, and the way to clear it."""

from PySide6.QtWidgets import QFrame

from gameshelf.bots.dixit import memory
from gameshelf.controllers.worker import Worker
from gameshelf.errors import BadInput
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.painting import draw_glyph
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import problem_text, tr, tr_n
from gameshelf.views.kit.widgets import Drawing, ElidedLabel, button, row


class BotMemoryBar(QFrame):
    def __init__(self, shell: Shell, worker: Worker, *, played: bool) -> None:
        """Hidden from people who have not played Dixit, unless there is something to forget."""
        super().__init__()
        self._shell, self._worker, self._played = shell, worker, played
        self._text = ElidedLabel("", "muted")
        self._text.setObjectName("bot-memory")
        self._forget = button(tr("Make them forget"), self._ask, "quiet", name="forget")
        self._forget.hide()
        bot = Drawing(24, 24, lambda painter, rect: draw_glyph(painter, rect, "bot"))
        self.setLayout(row(bot, self._text, self._forget))
        self.hide()
        self._count()

    def _count(self) -> None:
        self._worker.run(memory.remembered_count, self._show)

    def _show(self, count: int) -> None:
        some = tr_n(
            "The Dixit bots remember {count} of your clues, to understand you better.",
            "The Dixit bots remember {count} of your clues, to understand you better.",
            count,
        )
        none = tr("The Dixit bots remember none of your clues. They learn from those typed at this computer.")
        self._text.setText(some.format(count=count) if count else none)
        self._forget.setVisible(count > 0)
        if count or self._played:
            self.show()

    def _ask(self) -> None:
        choices = [
            DialogButton(tr("Let them remember"), kind="primary", name="keep"),
            DialogButton(tr("Forget"), lambda: self._worker.run(_forget, self._forgotten), "danger", "delete"),
        ]
        text = tr("The bots will forget every clue they have learnt from you. Your saved games stay as they are.")
        ask(self._shell, tr("Make the bots forget?"), text, choices)

    def _forgotten(self, problem: BadInput | None) -> None:
        if problem:
            ask(self._shell, tr("That did not work"), problem_text(problem))
        self._count()


def _forget() -> BadInput | None:
    try:
        memory.forget_all()
    except BadInput as problem:
        return problem
    return None
