"""Which phone has which seat. Once play has begun, none gets one without a yes at the computer."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from gameshelf.controllers.table.protocols import Callback
from gameshelf.controllers.table.seating import AtComputer, OnPhone, SeatChanged, SeatEvent, Seating, SeatRemoved
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import IllegalMove, Refusal
from gameshelf.errors import BadInput
from gameshelf.phones.phone import Phone
from gameshelf.phones.refusals import PhoneReason
from gameshelf.presenters.pawn_names import PAWN_NAMES
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.seat_status import SeatStatus, is_open_to_phones, status_of
from gameshelf.storage.phone_keys import NOTE, PhoneKeys, digest, new_token
from gameshelf.storage.plans import Driver, Player


@dataclass(frozen=True, eq=False)
class SeatRequest:
    phone: Phone
    seat: Seat
    name: str
    holder: Player  # Whose seat it was when the phone asked. The request lapses if that changes.


class PhoneSeats:
    """It changes seats only through `Seating`, and learns of every change, its own too, in `follow_seat_event`."""

    def __init__(self, seating: Seating, keys: PhoneKeys, notes: SavedNotes, on_change: Callback) -> None:
        """`on_change` is for what `Seating` does not announce: who is connected, and who asks for a seat."""
        self.phones: list[Phone] = []  # Those that have said hello.
        self.requests: list[SeatRequest] = []  # The earliest first.
        self.has_newcomers = False  # A phone has added a seat for itself, so more may follow.
        self._seating, self._keys, self._notes, self._on_change = seating, keys, notes, on_change
        self._added: set[str] = set()  # The names in the seats that phones added, which leave with them.
        keys.seats = {seat: key for seat, key in keys.seats.items() if seat in seating.plan.seats(Driver.ON_PHONE)}
        notes.set_note(NOTE, keys.encode())

    @property
    def present(self) -> frozenset[Seat]:
        return frozenset(phone.seat for phone in self.phones if phone.seat is not None)

    @property
    def away(self) -> frozenset[Seat]:
        """The phones' seats that nobody is playing now, whether or not a phone has ever had them."""
        return frozenset(self._seating.plan.seats(Driver.ON_PHONE)) - self.present

    @property
    def onlookers(self) -> int:
        return sum(phone.seat is None for phone in self.phones)

    def has_phone(self, seat: Seat) -> bool:
        return seat in self._keys.seats

    def status(self, seat: Seat) -> SeatStatus:
        player = self._seating.plan.players[seat]
        return status_of(player, has_phone=self.has_phone(seat), is_connected=seat in self.present)

    def is_open(self, seat: Seat) -> bool:
        exists = seat in range(len(self._seating.plan.players))
        return exists and is_open_to_phones(self.status(seat), has_begun=self._seating.has_begun)

    def pawns_for(self, seat: Seat) -> list[str]:
        """A bot gives up its own."""
        held = {each.colour for at, each in enumerate(self._seating.plan.players) if each.is_person and at != seat}
        return [colour for colour in PAWN_NAMES if colour not in held]

    # What is done at the computer.

    def answer(self, request: SeatRequest, *, yes: bool) -> None:
        if request not in self.requests:
            return
        self.requests.remove(request)
        try:
            if not yes:
                raise IllegalMove(PhoneReason.TURNED_DOWN)
            self._seating.change_seat(request.seat, _occupant(request.phone, request.name))
        except Refusal as refusal:
            request.phone.refuse(refusal)
            self._on_change()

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
        self._on_change()

    def sit(self, phone: Phone, seat: Seat | None, name: str) -> None:
        """With no seat, the phone adds one for itself."""
        if phone.seat is not None:
            raise IllegalMove(PhoneReason.SEATED)
        if seat is None:
            self._add_seat(phone, name)
        elif not self.is_open(seat):
            raise IllegalMove(PhoneReason.SEAT_TAKEN)
        elif self._seating.has_begun:
            self._request_seat(phone, seat, name)
        else:
            self._seating.change_seat(seat, _occupant(phone, name))

    def stand(self, phone: Phone) -> None:
        """Leaves a seat, or stops asking for one."""
        if (seat := phone.seat) is None:
            self._withdraw(phone)
            self._on_change()
            return
        self._check_not_begun()  # Or one phone could look at every free hand in turn.
        if self._seating.plan.names[seat] in self._added and self._seating.can_remove:
            with suppress(BadInput):
                self._seating.remove_seat(seat)
                return
        self._seating.change_seat(seat, AtComputer())

    def choose_pawn(self, seat: Seat, colour: str) -> None:
        self._check_not_begun()
        if colour not in self.pawns_for(seat):
            raise IllegalMove(PhoneReason.PAWN_TAKEN)
        self._seating.choose_pawn(seat, colour)

    def disconnect(self, phone: Phone) -> None:
        if phone in self.phones:
            self.phones.remove(phone)
            self._withdraw(phone)
            self._on_change()

    # What `Seating` has done.

    def follow_seat_event(self, event: SeatEvent) -> None:
        """A change of a seat shuts out the phone that had it."""
        keys = {seat: key for seat, key in self._keys.seats.items() if seat != event.seat}
        match event:
            case SeatRemoved(removed):
                keys = {seat - (seat > removed): key for seat, key in keys.items()}
            case SeatChanged(seat, OnPhone(key=str(key))):
                keys[seat] = key
        self._keys.seats = keys
        self._notes.set_note(NOTE, self._keys.encode())
        for phone in self.phones:
            if (now := self._keys.seat_of(phone.token)) is not None:
                phone.seat = now
            elif phone.seat is not None:
                _unseat(phone)
        for request in list(self.requests):
            if not self.is_open(request.seat) or self._seating.plan.players[request.seat] != request.holder:
                self.requests.remove(request)
                request.phone.refuse(IllegalMove(PhoneReason.SEAT_TAKEN))

    def _check_not_begun(self) -> None:
        if self._seating.has_begun:
            raise IllegalMove(PhoneReason.DEALT)

    def _request_seat(self, phone: Phone, seat: Seat, name: str) -> None:
        plan = self._seating.plan
        self._seating.plan_after(plan, seat, _occupant(phone, name))  # A bad name is refused before anyone is asked.
        self._withdraw(phone)
        self.requests.append(SeatRequest(phone, seat, name, plan.players[seat]))
        self._on_change()

    def _add_seat(self, phone: Phone, name: str) -> None:
        self._check_not_begun()
        if not self._seating.can_add:
            raise IllegalMove(PhoneReason.NO_ROOM)
        had_newcomers, self.has_newcomers = self.has_newcomers, True  # First, or the new seat could start the game.
        try:
            self._seating.add_seat(_occupant(phone, name))
        except BadInput as error:
            self.has_newcomers = had_newcomers
            if isinstance(error, Refusal):
                raise
            raise IllegalMove(PhoneReason.NO_ROOM) from error
        self._added.add(name)

    def _withdraw(self, phone: Phone) -> None:
        self.requests = [each for each in self.requests if each.phone is not phone]


def _occupant(phone: Phone, name: str) -> OnPhone:
    return OnPhone(name, digest(phone.token))


def _unseat(phone: Phone) -> None:
    """The token comes before the phone asks for a seat, so that a connection lost just then cannot lose the seat."""
    phone.seat, phone.pictures, phone.token = None, {}, new_token()
    phone.send({"type": "token", "token": phone.token})
