"""The theme as a Qt style sheet. A widget picks its look with the `kind` property."""

from gameshelf.paths import resource
from gameshelf.views.theme import (
    ALARM,
    CREAM,
    DEEP_GOLD,
    GOLD,
    INK,
    LINE,
    MUTED,
    NIGHT,
    PANEL,
    PAPER,
    RAISED,
    Size,
    em,
    px,
    tuning,
)

_MOST_IN_TOP_BAR = 1.25  # Letters of this size fill a button's padding.


def stylesheet() -> str:
    def icon(name: str) -> str:
        return f'url("{resource("icons", name).as_posix()}")'

    display = "font-family: Fraunces; font-weight: 600"
    field = f"border-radius: {px(9)}px; padding: {px(6)}px {px(10)}px; border: 2px solid {LINE}"
    in_bar = px(8 / tuning.text)  # The bars above and below a table keep their height, so padding gives way.
    growth = min(tuning.text, _MOST_IN_TOP_BAR)
    taken = 56 * (growth - 1)  # From the padding on each side, by a label of middling length.
    return f"""
* {{ font-family: Nunito; font-weight: 600; font-size: {em(Size.BODY)}px; color: {CREAM}; outline: none; }}
QLabel, QScrollArea, QGraphicsView, QAbstractItemView, #scrolled {{ background: transparent; border: none; }}
QLabel:disabled, QCheckBox:disabled, QSpinBox:disabled {{ color: {MUTED}; }}
QLabel[kind=hero] {{ {display}; font-size: {em(Size.HERO)}px; color: {GOLD}; }}
QLabel[kind=title] {{ {display}; font-size: {em(Size.TITLE)}px; }}
QLabel[kind=heading] {{ {display}; font-size: {em(Size.HEADING)}px; color: {GOLD}; }}
QLabel[kind=lead] {{ font-size: {em(Size.LEAD)}px; }}
QLabel[kind=headline] {{ font-size: {em(Size.LEAD)}px; font-weight: 800; }}
QLabel[kind=strong] {{ font-weight: 800; }}
QLabel[kind=quote] {{ {display}; font-style: italic; font-size: {em(Size.HEADING)}px; }}
QLabel[kind=muted] {{ font-size: {em(Size.SMALL)}px; color: {MUTED}; }}
QLabel[kind=won] {{ color: {GOLD}; font-weight: 800; }}
QLabel[kind=alarm] {{ color: {ALARM}; font-weight: 800; }}

QFrame[kind=panel], QFrame[kind=dialog], QFrame[kind=toast] {{
    background: rgba(24, 27, 56, 232); border: 1px solid {LINE}; border-radius: {px(18)}px; }}
QFrame[kind=dialog] {{ background: {PANEL}; border: 2px solid {DEEP_GOLD}; }}
QWidget#last-word > QFrame[kind=dialog] {{
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #6e101a, stop: 1 #3a060c); border-color: {ALARM}; }}
QFrame[kind=toast] {{ background: {RAISED}; border: 2px solid {GOLD}; border-radius: {px(14)}px; }}
QFrame[kind=row] {{ background: rgba(255, 255, 255, 14); border-radius: {px(12)}px; }}

QPushButton {{
    font-weight: 800; background: {RAISED}; border: 2px solid {LINE}; icon-size: {em(20)}px;
    border-radius: {px(12)}px; padding: {px(8)}px {px(18)}px; }}
QPushButton:hover {{ background: #3d4276; border-color: {MUTED}; }}
QPushButton:pressed {{ background: {PANEL}; }}
QPushButton:checked {{ background: {CREAM}; color: {INK}; border-color: {CREAM}; }}
QPushButton[kind=primary] {{
    color: {INK}; border-color: {DEEP_GOLD}; padding: {px(8)}px {px(26)}px;
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #ffe39a, stop: 1 #e8b84e); }}
QPushButton[kind=primary]:hover {{ background: #ffe9ae; }}
QPushButton[kind=primary]:pressed {{ background: {DEEP_GOLD}; }}
QPushButton[kind=danger] {{ color: {ALARM}; border-color: #a85a55; }}
QPushButton[picture=badge] {{ icon-size: {em(26)}px; padding: {px(6)}px {px(8)}px; }}
QPushButton[picture=box] {{ icon-size: {em(38)}px; padding: {px(4)}px {px(18)}px {px(4)}px {px(6)}px; }}
QPushButton[kind=quiet], QPushButton[kind=icon] {{ background: rgba(14, 16, 36, 150); border-color: transparent; }}
QPushButton[kind=quiet]:hover, QPushButton[kind=icon]:hover {{ background: #3d4276; }}
QPushButton[kind=icon] {{ padding: {px(7)}px; }}
QPushButton[kind=chip] {{
    font-size: {em(Size.SMALL)}px; font-weight: 600; icon-size: {em(14)}px; border-color: transparent;
    border-radius: {px(7)}px; padding: {px(2)}px {px(4)}px; }}
QPushButton[kind=tile]:checked {{ background: #3d4276; border: 3px solid {GOLD}; }}
QPushButton[kind=tile]:checked:focus {{ border: 3px dashed {GOLD}; }}
QPushButton:disabled, QPushButton[kind=primary]:disabled {{
    color: {MUTED}; background: rgba(45, 49, 89, 190); border-color: transparent; }}
QPushButton[kind=quiet]:disabled, QPushButton[kind=icon]:disabled {{ background: transparent; }}
QPushButton:focus, QPushButton[kind]:focus {{ border: 2px solid white; }}
QPushButton[kind=primary]:focus, QPushButton:checked:focus {{ border: 2px dashed {INK}; }}
QPushButton[kind=spot], QPushButton[kind=spot]:hover, QPushButton[kind=spot]:disabled {{
    background: transparent; border: none; padding: 0; }}
QPushButton[kind=spot]:focus {{ border: {px(3)}px dashed white; }}

Controls QPushButton[kind], Ballot QPushButton[kind] {{ padding-top: {in_bar}px; padding-bottom: {in_bar}px; }}
#top-bar QPushButton, #top-bar QComboBox, #top-bar QLabel[kind=alarm] {{ font-size: {px(Size.BODY * growth)}px; }}
#top-bar QLabel[kind=muted] {{ font-size: {px(Size.SMALL * growth)}px; }}
#top-bar QPushButton {{ icon-size: {px(20)}px; padding: {in_bar}px {px(18 - taken)}px; }}
#top-bar QPushButton[kind=primary] {{ padding: {in_bar}px {px(26 - taken)}px; }}
#top-bar QPushButton[kind=icon] {{ icon-size: {px(34) - 2 * px(17 - 10 * tuning.text)}px;
    padding: {px(17 - 10 * tuning.text)}px; }}

QLineEdit, QPlainTextEdit, QSpinBox {{
    {field}; background: {NIGHT}; placeholder-text-color: #a3a1c0;
    selection-background-color: {GOLD}; selection-color: {INK}; }}
QComboBox {{ {field}; background: {RAISED}; combobox-popup: 0; padding-right: {px(2)}px; }}
QLineEdit:focus, QPlainTextEdit:focus, QSpinBox:focus, QComboBox:focus {{ border-color: {GOLD}; }}
QComboBox:hover {{ border-color: {MUTED}; }}
QComboBox::drop-down, QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: {px(26)}px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: {icon("down.svg")}; width: {px(13)}px; height: {px(13)}px; }}
QSpinBox::up-arrow {{ image: {icon("up.svg")}; width: {px(13)}px; height: {px(13)}px; }}
QComboBox QAbstractItemView, QMenu {{ background: {PANEL}; border: 1px solid {DEEP_GOLD}; padding: {px(4)}px; }}
QComboBox QAbstractItemView::item, QMenu::item {{ padding: {px(6)}px {px(10)}px; }}
QComboBox QAbstractItemView::item:selected, QMenu::item:selected {{ background: {GOLD}; color: {INK}; }}
QMenu::item:disabled {{ color: #8f8dab; }}

QCheckBox {{ spacing: {px(10)}px; border: 2px solid transparent; border-radius: {px(8)}px; padding: {px(2)}px; }}
QCheckBox:focus {{ border-color: white; }}
QCheckBox::indicator {{
    width: {px(19)}px; height: {px(19)}px; border-radius: {px(6)}px; border: 2px solid {MUTED}; background: {NIGHT}; }}
QCheckBox::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; image: {icon("checkbox-tick.svg")}; }}

QSlider {{ min-height: {px(26)}px; }}
QSlider::groove:horizontal {{ height: {px(6)}px; border-radius: {px(3)}px; background: {LINE}; }}
QSlider::sub-page:horizontal {{ border-radius: {px(3)}px; background: {DEEP_GOLD}; }}
QSlider::handle:horizontal {{
    width: {2 * px(7) + px(6)}px; margin: -{px(7)}px 0; border-radius: {px(9)}px; background: {GOLD}; }}
QSlider::handle:horizontal:focus {{ background: white; }}
QSlider::handle:horizontal:disabled, QSlider::sub-page:horizontal:disabled {{ background: {LINE}; }}
QProgressBar {{ background: {LINE}; border: none; border-radius: {px(4)}px; max-height: {px(9)}px; }}
QProgressBar::chunk {{ background: {GOLD}; border-radius: {px(4)}px; }}

QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: {px(10) + px(5)}px; margin-left: {px(5)}px; }}
QScrollBar:horizontal {{ height: {px(10)}px; }}
QScrollBar::handle {{ background: #6a6e9e; border-radius: {px(4)}px; min-height: {px(36)}px; margin: 1px; }}
QScrollBar::handle:hover {{ background: {GOLD}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner {{ background: none; }}
QToolTip {{ color: {INK}; background: {PAPER}; border: 1px solid {DEEP_GOLD}; padding: {px(5)}px; }}
"""
