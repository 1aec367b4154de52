"""When a table that opens with phones may begin without a click."""

from gameshelf.controllers.evening import Evening
from gameshelf.controllers.table.host import Host
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.storage.names import is_stand_in
from gameshelf.storage.plans import Driver


class AutoStart:
    def __init__(self, host: Host, seats: PhoneSeats, evening: Evening) -> None:
        self._host, self._seats = host, seats
        here, has_phones = self._names_at_computer(), bool(host.plan.seats(Driver.ON_PHONE))
        # A name such as "Player 1" does not say who is coming.
        self._knows_everyone = has_phones or not any(is_stand_in(name) for name in here)
        # Beside phones, whoever has had a chance to join and did not is not waited for again.
        stayed = {name for name in here if host.has_moves or evening.is_on_phone(name) is False}
        self._expected = here - stayed if has_phones else here

    @property
    def is_due(self) -> bool:
        is_anyone_missing = self._seats.away or self._expected & self._names_at_computer()
        may_more_come = not self._host.has_moves and (self._seats.onlookers or self._seats.has_newcomers)
        return self._knows_everyone and not is_anyone_missing and not may_more_come

    def _names_at_computer(self) -> set[str]:
        plan = self._host.plan
        return {plan.names[seat] for seat in plan.seats(Driver.AT_COMPUTER)}
