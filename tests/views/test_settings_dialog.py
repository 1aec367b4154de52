import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QStyle, QStyleOptionComboBox

from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.storage.household import Household
from gameshelf.storage.settings import Settings
from gameshelf.views.kit import sound
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.theme import tuning


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_every_change_is_applied_and_saved_at_once(window, by_keyboard):
    user = SimulatedUser(window, by_keyboard=by_keyboard)
    user.arrive()
    for name in ("settings", "speed-170", "reduced-motion", "text-size-130", "muted", "show-tips"):
        user.press(name)
    changes = {"speed": 170, "reduced_motion": True, "text_size": 130, "muted": True, "show_tips": False}
    assert Settings.load() == Settings(**changes, bots_look="no")  # The last is the fixture's.
    assert (tuning.text, tuning.reduced_motion) == (1.3, True)
    assert [each.objectName() for each in user.find_all("speed-") if each.isChecked()] == ["speed-170"]
    user.press("done")
    assert top_overlay(window) is None


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
def test_the_dialog_survives_a_change_of_text_size(user, window, size):
    window.resize(*size)
    dialog = window.show_settings()
    for name in ("text-size-150", "text-size-150", "text-size-100"):
        user.press(name)
        user.settle()
        assert user.find(name).isChecked()
        for each in dialog.findChildren(QAbstractButton):
            assert each.visibleRegion().boundingRect().size() == each.size(), each.objectName()
            assert each.width() > each.fontMetrics().horizontalAdvance(each.text()), each.objectName()


def test_the_language_is_not_cut_off_by_larger_text(user, window):
    window.show_settings()
    user.press("text-size-150")
    user.settle()
    choice, option = user.find("language"), QStyleOptionComboBox()
    choice.initStyleOption(option)
    field = choice.style().subControlRect(
        QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, choice
    )
    assert field.width() > choice.fontMetrics().horizontalAdvance(choice.currentText())


def test_volume_plays_a_sample(user, window, monkeypatch):
    played = []
    monkeypatch.setattr(sound, "play", played.append)
    window.show_settings()
    user.find("volume").setFocus()
    user.key(Qt.Key.Key_Right)
    user.press("sample")
    assert (Settings.load().volume, played) == (65, ["token", "turn"])
    user.press("muted")
    assert user.find("sample") is None


def test_tips_come_back(user, window):
    window.settings.show_tips = False
    window.evening.household.mark_read("", "dixit.tell")
    window.evening.household.save()
    window.show_settings()
    user.press("tips-again")
    assert (Settings.load().show_tips, Household.load().tips_read_count) == (True, 0)


def test_the_full_screen_box_and_f11_agree(user, window):
    dialog = window.show_settings()
    user.press("full-screen")
    assert window.isFullScreen()
    user.key(Qt.Key.Key_F11)
    user.wait_for(lambda: not user.find("full-screen").isChecked(), "the box to clear")
    assert not window.isFullScreen()
    assert window.show_settings() is dialog
