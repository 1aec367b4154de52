"""A game's best moments, for the end screen."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from gameshelf.decks.deck import Card
from gameshelf.engine.dixit.view import DixitView
from gameshelf.games.dixit.presenters import status_text
from gameshelf.games.dixit.presenters.highlights import Highlight, highlights
from gameshelf.games.dixit.presenters.summary import summary_of
from gameshelf.views.kit.card_painting import draw_card
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, ElidedLabel, Wide, column, label, panel, row


def best_moments(view: DixitView, cards: Mapping[str, Card]) -> QWidget | None:
    parts = [_moment(each, cards.get(each.card)) for each in highlights(view)]
    if view.rules.is_together and (understanding := summary_of(view).memorable_line()):
        parts.insert(0, label(translated(understanding), "lead", wrap=True, centred=True))
    if not parts:
        return None
    widget = QWidget()
    widget.setObjectName("best-moments")
    widget.setLayout(column(STRETCH, *parts, STRETCH, gap=8))
    return widget


def _moment(moment: Highlight, card: Card | None) -> QWidget:
    picture = Picture.of(card) if card else None
    drawing = Drawing(64, 96, lambda painter, rect: draw_card(painter, rect, picture))
    drawing.setAccessibleName((picture and picture.description) or tr("A picture card"))
    clue = ElidedLabel(translated(status_text.clue(moment.told.clue)), "heading")
    clue.setToolTip(tooltip(clue.text()))
    title, text = label(translated(moment.title), "won", wrap=True), label(translated(moment.text), wrap=True)
    return panel(row(drawing, Wide(column(STRETCH, title, clue, text, STRETCH, gap=0)), gap=16, margin=5), "row")
