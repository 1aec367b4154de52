"""What a phone is told of the seats."""

from gameshelf.bots.characters import character_of
from gameshelf.i18n import AnyText, say
from gameshelf.storage.plans import Driver, Player


def is_open(player: Player, *, has_phone: bool, has_begun: bool) -> bool:
    """Whether a phone may ask for the seat. Once play has begun, one at the computer is being played."""
    return not has_phone and not (has_begun and player.driver is Driver.AT_COMPUTER)


def seat_standing(player: Player, *, has_phone: bool, is_away: bool, has_begun: bool) -> AnyText:
    if character := character_of(player):
        return character.manner
    if player.driver is Driver.BOT:
        return say("A bot is standing in")
    if has_phone:
        return say("Kept for its phone, until freed at the computer") if is_away else say("On a phone")
    if player.driver is Driver.ON_PHONE:
        return say("Waiting for a phone")
    return say("Playing at the computer") if has_begun else say("Has no phone yet")


def joining_advice(*, has_room: bool, has_open_seat: bool, has_begun: bool) -> AnyText:
    if has_room:
        return say("Say who you are. If your name is listed, tap it.")
    if not has_open_seat:
        return say("Every seat is taken. One can be freed at the computer, under Phones.")
    if has_begun:
        return say("The game has begun. Pick a seat to ask for, and say who you are.")
    return say("Pick your seat, and say who you are.")
