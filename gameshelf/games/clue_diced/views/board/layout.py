"""Where everything lies on the Clue Diced table, for one snapshot of it."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.rules import Face as Bonus
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory
from gameshelf.games.clue_diced.presenters.panel_steps import hand_key, target_key
from gameshelf.games.clue_diced.presenters.picking import Picking
from gameshelf.games.clue_diced.presenters.status_text import seat_status
from gameshelf.games.clue_diced.presenters.turn_state import front_card, latest_replies, lit_seats
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.board import centre_layout
from gameshelf.games.clue_diced.views.large_print import large_hand
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import (
    WALNUT,
    BrassPlate,
    BrassToken,
    HandMat,
    SuspectCard,
    card_back,
)
from gameshelf.games.clue_diced.views.pieces.envelope import Envelope
from gameshelf.games.clue_diced.views.pieces.solution import solution_pieces
from gameshelf.games.clue_diced.views.sheet.printed_grid import SheetLook
from gameshelf.i18n import AnyText, isolated, shortened
from gameshelf.presenters.panel import PanelOption
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.piece import TABLE_WIDTH, Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Tag
from gameshelf.views.theme import CREAM, GOLD, INK

SMALL_CARD = 44
HAND_CARD = 108


@dataclass(frozen=True)
class ClueLayout:
    snapshot: Snapshot[ClueView]
    picking: Picking
    case: CaseStory
    is_large: bool = False  # For large print.

    @property
    def view(self) -> ClueView:
        return self.snapshot.view

    @property
    def board(self) -> centre_layout.CentreLayout:
        return centre_layout.CentreLayout(self.view, self.picking)

    def pieces(self) -> Pieces:
        seats = self.plates() | self.seat_cards() | self.replies() | self.query()
        if self.view.outcome:
            return self.solution() | seats | self._papers()
        hand = self._mat() | self.hand()
        return self.board.pieces() | self._seen_in_envelope() | seats | hand | self.envelope() | self._papers()

    # The seats.

    def plates(self) -> Pieces:
        view = self.view
        pieces: Pieces = {}
        for seat, player in enumerate(self.snapshot.players):
            status = translated(seat_status(view, seat))
            lit = seat in lit_seats(view)
            look = BrassPlate(256, 62, player, status, lit=lit)
            name = f"{isolated(view.players[seat])}. {status}"
            plate = Piece(look, positions.at_seat(seat), z=50, name=name, tab_stop=False)
            key = target_key(seat)
            pieces |= self._target(seat, look, plate) if self.picking.step.option(key) else {key: plate}
        return pieces

    def _target(self, seat: Seat, look: BrassPlate, plate: Piece) -> Pieces:
        """An opponent's plate and the token on their cards both choose them."""
        assert self.view.dice
        key = target_key(seat)
        chosen = key in self.picking.draft.picks
        status, name = map(translated, labels.target(self.view.players[seat], is_chosen=chosen))
        choose = partial(self.picking.toggle, key)
        plate = replace(plate, look=replace(look, status=status, lit=chosen), name=name, tab_stop=True, on_click=choose)
        pose = replace(positions.at_seat(seat, 74), scale=1.3 if chosen else 0.8)
        token = Piece(
            BrassToken(52, 52, f"bonus-{self.view.dice.bonus}"), pose, 60, name, tab_stop=False, on_click=choose
        )
        return {key: plate, f"target:{seat}": token}

    def seat_cards(self) -> Pieces:
        """Face down and all alike, unless this is the open view of a replay."""
        pieces = {}
        for seat, hand in enumerate(self.view.open_hands):
            plate = positions.at_seat(seat, 32)
            middle = plate.x + (280 if plate.x < positions.MIDDLE else -280)
            pitch = min(90, 280 // max(1, *self.view.hand_sizes))  # An overlap would hide the roles.
            for card, x in zip(hand, spread(len(hand), middle, pitch), strict=True):
                pieces[f"open:{card}"] = self._card(card, pitch - 3, Pose(x, plate.y), self.view.players[seat])
        for seat, count in enumerate(() if self.view.open_hands else self.view.hand_sizes):
            for index, offset in enumerate(spread(count, 0, 1)):
                pose = replace(positions.at_seat(seat, 74).moved(32 * offset, 1.5 * offset**2), angle=6 * offset)
                pieces[f"back:{seat}:{index}"] = Piece(card_back(SMALL_CARD), pose, z=10 + index / 10)
        return pieces

    def replies(self) -> Pieces:
        return {f"reply:{event.seat}": reply(event) for event in latest_replies(self.view)}

    def query(self) -> Pieces:
        dice = self.view.dice
        if not dice or dice.answerer is None:
            return {}
        return {"query": query(dice.answerer, Bonus.MAGNIFIER if self.view.phase is Phase.PICK else Bonus.QUESTION)}

    # The viewer's hand.

    def hand(self) -> Pieces:
        view = self.view
        pieces: Pieces = {}
        in_a_row = [Pose(x, positions.HAND_Y) for x in spread(len(view.hand), positions.MIDDLE, HAND_CARD + 7)]
        width, places = large_hand(len(view.hand)) if self.is_large else (HAND_CARD, in_a_row)
        for card, pose in zip(view.hand, places, strict=True):
            piece = self._card(card, width, pose, labels.IN_YOUR_HAND)
            option = self.picking.step.option(hand_key(card))
            pieces |= self._showable(card, piece, option) if option else {hand_key(card): piece}
        return pieces

    def _mat(self) -> Pieces:
        """Every player's hand is shown in the same place, so the mat says whose it is."""
        view = self.view
        if view.seat is None or not view.hand:
            return {}
        text = translated(labels.cards_of(shortened(view.players[view.seat], 14)))
        if self.is_large:
            mat = HandMat(*positions.SHEET.size().toTuple(), text, self.snapshot.players[view.seat])
            return {"hand-mat": Piece(mat, positions.centre(positions.SHEET), z=4)}
        mat = HandMat(len(view.hand) * (HAND_CARD + 7) + 9, 200, text, self.snapshot.players[view.seat])
        return {"hand-mat": Piece(mat, Pose(positions.MIDDLE, positions.HAND_Y + 13), z=4)}

    def _showable(self, card: str, piece: Piece, option: PanelOption) -> Pieces:
        key, view, width = option.key, self.view, piece.look.width
        if option.barred:
            look = SuspectCard.of(view.rules, card, width, dimmed=True)
            return {key: replace(piece, look=look, tip=translated(option.barred))}
        home, chosen = piece.pose, key in self.picking.draft.picks

        def dropped(at: QPointF) -> None:
            if (at.y() < home.y - 50) != chosen:
                self.picking.toggle(key)

        piece = replace(
            piece,
            look=SuspectCard.of(view.rules, card, width, ring=GOLD if chosen else ""),
            pose=home if self.is_large else home.moved(y=-26 if chosen else -8),
            z=piece.z + 1 + chosen,
            name=translated(labels.chosen_card(piece.name)) if chosen else piece.name,
            on_click=partial(self.picking.toggle, key),
            on_drop=dropped,
        )
        if not option.note:
            return {key: piece}
        note = translated(labels.seen_before(view))
        tag = Tag.fitting(translated(option.note), width + 4, 28 * width / HAND_CARD, fill=GOLD, ink=INK)
        mark = Piece(tag, piece.pose.moved(y=piece.look.height / 2 - 4), z=40, rides=key)
        return {key: replace(piece, tip=note), f"seen:{card}": mark}

    # The envelope.

    def envelope(self) -> Pieces:
        name = translated(labels.SEALED_ENVELOPE)
        return {"envelope": Piece(Envelope(228, 152), positions.ENVELOPE, z=20, name=name, tip=name, tab_stop=False)}

    def solution(self) -> Pieces:
        emptied = Piece(Envelope(192, 128, opening=1), positions.ENVELOPE.moved(y=62), z=20)
        if not self.view.envelope:  # Stopped before the deal.
            return {"envelope": emptied}
        return solution_pieces(self.case, self.view.rules, self.view.envelope, positions.SOLUTION, emptied)

    def _seen_in_envelope(self) -> Pieces:
        """What the viewer has seen inside the sealed envelope."""
        view, below = self.view, Pose(positions.ENVELOPE.x, positions.ENVELOPE.y + 104)
        if view.envelope:
            return {
                f"peeked:{card}": self._card(card, 80, Pose(x, below.y - 10), labels.IN_THE_ENVELOPE)
                for card, x in zip(view.envelope, spread(len(view.envelope), below.x, 86), strict=True)
            }
        if not (colour := front_card(view)):
            return {}
        text = translated(labels.peeked(view.rules, colour))
        tag = Tag.fitting(text, 260, 34, badge=colour, fill=WALNUT)
        return {"peeked": Piece(tag, below, z=30, name=text, tab_stop=False)}

    def _papers(self) -> Pieces:
        if self.view.seat is None or self.is_large:
            return {}
        return {"sheet-paper": Piece(SheetLook.of(self.view, self.snapshot.players), positions.centre(positions.SHEET))}

    def _card(self, card: str, width: float, pose: Pose, where: AnyText) -> Piece:
        """Each overlaps the one on its left, whatever the order in which they came to the table."""
        name = translated(labels.card_in(where, self.view.rules, card))
        return Piece(SuspectCard.of(self.view.rules, card, width), pose, 30 + pose.x / TABLE_WIDTH, name, zooms=True)


def reply(event: seen.Passed | seen.Showed) -> Piece:
    passed = isinstance(event, seen.Passed)
    tag = Tag.fitting(translated(labels.reply(event)), 230, 36, fill=CREAM if passed else GOLD, ink=INK)
    return Piece(tag, positions.at_seat(event.seat, 136), z=55)


def query(seat: Seat, face: Bonus = Bonus.QUESTION) -> Piece:
    """The token that shows who is being asked. A magnifier lies on their cards, clear of their last reply."""
    return Piece(
        BrassToken(52, 52, f"bonus-{face}"), positions.at_seat(seat, 74 if face is Bonus.MAGNIFIER else 142), z=70
    )
