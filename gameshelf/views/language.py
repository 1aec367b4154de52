"""Chooses the window's language, and has Qt's own dialogs and menus follow it."""

import os

from PySide6 import QtCore  # By module: PySide builds a class only when it is named, and English needs no translator.
from PySide6.QtCore import QCoreApplication, QLocale

from gameshelf.i18n import ENGLISH, Language
from gameshelf.storage.translations import best_language
from gameshelf.views.theme import tuning

_translators: "list[QtCore.QTranslator]" = []


def window_language(setting: str) -> Language:
    """`GAMESHELF_LANGUAGE` wins over the setting, and the setting over the system."""
    return best_language([os.environ.get("GAMESHELF_LANGUAGE", ""), setting, *QLocale.system().uiLanguages()])


def use_language(setting: str = "") -> None:
    tuning.language = language = window_language(setting)
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    if language is not ENGLISH and (translator := qt_translator(language.code)):
        QCoreApplication.installTranslator(translator)
        _translators.append(translator)


def qt_translator(code: str) -> "QtCore.QTranslator | None":
    translator, libraries = QtCore.QTranslator(), QtCore.QLibraryInfo
    is_found = translator.load(f"qtbase_{code}", libraries.path(libraries.LibraryPath.TranslationsPath))
    return translator if is_found else None
