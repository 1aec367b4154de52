"""The choices that most tables never need, kept out of set-up's way."""

from PySide6.QtWidgets import QWidget

from gameshelf.i18n import AnyText, say, say_n
from gameshelf.presenters.box import TableSetting
from gameshelf.storage.plans import LANGUAGES, TIMERS
from gameshelf.views.kit.overlay import Choice, Dialog, offer
from gameshelf.views.kit.widgets import Line, Part, Wide, add, button, checkbox, column, dropdown, label, panel, row
from gameshelf.views.kit.words import on_one_line, tooltip, tr, translated
from gameshelf.views.setup.draft import Draft

_LANGUAGE = TableSetting(
    key="language",
    title=say("Language of the clues"),
    meaning=say("Bots hear and tell clues in it."),
    values=LANGUAGES,
)
_TIMER = TableSetting(
    key="timer",
    title=say("Gentle timer"),
    meaning=say("Reminds whoever is slow, and offers a bot for that move. It never moves for anyone by itself."),
    values={each: say_n("{count} second", "{count} seconds", each) if each else say("Off") for each in TIMERS},
)


class More(QWidget):
    """The button that opens them, and a line that says which are on."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._settings = (*([_LANGUAGE] if draft.plan.cards_needed else []), *draft.entry.box.settings, _TIMER)
        self._summary = Line("", "muted")
        self._summary.setObjectName("more-summary")
        self.setLayout(row(button(tr("More choices"), self._open, glyph="dots", name="more"), self._summary))
        draft.changed.connect(self._show_plan)
        self._show_plan()

    def _show_plan(self) -> None:
        text = on_one_line(*filter(None, map(self._if_on, self._settings)))
        self._summary.setText(text)
        self._summary.setToolTip(tooltip(text))

    def _if_on(self, setting: TableSetting) -> AnyText:
        value = setting.value_in(self._draft.plan)
        if not setting.values:
            return setting.title if value else ""
        if value == next(iter(setting.values)):
            return ""
        return say("{choice}: {value}", choice=setting.title, value=setting.values[value])

    def _open(self) -> None:
        dialog = Dialog(self.window(), tr("More choices"), width=600)
        add(dialog.body, *map(self._field, self._settings))
        offer(dialog, [Choice(tr("Done"), kind="primary", name="done")])
        dialog.present()

    def _field(self, setting: TableSetting) -> QWidget:
        def choose(value: object) -> None:
            self._draft.choose(setting, value)

        title, value, values = translated(setting.title), setting.value_in(self._draft.plan), list(setting.values)
        control: QWidget
        line: Part
        if values:
            texts = map(translated, setting.values.values())
            control = dropdown(title, texts, values.index(value), lambda index: choose(values[index]))
            line = row(Wide(label(title, "strong", wrap=True)), Wide(control))
        else:
            line = control = checkbox(title, bool(value), choose)
        control.setObjectName(setting.key)
        control.setAccessibleDescription(translated(setting.meaning))
        return panel(column(line, label(translated(setting.meaning), "muted", wrap=True), gap=4, margin=12), "row")
