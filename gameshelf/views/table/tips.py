"""In a first game, a note that explains each step as it comes."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QFrame

from gameshelf.views.kit.widgets import Wide, button, label, row
from gameshelf.views.kit.words import announce
from gameshelf.views.table.table import Table, Tip

if TYPE_CHECKING:
    from gameshelf.views.window import Window


class Tips(QFrame):
    def __init__(self, table: Table[Any], shell: "Window") -> None:
        super().__init__(table.stage)
        self.setObjectName("tip")
        self.setProperty("kind", "toast")
        self._table, self._shell = table, shell
        self._tip: Tip | None = None
        self._text = label(wrap=True)
        close = button(self.tr("Dismiss this tip"), self.learnt, "icon", glyph="close", name="dismiss-tip")
        self.setLayout(row(4, Wide(self._text), close, margin=7))
        self.hide()
        table.stage.rescaled.connect(self._place)
        table.drawn.connect(self._offer)
        shell.settings_applied.connect(self._offer)

    def learnt(self) -> None:
        """The tip on show has been dismissed, or its step has been done."""
        if self._tip:
            self._shell.settings.tips_seen.append(self._tip.key)
            self._shell.settings_changed()

    def _offer(self) -> None:
        settings, tip = self._shell.settings, self._table.tip(self._table.sight)
        tip = tip if tip and settings.show_tips and tip.key not in settings.tips_seen else None
        if tip and tip != self._tip:
            announce(self, tip.text)
        self._tip = tip
        self.setVisible(tip is not None)
        self._place()

    def _place(self) -> None:
        if self._tip:
            self._text.setText(self._tip.text)
            place = self._table.stage.on_screen(self._tip.place).toRect()
            height = self.heightForWidth(place.width())
            self.setGeometry(place.left(), place.bottom() - height, place.width(), height)
            self.raise_()
