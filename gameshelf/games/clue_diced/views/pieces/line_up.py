"""The line-up, in which a suspect is named for each role."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import card_of, colour_of, role_of
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.accusation import warning_for
from gameshelf.games.clue_diced.presenters.display_names import ROLES
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import SHADE, Mugshot, RoleLabel, WoodenBoard
from gameshelf.i18n import say
from gameshelf.views.kit.painting import draw_glow, draw_text, grown, pen, rounded, vertical_gradient
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Tag
from gameshelf.views.theme import ALARM, CREAM, INK, Typeface, tint

WAX = "#8e1420"


@dataclass(frozen=True)
class RedBoard(Look):
    """Sealing-wax red, like nothing else on the table: what is done on it is final."""

    title: str

    margin = 24

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_glow(painter, rect, 18, 20, "#ff3b30", 0.5)
        painter.fillPath(rounded(rect, 18), vertical_gradient(rect, WAX, "#4a0810"))
        painter.strokePath(rounded(grown(rect, -8), 11), pen(ALARM, 2))
        banner = QRectF(rect.left() + 70, rect.top() - 8, self.width - 140, 44)
        painter.fillPath(rounded(banner, 6), tint(SHADE, 1))
        painter.strokePath(rounded(banner, 6), pen(ALARM, 2))
        draw_text(painter, grown(banner, -4), self.title, Typeface.DISPLAY, 28, CREAM)


def line_up(
    view: ClueView, area: QRectF, named: Collection[str], name: Callable[[str], object], *, final: bool
) -> Pieces:
    """`named` is the cards chosen so far, and `name` chooses one."""
    rules, size, middle = view.rules, area.size().toTuple(), area.center().x()
    board = RedBoard(*size, tr("Final accusation")) if final else WoodenBoard(*size, tr("Finger: a free question"))
    pieces = {"line-up": Piece(board, positions.centre(area), z=1)}
    rows = spread(len(rules.roles), area.center().y() + 30, 114 if len(rules.roles) > 2 else 156)
    for role, y in zip(rules.roles, rows, strict=True):
        chosen = next((colour_of(card) for card in named if role_of(card) == role), None)
        who = rules.characters[chosen] if chosen else say("who?")
        text = translated(say("{role}: {who}", role=ROLES[role], who=who))
        pieces[f"row:{role}"] = Piece(RoleLabel(520, 28, role, text), Pose(middle, y - 55), z=2)
        for colour, x in zip(rules.colours, spread(len(rules.colours), middle, 89), strict=True):
            card = card_of(role, colour)
            label, warning = translated(card_name(rules, card)), translated(warning_for(view, card)) if final else ""
            pieces[f"suspect:{card}"] = Piece(
                Mugshot.of(colour, 72, chosen=colour == chosen, dimmed=chosen not in (None, colour)),
                Pose(x, y),
                z=3,
                name=tr("Chosen: {card}").format(card=label) if colour == chosen else label,
                tip=warning or label,
                on_click=partial(name, card),
            )
            if warning and colour == chosen:
                tag = Tag.fitting(tr("Yours!") if card in view.hand else tr("Seen!"), 88, 28, fill=ALARM, ink=INK)
                pieces[f"doubt:{role}"] = Piece(tag, Pose(x, y + 28, angle=-8), z=4, rides=f"suspect:{card}")
    return pieces
