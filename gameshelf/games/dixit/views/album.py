"""A game of Dixit as one web page, which holds its own pictures and type, runs no script and fetches nothing."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from html import escape

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter

from gameshelf.controllers.memories import PastGame
from gameshelf.decks.deck import Card
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters.highlights import highlights
from gameshelf.games.dixit.presenters.status_text import clue, score_reason, verdict
from gameshelf.games.dixit.presenters.summary import summary_of
from gameshelf.games.dixit.presenters.table_cards import THE_DECK
from gameshelf.i18n import isolated
from gameshelf.paths import resource
from gameshelf.storage.plans import Player
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.pictures import Picture, render
from gameshelf.views.kit.translation import day_of, listed, tr, translated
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
        title = tr("Dixit, {date}").format(date=day_of(self._game.last_played))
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
{self._cover(title)}
<main>
{self._highlights()}{"".join(self._rounds())}</main>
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

    def _cover(self, title: str) -> str:
        room = self._room
        fan = "".join(self._picture(told.card) for told in room.rounds[-5:] if told.card in self._pictures)
        summary = summary_of(room)
        standings = "".join(f"<li>{self._name(seat)} <b>{score}</b></li>" for seat, score in summary.ranking())
        understanding = ""
        if room.rules.is_together:
            standings += f'<li><span class="name">{escape(translated(THE_DECK))}</span> <b>{room.misses}</b></li>'
            understanding = f"<p>{escape(translated(summary.memorable_line()))}</p>"
        early_end = f'<p class="small">{escape(translated(summary.early_end()))}</p>' if summary.is_stopped else ""
        return f"""<header>
<div class="fan" aria-hidden="true">{fan}</div>
<p class="small">{escape(title)}</p>
<h1>{escape(translated(summary.result()))}</h1>
<ol class="standings">{standings}</ol>{understanding}{early_end}
</header>"""

    def _highlights(self) -> str:
        figures = "".join(
            f'<figure>{self._picture(each.card)}<figcaption><p class="small">{escape(translated(each.title))}</p>'
            f"<b>{escape(translated(clue(each.told.clue)))}</b><small>{escape(translated(each.text))}</small>"
            "</figcaption></figure>"
            for each in highlights(self._room)
        )
        return figures and f'<section><div class="table best">{figures}</div></section>\n'

    def _rounds(self) -> Iterator[str]:
        room = self._room
        totals = [0] * len(room.players)
        for number, told in enumerate(room.rounds, start=1):
            totals = [total + score.points for total, score in zip(totals, told.scores, strict=True)]
            teller = isolated(room.players[told.storyteller])
            heading = tr("Round {number} · told by {name}").format(number=number, name=teller)
            slots = "".join(self._slot(told, slot) for slot in range(1, len(told.table) + 1))
            scores = "".join(
                f"<li>{self._name(seat)} <b>{total}</b>"
                f"<small>{escape(translated(score_reason(room, told, seat)))}</small></li>"
                for seat, total in enumerate(totals)
            )
            why = told.explanation
            explanation = (
                f"<blockquote>{self._name(told.storyteller)}<p dir=auto>{escape(why)}</p></blockquote>" if why else ""
            )
            yield f"""<section>
<p class="small">{escape(heading)}</p>
<h2>{escape(translated(clue(told.clue)))}</h2>
<div class="table{" crowded" * (len(told.table) > 6)}" style="--across: {-(-len(told.table) // 2)}">{slots}</div>
<p class="verdict">{escape(translated(verdict(room, told)))}</p>
{explanation}
<ul class="scores">{scores}</ul>
</section>
"""

    def _slot(self, told: Round, slot: int) -> str:
        voters = [isolated(self._room.players[seat]) for seat in told.voters(slot)]
        votes = tr("Picked by {names}").format(names=listed(voters)) if voters else tr("No votes")
        seat = told.owners[slot - 1]
        owner = "" if seat is None else f'<span class="owner">{self._name(seat)}</span>'
        return (
            f'<figure class="{"told" if slot == told.slot else "decoy"}">{self._picture(told.table[slot - 1])}'
            f"<figcaption>{owner}"
            f"<small>{escape(votes)}</small></figcaption></figure>"
        )

    def _picture(self, card: str) -> str:
        if card not in self._pictures:
            return f'<div class="card missing">{escape(tr("This picture is missing."))}</div>'
        description = Picture.of(self._cards[card]).description or tr("A picture card")
        return f'<div class="card {self._pictures[card][0]}" role="img" aria-label="{escape(description)}"></div>'

    def _name(self, seat: Seat) -> str:
        return f'<span class="name"><i class="s{seat}"></i><bdi>{escape(self._room.players[seat])}</bdi></span>'


def _badge(player: Player) -> str:
    image = QImage(64, 64, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with smooth_painter(image) as painter:
        draw_badge(painter, QRectF(image.rect()), player)
    return _embedded_image(image, "png")


def _embedded_image(image: QImage, kind: str) -> str:
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(80)
    writer.write(image)
    return _embedded(f"image/{kind}", bytes(buffer.data().data()))


def _embedded(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
