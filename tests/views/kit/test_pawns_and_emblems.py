from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from gameshelf.games.catalogue import GAMES
from gameshelf.presenters.pawn_names import PAWN_NAMES
from gameshelf.storage.plans import COLOURS
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views import theme
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.pawns_and_emblems import draw_badge, draw_emblem, draw_pawn


def drawn(draw, colour):
    image = QImage(24, 24, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with smooth_painter(image) as painter:
        draw(painter, QRectF(image.rect()), colour)
    return bytes(image.constBits())


def test_every_seat_has_a_pawn_that_is_like_no_other_and_no_emblem(qapp):
    assert tuple(PAWN_NAMES) == tuple(theme.COLOURS) == COLOURS
    assert max(max(rulebook(game).player_counts()) for game in GAMES) <= len(COLOURS)
    pictures = [drawn(draw, colour) for draw in (draw_badge, draw_pawn, draw_emblem) for colour in COLOURS]
    assert len(set(pictures)) == len(pictures)
    assert all(map(any, pictures))
