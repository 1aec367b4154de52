"""The studio's tab in which people replace the suspects' portraits and names, and the card backs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QWidget

from gameshelf.controllers.deck_importer import DeferredContent
from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.controllers.skin_edits import Skin, store_change, stored_skins
from gameshelf.errors import BadInput
from gameshelf.importing import skin_import
from gameshelf.importing.drops import FileContent
from gameshelf.importing.skin_import import SkinPicture
from gameshelf.presenters.entry import GameEntry
from gameshelf.storage.character_names import house_names
from gameshelf.storage.plans import Plan
from gameshelf.views.kit.card_painting import draw_card
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.overlay import DialogButton, ask, top_overlay
from gameshelf.views.kit.painting import grown, rounded, smooth_painter
from gameshelf.views.kit.pictures import art
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import STRETCH, ElidedLabel, Wide, button, column, label, panel, row
from gameshelf.views.studio.drop_contents import handler_for
from gameshelf.views.studio.drop_targets import DropTarget, draw_drop_zone
from gameshelf.views.studio.skin_editor import SkinEditor
from gameshelf.views.studio.skin_preview import draw_skin
from gameshelf.views.theme import CREAM, Size, px, tint, tuning

_PORTRAITS_ACROSS = 3


class SkinsTab(QWidget):
    def __init__(self, shell: Shell, games: Sequence[GameEntry], studio: DeckStudio, plan: Plan | None) -> None:
        """`plan` is the table that set-up was putting together, whose house rules may name characters too."""
        super().__init__()
        self._shell, self._games, self._studio = shell, games, studio
        self._overruled = house_names(plan.game, plan.variant, len(plan.players), plan.house_rules) if plan else {}
        self._slots = {
            skin.key: _SkinSlot(shell, skin, self._edit, self._take, self._reset)
            for skin in stored_skins(games, tuning.language)
        }
        sides = row(gap=16)
        for entry in games:
            if cast := entry.box.cast:
                grid = QGridLayout()
                grid.setSpacing(px(12))
                portraits = [slot for slot in self._slots.values() if slot.skin.colour and slot.skin.game == entry.id]
                for index, slot in enumerate(portraits):
                    grid.addWidget(slot, *divmod(index, _PORTRAITS_ACROSS))
                sides.addWidget(_side(translated(cast.title), translated(cast.hint), Wide(grid)), 3)
        backs = [slot for slot in self._slots.values() if not slot.skin.colour]
        hint = tr("Drop a picture on a back to replace it.")
        sides.addWidget(_side(tr("Card backs"), hint, Wide(row(*backs))), 2)
        self.setLayout(sides)

    def drop_handler(self, data: QMimeData) -> Callable[[], object] | None:
        """A paste goes to the picture under the pointer or the focus. A drop that comes here has missed them all."""
        is_paste, slots = data is QApplication.clipboard().mimeData(), list(self._slots.values())
        for slot in slots if is_paste else ():
            if slot.isAncestorOf(self.window().focusWidget() or self) if tuning.keyboard else slot.underMouse():
                return slot.handler_for(data)
        advice = tr("Drop or paste the picture on the portrait or card back that it should replace.")
        return partial(self._shell.say, advice) if slots[0].handler_for(data) else None

    def _edit(self, key: str) -> None:
        if not top_overlay(self._shell):
            self._open_editor(key)

    def _open_editor(self, key: str) -> SkinEditor:
        every = [slot.skin for slot in self._slots.values()]
        return SkinEditor(self._shell, self._studio, every, list(self._slots).index(key), self._show, self._overruled)

    def _take(self, key: str, arrivals: Sequence[Path | FileContent | DeferredContent]) -> None:
        def arrived(replacement: SkinPicture) -> None:
            skin = self._slots[key].skin
            if editor := next((each for each in self._shell.findChildren(SkinEditor) if each.isVisible()), None):
                editor.offer_picture(key, replacement)
            elif skin.needs_editor_for_a_drop:
                self._open_editor(key).offer_picture(key, replacement)
            else:
                self._store(replace(skin, replacement=replacement))

        self._studio.read_picture(arrivals[0], partial(skin_import.from_drop, key), arrived, wanted=self)

    def _reset(self, key: str) -> None:
        own = self._slots[key].skin
        shipped = own.as_shipped()
        if shipped.has_taken_name(slot.skin for slot in self._slots.values()):
            self._shell.say(tr("Another character is called {name}.").format(name=translated(shipped.name)))
        elif own.replacement:
            choices = [
                DialogButton(tr("Keep mine"), kind="primary", name="keep"),
                DialogButton(tr("Delete"), partial(self._store, shipped), "danger", "confirm-reset"),
            ]
            text = tr("Your own picture will be gone for good. The file that it came from is not touched.")
            ask(self._shell, tr("Bring back the original?"), text, choices)
        else:
            self._store(shipped)

    def _store(self, skin: Skin) -> None:
        def refused(problem: BadInput) -> None:
            self._studio.run(skin.as_stored, self._show)  # Part of the change may have been made.
            self._studio.failed.emit(problem)

        self._studio.run(partial(store_change, self._slots[skin.key].skin, skin), self._show, refused)

    def _show(self, skin: Skin) -> None:
        self._slots[skin.key].skin = skin
        self._slots[skin.key].refresh()


def _side(heading: str, hint: str, content: Wide) -> QFrame:
    return panel(column(ElidedLabel(heading, "heading"), label(hint, "muted", wrap=True), 4, content, gap=4, margin=18))


class _SkinSlot(DropTarget):
    def __init__(
        self,
        shell: Shell,
        skin: Skin,
        edit: Callable[[str], object],
        take: Callable[[str, Sequence[Path | FileContent | DeferredContent]], object],
        reset: Callable[[str], object],
    ) -> None:
        super().__init__(lambda data: handler_for(shell, data, tr("Replace"), partial(take, skin.key)))
        self.skin = skin
        self.setObjectName(skin.key)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

        def restore() -> None:
            focus_within(self)  # The button is about to go.
            reset(skin.key)

        self._room = QWidget()
        self._name = ElidedLabel("", "strong", centred=True)
        self._edit = button(tr("Edit"), partial(edit, skin.key), name=f"edit-{skin.key}")
        self._reset = button("", restore, "icon", glyph="take-back", name=f"reset-{skin.key}")
        buttons = row(STRETCH, self._edit, self._reset, STRETCH, gap=6)
        self.setLayout(column(Wide(self._room), self._name, buttons, gap=4, margin=8))
        self.refresh()

    def refresh(self) -> None:
        name = translated(self.skin.name)
        self._picture = art(self.skin.key)
        self._name.setText(name)
        self.setAccessibleName(name)
        self._edit.setAccessibleName(tr("Edit {name}").format(name=name))
        self._reset.setAccessibleName(tr("Reset {name} to the original").format(name=name))
        self._reset.setToolTip(tooltip(self._reset.accessibleName()))
        self._reset.setVisible(self.skin.is_changed)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._room.geometry().contains(event.position().toPoint()):
            self._edit.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, aspect = QRectF(self._room.geometry()), skin_import.aspect_of(self.skin.key)
        with smooth_painter(self) as painter:
            painter.fillPath(rounded(QRectF(self.rect()), px(12)), tint(CREAM, 0.05))
            rect = draw_skin(painter, room, aspect, self.skin.colour, partial(draw_card, picture=self._picture))
            if self.drop_caption:
                draw_drop_zone(painter, grown(rect, px(6)), self.drop_caption, Size.BODY)
