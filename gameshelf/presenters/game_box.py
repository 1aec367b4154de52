"""What the launcher and set-up say of a game, and the choices that set-up offers for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from gameshelf.i18n import AnyText, Message, Wording

if TYPE_CHECKING:
    from gameshelf.storage.plans import Plan


@dataclass(frozen=True, kw_only=True)
class CastText:
    """The words about a game's characters, whom people may replace in the studio."""

    title: Message
    hint: Message
    invitation: Message  # On set-up's button that leads to them.


@dataclass(frozen=True, kw_only=True)
class TableSetting:
    """One of set-up's "More choices". It sets the field of `Plan` that `key` names."""

    key: str
    title: Message
    meaning: Message
    values: Mapping[Any, AnyText] = field(default_factory=dict)  # With their labels, the default first. Or a tick box.

    def is_offered(self, plan: "Plan") -> bool:
        return True

    def value_in(self, plan: "Plan") -> object:
        return getattr(plan, self.key)

    def applied(self, plan: "Plan", value: Any) -> "Plan":
        return replace(plan, **{self.key: value})


class GameSetting(TableSetting):
    """A tick box that only one game has, and that is off by default. It is kept in `Plan.options`."""

    def is_on(self, plan: "Plan") -> bool:
        return bool(plan.options.get(self.key))

    def value_in(self, plan: "Plan") -> object:
        return self.is_on(plan)

    def applied(self, plan: "Plan", value: Any) -> "Plan":
        return plan.with_options(**{self.key: value})


class StoredSetting(GameSetting):
    """A tick that a family has stored is honoured, and is offered until they take it off."""

    def is_offered(self, plan: "Plan") -> bool:
        return self.is_on(plan)


@dataclass(frozen=True)
class NamedRules:
    """Ready-made house rules, which set-up lists."""

    title: Message
    meaning: Message
    rules: Mapping[str, Any]  # Keys of a rules file.
    not_in: tuple[str, ...] = ()  # The variants in which they would mean nothing.


@dataclass(frozen=True, kw_only=True)
class GameBox:
    title: Message
    tagline: Message
    players: Message
    age: Message
    length: Message
    variants: Mapping[str, tuple[Message, Message]]  # By the rules file's name: a label and what it means.
    # Those that set-up offers as a tick box, which says what they mean, each with the variant that it belongs to.
    ticked_variants: Mapping[str, str] = field(default_factory=dict)
    default_start: Message  # What set-up calls leaving the first seat open.
    start_question: Message
    length_meaning: Wording | None = None  # In a game with Short and Long. Its fields are keys of the rules in force.
    settings: tuple[TableSetting, ...] = ()
    paper: TableSetting | None = None  # The choice of notes on paper, in a game that can be played so.
    named_rules: tuple[NamedRules, ...] = ()
    cast: CastText | None = None
    solo: Message | None = None  # The name of its page for one player, if it has one.
