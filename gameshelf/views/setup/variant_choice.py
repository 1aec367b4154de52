"""The choice of variant in set-up."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QPushButton, QSizePolicy, QWidget

from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.illustration_layout import VARIANT_CANVAS
from gameshelf.views.help.illustration import Illustration
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import STRETCH, Wide, button, checkbox, column, label, row
from gameshelf.views.theme import px


class VariantChoice(QWidget):
    """A row of pictures if the game has them, and else a row of buttons over the chosen one's meaning."""

    def __init__(self, draft: PlanDraft, entry: WindowEntry) -> None:
        super().__init__()
        self._draft, self._box = draft, entry.box
        box, pictures = entry.box, entry.views().variant_pictures
        self._words = {name: tuple(map(translated, words)) for name, words in box.variants.items()}
        self._buttons: dict[str, QPushButton] = {}
        self._parts: list[QWidget] = []
        for name in (each for each in box.variants if each not in box.ticked_variants):
            (title, meaning), choose = self._words[name], partial(draft.choose_way, box, name)
            each = button("" if pictures else title, choose, "tile" if pictures else "", name=f"variant-{name}")
            each.setCheckable(True)
            self._buttons[name] = each
            if pictures:
                picture = Illustration(entry.id, VARIANT_CANVAS)
                picture.show_pieces(pictures[name](), title)
            self._parts.append(_tile(each, picture, title, meaning) if pictures else each)
        self._ticks = {
            name: checkbox(self._words[name][1], False, partial(self._tick, name), name=f"variant-{name}")
            for name in box.ticked_variants
        }
        self._meaning = label("", "muted", wrap=True)
        self._line = row(*map(Wide, self._parts), gap=8)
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
        return [each.minimumSizeHint().width() for each in self._parts]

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


def _tile(face: QPushButton, picture: Illustration, title: str, line: str) -> QWidget:
    """A picture, a name and a line, laid over a blank button: a button's own size takes no notice of a layout."""
    face.setAccessibleName(title)
    face.setAccessibleDescription(line)
    face.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    picture.setFixedHeight(px(72))
    words = label(title, "strong", wrap=True, centred=True), label(line, "muted", wrap=True, centred=True)
    content, tile = QWidget(), QWidget()
    content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    content.setLayout(column(picture, *words, STRETCH, gap=1, margin=7))
    cell = QGridLayout(tile)
    cell.setContentsMargins(0, 0, 0, 0)
    for layer in (face, content):
        cell.addWidget(layer, 0, 0)
    return tile
