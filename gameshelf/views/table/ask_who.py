"""Asks which of the people at the table something is for."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from gameshelf.engine.moves import Seat
from gameshelf.i18n import shortened
from gameshelf.storage.plans import Player
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.portrait import badge_icon
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import add, button, label, show_picture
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
        each = button(shortened(player.name, 12), partial(choose, seat), name=f"{name}-{seat}")
        show_picture(each, badge_icon(player.colour), "badge")
        grid.addWidget(each, *divmod(index, _IN_A_ROW))
    add(dialog.body, label(text, wrap=True, centred=True), grid)
    dialog.setAccessibleName(f"{title}. {text}")
    offer(dialog, [DialogButton(tr("Nobody"), kind="quiet", name="nobody", glyph="close")])
    dialog.present()
    return dialog
