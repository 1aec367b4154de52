"""The yes at the computer, without which no phone gets a seat once play has begun, and no stranger watches."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer

from gameshelf.i18n import shortened
from gameshelf.phones.hub import PhoneHub
from gameshelf.phones.phone_seats import PhoneRequest, SeatRequest, WatchRequest
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.overlay import Dialog
from gameshelf.views.kit.pawns_and_emblems import draw_pawn
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import STRETCH, Drawing, add, button, label, row

QUIET_MS = 800
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.KeyPress)


class SeatRequestDialog(Dialog):
    """It comes unasked, so it can be answered only after the mouse and the keys have rested, and never by default."""

    def __init__(self, shell: Shell, hub: PhoneHub, request: PhoneRequest) -> None:
        title, text, yes = _seat_words(request) if isinstance(request, SeatRequest) else _watch_words(request)
        super().__init__(shell, title, width=600)
        self.setObjectName("consent")
        self.dismissable = False
        self._seats, self._request = hub.seats, request
        if isinstance(request, SeatRequest):
            add(self.body, row(STRETCH, Drawing(72, 108, partial(draw_pawn, owner=request.holder)), STRETCH))
        add(self.body, label(text, wrap=True, centred=True))
        what = "seat" if isinstance(request, SeatRequest) else "view"
        self._buttons = (
            button(tr("No"), partial(hub.seats.answer, request, yes=False), name=f"refuse-{what}"),
            button(yes, partial(hub.seats.answer, request, yes=True), name=f"give-{what}"),
        )
        add(self.footer, STRETCH, *self._buttons, STRETCH)
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._arm)
        for each in self._buttons:
            each.setEnabled(False)
        shell.windowHandle().installEventFilter(self)
        hub.seats_changed.connect(self._follow)
        self._quiet.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES and self._quiet.isActive():
            self._quiet.start()
        return super().eventFilter(watched, event) if watched.isWidgetType() else False

    def _arm(self) -> None:
        for each in self._buttons:
            each.setEnabled(True)

    def _follow(self) -> None:
        if self._request not in self._seats.requests:
            self.dismiss()


def _seat_words(request: SeatRequest) -> tuple[str, str, str]:
    """The title, the text, and the button that says yes."""
    name, holder = shortened(request.name), shortened(request.holder.name)
    title = tr("Give {holder}’s seat to {name}’s phone?").format(holder=holder, name=name)
    if request.name == request.holder.name:
        title = tr("Give {holder}’s seat to a new phone?").format(holder=holder)
    if request.holder.driver is Driver.BOT:
        text = tr("A bot is playing it now. The phone will see all that this seat knows.")
    else:
        text = tr("The phone will see all that this seat knows. Make sure that it is in the right hands.")
    return title, text, tr("Yes, give the seat")


def _watch_words(request: WatchRequest) -> tuple[str, str, str]:
    return (
        tr("Let {name} watch on a phone?").format(name=shortened(request.name)),
        tr("The phone will see what everyone here sees, pictures too, but nobody’s hand. They join tonight’s people."),
        tr("Yes, let them watch"),
    )
