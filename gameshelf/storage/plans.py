"""What set-up decides (players, variant, house rules, decks and options), and the match that starts from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum, auto
from secrets import randbits
from typing import Annotated, Any, Self

import msgspec

from gameshelf.engine.freshness import HEADER_KEY, Freshness
from gameshelf.engine.luck import Luck
from gameshelf.engine.match import Match
from gameshelf.engine.moves import Seat
from gameshelf.engine.record import Header
from gameshelf.engine.refusals import BadTable, Reason
from gameshelf.engine.rulefile.rulebook import merged
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.errors import BadInput
from gameshelf.i18n import wording
from gameshelf.storage.character_names import rules_with_own_names
from gameshelf.storage.names import name_key
from gameshelf.storage.rulebooks import rulebook

# Each names a player's pawn too.
COLOURS = ("red", "yellow", "green", "blue", "purple", "white", "orange", "pink", "teal", "brown", "grey", "black")
Colour = Annotated[str, msgspec.Meta(pattern=rf"\A({'|'.join(COLOURS)})\Z")]
LANGUAGES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español"}  # That a table can play in.
LENGTHS = ("short", "normal", "long")
TIMERS = (0, 30, 60, 120)  # Seconds for a move, or none.
LONGEST_NAME = 40
SEED_BITS = 48  # Any JSON reader keeps such a number exact.
_BOT_NAMES = ("Pip", "Juno", "Moss", "Tilly", "Bramble", "Nova", "Sprocket", "Wren", "Fig", "Cosmo", "Dot", "Quince")


class NameFault(Reason):
    EMPTY_NAME = wording("player {number} needs a name")
    LONG_NAME = wording("the name of player {number} is longer than {limit} characters")
    SAME_NAME = wording("two players are called {name}: each needs a name of their own")


def new_seed() -> int:
    return randbits(SEED_BITS)


def known_language(code: object) -> str:
    """English, if a file names no language, or one that this release lacks."""
    return code if isinstance(code, str) and code in LANGUAGES else "en"


def check_names(names: Sequence[str]) -> None:
    seen = set()
    for number, name in enumerate(names, start=1):
        key = name_key(name)
        if not key:
            raise BadTable(NameFault.EMPTY_NAME, number=number)
        if len(name) > LONGEST_NAME:
            raise BadTable(NameFault.LONG_NAME, number=number, limit=LONGEST_NAME)
        if key in seen:
            raise BadTable(NameFault.SAME_NAME, number=number, name=name.strip())
        seen.add(key)


def bot_names(taken: Iterable[str]) -> Iterator[str]:
    keys = set(map(name_key, taken))
    return (name for name in _BOT_NAMES if name_key(name) not in keys)


def is_bot_name(name: str) -> bool:
    return name in _BOT_NAMES


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    EXPERT = auto()


class Driver(StrEnum):
    """Who makes a seat's moves now."""

    AT_COMPUTER = "computer"
    ON_PHONE = "phone"
    BOT = "bot"


@dataclass(frozen=True)
class Player:
    name: str
    colour: Colour
    is_person: bool = True  # Stays true while a bot stands in.
    driver: Driver = Driver.AT_COMPUTER
    level: Level = Level.NORMAL

    @classmethod
    def bot(cls, name: str, colour: str, level: Level = Level.NORMAL) -> Self:
        return cls(name, colour, is_person=False, driver=Driver.BOT, level=level)


@dataclass(frozen=True)
class Plan:
    game: str
    variant: str
    players: tuple[Player, ...]
    first: Seat | None = None  # None leaves it to the game: whoever has a clue, or a random seat.
    house_rules: Rules = field(default_factory=dict)
    decks: tuple[str, ...] = ()  # Deck ids; none means the default deck.
    fill_deck: bool = False  # Top up too few cards from the default deck.
    routine_moves: bool = True  # Play forced moves for people at the computer, to save passing the screen.
    on_paper: bool = False  # Those who share the computer keep their notes on paper, and take their turns in the open.
    phones: bool = False
    language: str = "en"  # In which bots hear and tell clues.
    length: str = "normal"
    timer: int = 0
    options: Mapping[str, bool | str] = field(default_factory=dict)  # The game's own. Only its package reads them.

    @property
    def rules(self) -> dict[str, Any]:
        """House rules win over the length, and over the family's names for the characters."""
        book = rulebook(self.game)
        house = self.house_rules if book.applies(self.house_rules, self.variant) else {}
        own = merged(book.game.length_rules(self.variant, self.length), house)
        return rules_with_own_names(self.game, self.variant, len(self.players), own)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def is_screen_shared(self) -> bool:
        """False only if one person has the computer to themselves."""
        return len(self.seats(Driver.AT_COMPUTER)) != 1 or self.phones

    @property
    def can_use_paper(self) -> bool:
        """Someone alone has nobody to hide the screen from."""
        return self.is_screen_shared and bool(self.seats(Driver.AT_COMPUTER))

    @property
    def paper_seats(self) -> tuple[Seat, ...]:
        return self.seats(Driver.AT_COMPUTER) if self.on_paper and self.can_use_paper else ()

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players if player.is_person)

    def seat_of(self, name: str) -> Seat | None:
        """A person's seat. A bot of that name is someone else."""
        key = name_key(name)
        return next((at for at, each in enumerate(self.players) if each.is_person and name_key(each.name) == key), None)

    @property
    def is_full(self) -> bool:
        return bool(len(self.players) >= self.rules["players"]["max"])

    @property
    def can_shrink(self) -> bool:
        return bool(len(self.players) > self.rules["players"]["min"])

    @property
    def free_colours(self) -> tuple[str, ...]:
        return tuple(colour for colour in COLOURS if all(colour != each.colour for each in self.players))

    @property
    def cards_needed(self) -> int:
        return rulebook(self.game).game.cards_needed(self.rules, len(self.players))

    def begin(
        self,
        deck: Sequence[str] = (),
        seed: int | None = None,
        freshness: Freshness | None = None,
        rules: Rules | None = None,
    ) -> Match:
        """With `freshness`, chance deals first the cards that were dealt longest ago.

        A caller that begins many games passes `rules`, which it has read from this plan once.
        """
        game, rules = rulebook(self.game).game, rules or self.rules
        if dead_end := next(game.dead_ends(rules, len(self.players)), None):
            raise BadInput(dead_end.problem or dead_end.message)
        seed = new_seed() if seed is None else seed
        extras: dict[str, Any] = {"seed": seed}
        if self.first is not None:
            extras["first"] = self.first
        elif not game.finds_own_start:
            extras["first"] = Luck(seed, "first").pick(range(len(self.players)))
        if self.language != "en":
            extras["language"] = self.language
        if game.uses_deck:
            extras["deck"] = list(deck)
            if freshness:
                extras[HEADER_KEY] = freshness.for_header(deck)
        header = Header(self.game, self.variant, self.names, rules, extras)
        return Match(game(header, header.rules), header)

    def with_options(self, **changes: bool | str) -> Self:
        return replace(self, options={**self.options, **changes})

    def with_player(self, seat: Seat, **changes: Any) -> Self:
        players = (*self.players[:seat], replace(self.players[seat], **changes), *self.players[seat + 1 :])
        return replace(self, players=players)

    def with_colour(self, seat: Seat, colour: str) -> Self:
        """Whoever had that pawn gets this seat's."""
        swap = {colour: self.players[seat].colour, self.players[seat].colour: colour}
        return replace(self, players=tuple(replace(p, colour=swap.get(p.colour, p.colour)) for p in self.players))

    def with_another(self, player: Player) -> Self:
        return replace(self, players=(*self.players, player))

    def without(self, seat: Seat) -> Self:
        first = None if self.first is None or self.first == seat else self.first - (self.first > seat)
        return replace(self, players=self.players[:seat] + self.players[seat + 1 :], first=first)

    def without_default_rules(self) -> Self:
        """A record lists every rule, for one number of players. This keeps those that differ from the defaults."""
        if self.house_rules != self.as_house_rules(self.rules):
            return self
        differences = _differences(self.rules, replace(self, house_rules={}).rules)
        return replace(self, house_rules=differences and self.as_house_rules(differences))

    def as_house_rules(self, rules: Rules) -> Rules:
        """So that they apply to this plan: some variants take only rules that extend them."""
        return rules if rulebook(self.game).applies(rules, self.variant) else {**rules, "extends": self.variant}

    def seats(self, driver: Driver) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.driver is driver)

    def encode(self) -> dict[str, Any]:
        """The game's options are stored beside the other keys."""
        stored = asdict(self)
        return {**stored.pop("options"), **stored}

    @classmethod
    def decode(cls, stored: dict[str, Any]) -> Self:
        """Raises ValueError if it is not what `encode` gave."""
        shared = {"auto_show", *(each.name for each in fields(cls))}
        options = {key: value for key, value in stored.items() if key not in shared and isinstance(value, bool | str)}
        first_release = {"routine_moves": stored.get("auto_show", True)}
        plan = msgspec.convert(first_release | stored | {"options": options}, cls)
        if plan.first not in (None, *range(len(plan.players))):
            raise ValueError(f"there is no seat {plan.first}")
        return replace(  # A later release may offer more choices.
            plan,
            language=known_language(plan.language),
            length=plan.length if plan.length in LENGTHS else "normal",
            timer=plan.timer if plan.timer in TIMERS else 0,
        )

    @classmethod
    def of(cls, match: Match) -> Self:
        """The plan for a record that has no table file: every seat is a person's."""
        header = match.header
        players = tuple(Player(name, COLOURS[seat]) for seat, name in enumerate(header.players))
        book = rulebook(header.game)
        variant, language = book.variant_named(header.variant), known_language(header.extras.get("language"))
        rules = dict(match.game.resolved_rules)
        if not header.rules.keys() >= book.resolve(variant, len(players)).keys():
            # An earlier release wrote these rules. Its most players was that release's limit, and no house rule.
            rules["players"] = rules["players"] | {"max": max(rules["players"]["max"], *book.player_counts(variant))}
        plan = cls(header.game, variant, players, language=language)
        return replace(plan, house_rules=plan.as_house_rules(rules))


def _differences(rules: Rules, usual: Rules) -> dict[str, Any]:
    return {
        key: _differences(value, usual.get(key, {})) if isinstance(value, dict) else value
        for key, value in rules.items()
        if key not in usual or value != usual[key]
    }
