"""The middle of the table: the suggestion board with its dice, the bonus, and the line-up of suspects."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF

from gameshelf.engine.clue_diced.rules import Face as Bonus
from gameshelf.engine.clue_diced.rules import role_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.accusation import NAMING
from gameshelf.games.clue_diced.presenters.line_up import line_up
from gameshelf.games.clue_diced.presenters.panel_steps import die_key
from gameshelf.games.clue_diced.presenters.picking import Picking
from gameshelf.games.clue_diced.presenters.status_text import bonus_line
from gameshelf.games.clue_diced.presenters.turn_state import (
    asks_about_unused_die,
    placed_dice,
    pointed_at,
)
from gameshelf.games.clue_diced.views import positions, translated_names
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import DieSocket, RoleLabel, SuspectCard, WoodenBoard
from gameshelf.games.clue_diced.views.pieces.case_papers import PaperSlip
from gameshelf.games.clue_diced.views.pieces.dice import bonus_die, suspect_die
from gameshelf.games.clue_diced.views.pieces.line_up import line_up_pieces
from gameshelf.views.kit.pawns_and_emblems import emblem_name
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.piece import Piece, Pieces, Pose
from gameshelf.views.table.shared_looks import Caption
from gameshelf.views.theme import GOLD, Typeface, tuning

_BELOW_BONUS = 88  # The board grows down for large text: by half of this at 150%, which is all the room there is.


@dataclass(frozen=True)
class CentreLayout:
    view: ClueView
    picking: Picking

    def pieces(self) -> Pieces:
        if self.picking.step.key == NAMING:
            return self._line_up() | self._stakes()
        if self.picking.step.key == Phase.PICK:
            return self.bonus()  # The fan has the middle.
        if self.picking.step.key == Bonus.FINGER:
            return self._line_up() | self.bonus()
        return self.dice() | self.board() | self.names() | self.named(pointed_at(self.view)) | self.bonus()

    @property
    def _suggesting(self) -> bool:
        return self.picking.step.key == Phase.SUGGEST

    @property
    def _sockets(self) -> dict[str, Pose]:
        return dict(zip(self.view.rules.roles, positions.sockets(len(self.view.rules.roles)), strict=True))

    @property
    def _placed(self) -> dict[int, str]:
        return self.picking.placed if self._suggesting else placed_dice(self.view)

    def board(self) -> Pieces:
        side = translated_names.board_side(self.view.rules)
        pieces = {
            "board": Piece(WoodenBoard(*positions.BOARD.size().toTuple(), side), positions.centre(positions.BOARD), z=1)
        }
        held = self.picking.held if self._suggesting else None
        is_covered = bool(pointed_at(self.view))  # A label would peep out from under the card that names its role.
        for role, pose in self._sockets.items():
            name = translated_names.role_name(role)
            if not is_covered:
                pieces[f"role:{role}"] = Piece(RoleLabel(172, 40, role, name), pose.moved(y=-86), z=2)
            socket = Piece(DieSocket(124, 118, inviting=held is not None), pose, z=2, lifts=False)
            if held is not None:
                put = partial(self.picking.pick, die_key(held, role))
                socket = replace(socket, name=translated(labels.put_die_on(role)), on_click=put)
            elif self._suggesting:
                socket = replace(socket, name=name, tip=translated(labels.EMPTY_SOCKET), tab_stop=False)
            pieces[f"socket:{role}"] = socket
        return pieces

    def dice(self) -> Pieces:
        view, placed, pieces = self.view, self._placed, {}
        for die, colour in enumerate(view.dice.suspects if view.dice else ()):
            role, held = placed.get(die), self._suggesting and die == self.picking.held
            pose = self._sockets[role] if role else positions.TRAY[die]
            face = labels.die_face(view.rules, colour, emblem_name(colour))
            piece = Piece(
                suspect_die(view.rules, colour, lit=held or (not role and asks_about_unused_die(view))),
                pose.moved(y=-14 * held),
                z=40 + die,
                name=translated(labels.die(face, role, is_held=held)),
                tip=translated(face),
                tab_stop=self._suggesting,
            )
            if self._suggesting:
                click = partial(self.picking.click_die, die)
                piece = replace(piece, on_click=click, on_drop=partial(self._dropped, die))
            pieces[f"die:{die}"] = piece
        return pieces

    def _dropped(self, die: int, at: QPointF) -> None:
        """Anywhere on the board will do: it goes to the nearest role."""
        if positions.BOARD.contains(at):
            role = min(self._sockets.items(), key=lambda socket: abs(socket[1].x - at.x()))[0]
            self.picking.pick(die_key(die, role))
        else:
            self.picking.take_back(die)

    def names(self) -> Pieces:
        """Under each die on the board."""
        suspects, pieces = self.view.dice.suspects if self.view.dice else (), {}
        for die, role in self._placed.items():
            caption = Caption(174, 24, translated(self.view.rules.suspect_name(suspects[die])), Typeface.BOLD, 19)
            pieces[f"name:{role}"] = Piece(caption, self._sockets[role].moved(y=74), z=3)
        return pieces

    def named(self, cards: tuple[str, ...]) -> Pieces:
        """The cards of an accusation, laid on the board."""
        return {
            f"named:{role_of(card)}": Piece(
                SuspectCard.of(self.view.rules, card, 130),
                self._sockets[role_of(card)].moved(y=-12),
                z=45,
                name=translated(labels.named_card(self.view.rules, card)),
                zooms=True,
                tab_stop=False,
            )
            for card in cards
        }

    def bonus(self) -> Pieces:
        dice, area, middle = self.view.dice, positions.BONUS, positions.centre(positions.BONUS)
        more = round(_BELOW_BONUS * (tuning.text - 1))
        board = WoodenBoard(area.width(), area.height() + more)
        pieces = {"bonus-board": Piece(board, middle.moved(y=more / 2), z=1)}
        if not dice:
            return pieces | {
                "bonus-name": Piece(_bonus_title(translated(labels.BONUS_DIE)), middle.moved(y=more / 2), z=2)
            }
        title, line = translated_names.bonus_name(dice.bonus), translated(bonus_line(self.view))
        name = translated(labels.bonus_die(dice.bonus, line))
        die = bonus_die(self.view.rules, dice.bonus, lit=self.view.phase is Phase.BONUS)
        return pieces | {
            "die:bonus": Piece(die, positions.BONUS_DIE, z=44, name=name, tab_stop=False),
            "bonus-name": Piece(_bonus_title(title), middle.moved(y=-24), z=2),
            "bonus-line": Piece(
                Caption(222, 108 + 0.85 * more, line, Typeface.TEXT, 19, wrap=True), middle.moved(y=50 + more / 2), z=2
            ),
        }

    def _line_up(self) -> Pieces:
        picking = self.picking
        return line_up_pieces(line_up(self.view, picking.step, picking.draft), positions.LINE_UP, picking.pick)

    def _stakes(self) -> Pieces:
        """It covers the bonus, whose text might be read as saying that the accusation is safe."""
        heading, text = map(translated, labels.accusation_slip(self.view, self.picking.step, self.picking.draft))
        slip = PaperSlip(positions.BONUS.width(), 330, text, heading, size=23)
        return {"stakes": Piece(slip, positions.centre(positions.BONUS), z=1, name=text, tab_stop=False)}


def _bonus_title(text: str) -> Caption:
    return Caption(222, 36, text, Typeface.DISPLAY, 27, GOLD)
