"""The phones' part of a table's page: the invitation, who is away, and requests to play or watch."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QBoxLayout

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.shared_screen import Activity
from gameshelf.engine.moves import Seat
from gameshelf.errors import BadInput
from gameshelf.i18n import shortened
from gameshelf.phones.auto_start import AutoStart
from gameshelf.phones.phone_seats import PhoneRequest, WatchRequest
from gameshelf.phones.saved_phones import adopt_saved_phones
from gameshelf.phones.service import PhoneService
from gameshelf.presenters.manual import phone_manual
from gameshelf.presenters.phone_blocks import Block
from gameshelf.presenters.setup.last_table import remember_table
from gameshelf.storage.phone_keys import NOTE
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.overlay import ask, overlay_signals, top_overlay
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, problem_text, tr, tr_n
from gameshelf.views.kit.widgets import button, label
from gameshelf.views.phones.invitation_dialog import InvitationDialog
from gameshelf.views.phones.seat_request_dialog import SeatRequestDialog
from gameshelf.views.table.curtain import CurtainOverlay
from gameshelf.views.table.directed_table import DirectedTable
from gameshelf.views.table.pause_menu import PauseMenu
from gameshelf.views.theme import tuning


class TablePhones(QObject):
    def __init__(
        self, shell: Shell, entry: WindowEntry, session: Session, directed: DirectedTable, top_bar: QBoxLayout
    ) -> None:
        super().__init__(directed)
        self.service: PhoneService | None = None
        self._shell, self._entry, self._session, self._host = shell, entry, session, session.host
        self._table, self._director = directed.table, directed.director
        self._invitation: InvitationDialog | None = None
        self._plan_invited = self._host.plan
        self._auto_start: AutoStart | None = None  # Only for the invitation that a table opens with.
        self._away_label = label("", "alarm")
        self._away_label.setObjectName("away")
        self._button = button(tr("Phones"), self.show_invitation, "icon", glyph="phone", name="phone-seats")
        self._table.watchers_verdict = session.guesses.verdict_at
        self._request_button = button("", self._ask_now, "quiet", glyph="phone", name="knock")
        self._request_dialog: SeatRequestDialog | None = None
        self._check_timer = QTimer(self, singleShot=True, interval=0)
        self._check_timer.timeout.connect(self._check_requests)
        for widget in (self._request_button, self._away_label, self._button):
            top_bar.insertWidget(top_bar.count() - 2, widget)  # Before the help, which keeps its corner.
            widget.lower()  # Or it would shine through what lies over the page already.
            widget.hide()
        overlays = overlay_signals()
        for change in (
            session.display_changed,
            session.holds_changed,
            self._table.typed,
            overlays.presented,
            overlays.dismissed,
        ):
            change.connect(self._check_requests_soon)
        overlays.dismissed.connect(self._start_if_due)  # The last phone may have come while a dialog lay on top.

    def show_invitation(self) -> None:
        """Starts serving if need be. Raises `BadInput` only for the command line, before the window shows."""
        plan, shell = self._host.plan, self._shell
        is_opening = (plan.phones or shell.phones) and not self.service
        try:
            service = self.service or self._start()
        except BadInput as problem:
            if not shell.isVisible():
                raise
            self._session.seating.use_phones(False)
            ask(shell, tr("Phones cannot join"), problem_text(problem))
            return
        if self._invitation:
            return
        self._invitation = InvitationDialog(shell, self._session, service, self.stop)
        self._invitation.dismissed.connect(self._invitation_dismissed)
        self._invitation.present()
        self._plan_invited = self._host.plan
        if is_opening:
            self._auto_start = AutoStart(self._host, service.seats, shell.evening)
        self._show_presence()

    def stop(self) -> None:
        """Goes on without phones: their seats come back to the computer, and the address is never used again."""
        if self._invitation:
            self._invitation.dismiss()
        self.service = None
        self._shell.switch_off_phones(retire=True)
        self._show_presence()

    def close(self) -> None:
        if service := self.service:
            self.service = None
            service.close_table()

    def _start(self) -> PhoneService:
        shell = self._shell
        adopt_saved_phones(shell.evening.household, self._host.plan, self._session.autosave.note(NOTE))
        service = shell.switch_on_phones()
        service.open_table(self._session)
        self.service = service
        service.hub.manual = self._manual
        if shell.listen or not shell.isVisible():  # The command line asked for phones.
            print(service.address, flush=True)
        service.hub.seats_changed.connect(self._show_presence)
        service.hub.seats_changed.connect(self._check_requests_soon)
        service.hub.sending_changed.connect(self._director.yield_to_phones)
        return service

    def _manual(self) -> list[Block]:
        plan = self._host.plan
        return phone_manual(self._entry, plan.rules, len(plan.players))

    def _invitation_dismissed(self) -> None:
        self._invitation = self._auto_start = None
        was_in_lobby = not self._session.seating.has_begun
        self._session.seating.close_lobby()
        if was_in_lobby and self._host.plan != self._plan_invited:
            remember_table(self._host.plan, self._shell.settings, tuning.language)
            self._shell.settings_changed()

    def _check_requests_soon(self) -> None:
        """Once the event that is being handled has had all its effects: one dialog may lead straight to another."""
        request = self._request()
        self._request_button.setVisible(request is not None)
        if request:
            text = tr("A phone asks to watch") if isinstance(request, WatchRequest) else tr("A phone asks for a seat")
            self._request_button.setText(text)
            self._request_button.setAccessibleName(text)
            self._check_timer.start()

    def _check_requests(self) -> None:
        if self._session.screen.may_interrupt(self._activity()):
            self._ask()

    def _request(self) -> PhoneRequest | None:
        """The next that has to be put to the people at the computer."""
        return next(iter(self.service.seats.requests), None) if self.service and not self._request_dialog else None

    def _activity(self) -> Activity:
        overlay = top_overlay(self._shell)
        if isinstance(overlay, CurtainOverlay | InvitationDialog | PauseMenu):
            return Activity.WAITING
        return Activity.BUSY if overlay or self._table.is_half_typed else Activity.WATCHING

    def _ask_now(self) -> None:
        self._session.screen.hide_cards()
        self._ask()

    def _ask(self) -> None:
        if self.service and (request := self._request()):
            self._request_dialog = SeatRequestDialog(self._shell, self.service.hub, request)
            self._request_dialog.dismissed.connect(self._answered)
            self._request_button.hide()
            self._request_dialog.present(self._request_dialog)

    def _answered(self) -> None:
        self._request_dialog = None
        self._show_presence()

    def _show_presence(self) -> None:
        away = self.service.seats.away if self.service else frozenset()
        self._table.set_away(away)
        self._button.setVisible(self.service is not None)
        self._away_label.setVisible(bool(away))
        if (text := self._away_text(away)) != self._away_label.text():
            self._away_label.setText(text)
            announce(self._away_label, text)
        self._start_if_due()

    def _start_if_due(self) -> None:
        is_on_top = self._invitation is top_overlay(self._shell)
        if self._invitation and is_on_top and self._auto_start and self._auto_start.is_due:
            self._invitation.dismiss()

    def _away_text(self, away: frozenset[Seat]) -> str:
        if len(away) == 1:
            return tr("{name} is away").format(name=shortened(self._host.plan.players[min(away)].name, 12))
        return tr_n("{count} is away", "{count} are away", len(away)).format(count=len(away)) if away else ""
