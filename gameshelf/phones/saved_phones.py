"""Carries the phones of a game that an earlier release saved over to the household."""

from gameshelf.storage.household import Household
from gameshelf.storage.household_file import Address, Pairing
from gameshelf.storage.phone_keys import PhoneKeys
from gameshelf.storage.plans import Driver, Plan


def adopt_saved_phones(household: Household, plan: Plan, note: object) -> None:
    """Only if the household has never had an address, so that a retired one cannot return."""
    if household.address or not (keys := PhoneKeys.decode(note)):
        return
    household.set_address(address := Address(keys.secret, keys.host, keys.port))
    for seat in set(plan.seats(Driver.ON_PHONE)) & keys.seats.keys():
        household.pair(plan.names[seat], Pairing(keys.seats[seat], address.origin))
