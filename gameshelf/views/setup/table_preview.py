"""A picture of the table that is being set up, in whatever room the choices leave."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPaintEvent

from gameshelf.decks.deck import Card
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.illustration_layout import WIDTH
from gameshelf.views.help.illustration import Illustration
from gameshelf.views.kit.translation import tr
from gameshelf.views.theme import px

_CANVAS = QSizeF(WIDTH, 288)
_LEAST_HEIGHT = 110


class TablePreview(Illustration):
    def __init__(self, draft: PlanDraft, entry: WindowEntry, deck: Callable[[], Sequence[Card]]) -> None:
        super().__init__(draft.plan.game, _CANVAS)
        self._draft, self._entry, self._deck = draft, entry, deck
        draft.on_change(self._show_plan)
        self._show_plan()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() >= px(_LEAST_HEIGHT):
            super().paintEvent(event)

    def _show_plan(self) -> None:
        plan = self._draft.plan
        self.show_pieces(self._entry.views().preview(plan, self._deck()), tr("A picture of this table"))
