"""Says who may look at a shared screen: everyone, or one player, in whose colour it is then framed."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from gameshelf.controllers.table.cues import CallRoom
from gameshelf.i18n import shortened
from gameshelf.storage.plans import Player
from gameshelf.views.kit import sound
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.painting import draw_glyph, draw_text, grown, rounded, smooth_painter, text_width
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.translation import joined, tooltip, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, add, label, row
from gameshelf.views.theme import COLOURS, CREAM, GOLD, NIGHT, Size, Typeface, px, tint

_BORDER = 6


class AudienceBadge(QWidget):
    """A pill in the top bar, and the frame round the page."""

    def __init__(self, page: QWidget) -> None:
        super().__init__()
        self.holder: Player | None = None
        self._frame = _Frame(page)
        self.setObjectName("audience")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_holder(self, holder: Player | None, *, is_shared: bool) -> None:
        self.holder = holder = holder if is_shared else None
        text = tr("Only {name}").format(name=shortened(holder.name, 10)) if holder else tr("Everyone")
        if text != self.accessibleName():
            self.setAccessibleName(text)
            self.setToolTip(tooltip(tr("Everyone else, look away.") if holder else tr("Everyone may look.")))
            self.updateGeometry()
            self.update()
        self.setVisible(is_shared)
        self._frame.set_colour(COLOURS[holder.colour] if holder else "")

    def sizeHint(self) -> QSize:
        words = text_width(self.accessibleName(), Typeface.BOLD, px(Size.BODY), grows=False)
        return QSize(round(words) + px(66), px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        pill, holder = QRectF(self.rect()), self.holder
        mark = grown(QRectF(px(3), 0, pill.height(), pill.height()), -px(4))
        with smooth_painter(self) as painter:
            painter.fillPath(
                rounded(pill, pill.height() / 2), QColor(COLOURS[holder.colour]) if holder else tint(NIGHT, 0.7)
            )
            if holder:
                draw_badge(painter, mark, holder)
            else:
                draw_glyph(painter, grown(mark, -px(3)), "bonus-eye", GOLD)
            words = pill.adjusted(pill.height() + px(2), 0, -px(10), 0)
            draw_text(painter, words, self.accessibleName(), Typeface.BOLD, px(Size.BODY), NIGHT if holder else CREAM)


class _Frame(QWidget):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page, self._colour = page, ""
        self.setObjectName("private-frame")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        page.installEventFilter(self)

    def set_colour(self, colour: str) -> None:
        if colour != self._colour:
            self._colour = colour
            self._fit()
            self.setVisible(bool(colour))
            self.update()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._colour))

    def _fit(self) -> None:
        """Masked to its border, so that what moves on the table never repaints it."""
        rect, border = self._page.rect(), px(_BORDER)
        self.setGeometry(rect)
        self.setMask(QRegion(rect) - QRegion(rect.adjusted(border, border, -border, -border)))


def call_room(page: QWidget, call: CallRoom) -> Dialog:
    """Asks those who have been looking away to look again."""
    lines = [translated(each) for each in call.recap or (call.reason,)]
    dialog = Dialog(page, width=760 if call.recap else 560, dim=0.55)
    dialog.pauses_play = False
    dialog.set_title(tr("Everyone, look!"), "hero")
    dialog.setAccessibleName(joined(dialog.accessibleName(), *lines))
    eye = Drawing(84, 84, partial(draw_glyph, name="bonus-eye", colour=GOLD))
    add(dialog.body, row(STRETCH, eye, STRETCH), *(label(each, "lead", wrap=True, centred=True) for each in lines))
    if call.waits:
        offer(dialog, [DialogButton(tr("We are all looking"), kind="primary", name="gathered", glyph="bonus-eye")])
    elif call.recap:
        offer(dialog, [DialogButton(tr("Go on"), kind="primary", name="recap-read", glyph="next")])
    dialog.present()
    sound.play("chime")
    return dialog
