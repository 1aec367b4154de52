"""A detective sheet on which every mark has its reason."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from gameshelf.engine.clue_diced.notebook.facts import Cards, Facts, Place, singles
from gameshelf.engine.clue_diced.notebook.wording import Because, card_name
from gameshelf.engine.clue_diced.view import ClueView, Passed, Picked, Showed
from gameshelf.engine.moves import Seat
from gameshelf.engine.remarks import Remark
from gameshelf.i18n import AnyText, Message, all_of, any_of, say

Cell: TypeAlias = tuple[str, Seat | None]  # A card, and a seat or None for the envelope.


@dataclass(frozen=True, slots=True)
class Finding:
    present: bool
    why: Remark


class Sheet:
    """Starts with what the reader saw. A cell keeps the first reason given for it."""

    def __init__(self, view: ClueView) -> None:
        self.view = view
        self.marks = Facts.blank(view)
        self.findings: dict[Cell, Finding] = {}
        self.places = range(len(self.marks.sizes))
        self._copy_what_was_seen()

    def open(self, place: Place) -> Cards:
        """The cards with no mark in this column."""
        return self.marks.pack.all & ~self.marks.holds[place] & ~self.marks.lacks[place]

    def spaces(self, place: Place) -> int:
        return self.marks.sizes[place] - self.marks.holds[place].bit_count()

    def tick(self, place: Place, cards: Cards, reason: Because, /, **values: object) -> None:
        self.marks.holds[place] |= self._write(place, cards, True, reason, values)

    def cross(self, place: Place, cards: Cards, reason: Because, /, **values: object) -> None:
        self.marks.lacks[place] |= self._write(place, cards, False, reason, values)

    def note_pass(self, passed: Passed) -> None:
        asked, player = self.marks.pack.of(passed.asked), self.view.players[passed.seat]
        self.cross(passed.seat, asked, Because.PASSED, player=player, cards=self.any_of(asked))

    def all_of(self, cards: Cards) -> AnyText:
        return all_of(self._names(cards))

    def any_of(self, cards: Cards) -> AnyText:
        return any_of(self._names(cards))

    def place_name(self, place: Place) -> AnyText:
        if place == self.marks.envelope:
            return say("the envelope")
        return say("{player}’s hand", player=self.view.players[place])

    def _names(self, cards: Cards) -> list[Message]:
        return [card_name(self.view.rules, card) for card in self.marks.pack.names(cards)]

    def _write(self, place: Place, cards: Cards, present: bool, reason: Because, values: dict[str, object]) -> Cards:
        new = cards & self.open(place)
        for card in self.marks.pack.names(new):
            why = Remark(reason, {"card": card_name(self.view.rules, card), **values})
            self.findings[card, None if place == self.marks.envelope else place] = Finding(present, why)
        return new

    def _see(self, place: Place, cards: Cards, reason: Because, /, **values: object) -> None:
        self.tick(place, cards, reason, **values)
        for other in self.places:
            self.cross(other, cards, reason, **values)

    def _copy_what_was_seen(self) -> None:
        view, pack, envelope = self.view, self.marks.pack, self.marks.envelope
        if view.seat is not None and view.hand:
            self._see(view.seat, pack.of(view.hand), Because.YOU_HOLD)
        for seat, hand in enumerate(view.open_hands):
            self._see(seat, pack.of(hand), Because.FACE_UP, player=view.players[seat])
        for event in dict.fromkeys(event for event in view.log if isinstance(event, Showed | Picked)):
            if event.card and isinstance(event, Showed):
                self._see(event.seat, pack.bits[event.card], Because.SHOWN_TO_YOU, player=view.players[event.seat])
            elif event.card and isinstance(event, Picked):
                holder = event.target
                self._see(holder, pack.bits[event.card], Because.PICKED_BY_YOU, player=view.players[holder])
        for card, role in zip(singles(pack.of(view.envelope)), pack.roles, strict=False):
            self._see(envelope, card, Because.SEEN_IN_ENVELOPE)
            self.cross(envelope, role, Because.SEEN_OTHER_IN_ENVELOPE, other=self.all_of(card))
        if view.seat is not None and view.hand:
            self.cross(view.seat, pack.all, Because.NOT_DEALT_TO_YOU)


def seen_facts(view: ClueView) -> Mapping[Cell, Finding]:
    """The cells that need no thought: the row of each card seen, and the column of one's hand or a seen envelope."""
    return Sheet(view).findings


def witnessed(view: ClueView) -> Mapping[Cell, Finding]:
    """The seen facts, and the cards on which each player passed. Nothing is deduced from them."""
    sheet = Sheet(view)
    for passed in dict.fromkeys(event for event in view.log if isinstance(event, Passed)):
        sheet.note_pass(passed)
    return sheet.findings
