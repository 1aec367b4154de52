"""The code that phones send photos by, and how far each has come. The address lasts as long as this panel."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.phones.uploads.upload_service import UploadService
from gameshelf.presenters.upload_text import SenderProgress
from gameshelf.views.kit.overlay import ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import (
    STRETCH,
    ElidedLabel,
    Wide,
    button,
    column,
    discard,
    dropdown,
    label,
    row,
    scrolling,
)
from gameshelf.views.phones.network_text import network_advice, network_name
from gameshelf.views.phones.qr_code import QrCode
from gameshelf.views.studio.import_bar import ask_to_stop_importing

_PROGRESS_MS = 150
_NETWORK_CHECK_MS = 3000
_BAR_STEPS = 1000


class UploadPanel(QFrame):
    ended = Signal()

    def __init__(self, shell: Shell, studio: DeckStudio) -> None:
        """For the open deck. Raises `BadInput` if it cannot listen."""
        self.service = UploadService(studio, shell.listen)
        super().__init__()
        self.setObjectName("uploads")
        self.setProperty("kind", "panel")
        self._shell, self._studio = shell, studio
        self._code = QrCode(200)
        self._address = ElidedLabel("", "strong", centred=True)
        self._address.smallest = 0.55  # It must show whole, to be typed.
        self._address.setObjectName("address")
        self._networks = dropdown(tr("The network that phones are on"), [], 0, self._choose_network)
        self._networks.setObjectName("network")
        self._how = label("", "muted", wrap=True, centred=True)
        self._how.setObjectName("upload-hint")
        self._rows: dict[int, _SenderRow] = {}
        self._senders = column(gap=6)
        trouble = button(tr("Trouble joining?"), self._advise, "icon", glyph="help", name="trouble")
        self.done = button(tr("Done"), self._confirm_end, name="end-uploads")
        # The phones scroll by themselves, so that the code stays in sight however many there are.
        below = scrolling(column(self._how, self._senders, STRETCH, gap=8))
        code = row(STRETCH, self._code, STRETCH)
        buttons = row(trouble, Wide(self.done), gap=8)
        title = label(tr("Send your photos"), "won", wrap=True, centred=True)
        self.setLayout(column(title, code, self._address, self._networks, Wide(below), buttons, gap=8, margin=14))

        self._timers = [self._every(_PROGRESS_MS, self._show_senders), self._every(_NETWORK_CHECK_MS, self._refresh)]
        studio.changed.connect(self._follow_deck)
        studio.importer.failed.connect(self._give_up)
        self._show_address()

    def end(self) -> None:
        for timer in self._timers:
            timer.stop()
        self._studio.changed.disconnect(self._follow_deck)
        self._studio.importer.failed.disconnect(self._give_up)
        self.service.close()
        self.ended.emit()

    def _every(self, milliseconds: int, call: Callable[[], object]) -> QTimer:
        timer = QTimer(self, interval=milliseconds)
        timer.timeout.connect(call)
        timer.start()
        return timer

    def _follow_deck(self) -> None:
        if self._studio.deck.id == self.service.deck.id:
            self.service.inbox.show_deck(self._studio.deck)
        else:
            self.end()

    def _give_up(self) -> None:
        """The deck cannot be written, and each further photo would bring the same complaint."""
        self._studio.importer.cancel()
        self.end()

    def _confirm_end(self) -> None:
        if self.service.is_busy:
            self.ended.connect(ask_to_stop_importing(self._shell, self.end).dismiss)
        else:
            self.end()

    def _show_address(self) -> None:
        service = self.service
        self._code.set_text(service.address)
        self._code.setAccessibleName(tr("QR code of {address}").format(address=service.short_address))
        self._address.setText(service.short_address)
        hosts = [each.address for each in service.choices]
        self._networks.clear()
        self._networks.addItems([network_name(each) for each in service.choices])
        self._networks.setCurrentIndex(hosts.index(service.host) if service.host in hosts else -1)
        self._networks.setVisible(len(hosts) > 1)
        invitation = tr("Scan the code to send photos to this deck. Everyone on the same Wi-Fi can send at once.")
        self._how.setText(invitation if service.has_network else self._advice())

    def _advice(self) -> str:
        service = self.service
        return network_advice(
            service.host, service.port, service.choices, is_from_command_line=bool(self._shell.listen)
        )

    def _advise(self) -> None:
        ask(self._shell, tr("Trouble joining?"), self._advice())

    def _choose_network(self, index: int) -> None:
        self._shell.attempt(lambda: self.service.choose(self.service.choices[index].address))
        self._show_address()

    def _refresh(self) -> None:
        def look() -> None:
            if self.service.refresh_networks():
                self._show_address()

        self._shell.attempt(look)

    def _show_senders(self) -> None:
        senders = {each.number: each for each in self.service.inbox.progress()}
        for gone in self._rows.keys() - senders.keys():
            discard(self._rows.pop(gone))
        for number, progress in senders.items():
            if number not in self._rows:
                self._rows[number] = _SenderRow()
                self._senders.addWidget(self._rows[number])
            self._rows[number].show_progress(progress)
        self._how.setVisible(not senders)


class _SenderRow(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._name, self._status = label("", "strong"), ElidedLabel("", "muted")
        self._status.smallest = 0.65
        self._bar = QProgressBar(textVisible=False, maximum=_BAR_STEPS)
        self._bar.setAccessibleName(tr("Progress"))
        self._shown: SenderProgress | None = None
        self.setLayout(column(row(self._name, Wide(self._status), gap=8), self._bar, gap=4, margin=8))

    def show_progress(self, progress: SenderProgress) -> None:
        if progress != self._shown:
            self._shown = progress
            self._name.setText(translated(progress.name))
            self._status.setObjectName(f"sender-{progress.number}")
            self._status.setText(translated(progress.status))
            self._bar.setValue(round(progress.share * _BAR_STEPS))
