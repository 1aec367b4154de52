"""Who is here tonight, and where. It lasts as long as the window, from one table to the next."""

from collections.abc import Callable, Iterable, Sequence

from gameshelf.engine.refusals import BadTable, Reason
from gameshelf.i18n import Language, wording
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.setup.default_names import default_name
from gameshelf.presenters.setup.last_table import opening_plan
from gameshelf.presenters.setup.people import with_people
from gameshelf.presenters.setup.variants import seat_limits, with_variant_for_people
from gameshelf.storage.household import Household
from gameshelf.storage.names import is_stand_in, name_key
from gameshelf.storage.plans import LONGEST_NAME, Plan
from gameshelf.storage.settings import Settings
from gameshelf.storage.usual_pawns import with_own_pawns


class PersonNameFault(Reason):
    NOT_OWN_NAME = wording("that is not a name of your own")
    NAME_TAKEN = wording("someone else is called {name}")


def check_own_name(name: str) -> None:
    if not name_key(name) or len(name) > LONGEST_NAME or is_stand_in(name):
        raise BadTable(PersonNameFault.NOT_OWN_NAME)


class Evening:
    """People go by name. An evening opens with those who were here last."""

    def __init__(self, household: Household, games: Iterable[GameEntry] = ()) -> None:
        self.household, self._games = household, tuple(games)
        self.here: tuple[str, ...] = tuple(household.last_here or ())  # With any stand-ins, such as "Player 2".
        # Each is called with a person's name and their new one, which is None if they have been forgotten.
        self.rename_listeners: list[Callable[[str, str | None], object]] = []
        self._earlier: set[str] = set()  # The `name_key` of everyone who has had a seat tonight, or has arrived.
        self._newcomers: set[str] = set()  # Of those, whoever has arrived and has yet to be offered a seat.
        self._is_on_phone: dict[str, bool] = {}  # By `name_key`, for those of whom it is known.

    # Who is here.

    def is_here(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.here)

    def is_tonights(self, name: str) -> bool:
        """Whether they are here, or have played or watched tonight and are sitting out."""
        return self.is_here(name) or name_key(name) in self._earlier

    def opening_plan(self, game: str, settings: Settings, language: Language) -> Plan:
        """The game's last table, with tonight's people in it, or as many of them as it seats."""
        plan = opening_plan(game, settings, language)
        is_same_company = _named(plan.people) == _named(self.here) and len(plan.people) >= len(self.here)
        if self.household.last_here is not None and not is_same_company:
            plan = with_variant_for_people(with_people(plan, self.here or [default_name(0, language)]))
        return with_own_pawns(plan, self.household)

    def gather(self, plan: Plan) -> None:
        """For what set-up has chosen, where everyone was offered a seat."""
        self._newcomers.clear()
        self._keep_only(plan)

    def follow_table(self, plan: Plan, *, is_new_game: bool) -> None:
        """For a table that opens, or whose seats have changed.

        A game that is continued sends nobody home, and brings back nobody who has been forgotten.
        """
        people = [name for name in plan.people if is_new_game or not self.household.is_forgotten(name)]
        for each in reversed(plan.players):
            if each.name in people:
                self.household.remember(each.name)
                self.household.update(each.name, pawn=each.colour)
                self._earlier.add(name_key(each.name))
                self._newcomers.discard(name_key(each.name))
        if is_new_game:
            self._keep_only(plan)
        else:
            self._set_here([*self.here, *(name for name in people if not is_stand_in(name))])

    def arrive(self, name: str) -> None:
        self.household.remember(name)
        self._earlier.add(name_key(name))
        self._newcomers.add(name_key(name))
        self._set_here([*self.here, name])

    def leave(self, name: str) -> None:
        self._earlier.discard(name_key(name))
        self._set_here([each for each in self.here if name_key(each) != name_key(name)])

    # The household's people.

    def rename(self, name: str, new_name: str) -> None:
        """Raises `BadInput` or OSError."""
        check_own_name(new_name)
        if name_key(new_name) != name_key(name) and (self.household.find(new_name) or self.is_here(new_name)):
            raise BadTable(PersonNameFault.NAME_TAKEN, name=new_name)
        for game in self._games:
            game.rename_player(name, new_name)
        self.household.rename(name, new_name)
        self._follow_rename(name, new_name)

    def forget(self, name: str) -> None:
        """Raises `BadInput` or OSError."""
        for game in self._games:
            game.forget_player(name)
        self.household.forget(name)
        self._follow_rename(name, None)

    # Where they are.

    def is_on_phone(self, name: str) -> bool | None:
        """None until they have played on a phone tonight, or have left it for the computer."""
        return self._is_on_phone.get(name_key(name))

    def set_on_phone(self, name: str, is_on_phone: bool) -> None:
        self._is_on_phone[name_key(name)] = is_on_phone

    def put_phones_away(self) -> None:
        self._is_on_phone.clear()

    def _keep_only(self, plan: Plan) -> None:
        """The plan's people and the newcomers are here. If the game could not seat everyone, the others stay too."""
        has_no_room = len(self.here) > seat_limits(plan)[-1]
        newcomers = [name for name in self.here if name_key(name) in self._newcomers]
        self._set_here([*self.here, *plan.people] if has_no_room else [*plan.people, *newcomers])

    def _follow_rename(self, name: str, new_name: str | None) -> None:
        key = name_key(name)
        was_earlier, is_on_phone = key in self._earlier, self._is_on_phone.pop(key, None)
        self._earlier.discard(key)
        if new_name and was_earlier:
            self._earlier.add(name_key(new_name))
        if new_name and is_on_phone is not None:
            self.set_on_phone(new_name, is_on_phone)
        self._set_here([(new_name or "") if name_key(each) == key else each for each in self.here])
        for listener in self.rename_listeners:
            listener(name, new_name)

    def _set_here(self, names: Sequence[str]) -> None:
        self.here = tuple({name_key(name): name for name in names if name_key(name)}.values())
        self.household.set_last_here(self.here)
        self.household.save()


def _named(names: Iterable[str]) -> set[str]:
    return {name_key(name) for name in names if not is_stand_in(name)}
