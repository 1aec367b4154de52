"""Dixit on the shelf: its box, and the way to each of its parts."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from gameshelf.games.dixit.options import CHILDREN, VARIANTS, deals_hands
from gameshelf.i18n import say, wording
from gameshelf.presenters.game_box import GameBox, NamedRules
from gameshelf.selftest.entry import FullEntry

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
    from gameshelf.selftest.simulated_user import SimulatedUser
    from gameshelf.storage.plans import Plan
    from gameshelf.views.game.game_views import GameViews
    from gameshelf.views.play.page import TablePage


class DixitEntry(FullEntry):
    id = "dixit"
    box = GameBox(
        title=say("Dixit"),
        tagline=say("Say a little. Let them dream the rest."),
        players=say("1–12 players"),
        age=say("Age 8+"),
        length=say("30 min"),
        variants=VARIANTS,
        ticked_variants={"publisher": "standard"},
        named_rules=(
            NamedRules(
                say("Small hands"),
                say("Four cards each, so that choosing is quicker."),
                {"hand_size": 4},
                not_in=("open", "together"),
            ),
            NamedRules(
                say("Kind to storytellers"),
                say("A clue that is too plain or too deep still scores a point."),
                {"scoring": {"all_found": {"storyteller": 1}, "none_found": {"storyteller": 1}}},
                not_in=("together",),
            ),
            NamedRules(
                say("Two guesses"),
                say("You may vote for two cards. Finding it with one vote scores a point more."),
                {"votes": 2, "scoring": {"single_vote": 1}},
                not_in=("together",),
            ),
        ),
        default_start=say("Whoever has a clue first"),
        start_question=say("First storyteller"),
        length_meaning=wording("Play to a score of {target_score:,}."),
        settings=(CHILDREN,),
    )
    phone_folder = Path(__file__).with_name("phone")
    slow_modules = (
        "gameshelf.engine.dixit.game",
        "gameshelf.games.dixit.presenters.presenter",
        "gameshelf.games.dixit.views.table",
        "gameshelf.bots.dixit.bots",
        # For the decks' thumbnails. A worker that imported these would hold up the window more than these steps do.
        "numpy",
        "PIL.Image",
        "gameshelf.pictures.reading",
    )

    def first_seat(self, plan: "Plan", luck: "Luck") -> int | None:
        people = _people_who_cannot_see_their_cards(plan)
        return luck.pick(people) if people else None

    def default_start(self, plan: "Plan") -> "AnyText":
        return say("Pick at random") if _people_who_cannot_see_their_cards(plan) else self.box.default_start

    def bots(self, plan: "Plan", *, remember: bool = False, seats_a_child: bool = False) -> "Bots":
        from gameshelf.bots.dixit.bots import DixitBots

        children = seats_a_child or CHILDREN.is_on(plan)
        return DixitBots(plan.decks, remember=remember, children=children, language=plan.language)

    def presenter(self, plan: "Plan") -> "Presenter[Any]":
        from gameshelf.games.dixit.presenters.presenter import DixitPresenter

        return DixitPresenter(plan)

    def phone_screens(self, presenter: "Presenter[Any]") -> "PhoneScreens[Any]":
        from gameshelf.games.dixit.presenters.phone_screens import DixitPhone

        return DixitPhone(presenter)

    def speech(self, plan: "Plan") -> "Speech[Any]":
        from gameshelf.games.dixit.presenters.speech import DixitSpeech

        return DixitSpeech(plan)

    def summary(self, room: "View") -> "Summary[Any]":
        from gameshelf.engine.dixit.view import DixitView
        from gameshelf.games.dixit.presenters.summary import summary_of

        assert isinstance(room, DixitView)
        return summary_of(room)

    def manual(self, rules: "Rules", player_count: int | None, *, is_default: bool) -> "Iterable[Chapter]":
        from gameshelf.games.dixit.presenters.manual import chapters

        return chapters(rules, player_count, is_default=is_default)

    def rule_differences(self, rules: "Rules", usual: "Rules") -> "Iterable[AnyText]":
        from gameshelf.games.dixit.presenters.house_rules import differences

        return differences(rules, usual)

    def views(self) -> "GameViews":
        from gameshelf.games.dixit.views.game_views import VIEWS

        return VIEWS

    def answer_in_self_test(self, user: "SimulatedUser", page: "TablePage") -> None:
        from gameshelf.games.dixit.selftest import answer

        answer(user, page)


def _people_who_cannot_see_their_cards(plan: "Plan") -> list[int]:
    """Those who share one screen cannot say who has a clue first, so one of them is picked."""
    people = [seat for seat, player in enumerate(plan.players) if player.is_person]
    return people if len(people) > 1 and not plan.phones and deals_hands(plan) else []
