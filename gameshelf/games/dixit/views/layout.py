"""Where everything lies on the Dixit table, for one snapshot of it."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QPointF

from gameshelf.decks.deck import Card
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters import status_text
from gameshelf.games.dixit.presenters.presenter import DICTATE, claim_key, hand_key, slot_key
from gameshelf.games.dixit.presenters.table_cards import THE_DECK, YOUR_CARD, table_cards
from gameshelf.games.dixit.views import edge_pieces
from gameshelf.games.dixit.views.piece_looks import HandTray, PawnWithCards, ScoreReasons, SlotNumber, SmallCard
from gameshelf.games.dixit.views.positions import MIDDLE, CardPositions, Size, TablePositions
from gameshelf.i18n import shortened
from gameshelf.presenters.panel import PanelStep
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import CardLook, GlyphButton, Outline, Pawn, Plate, Tag
from gameshelf.views.theme import CREAM, GOLD, INK, MUTED, PANEL

_SMALL = (40, 60)
_NUMBER = 42


@dataclass(frozen=True)
class DixitLayout:
    snapshot: Snapshot[DixitView]
    cards: Mapping[str, Card]
    step: PanelStep
    chosen: Collection[str]  # The keys of the pieces that are picked, but not yet confirmed.
    choose: Callable[[str], object]  # Given the key of an option, or of a button.
    zoom: Callable[[str], object]
    back_picture: Picture
    guess: Callable[[Card], str]  # What the bots saw in a card that has no words.

    @property
    def view(self) -> DixitView:
        return self.snapshot.view

    @cached_property
    def positions(self) -> TablePositions:
        rules = self.view.rules
        return TablePositions(len(self.view.players) + rules.is_together, self.shows_hand, rules.table_size)

    @cached_property
    def table(self) -> CardPositions:
        return self.positions.grid(self.view.rules.slots(len(self.view.players)))

    def pieces(self) -> Pieces:
        if self.step.key == DICTATE:
            middle = self.holders()
        elif self.view.table:
            middle = self.slots() | self.small_hand()
        elif any(self.view.open_hands):
            middle = self._open_hands() | self.face_down()
        elif self.shows_hand:
            middle = self.hand() | self.face_down()
        else:
            middle = self.holders() | self.places() | self.face_down()
        edges = self.plates() | self.banner() | edge_pieces.track(self.view, self.positions) | self.pawns()
        return middle | self.reveal() | edges | self.piles()

    def plates(self) -> Pieces:
        """Where the cards leave no room for pawns, a click on a plate says who has a clue."""
        pieces = edge_pieces.plates(self.snapshot, self.positions, self.back_picture)
        is_picking = self.view.table and self.view.phase is Phase.CLAIM and self.step.options
        for seat in range(len(self.view.players)) if is_picking else ():
            key, plate = claim_key(seat), pieces[f"plate:{seat}"]
            assert isinstance(plate.look, Plate)
            plate = replace(plate, look=replace(plate.look, lit=key in self.chosen))
            pieces[f"plate:{seat}"] = self._for_claiming(seat, plate) if self.step.option(key) else plate
        return pieces

    def piles(self) -> Pieces:
        return edge_pieces.piles(self.view, self.back_picture)

    def banner(self) -> Pieces:
        return edge_pieces.banner(self.snapshot, self.positions)

    def pawns(self) -> Pieces:
        return edge_pieces.pawns(self.snapshot, self.positions, self.back_picture)

    @property
    def shows_hand(self) -> bool:
        """Whether the hand is shown large, in the middle of the table."""
        return bool(self.view.hand) and not self.view.table

    def back(self, size: Size = _SMALL) -> CardLook:
        return CardLook(*size, self.back_picture)

    def flying_back(self) -> CardLook:
        return SmallCard(*_SMALL, self.back_picture)

    def hand(self) -> Pieces:
        grid = self.positions.grid(len(self.view.hand))
        pieces: Pieces = {}
        for number, (card, pose) in enumerate(zip(self.view.hand, grid.places, strict=True), start=1):
            key, piece = hand_key(card), self.card(card, grid.size, pose, tr("Card {number}").format(number=number))
            if self.step.option(key):
                pieces |= self._choice(key, card, replace(piece, on_drop=partial(self._dropped, key, pose)))
            else:
                pieces[key] = piece
        return pieces

    def small_hand(self) -> Pieces:
        """The hand beside the clue. It is hidden while an explanation needs the room."""
        hand = () if status_text.explanation(self.view) else self.view.hand
        size, places = self._beside_clue(len(hand), self.positions.banner.right() - 100)
        return {
            hand_key(card): replace(self.card(card, size, pose, tr("In your hand")), z=10 + index / 20, tab_stop=False)
            for index, (card, pose) in enumerate(zip(hand, places, strict=True))
        }

    def face_down(self) -> Pieces:
        """The cards given so far. They are keyed by order of arrival, so that none can be traced to its giver."""
        view, size, places = self.view, self.table.size, self.table.places
        count = sum(1 if seat == view.storyteller else view.rules.cards_given for seat in view.have_played)
        if self.shows_hand or view.open_hands:
            size, places = self._beside_clue(len(places), self.positions.banner.left() + 100)
        return {f"down:{index}": Piece(self.back(size), places[index], z=20 + index / 20) for index in range(count)}

    def places(self) -> Pieces:
        places = () if self.view.clue is None else self.table.places
        return {f"place:{index}": Piece(Outline(*self.table.size), pose) for index, pose in enumerate(places)}

    def holders(self) -> Pieces:
        """Fills the table before a clue: each player's pawn with card backs, or only the storyteller's."""
        view, pieces = self.view, {}
        if view.phase not in (Phase.CLAIM, Phase.TELL):
            return {}
        seats = range(len(view.players)) if view.storyteller is None else [view.storyteller]
        grid = self.positions.grid(len(seats))
        for seat, pose in zip(seats, grid.places, strict=True):
            key, player = claim_key(seat), self.snapshot.players[seat]
            piece = Piece(
                PawnWithCards(
                    *grid.size,
                    shortened(player.name, 14),
                    player,
                    view.hand_sizes[seat],
                    self.back_picture,
                    key in self.chosen,
                ),
                pose,
            )
            may_claim = self.step.option(key) or any(button.key == key for button in self.step.buttons)
            pieces[f"holder:{seat}"] = self._for_claiming(seat, piece) if may_claim else piece
        return pieces

    def _for_claiming(self, seat: Seat, piece: Piece) -> Piece:
        name, choose = translated(status_text.claim(self.view, seat)), partial(self.choose, claim_key(seat))
        return replace(piece, name=name, tab_stop=bool(self.step.options), on_click=choose)

    def slots(self) -> Pieces:
        view, told, size = self.view, self.view.revealed, self.table.size
        pieces: Pieces = {}
        for laid, pose in zip(table_cards(view), self.table.places, strict=True):
            slot, card = laid.slot, laid.card
            key, piece = slot_key(slot), self.card(card, size, pose, tr("Slot {number}").format(number=slot))
            option = self.step.option(key)
            if told:
                ring = GOLD if laid.is_sought else ""
                name = f"{piece.name} {translated(status_text.owner_and_voters(view, told, slot))}"
                pieces[key] = replace(piece, look=self.face(card, size, ring=ring), name=name)
            elif laid.is_own:
                refusal = translated(option.barred) if option else ""
                pieces[key] = replace(piece, look=self.face(card, size, dimmed=bool(refusal)), tip=refusal)
                pieces[f"mine:{slot}"] = self._label(slot, translated(YOUR_CARD))
            else:
                pieces |= self._choice(key, card, piece) if option else {key: piece}
            corner = pose.moved(14 - size[0] / 2, 4 - size[1] / 2)  # Raised with a picked card, it would hide the clue.
            pieces[f"number:{slot}"] = Piece(SlotNumber(_NUMBER, _NUMBER, slot), corner, z=41, rides=key)
            if laid.has_own_vote or (key in self.chosen and view.phase is Phase.VOTE and self.snapshot.prompts):
                voter = self.snapshot.prompts[0].seat if view.seat is None else view.seat
                [pieces[f"my-vote:{slot}"]] = self._voters(slot, [voter]).values()
        return pieces

    def reveal(self) -> Pieces:
        """Who gave what, the votes, and each score with its reason. An open replay has the first two early."""
        pieces: Pieces = {}
        for laid in table_cards(self.view):
            if laid.owner is not None:
                player = self.snapshot.players[laid.owner]
                fill, ink = (GOLD, INK) if laid.is_sought else (PANEL, CREAM)
                label = self._label(laid.slot, player.name, badge=player, fill=fill, ink=ink)
                pieces[f"owner:{laid.slot}"] = label
            elif self.view.revealed and self.view.rules.is_together:
                pieces[f"owner:{laid.slot}"] = self._label(laid.slot, translated(THE_DECK), fill=PANEL, ink=MUTED)
            pieces |= self._voters(laid.slot, laid.voters)
        return pieces | self._reasons(told) if (told := self.view.revealed) else pieces

    def _label(self, slot: int, text: str, **style: Any) -> Piece:
        """On a slot's top edge, clear of its number."""
        (width, height), pose = self.table.size, self.table.places[slot - 1]
        tag = Tag.fitting(text, width - 36, 32 if self.positions.is_crowded else 38, **style)
        aside = max(0, 38 + (tag.width - width) / 2)
        return Piece(tag, pose.moved(aside, 2 - height / 2), z=40, rides=slot_key(slot))

    def _voters(self, slot: int, seats: Sequence[Seat]) -> Pieces:
        """Their pawns stand under the card, or at its right edge."""
        (across, down), centre, gaps = self.table.size, self.table.places[slot - 1], max(len(seats) - 1, 1)
        width, height = (32, 48) if across < 200 else (40, 60)
        if self.positions.has_side_rails:
            pitch = min(height + 2, (down - height - 20) / gaps)
            places = [Pose(centre.x + across / 2 + width / 4, y) for y in spread(len(seats), centre.y + 8, pitch)]
        else:
            pitch = min(width + 4, (self.table.pitch - width - 10) / gaps)
            places = [Pose(x, centre.y + (down - height) / 2 + 42) for x in spread(len(seats), centre.x, pitch)]
        return {
            f"vote:{seat}:{slot}": Piece(Pawn(width, height, self.snapshot.players[seat]), place, z=39 + seat / 20)
            for seat, place in zip(seats, places, strict=True)
        }

    def _reasons(self, told: Round) -> Pieces:
        pieces = {}
        for seat, score in enumerate(told.scores):
            lines = tuple(map(translated, status_text.score_reasons(self.view, told, seat)))
            look = ScoreReasons.fitting(lines, self.positions.reason_width, has_scored=score.points > 0)
            pose = self.positions.seat(seat).moved(y=(self.positions.plate_size[1] + look.height) / 2)
            pieces[f"reason:{seat}"] = Piece(look, pose, z=60, name=" ".join(lines), tab_stop=False)
        return pieces

    def _open_hands(self) -> Pieces:
        hands, area = self.view.open_hands, self.positions.area
        rows = math.ceil(len(hands) / 2)
        across, down = area.width() / 2 - 16, area.height() / rows - 8
        width = min((down - 12) / 1.5, (across - 170) / self.view.rules.hand_size - 4)
        size = width, width * 1.5
        pieces: Pieces = {}
        for seat, hand in enumerate(hands):
            player, (column, row) = self.snapshot.players[seat], divmod(seat, rows)
            centre = Pose(spread(2, MIDDLE, across + 24)[column], spread(rows, area.center().y(), down + 8)[row])
            left = centre.x - across / 2
            tag = Tag.fitting(player.name, 148, badge=player)
            pieces[f"tray:{seat}"] = Piece(HandTray(across, min(down, size[1] + 20), player.colour), centre, z=-1)
            pieces[f"holder:{seat}"] = Piece(tag, Pose(left + 156 - tag.width / 2, centre.y))
            for index, card in enumerate(hand + self.view.open_played[seat]):
                piece = self.card(card, size, Pose(left + 164 + (index + 0.5) * (width + 4), centre.y), player.name)
                played = replace(piece, look=self.face(card, size, ring=GOLD), z=31)
                pieces[f"open:{card}"] = piece if card in hand else played
        return pieces

    def _beside_clue(self, count: int, x: float) -> tuple[Size, list[Pose]]:
        """The size and places of small cards."""
        banner = self.positions.banner
        places = spread(count, x, min(34, 150 / max(count - 1, 1)))
        return (32, 48) if self.positions.has_wings else _SMALL, [Pose(each, banner.center().y()) for each in places]

    def face(self, card: str, size: Size, *, ring: str = "", dimmed: bool = False) -> CardLook:
        return CardLook(*size, Picture.of(self.cards[card]) if card in self.cards else None, ring, dimmed)

    def card(self, card: str, size: Size, pose: Pose, title: str) -> Piece:
        look = self.face(card, size)
        description = look.picture.description if look.picture else tr("Its picture is missing.")
        if card in self.cards and (subject := self.guess(self.cards[card])):
            title = tr("{card}, perhaps {subject}").format(card=title, subject=subject)
        return Piece(look, pose, z=30, name=f"{title}. {description}".strip(), zooms=True)

    def _choice(self, key: str, card: str, piece: Piece) -> Pieces:
        """A click picks the card, so a small lens by it stands in for the zoom."""
        size = piece.look.width, piece.look.height
        piece = replace(piece, on_click=partial(self.choose, key))
        right, below = (21, -20) if self.positions.has_side_rails else (-20, 21)
        corner = piece.pose.moved(size[0] / 2 + right, size[1] / 2 + below)
        if key in self.chosen:
            name = tr("Chosen: {card}").format(card=piece.name)
            piece = replace(piece, look=self.face(card, size, ring=GOLD), pose=piece.pose.moved(y=-8), z=31, name=name)
        lens = Piece(
            GlyphButton(36, 36, "zoom"), corner, 35, tr("Enlarge"), tr("Enlarge (Space)"), tab_stop=False, rides=key
        )
        return {key: piece, f"lens:{key}": replace(lens, on_click=partial(self.zoom, key))}

    def _dropped(self, key: str, home: Pose, at: QPointF) -> None:
        """Dragging a card up picks it, and dragging it down undoes that."""
        if abs(at.y() - home.y) > 50 and (at.y() < home.y) != (key in self.chosen):
            self.choose(key)
