"""Carries phones from one table to the next, so that nobody scans twice in an evening."""

from dataclasses import replace

from gameshelf.controllers.table.host import Host
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.storage.phone_keys import NOTE, PhoneKeys
from gameshelf.storage.plans import Plan


class PhoneMemory:
    """Lives as long as the window."""

    def __init__(self) -> None:
        self._last: tuple[PhoneKeys, Plan] | None = None

    def keys_for(self, host: Host, notes: SavedNotes) -> PhoneKeys:
        """A saved game's own; or else the last table's address, with each phone in the seat that has its name."""
        if saved := PhoneKeys.decode(notes.note(NOTE)):
            return saved
        if not self._last:
            return PhoneKeys()
        keys, earlier = self._last
        if host.has_moves:  # A hand that is dealt is never given away by name alone.
            return replace(keys, seats={})
        phones = {earlier.players[seat].name: known for seat, known in keys.seats.items()}
        seats = {seat: phones[each.name] for seat, each in enumerate(host.plan.players) if each.name in phones}
        return replace(keys, seats=seats)

    def knows(self, name: str) -> bool:
        """Whether they sat at the last table, and so have had their chance to join."""
        return self._last is not None and name in self._last[1].names

    def remember(self, keys: PhoneKeys, plan: Plan) -> None:
        self._last = keys, plan

    def forget(self) -> None:
        self._last = None
