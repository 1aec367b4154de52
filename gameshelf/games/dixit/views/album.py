"""A game of Dixit as one web page, which holds its own pictures and type, runs no script and fetches nothing."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from html import escape

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter

from gameshelf.controllers.memories import PastGame
from gameshelf.decks.deck import Card
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters.album_pages import (
    AlbumCard,
    AlbumScore,
    EndingPage,
    RoundPage,
    ending_page,
    round_pages,
)
from gameshelf.games.dixit.presenters.status_text import clue
from gameshelf.i18n import AnyText
from gameshelf.paths import resource
from gameshelf.storage.plans import Player
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.pictures import Picture, render
from gameshelf.views.kit.translation import day_of, tr, translated
from gameshelf.views.theme import tuning

_PICTURE_SIZE = QSize(440, 660)
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
_FONTS = {"Story": "Fraunces_600SemiBold_Italic.ttf", "Text": "Nunito_600SemiBold.ttf"}


class Album:
    """Safe on a worker thread. A picture is a style class, so it is stored once however often it is shown."""

    def __init__(self, game: PastGame, cards: Mapping[str, Card]) -> None:
        assert isinstance(game.room, DixitView)
        self._game, self._room, self._cards = game, game.room, cards
        played = dict.fromkeys(card for told in game.room.rounds for card in told.table if card in cards)
        self._pictures: dict[str, tuple[str, str]] = {}  # By card: its class, and its picture's address.
        for card in played:
            if not (image := render(Picture.of(cards[card]), _PICTURE_SIZE)).isNull():
                self._pictures[card] = f"p{len(self._pictures)}", _embedded_image(image, "jpeg")

    def html(self) -> bytes:
        title, ending = album_title(self._game), ending_page(self._room)
        page = f"""<!DOCTYPE html>
<html lang="{escape(tuning.language.code)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>
{"".join(self._styles())}</style>
</head>
<body>
{self._cover(title, ending)}
<main>
{self._highlights(ending)}{"".join(map(self._round, round_pages(self._room)))}</main>
<footer>{escape(tr("Made with Gameshelf. Set in Fraunces and Nunito, under the SIL Open Font License."))}</footer>
</body>
</html>
"""
        return page.encode("utf-8", "replace")  # A record may hold half of a surrogate pair.

    def _styles(self) -> Iterator[str]:
        yield resource("album.css").read_text(encoding="utf-8")
        for family, file in _FONTS.items():
            source = _embedded("font/ttf", resource("fonts", file).read_bytes())
            yield f"@font-face {{ font-family: {family}; src: url({source}); }}\n"
        badges = [(f"s{seat}", _badge(player)) for seat, player in enumerate(self._game.plan.players)]
        for name, address in (*badges, *self._pictures.values()):
            yield f".{name} {{ background-image: url({address}); }}\n"

    def _cover(self, title: str, ending: EndingPage) -> str:
        fan = "".join(self._picture(card) for card in ending.fan if card in self._pictures)
        standings = "".join(map(self._score, ending.standings))
        understanding = f"<p>{_text(ending.understanding)}</p>" if ending.understanding else ""
        early_end = f'<p class="small">{_text(ending.early_end)}</p>' if ending.early_end else ""
        return f"""<header>
<div class="fan" aria-hidden="true">{fan}</div>
<p class="small">{escape(title)}</p>
<h1>{_text(ending.result)}</h1>
<ol class="standings">{standings}</ol>{understanding}{early_end}
</header>"""

    def _highlights(self, ending: EndingPage) -> str:
        figures = "".join(
            f'<figure>{self._picture(each.card)}<figcaption><p class="small">{_text(each.title)}</p>'
            f"<b>{_text(clue(each.told.clue))}</b><small>{_text(each.text)}</small></figcaption></figure>"
            for each in ending.highlights
        )
        return figures and f'<section><div class="table best">{figures}</div></section>\n'

    def _round(self, page: RoundPage) -> str:
        why, crowded = page.explanation, " crowded" * (page.cards_across < len(page.cards))
        explanation = why and f"<blockquote>{self._name(page.storyteller)}<p dir=auto>{escape(why)}</p></blockquote>"
        return f"""<section>
<p class="small">{_text(page.heading)}</p>
<h2>{_text(page.clue)}</h2>
<div class="table{crowded}" style="--across: {page.cards_across}">{"".join(map(self._played, page.cards))}</div>
<p class="verdict">{_text(page.verdict)}</p>
{explanation}
<ul class="scores">{"".join(map(self._score, page.scores))}</ul>
</section>
"""

    def _played(self, played: AlbumCard) -> str:
        owner = "" if played.owner is None else f'<span class="owner">{self._name(played.owner)}</span>'
        return (
            f'<figure class="{"told" if played.is_told else "decoy"}">{self._picture(played.card)}'
            f"<figcaption>{owner}<small>{_text(played.votes)}</small></figcaption></figure>"
        )

    def _score(self, score: AlbumScore) -> str:
        name = f'<span class="name">{_text(score.name)}</span>' if score.seat is None else self._name(score.seat)
        reason = f"<small>{_text(score.reason)}</small>" if score.reason else ""
        return f"<li>{name} <b>{score.total}</b>{reason}</li>"

    def _picture(self, card: str) -> str:
        if card not in self._pictures:
            return f'<div class="card missing">{escape(tr("This picture is missing."))}</div>'
        description = Picture.of(self._cards[card]).description or tr("A picture card")
        return f'<div class="card {self._pictures[card][0]}" role="img" aria-label="{escape(description)}"></div>'

    def _name(self, seat: Seat) -> str:
        return f'<span class="name"><i class="s{seat}"></i><bdi>{escape(self._room.players[seat])}</bdi></span>'


def album_title(game: PastGame) -> str:
    return tr("Dixit, {date}").format(date=day_of(game.last_played))


def _text(text: AnyText) -> str:
    return escape(translated(text))


def _badge(player: Player) -> str:
    image = QImage(64, 64, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with smooth_painter(image) as painter:
        draw_badge(painter, QRectF(image.rect()), player)
    return _embedded_image(image, "png")


def _embedded_image(image: QImage, kind: str) -> str:
    return _embedded(f"image/{kind}", encoded(image, kind, 80))


def encoded(image: QImage, kind: str, quality: int) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data())


def _embedded(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
