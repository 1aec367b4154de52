"""A language made from English by accenting every letter, so that any plain word on screen was not translated."""

import re
from functools import cache
from string import ascii_letters

from babel.messages import Catalog

from gameshelf.decks.built_in_files import built_in_folders, built_in_pictures, stored_words
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.plans import bot_names
from gameshelf.storage.rulebooks import rulebook
from tools.translating.catalogues import compiled, extract, forms

CODE = "xx"
LANGUAGE_NAMES = ("English", "Deutsch", "Español", "Français")
_ACCENTED = str.maketrans(ascii_letters, "àƀçďéƒĝĥîĵķĺɱñöþɋŕšţûṽŵẋýžÀƁÇĎÉƑĜĤÎĴĶĹṀÑÖÞɊŔŠŢÛṼŴẊÝŽ")
_FIELD = re.compile(r"(\{[^{}]*\})")
_PATH = re.compile(r"\S*[/\\]\S+|[\w-]+\.(?:png|yaml|gameshelf|html|json|log)\b")


def accented(text):
    return "".join(part if _FIELD.fullmatch(part) else part.translate(_ACCENTED) for part in _FIELD.split(text))


@cache
def template():
    return extract()


@cache
def compiled_catalogue():
    catalogue = Catalog("en", fuzzy=False)
    for message in template():
        if message.id:
            said = tuple(map(accented, forms(message.id))) if message.pluralizable else accented(message.id)
            catalogue.add(message.id, said, context=message.context)
    return compiled(catalogue)


def strings_in(value):
    if isinstance(value, dict | list | tuple):
        return [text for each in (value.values() if isinstance(value, dict) else value) for text in strings_in(each)]
    return [value] if isinstance(value, str) else []


@cache
def content():
    """Names, which are not translated, and the built-in cards' words, which are translated apart."""
    cards = map(stored_words, built_in_pictures())
    decks = [folder.name["en"] for folder in built_in_folders().values()]
    books = map(rulebook, GAMES)
    suspects = [book.resolve(book.variants[0]).get("characters", {}) for book in books]
    words = [[card["title"], card["description"], *card.get("clues", {}).values()] for card in cards]
    return {*strings_in(words), *decks, *strings_in(suspects), *bot_names(()), *LANGUAGE_NAMES}


def untranslated(texts, typed=()):
    """Those of `texts` that have a plain word in them, but for content, paths and what was `typed`."""
    known = sorted(filter(None, {*content(), *typed}), key=len, reverse=True)

    def has_plain_word(text):
        rest = " ".join(_PATH.sub(" ", text).split())
        if not re.search("[A-Za-z]{2}", rest):
            return False
        for phrase in known:
            if phrase in rest:
                rest = re.sub(rf"(?<![A-Za-z]){re.escape(phrase)}(?![A-Za-z])", " ", rest)
        return bool(re.search("[A-Za-z]{2}", rest))

    return sorted(filter(has_plain_word, texts))
