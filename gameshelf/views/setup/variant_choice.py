"""The choice of variant in set-up."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.illustration_layout import VARIANT_CANVAS
from gameshelf.views.help.illustration import Illustration
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import STRETCH, button, checkbox, column, label, row
from gameshelf.views.table.piece import Piece
from gameshelf.views.theme import em, px


class VariantChoice(QWidget):
    """A row of pictures if the game has them, and else a row of buttons over the chosen one's meaning."""

    def __init__(self, draft: PlanDraft, entry: WindowEntry) -> None:
        super().__init__()
        self._draft, self._box = draft, entry.box
        box, pictures = entry.box, entry.views().variant_pictures
        self._words = {name: tuple(map(translated, words)) for name, words in box.variants.items()}
        self._buttons: dict[str, QPushButton] = {}
        for name in (each for each in box.variants if each not in box.ticked_variants):
            (title, meaning), choose = self._words[name], partial(draft.choose_way, box, name)
            each = _Tile(entry.id, pictures[name](), title, meaning, choose) if pictures else button(title, choose)
            each.setObjectName(f"variant-{name}")
            each.setCheckable(True)
            self._buttons[name] = each
        self._ticks = {
            name: checkbox(self._words[name][1], False, partial(self._tick, name), name=f"variant-{name}")
            for name in box.ticked_variants
        }
        self._meaning = label("", "muted", wrap=True)
        self._line = row(*self._buttons.values(), gap=8)
        self.setLayout(column(self._line, self._meaning, *self._ticks.values(), gap=4))
        self._meaning.setVisible(not pictures)
        draft.on_change(self._show_plan)
        self._show_plan()

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._widths()), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Long labels go one above the other rather than out of sight."""
        fits = sum(self._widths()) + self._line.spacing() * (len(self._buttons) - 1) <= self.width()
        self._line.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)

    def _widths(self) -> list[int]:
        return [each.minimumSizeHint().width() for each in self._buttons.values()]

    def _tick(self, variant: str, is_on: bool) -> None:
        self._draft.tick_variant(self._box, variant, is_on)

    def _show_plan(self) -> None:
        variant = self._draft.plan.variant
        way = self._box.ticked_variants.get(variant, variant)
        for name, each in self._buttons.items():
            each.setChecked(name == way)
        for name, tick in self._ticks.items():
            with QSignalBlocker(tick):
                tick.setChecked(name == variant)
            tick.setVisible(self._box.ticked_variants[name] == way)
        self._meaning.setText(self._words[variant][1])


class _Tile(QPushButton):
    """A picture, a name and a line."""

    def __init__(self, game: str, pieces: Sequence[Piece], title: str, line: str, choose: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)
        self.setProperty("kind", "tile")
        self.setAccessibleName(title)
        self.setAccessibleDescription(line)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: choose())
        picture = Illustration(game, VARIANT_CANVAS)
        picture.show_pieces(pieces, title)
        picture.setFixedHeight(px(76))
        parts = picture, label(title, "strong", wrap=True, centred=True), label(line, "muted", wrap=True, centred=True)
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._layout = column(*parts, STRETCH, gap=2, margin=6)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(90), self._layout.minimumSize().height())

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()
