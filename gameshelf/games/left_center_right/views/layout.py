"""A Left Center Right position as pieces. The table adds their click handlers."""

from dataclasses import replace

from gameshelf.engine.left_center_right.rules import Face, receiver
from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.left_center_right.view import LcrView, Rolled
from gameshelf.engine.moves import Seat
from gameshelf.games.left_center_right.presenters import status_text
from gameshelf.games.left_center_right.presenters.presenter import seat_key
from gameshelf.games.left_center_right.views import positions
from gameshelf.games.left_center_right.views.piece_looks import ChipLook, DieSide, Pot, SeatHighlight, TurnGlow, die
from gameshelf.i18n import say, say_n, series
from gameshelf.presenters.pawn_names import PAWN_NAMES
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Pawn, Plate, Tag

_PLATE_FILL = "#3b1518"


class LcrLayout:
    def __init__(self, snapshot: Snapshot[LcrView]) -> None:
        self.view, self.players = snapshot.view, snapshot.players
        self.places = positions.places(len(self.players))

    def pieces(self) -> Pieces:
        """All but the dice that wait to be thrown."""
        view, pieces = self.view, self.pot(self.view.pot)
        for seat, chips in enumerate(view.chips):
            pieces |= self.seat(seat, chips) | self.chips(seat, chips)
        roll = next((event for event in reversed(view.log) if isinstance(event, Rolled)), None)
        if roll and view.phase is Phase.TAKE:
            pieces |= self.dice(roll, view.wilds)
        elif roll and view.phase is not Phase.ROLL:
            pieces |= self.last_roll(roll)
        return pieces | (self.winners() if view.outcome else {"turn-glow": self.turn_glow(view.thrower)})

    def pot(self, chips: int) -> Pieces:
        name = translated(say_n("The pot holds {count} chip", "The pot holds {count} chips", chips))
        area = positions.pot(len(self.players))
        count = Tag.fitting(str(chips), 90, 44, fill=_PLATE_FILL)
        return {
            "pot": Piece(Pot.holding(chips, area.width()), positions.MIDDLE, 20, name, tab_stop=False),
            "pot-count": Piece(count, positions.MIDDLE.moved(y=0.37 * area.height()), 21),
        }

    def seat(self, seat: Seat, chips: int) -> Pieces:
        place, player, key = self.places[seat], self.players[seat], seat_key(seat)
        animal = [PAWN_NAMES[player.colour]] if player.is_person else []
        name = translated(series([player.name, *animal, status_text.chips(chips)]))
        is_lit = seat in self.view.outcome.winners if self.view.outcome else seat == self.view.thrower
        plate = Plate(208 * place.size, 50 * place.size**0.5, player, "", str(chips), is_lit, _PLATE_FILL)
        pawn = Pawn(88 * place.size, 132 * place.size, player)
        return {
            key: Piece(SeatHighlight(place.rect.width(), place.rect.height()), place.centre, 1, name, tab_stop=False),
            f"plate:{seat}": Piece(plate, place.at(0, 61), 5, rides=key),
            f"pawn:{seat}": Piece(pawn, replace(place.at(-62, -22), opacity=1 if chips else 0.6), 6, rides=key),
        }

    def chips(self, seat: Seat, chips: int) -> Pieces:
        place = self.places[seat]
        look = ChipLook(40 * place.size, 40 * place.size)
        return {
            f"chip:{seat}:{index}": Piece(look, place.chip(index), 7 + index / 100, rides=seat_key(seat))
            for index in range(min(chips, positions.CHIPS_SHOWN))
        }

    def turn_glow(self, seat: Seat) -> Piece:
        place = self.places[seat]
        return Piece(TurnGlow(170 * place.size, 170 * place.size), place.at(-62, -14), 2)

    def winners(self) -> Pieces:
        """One winner stands beside the pot. Several are lit up in their places."""
        seats = self.view.outcome.winners if self.view.outcome else ()
        if len(seats) != 1:
            return {f"turn-glow:{seat}": self.turn_glow(seat) for seat in seats}
        seat, pose = seats[0], positions.MIDDLE.moved(-200, -24)
        return {
            "turn-glow": Piece(TurnGlow(330, 330), pose, 2),
            f"pawn:{seat}": Piece(Pawn(160, 240, self.players[seat]), pose, 22),
        }

    def waiting_dice(self) -> list[Piece]:
        view = self.view
        poses = positions.dice(len(self.players), view.thrower, view.dice)
        look = die(view.rules, Face.DOT if Face.DOT in view.rules.die else view.rules.die[0])
        return [Piece(look, pose, 30) for pose in poses]

    def shaking_place(self) -> Pose:
        """Where the thrower shakes the dice."""
        return replace(self.places[self.view.thrower].at(-62, 4), scale=0.3)

    def dice(self, roll: Rolled, wilds: int = 0) -> Pieces:
        """As they land. The last `wilds` stars are lit."""
        poses = positions.dice(len(self.players), roll.seat, len(roll.faces))
        stars = [index for index, face in enumerate(roll.faces) if face is Face.WILD]
        lit = stars[len(stars) - wilds :]
        return {
            f"die:{index}": Piece(
                die(self.view.rules, face, self._heading(roll.seat, face), lit=index in lit),
                pose,
                30,
                translated(say("Die: {face}", face=status_text.FACE_NAMES[face])),
                tab_stop=False,
            )
            for index, (face, pose) in enumerate(zip(roll.faces, poses, strict=True))
        }

    def last_roll(self, roll: Rolled) -> Pieces:
        """Small, over the chips of whoever threw it, so that a skipped throw can still be read."""
        place, pitch = self.places[roll.seat], min(36, 116 / len(roll.faces))
        side = min(30, 1.4 * pitch) * place.size
        return {
            f"rolled:{index}": Piece(
                DieSide(side, side, face), replace(place.at(x, -70), angle=self._heading(roll.seat, face)), 9
            )
            for index, (face, x) in enumerate(zip(roll.faces, spread(len(roll.faces), 45, pitch), strict=True))
        }

    def _heading(self, seat: Seat, face: Face) -> float:
        """An arrow lands pointing the way that its chip will go: across the ring, left is the screen's right."""
        count = len(self.players)
        if face not in (Face.LEFT, Face.RIGHT) or (to := receiver(face, seat, count)) is None:
            return 0
        return round(positions.heading(count, seat, to) + 180 * (face is Face.LEFT)) % 360
