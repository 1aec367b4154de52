"""Indexes the deck's pictures for the bots: asks permission once, and shows the progress during play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gameshelf.bots.vision.embedding_store import CANNOT_SEE
from gameshelf.controllers.picture_indexer import NO
from gameshelf.controllers.session import Session
from gameshelf.decks.deck import Card, cards_by_id
from gameshelf.errors import BadInput
from gameshelf.i18n import say
from gameshelf.models.install import offline_switch
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tooltip, translated
from gameshelf.views.kit.widgets import row
from gameshelf.views.picture_indexing import (
    IndexingProgress,
    eye_icon,
    index_if_allowed,
    indexer_of,
    offer_indexing,
)
from gameshelf.views.theme import px


class IndexingGauge(QWidget):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__()
        self._shell, self._host, self._indexer = shell, session.host, indexer_of(shell)
        self._session = session
        self._has_begun = False
        self._progress = IndexingProgress(self._indexer)
        self.setLayout(row(eye_icon(), self._progress, gap=6, margin=4))
        self.hide()

    def begin(self) -> None:
        """Once the table is on show, and again if a bot takes a seat later."""
        plan = self._host.plan
        if self._has_begun or not plan.cards_needed:
            return
        if not plan.seats(Driver.BOT):
            self._session.seats_changed.connect(self.begin, Qt.ConnectionType.UniqueConnection)
            return
        self._has_begun = True
        cards = self._cards_in_play()
        self._indexer.progressed.connect(self._show_progress)
        self._indexer.indexed.connect(self._session.seen.refresh)
        self._indexer.failed.connect(self._complain)
        if index_if_allowed(self._shell, cards):
            self._session.bots.allow_looking()
        elif self._shell.settings.bots_look != NO and not all(card.has_words for card in cards):
            self._ask(cards)

    def _cards_in_play(self) -> tuple[Card, ...]:
        cards = cards_by_id(self._host.plan.decks)
        return tuple(cards[each] for each in self._host.deck if each in cards)

    def _ask(self, cards: tuple[Card, ...]) -> None:
        if offline_switch():
            self._complain(BadInput(say("it is not on this computer")))
        elif offer_indexing(self._shell, cards, self._session.bots.allow_looking):
            self._shell.settings.bots_look = NO  # Unless they agree: Escape is an answer too.
            self._shell.settings_changed()

    def _show_progress(self) -> None:
        self._progress.setFixedWidth(px(56))
        self.setToolTip(tooltip(self._progress.status))
        self.setVisible(self._indexer.is_busy)

    def _complain(self, problem: BadInput) -> None:
        self._shell.say(translated(CANNOT_SEE(cause=problem.message)))
