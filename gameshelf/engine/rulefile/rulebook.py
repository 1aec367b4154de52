"""A game's shipped rules, and the layering of variants, player counts and house rules over them."""

from collections.abc import Container, Iterator, Mapping
from functools import reduce
from typing import Any, Generic, Protocol, TypeVar

from gameshelf.engine.rulefile.schema import (
    BadRules,
    Choice,
    Findings,
    Flaw,
    Mistake,
    Option,
    Rules,
    Section,
    Text,
    Whole,
    name_among,
)
from gameshelf.engine.rulefile.tree import Entries, Node, Scalar
from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import all_of, say, series, wording

SEAT_COUNTS = range(2, 13)  # There are twelve pawns.
UNKNOWN_GAME = wording("unknown game {name}")
_UNKNOWN_VARIANT = wording("unknown variant {name}")
_LAYERING_KEYS = ("by_players", "variants", "extends")


class RulesChecker(Protocol):
    """What a rulebook needs of a `Game` class."""

    @property
    def id(self) -> str: ...

    @property
    def schema(self) -> Section: ...

    @property
    def standalone_variants(self) -> tuple[str, ...]: ...

    @property
    def variant_keys(self) -> tuple[str, ...]: ...

    def flaws(self, rules: Rules, player_count: int) -> Iterator[Flaw]: ...

    def dead_ends(self, rules: Rules, player_count: int) -> Iterator[Flaw]: ...


G = TypeVar("G", bound=RulesChecker)


class Rulebook(Generic[G]):
    def __init__(self, game: G, shipped: Node) -> None:
        self.game = game
        variants = value_at(shipped, "variants")
        names = [key for key, _ in variants.entries] if isinstance(variants, Entries) else []
        self.variants = tuple(name.text for name in names if isinstance(name, Scalar) and name.text)
        findings = Findings()
        self._shipped: Rules = self._schema(SEAT_COUNTS, dict.fromkeys(self.variants, SEAT_COUNTS)).read(
            shipped, (), findings
        )
        if findings.mistakes:
            raise BadRules(findings.mistakes)
        self._counts = {variant: _player_counts(self.resolve(variant)) for variant in self.variants}

    def player_counts(self, variant: str | None = None) -> range:
        """The sizes of table that a variant seats, or the default one. House rules can only narrow them."""
        return self._counts[variant or self.variants[0]]

    def applies(self, house: Rules, variant: str) -> bool:
        """Whether house rules count in a game of this variant. A header's rules always do."""
        return variant not in self.game.standalone_variants or house.get("extends") == variant

    def variant_named(self, name: str) -> str:
        if variant := name_among(name, self.variants):
            return variant
        unknown = wording("unknown variant {name}: {game} has {variants}")
        raise BadInput(unknown(name=excerpt(name), game=self.game.id, variants=all_of(self.variants)))

    def read_house_rules(self, tree: Node, variant: str | None = None, winnable_by: Container[int] = ()) -> Rules:
        """The checked values of a rules file or a record's header, or `BadRules` with every mistake.

        A dead end is a mistake only for the numbers of players in `winnable_by`.
        """
        findings = Findings()
        variant = variant or self._extended_by(tree)
        # A copy of the shipped file has the usual counts, whichever variant it extends.
        counts = (*self.player_counts(), *self.player_counts(variant))
        house: Rules = self._schema(range(min(counts), max(counts) + 1), self._counts).read(tree, (), findings)
        if isinstance(tree, Entries):
            for flaw in self._flaws(house, variant, winnable_by):
                path = next((path for key in flaw.keys for path in findings.lines if path[-1] == key), ())
                line = findings.lines.get(path, tree.line)
                findings.mistakes.append(Mistake(line, flaw.message, path, flaw.problem or flaw.message))
        if findings.mistakes:
            raise BadRules(findings.mistakes)
        return house

    def variant_of(self, house: Rules) -> str:
        return str(house.get("extends", self.variants[0]))

    def _extended_by(self, tree: Node) -> str:
        extends = value_at(tree, "extends")
        return (isinstance(extends, Scalar) and name_among(extends.text or "", self.variants)) or self.variants[0]

    def resolve(self, variant: str, player_count: int | None = None, house: Rules | None = None) -> dict[str, Any]:
        """The rules in force, in six layers. A later one wins.

        They are the shipped file's base, variant and player count, and then the same three of the house rules.
        """
        layers = [
            layer
            for source in (self._shipped, house or {})
            for layer in (
                {key: value for key, value in source.items() if key not in _LAYERING_KEYS},
                source.get("variants", {}).get(variant, {}),
                source.get("by_players", {}).get(str(player_count), {}),
            )
        ]
        return reduce(merged, layers, {})

    def flattened(self, house: Rules) -> dict[str, Any]:
        """House rules merged with the shipped file, as one complete file of the same shape."""
        variant = self.variant_of(house)
        rules = self.resolve(variant, None, house)
        shape = merged(self._shipped, house)
        if "by_players" in shape:
            rules["by_players"] = {
                count: _in_shape(self.resolve(variant, int(count), house), layer)
                for count, layer in sorted(shape["by_players"].items(), key=lambda entry: int(entry[0]))
            }
        rules["variants"] = {
            name: _in_shape(self.resolve(name, None, house), layer)
            if self.applies(house, name)
            else self._shipped["variants"][name]
            for name, layer in shape["variants"].items()
        }
        return rules

    def _flaws(self, house: Rules, variant: str, winnable_by: Container[int]) -> Iterator[Flaw]:
        counts, seated = _player_counts(self.resolve(variant, None, house)), self.player_counts(variant)
        if changed := list(self._changed_variant_keys(house, variant)):
            yield from changed
            return
        if not set(counts) <= set(seated):
            problem = say(
                "the variant {variant} seats only {counts}", variant=variant, counts=series(list(map(str, seated)))
            )
            yield Flaw.of("players", problem)
            return
        if not counts:
            problem = say("min ({least}) is more than max ({most})", least=counts.start, most=counts.stop - 1)
            yield Flaw.of("players", problem)
        found: dict[tuple[str, ...], Flaw] = {}
        for count in counts:
            for flaw in self.game.flaws(self.resolve(variant, count, house), count):
                found.setdefault(flaw.keys, flaw)
        yield from found.values()
        for count in counts:
            if count in winnable_by:
                dead_ends = self.game.dead_ends(self.resolve(variant, count, house), count)
                yield from (flaw for flaw in dead_ends if flaw.keys not in found)

    def _changed_variant_keys(self, house: Rules, variant: str) -> Iterator[Flaw]:
        for key in self.game.variant_keys:
            values = {self.resolve(variant, count, house).get(key) for count in (None, *self.player_counts(variant))}
            for value in values - {self.resolve(variant).get(key)}:
                yield Flaw.of(key, say("{value} comes with its variant: choose that with extends", value=value))

    def _schema(self, counts: range, counts_by_variant: Mapping[str, range]) -> Section:
        layer = self.game.schema
        variants = {
            name: Section({"players": _players_option(own), **layer.options}) for name, own in counts_by_variant.items()
        }
        common: dict[str, Option] = {
            "game": Choice(UNKNOWN_GAME, [self.game.id]),
            "title": Text(200),
            "extends": Choice(_UNKNOWN_VARIANT, self.variants),
            "players": _players_option(counts),
            "by_players": Section({str(each): layer for each in counts}, wording("unknown number of players {name}")),
            "variants": Section(variants, _UNKNOWN_VARIANT),
        }
        return Section(common | dict(layer.options))


def value_at(tree: Node, name: str) -> Node | None:
    entries = tree.entries if isinstance(tree, Entries) else ()
    return next(
        (value for key, value in entries if isinstance(key, Scalar) and name_among(key.text or "", [name])), None
    )


def merged(under: Rules, over: Rules) -> dict[str, Any]:
    """Maps merge; lists and plain values replace."""
    return dict(under) | {
        key: merged(under.get(key, {}), value) if isinstance(value, dict) else value for key, value in over.items()
    }


def _in_shape(rules: Rules, shape: Rules) -> dict[str, Any]:
    """Only those values of `rules` for which `shape` has a key."""
    return {key: _in_shape(rules[key], part) if isinstance(part, dict) else rules[key] for key, part in shape.items()}


def _players_option(counts: range) -> Section:
    return Section(dict.fromkeys(("min", "max"), Whole(counts[0], counts[-1])))


def _player_counts(rules: Rules) -> range:
    return range(rules["players"]["min"], rules["players"]["max"] + 1)
