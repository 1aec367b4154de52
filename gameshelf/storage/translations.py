"""The translations that ship: a compiled gettext catalogue for each language but English."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from gameshelf.i18n import ENGLISH, Language, say
from gameshelf.paths import resource

FOLDER = resource("translations")


def language_codes() -> list[str]:
    return [ENGLISH.code, *sorted(file.stem for file in FOLDER.glob("*.mo"))]


def language_names() -> dict[str, str]:
    """Each in its own language, by code."""
    # Translators: the name of your language, in your language.
    name = say("English")
    return {code: best_language([code]).say(name) for code in language_codes()}


def best_language(wishes: Iterable[str]) -> Language:
    """The first that ships of these tags, such as "de-AT" or "fr_FR"; or else English."""
    shipped = language_codes()
    codes = (re.split("[-_]", tag.strip().lower())[0] for tag in wishes)
    code = next((code for code in codes if code in shipped), ENGLISH.code)
    return ENGLISH if code == ENGLISH.code else _load(FOLDER / f"{code}.mo")


@cache
def _load(path: Path) -> Language:
    with path.open("rb") as file:
        return Language(path.stem, GNUTranslations(file))
