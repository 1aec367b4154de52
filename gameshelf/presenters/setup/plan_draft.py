"""The plan that set-up is putting together, and every way in which it can be changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gameshelf.engine.moves import Seat
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.errors import BadInput
from gameshelf.i18n import Language
from gameshelf.presenters.game_box import GameBox, TableSetting
from gameshelf.presenters.setup.default_names import (
    default_level,
    unused_bot_name,
    unused_default_name,
    with_new_bot,
)
from gameshelf.presenters.setup.house_rules import with_house_rules
from gameshelf.presenters.setup.last_table import keep_for_next_setup, remember_table
from gameshelf.presenters.setup.people import with_people, with_person, without_person
from gameshelf.presenters.setup.variants import with_fitting_bots, with_fitting_variant, with_variant
from gameshelf.storage.household import Household
from gameshelf.storage.household_file import Need
from gameshelf.storage.names import is_stand_in, name_key
from gameshelf.storage.plans import Driver, Level, Plan, Player, check_names, is_bot_name
from gameshelf.storage.rulebooks import rulebook
from gameshelf.storage.settings import Settings
from gameshelf.storage.usual_pawns import with_own_pawn, with_own_pawns


class PlanDraft:
    """Each part of the page changes the plan here, and redraws itself when `on_change` calls it back."""

    def __init__(self, plan: Plan, settings: Settings, language: Language, household: Household | None = None) -> None:
        self.plan = plan
        self._settings, self._language, self._household = settings, language, household or Household()
        self._last_kept = plan
        self._earlier_variants: tuple[str, ...] = ()  # To go back to, if a change of players has forced another.
        self._listeners: list[Callable[[], object]] = []
        self._typing: tuple[Seat, Plan] | None = None  # Whose name is being typed, and the plan before that.
        self._chosen_levels: dict[str, Level] = {}  # By bot's name, while a variant has that level as its default.
        self._picked_pawns: set[str] = set()  # Chosen by hand, so typing a known name does not move them.

    def on_change(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    # The game.

    def change(self, **changes: Any) -> None:
        self._set_plan(replace(self.plan, **changes))

    def choose(self, setting: TableSetting, value: object) -> None:
        self._set_plan(setting.applied(self.plan, value))

    def choose_variant(self, variant: str) -> None:
        self._set_plan(with_fitting_bots(with_variant(self.plan, variant)))

    def choose_way(self, box: GameBox, way: str) -> None:
        """Chooses a variant, or the one of it that is ticked. A tick is remembered while another way is played."""
        if self.plan.variant in box.ticked_variants:
            self.plan = self.plan.with_options(**{self.plan.variant: True})
        ticked = (each for each, base in box.ticked_variants.items() if base == way and self.plan.options.get(each))
        self.choose_variant(next(ticked, way))

    def tick_variant(self, box: GameBox, variant: str, is_on: bool) -> None:
        self.plan = self.plan.with_options(**{variant: is_on})
        self.choose_variant(variant if is_on else box.ticked_variants[variant])

    def choose_house_rules(self, rules: Rules) -> None:
        self._set_plan(with_fitting_bots(with_house_rules(self.plan, rules)))

    @property
    def can_choose_length(self) -> bool:
        """Not if the house rules set it."""
        return replace(self.plan, length="short").rules != replace(self.plan, length="long").rules

    # The players.

    def rename(self, seat: Seat, name: str) -> None:
        """A known name gets its usual pawn. Typing on, from "Ann" to "Anna", undoes that."""
        before = self._typing[1] if self._typing and self._typing[0] == seat else self.plan
        named = before.with_player(seat, name=name)
        with_usual_pawn = with_own_pawn(named, seat, self._household)
        swapped_pawns = {each.players[seat].colour for each in (named, with_usual_pawn)}
        self._set_plan(named if self._picked_pawns & swapped_pawns else with_usual_pawn)
        self._typing = seat, before

    def pick_pawn(self, seat: Seat, colour: str) -> None:
        self._picked_pawns = self._picked_pawns - {self.plan.players[seat].colour} | {colour}
        self._set_plan(self.plan.with_colour(seat, colour))

    def make_person(self, seat: Seat) -> None:
        """A name that was typed stays, and a bot's own name goes."""
        name = self.plan.players[seat].name
        if is_bot_name(name):
            name = unused_default_name(self.plan, seat, self._language)
        self._set_plan(
            self.plan.with_player(seat, name=name, is_person=True, driver=Driver.AT_COMPUTER, level=Level.NORMAL)
        )

    def make_bot(self, seat: Seat, level: Level) -> None:
        name = self.plan.players[seat].name
        if not name or is_stand_in(name):
            name = unused_bot_name(self.plan)
        self._chosen_levels.pop(name, None)
        self._set_plan(self.plan.with_player(seat, name=name, is_person=False, driver=Driver.BOT, level=level))

    def add_person(self) -> None:
        name = unused_default_name(self.plan, len(self.plan.players), self._language)
        self._set_players(self.plan.with_another(Player(name, self.plan.free_colours[0])))

    def has_room_for(self, name: str) -> bool:
        return with_person(self.plan, name) != self.plan

    def seat_person(self, name: str) -> None:
        """Someone who has played before, with their usual pawn."""
        plan = with_person(self.plan, name)
        if (seat := plan.seat_of(name)) is not None:
            self._set_players(with_own_pawn(plan, seat, self._household))

    def seat_only(self, names: Sequence[str]) -> None:
        self._set_players(with_own_pawns(with_people(self.plan, names), self._household))

    def follow_rename(self, name: str, new_name: str | None) -> None:
        """For someone whom the household has renamed, or with None forgotten."""
        plan, seat = self.plan, self.plan.seat_of(name)
        if seat is not None and new_name is None and len(plan.people) > 1:
            plan = without_person(plan, seat)
        elif seat is not None:
            plan = plan.with_player(seat, name=new_name or unused_default_name(plan, seat, self._language))
        self._set_players(plan)

    def add_bot(self) -> None:
        self._set_players(with_new_bot(self.plan))

    def remove_player(self, seat: Seat) -> None:
        self._picked_pawns.discard(self.plan.players[seat].colour)
        self._set_players(self.plan.without(seat))

    @property
    def needs(self) -> dict[str, list[Need]]:
        """Of each person who has a name of their own."""
        names = (" ".join(name.split()) for name in self.plan.people if name_key(name) and not is_stand_in(name))
        return {name: [need for need in Need if self._household.has_need(need, name)] for name in names}

    def set_need(self, name: str, need: Need, is_needed: bool) -> None:
        self._household.set_need(name, need, is_needed)
        self._household.save()
        self._set_plan(self.plan)  # Defaults may depend on it.

    # Starting and leaving.

    def problem(self) -> BadInput | None:
        """Why these players cannot start under these rules, if they cannot."""
        try:
            check_names(list(self.plan.names))
            rulebook(self.plan.game).game.check_player_count(self.plan.rules, len(self.plan.players))
        except BadInput as error:
            return error
        return None

    def finish(self) -> Plan:
        """The plan to start with, which is also put in the settings for next time."""
        players = tuple(replace(player, name=" ".join(player.name.split())) for player in self.plan.players)
        plan, self._last_kept = replace(self.plan, players=players), self.plan
        for seat in () if plan.phones else plan.seats(Driver.ON_PHONE):
            plan = plan.with_player(seat, driver=Driver.AT_COMPUTER)
        remember_table(plan, self._settings, self._language)
        return plan

    def keep_changes(self) -> bool:
        """For leaving without starting: puts what was typed in the settings. False if nothing had changed."""
        if has_changed := self.plan != self._last_kept:
            keep_for_next_setup(self.plan, self._settings)
        return has_changed

    def _set_players(self, plan: Plan) -> None:
        """The variant follows the number of players. One that seats too few is kept while players are removed."""
        ticked = [variant for variant in rulebook(plan.game).variants if plan.options.get(variant)]
        was_seated = len(self.plan.players) in rulebook(plan.game).player_counts(plan.variant)
        fitted = with_fitting_variant(plan, *self._earlier_variants, *ticked) if was_seated else plan
        if fitted.variant != plan.variant:
            self._earlier_variants = (plan.variant,)
        self._set_plan(fitted)

    def _with_chosen_levels(self, plan: Plan) -> Plan:
        """Only a default level follows the variant. A chosen one may have looked like a default on the way."""
        usual = default_level(self.plan)
        self._chosen_levels |= {
            bot.name: bot.level for bot in self.plan.players if not bot.is_person and bot.level is not usual
        }
        for seat, player in enumerate(plan.players):
            if not player.is_person and player.name in self._chosen_levels:
                plan = plan.with_player(seat, level=self._chosen_levels[player.name])
        return plan

    def _set_plan(self, plan: Plan) -> None:
        if plan.variant != self.plan.variant:
            plan = self._with_chosen_levels(plan)
        self.plan, self._typing = plan, None
        for listener in self._listeners:
            listener()
