"""The parts of a phone's screen that only Clue Diced has. `../phone/main.js` has a painter for each."""

from dataclasses import dataclass, field

from gameshelf.games.clue_diced.presenters.sheet.marks import (
    HELP_LABELS,
    HELP_MEANINGS,
    HELP_TITLE,
    MARK_LABELS,
    Mark,
)
from gameshelf.games.clue_diced.presenters.sheet.one_of_notes import ONE_OF
from gameshelf.i18n import AnyText, Message, say
from gameshelf.presenters.phone_blocks import Area, Block


@dataclass(frozen=True)
class Suspect:
    role: str
    colour: str
    character: AnyText
    role_name: AnyText
    label: AnyText
    cell: str  # Where the sheet says whether it is in the envelope.
    option: str = ""


@dataclass(frozen=True)
class SuspectRow(Block):
    cards: tuple[Suspect, ...]
    size: str
    title: AnyText = ""
    only_picked: bool = False


@dataclass(frozen=True)
class SuspectPicker(Block):
    """A row of dice, or of all suspects, for each role. Each is stamped with what the sheet says of it."""

    rows: tuple[tuple[Suspect, ...], ...]
    is_line_up: bool
    title: AnyText = ""
    is_final: bool = False
    peek: AnyText = ""  # What the Eye saw.
    ruled_out: Message = say("ruled out")
    guilty: Message = say("guilty")


@dataclass(frozen=True)
class AccusationStakes(Block):
    """What a final accusation risks, and what speaks against the picks so far."""

    text: AnyText
    area: Area = field(default="answer", kw_only=True)


@dataclass(frozen=True)
class LatestAnswer(Block):
    """The latest question at the table, and what has come of it."""

    question: AnyText
    passes: AnyText
    result: AnyText
    is_unanswered: bool = False
    area: Area = field(default="answer", kw_only=True)


@dataclass(frozen=True)
class CaseBriefing(Block):
    picture: str
    where: AnyText
    title: AnyText
    story: AnyText
    wanted: tuple[tuple[str, Message, Message], ...]  # Each role, its heading and its question.
    goal: AnyText


@dataclass(frozen=True)
class CaseSolution(Block):
    title: AnyText
    parts: tuple[tuple[Suspect, AnyText], ...]


@dataclass(frozen=True)
class RolledDice(Block):
    turn: int
    suspects: tuple[tuple[str, AnyText], ...]  # Colour and name.
    face: str
    face_name: AnyText


@dataclass(frozen=True)
class DiceToThrow(Block):
    """Dice yet to be thrown. A tap or a flick presses the step's button."""

    colours: tuple[str, ...]
    face: str
    label: AnyText


@dataclass(frozen=True)
class CardFan(Block):
    """A hand face down. A tap on any card presses the step's button."""

    labels: tuple[Message, ...]


@dataclass(frozen=True)
class BonusPanel(Block):
    face: str
    face_name: AnyText
    text: AnyText


@dataclass(frozen=True)
class EnvelopePeek(Block):
    colour: str


@dataclass(frozen=True)
class OlderTurns(Block):
    """A placeholder for the log's older turns, which `ClueNotepad` sends."""


@dataclass(frozen=True)
class DetectiveSheet(Block):
    """The empty grid. `ClueNotepad` sends what is written on it."""

    columns: tuple[tuple[str, AnyText], ...]  # Its part of a cell's name, and its heading.
    sections: tuple[tuple[Suspect, ...], ...]
    notes: tuple[AnyText, ...]
    rolled: tuple[str, ...]
    one_of: Message = ONE_OF
    tap_again: Message = say("Tap the box again to mark it.")
    erase_note: Message = say("Rub out this note")
    marks: tuple[tuple[Mark, Message, Mark], ...] = tuple(  # Each with its label, and the mark that a tap makes of it.
        (mark, MARK_LABELS[mark], mark.following) for mark in Mark
    )
    helps: tuple[tuple[str, Message, Message], ...] = tuple(
        (key, text, HELP_MEANINGS[key]) for key, text in HELP_LABELS.items()
    )
    help_title: Message = HELP_TITLE
    waiting: Message = say("Sharpening the pencil…")
