"""The end of a case: the envelope is opened slowly, and each culprit's part is told."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import SuspectCard, card_back
from gameshelf.games.clue_diced.views.pieces.case_papers import PaperSlip
from gameshelf.games.clue_diced.views.pieces.envelope import Envelope
from gameshelf.views.kit.animation import Script, Tween
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Caption
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import GOLD, Speed, Typeface

CLOSE_UP = 220  # The width of a card as it is turned over.
_TITLE = 56


def solution_pieces(case: CaseStory, rules: ClueRules, cards: tuple[str, ...], area: QRectF, envelope: Piece) -> Pieces:
    """A column that fills the area. `envelope` is where the emptied envelope comes to lie."""
    pitch, middle = min(226, (area.height() - _TITLE) / len(cards)), area.center().x()
    width = (pitch - 12) // 1.5
    title = Caption(area.width(), _TITLE, translated(labels.SOLUTION_TITLE), Typeface.DISPLAY, 38, GOLD)
    pieces = {"envelope": envelope, "heading": Piece(title, Pose(middle, area.top() + _TITLE / 2), z=20)}
    rows = spread(len(cards), area.center().y() + _TITLE / 2, pitch)
    for index, (card, y) in enumerate(zip(cards, rows, strict=True)):
        name = translated(labels.solution_card(rules, card))
        pose = Pose(area.left() + width / 2, y, angle=3 if index % 2 else -3)
        pieces[f"solution:{card}"] = Piece(SuspectCard.of(rules, card, width, ring=GOLD), pose, 31, name, zooms=True)
        told = translated(case.told(rules, card))
        slip = PaperSlip(area.width() - width - 26, 140, told, size=24)
        pieces[f"told:{card}"] = Piece(slip, Pose(middle + width / 2 + 13, y), 30, told, lifts=False, tab_stop=False)
    return pieces


def open_envelope(stage: Stage, rules: ClueRules, cards: tuple[str, ...], final: Pieces) -> Script:
    """From a sealed envelope, wherever it lies, to the pieces of `solution_pieces`."""
    envelope, rest = stage.sprites["envelope"], final["envelope"]
    held_up = Pose(final["heading"].pose.x, 440)
    large = Envelope(342, 228)
    stage.put("envelope", Piece(large, replace(envelope.pose, scale=envelope.look.width / large.width), z=200))
    yield [
        envelope.glide(held_up, 1.5 * Speed.FLY, sound="drumroll"),
        *stage.morph({"heading": final["heading"]}),
    ]
    yield Tween(Speed.BEAT)
    yield Tween(3 * Speed.FLY, lambda lifted: envelope.set_look(replace(large, opening=lifted)), sound="flip")
    yield envelope.glide(replace(rest.pose, scale=rest.look.width / large.width))
    envelope.setZValue(rest.z)
    for card in cards:
        piece, key = final[f"solution:{card}"], f"solution:{card}"
        sprite = stage.put(key, Piece(card_back(CLOSE_UP), rest.pose.faded(0.3), z=200))
        yield sprite.glide(held_up.moved(y=-50), 2 * Speed.FLY, sound="card")
        yield Tween(Speed.BEAT)
        yield sprite.turn_over(SuspectCard.of(rules, card, CLOSE_UP, ring=GOLD), 1.5 * Speed.FLIP)
        yield Tween(Speed.BEAT)
        yield stage.morph({key: piece})
        yield [*stage.morph({f"told:{card}": final[f"told:{card}"]}), Tween(1.5 * Speed.READ)]
