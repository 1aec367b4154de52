"""Sentences that are made in one place and read in another, perhaps in another language.

Write whole sentences with named values, and give each to `say`, `say_n`, `wording` or `wording_n` as a literal:
`python3 run.py messages` finds them by those names.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import NoReturn, TypeAlias


@dataclass(frozen=True, slots=True)
class Wording:
    """An English sentence with `{fields}`. Calling it fills them in."""

    english: str
    singular: str = ""  # The form for a `count` of one, if it has two forms.

    def __call__(self, /, **values: object) -> "Message":
        return Message(self, values)


class Message:
    """A sentence with its values, which a `Language` turns into text. `str` gives the English, for commands and logs.

    It is not a string, so that nothing can drop its translation unnoticed, or take a player's text for it.
    To put one in another, pass it as a value.
    """

    __slots__ = ("_english", "values", "wording")

    def __init__(self, wording: Wording, values: Mapping[str, object]) -> None:
        self.wording, self.values = wording, values
        template = wording.singular if wording.singular and values["count"] == 1 else wording.english
        self._english: str = template.format_map(
            {name: str(value) if isinstance(value, Message) else value for name, value in values.items()}
        )

    def __str__(self) -> str:
        return self._english

    def __repr__(self) -> str:
        return f"Message({self._english!r})"

    def __format__(self, spec: str) -> NoReturn:
        raise TypeError(f"{self!r} would lose its translation: pass it to `say` as a value, or translate it first")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return self.wording == other.wording and self.values == other.values

    def __hash__(self) -> int:
        return hash((Message, self._english))


AnyText: TypeAlias = Message | str  # A `str` is shown as it is: a player's own text, or what is translated already.


def wording(text: str) -> Wording:
    return Wording(text)


def wording_n(singular: str, plural: str) -> Wording:
    """The value `count` chooses the form."""
    return Wording(plural, singular)


def say(text: str, /, **values: object) -> Message:
    return Message(Wording(text), values)


def say_n(singular: str, plural: str, count: int, /, **values: object) -> Message:
    return Message(wording_n(singular, plural), {"count": count, **values})


def all_of(items: Sequence[AnyText]) -> AnyText:
    """Such as "Ann, Ben and Cy"."""
    return say("{most} and {last}", most=series(items[:-1]), last=items[-1]) if len(items) > 1 else series(items)


def any_of(items: Sequence[AnyText]) -> AnyText:
    return say("{most} or {last}", most=series(items[:-1]), last=items[-1]) if len(items) > 1 else series(items)


def series(items: Sequence[AnyText]) -> AnyText:
    """Such as "Ann, Ben, Cy"."""
    if len(items) < 2:
        return items[0] if items else ""
    half = len(items) // 2
    return say("{first}, {second}", first=series(items[:half]), second=series(items[half:]))


def dotted(items: Sequence[AnyText]) -> AnyText:
    """Short facts on one line, such as "Dixit · today"."""
    if len(items) < 2:
        return items[0] if items else ""
    return say("{first} · {second}", first=items[0], second=dotted(items[1:]))


def sentences(*parts: AnyText) -> AnyText:
    """Whole sentences, one after another. Empty ones are left out."""
    said = [part for part in parts if part]
    if len(said) < 2:
        return said[0] if said else ""
    return say("{sentence} {next}", sentence=said[0], next=sentences(*said[1:]))


def percent(share: float) -> Message:
    return say("{number}%", number=round(share * 100))


def quoted(text: AnyText) -> Message:
    return say("“{text}”", text=text)


class Language:
    """Puts messages into words for one reader."""

    def __init__(self, code: str = "en", translations: NullTranslations | None = None) -> None:
        self.code = code
        self.translations = translations or NullTranslations()

    def say(self, text: AnyText) -> str:
        """Anything but a `Message` is a player's own text, and stays as it is."""
        if not isinstance(text, Message):
            return text
        english, singular, count = text.wording.english, text.wording.singular, text.values.get("count")
        if singular and isinstance(count, int):
            template = self.translations.ngettext(singular, english, count)
        else:
            template = self.translations.gettext(english)
        values = {name: self._value(value) for name, value in text.values.items()}
        if self.code == "es" and "last" in values:
            template = _with_spanish_joint(template, str(values["last"]))
        if self.code == "fr":
            template = _with_french_elisions(template, values)
        return template.format_map(values)

    def sentence(self, text: AnyText) -> str:
        """With a capital and a full stop, which a command's messages lack. A name keeps its own letter case."""
        said = self.say(text)
        if not (isinstance(text, Message) and text.wording.english.startswith("{")):
            said = said[:1].upper() + said[1:]
        return said if str(text).endswith((".", "?", "!", "…")) else f"{said}."

    def _value(self, value: object) -> object:
        if isinstance(value, Message):
            return self.say(value)
        return isolated(value) if isinstance(value, str) else value


ENGLISH = Language()


def _with_spanish_joint(template: str, last: str) -> str:
    """A list's "y" or "o" changes before its own sound, as in "Otto e Iris", and a catalogue cannot say so."""
    if re.match(r"\W*h?[ií](?![aeoáéó])", last, re.IGNORECASE):
        return template.replace(" y {last}", " e {last}")
    if re.match(r"\W*h?[oó]", last, re.IGNORECASE):
        return template.replace(" o {last}", " u {last}")
    return template


def _with_french_elisions(template: str, values: Mapping[str, object]) -> str:
    """Before a vowel "de" loses its own, as in "la carte d’Anne", and a catalogue cannot say so."""
    for name, value in values.items():
        if re.match("\u2068?[aeiouàâéèêîôœ]", str(value), re.IGNORECASE):
            template = re.sub(rf"\bde (?=\{{{name}\}})", "d’", template)
    return template


def isolated(text: str) -> str:
    """Players' text for use inside a sentence, so that a right-to-left name cannot turn the sentence round."""
    return text if text.isascii() or (text[0], text[-1]) == ("\u2068", "\u2069") else f"\u2068{text}\u2069"


def shortened(name: str, longest: int = 18) -> str:
    """A player's name for a button, never cut inside an emoji or between a letter and its accent."""
    if len(name) <= longest:
        return isolated(name)
    import regex  # Slow to import, and most names are short.

    letters = regex.findall(r"\X", name)
    return isolated(name if len(letters) <= longest else f"{''.join(letters[: longest - 1]).rstrip()}…")
