"""When two names, of people or of decks, count as the same, and which names are only stand-ins."""

import re
import unicodedata
from functools import cache, lru_cache

from gameshelf.i18n import wording
from gameshelf.storage.translations import best_language, language_codes

STAND_IN = wording("Player {number}")
_STORED_STAND_IN = "Asiento 0"  # Version 1.0 said this in Spanish, and its saved tables still do.
# Drawn as a space, though Unicode calls them letters or symbols: Hangul fillers, blank braille and a null note head.
_BLANKS = re.compile("[\u115f\u1160\u2800\U0001d159]")


@lru_cache(maxsize=1024)  # Every drawing of a bot looks its name up.
def name_key(name: str) -> str:
    """Equal for names that look alike, and empty for one that shows as nothing."""
    spaced = _BLANKS.sub(" ", unicodedata.normalize("NFKC", name))
    key = " ".join("".join(each for each in spaced if unicodedata.category(each) != "Cf").casefold().split())
    is_visible = any(unicodedata.category(each) not in ("Cc", "Mn", "Me", "Zs") for each in key)
    return key if is_visible else ""


def natural_order(name: str) -> tuple[list[str], str]:
    """Sorts 2.jpg before 10.jpg."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name.casefold()).split("/"), name


def is_stand_in(name: str) -> bool:
    """Whether it is "Player 2" or the like, in any of the app's languages."""
    key = name_key(name)
    return key[-1:].isdigit() and re.sub(r"\d+$", "0", key) in _stand_in_keys()


@cache
def _stand_in_keys() -> frozenset[str]:
    names = [best_language([code]).say(STAND_IN(number=0)) for code in language_codes()]
    return frozenset(map(name_key, [*names, _STORED_STAND_IN]))
