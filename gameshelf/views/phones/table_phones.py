"""Joins a table's page to its phones."""

from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QBoxLayout, QLineEdit

from gameshelf.controllers.session import Session
from gameshelf.engine.moves import Seat
from gameshelf.errors import BadInput
from gameshelf.i18n import shortened
from gameshelf.phones.service import PhoneService
from gameshelf.presenters.manual import phone_manual
from gameshelf.presenters.phone_blocks import Block
from gameshelf.presenters.setup.default_names import is_default_name
from gameshelf.presenters.setup.last_table import remember_table
from gameshelf.storage.plans import Driver
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.overlay import ask, top_overlay
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, problem_text, tr, tr_n
from gameshelf.views.kit.widgets import button, label
from gameshelf.views.phones.invitation_dialog import InvitationDialog
from gameshelf.views.phones.seat_request_dialog import SeatRequestDialog
from gameshelf.views.table.curtain import CurtainOverlay
from gameshelf.views.table.pause_menu import PauseMenu
from gameshelf.views.table.table import Table
from gameshelf.views.theme import tuning


class TablePhones(QObject):
    def __init__(
        self, shell: Shell, entry: WindowEntry, session: Session, table: Table[Any], top_bar: QBoxLayout
    ) -> None:
        super().__init__(table)
        self.service: PhoneService | None = None
        self._shell, self._session, self._host, self._table = shell, session, session.host, table
        self._entry = entry
        self._invitation: InvitationDialog | None = None
        self._plan_invited = self._host.plan
        self._awaited: set[str] | None = None  # While the table opens.
        self._sign = label("", "alarm")
        self._sign.setObjectName("away")
        self._button = button(tr("Phones"), self.show_invitation, "icon", glyph="phone", name="phone-seats")
        self._knock = button(tr("A phone asks for a seat"), self._hear_request, "quiet", glyph="phone", name="knock")
        self._question: SeatRequestDialog | None = None
        self._retry = QTimer(self, singleShot=True, interval=300)
        self._retry.timeout.connect(self._show_requests)
        for widget in (self._knock, self._sign, self._button):
            top_bar.insertWidget(top_bar.count() - 2, widget)  # Before the help, which keeps its corner.
            widget.lower()  # Or it would shine through what lies over the page already.
            widget.hide()
        table.drawn.connect(self._table_drawn)

    def show_invitation(self) -> None:
        """Starts serving if need be. Raises `BadInput` only for the command line, before the window shows."""
        plan, shell = self._host.plan, self._shell
        is_opening = plan.phones and not self.service
        try:
            service = self.service or self._start()
        except BadInput as problem:
            if not shell.isVisible():
                raise
            self._host.use_phones(False)
            self._host.begin()
            ask(shell, tr("Phones cannot join"), problem_text(problem))
            return
        if self._invitation:
            return
        self._invitation = InvitationDialog(shell, self._session, service, self.stop)
        self._invitation.dismissed.connect(self._invitation_dismissed)
        self._invitation.present()
        self._plan_invited = self._host.plan
        if is_opening:
            self._awaited = self._expected()
        self._show_presence()

    def stop(self) -> None:
        """Goes on without phones: their seats come back to the computer, and the address is never used again."""
        if self._invitation:
            self._invitation.dismiss()
        if service := self.service:
            self.service = None
            service.retire()
        self._show_presence()

    def close(self) -> None:
        if service := self.service:
            self.service = None
            service.close()

    def _start(self) -> PhoneService:
        shell = self._shell
        self._host.open_lobby()
        self.service = service = PhoneService(self._session, shell.phone_memory, shell.settings, shell.listen)
        service.hub.manual = self._manual
        if shell.listen or not shell.isVisible():  # The command line asked for phones.
            print(service.address, flush=True)
        service.joining.changed.connect(self._show_presence)
        service.joining.changed.connect(self._show_requests)
        return service

    def _expected(self) -> set[str] | None:
        """Whose phones let play begin by itself. A table with an unnamed seat does not say who is coming."""
        plan, memory = self._host.plan, self._shell.phone_memory
        on_phones, here = (
            {plan.names[at] for at in plan.seats(each)} for each in (Driver.ON_PHONE, Driver.AT_COMPUTER)
        )
        if on_phones and self._host.has_moves:
            return on_phones
        if on_phones:
            return on_phones | {name for name in here if not memory.knows(name)}
        return None if any(is_default_name(name, tuning.language) for name in here) else here

    def _manual(self) -> list[Block]:
        plan = self._host.plan
        return phone_manual(self._entry, plan.rules, len(plan.players))

    def _invitation_dismissed(self) -> None:
        self._invitation = self._awaited = None
        had_begun = self._host.has_begun
        self._host.begin()
        if self.service and not had_begun and self._host.plan != self._plan_invited:
            remember_table(self._host.plan, self._shell.settings, tuning.language)
            self._shell.settings_changed()

    def _table_drawn(self) -> None:
        if self.service:
            self.service.hub.table_shows(self._table.snapshot.view)

    def _show_requests(self) -> None:
        """The question waits while anyone's cards are on the screen, since it would give the room a reason to look."""
        is_waiting = bool(self.service and self.service.joining.requests) and not self._question
        self._knock.setVisible(is_waiting)
        if is_waiting and self._is_room_looking():
            self._ask()
        elif is_waiting:
            self._retry.start()

    def _is_room_looking(self) -> bool:
        overlay = top_overlay(self._shell)
        is_private = self._session.screen.holder is not None or self._table.snapshot.view.seat is not None
        return not is_private and (
            isinstance(overlay, CurtainOverlay | InvitationDialog | PauseMenu) or self._is_idle(overlay)
        )

    def _is_idle(self, overlay: object) -> bool:
        """Nothing is being acted out, read or typed."""
        field = self._shell.focusWidget()
        is_typing = (isinstance(field, QLineEdit) and field.text()) or self._table.ballot.entry.is_begun
        return not (overlay or self._host.is_held or is_typing)

    def _hear_request(self) -> None:
        self._session.screen.hide_cards()
        self._ask()

    def _ask(self) -> None:
        if self.service and self.service.joining.requests and not self._question:
            self._question = SeatRequestDialog(self._shell, self.service.joining, self.service.joining.requests[0])
            self._question.dismissed.connect(self._answered)
            self._knock.hide()
            self._question.present(self._question)

    def _answered(self) -> None:
        self._question = None
        self._show_presence()
        self._retry.start()

    def _show_presence(self) -> None:
        away = self.service.joining.away if self.service else frozenset()
        self._table.set_away(away)
        self._button.setVisible(self.service is not None)
        self._sign.setVisible(bool(away))
        if (text := self._away_text(away)) != self._sign.text():
            self._sign.setText(text)
            announce(self._sign, text)
        if self.service and self._invitation and self._awaited is not None:
            joining, plan = self.service.joining, self._host.plan
            missing = away or self._awaited & {plan.names[seat] for seat in plan.seats(Driver.AT_COMPUTER)}
            more_may_come = not self._host.has_moves and (joining.onlookers or joining.has_newcomers)
            if not missing and not more_may_come and top_overlay(self._shell) is self._invitation:
                self._invitation.dismiss()

    def _away_text(self, away: frozenset[Seat]) -> str:
        if len(away) == 1:
            return tr("{name} is away").format(name=shortened(self._host.plan.players[min(away)].name, 12))
        return tr_n("{count} is away", "{count} are away", len(away)).format(count=len(away)) if away else ""
