"""Who plays each seat, and the one way to change that."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, TypeAlias

from gameshelf.controllers.dealing import new_match
from gameshelf.controllers.evening import Evening
from gameshelf.controllers.table.holds import Hold, Holds
from gameshelf.engine.match import Match
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import Common, IllegalMove
from gameshelf.errors import BadInput
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.setup.default_names import unused_bot_name
from gameshelf.storage.plans import Driver, Level, Plan, Player, check_names, new_seed
from gameshelf.storage.saves import Save
from gameshelf.storage.usual_pawns import own_colour, with_own_pawn

_STARTED_NOTE = "started"


@dataclass(frozen=True)
class AtComputer:
    driver: ClassVar = Driver.AT_COMPUTER
    name: str | None = None  # None keeps the seat's name.


@dataclass(frozen=True)
class OnPhone:
    driver: ClassVar = Driver.ON_PHONE
    name: str | None = None


@dataclass(frozen=True)
class Bot:
    """In a person's seat, it stands in under their name."""

    driver: ClassVar = Driver.BOT


Occupant: TypeAlias = AtComputer | OnPhone | Bot
OCCUPANTS: dict[Driver, Occupant] = {each.driver: each for each in (OnPhone(), AtComputer(), Bot())}


@dataclass(frozen=True)
class SeatChanged:
    seat: Seat
    to: Occupant


@dataclass(frozen=True)
class SeatRemoved:
    """The seats after it move down by one."""

    seat: Seat


SeatEvent: TypeAlias = SeatChanged | SeatRemoved


class Seating:
    """Each change raises `BadInput`, and then changes nothing, if the names, the rules or the deck do not suit."""

    def __init__(
        self,
        entry: GameEntry,
        save: Save,
        holds: Holds,
        evening: Evening,
        on_change: Callable[[SeatEvent | None], object],
    ) -> None:
        """`on_change` gets None for a change that leaves everyone in their seat, such as a new pawn."""
        self._save, self._holds, self._evening, self._on_change = save, holds, evening, on_change
        self._entry = entry

    @property
    def plan(self) -> Plan:
        return self._save.plan

    @property
    def has_begun(self) -> bool:
        """False only in the lobby."""
        return Hold.LOBBY not in self._holds

    @property
    def can_add(self) -> bool:
        return not self.has_begun and (not self.plan.is_full or self._last_bot is not None)

    @property
    def can_remove(self) -> bool:
        return not self.has_begun and self.plan.can_shrink

    def open_lobby(self) -> None:
        """Unless the game has been started, which outlasts a restart even if nobody has moved yet."""
        self._holds.set(Hold.LOBBY, not (self._save.match.moves or self._save.notes.get(_STARTED_NOTE)))

    def close_lobby(self) -> None:
        if not self.has_begun:
            self._save.notes[_STARTED_NOTE] = True
            self._holds.set(Hold.LOBBY, False)

    def change_seat(self, seat: Seat, to: Occupant) -> None:
        self._apply(self.plan_after(self.plan, seat, to), SeatChanged(seat, to))

    def add_seat(self, newcomer: AtComputer | OnPhone) -> None:
        """In the lobby, if `can_add`. If the game or the deck allows no more seats, they get the last bot's."""
        if self.plan.is_full and self._last_bot is not None:
            self.change_seat(self._last_bot, newcomer)
            return
        seat, grown = (
            len(self.plan.players),
            self.plan.without_default_rules().with_another(Player("", self.plan.free_colours[0])),
        )
        grown = self.plan_after(grown, seat, newcomer)
        try:
            self._apply(grown, SeatChanged(seat, newcomer))
        except BadInput:
            if self._last_bot is None:
                raise
            self.change_seat(self._last_bot, newcomer)

    def remove_seat(self, seat: Seat) -> None:
        """In the lobby."""
        self._apply(self.plan.without_default_rules().without(seat), SeatRemoved(seat))

    def vacate(self, seat: Seat, before: Player | None) -> None:
        """In the lobby: gives a seat back to whoever had it, or removes it if nobody did. Or else a bot sits."""
        with suppress(BadInput):
            if before:
                self._seat_player(seat, before)
                return
            if self.can_remove:
                self.remove_seat(seat)
                return
        self._seat_player(seat, Player.bot(unused_bot_name(self.plan), self.plan.players[seat].colour))

    def take_back(self, seat: Seat) -> None:
        """From the bot that is standing in, to wherever its person was playing."""
        is_on_phone = self.plan.phones and self._evening.is_on_phone(self.plan.names[seat])
        self.change_seat(seat, OnPhone() if is_on_phone else AtComputer())

    def choose_pawn(self, seat: Seat, colour: str) -> None:
        self._apply(self.plan.with_colour(seat, colour), None)

    def use_phones(self, wanted: bool) -> None:
        """Without phones, their seats come back to the computer, and inviting them again may open a new lobby."""
        if not wanted:
            self._save.notes.pop(_STARTED_NOTE, None)
        for seat in () if wanted else self.plan.seats(Driver.ON_PHONE):
            self.change_seat(seat, AtComputer())
        self._apply(replace(self.plan, phones=wanted), None)

    def use_paper(self, wanted: bool) -> None:
        self._apply(replace(self.plan, on_paper=wanted), None)

    def plan_after(self, plan: Plan, seat: Seat, to: Occupant) -> Plan:
        """What `change_seat` would make of a plan. It changes nothing."""
        if isinstance(to, Bot):
            return plan.with_player(seat, driver=to.driver)
        is_newcomer = to.name != plan.names[seat]
        plan = plan.with_player(seat, driver=to.driver, is_person=True)
        if to.name is None:
            return plan
        plan = plan.with_player(seat, name=to.name, level=Level.NORMAL)
        check_names(plan.names)
        household = self._evening.household
        # A newcomer gets their usual pawn, but once play has begun only if nobody has it.
        if is_newcomer and (not self.has_begun or own_colour(to.name, household) in plan.free_colours):
            return with_own_pawn(plan, seat, household)
        return plan

    def rematch_plan(self) -> Plan:
        """Whoever left their seat to a bot is dealt back in, and the start moves on by one."""
        plan = self.plan.without_default_rules()
        for seat in plan.seats(Driver.BOT):
            if plan.players[seat].is_person:
                plan = self.plan_after(plan, seat, AtComputer())
        return replace(plan, first=None if plan.first is None else (plan.first + 1) % len(plan.players))

    @property
    def _last_bot(self) -> Seat | None:
        return max((seat for seat, player in enumerate(self.plan.players) if not player.is_person), default=None)

    def _seat_player(self, seat: Seat, player: Player) -> None:
        """With their own pawn, if it is free."""
        colour = player.colour if player.colour in self.plan.free_colours else self.plan.players[seat].colour
        plan = self.plan.with_player(seat, **vars(player) | {"colour": colour})
        check_names(plan.names)
        self._apply(plan, SeatChanged(seat, OCCUPANTS[player.driver]))

    def _apply(self, plan: Plan, event: SeatEvent | None) -> None:
        if len(plan.players) == len(self.plan.players):
            self._save.reseat(plan)
        else:
            self._save.begin_again(self._match_for(plan), plan)
        self._on_change(event)

    def _match_for(self, plan: Plan) -> Match:
        """Another number of seats is a new match, with the same seed."""
        if self.has_begun:
            raise IllegalMove(Common.TOO_LATE)
        match = self._save.match
        seed = match.header.extras.get("seed", new_seed())
        return new_match(self._entry, plan, seed, prefers_fresh_cards=match.prefers_fresh_cards)
