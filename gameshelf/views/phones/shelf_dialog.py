"""The phones' address between games, and the way to switch them off."""

from collections.abc import Callable

from gameshelf.phones.service import PhoneService
from gameshelf.views.kit.overlay import Dialog
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import STRETCH, add, button, label, row
from gameshelf.views.phones.new_address import new_address_button
from gameshelf.views.phones.qr_code import QrCode


class ShelfPhonesDialog(Dialog):
    def __init__(self, shell: Shell, service: PhoneService, on_stop: Callable[[], object]) -> None:
        super().__init__(shell, tr("Phones are on"), width=620)
        self._shell, self._service, self._on_stop = shell, service, on_stop
        self._code, self._address = QrCode(264), label("", "won", centred=True)
        self._address.setObjectName("address")
        how = label(tr("Scan it with the camera, or type:"), "muted", centred=True)
        add(self.body, row(STRETCH, self._code, STRETCH), how, self._address)
        stop = button(tr("Stop using phones"), self._stop, name="stop-phones")
        close = button(tr("Close"), self.dismiss, "primary", name="close")
        add(self.footer, stop, new_address_button(shell, service, self._show_address), STRETCH, close)
        self._show_address()
        self.present(close)

    def _show_address(self) -> None:
        self._code.set_text(self._service.address)
        self._code.setAccessibleName(tr("QR code of {address}").format(address=self._service.short_address))
        self._address.setText(self._service.short_address)

    def _stop(self) -> None:
        self._shell.switch_off_phones(retire=True)
        self._on_stop()
        self.dismiss()
