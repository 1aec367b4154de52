"""When someone holds up the table: the gentle timer, and a bot for just one move."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.host import Host
from gameshelf.engine.moves import Seat
from gameshelf.views.kit.overlay import Dialog, DialogButton, Overlay, offer
from gameshelf.views.kit.painting import grown, pen, smooth_painter
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tooltip, tr
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import Drawing, ElidedLabel, add, button, icon, label, panel, row
from gameshelf.views.theme import GOLD, LINE, px

_SHORT_LIST = 6


class BotMoveDialog(Dialog):
    """Asks whose move a bot should make. Phones can answer meanwhile, so the list follows the game."""

    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell, tr("Let a bot make this move"), width=860 if len(host.awaited) > _SHORT_LIST else 520)
        self._host = host
        self._asked = {prompt.id for prompt in host.prompts}
        self._rows = {seat: self._row(seat) for seat in host.awaited}
        seats = TwoColumnList(_SHORT_LIST, narrowest=330)
        seats.fill(list(self._rows.values()))
        add(self.body, label(tr("Just this one. The seat stays theirs."), wrap=True, centred=True), seats)
        offer(self, [DialogButton(tr("Back to the game"), kind="primary", name="wait")])
        host.moved.connect(self._follow)
        host.seats_changed.connect(self._follow)

    def _row(self, seat: Seat) -> QWidget:
        player = self._host.plan.players[seat]
        move = button(tr("Bot moves"), partial(self._host.move_for, seat), glyph="bot", name=f"move-for-{seat}")
        move.setAccessibleName(tr("Let a bot make this move for {name}").format(name=player.name))
        badge = Drawing(34, 34, partial(draw_badge, colour=player.colour))
        return panel(row(badge, ElidedLabel(player.name, "strong"), move, margin=7), "row")

    def _follow(self) -> None:
        """Rows stay where they are, so that a double click cannot move for the next person too."""
        waiting = {prompt.seat for prompt in self._host.prompts if prompt.id in self._asked}
        for seat, each in self._rows.items():
            each.setEnabled(seat in waiting)
        if not waiting:
            self.dismiss()


class TimerButton(QPushButton):
    """A ring that runs down, and then the offer of a bot. For someone who was away last time, the offer at once."""

    def __init__(self, session: Session) -> None:
        super().__init__(autoDefault=True)
        self._host, self._patience = session.host, session.patience
        self.setObjectName("timer")
        self.setProperty("kind", "icon")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Let a bot make this move"))
        self.setToolTip(tooltip(self.accessibleName()))
        for change in (self._patience.changed, self._host.moved, self._host.seats_changed):
            change.connect(self.refresh)

    def pin_to(self, overlay: QWidget) -> None:
        """In its top right corner, for an overlay that covers the top bar."""
        self.setParent(overlay)
        overlay.installEventFilter(self)
        self.refresh()

    def refresh(self) -> None:
        patience, awaited = self._patience, self._host.awaited
        is_still_away = not self._host.wandered.isdisjoint(awaited)
        self.setVisible(is_still_away or (patience.left < patience.allowed and bool(awaited)))
        if not self.isHidden():
            is_counting = patience.left and not is_still_away
            self.setText("" if is_counting else " " + tr("Let a bot move"))
            self.setIcon(_ring(patience.left / patience.allowed) if is_counting else icon("bot"))
        self._keep_in_corner()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._keep_in_corner()
        return False

    def _keep_in_corner(self) -> None:
        if isinstance(overlay := self.parent(), Overlay):
            self.adjustSize()
            self.move(overlay.width() - self.width() - px(10), px(6))


def _ring(share: float) -> QIcon:
    pixmap = QPixmap(96, 96)
    pixmap.fill(QColor(Qt.GlobalColor.transparent))
    circle = grown(QRectF(pixmap.rect()), -10)
    with smooth_painter(pixmap) as painter:
        for colour, part in ((LINE, 1), (GOLD, share)):
            painter.setPen(pen(colour, 16))
            painter.drawArc(circle, 90 * 16, round(360 * 16 * part))
    return QIcon(pixmap)
