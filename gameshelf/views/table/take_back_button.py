"""The button that takes a move back while others have still to make theirs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.controllers.session import Session
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import Refusal
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import problem_text, tr, translated
from gameshelf.views.kit.widgets import icon
from gameshelf.views.table.ask_who import ask_who


class TakeBackButton(QPushButton):
    """It shows no secret, so it needs no curtain: the question is only asked again."""

    def __init__(self, shell: Shell, session: Session, parent: QWidget) -> None:
        super().__init__(parent, autoDefault=True)
        self._shell, self._session, self._host, self._screen = shell, session, session.host, session.screen
        self.setObjectName("take-back")
        self.setIcon(icon("take-back"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._press)
        session.cued.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(bool(offers := self._screen.offers))
        if offers:
            text = translated(self._session.presenter.offer_button(self._host.view(self._screen.holder)))
            self.setText(f" {text}")
            self.setAccessibleName(text)

    def _press(self) -> None:
        offers, players = self._screen.offers, self._host.plan.players

        def take(seat: Seat) -> None:
            try:
                self._host.take_offer(seat, offers[seat])
            except Refusal as refusal:
                self._shell.say(problem_text(refusal))
            else:
                self._screen.ask_first(seat)

        if (holder := self._screen.holder) is not None and offers:
            take(holder)
        elif offers:
            people = {seat: players[seat] for seat in offers}
            text = tr("They will be asked to choose again.")
            ask_who(self._shell, tr("Who has changed their mind?"), text, people, take, "retract")
