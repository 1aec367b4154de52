"""Who is playing a seat, and the words for that at the computer and on a phone."""

from enum import Enum, auto

from gameshelf.bots.characters import character_of
from gameshelf.i18n import AnyText, Message, say
from gameshelf.storage.plans import Driver, Player


class SeatStatus(Enum):
    BOT = auto()
    BOT_STANDING_IN = auto()
    AT_COMPUTER = auto()
    WAITING_FOR_PHONE = auto()
    ON_PHONE = auto()
    AWAY = auto()  # It has a phone, which is not connected.


_TEXTS = {
    SeatStatus.BOT: say("A bot is playing"),
    SeatStatus.BOT_STANDING_IN: say("A bot is standing in"),
    SeatStatus.AT_COMPUTER: say("At this computer"),
    SeatStatus.WAITING_FOR_PHONE: say("Waiting for a phone"),
    SeatStatus.ON_PHONE: say("On a phone"),
    SeatStatus.AWAY: say("Away"),
}


def status_of(player: Player, *, has_phone: bool = True, is_connected: bool = True) -> SeatStatus:
    if player.driver is Driver.BOT:
        return SeatStatus.BOT_STANDING_IN if player.is_person else SeatStatus.BOT
    if player.driver is Driver.AT_COMPUTER:
        return SeatStatus.AT_COMPUTER
    if not has_phone:
        return SeatStatus.WAITING_FOR_PHONE
    return SeatStatus.ON_PHONE if is_connected else SeatStatus.AWAY


def is_open_to_phones(status: SeatStatus, *, has_begun: bool) -> bool:
    """Whether a phone may ask for the seat. Once play has begun, one at the computer is being played."""
    if status is SeatStatus.AT_COMPUTER:
        return not has_begun
    return status not in (SeatStatus.ON_PHONE, SeatStatus.AWAY)


def status_text(status: SeatStatus) -> Message:
    return _TEXTS[status]


def status_text_for_phone(player: Player, status: SeatStatus, *, has_begun: bool) -> AnyText:
    if character := character_of(player):
        return character.manner
    if status is SeatStatus.AT_COMPUTER:
        return say("Playing at the computer") if has_begun else say("Has no phone yet")
    if status is SeatStatus.AWAY:
        return say("Kept for its phone, until freed at the computer")
    return status_text(status)
