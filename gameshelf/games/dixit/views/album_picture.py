"""A round or the ending of a game of Dixit as one picture, to send in a message."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gameshelf.controllers.memories import PastGame
from gameshelf.decks.deck import CARD_ASPECT, Card
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters.album_pages import AlbumCard, AlbumScore, EndingPage, RoundPage
from gameshelf.games.dixit.presenters.highlights import Highlight
from gameshelf.games.dixit.presenters.status_text import clue
from gameshelf.games.dixit.views.album import album_title
from gameshelf.views.kit import poster
from gameshelf.views.kit.card_painting import corner_radius, draw_card
from gameshelf.views.kit.painting import draw_glow, draw_shadow, grown, rounded
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.poster import PosterPart, boxed, gap, rows, side_by_side, stack, text
from gameshelf.views.kit.translation import translated
from gameshelf.views.theme import CREAM, GOLD, INK, MUTED, PAPER, RAISED, Typeface, tint

_WIDTH = 1440  # Inside the margins.
_GAP = 24
_WIDEST_CARD = 290
_BADGE = 38
_MOST_SCORES_ACROSS = 5


class AlbumPictures:
    """Safe on a worker thread."""

    def __init__(self, game: PastGame, cards: Mapping[str, Card]) -> None:
        self._game, self._cards = game, cards

    def draw(self, page: RoundPage | EndingPage) -> tuple[QImage, str]:
        """The picture, and all its words for a screen reader."""
        content = self._round(page) if isinstance(page, RoundPage) else self._ending(page)
        signed = stack(content, gap(26), _small_capitals(f"{album_title(self._game)} · Gameshelf", _WIDTH, 20))
        return poster.render(signed, _WIDTH), signed.words

    def _round(self, page: RoundPage) -> PosterPart:
        width = _share(page.cards_across, most=_WIDEST_CARD)
        parts = [
            _small_capitals(translated(page.heading), _WIDTH),
            _headline(translated(page.clue), 68),
            gap(26),
            rows([self._played(each, width) for each in page.cards], page.cards_across, _GAP),
            gap(18),
            text(translated(page.verdict), _WIDTH, Typeface.TEXT, 32),
        ]
        if page.explanation:
            why = text(page.explanation, _WIDTH - 300, Typeface.QUOTE, 32, INK)
            teller = replace(self._badge(page.storyteller), words=self._game.plan.players[page.storyteller].name)
            parts += [gap(16), boxed(side_by_side(teller, why, spacing=16), PAPER, 28, 14)]
        return stack(*parts, gap(22), self._scores(page.scores))

    def _ending(self, page: EndingPage) -> PosterPart:
        moments = [self._moment(each) for each in page.highlights]
        cards = moments or [self._card(card, _share(len(page.fan) + 1, most=_WIDEST_CARD)) for card in page.fan]
        notes = (translated(each) for each in (page.understanding, page.early_end) if each)
        return stack(
            _headline(translated(page.result), 88),
            *(text(note, _WIDTH, Typeface.TEXT, 30) for note in notes),
            gap(22),
            self._scores(page.standings),
            gap(40),
            rows(cards, len(cards), _GAP),
        )

    def _played(self, played: AlbumCard, width: float) -> PosterPart:
        parts = [self._card(played.card, width, is_told=played.is_told)]
        if played.owner is not None:
            ink, ground = (INK, GOLD) if played.is_told else (CREAM, RAISED)
            name = text(self._game.plan.players[played.owner].name, width - _BADGE - 36, Typeface.BOLD, 26, ink)
            parts += [gap(-32), boxed(side_by_side(self._badge(played.owner), name), ground, 12, 5)]
        return stack(*parts, gap(6), text(translated(played.votes), width, Typeface.TEXT, 24, MUTED), width=width)

    def _moment(self, moment: Highlight) -> PosterPart:
        width = _share(3)
        return stack(
            self._card(moment.card, _WIDEST_CARD),
            gap(18),
            _small_capitals(translated(moment.title), width, 21),
            text(translated(clue(moment.told.clue)), width, Typeface.QUOTE, 36, GOLD),
            text(translated(moment.text), width, Typeface.TEXT, 25),
            width=width,
        )

    def _scores(self, scores: tuple[AlbumScore, ...]) -> PosterPart:
        lines = -(-len(scores) // _MOST_SCORES_ACROSS)
        across = -(-len(scores) // lines)
        width = _share(across, most=360) - 24
        tiles = [self._score(each, width) for each in scores]
        tallest = gap(max(tile.height for tile in tiles))
        level = [
            boxed(side_by_side(tile, tallest, spacing=0, at_top=True), tint(CREAM, 0.08), 12, 10) for tile in tiles
        ]
        return rows(level, across, _GAP)

    def _score(self, score: AlbumScore, width: float) -> PosterPart:
        badge = [] if score.seat is None else [self._badge(score.seat)]
        total = text(str(score.total), width, Typeface.DISPLAY, 34, GOLD)
        name = text(translated(score.name), width - _BADGE - total.width - 20, Typeface.BOLD, 26)
        reason = [text(translated(score.reason), width, Typeface.TEXT, 22, MUTED)] if score.reason else []
        return stack(side_by_side(*badge, name, total), *reason, width=width)

    def _badge(self, seat: Seat) -> PosterPart:
        return PosterPart(_BADGE, _BADGE, partial(draw_badge, owner=self._game.plan.players[seat]))

    def _card(self, card: str, width: float, *, is_told: bool = False) -> PosterPart:
        picture = Picture.of(self._cards[card]) if card in self._cards else None

        def paint(painter: QPainter, rect: QRectF) -> None:
            radius = corner_radius(rect)
            draw_shadow(painter, rect, radius, 16)
            if is_told:
                draw_glow(painter, rect, radius, 24, GOLD, 0.4)
                painter.fillPath(rounded(grown(rect, 5), radius + 5), QColor(GOLD))
            draw_card(painter, rect, picture)

        return PosterPart(width, width / CARD_ASPECT, paint, picture.description if picture else "")


def _share(across: int, most: float = _WIDTH) -> float:
    return min(most, (_WIDTH - _GAP * (across - 1)) / across)


def _headline(words: str, size: float) -> PosterPart:
    return text(words, _WIDTH, Typeface.QUOTE, size if len(words) < 70 else size * 0.7, GOLD)


def _small_capitals(words: str, width: float, size: float = 24) -> PosterPart:
    return text(words, width, Typeface.TEXT, size, MUTED, in_capitals=True)
