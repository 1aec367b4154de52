"""The fixed places on the table. Seats never move, whoever holds the screen, so that the room can follow play."""

from PySide6.QtCore import QRectF

from gameshelf.engine.moves import Seat
from gameshelf.views.table.piece import Pose, spread

MIDDLE = 585
BOARD = QRectF(295, 164, 580, 244)
LINE_UP = QRectF(295, 160, 580, 392)
SHEET = QRectF(1178, 6, 412, 748)
SMALL_LOG = QRectF(295, 8, 580, 140)  # Where the log lies while a sheet is shown.
BONUS = QRectF(902, 262, 256, 240)
BONUS_DIE = Pose(BONUS.center().x(), BONUS.top() + 18)
ENVELOPE = Pose(142, 372, angle=-5)
CASE_FILE = Pose(142, 244, angle=2)
SOLUTION = QRectF(300, 156, 570, 598)
TRAY = [Pose(x, 490, angle=angle) for x, angle in zip(spread(3, MIDDLE, 150), (-7, 4, 9), strict=True)]
HAND_Y = 645

_CORNERS = (Pose(142, 718), Pose(142, 42), Pose(1030, 42), Pose(1030, 718))  # Clockwise, which is going left.


def centre(rect: QRectF) -> Pose:
    return Pose(rect.center().x(), rect.center().y())


def at_seat(seat: Seat, inward: float = 0) -> Pose:
    """A seat's name plate, or so far from it toward the middle of the table."""
    corner = _CORNERS[seat]
    return corner.moved(y=inward if corner.y < BOARD.top() else -inward)


def sockets(count: int) -> list[Pose]:
    """One for each role on the board."""
    return [Pose(x, BOARD.top() + 148) for x in spread(count, MIDDLE, 540 / count)]
