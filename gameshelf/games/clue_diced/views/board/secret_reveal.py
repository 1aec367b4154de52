"""How each kind of secret is put before the one player who learns it."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import WALNUT, Mugshot, SuspectCard, card_back
from gameshelf.games.clue_diced.views.pieces.case_papers import PaperSlip, Stamp
from gameshelf.games.clue_diced.views.pieces.envelope import Envelope
from gameshelf.presenters.presenter import Secret
from gameshelf.views.kit.animation import Script, Tween
from gameshelf.views.kit.painting import grown, pen, rounded, vertical_gradient
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import TABLE_HEIGHT, TABLE_WIDTH, Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Caption
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import CREAM, DEEP_GOLD, GOLD, Speed, Typeface, tint

_CARD = 270
_CENTRE = Pose(positions.MIDDLE, 320)


@dataclass(frozen=True)
class MagnifyingGlass(Look):
    """A magnifying glass. Its handle lies outside its rectangle."""

    margin = 100

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = self.width / 2
        neck = rect.center() + QPointF(0.72, 0.72) * radius
        painter.setPen(pen(WALNUT, 34))
        painter.drawLine(QLineF(neck + QPointF(30, 30), neck + QPointF(112, 112)))
        painter.setPen(pen(DEEP_GOLD, 20))
        painter.drawLine(QLineF(neck, neck + QPointF(26, 26)))
        glass = vertical_gradient(rect, tint("#ffffff", 0.3), tint("#bfe6ff", 0.02), tint("#bfe6ff", 0.14))
        painter.fillPath(rounded(rect, radius), glass)
        painter.strokePath(rounded(rect, radius), pen(DEEP_GOLD, 16))
        painter.strokePath(rounded(grown(rect, 1), radius + 1), pen("#ffe6a3", 5))


@dataclass(frozen=True)
class SecretReveal:
    secret: Secret
    rules: ClueRules
    is_beside_sheet: bool = True
    is_large: bool = False  # For large print.

    def pieces(self) -> Pieces:
        if self.is_large and self.secret.key != "hand":
            return self._side_by_side()
        title = Caption(900, 70, translated(self.secret.title), Typeface.DISPLAY, 48, CREAM)
        pieces = {
            "title": Piece(title, Pose(positions.MIDDLE, 50), z=9),
            "words": Piece(
                PaperSlip(700, 130, translated(self.secret.text), size=27), Pose(positions.MIDDLE, 664), z=9
            ),
            **self._props(),
        }
        shift = 0 if self.is_beside_sheet else TABLE_WIDTH / 2 - positions.MIDDLE
        return {key: replace(piece, pose=piece.pose.moved(x=shift)) for key, piece in pieces.items()}

    def script(self, stage: Stage) -> Script:
        """The words come last, when the picture has told it."""
        pieces = self.pieces()
        if self.secret.key in ("peeked", "accused"):
            yield from _from_the_envelope(stage, pieces)
        elif self.secret.key == "hand":
            yield _fanned_out(stage, pieces)
        else:
            yield from _from_a_hand(stage, pieces)
        if stamp := pieces.get("stamp"):
            yield stage.put("stamp", stamp, stamp.pose.faded(2.4)).glide(stamp.pose, Speed.FADE)
            yield Tween(0, sound="token")
        yield stage.morph(pieces)

    def _side_by_side(self) -> Pieces:
        """The picture has the table's whole height, and the words stand beside it."""
        grow = 1.2 if self.secret.key == "accused" else 1.3 if self.secret.key == "peeked" else 1.7
        pieces = self._props()
        stamp = pieces.pop("stamp", None)
        for key, piece in pieces.items():
            look = replace(piece.look, width=piece.look.width * grow, height=piece.look.height * grow)
            x, y = (piece.pose.x - _CENTRE.x) * grow + 470, (piece.pose.y - _CENTRE.y) * grow + TABLE_HEIGHT / 2
            pieces[key] = replace(piece, look=look, pose=replace(piece.pose, x=x, y=y))
        if stamp:
            pieces["stamp"] = replace(stamp, pose=Pose(1260, 680))
        title = Caption(620, 200, translated(self.secret.title), Typeface.DISPLAY, 48, CREAM, wrap=True)
        words = PaperSlip(620, 360, translated(self.secret.text), size=32)
        return pieces | {"title": Piece(title, Pose(1260, 130), z=9), "words": Piece(words, Pose(1260, 430), z=9)}

    def _props(self) -> Pieces:
        shown = self.secret.shows
        match self.secret.key:
            case "peeked":  # The role is on the part of the card that stays inside.
                return {
                    "inside:0": Piece(Mugshot.of(shown[0], 250), Pose(positions.MIDDLE, 232, angle=-4), z=2),
                    "envelope": Piece(Envelope(372, 248), Pose(positions.MIDDLE, 452, angle=2), z=3),
                }
            case "accused":
                places_of = zip(shown, spread(len(shown), 0, 1), strict=True)
                return {
                    f"inside:{card}": Piece(
                        SuspectCard.of(self.rules, card, 200, ring=GOLD),
                        Pose(positions.MIDDLE + 226 * offset, 262 + 16 * offset**2, angle=6 * offset),
                        z=4,
                    )
                    for card, offset in places_of
                } | {
                    "envelope": Piece(Envelope(228, 152, opening=1), Pose(positions.MIDDLE, 508), z=3),
                    "stamp": Piece(Stamp(250, 84, translated(labels.WRONG)), Pose(positions.MIDDLE + 210, 520), z=5),
                }
            case "hand":
                width = min(280 if self.is_large else 230, 1400 // max(1, len(shown)) - 16)
                return {
                    f"held:{card}": Piece(SuspectCard.of(self.rules, card, width), replace(_CENTRE, x=x), z=2)
                    for card, x in zip(shown, spread(len(shown), positions.MIDDLE, width + 16), strict=True)
                }
            case "picked":
                lens = Piece(MagnifyingGlass(262, 262), _CENTRE.moved(y=-4), z=4)
                return {"card": Piece(SuspectCard.of(self.rules, shown[0], _CARD), _CENTRE, z=2), "lens": lens}
            case "exposed":
                return {"card": Piece(SuspectCard.of(self.rules, shown[0], _CARD), replace(_CENTRE, angle=4), z=2)}
            case _:
                return {
                    "card": Piece(SuspectCard.of(self.rules, shown[0], _CARD), replace(_CENTRE, angle=-4), z=2),
                    "stamp": Piece(Stamp(330, 76, translated(labels.NOT_IN_ENVELOPE)), _CENTRE.moved(190, 216), z=5),
                }


def _fanned_out(stage: Stage, pieces: Pieces) -> list[Tween]:
    start = Pose(pieces["title"].pose.x, positions.HAND_Y, scale=0.4)
    cards = {key: piece for key, piece in pieces.items() if key.startswith("held:")}
    return [stage.put(key, card, start).glide(card.pose) for key, card in cards.items()]


def _from_a_hand(stage: Stage, pieces: Pieces) -> Script:
    card = pieces["card"]
    start = Pose(card.pose.x, positions.HAND_Y, scale=0.4, angle=14)
    yield [stage.put("card", card, start).glide(card.pose, sound="card"), *stage.morph({"title": pieces["title"]})]
    if lens := pieces.get("lens"):
        yield stage.put("lens", lens, lens.pose.moved(320, 200).faded(1.3)).glide(lens.pose, 1.4 * Speed.FLY)


def _from_the_envelope(stage: Stage, pieces: Pieces) -> Script:
    rest = pieces["envelope"]
    sealed = Envelope(rest.look.width, rest.look.height)
    envelope = stage.put("envelope", replace(rest, look=sealed), replace(positions.ENVELOPE, scale=228 / sealed.width))
    yield envelope.glide(rest.pose, sound="card")
    if rest.look != sealed:
        yield Tween(1.5 * Speed.FLY, lambda lifted: envelope.set_look(replace(sealed, opening=lifted)), sound="flip")
    for key, piece in pieces.items():
        if not key.startswith("inside:"):
            continue
        if isinstance(piece.look, SuspectCard):
            sprite = stage.put(key, replace(piece, look=card_back(piece.look.width)), rest.pose.faded(0.4))
            yield sprite.glide(piece.pose, sound="card")
            yield sprite.turn_over(piece.look)
        else:
            yield stage.put(key, piece, replace(rest.pose, scale=0.9)).glide(piece.pose, 2 * Speed.FLY, sound="card")
