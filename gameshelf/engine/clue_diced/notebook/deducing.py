"""Fills in every certain cell, by the simplest argument that reaches it."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from gameshelf.engine.clue_diced.notebook.counting import tally
from gameshelf.engine.clue_diced.notebook.facts import Cards, Facts, evidence
from gameshelf.engine.clue_diced.notebook.forcing import Need, forcing_needs
from gameshelf.engine.clue_diced.notebook.sheet import Cell, Finding, Sheet
from gameshelf.engine.clue_diced.notebook.wording import Because, Happened, role_word
from gameshelf.engine.clue_diced.view import Accused, ClueView, Passed, Peeked, Showed
from gameshelf.i18n import AnyText, Message, any_of, sentences


def deductions(view: ClueView) -> Mapping[Cell, Finding]:
    """Every cell whose chance is 0 or 1. A reason depends only on marks that come before it in the mapping."""
    return _Detective(view).deduce()


class _Detective(Sheet):
    def __init__(self, view: ClueView) -> None:
        super().__init__(view)
        self.clues: dict[Need, Showed | Peeked | Accused] = {}
        pack, envelope = self.marks.pack, self.marks.envelope
        events = evidence(view)
        self.awaited = events[-1] if len(events) > len(view.log) else None
        for event in dict.fromkeys(event for event in events if isinstance(event, Passed | Showed | Peeked | Accused)):
            match event:
                case Passed():
                    self.note_pass(event)
                case Showed() if not event.card:
                    self.clues.setdefault((event.seat, pack.of(event.asked)), event)
                case Peeked() if event.colour:
                    self.clues.setdefault((envelope, pack.colours[event.colour]), event)
                case Accused() if not event.right:
                    self.clues.setdefault((envelope, pack.all & ~pack.of(event.cards)), event)
        self.certain = [
            (place, card, weight > 0)
            for card, weights in sorted(tally(Facts.of(view)).items())
            for place, weight in enumerate(weights)
            if weight in (0, sum(weights))
        ]

    def deduce(self) -> Mapping[Cell, Finding]:
        # After each new mark, start again from the simplest argument. The last one always finds a mark.
        arguments = (self._rows, self._clues, self._roles, self._hands, self._last_space, self._crowds, self._count)
        while (marked := len(self.findings)) < len(self.certain):
            for argue in arguments:
                argue()
                if len(self.findings) > marked:
                    break
        return self.findings

    def _unmet(self) -> Iterator[Need]:
        """The clues that no tick satisfies yet. Lazy, since a tick made for one may satisfy the next."""
        return (need for need in self.clues if not need[1] & self.marks.holds[need[0]])

    def _rows(self) -> None:
        """Each card is in one place."""
        players, envelope = self.view.players, self.marks.envelope
        for place in self.places:
            only_here = self.open(place)
            for other in self.places:
                if other == place:
                    continue
                only_here &= self.marks.lacks[other]
                if place == envelope:
                    self.cross(other, self.marks.holds[place], Because.IN_ENVELOPE)
                else:
                    self.cross(other, self.marks.holds[place], Because.HELD_ELSEWHERE, player=players[place])
            if place == envelope:
                self.tick(place, only_here, Because.NOBODY_HOLDS)
            else:
                self.tick(place, only_here, Because.ONLY_HAND_LEFT, player=players[place])

    def _clues(self) -> None:
        """A show, a peek or a wrong accusation that only one card can still explain."""
        for place, cards in self._unmet():
            left = cards & ~self.marks.lacks[place]
            match event := self.clues[place, cards]:
                case Showed() if left.bit_count() == 1:
                    self._explain_show(event, left, cards & ~left)
                case Peeked() if event.colour and left.bit_count() == 1:
                    character = self.view.rules.suspect_name(event.colour)
                    self.tick(place, left, Because.PEEKED, character=character, others=self.any_of(cards & ~left))
                case Accused() if self.spaces(place) == 1:
                    player, right = self.view.players[event.seat], self.all_of(self.marks.holds[place])
                    self.cross(place, ~cards, Because.ACCUSED_WRONGLY, player=player, others=right)

    def _explain_show(self, show: Showed, card: Cards, others: Cards) -> None:
        players = self.view.players
        values: dict[str, AnyText] = {"player": players[show.seat], "asker": players[show.to]}
        holder = next((seat for seat in range(len(players)) if others & self.marks.holds[seat]), None)
        if show is self.awaited or holder is None or others.bit_count() > 1:
            reason = Because.MUST_SHOW_ONLY_OPTION if show is self.awaited else Because.SHOWED_ONLY_OPTION
            values |= {"cards": self.any_of(card | others), "others": self.any_of(others)}
        else:
            reason = Because.SHOWED_NOT_YOURS if holder == self.view.seat else Because.SHOWED_NOT_THEIRS
            values |= {"other": self.all_of(others), "holder": players[holder]}
        self.tick(show.seat, card, reason, **values)

    def _roles(self) -> None:
        """The envelope holds one card of each role."""
        envelope = self.marks.envelope
        for role, cards in zip(self.view.rules.roles, self.marks.pack.roles, strict=True):
            if inside := cards & self.marks.holds[envelope]:
                self.cross(envelope, cards, Because.ROLE_TAKEN, role=role_word(role), other=self.all_of(inside))
            elif (cards & self.open(envelope)).bit_count() == 1:
                self.tick(envelope, cards, Because.LAST_OF_ROLE, role=role_word(role))

    def _hands(self) -> None:
        """Every hand's size is known."""
        for seat, player in enumerate(self.view.players):
            held, unmarked = self.marks.holds[seat], self.open(seat)
            if not self.spaces(seat):
                self.cross(seat, unmarked, Because.HAND_FULL, player=player, cards=self.all_of(held))
            elif self.spaces(seat) == unmarked.bit_count():
                count, cards = self.marks.sizes[seat], self.all_of(held | unmarked)
                self.tick(seat, unmarked, Because.HAND_NEEDS_ALL, player=player, count=count, cards=cards)

    def _last_space(self) -> None:
        """The one unknown card of a hand must be the one that was shown."""
        for place, cards in self._unmet():
            if place != self.marks.envelope and self.spaces(place) == 1:
                player, left = self.view.players[place], self.any_of(cards & self.open(place))
                facts = self._retold((place, cards))
                self.cross(place, ~cards, Because.ONE_SPACE_LEFT, player=player, cards=left, facts=facts)

    def _crowds(self) -> None:
        """If cards that can go nowhere else exactly fill some hands or envelope roles, no other card is there."""
        envelope = self.marks.envelope
        rooms = [(seat, self.open(seat), self.spaces(seat)) for seat in range(envelope) if self.spaces(seat)]
        rooms += [(envelope, cards, 1) for role in self.marks.pack.roles if (cards := role & self.open(envelope))]
        for size in range(1, len(rooms)):
            for group in combinations(range(len(rooms)), size):
                within = elsewhere = 0
                for index, (_, cards, _) in enumerate(rooms):
                    if index in group:
                        within |= cards
                    else:
                        elsewhere |= cards
                confined = within & ~elsewhere
                if within & elsewhere and confined.bit_count() == sum(rooms[index][2] for index in group):
                    places = any_of([self.place_name(place) for place in dict.fromkeys(rooms[i][0] for i in group)])
                    for place, cards, _ in (rooms[index] for index in group):
                        self.cross(
                            place, cards & elsewhere, Because.NO_ROOM, cards=self.all_of(confined), places=places
                        )
                    return

    def _count(self) -> None:
        """One mark that takes several clues together. A tick goes first, since more follows from it."""
        unmarked = [(place, card, present) for place, card, present in self.certain if card & self.open(place)]
        place, card, present = max(unmarked, key=lambda cell: cell[2])
        needs = forcing_needs(self.marks, list(self._unmet()), place, card, present)
        facts = sentences(*map(self._retold, needs))
        mark = self.tick if present else self.cross
        if place == self.marks.envelope:
            mark(place, card, Because.MUST_BE_IN_ENVELOPE if present else Because.CANNOT_BE_IN_ENVELOPE, facts=facts)
        else:
            reason = Because.MUST_BE if present else Because.CANNOT_BE
            mark(place, card, reason, player=self.view.players[place], facts=facts)

    def _retold(self, need: Need) -> Message:
        event, players = self.clues[need], self.view.players
        match event:
            case Showed():
                told = Happened.MUST_SHOW if event is self.awaited else Happened.SHOWED
                return told(player=players[event.seat], asker=players[event.to], cards=self.any_of(need[1]))
            case Peeked():
                assert event.colour
                return Happened.PEEKED(character=self.view.rules.suspect_name(event.colour))
            case Accused():
                named = self.all_of(self.marks.pack.of(event.cards))
                return Happened.ACCUSED(player=players[event.seat], cards=named)
