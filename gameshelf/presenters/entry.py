"""A game's entry: how shared code reaches the parts of a game that need no window."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from gameshelf.presenters.game_box import GameBox

if TYPE_CHECKING:
    from collections.abc import Iterable

    from gameshelf.bots.base import Bots
    from gameshelf.engine.luck import Luck
    from gameshelf.engine.rulefile.schema import Rules
    from gameshelf.engine.view import View
    from gameshelf.i18n import AnyText
    from gameshelf.presenters.game_summary import Summary
    from gameshelf.presenters.manual_chapter import Chapter
    from gameshelf.presenters.phone_screens import PhoneScreens
    from gameshelf.presenters.presenter import Presenter
    from gameshelf.presenters.speech import Speech
    from gameshelf.storage.plans import Plan


class GameEntry(ABC):
    """Each method imports its part only when it is called, so that the launcher starts without loading any game."""

    id: ClassVar[str]  # Also the name of its rules file, and of its pictures in `resources/art/`.
    box: ClassVar[GameBox]
    phone_folder: ClassVar[Path | None] = None  # Holds `main.js` and `style.css`, if the plain screen will not do.

    def for_new_match(self, plan: "Plan", luck: "Luck") -> "Plan":
        """The plan with whatever the game draws anew for each match, such as a story."""
        return plan

    def first_seat(self, plan: "Plan", luck: "Luck") -> int | None:
        """Who starts if set-up names nobody. None leaves it to the rules."""
        return None

    def default_start(self, plan: "Plan") -> "AnyText":
        """What set-up calls leaving the first seat open."""
        return self.box.default_start

    def rename_player(self, name: str, new_name: str) -> None:  # noqa: B027
        """For a game that keeps something of its own for each person. Raises `BadInput` or OSError."""

    def forget_player(self, name: str) -> None:  # noqa: B027
        """Like `rename_player`."""

    @abstractmethod
    def bots(self, plan: "Plan", *, remember: bool = False, seats_a_child: bool = False) -> "Bots":
        """With `remember` they use, and add to, what earlier games taught them."""

    def has_bot_levels(self, plan: "Plan") -> bool:
        """False where bots have nothing to choose, so that set-up does not ask how good they are."""
        return True

    @abstractmethod
    def presenter(self, plan: "Plan") -> "Presenter[Any]": ...

    @abstractmethod
    def manual(self, rules: "Rules", player_count: int | None, *, is_default: bool) -> "Iterable[Chapter]":
        """How to play. With `is_default` no table has chosen these rules, so it also says how the variants differ."""

    @abstractmethod
    def rule_differences(self, rules: "Rules", usual: "Rules") -> "Iterable[AnyText]":
        """What house rules change, in a few words each, for set-up."""

    def phone_screens(self, presenter: "Presenter[Any]") -> "PhoneScreens[Any]":
        from gameshelf.presenters.phone_screens import PhoneScreens

        return PhoneScreens(presenter)

    def speech(self, plan: "Plan") -> "Speech[Any]":
        from gameshelf.presenters.speech import Speech

        return Speech(plan)

    def summary(self, room: "View") -> "Summary[Any]":
        from gameshelf.presenters.game_summary import Summary

        return Summary(room)
