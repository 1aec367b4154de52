"""Left Center Right on the shelf: its box, and the way to each of its parts."""

from typing import TYPE_CHECKING, Any

from gameshelf.i18n import say, wording
from gameshelf.presenters.game_box import GameBox, NamedRules
from gameshelf.selftest.entry import FullEntry

if TYPE_CHECKING:
    from collections.abc import Iterable

    from gameshelf.bots.base import Bots
    from gameshelf.engine.rulefile.schema import Rules
    from gameshelf.engine.view import View
    from gameshelf.i18n import AnyText
    from gameshelf.presenters.game_summary import Summary
    from gameshelf.presenters.manual_chapter import Chapter
    from gameshelf.presenters.phone_screens import PhoneScreens
    from gameshelf.presenters.presenter import Presenter
    from gameshelf.presenters.speech import Speech
    from gameshelf.selftest.simulated_user import SimulatedUser
    from gameshelf.storage.plans import Plan
    from gameshelf.views.game.game_views import GameViews
    from gameshelf.views.play.page import TablePage


class LeftCenterRightEntry(FullEntry):
    id = "left-center-right"
    box = GameBox(
        title=say("Left Center Right"),
        tagline=say("Throw the dice. Keep the last chip."),
        players=say("3–12 players"),
        age=say("Age 4+"),
        length=say("10 min"),
        variants={
            "standard": (say("Standard"), say("All luck, and nothing to read. Just throw!")),
            "wild": (say("Wild"), say("Each die has a star, which takes a chip from anyone you choose.")),
        },
        named_rules=(
            NamedRules(
                say("Hungry pot"),
                say("Two sides of each die feed the pot, so games are short."),
                {"extends": "standard", "die": ["left", "center", "center", "right", "dot", "dot"]},
            ),
            NamedRules(say("Big handfuls"), say("Five chips each, and up to five dice."), {"chips": 5, "dice": 5}),
            NamedRules(
                say("Shooting stars"),
                say("Each die has two stars."),
                {"extends": "wild", "die": ["left", "center", "right", "wild", "wild", "dot"]},
            ),
        ),
        default_start=say("Pick at random"),
        start_question=say("First to throw"),
        length_meaning=wording("Chips each: {chips}"),
    )

    def bots(self, plan: "Plan", *, remember: bool = False, seats_a_child: bool = False) -> "Bots":
        from gameshelf.bots.left_center_right import LcrBots

        return LcrBots()

    def has_bot_levels(self, plan: "Plan") -> bool:
        return "wild" in plan.rules["die"]

    def presenter(self, plan: "Plan") -> "Presenter[Any]":
        from gameshelf.games.left_center_right.presenters.presenter import LcrPresenter

        return LcrPresenter(plan)

    def phone_screens(self, presenter: "Presenter[Any]") -> "PhoneScreens[Any]":
        from gameshelf.games.left_center_right.presenters.phone_screens import LcrPhone

        return LcrPhone(presenter)

    def speech(self, plan: "Plan") -> "Speech[Any]":
        from gameshelf.games.left_center_right.presenters.speech import LcrSpeech

        return LcrSpeech(plan)

    def summary(self, room: "View") -> "Summary[Any]":
        from gameshelf.engine.left_center_right.view import LcrView
        from gameshelf.games.left_center_right.presenters.summary import LcrSummary

        assert isinstance(room, LcrView)
        return LcrSummary(room)

    def manual(self, rules: "Rules", player_count: int | None, *, is_default: bool) -> "Iterable[Chapter]":
        from gameshelf.games.left_center_right.presenters.manual import chapters

        return chapters(rules, player_count, is_default=is_default)

    def rule_differences(self, rules: "Rules", usual: "Rules") -> "Iterable[AnyText]":
        from gameshelf.games.left_center_right.presenters.house_rules import differences

        return differences(rules, usual)

    def views(self) -> "GameViews":
        from gameshelf.games.left_center_right.views.game_views import VIEWS

        return VIEWS

    def answer_in_self_test(self, user: "SimulatedUser", page: "TablePage") -> None:
        from gameshelf.games.left_center_right.selftest import answer

        answer(user, page)
