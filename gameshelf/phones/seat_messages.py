"""What phones are told of the seats."""

from gameshelf.bots.characters import character_of
from gameshelf.controllers.table.seating import Seating
from gameshelf.phones.phone import Packet, Phone
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.presenters.pawn_names import PAWN_NAMES
from gameshelf.presenters.phone_text import joining_advice
from gameshelf.presenters.seat_status import status_text_for_phone
from gameshelf.storage.names import is_stand_in
from gameshelf.storage.plans import LONGEST_NAME
from gameshelf.storage.rulebooks import rulebook


def describe_players(seating: Seating, seats: PhoneSeats) -> list[Packet]:
    away = seats.away
    return [
        {
            "name": each.name,
            "colour": each.colour,
            "driver": each.driver,
            "character": (character := character_of(each)) and {"face": character.face, "manner": character.manner},
            "is_person": each.is_person,
            "has_own_name": each.is_person and not is_stand_in(each.name),
            "open": seats.is_open(at),
            "away": at in away,
            "standing": status_text_for_phone(each, seats.status(at), has_begun=seating.has_begun),
        }
        for at, each in enumerate(seating.plan.players)
    ]


def describe_joining(seating: Seating, seats: PhoneSeats, phone: Phone) -> Packet:
    """For a phone that has no seat, or no game to show yet."""
    has_open_seat = any(map(seats.is_open, range(len(seating.plan.players))))
    pawns = () if phone.seat is None or seating.has_begun else seats.pawns_for(phone.seat)
    return {
        "has_room": seating.can_add,
        "has_begun": seating.has_begun,
        "title": rulebook(seating.plan.game).game.title,
        "advice": joining_advice(has_room=seating.can_add, has_open_seat=has_open_seat, has_begun=seating.has_begun),
        "longest_name": LONGEST_NAME,
        "is_asking": any(each.phone is phone for each in seats.requests),
        "pawns": [{"colour": colour, "name": PAWN_NAMES[colour]} for colour in pawns],
    }
