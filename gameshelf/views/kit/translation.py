"""Translates into the window's language, and escapes players' text for Qt."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING

from PySide6 import QtGui  # By module: PySide builds a class only when it is named, and start-up needs none here.
from PySide6.QtCore import QDate, QLocale, QObject, QTime

from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText, all_of, dotted, sentences
from gameshelf.views.theme import tuning

if TYPE_CHECKING:
    from gameshelf.decks.deck import Card, Deck


def tr(text: str) -> str:
    """A literal sentence in the window's language. Fill in its fields with `format`."""
    return tuning.language.translations.gettext(text)


def tr_as(context: str, text: str) -> str:
    """As `tr`, for English that has another translation elsewhere. Only translators see the context."""
    return tuning.language.translations.pgettext(context, text)


def tr_n(singular: str, plural: str, count: int) -> str:
    """As `tr`, in the form that goes with the count."""
    return tuning.language.translations.ngettext(singular, plural, count)


def translated(message: AnyText) -> str:
    """A `Message` from below the window, such as a presenter's. Players' own text stays as it is."""
    return tuning.language.say(message)


def translated_card(card: "Card") -> "Card":
    """A built-in card in the window's language, to show and not to store. A person's own words stay as they are."""
    from gameshelf.decks.built_in_words import card_in

    return card_in(card, tuning.language.code)


def deck_name(deck: "Deck") -> str:
    return deck.name_in(tuning.language.code)


def problem_text(problem: BadInput) -> str:
    """A refusal or other bad input as a sentence."""
    return translated(problem.message) if problem.file else tuning.language.sentence(problem.message)


def listed(names: Sequence[str]) -> str:
    return translated(all_of(names))


def joined(*parts: AnyText) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return translated(sentences(*parts))


def on_one_line(*facts: AnyText) -> str:
    """Such as "Dixit · today"."""
    return translated(dotted(facts))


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


def when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    time = QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
    if days in (0, 1):
        return (tr("yesterday, {time}") if days else tr("today, {time}")).format(time=time)
    return day_of(moment)


def day_of(moment: datetime) -> str:
    """The month is named in the window's language, which may not be the system's."""
    # Translators: a Qt date format, such as "MMMM d, yyyy".
    return QLocale(tuning.language.code).toString(QDate(moment.year, moment.month, moment.day), tr("d MMMM yyyy"))
