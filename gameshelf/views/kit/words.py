"""Translation, and keeping players' text as text."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from itertools import islice

from PySide6 import QtGui  # By module: PySide builds a class only when it is named, and start-up needs none here.
from PySide6.QtCore import QCoreApplication, QDate, QLocale, QObject, QTextBoundaryFinder, QTime

from gameshelf.errors import BadInput


def tr(text: str) -> str:
    """For code outside a QObject. A QObject uses its own `tr`."""
    return QCoreApplication.translate("", text)


def engine_text(wording: str, values: Mapping[str, object]) -> str:
    """The engine's English wording, translated before its values go in."""
    return QCoreApplication.translate("Engine", wording).format(**values)


def problem_text(problem: BadInput) -> str:
    """A refusal or other bad input as a sentence."""
    from gameshelf.engine.refusals import Refusal

    if problem.file:
        return str(problem)
    text = engine_text(problem.wording, problem.values) if isinstance(problem, Refusal) else str(problem)
    begins_with_a_name = isinstance(problem, Refusal) and problem.wording.startswith("{")
    text = text if begins_with_a_name else text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "!")) else f"{text}."


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("{most} and {last}").format(most=tr(", ").join(names[:-1]), last=names[-1])


def isolated(text: str) -> str:
    """Players' text for use inside a sentence, so that a right-to-left name cannot turn the sentence round."""
    return text if text.isascii() else f"\u2068{text}\u2069"


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is always given HTML."""
    from html import escape

    return f"<qt>{escape(text)}</qt>" if text else ""


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def announce(source: QObject, text: str) -> None:
    """Has a screen reader say it."""
    if text and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


def shortened(name: str, longest: int = 18) -> str:
    """A player's name for a button, never cut inside an emoji or between a letter and its accent."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name)
    ends = list(islice(iter(finder.toNextBoundary, -1), longest + 1))
    if len(ends) <= longest:
        return isolated(name)
    kept = name.encode("utf-16-le", "replace")[: 2 * ends[longest - 2]].decode("utf-16-le", "ignore")  # As Qt counts.
    return isolated(f"{kept.rstrip()}…")


def when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    time = QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
    if days in (0, 1):
        return (tr("yesterday, {time}") if days else tr("today, {time}")).format(time=time)
    return QLocale().toString(QDate(moment.year, moment.month, moment.day), tr("d MMMM yyyy"))
