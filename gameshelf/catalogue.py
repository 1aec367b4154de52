"""The games on the shelf: the one place where shared code meets them.

An entry imports each part of its game only when it is asked for it, so the launcher starts without loading any.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import Message, Wording, all_of, say, wording

if TYPE_CHECKING:
    from gameshelf.bots.base import Bots
    from gameshelf.engine.game import Game
    from gameshelf.presenters.phone import PhoneScreens
    from gameshelf.presenters.presenter import Presenter
    from gameshelf.presenters.summary import Summary
    from gameshelf.selftest.playing import Answerer
    from gameshelf.views.game import GameViews


@dataclass(frozen=True, kw_only=True)
class Cast:
    """A game's characters, whom people may replace in the studio."""

    rules_key: str  # Where the rules give each one's name, by colour. A portrait is `portraits/` and that colour.
    title: Message
    hint: Message
    invitation: Message  # Set-up's way to them.


@dataclass(frozen=True, kw_only=True)
class Option:
    """One of set-up's "More choices"."""

    key: str  # The field of `Plan` that it sets.
    title: Message
    meaning: Message
    values: Mapping[Any, str] = field(default_factory=dict)  # With their labels, the usual first. Or it is a tick box.


@dataclass(frozen=True, kw_only=True)
class Lengths:
    """Short and Long, as rules laid over the variant. Normal changes nothing."""

    rules: Mapping[str, Mapping[str, Any]]  # For "short" and "long".
    meaning: Wording  # Its fields are keys of the rules in force.


@dataclass(frozen=True, kw_only=True)
class Box:
    """What the launcher and set-up say of a game."""

    title: Message
    tagline: Message
    players: Message
    age: Message
    length: Message
    variants: Mapping[str, tuple[Message, Message]]  # By the rules file's name: a label and what it means.
    default_start: Message  # What set-up calls leaving the first seat open.
    start_question: Message
    lengths: Lengths | None = None
    options: tuple[Option, ...] = ()
    cast: Cast | None = None
    solo: Message | None = None  # What its page for one player is called, if `GameViews` has one.


class Entry(ABC):
    id: ClassVar[str]  # Also the name of its rules file, and of its pictures in `resources/art/`.
    box: ClassVar[Box]

    @abstractmethod
    def engine(self) -> "type[Game[Any]]": ...

    @abstractmethod
    def bots(self) -> "type[Bots]": ...

    @abstractmethod
    def presenter(self) -> "type[Presenter[Any]]": ...

    def phone_screens(self) -> "type[PhoneScreens[Any]]":
        from gameshelf.presenters.phone import PhoneScreens

        return PhoneScreens

    def summary(self) -> "type[Summary[Any]]":
        from gameshelf.presenters.summary import Summary

        return Summary

    @abstractmethod
    def views(self) -> "GameViews": ...

    @abstractmethod
    def self_test(self) -> "Answerer": ...


class _Dixit(Entry):
    id = "dixit"
    box = Box(
        title=say("Dixit"),
        tagline=say("Say a little. Let them dream the rest."),
        players=say("3–12 players"),
        age=say("Age 8+"),
        length=say("30 min"),
        variants={
            "standard": (
                say("Finders score"),
                say("Votes on your card score only if you, or nobody, found the right one. The box differs."),
            ),
            "publisher": (
                say("Decoys too (the box)"),
                say("As in the box’s rulebook: votes on your card score even if you miss."),
            ),
        },
        default_start=say("Whoever has a clue first"),
        start_question=say("First storyteller"),
        lengths=Lengths(
            rules={"short": {"target_score": 15}, "long": {"target_score": 45}},
            meaning=wording("Play to a score of {target_score:,}."),
        ),
        options=(
            Option(
                key="children",
                title=say("Children are playing"),
                meaning=say("Bots tell no clues that only grown-ups would get."),
            ),
        ),
    )

    def engine(self) -> "type[Game[Any]]":
        from gameshelf.engine.dixit.game import Dixit

        return Dixit

    def bots(self) -> "type[Bots]":
        from gameshelf.bots.dixit.bots import DixitBots

        return DixitBots

    def presenter(self) -> "type[Presenter[Any]]":
        from gameshelf.games.dixit.presenters.presenter import DixitPresenter

        return DixitPresenter

    def phone_screens(self) -> "type[PhoneScreens[Any]]":
        from gameshelf.games.dixit.presenters.phone import DixitPhone

        return DixitPhone

    def summary(self) -> "type[Summary[Any]]":
        from gameshelf.games.dixit.presenters.summary import DixitSummary

        return DixitSummary

    def views(self) -> "GameViews":
        from gameshelf.games.dixit.views.parts import VIEWS

        return VIEWS

    def self_test(self) -> "Answerer":
        from gameshelf.games.dixit.selftest import answer

        return answer


class _ClueDiced(Entry):
    id = "clue-diced"
    box = Box(
        title=say("Clue Diced"),
        tagline=say("Roll the suspects. Unmask the gang."),
        players=say("3–4 players"),
        age=say("Age 8+"),
        length=say("15 min"),
        variants={
            "detective": (say("Detective"), say("Twelve cards. Find the brains and the brawn.")),
            "master": (say("Master Detective"), say("Eighteen cards. Find the brains, the brawn and the driver.")),
        },
        default_start=say("Pick at random"),
        start_question=say("Youngest (goes first)"),
        options=(
            Option(
                key="routine_moves",
                title=say("Show cards automatically"),
                meaning=say("Saves passing the screen. Repeats a card already shown, if it can."),
            ),
            Option(
                key="no_murders",
                title=say("Leave out the murders"),
                meaning=say("Every case is a robbery, in which nobody gets hurt."),
            ),
        ),
        solo=say("Casebook"),
        cast=Cast(
            rules_key="characters",
            title=say("Clue Diced suspects"),
            hint=say("Drop a photo on a suspect to put one of the family in the line-up."),
            invitation=say("Your own suspects"),
        ),
    )

    def engine(self) -> "type[Game[Any]]":
        from gameshelf.engine.clue_diced.game import ClueDiced

        return ClueDiced

    def bots(self) -> "type[Bots]":
        from gameshelf.bots.clue_diced import ClueBots

        return ClueBots

    def presenter(self) -> "type[Presenter[Any]]":
        from gameshelf.games.clue_diced.presenters.presenter import CluePresenter

        return CluePresenter

    def phone_screens(self) -> "type[PhoneScreens[Any]]":
        from gameshelf.games.clue_diced.presenters.phone import CluePhone

        return CluePhone

    def summary(self) -> "type[Summary[Any]]":
        from gameshelf.games.clue_diced.presenters.summary import ClueSummary

        return ClueSummary

    def views(self) -> "GameViews":
        from gameshelf.games.clue_diced.views.parts import VIEWS

        return VIEWS

    def self_test(self) -> "Answerer":
        from gameshelf.games.clue_diced.selftest import answer

        return answer


class _LeftCenterRight(Entry):
    id = "left-center-right"
    box = Box(
        title=say("Left Center Right"),
        tagline=say("Throw the dice. Keep the last chip."),
        players=say("3–12 players"),
        age=say("Age 4+"),
        length=say("10 min"),
        variants={
            "standard": (say("Standard"), say("All luck, and nothing to read. Just throw!")),
            "wild": (say("Wild"), say("Each die has a star, which takes a chip from anyone you choose.")),
        },
        default_start=say("Pick at random"),
        start_question=say("First to throw"),
        lengths=Lengths(rules={"short": {"chips": 2}, "long": {"chips": 5}}, meaning=wording("Chips each: {chips}")),
    )

    def engine(self) -> "type[Game[Any]]":
        from gameshelf.engine.left_center_right.game import LeftCenterRight

        return LeftCenterRight

    def bots(self) -> "type[Bots]":
        from gameshelf.bots.left_center_right import LcrBots

        return LcrBots

    def presenter(self) -> "type[Presenter[Any]]":
        from gameshelf.games.left_center_right.presenters.presenter import LcrPresenter

        return LcrPresenter

    def phone_screens(self) -> "type[PhoneScreens[Any]]":
        from gameshelf.games.left_center_right.presenters.phone import LcrPhone

        return LcrPhone

    def summary(self) -> "type[Summary[Any]]":
        from gameshelf.games.left_center_right.presenters.summary import LcrSummary

        return LcrSummary

    def views(self) -> "GameViews":
        from gameshelf.games.left_center_right.views.parts import VIEWS

        return VIEWS

    def self_test(self) -> "Answerer":
        from gameshelf.games.left_center_right.selftest import answer

        return answer


GAMES: Mapping[str, Entry] = {entry.id: entry for entry in (_Dixit(), _ClueDiced(), _LeftCenterRight())}


def entry_for(game: str) -> Entry:
    """For a name that came from outside. Raises `BadInput`."""
    if game not in GAMES:
        raise BadInput(say("unknown game {name}: the games are {games}", name=excerpt(game), games=all_of(list(GAMES))))
    return GAMES[game]
