"""Asks which of the people at the table something is for."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QWidget

from gameshelf.engine.moves import Seat
from gameshelf.i18n import shortened
from gameshelf.paths import resource
from gameshelf.storage.plans import Player
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import add, button, label
from gameshelf.views.theme import px

_IN_A_ROW = 3


def ask_who(
    parent: QWidget, title: str, text: str, people: Mapping[Seat, Player], then: Callable[[Seat], object], name: str
) -> Dialog:
    """Each person's button is called `name`, a hyphen and their seat."""
    dialog, grid = Dialog(parent, title, width=640), QGridLayout()

    def choose(seat: Seat) -> None:
        dialog.dismiss()
        then(seat)

    grid.setSpacing(px(8))
    for index, (seat, player) in enumerate(people.items()):
        each = button(f" {shortened(player.name, 12)}", partial(choose, seat), name=f"{name}-{seat}")
        each.setIcon(QIcon(str(resource("art", "badges", f"{player.colour}.webp"))))
        grid.addWidget(each, *divmod(index, _IN_A_ROW))
    add(dialog.body, label(text, wrap=True, centred=True), grid)
    dialog.setAccessibleName(f"{title}. {text}")
    offer(dialog, [DialogButton(tr("Nobody"), kind="quiet", name="nobody")])
    dialog.present()
    return dialog
