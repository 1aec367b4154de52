from PySide6.QtCore import QCoreApplication

from gameshelf.i18n import Language
from gameshelf.selftest.play_game import table_page, wait_until_wanted
from gameshelf.storage import translations
from gameshelf.storage.settings import Settings
from gameshelf.views.language import use_language
from gameshelf.views.theme import tuning
from tests.tables import plan_for
from tests.translating import pseudo


def test_the_setting_takes_effect_at_once_in_the_middle_of_a_game(user, pseudo_language, monkeypatch):
    monkeypatch.setattr(tuning, "language", tuning.language)
    monkeypatch.delenv("GAMESHELF_LANGUAGE")
    user.window.start_game(plan_for("dixit", "ppp", first=0), seed=1)
    assert wait_until_wanted(user) == "lift"
    hand = table_page(user).host.view(0).hand
    user.press("curtain-menu")
    user.press("pause-settings")
    user.find("language").activated.emit(user.find("language").count() - 1)
    user.settle()
    assert user.find("done").text() == pseudo.accented("Done")
    assert table_page(user).session.holds.is_paused
    user.press("done")
    assert user.find("peek").text().strip() == pseudo.accented("Look at the table")
    assert (table_page(user).host.view(0).hand, Settings.load().language) == (hand, pseudo.CODE)


def test_the_environment_wins_over_the_setting_and_qt_follows(window, monkeypatch):
    monkeypatch.setattr(translations, "language_codes", lambda: ["en", "de", "fr"])
    monkeypatch.setattr(translations, "_load", lambda path: Language(path.stem))
    said = []
    for wish in ("de", "", "en"):
        monkeypatch.setenv("GAMESHELF_LANGUAGE", wish)
        use_language("fr")
        said.append((tuning.language.code, QCoreApplication.translate("QPlatformTheme", "Cancel")))
    assert said == [("de", "Abbrechen"), ("fr", "Annuler"), ("en", "Cancel")]
