"""Who had each seat before, in a game that is under way. The record itself names only those who were dealt in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gameshelf.engine.moves import Seat
from gameshelf.storage.json_files import JsonFormat
from gameshelf.storage.plans import Player

NOTE = "seats"


@dataclass(frozen=True)
class Handover:
    moves: int  # How many had been made.
    seat: Seat
    before: Player


@dataclass(frozen=True)
class HandoversNote:
    handovers: tuple[Handover, ...] = ()


FORMAT = JsonFormat(HandoversNote, version=1)


def read_handovers(notes: dict[str, Any], seat_count: int) -> tuple[Handover, ...]:
    """The earliest first. The first release kept none: it wrote a new name into the record, as if from the deal."""
    stored = FORMAT.from_json(notes.get(NOTE)).value
    return tuple(each for each in stored.handovers if each.seat in range(seat_count))


def note_handovers(notes: dict[str, Any], moves: int, before: Sequence[Player], after: Sequence[Player]) -> None:
    known = read_handovers(notes, len(before))
    noted = {each.seat for each in known if each.moves == moves}  # Of two changes between moves, the first counts.
    changed = [seat for seat, player in enumerate(before) if player != after[seat] and seat not in noted]
    if new := [Handover(moves, seat, before[seat]) for seat in changed]:
        notes[NOTE] = FORMAT.to_json(HandoversNote((*known, *new)))


def players_at(move: int, players: Sequence[Player], handovers: Sequence[Handover]) -> tuple[Player, ...]:
    """Who was at the table when this move was made, counting from 1. `players` are there now."""
    earlier = {each.seat: each.before for each in reversed(handovers) if each.moves >= move}
    return tuple(earlier.get(seat, player) for seat, player in enumerate(players))
