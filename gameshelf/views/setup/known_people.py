"""Those who have played before and have no seat yet, each added by one click."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.storage.usual_pawns import own_colour
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.portrait import badge_icon
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import button, clear, show_picture
from gameshelf.views.setup.people_dialogs import PeopleDialog
from gameshelf.views.theme import px

_ACROSS = 3
_MOST_SHOWN = 5  # The rest are in the dialog.


class _Elider(QObject):
    """Ends a button's text in an ellipsis where Qt would cut through a letter."""

    def __init__(self, target: QPushButton) -> None:
        super().__init__(target)
        self._text = target.text()
        target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QPushButton):
            watched.setText(self._text)
            if (excess := watched.sizeHint().width() - watched.width()) > 0:
                letters, flags = watched.fontMetrics(), Qt.TextFlag.TextShowMnemonic
                room = letters.size(flags, self._text).width() - excess
                watched.setText(letters.elidedText(self._text, Qt.TextElideMode.ElideRight, room, flags))
        return False


class KnownPeople(QWidget):
    def __init__(self, shell: Shell, draft: PlanDraft) -> None:
        super().__init__()
        self._shell, self._draft = shell, draft
        self._shown: object = None
        self.buttons: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for across in range(_ACROSS):
            self._grid.setColumnStretch(across, 1)
        draft.on_change(self._show_people)
        self._show_people()

    def _show_people(self) -> None:
        evening = self._shell.evening
        everyone = [each.name for each in evening.household.people]
        waiting = [name for name in everyone if self._draft.plan.seat_of(name) is None]
        names = sorted(waiting, key=lambda name: not evening.is_here(name))[:_MOST_SHOWN]
        offered = [(name, self._draft.has_room_for(name)) for name in names]
        if self._shown == (offered, bool(everyone)):
            return
        self._shown = offered, bool(everyone)
        clear(self._grid)
        buttons = [self._person_button(number, *each) for number, each in enumerate(offered)]
        if everyone:
            buttons.append(button(tr("People"), self._show_everyone, "quiet", glyph="edit", name="people"))
        for index, each in enumerate(buttons):
            self._grid.addWidget(each, *divmod(index, _ACROSS))
        self._grid.setSpacing(px(6))
        self.buttons = buttons

    def _person_button(self, number: int, name: str, has_room: bool) -> QPushButton:
        adder = button(name, partial(self._seat, name), name=f"add-known-{number}")
        adder.setAccessibleName(tr("Add {name}").format(name=name))
        adder.setEnabled(has_room)
        adder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # A long name is cut short.
        show_picture(adder, badge_icon(own_colour(name, self._shell.evening.household) or "grey"), "badge")
        _Elider(adder)
        return adder

    def _seat(self, name: str) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget())
        self._draft.seat_person(name)
        screen_changed(self)  # The next name slides under the pointer.
        if had_focus:
            focused = next(each for each in self.buttons if each.isEnabled())
            focused.show()
            focused.setFocus()

    def _show_everyone(self) -> None:
        self._shell.evening.gather(self._draft.plan)
        PeopleDialog(self._shell, self._draft).present()
