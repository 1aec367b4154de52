"""What a view says about the deal, as constraints on bit sets of cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Self, TypeAlias

from gameshelf.engine.clue_diced.rules import colour_of, role_of
from gameshelf.engine.clue_diced.view import Accused, ClueView, Dealt, Opened, Passed, Peeked, Picked, Showed
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event

Cards: TypeAlias = int  # A set of cards: a bit for each, in the order of the sheet.
Place: TypeAlias = int  # A seat's hand or, one past the last seat, the envelope.


@lru_cache(maxsize=8192)
def singles(cards: Cards) -> tuple[Cards, ...]:
    return tuple(1 << index for index in range(cards.bit_length()) if cards >> index & 1)


class Pack:
    """Converts between card names and bit sets."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.bits = {name: 1 << index for index, name in enumerate(names)}
        self._names = names
        self.all = self.of(names)
        roles, colours = dict.fromkeys(map(role_of, names)), dict.fromkeys(map(colour_of, names))
        self.roles = tuple(self.of(name for name in names if role_of(name) == role) for role in roles)
        self.colours = {colour: self.of(name for name in names if colour_of(name) == colour) for colour in colours}

    def of(self, names: Iterable[str]) -> Cards:
        return sum(map(self.bits.__getitem__, names))

    def names(self, cards: Cards) -> tuple[str, ...]:
        return tuple(self._names[card.bit_length() - 1] for card in singles(cards))


pack_of = cache(Pack)


@dataclass(slots=True)
class Facts:
    """Repeated facts are kept once, so the work of counting does not grow with the length of a game."""

    pack: Pack
    sizes: tuple[int, ...]  # By place, as are `holds` and `lacks`.
    holds: list[Cards]
    lacks: list[Cards]
    one_of: set[tuple[Place, Cards]]  # The place has at least one of the cards.
    front: Cards = 0  # After a peek, the cards that may be at the front of the envelope.

    @classmethod
    def blank(cls, view: ClueView) -> Self:
        """What is known before the deal."""
        sizes = (*view.rules.hand_sizes(len(view.players), view.first), len(view.rules.roles))
        return cls(pack_of(view.rules.cards), sizes, [0] * len(sizes), [0] * len(sizes), set())

    @classmethod
    def of(cls, view: ClueView) -> Self:
        facts = cls.blank(view)
        for event in evidence(view):
            facts.note(event, view.seat)
        for place, cards in (*enumerate(view.open_hands), (facts.envelope, view.envelope)):
            facts.holds[place] |= facts.pack.of(cards)
        return facts

    @property
    def envelope(self) -> Place:
        return len(self.sizes) - 1

    def copy(self) -> Self:
        return replace(self, holds=self.holds.copy(), lacks=self.lacks.copy(), one_of=self.one_of.copy())

    def note(self, event: Event, reader: Seat | None) -> None:
        """A pick or a peek that the reader did not see says nothing: it could have happened after any deal."""
        pack = self.pack
        match event:
            case Passed():
                self.lacks[event.seat] |= pack.of(event.asked)
            case Showed() if event.card:
                self.holds[event.seat] |= pack.bits[event.card]
            case Showed():
                self.one_of.add((event.seat, pack.of(event.asked)))
            case Picked() if event.card:
                self.holds[event.target] |= pack.bits[event.card]
            case Peeked() if event.colour:
                self.front = pack.colours[event.colour]
            case Dealt() if reader is not None:
                self.holds[reader] |= pack.of(event.cards)
            case Accused() if not event.right:
                self.one_of.add((self.envelope, pack.all & ~pack.of(event.cards)))
                self.holds[self.envelope] |= pack.of(event.envelope)
            case Opened():
                self.holds[self.envelope] |= pack.of(event.envelope)

    def settled(self) -> Self:
        """The same facts after simple constraint propagation, which leaves far fewer deals to count."""
        facts = self.copy()
        holds, lacks, everything = facts.holds, facts.lacks, self.pack.all
        facts.one_of.update((self.envelope, cards) for cards in (*self.pack.roles, self.front) if cards)
        before = None
        while before != holds + lacks:
            before, placed = holds + lacks, sum(holds)
            for place, size in enumerate(self.sizes):
                lacks[place] |= (everything if holds[place].bit_count() == size else placed) & ~holds[place]
            facts.one_of = {(place, cards & ~lacks[place]) for place, cards in facts.one_of if not cards & holds[place]}
            for place, cards in facts.one_of:
                if cards.bit_count() == 1:
                    holds[place] |= cards
        return facts


def evidence(view: ClueView) -> tuple[Event, ...]:
    """The log, and any show that is pending: a player who did not pass must hold one of the cards."""
    if view.dice and view.dice.asked and view.dice.answerer is not None:
        return (*view.log, Showed(view.dice.answerer, view.detective, view.dice.asked))
    return view.log
