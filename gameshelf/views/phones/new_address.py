"""The button that retires the phones' address, and makes another."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from gameshelf.phones.service import PhoneService
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import button


def new_address_button(shell: Shell, service: PhoneService, on_change: Callable[[], object]) -> QPushButton:
    def renew() -> None:
        service.new_address()
        on_change()

    def confirm() -> None:
        choices = [DialogButton(tr("Cancel"), name="cancel"), DialogButton(tr("New address"), renew, "danger", "renew")]
        ask(shell, tr("New address"), tr("Every phone is shut out until it scans the new code."), choices)

    return button(tr("New address"), confirm, name="new-address")
