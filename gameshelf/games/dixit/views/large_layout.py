"""The Dixit table in large print: the clue and the scores, one card at full height, and a strip of all the cards."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.games.dixit.presenters import status_text
from gameshelf.games.dixit.presenters.card_strip import CardStrip, StripCard
from gameshelf.games.dixit.views.layout import DixitLayout
from gameshelf.games.dixit.views.piece_looks import SlotNumber
from gameshelf.games.dixit.views.positions import Size
from gameshelf.views.kit.painting import draw_glyph, draw_shadow, grown, rounded
from gameshelf.views.kit.translation import joined, tr, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import TABLE_HEIGHT, Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Caption, Tag
from gameshelf.views.theme import CREAM, GOLD, INK, MUTED, PANEL, Typeface

LARGE_CARD = "large-card"

_CENTRE = Pose(772, TABLE_HEIGHT / 2)
_SIZE = (488, 732)
_SIDE = QRectF(12, 8, 420, 744)  # For the clue, and the name plates under it.
_STRIP = QRectF(1110, 8, 484, 744)
_ARROW = 68
_GAP = 20
_PLATES_IN_A_COLUMN = 6


@dataclass(frozen=True)
class GoldDisc(Look):
    """A glyph that stands out from the table and from any picture."""

    glyph: str

    margin = 9

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, self.width / 2, 6)
        painter.fillPath(rounded(rect, self.width / 2), QColor(GOLD))
        draw_glyph(painter, grown(rect, -self.width * 0.16), self.glyph, INK)


@dataclass(frozen=True)
class LargeLayout:
    table: DixitLayout
    strip: CardStrip
    show: Callable[[str], object]  # Given a card's key.
    leaf: Callable[[int], object]  # Given the way: -1 or 1.
    pick: Callable[[], object]

    def pieces(self) -> Pieces:
        plates = self._plates()
        clue = self._clue(min(each.rect.top() for each in plates.values()) - _GAP)
        return self._large_card() | self._small_cards() | self._arrows() | clue | plates

    def _large_card(self) -> Pieces:
        strip, shown = self.strip, self.strip.on_show
        piece, card = self._card(shown, _SIZE, _CENTRE), self.table.cards.get(shown.card)
        pick = self.pick if strip.can_pick(shown) else None
        pieces = {
            LARGE_CARD: replace(piece, on_click=pick, lifts=False, zooms=bool(card and card.may_be_cropped)),
            "large-number": Piece(SlotNumber(84, 84, shown.number), _CENTRE.moved(8 - _SIZE[0] / 2, -324), z=41),
        }
        if text := translated(strip.label(shown)):
            fill, ink = (GOLD, INK) if strip.is_picked(shown) else (PANEL, CREAM)
            tag = Tag.fitting(text, _SIZE[0] - 40, 56, fill=fill, ink=ink)
            pieces["large-label"] = Piece(tag, _CENTRE.moved(y=_SIZE[1] / 2 - 48), z=41)
        return pieces

    def _small_cards(self) -> Pieces:
        size, places = _grid(len(self.strip.cards))
        side, pieces = min(52, size[0] * 0.44), {}
        for card, pose in zip(self.strip.cards, places, strict=True):
            piece, corner = self._card(card, size, pose), pose.moved(side / 3 - size[0] / 2, side / 3 - size[1] / 2)
            pieces[card.key] = replace(piece, on_click=partial(self.show, card.key), zooms=False)
            pieces[f"number:{card.number}"] = Piece(SlotNumber(side, side, card.number), corner, 41, rides=card.key)
            foot = pose.moved(y=size[1] / 2 - side / 2)
            if self.strip.is_picked(card):
                tick = GoldDisc(side, side, "check")
                pieces[f"picked:{card.number}"] = Piece(tick, foot.moved(y=-6), 41, rides=card.key)
            elif card.label:
                tag = Tag.fitting(translated(card.label), size[0] + 8, side * 0.7)
                pieces[f"label:{card.number}"] = Piece(tag, foot, 41, rides=card.key)
        return pieces

    def _card(self, card: StripCard, size: Size, pose: Pose) -> Piece:
        """A gold ring marks a pick, and a pale one the small copy of the card on show."""
        is_picked, refusal = self.strip.is_picked(card), translated(self.strip.refusal(card))
        piece = self.table.card(card.card, size, pose, translated(card.title))
        ring = GOLD if is_picked else CREAM if card == self.strip.on_show and size != _SIZE else ""
        name = tr("Chosen: {card}").format(card=piece.name) if is_picked else joined(piece.name, card.label)
        look = self.table.face(card.card, size, ring=ring, dimmed=bool(refusal))
        return replace(piece, look=look, name=name, tip=refusal)

    def _arrows(self) -> Pieces:
        ways = (("previous", -1, "back", tr("Previous card")), ("next", 1, "onward", tr("Next card")))
        return {
            key: Piece(
                GoldDisc(_ARROW, _ARROW, glyph),
                _CENTRE.moved(by * ((_SIZE[0] + _ARROW) / 2 + 14)),
                name=name,
                tab_stop=False,
                on_click=partial(self.leaf, by),
            )
            for key, by, glyph, name in ways
        }

    def _clue(self, bottom: float) -> Pieces:
        view, height = self.table.view, bottom - _SIDE.top()
        pose = Pose(_SIDE.center().x(), _SIDE.top() + height / 2)
        if view.clue is None:
            title = tr("Round {number}").format(number=view.turn)
            return {"round": Piece(Caption(_SIDE.width(), height, title, Typeface.DISPLAY, 42, MUTED), pose)}
        clue = translated(status_text.clue(view.clue))
        look = Caption(_SIDE.width(), height, clue, Typeface.QUOTE, 48, GOLD, wrap=True)
        return {"clue": Piece(look, pose, name=tr("Clue: {clue}").format(clue=clue), tab_stop=False)}

    def _plates(self) -> Pieces:
        """At the foot of the side, in two columns if there are many."""
        plates = self.table.plates()
        columns = math.ceil(len(plates) / _PLATES_IN_A_COLUMN)
        rows, width, height = math.ceil(len(plates) / columns), _SIDE.width() / columns, 80 if len(plates) < 5 else 66
        places = [
            Pose(x, _SIDE.bottom() - (rows - row - 0.5) * height)
            for x in spread(columns, _SIDE.center().x(), width)
            for row in range(rows)
        ]
        return {
            key: replace(plate, look=replace(plate.look, width=width - 8, height=height - 8), pose=pose)
            for (key, plate), pose in zip(plates.items(), places, strict=False)
        }


def _grid(count: int) -> tuple[Size, list[Pose]]:
    """The strip's cards, as large as it allows."""

    def width_in(columns: int) -> float:
        return min(_STRIP.width() / columns - _GAP, (_STRIP.height() / math.ceil(count / columns) - _GAP) / 1.5)

    columns = max(range(2, 7), key=width_in)
    width = 2 * int(width_in(columns) / 2)
    places = [
        Pose(x, y)
        for y in spread(math.ceil(count / columns), _STRIP.center().y(), width * 1.5 + _GAP)
        for x in spread(columns, _STRIP.center().x(), width + _GAP)
    ]
    return (width, width * 1.5), places[:count]
