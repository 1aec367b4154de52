"""The phones' pages, each made for a language."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from string import Template

from gameshelf.i18n import Language, Wording
from gameshelf.paths import resource
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.phone_text import WORDS
from gameshelf.storage.translations import best_language, language_names

_WRONG_ADDRESS_WORDS = ("app", "wrong_address", "wrong_address_why")


def language_for(accepted: str, chosen: str = "") -> Language:
    """From the browser's Accept-Language, which lists the favourite first."""
    return best_language([chosen, *re.findall(r"(?:^|,)\s*([\w-]+)", accepted[:500])])


def table_page(entry: GameEntry | None, language: Language) -> str:
    """It loads the game's own style and script, if it has any."""
    game = entry.id if entry else "launcher"  # Between games it has the shelf's background.
    own_files = (
        f'<link rel="stylesheet" href="games/{game}/style.css">'
        f'<script type="module" src="games/{game}/main.js"></script>'
    )
    return worded_page(
        "index.html",
        WORDS,
        language,
        game=game,
        own_files=own_files if entry and entry.phone_folder else "",
        languages=escape(json.dumps(language_names())),
    )


def worded_page(name: str, wordings: Mapping[str, Wording], language: Language, **markup: str) -> str:
    """A page that carries its scripts' sentences, so that it can speak while it has no connection."""
    words = {key: language.translations.gettext(text.english) for key, text in wordings.items()}
    return _template(name).substitute(
        markup,
        language=language.code,
        words=escape(json.dumps(words)),
        app=escape(words["app"]),
        no_script=escape(words["no_script"]),
    )


def wrong_address_page(language: Language) -> str:
    """It stands alone, since everything else lies behind the right address."""
    words = {key: escape(language.translations.gettext(WORDS[key].english)) for key in _WRONG_ADDRESS_WORDS}
    return _template("wrong-address.html").substitute(words, language=language.code)


def wrong_address_style() -> str:
    """As a source for the Content-Security-Policy, which allows no other inline style."""
    style = _template("wrong-address.html").template.partition("<style>")[2].partition("</style>")[0]
    return f"'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'"


def _template(name: str) -> Template:
    return Template(resource("phone", name).read_text(encoding="utf-8"))
