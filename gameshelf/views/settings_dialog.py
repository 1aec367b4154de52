"""The settings dialog. Every change is saved and applied at once."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLayout, QPushButton, QSlider, QWidget

from gameshelf.i18n import percent, say
from gameshelf.storage.settings import TEXT_SIZES
from gameshelf.storage.translations import language_names
from gameshelf.views.kit import sound
from gameshelf.views.kit.overlay import Dialog, DialogButton, Overlay, offer
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, tr_as, tr_n, translated
from gameshelf.views.kit.widgets import STRETCH, Part, Wide, add, button, checkbox, column, dropdown, label, panel, row
from gameshelf.views.theme import Space


def show_settings(shell: Shell) -> Overlay:
    """Its shortcut works while it is open, and must not open a second."""
    dialog = next((each for each in shell.findChildren(SettingsDialog) if each.isVisible()), None)
    dialog = dialog or SettingsDialog(shell)
    dialog.present()
    return dialog


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, width=820)
        self.set_title(tr("Settings"))
        self._shell = shell
        add(
            self.body,
            row(Wide(self._motion()), Wide(self._screen())),
            row(Wide(self._sound()), Wide(self._tips())),
        )
        add(self.footer, label(tr("Language"), "headline"), self._languages())
        offer(self, [DialogButton(tr("Done"), kind="primary", name="done")])
        shell.settings_applied.connect(self._show_full_screen)
        self._show_state()

    def _languages(self) -> QWidget:
        names = {"": tr("As the system")} | language_names()
        codes, chosen = list(names), self._shell.settings.language
        current = codes.index(chosen) if chosen in codes else 0
        choice = dropdown(tr("Language"), names.values(), current, lambda at: self._change("language", codes[at]))
        choice.setObjectName("language")
        choice.setMinimumContentsLength(max(map(len, names.values())))
        return choice

    def _motion(self) -> QWidget:
        speeds = {60: tr("Slow"), 100: tr("Normal"), 170: tr("Fast"), 300: tr("Zippy")}
        return _section(
            tr("Animation speed"),
            self._steps("speed", tr("Animation speed"), speeds),
            self._switch("reduced_motion", tr("Reduce motion")),
            self._switch("auto_throw", tr("Throw the dice for me")),
        )

    def _screen(self) -> QWidget:
        sizes = {size: self._percent(size) for size in TEXT_SIZES}
        steps = self._steps("text_size", tr("Text size"), sizes)
        self._full_screen = self._switch("full_screen", tr("Full screen (F11)"))
        return _section(tr("Text size"), steps, self._full_screen)

    def _sound(self) -> QWidget:
        self._volume = QSlider(Qt.Orientation.Horizontal)
        self._volume.setRange(0, 100)
        self._volume.setSingleStep(5)
        self._volume.setTracking(False)  # Saved when let go, not at every pixel.
        self._volume.setObjectName("volume")
        self._volume.setAccessibleName(tr("Volume"))
        self._volume.setValue(self._shell.settings.volume)
        self._level = label(kind="strong")
        self._volume.sliderMoved.connect(lambda volume: self._level.setText(self._percent(volume)))
        self._volume.valueChanged.connect(self._set_volume)
        mute = self._switch("muted", tr("Mute"))
        self._sample = button(tr("Play a sound"), partial(sound.play, "turn"), name="sample")
        aloud = self._switch("read_aloud", tr("Read the game aloud"))
        aloud.toggled.connect(self._try_voice)
        return _section(tr("Volume"), row(Wide(self._volume), self._level), row(mute, STRETCH, self._sample), aloud)

    def _try_voice(self) -> None:
        self._shell.voice.say([say("I will read the game aloud.")])
        self.dismissed.connect(self._shell.voice.forget)

    def _tips(self) -> QWidget:
        self._show_tips = self._switch("show_tips", tr("Explain each step the first time"))
        again = button(tr("Show tips again"), self._forget_tips, name="tips-again")
        self._tips_note = label(kind="muted", wrap=True)
        remarks = self._switch("bots_remark", tr("Bots say why they voted"))
        return _section(tr("Tips and talk"), remarks, self._show_tips, row(again, Wide(self._tips_note)))

    def _steps(self, setting: str, purpose: str, steps: Mapping[int, str]) -> QLayout:
        """A row of buttons, of which the one nearest to the setting is down."""
        buttons: dict[int, QPushButton] = {}  # Not a QButtonGroup, in which Tab reaches only one.

        def mark(chosen: int) -> None:
            for value, step in buttons.items():
                step.setChecked(value == chosen)

        def choose(value: int) -> None:
            mark(value)
            self._change(setting, value)

        for value, text in steps.items():
            step = button(text, partial(choose, value), name=f"{setting.replace('_', '-')}-{value}")
            step.setCheckable(True)
            step.setAccessibleDescription(purpose)
            step.setStyleSheet("padding-left: 4px; padding-right: 4px;")
            buttons[value] = step
        mark(min(steps, key=lambda value: abs(value - getattr(self._shell.settings, setting))))
        return row(*map(Wide, buttons.values()), gap=Space.TIGHT)

    def _switch(self, setting: str, text: str) -> QCheckBox:
        is_on = getattr(self._shell.settings, setting)
        return checkbox(text, is_on, partial(self._change, setting), name=setting.replace("_", "-"))

    def _change(self, setting: str, value: object) -> None:
        if getattr(self._shell.settings, setting) != value:
            setattr(self._shell.settings, setting, value)
            self._show_state()
            self._shell.settings_changed()

    def _set_volume(self, volume: int) -> None:
        self._change("volume", volume)
        sound.play("token")

    def _forget_tips(self) -> None:
        household = self._shell.evening.household
        household.forget_tips()
        household.save()
        self._show_state()
        self._show_tips.setChecked(True)

    def _show_state(self) -> None:
        settings = self._shell.settings
        self._level.setText(tr_as("sound", "Off") if settings.muted else self._percent(settings.volume))
        self._sample.setEnabled(settings.volume > 0 and not settings.muted)
        seen = self._shell.evening.household.tips_read_count
        some_seen = tr_n("{count} tip seen", "{count} tips seen", seen).format(count=seen)
        self._tips_note.setText(some_seen if seen else tr("None seen yet"))

    def _percent(self, value: int) -> str:
        return translated(percent(value / 100))

    def _show_full_screen(self) -> None:
        self._full_screen.setChecked(self._shell.settings.full_screen)  # F11 and the system can change it too.


def _section(title: str, *parts: Part) -> QWidget:
    return panel(column(label(title, "headline"), *parts, STRETCH, gap=10, margin=14), "row")
