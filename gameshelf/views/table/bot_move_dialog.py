"""Lets a bot make one move for someone who holds up the table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gameshelf.controllers.session import Session
from gameshelf.engine.moves import Seat
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import Drawing, ElidedLabel, add, button, label, panel, row

_SHORT_LIST = 6


class BotMoveDialog(Dialog):
    """Asks whose move a bot should make. Phones can make secret choices meanwhile, so the list follows the game."""

    def __init__(self, shell: Shell, session: Session) -> None:
        host = session.host
        super().__init__(shell, tr("Let a bot make this move"), width=860 if len(host.awaited) > _SHORT_LIST else 520)
        self._host, self._autoplay = host, session.autoplay
        self._asked = {prompt.id for prompt in host.prompts}
        self._rows = {seat: self._row(seat) for seat in host.awaited}
        seats = TwoColumnList(_SHORT_LIST, narrowest=330)
        seats.fill(list(self._rows.values()))
        add(self.body, label(tr("Just this one. The seat stays theirs."), wrap=True, centred=True), seats)
        offer(self, [DialogButton(tr("Back to the game"), kind="primary", name="wait", glyph="play")])
        for change in (session.moved, session.seats_changed, session.prompts_changed):
            change.connect(self._follow)

    def _row(self, seat: Seat) -> QWidget:
        player = self._host.plan.players[seat]
        move = button(tr("Bot moves"), partial(self._autoplay.move_for, seat), glyph="bot", name=f"move-for-{seat}")
        move.setAccessibleName(tr("Let a bot make this move for {name}").format(name=player.name))
        badge = Drawing(34, 34, partial(draw_badge, owner=player))
        return panel(row(badge, ElidedLabel(player.name, "strong"), move, margin=7), "row")

    def _follow(self) -> None:
        """Rows stay where they are, so that a double click cannot move for the next person too."""
        waiting = {prompt.seat for prompt in self._host.prompts if prompt.id in self._asked}
        for seat, each in self._rows.items():
            each.setEnabled(seat in waiting)
        if not waiting:
            self.dismiss()
