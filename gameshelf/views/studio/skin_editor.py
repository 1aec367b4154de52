"""The dialog that edits a character's name and portrait, or a card back."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gameshelf.controllers.deck_importer import DeferredContent
from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.controllers.edit_saver import UnsavedEdit
from gameshelf.controllers.skin_edits import Skin, store_change
from gameshelf.decks import skins
from gameshelf.decks.deck import Frame
from gameshelf.i18n import isolated
from gameshelf.importing import skin_import
from gameshelf.importing.drops import FileContent
from gameshelf.importing.skin_import import SkinPicture
from gameshelf.storage.character_names import LONGEST_NAME
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Wide, button, column, label
from gameshelf.views.studio import file_dialogs
from gameshelf.views.studio.drop_contents import handler_for
from gameshelf.views.studio.drop_targets import DropHandler, DropTarget
from gameshelf.views.studio.editor_dialog import field, step_buttons
from gameshelf.views.studio.frame_editor import FrameEditor
from gameshelf.views.studio.frame_tools import FrameTools
from gameshelf.views.studio.saving_editor import SavingEditor
from gameshelf.views.studio.skin_preview import draw_skin


class SkinEditor(SavingEditor):
    def __init__(
        self,
        shell: Shell,
        studio: DeckStudio,
        every: Sequence[Skin],
        place: int,
        on_stored: Callable[[Skin], object],
        overruled: Mapping[str, str],
    ) -> None:
        """`overruled` has the names, by colour, that the house rules in set-up give."""
        super().__init__(shell, studio)
        self.setAccessibleName(tr("Portrait and card back editor"))
        self._studio, self._on_stored, self._overruled = studio, on_stored, overruled
        self._skins, self._place = list(every), place
        self._picture: bytes | None = None
        self._framing = FrameEditor()
        self._tools = FrameTools(self._framing)
        self._empty_hint = label(
            tr("Drop a picture of your own here, or choose one."), "muted", wrap=True, centred=True
        )
        self._name = QLineEdit(maxLength=LONGEST_NAME)
        self._name.setObjectName("character-name")
        self._naming = QWidget()
        self._naming.setLayout(field(tr("Name"), self._name))
        self._note = label("", "alarm", wrap=True)
        self._note.setObjectName("name-note")
        self._target = DropTarget(lambda data: handler_for(shell, data, tr("Replace"), self._take))
        self._target.setLayout(column(self._framing))
        self._preview = _SkinPreview(self._framing, self._target.handler_for)
        choose = button(tr("Choose a picture"), self._choose, glyph="picture", name="choose")
        previous, following = step_buttons(self._step)
        undo = button(tr("Undo changes"), self.revert, glyph="take-back", name="revert")
        done = button(tr("Done"), self.dismiss, "primary", name="done")
        self._ways_on = previous, following, done
        self.lay_out(
            [Wide(self._target), self._tools, self._empty_hint],
            [self._naming, self._note, Wide(self._preview), choose],
            [previous, following, STRETCH, undo, done],
        )
        self._name.textChanged.connect(self._check_name)
        self._name.returnPressed.connect(done.click)
        self.present()
        self.revert()

    def unsaved(self) -> UnsavedEdit[Skin] | None:
        before = self._skins[self._place]
        replacement = None if self._picture is None else SkinPicture(self._picture, self._framing.frame)
        after = before.edited(self._name.text(), replacement, self._skins)

        def stored(skin: Skin) -> None:
            self._skins[self._place] = after
            self._on_stored(skin)

        return UnsavedEdit(partial(store_change, before, after), stored) if after != before else None

    def offer_picture(self, key: str, replacement: SkinPicture) -> None:
        """Shows a new picture for any of the skins. The earlier one stays on disk until the change is saved."""
        place = [skin.key for skin in self._skins].index(key)

        def go_there() -> None:
            self._go_to(place)
            self._show_picture(replacement)

        if place == self._place:
            self._show_picture(replacement)
        else:
            self.save_then(go_there)

    def _as_named(self) -> Skin:
        return self._skins[self._place].named(self._name.text())

    def _is_name_taken(self) -> bool:
        return self._as_named().has_taken_name(self._skins)

    def _step(self, by: int) -> None:
        self.save_then(partial(self._go_to, (self._place + by) % len(self._skins)))

    def _go_to(self, place: int) -> None:
        self._place = place
        self.revert()

    def revert(self) -> None:
        skin = self._skins[self._place]
        heading = tr("In place of {name}") if skin.colour else tr("Card back for {name}")
        self.title.setText(heading.format(name=translated(skin.shipped_name)))
        self._naming.setVisible(bool(skin.colour))
        self._name.setPlaceholderText(translated(skin.shipped_name))
        self._name.setText(translated(skin.name))
        self._check_name()
        self._framing.aspect, self._preview.colour = skin_import.aspect_of(skin.key), skin.colour
        self._show_picture(skin.replacement)
        self._name.selectAll()
        (self._name if skin.colour else self._framing if skin.replacement else self).setFocus()

    def _show_picture(self, own: SkinPicture | None) -> None:
        self._picture = own.picture if own else None
        shipped = skins.shipped(self._skins[self._place].key)
        self._framing.show_picture(own.picture if own else shipped, own.frame if own else Frame())
        self._framing.setEnabled(bool(own))
        self._tools.setVisible(bool(own))
        self._empty_hint.setVisible(not own)

    def _check_name(self) -> None:
        note, is_taken = "", self._is_name_taken()
        if is_taken:
            note = tr("Another character is called {name}.").format(name=isolated(translated(self._as_named().name)))
        elif name := self._overruled.get(self._skins[self._place].colour):
            note = tr("Your house rules say {name}, and they win.").format(name=isolated(name))
        if note and note != self._note.text():
            announce(self, note)
        self._note.setText(note)
        self._note.setVisible(bool(note))
        for each in self._ways_on:
            each.setEnabled(not is_taken)

    def _choose(self) -> None:
        if chosen := file_dialogs.choose_picture(tr("Choose a picture")):
            self._take(chosen)

    def _take(self, arrivals: Sequence[Path | FileContent | DeferredContent]) -> None:
        key = self._skins[self._place].key
        read = partial(skin_import.from_drop, key)
        self._studio.read_picture(arrivals[0], read, partial(self.offer_picture, key), wanted=self)


class _SkinPreview(DropTarget):
    def __init__(self, framing: FrameEditor, handler_for: Callable[[QMimeData], DropHandler | None]) -> None:
        super().__init__(handler_for)
        self.colour = ""
        self._framing = framing
        self.setAccessibleName(tr("How it will look"))
        framing.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_skin(painter, QRectF(self.rect()), self._framing.aspect, self.colour, self._framing.draw_framed)
