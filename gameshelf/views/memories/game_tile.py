"""A saved game as a tile."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.controllers.memories import PastGame, Unreadable
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.translation import on_one_line, tooltip, tr, translated, when
from gameshelf.views.kit.widgets import STRETCH, Drawing, ElidedLabel, Wide, column, label, panel, row
from gameshelf.views.theme import tuning


def game_tile(game: PastGame, picture: QWidget, buttons: Sequence[QPushButton]) -> QWidget:
    """The last button stands apart."""
    room = game.room
    summary = game.summary
    badges = [Drawing(24, 24, partial(draw_badge, owner=game.plan.players[seat])) for seat in summary.winners]
    about = game.entry.box.title, summary.way_to_play(), when(game.last_played), summary.early_end()
    lines = [
        ElidedLabel(on_one_line(*filter(None, about)), "muted"),
        ElidedLabel(translated(summary.result() if room.outcome else summary.progress()), "headline"),
        ElidedLabel(translated(summary.players())),
        ElidedLabel(translated(summary.memorable_line()), "won"),
    ]
    for line in lines:
        line.setToolTip(tooltip(line.text()))
    for each in buttons:
        each.setAccessibleDescription(". ".join(line.text() for line in lines[:3]))
    text = column(
        lines[0],
        row(*badges, lines[1], gap=6),
        *lines[2:],
        STRETCH,
        4,
        row(*buttons[:-1], STRETCH, buttons[-1], gap=8),
        gap=0,
    )
    return panel(row(picture, Wide(text), margin=12))


def unreadable_tile(record: Unreadable, delete: QPushButton) -> QWidget:
    cause = tuning.language.sentence(record.cause)
    if record.line:
        cause = tr("Line {number}: {cause}").format(number=record.line, cause=translated(record.cause))
    name = ElidedLabel(on_one_line(record.path.name, when(record.last_played)), "muted")
    name.setToolTip(tooltip(str(record.path)))
    delete.setAccessibleDescription(f"{name.text()}. {cause}")
    return panel(row(Wide(column(name, label(cause, "alarm", wrap=True), gap=2)), delete, margin=14))
