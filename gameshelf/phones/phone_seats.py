"""Which phone has which seat. Once play has begun, none gets one without a yes at the computer."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from gameshelf.bots.characters import character_of
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.seating import has_room, with_seat_brought, with_seat_taken
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import IllegalMove, Refusal
from gameshelf.errors import BadInput
from gameshelf.phones.phone import Packet, Phone
from gameshelf.phones.refusals import PhoneReason
from gameshelf.presenters.joining import is_open, joining_advice, seat_standing
from gameshelf.presenters.pawn_names import PAWN_NAMES
from gameshelf.storage.phone_keys import NOTE, PhoneKeys, digest, new_token
from gameshelf.storage.plans import LONGEST_NAME, Driver, Plan, Player
from gameshelf.storage.rulebooks import rulebook
from gameshelf.storage.settings import Settings


@dataclass(frozen=True, eq=False)
class SeatRequest:
    phone: Phone
    seat: Seat
    name: str
    holder: Player  # Whose seat it was when the phone asked. The yes is for that, and lapses with it.


class PhoneSeats(QObject):
    changed = Signal()  # Who is here, who has which seat, or who asks for one.

    def __init__(self, host: Host, keys: PhoneKeys, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.phones: list[Phone] = []  # Those that have said hello.
        self.requests: list[SeatRequest] = []  # The earliest first.
        self.has_newcomers = False  # A phone has brought its own seat, so more may follow.
        self._host, self._keys, self._settings = host, keys, settings
        self._brought: set[str] = set()  # The names in seats that leave with their phone.
        host.seats_changed.connect(self._seats_changed)
        self._seats_changed()

    @property
    def present(self) -> frozenset[Seat]:
        return frozenset(phone.seat for phone in self.phones if phone.seat is not None)

    @property
    def away(self) -> frozenset[Seat]:
        """The phones' seats that nobody is playing now, whether or not a phone has ever had them."""
        return frozenset(self._host.plan.seats(Driver.ON_PHONE)) - self.present

    @property
    def onlookers(self) -> int:
        return sum(phone.seat is None for phone in self.phones)

    def has_phone(self, seat: Seat) -> bool:
        return seat in self._keys.seats

    def close(self) -> None:
        self._host.seats_changed.disconnect(self._seats_changed)

    # What is done at the computer.

    def free(self, seat: Seat) -> None:
        """Keeps the seat for a phone, but no longer for the one that had it."""
        self._keys.seats.pop(seat, None)
        self._host.set_driver(seat, Driver.ON_PHONE)

    def remove(self, seat: Seat) -> None:
        """Before play begins. Raises `BadInput` if the rules do not suit the smaller table."""
        plan = self._host.plan.without_default_rules().without(seat)
        self._host.check_seating(plan)
        self._keys.seats = {at - (at > seat): known for at, known in self._keys.seats.items() if at != seat}
        for phone in self.phones:
            if phone.seat == seat:
                _unseat(phone)
            elif phone.seat is not None:
                phone.seat -= phone.seat > seat
        self._host.reseat(plan)

    def answer(self, request: SeatRequest, *, yes: bool) -> None:
        if request not in self.requests:
            return
        self.requests.remove(request)
        try:
            if not yes:
                raise IllegalMove(PhoneReason.TURNED_DOWN)
            self._seat(request.phone, request.seat, self._taken(request.seat, request.name))
        except Refusal as refusal:
            request.phone.refuse(refusal)
            self.changed.emit()

    # What phones do. Each raises a `Refusal`, and then changes nothing.

    def greet(self, phone: Phone, tokens: Sequence[str]) -> None:
        """A phone offers the tokens of all its tables, since an earlier game may be continued at the same address."""
        seat, token = next(((at, each) for each in tokens if (at := self._keys.seat_of(each)) is not None), (None, ""))
        if seat is None:
            _unseat(phone)
        else:
            for earlier in [each for each in self.phones if each.seat == seat]:
                self.phones.remove(earlier)
                earlier.seat, earlier.pictures = None, {}
                earlier.dismiss("replaced")
            phone.seat, phone.token = seat, token
        self.phones.append(phone)
        self.changed.emit()

    def sit(self, phone: Phone, seat: Seat | None, name: str) -> None:
        """With no seat, the phone brings its own."""
        if phone.seat is not None:
            raise IllegalMove(PhoneReason.SEATED)
        if seat is None:
            self._bring(phone, name)
            return
        plan = self._taken(seat, name)
        if self._host.has_begun:
            self._withdraw(phone)
            self.requests.append(SeatRequest(phone, seat, name, self._host.plan.players[seat]))
            self.changed.emit()
        else:
            self._seat(phone, seat, plan)

    def stand(self, phone: Phone) -> None:
        """Leaves a seat, or stops asking for one."""
        if (seat := phone.seat) is None:
            self._withdraw(phone)
            self.changed.emit()
            return
        self._check_not_begun()  # Or one phone could look at every free hand in turn.
        if self._host.plan.names[seat] in self._brought and self._host.plan.can_shrink:
            with suppress(BadInput):
                self.remove(seat)
                return
        self._host.set_driver(seat, Driver.AT_COMPUTER)

    def choose_pawn(self, seat: Seat, colour: str) -> None:
        self._check_not_begun()
        if colour not in self._pawns_for(seat):
            raise IllegalMove(PhoneReason.PAWN_TAKEN)
        self._host.reseat(self._host.plan.with_colour(seat, colour))

    def lose(self, phone: Phone) -> None:
        if phone in self.phones:
            self.phones.remove(phone)
            self._withdraw(phone)
            self.changed.emit()

    # What phones are told.

    def describe_players(self) -> list[Packet]:
        away, has_begun = self.away, self._host.has_begun
        return [
            {
                "name": each.name,
                "colour": each.colour,
                "driver": each.driver,
                "character": (character := character_of(each)) and {"face": character.face, "manner": character.manner},
                "is_person": each.is_person,
                "open": is_open(each, has_phone=self.has_phone(at), has_begun=has_begun),
                "away": at in away,
                "standing": seat_standing(each, has_phone=self.has_phone(at), is_away=at in away, has_begun=has_begun),
            }
            for at, each in enumerate(self._host.plan.players)
        ]

    def describe_door(self, phone: Phone) -> Packet:
        """For a phone that has no game to show yet."""
        host, seats = self._host, range(len(self._host.plan.players))
        is_free = {"has_room": has_room(host), "has_begun": host.has_begun}
        pawns = () if phone.seat is None or host.has_begun else self._pawns_for(phone.seat)
        return is_free | {
            "title": rulebook(host.plan.game).game.title,
            "advice": joining_advice(has_open_seat=any(map(self._is_open, seats)), **is_free),
            "longest_name": LONGEST_NAME,
            "is_asking": any(each.phone is phone for each in self.requests),
            "pawns": [{"colour": colour, "name": PAWN_NAMES[colour]} for colour in pawns],
        }

    def _is_open(self, seat: Seat) -> bool:
        players = self._host.plan.players
        return seat in range(len(players)) and is_open(
            players[seat], has_phone=self.has_phone(seat), has_begun=self._host.has_begun
        )

    def _pawns_for(self, seat: Seat) -> list[str]:
        """A bot gives up its own."""
        held = {each.colour for at, each in enumerate(self._host.plan.players) if each.is_person and at != seat}
        return [colour for colour in PAWN_NAMES if colour not in held]

    def _check_not_begun(self) -> None:
        if self._host.has_begun:
            raise IllegalMove(PhoneReason.DEALT)

    def _taken(self, seat: Seat, name: str) -> Plan:
        if not self._is_open(seat):
            raise IllegalMove(PhoneReason.SEAT_TAKEN)
        return with_seat_taken(self._host, seat, name, Driver.ON_PHONE, self._settings)

    def _bring(self, phone: Phone, name: str) -> None:
        self._check_not_begun()
        if not has_room(self._host):
            raise IllegalMove(PhoneReason.NO_ROOM)
        try:
            plan, seat = with_seat_brought(self._host, name, Driver.ON_PHONE, self._settings)
        except Refusal:
            raise
        except BadInput as error:
            raise IllegalMove(PhoneReason.NO_ROOM) from error
        self.has_newcomers = True
        self._brought.add(name)
        self._seat(phone, seat, plan)

    def _seat(self, phone: Phone, seat: Seat, plan: Plan) -> None:
        phone.seat, self._keys.seats[seat] = seat, digest(phone.token)
        self._host.reseat(plan)

    def _withdraw(self, phone: Phone) -> None:
        self.requests = [each for each in self.requests if each.phone is not phone]

    def _seats_changed(self) -> None:
        plan = self._host.plan
        self._keys.seats = {
            seat: known for seat, known in self._keys.seats.items() if seat in plan.seats(Driver.ON_PHONE)
        }
        self._host.set_note(NOTE, self._keys.encode())
        for phone in self.phones:
            if phone.seat is not None and not self.has_phone(phone.seat):
                _unseat(phone)
        for request in list(self.requests):
            if not self._is_open(request.seat) or plan.players[request.seat] != request.holder:
                self.requests.remove(request)
                request.phone.refuse(IllegalMove(PhoneReason.SEAT_TAKEN))
        self.changed.emit()


def _unseat(phone: Phone) -> None:
    """The token comes before the phone asks for a seat, so that a connection lost just then cannot lose the seat."""
    phone.seat, phone.pictures, phone.token = None, {}, new_token()
    phone.send({"type": "token", "token": phone.token})
