"""Colours, type, spacing and speeds: the whole look, in one place."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from PySide6.QtGui import QColor, QFont, QFontDatabase

from gameshelf.i18n import ENGLISH, Language
from gameshelf.paths import resource

NIGHT = "#12142b"
PANEL = "#1d2040"
RAISED = "#2d3159"
LINE = "#4b4f7c"
CREAM = "#fbf3df"
MUTED = "#bfbcd9"
GOLD = "#f0c866"
DEEP_GOLD = "#c99a3a"
ALARM = "#ffa291"
GOOD = "#8fdca4"
PAPER = "#f6ecd4"
INK = "#2c2418"
PENCIL = "#5a5044"

# Players' and characters' colours. Each has enough contrast with `NIGHT`, as text or as a background.
COLOURS = {
    "red": "#ee6a5c",
    "yellow": "#f6cd4c",
    "green": "#63c27a",
    "blue": "#5eaaf0",
    "purple": "#b98aec",
    "white": "#f1efe9",
    "orange": "#f79a3e",
    "pink": "#f79ac4",
    "teal": "#3cc8bc",
    "brown": "#b98558",
    "grey": "#b9bfca",
    "black": "#8388a8",  # The sheen on the penguin: true black would vanish.
}


class Typeface(Enum):
    DISPLAY = ("Fraunces", QFont.Weight.DemiBold, False)
    QUOTE = ("Fraunces", QFont.Weight.DemiBold, True)
    TEXT = ("Nunito", QFont.Weight.DemiBold, False)
    BOLD = ("Nunito", QFont.Weight.ExtraBold, False)
    HAND = ("Caveat", QFont.Weight.Bold, False)


class Size(IntEnum):
    """Type sizes in pixels, in a window of 1280×720."""

    SMALL = 14
    BODY = 16
    LEAD = 19
    HEADING = 24
    TITLE = 34
    HERO = 52


class Space(IntEnum):
    TIGHT = 6
    GAP = 12
    WIDE = 22


class Speed(IntEnum):
    """Milliseconds, at normal speed."""

    HOVER = 130
    FADE = 220
    HOP = 190
    FLIP = 380
    FLY = 460
    STAGGER = 70
    CURTAIN = 420
    TUMBLE = 1200
    THINK = 700
    BEAT = 600
    READ = 1700
    GATHER = 2600
    CONFETTI = 3600
    RECAP = 4400
    LINGER = 6000
    DOUBLE_CLICK = 350


LONG_HOVER_MS = 1100
TOAST_MS = 7000
LETTER_MS = 80  # To read one: about 130 words a minute, for the youngest at the table.
RECAP_MS = 7000  # For each line.
QUIET_SECONDS = 1.0  # Longer than the gaps in a run of impatient presses.
CALM_SECONDS = 1.2  # Without a press, before an ending takes one.


@dataclass
class Tuning:
    """What the window's size and the user's settings make of the values above."""

    zoom: float = 1.0
    text: float = 1.0
    pace: float = 1.0  # 0 makes everything instant.
    reduced_motion: bool = False
    language: Language = ENGLISH
    keyboard: bool = False  # The last input was a key, so focus is worth showing.


tuning = Tuning()


def px(length: float) -> int:
    """A length for widgets, grown with the window."""
    return round(length * tuning.zoom)


def em(length: float) -> int:
    """A length for widgets that hold text, grown with the text size too."""
    return px(length * tuning.text)


def ms(duration: float) -> int:
    return round(duration * tuning.pace)


def font(face: Typeface, pixels: float) -> QFont:
    family, weight, italic = face.value
    result = QFont(family, -1, weight, italic)
    result.setPixelSize(max(1, round(pixels)))
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # Text is often drawn scaled.
    return result


def tint(colour: str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def load_fonts() -> None:
    for file in sorted(resource("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))
