"""Why the table says no to a phone."""

from gameshelf.engine.refusals import Reason
from gameshelf.i18n import wording, wording_n


class PhoneReason(Reason):
    MALFORMED = wording("the table does not understand that message")
    NO_SEAT = wording("this phone has no seat")
    SEATED = wording("this phone has a seat already")
    SEAT_TAKEN = wording("that seat is not free")
    NO_ROOM = wording("the table has no room for another player")
    TURNED_DOWN = wording("the answer at the computer was no")
    HAS_A_PHONE = wording("{name} has another phone. Add them in set-up, or choose another name")
    GUESSING_OVER = wording("it is too late to guess in this round")
    PAWN_TAKEN = wording("someone else has that pawn")
    DEALT = wording("the game has begun, so seats can only be changed at the computer")
    TOO_LONG = wording_n("that is longer than {count} character", "that is longer than {count} characters")
