"""Choosing a pawn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.engine.moves import Seat
from gameshelf.i18n import shortened
from gameshelf.presenters.pawn_names import PAWN_NAMES
from gameshelf.storage.plans import COLOURS, Plan
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.painting import draw_text, smooth_painter, square
from gameshelf.views.kit.pawns_and_emblems import draw_badge, draw_pawn
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import Wide, add, icon, label, row
from gameshelf.views.theme import CREAM, INK, MUTED, Typeface, px

BADGE_WIDTH = 44  # Of a person's pawn or a bot's face, so that the names beside them line up.
_ACROSS = 6


class _PaintedButton(QPushButton):
    def __init__(self, name: str, on_click: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)
        self.setObjectName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: on_click())


class PawnButton(_PaintedButton):
    """A seat's pawn, which can be changed."""

    def __init__(self, name: str, on_click: Callable[[], object]) -> None:
        super().__init__(name, on_click)
        self._colour = COLOURS[0]
        self.setProperty("kind", "icon")
        self.setIcon(icon("dots"))  # For its height; the badge covers it.

    def sizeHint(self) -> QSize:
        return QSize(px(BADGE_WIDTH), super().sizeHint().height())

    def set_colour(self, colour: str) -> None:
        self._colour = colour
        self.setAccessibleName(tr("Pawn: {animal}. Press to change.").format(animal=translated(PAWN_NAMES[colour])))
        self.setToolTip(tooltip(self.accessibleName()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            side = min(self.width(), self.height()) - px(3)
            draw_badge(painter, square(QRectF(self.rect()).center(), side), self._colour)


class _PawnTile(_PaintedButton):
    def __init__(self, colour: str, holder: str, on_click: Callable[[], object]) -> None:
        super().__init__(f"pawn-{colour}", on_click)
        self._colour, self._holder = colour, holder
        animal = translated(PAWN_NAMES[colour])
        taken = tr("{animal}, which {name} has").format(animal=animal, name=shortened(holder))
        self.setAccessibleName(taken if holder else animal)
        self.setToolTip(tooltip(self.accessibleName()))
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(px(112), px(176))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = QRectF(self.rect()).adjusted(px(7), px(10), -px(7), -px(6))
        words = box.adjusted(0, box.height() - px(26), 0, 0)
        with smooth_painter(self) as painter:
            draw_pawn(painter, box.adjusted(0, 0, 0, -px(28)), self._colour)
            if self._holder:
                draw_text(painter, words, self._holder, Typeface.BOLD, px(16), INK if self.isChecked() else CREAM)
            else:
                draw_text(painter, words, translated(PAWN_NAMES[self._colour]), Typeface.TEXT, px(13), MUTED)


def choose_pawn(parent: QWidget, plan: Plan, seat: Seat, chosen: Callable[[str], object]) -> None:
    player, holders = plan.players[seat], {each.colour: each.name.strip() for each in plan.players if each.is_person}
    name = shortened(player.name.strip())
    dialog = Dialog(parent, tr("A pawn for {name}").format(name=name) if name else tr("Choose a pawn"), width=800)

    def choose(colour: str) -> None:
        dialog.dismiss()
        chosen(colour)

    tiles = [_PawnTile(colour, holders.get(colour, ""), partial(choose, colour)) for colour in COLOURS]
    own = tiles[COLOURS.index(player.colour)]
    own.setChecked(True)
    add(dialog.body, *(row(*map(Wide, tiles[at : at + _ACROSS])) for at in range(0, len(tiles), _ACROSS)))
    add(dialog.body, label(tr("Pick someone else’s, and the two are swapped."), "muted", centred=True))
    offer(dialog, [DialogButton(tr("Cancel"), name="cancel")])
    dialog.present(own)
