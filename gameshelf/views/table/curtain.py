"""The curtain that asks for the screen to be passed on. What lies behind it is only ever the room's view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy, QSpacerItem, QWidget

from gameshelf.controllers.table.cues import ShowCurtain
from gameshelf.i18n import say, shortened
from gameshelf.views.kit.animation import Animator, Tween, between
from gameshelf.views.kit.button_picture import set_picture
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.pawns_and_emblems import draw_pawn
from gameshelf.views.kit.pictures import art, scaled
from gameshelf.views.kit.portrait import badge_icon
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import (
    STRETCH,
    Drawing,
    FittedLabel,
    add,
    button,
    clear,
    column,
    label,
    panel,
    row,
    show_picture,
)
from gameshelf.views.theme import QUIET_SECONDS, Space, Speed

_IN_A_ROW = 6


class CurtainOverlay(Overlay):
    lifted = Signal(int)
    passed = Signal(int)  # Someone else will go first.
    menu_wanted = Signal()

    pauses_play = False

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.dismissable = False
        self.make_take_back: Callable[[], QWidget] = QWidget  # The button beside its menu.
        self._closed = 0.0  # From fully open, 0, to 1.
        self._content: tuple[object, ...] = ()
        self._peeking = False
        self._uncovered: Callable[[], QRect] = QRect
        self._animator = Animator(self)
        self._layout = column(margin=Space.TIGHT)
        self.setLayout(self._layout)

    def ask_for(self, cue: ShowCurtain, uncovered: Callable[[], QRect]) -> None:
        """`uncovered` gives a part of the table, at its right side, that stays in sight. It may be empty."""
        self._uncovered = uncovered
        seat, others, players, task = cue.seat, cue.others, cue.snapshot.players, translated(cue.reason)
        if (content := (seat, others, players, task, cue.keeps_log)) == self._content:
            return
        self._content = content
        self._seat, self._others, self._players, self._task = seat, others, players, task
        self._lift_text = tr("I am {name}: show my cards") if cue.shows_cards else tr("I am {name}: show me")
        self.setAccessibleName(translated(say("Pass to {name}", name=players[seat].name)))
        self._peek(False)
        self.present()

    def open(self) -> None:
        """Draws the halves apart, and is then gone."""
        self._uncovered = QRect  # A secret may lie there by now.
        clear(self._layout)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._slide(0, self.dismiss)

    def _peek(self, peeking: bool) -> None:
        """The room may look at the table while the screen is on its way."""
        self._peeking = peeking
        clear(self._layout)
        name = shortened(self._players[self._seat].name)
        lift = button(self._lift_text.format(name=name), self._lift, "primary", name="lift")
        set_picture(lift, "cards")
        menu = button(tr("Menu"), self.menu_wanted.emit, "icon", glyph="menu", name="curtain-menu")
        if peeking:
            back = button(tr("Close the curtain"), partial(self._peek, False), glyph="back", name="unpeek")
            add(self._layout, STRETCH, row(STRETCH, back, lift, STRETCH))
        else:
            top = row(4, menu, self.make_take_back(), STRETCH)
            middle = row(STRETCH, self._plaque(lift), STRETCH)
            if log := self._uncovered():
                beside = self.window().width() - log.left()
                middle.addItem(QSpacerItem(beside, 0, QSizePolicy.Policy.Maximum))  # It gives way.
            add(self._layout, top, STRETCH, middle, STRETCH, 40)
        # Whoever was hurrying the last animation along must stop pressing before the curtain can be lifted.
        self._slide(0 if peeking else 1, self.guard_again)
        screen_changed(self)
        focus_within(self, lift)

    def _plaque(self, lift: QWidget) -> QWidget:
        width = 64 if len(self._others) >= _IN_A_ROW else 112  # Large, for a child who cannot read her name.
        pawn = Drawing(width, width * 1.5, partial(draw_pawn, owner=self._players[self._seat]))
        look = button(tr("Look at the table"), partial(self._peek, True), glyph="bonus-eye", name="peek")
        narrowest = 0 if self._uncovered() else 556
        heading = FittedLabel(self.accessibleName(), "hero", narrowest=narrowest, widest=760, centred=True)
        heading.smallest = 0.6
        content = column(
            row(STRETCH, pawn, STRETCH),
            heading,
            label(self._task, "lead", wrap=True, centred=True),
            label(tr("Everyone else, look away."), "muted", centred=True),
            Space.TIGHT,
            row(STRETCH, look, lift, STRETCH),
            margin=Space.WIDE + 8,
        )
        if self._others:
            instead = [
                button(
                    shortened(self._players[seat].name, 10),
                    partial(self.passed.emit, seat),
                    "quiet",
                    name=f"pass-{seat}",
                )
                for seat in self._others
            ]
            for seat, each in zip(self._others, instead, strict=True):
                show_picture(each, badge_icon(self._players[seat].colour), "badge")
            parts = [label(tr("Or first:"), "muted"), *instead]
            for start in range(0, len(parts), _IN_A_ROW):
                add(content, row(STRETCH, *parts[start : start + _IN_A_ROW], STRETCH, gap=Space.TIGHT))
        return panel(content, "dialog")

    def _lift(self) -> None:
        # Not while it is still closing: that would be the last player's double click, or their finger on Enter.
        if self._closed == (0 if self._peeking else 1):
            self.lifted.emit(self._seat)

    def guard_again(self) -> None:
        """For when something that lay over it has gone."""
        screen_changed(self, quiet=QUIET_SECONDS)

    def _slide(self, to: float, done: Callable[[], object] = lambda: None) -> None:
        start = self._closed

        def step(progress: float) -> None:
            self._closed = to if progress == 1 else between(start, to, progress)
            self.update()

        self._animator.play([Tween(Speed.CURTAIN * abs(to - start), step)], done)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.menu_wanted.emit()
        elif not event.isAutoRepeat():
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._closed:
            return
        cloth = scaled(art("tables/curtain"), self.size() * self.devicePixelRatio())
        half, gap = self.width() / 2, (1 - self._closed) * self.width() / 2
        with QPainter(self) as painter:
            painter.setClipRegion(QRegion(self.rect()) - QRegion(self._uncovered()))
            for side, shift in ((0, -gap), (1, gap)):
                source = QRectF(side * cloth.width() / 2, 0, cloth.width() / 2, cloth.height())
                painter.drawImage(QRectF(round(side * half + shift), 0, half, self.height()), cloth, source)
