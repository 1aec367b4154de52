"""A deck as pages to print: its framed cards with bleed and cut marks, and their backs."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from gameshelf.decks import print_layout, skins
from gameshelf.decks.deck import CARD_ASPECT, Card, Deck, Frame
from gameshelf.decks.print_layout import BLEED, CARD_HEIGHT, CARD_WIDTH, PER_PAGE
from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import say
from gameshelf.importing.deck_file import damaged_picture
from gameshelf.pictures.bad_file import DAMAGED, BadFile
from gameshelf.views.kit.image_decoding import decode
from gameshelf.views.kit.pictures import framed
from gameshelf.views.kit.printing import MM, PagePainter, Paper, Printout

_HEIGHTS = 480, 4800  # In pixels: from about 100 to 1,000 to the inch.
_MARK_WIDTH = 0.15


def deck_printout(deck: Deck, paper: Paper, usual_back: str | None = None) -> Printout:
    """With `usual_back`, the name of the game's card back, each page is followed by its backs."""
    if not deck.cards:
        raise BadInput(say("{name} has no cards to print", name=excerpt(deck.name)))
    faces = [partial(_face, card, number) for number, card in enumerate(deck.cards, 1)]
    back = usual_back and cache(partial(_back, skins.back_for(usual_back, [deck.id])))  # So a PDF holds it once.
    pages: list[PagePainter] = []
    for first in range(0, len(faces), PER_PAGE):
        on_page = faces[first : first + PER_PAGE]
        pages.append(partial(_draw_page, on_page, False))
        if back:
            pages.append(partial(_draw_page, [back] * len(on_page), True))
    if back:
        return Printout(deck.name, paper, pages, two_sided=True, creator=print_layout.CREATOR_WITH_BACKS)
    return Printout(deck.name, paper, pages)


def _draw_page(pictures: Sequence[Callable[[], QImage]], are_backs: bool, painter: QPainter, size: QSizeF) -> None:
    painter.scale(MM, MM)
    page = size.width() / MM, size.height() / MM
    for place, picture in enumerate(pictures):
        left, top = print_layout.card_corner(place, page, back=are_backs)
        painter.drawImage(QRectF(left, top, CARD_WIDTH, CARD_HEIGHT).adjusted(-BLEED, -BLEED, BLEED, BLEED), picture())
    if not are_backs:  # Marks on both sides would never quite agree.
        painter.setPen(QPen(Qt.GlobalColor.black, _MARK_WIDTH, c=Qt.PenCapStyle.FlatCap))
        painter.drawLines([QLineF(*start, *end) for start, end in print_layout.cut_marks(page)])


def _face(card: Card, number: int) -> QImage:
    if (image := decode(card.image)).isNull():
        raise damaged_picture(card, number)
    return _with_bleed(_at_full_size(image, card.frame))


def _back(name: str) -> QImage:
    if (image := decode(file := skins.picture(name))).isNull():
        raise BadFile(DAMAGED, file)
    return _with_bleed(_at_full_size(image, Frame()))


def _at_full_size(image: QImage, frame: Frame) -> QImage:
    turned = image.size().transposed() if frame.turn % 2 else image.size()
    _, _, across, down = frame.window(turned.width(), turned.height())
    height = min(max(down, across / CARD_ASPECT, _HEIGHTS[0]), _HEIGHTS[1])
    return framed(image, frame, QSize(round(height * CARD_ASPECT), round(height)))


def _with_bleed(card: QImage) -> QImage:
    """Mirrors the card's edges outwards, so that a cut which strays meets no paper, and none of the frame is lost."""
    bleed = round(card.height() * BLEED / CARD_HEIGHT)
    result = QImage(card.size() + QSize(2 * bleed, 2 * bleed), QImage.Format.Format_RGB32)
    result.fill(Qt.GlobalColor.white)
    with QPainter(result) as painter:
        for x, y in product((-1, 0, 1), repeat=2):
            painter.resetTransform()
            painter.translate(bleed + (2 * card.width() if x > 0 else 0), bleed + (2 * card.height() if y > 0 else 0))
            painter.scale(-1 if x else 1, -1 if y else 1)
            painter.drawImage(QPointF(), card)
    return result
