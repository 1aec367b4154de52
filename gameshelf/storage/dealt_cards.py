"""When this household was last dealt each card."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from gameshelf.engine.freshness import Freshness
from gameshelf.errors import BadInput
from gameshelf.i18n import say
from gameshelf.paths import home
from gameshelf.storage.json_files import JsonFormat

_log = logging.getLogger(__name__)


@dataclass
class DealtCardsFile:
    # By card id. Deals are counted rather than dated, so that a wrong clock does no harm.
    last_dealt: dict[str, Annotated[int, Meta(ge=1)]] = field(default_factory=dict)


_FORMAT = JsonFormat(DealtCardsFile, version=1, loss=say("Cards may come round again sooner."))


def dealt_cards_file() -> Path:
    return home() / "dealt-cards.json"


def read_freshness() -> Freshness:
    return Freshness(_FORMAT.load(dealt_cards_file()).last_dealt)


def note_dealt(cards: Iterable[str]) -> None:
    """A failure is only logged: it never stops play, and the save reports a full disk."""

    def add(stored: DealtCardsFile) -> DealtCardsFile:
        freshness = Freshness(stored.last_dealt)
        freshness.note_deal(cards)
        return DealtCardsFile(freshness.last_dealt)

    try:
        _FORMAT.update(dealt_cards_file(), add)
    except (OSError, BadInput):
        _log.warning("The cards just dealt cannot be noted", exc_info=True)
