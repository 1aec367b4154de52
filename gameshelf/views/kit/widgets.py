"""Themed widgets and terse layouts. Text given to them is never read as markup."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QGraphicsOpacityEffect,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from gameshelf.paths import resource
from gameshelf.views.kit.button_picture import fit_picture
from gameshelf.views.kit.painting import CENTRE, LEFT, draw_text, fitted_text, largest_size, smooth_painter, text_width
from gameshelf.views.kit.translation import tooltip, without_mnemonic
from gameshelf.views.theme import Size, Space, Typeface, em, px, tuning

_ICON_GAP = " "  # A style sheet cannot set the room between a button's icon and its text.

Box = TypeVar("Box", bound=QBoxLayout)
STRETCH = None
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"
_LONG_WORD = re.compile("[!-~À-ɏΆ-я]{16}(?=[!-~À-ɏΆ-я]{4})")  # In alphabets whose letters do not join.


@dataclass(frozen=True)
class Wide:
    """The part of a row or column that takes the spare room."""

    part: QWidget | QLayout


Part: TypeAlias = QWidget | QLayout | Wide | int | None  # A number is a gap.


class _Paragraph(QLabel):
    """A label wraps only between words, so one long name or path would push the rest out of sight."""

    def setText(self, text: str) -> None:
        super().setText(_LONG_WORD.sub(rf"\g<0>{_MAY_BREAK}", text))

    def text(self) -> str:
        return super().text().replace(_MAY_BREAK, "")


def label(text: str = "", kind: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    widget = _Paragraph(wordWrap=True) if wrap else QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("kind", kind)
    widget.setAlignment(CENTRE if centred else LEFT)
    return widget


class ElidedLabel(QLabel):
    """One line of text that ends in an ellipsis rather than push its neighbours aside."""

    smallest = 1.0  # How far below their usual size its letters may shrink before it is cut.

    def __init__(self, text: str = "", kind: str = "", *, centred: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("kind", kind)
        self.setAlignment(CENTRE if centred else LEFT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(60), self.fontMetrics().height() + px(2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        letters, shown = self.fitted()
        with QPainter(self) as painter:
            painter.setFont(letters)
            painter.drawText(self.rect(), self.alignment(), shown)

    def fitted(self) -> tuple[QFont, str]:
        """The font that it is drawn in, and as much of the text as then fits.

        Large letters shrink as far as usual ones would, if that shows the whole text.
        """
        text, letters, most = " ".join(self.text().split()), QFont(self.font()), self.font().pixelSize()
        least = most * self.smallest

        def fits(pixels: int) -> bool:
            letters.setPixelSize(pixels)
            return QFontMetrics(letters).horizontalAdvance(text) < self.width()

        letters.setPixelSize(largest_size(least / tuning.text, most, fits) or round(least))
        return letters, QFontMetrics(letters).elidedText(text, Qt.TextElideMode.ElideRight, self.width())


class FittedLabel(ElidedLabel):
    """Asks for the width of its text, within limits that grow with the text size, and gives way if its line is full."""

    def __init__(self, text: str, kind: str, *, narrowest: int = 0, widest: int, centred: bool = False) -> None:
        super().__init__(text, kind, centred=centred)
        self._narrowest, self._widest = narrowest, widest
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = max(em(self._narrowest), self.fontMetrics().horizontalAdvance(self.text()) + em(8))
        return QSize(min(width, em(self._widest)), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().sizeHint().height())


class Headline(ElidedLabel):
    """Stays in the middle of the window, however many buttons stand on either side.

    It takes a second line if it has the height, and then shrinks, before it is cut.
    """

    def __init__(self) -> None:
        super().__init__("", "headline", centred=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = round(text_width(self.text(), Typeface.BOLD, px(Size.LEAD))) + 4
        place = QRectF(centred_in_window(self, width))
        with smooth_painter(self) as painter:
            draw_text(painter, place, self.text(), Typeface.BOLD, px(Size.LEAD), wrap=True)

    def fitted(self) -> tuple[QFont, str]:
        return fitted_text(QRectF(self.rect()), self.text(), Typeface.BOLD, px(Size.LEAD), wrap=True)


def limit_font_size(widget: QWidget, pixels: int) -> None:
    """For a control that would otherwise clip its words, or push its neighbours out of the window."""
    style = f"{type(widget).__name__} {{ font-size: {pixels}px; }}" if pixels < em(Size.BODY) else ""
    if style != widget.styleSheet():  # Setting it is slow.
        widget.setStyleSheet(style)


def centred_in_window(widget: QWidget, width: int) -> QRect:
    """The part of the widget, so wide, that is nearest the middle of the window."""
    window, width = widget.window(), min(width, widget.width())
    left = (window.width() - width) // 2 - widget.mapTo(window, QPoint()).x()
    return QRect(max(0, min(left, widget.width() - width)), 0, width, widget.height())


class Drawing(QWidget):
    """A fixed-size picture drawn by a function."""

    def __init__(self, width: float, height: float, paint: Callable[[QPainter, QRectF], object]) -> None:
        super().__init__()
        self._size = width, height
        self._paint = paint
        self.fit()

    def fit(self) -> None:
        self.setFixedSize(*map(px, self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint(painter, QRectF(self.rect()))


def icon(name: str) -> QIcon:
    return QIcon(str(resource("icons", f"{name}.svg")))


class _IconButton(QPushButton):
    """Qt greys a disabled icon for a light window, which leaves it as bright as ever on a dark one."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            effect = self.graphicsEffect() or QGraphicsOpacityEffect(self, opacity=0.4)
            effect.setEnabled(not self.isEnabled())
            self.setGraphicsEffect(effect)
        super().changeEvent(event)


def button(
    text: str, on_click: Callable[[], object], kind: str = "", *, glyph: str = "", name: str = ""
) -> QPushButton:
    """`kind` is primary, danger, quiet or icon. An icon button's text is its tooltip and accessible name."""
    widget = (_IconButton if kind == "icon" else QPushButton)(autoDefault=True)  # So that Enter presses it too.
    widget.setObjectName(name)
    widget.setProperty("kind", kind)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A mouse leaves no focus ring behind.
    widget.clicked.connect(lambda: on_click())
    if glyph:
        widget.setIcon(icon(glyph))
    if kind == "icon":
        widget.setToolTip(tooltip(text))
    else:
        widget.setText((_ICON_GAP if glyph else "") + without_mnemonic(text))
    widget.setAccessibleName(text)
    return widget


def relabel(widget: QPushButton, text: str, glyph: str) -> None:
    widget.setIcon(icon(glyph))
    widget.setText(_ICON_GAP + without_mnemonic(text))
    widget.setAccessibleName(text)


def show_picture(widget: QPushButton, picture: QIcon, kind: str) -> None:
    """Before the button's text. `kind` is badge or box, which the style sheet sizes."""
    widget.setText(_ICON_GAP + widget.text())
    widget.setIcon(picture)
    widget.setProperty("picture", kind)


def checkbox(text: str, checked: bool, on_change: Callable[[bool], object], *, name: str = "") -> QCheckBox:
    widget = QCheckBox(without_mnemonic(text))
    widget.setObjectName(name)
    widget.setChecked(checked)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.toggled.connect(lambda state: on_change(state))
    return widget


def dropdown(purpose: str, options: Iterable[str], current: int, on_change: Callable[[int], object]) -> QComboBox:
    widget = QComboBox()
    widget.setAccessibleName(purpose)
    widget.setItemDelegate(QStyledItemDelegate(widget))  # The default one ignores the style sheet.
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.setMinimumContentsLength(8)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.addItems(list(options))
    widget.setCurrentIndex(current)
    widget.activated.connect(lambda index: on_change(index))
    return widget


def row(*parts: Part, gap: int = Space.GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = Space.GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def _filled(layout: Box, parts: Iterable[Part], gap: int, margin: int) -> Box:
    layout.setProperty("spacing_at_1x", QPoint(gap, margin))
    _space_out(layout)
    add(layout, *parts)
    return layout


def _space_out(layout: QLayout) -> None:
    if (spacing := layout.property("spacing_at_1x")) is not None:
        share = tuning.text**-2 if layout.property("gives_way") else 1
        layout.setSpacing(px(spacing.x() * share))
        layout.setContentsMargins(*[px(spacing.y() * share)] * 4)


def giving_way(layout: Box) -> Box:
    """Its gaps and margins close up as text grows, so that a picture in it need not shrink."""
    layout.setProperty("gives_way", True)
    _space_out(layout)
    return layout


def keep_start_clear(widget: QWidget, width: int) -> None:
    """For one whose row begins with a stretch. What follows stays centred for as long as there is room."""
    if (layout := widget.layout()) and (first := layout.itemAt(0)) and (stretch := first.spacerItem()):
        stretch.changeSize(width, 0, QSizePolicy.Policy.MinimumExpanding)
        layout.invalidate()


def rezoom(root: QWidget) -> None:
    """Brings the lengths that a style sheet cannot set into line with the window's size."""
    for layout in root.findChildren(QLayout):
        _space_out(layout)
    for drawing in root.findChildren(Drawing):
        drawing.fit()
    for each in root.findChildren(QPushButton):
        fit_picture(each)


def add(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if isinstance(part, Wide):
            add(layout, part.part)
            layout.setStretch(layout.count() - 1, 1)
        elif isinstance(part, QWidget):
            # An elided label asks for no width, so it needs a stretch factor to get any.
            layout.addWidget(part, int(isinstance(part, ElidedLabel) and isinstance(layout, QHBoxLayout)))
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is STRETCH:
            layout.addStretch(1)
        else:
            layout.addSpacing(px(part))


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)


def discard(widget: QWidget) -> None:
    """Safe from inside the widget's own click."""
    widget.hide()
    widget.deleteLater()


def panel(layout: QLayout, kind: str = "panel") -> QFrame:
    """`kind` is panel, dialog, toast or row."""
    frame = QFrame()
    frame.setProperty("kind", kind)
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    content = QWidget()
    content.setObjectName("scrolled")
    content.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def reveal(widget: QWidget) -> None:
    """Scrolls to a widget, even one just added. Qt would take several turns of its loop to give that its place."""
    if not widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):  # A layout would show it later.
        widget.show()
    parents = [widget]
    while parent := parents[-1].parentWidget():
        parents.append(parent)
    for each in (*parents, *reversed(parents)):  # Sizes are asked for outwards, and handed out inwards.
        QCoreApplication.sendEvent(each, QEvent(QEvent.Type.LayoutRequest))
    for each in parents:
        if isinstance(each, QScrollArea):
            each.ensureWidgetVisible(widget)
