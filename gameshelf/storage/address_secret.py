"""The secret in the address that phones open. The launcher reads it with the household, so this loads no hashing."""

from random import SystemRandom
from typing import Annotated

from msgspec import Meta

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that can be taken for another.
_LENGTH = 8
AddressSecret = Annotated[str, Meta(pattern=rf"\A[{_LETTERS}]{{{_LENGTH}}}\Z")]


def new_secret() -> str:
    return "".join(SystemRandom().choice(_LETTERS) for _ in range(_LENGTH))
