"""What lets a phone in: the secret in the join address, and a token for each phone."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from gameshelf.storage.address_secret import AddressSecret, new_secret
from gameshelf.storage.json_files import JsonFormat

NOTE = "phones"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_secret(guess: str, secret: str) -> bool:
    """Capitals are forgiven, since the address may have been typed."""
    return hmac.compare_digest(guess.lower().encode(errors="replace"), secret.encode())


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@lru_cache(maxsize=1024)
def picture_name(token: str, card: str) -> str:
    """Different for each phone, so that it tells nothing of the card and no other phone can work it out."""
    return hmac.digest(token.encode(errors="replace"), card.encode(errors="replace"), "sha256").hex()[:32]


@dataclass
class PhoneKeys:
    """What earlier releases saved beside a record, before the household had the address and the phones."""

    secret: AddressSecret = field(default_factory=new_secret)
    host: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0  # Until it has first been served.
    seats: dict[int, str] = field(default_factory=dict)  # The digest of each seat's token.

    @staticmethod
    def decode(note: object) -> "PhoneKeys | None":
        """None if there is no address to serve again: then phones only have to scan anew."""
        keys = FORMAT.from_json(note).value
        return keys if keys.port else None


FORMAT = JsonFormat(PhoneKeys, version=1)
