"""Which phone has which seat, and which may watch.

Without a yes at the computer no phone gets a seat once play has begun, and no stranger's phone watches.
"""

from dataclasses import dataclass
from typing import TypeAlias

from gameshelf.controllers.evening import Evening, PersonNameFault, check_own_name
from gameshelf.controllers.table.protocols import Callback
from gameshelf.controllers.table.seating import Bot, OnPhone, SeatChanged, SeatEvent, Seating
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import IllegalMove, Refusal
from gameshelf.errors import BadInput
from gameshelf.phones.phone import Phone
from gameshelf.phones.refusals import PhoneReason
from gameshelf.presenters.pawn_names import PAWN_NAMES
from gameshelf.presenters.seat_status import SeatStatus, is_open_to_phones, status_of
from gameshelf.storage.household_file import Pairing
from gameshelf.storage.phone_keys import digest, new_token
from gameshelf.storage.plans import Driver, Player, check_names


@dataclass(frozen=True, eq=False)
class SeatRequest:
    phone: Phone
    seat: Seat
    name: str
    holder: Player  # Whose seat it was when the phone asked. The request lapses if that changes.


@dataclass(frozen=True, eq=False)
class WatchRequest:
    phone: Phone
    name: str


PhoneRequest: TypeAlias = SeatRequest | WatchRequest


class PhoneSeats:
    """It changes seats only through `Seating`, and learns of every change, its own too, in `follow_seat_event`."""

    def __init__(self, seating: Seating, evening: Evening, on_change: Callback) -> None:
        """`on_change` is for what `Seating` does not announce: who is connected, and who asks for a seat."""
        self.phones: list[Phone] = []  # Those that have said hello.
        self.requests: list[PhoneRequest] = []  # The earliest first.
        self.has_newcomers = False  # A phone has added a seat for itself, so more may follow.
        self._seating, self._evening, self._household, self._on_change = seating, evening, evening.household, on_change
        self._displaced: dict[str, Player | None] = {}  # By a phone's key: who had its seat, or None if it added one.
        self._first_timers: set[str] = set()  # Names that the household has only just learnt from a phone.
        for seat, player in enumerate(seating.plan.players):
            if player.driver is Driver.ON_PHONE:
                evening.set_on_phone(player.name, True)
            else:
                self._move_to_phone(seat)

    @property
    def present(self) -> frozenset[Seat]:
        return frozenset(phone.seat for phone in self.phones if phone.seat is not None)

    @property
    def away(self) -> frozenset[Seat]:
        """The phones' seats that nobody is playing now, whether or not a phone has ever had them."""
        return frozenset(self._seating.plan.seats(Driver.ON_PHONE)) - self.present

    @property
    def onlookers(self) -> int:
        """How many phones have yet to choose between a seat and watching."""
        return sum(phone.seat is None for phone in self.phones) - len(self.watching)

    @property
    def watchers(self) -> list[str]:
        """Tonight's people who have a phone but no seat on it, whether or not it is connected."""
        plan = self._seating.plan
        return [
            each.name
            for each in self._household.people
            if self._evening.is_tonights(each.name)
            and plan.seat_of(each.name) not in plan.seats(Driver.ON_PHONE)
            and self._key_of(each.name)
        ]

    @property
    def watching(self) -> dict[Phone, str]:
        """The watchers' connected phones, with their names."""
        owners = {each: self._household.owner_of(digest(each.token)) for each in self.phones if each.seat is None}
        return {phone: owner.name for phone, owner in owners.items() if owner and owner.name in self.watchers}

    @property
    def has_any_phone(self) -> bool:
        return any(map(self.has_phone, range(len(self._seating.plan.players))))

    def has_phone(self, seat: Seat) -> bool:
        player = self._seating.plan.players[seat]
        return player.driver is Driver.ON_PHONE and self._key_of(player.name) is not None

    def seat_of(self, token: str) -> Seat | None:
        """A phone has its person's seat, while that is played on a phone."""
        plan, owner = self._seating.plan, self._household.owner_of(digest(token))
        seat = plan.seat_of(owner.name) if owner else None
        return seat if seat in plan.seats(Driver.ON_PHONE) else None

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

    def answer(self, request: PhoneRequest, *, yes: bool) -> None:
        if request not in self.requests:
            return
        self.requests.remove(request)
        try:
            if not yes:
                raise IllegalMove(PhoneReason.TURNED_DOWN)
            if isinstance(request, SeatRequest):
                self._take_seat(request.phone, request.seat, request.name)
            else:
                self._let_watch(request.phone, request.name)
        except Refusal as refusal:
            request.phone.refuse(refusal)
            self._on_change()

    def keep_for_new_phone(self, seat: Seat) -> None:
        """Shuts out the phone that has the seat."""
        self._household.update(self._seating.plan.names[seat], phone=None)
        self._household.save()
        self._seating.change_seat(seat, OnPhone())

    def send_away(self, name: str) -> None:
        """Their phone is a stranger's again, so it needs a new yes."""
        self._household.update(name, phone=None)
        self._household.save()
        if self._seating.plan.seat_of(name) is None:
            self._evening.leave(name)
        self._on_change()

    def disconnect_all(self) -> None:
        for phone in self.phones:
            phone.pictures = {}
        self._reseat_phones()
        self.phones, self.requests = [], []
        self._on_change()

    def close(self) -> None:
        """Whoever has played at the computer beside phones is not waited for at the next table."""
        for seat in self._seating.plan.seats(Driver.AT_COMPUTER) if self._seating.has_begun else ():
            self._evening.set_on_phone(self._seating.plan.names[seat], False)

    # What phones do. Each raises a `Refusal`, and then changes nothing.

    def greet(self, phone: Phone, token: str) -> None:
        """A stranger gets its token now, so that a connection lost just as it sits down cannot lose the seat."""
        owner = self._household.owner_of(digest(token))
        phone.token = token if owner else new_token()
        phone.send({"type": "token", "token": phone.token})
        for earlier in [each for each in self.phones if each.token == phone.token]:
            self.phones.remove(earlier)
            self._withdraw(earlier)
            _give_seat(earlier, None)
            earlier.dismiss("replaced")
        self.phones.append(phone)
        if owner:
            self._welcome_back(phone, owner.name)
        self._follow_people()

    def sit(self, phone: Phone, seat: Seat | None, name: str) -> None:
        """With no seat, the phone adds one for itself."""
        if phone.seat is not None:
            raise IllegalMove(PhoneReason.SEATED)
        if seat is None:
            self._add_seat(phone, name)
            return
        if not self.is_open(seat):
            raise IllegalMove(PhoneReason.SEAT_TAKEN)
        plan = self._seating.plan
        self._seating.plan_after(plan, seat, OnPhone(name))  # A bad name is refused before anyone is asked.
        check_own_name(name)
        self._withdraw(phone)
        if self._seating.has_begun or self._has_other_phone(name, phone):
            self.requests.append(SeatRequest(phone, seat, name, plan.players[seat]))
            self._on_change()
        else:
            self._take_seat(phone, seat, name)

    def ask_to_watch(self, phone: Phone, name: str) -> None:
        if phone.seat is not None:
            raise IllegalMove(PhoneReason.SEATED)
        if phone not in self.watching:
            self._check_watcher_name(phone, name)
            self._withdraw(phone)
            self.requests.append(WatchRequest(phone, name))
        self._on_change()

    def stand(self, phone: Phone) -> None:
        """Stops asking, or leaves a seat as the phone found it."""
        if (seat := phone.seat) is None:
            self._withdraw(phone)
            self._on_change()
            return
        self._check_not_begun()  # Or one phone could look at every free hand in turn.
        name = self._seating.plan.names[seat]
        before = self._displaced.pop(digest(phone.token), Player(name, self._seating.plan.players[seat].colour))
        self._household.update(name, phone=None)
        if name in self._first_timers:
            self._first_timers.remove(name)
            self._household.forget(name)
        self._household.save()
        self._seating.vacate(seat, before)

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
        if isinstance(event, SeatChanged) and not isinstance(event.to, Bot):
            self._evening.set_on_phone(self._seating.plan.names[event.seat], isinstance(event.to, OnPhone))
        self._reseat_phones()
        for request in list(self.requests):
            if isinstance(request, WatchRequest):
                if request.phone.seat is not None:
                    self.requests.remove(request)
            elif not self.is_open(request.seat) or self._seating.plan.players[request.seat] != request.holder:
                self.requests.remove(request)
                request.phone.refuse(IllegalMove(PhoneReason.SEAT_TAKEN))

    def _check_not_begun(self) -> None:
        if self._seating.has_begun:
            raise IllegalMove(PhoneReason.DEALT)

    def _key_of(self, name: str) -> str | None:
        """That of their phone, if it can reach this address."""
        person, address = self._household.find(name), self._household.address
        if not (person and person.phone and address):
            return None
        is_connected = any(digest(each.token) == person.phone.key for each in self.phones)
        return person.phone.key if is_connected or person.phone.origin == address.origin else None

    def _has_other_phone(self, name: str, phone: Phone) -> bool:
        """Then typing the name is not enough, since it leads to the hands of their saved games."""
        return self._key_of(name) not in (None, digest(phone.token))

    def _check_watcher_name(self, phone: Phone, name: str) -> None:
        """A phone follows its person, so a yes to watching under a player's name would hand over their seat."""
        check_own_name(name)
        if self._seating.plan.seat_of(name) is not None:
            raise IllegalMove(PersonNameFault.NAME_TAKEN, name=name)
        if self._has_other_phone(name, phone):
            raise IllegalMove(PhoneReason.HAS_A_PHONE, name=name)

    def _let_watch(self, phone: Phone, name: str) -> None:
        self._check_watcher_name(phone, name)  # Someone may have taken it meanwhile.
        self._evening.arrive(name)
        self._pair(phone, name)
        self._on_change()

    def _welcome_back(self, phone: Phone, name: str) -> None:
        self._pair(phone, name)
        plan = self._seating.plan
        if (seat := plan.seat_of(name)) is None:
            return
        is_being_played_here = self._seating.has_begun and plan.players[seat].driver is Driver.AT_COMPUTER
        if self._evening.is_on_phone(name) is None and not is_being_played_here:
            self._evening.set_on_phone(name, True)
        if not self._seating.has_begun:
            self._move_to_phone(seat)

    def _move_to_phone(self, seat: Seat) -> None:
        """If its person is on a phone tonight."""
        player = self._seating.plan.players[seat]
        if player.driver is Driver.AT_COMPUTER and self._evening.is_on_phone(player.name) and self._key_of(player.name):
            self._seating.change_seat(seat, OnPhone())

    def _take_seat(self, phone: Phone, seat: Seat, name: str) -> None:
        before = self._seating.plan
        self._seating.plan_after(before, seat, OnPhone(name))  # Someone may have taken the name meanwhile.
        self._displaced[digest(phone.token)] = before.players[seat]
        self._pair(phone, name)  # First, so that an earlier phone of theirs never sees the seat.
        self._seating.change_seat(seat, OnPhone(name))

    def _pair(self, phone: Phone, name: str) -> None:
        household = self._household
        assert household.address
        if not (person := household.find(name)):
            self._first_timers.add(name)
            household.remember(name)
        pairing = Pairing(digest(phone.token), household.address.origin)
        if not person or person.phone != pairing:
            household.pair(name, pairing)
            household.save()

    def _reseat_phones(self) -> None:
        for phone in self.phones:
            _give_seat(phone, self.seat_of(phone.token))

    def _follow_people(self) -> None:
        self._reseat_phones()
        self._on_change()

    def _add_seat(self, phone: Phone, name: str) -> None:
        self._check_not_begun()
        if not self._seating.can_add:
            raise IllegalMove(PhoneReason.NO_ROOM)
        before = self._seating.plan
        check_names([*before.names, name])
        check_own_name(name)
        if self._has_other_phone(name, phone):
            raise IllegalMove(PhoneReason.HAS_A_PHONE, name=name)
        had_newcomers, self.has_newcomers = self.has_newcomers, True  # First, or the new seat could start the game.
        try:
            self._seating.add_seat(OnPhone(name))
        except BadInput as error:
            self.has_newcomers = had_newcomers
            if isinstance(error, Refusal):
                raise
            raise IllegalMove(PhoneReason.NO_ROOM) from error
        seat = self._seating.plan.names.index(name)
        self._displaced[digest(phone.token)] = before.players[seat] if seat < len(before.players) else None
        self._pair(phone, name)
        self._follow_people()

    def _withdraw(self, phone: Phone) -> None:
        self.requests = [each for each in self.requests if each.phone is not phone]


def _give_seat(phone: Phone, seat: Seat | None) -> None:
    if seat != phone.seat:
        phone.seat, phone.pictures, phone.tenure = seat, {}, phone.tenure + 1
