"""Clue Diced on the shelf: its box, and the way to each of its parts."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from gameshelf.games.clue_diced.options import CHILDREN, MURDERS_SETTING, ON_PAPER, ROUTINE_MOVES
from gameshelf.i18n import say
from gameshelf.presenters.game_box import CastText, GameBox, NamedRules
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


class ClueDicedEntry(FullEntry):
    id = "clue-diced"
    box = GameBox(
        title=say("Clue Diced"),
        tagline=say("Roll the suspects. Unmask the gang."),
        players=say("3–4 players"),
        age=say("Age 8+"),
        length=say("15 min"),
        variants={
            "detective": (say("Detective"), say("Twelve cards. Find the brains and the brawn.")),
            "master": (say("Master Detective"), say("Eighteen cards. Find the brains, the brawn and the driver.")),
        },
        named_rules=(
            NamedRules(
                say("Sharp eyes"),
                say("Every bonus shows you something, so cases are short."),
                {"bonus_die": ["magnifier"] * 4 + ["eye"] * 2},
            ),
            NamedRules(
                say("Questions only"),
                say("No peeking: all that you learn, you must ask for."),
                {"bonus_die": ["question"] * 4 + ["finger"] * 2},
            ),
        ),
        default_start=say("A new player, or at random"),
        start_question=say("Youngest (goes first)"),
        settings=(ROUTINE_MOVES, CHILDREN, MURDERS_SETTING),
        paper=ON_PAPER,
        solo=say("Casebook"),
        cast=CastText(
            title=say("Clue Diced suspects"),
            hint=say("Drop a photo on a suspect to put one of the family in the line-up."),
            invitation=say("Your own suspects"),
        ),
    )
    phone_folder = Path(__file__).with_name("phone")
    slow_modules = (
        "gameshelf.engine.clue_diced.game",
        "gameshelf.bots.clue_diced",
        "gameshelf.games.clue_diced.presenters.presenter",
        "gameshelf.games.clue_diced.views.pieces.cards_and_boards",
        "gameshelf.games.clue_diced.views.board.base_table",
        "gameshelf.games.clue_diced.views.table",
        "gameshelf.games.clue_diced.views.lesson",
    )

    def for_new_match(self, plan: "Plan", luck: "Luck") -> "Plan":
        from gameshelf.games.clue_diced.presenters.case_stories import with_new_case

        return with_new_case(plan, luck)

    def first_seat(self, plan: "Plan", luck: "Luck") -> int | None:
        from gameshelf.games.clue_diced.presenters.lesson.offer import new_players

        seats = new_players(plan.players)
        return luck.pick(seats) if seats else None

    def rename_player(self, name: str, new_name: str) -> None:
        from gameshelf.games.clue_diced.detective_profiles import rename_detective

        rename_detective(name, new_name)

    def forget_player(self, name: str) -> None:
        from gameshelf.games.clue_diced.detective_profiles import forget_detective

        forget_detective(name)

    def bots(self, plan: "Plan", *, remember: bool = False, seats_a_child: bool = False) -> "Bots":
        from gameshelf.bots.clue_diced import ClueBots

        return ClueBots()

    def presenter(self, plan: "Plan") -> "Presenter[Any]":
        from gameshelf.games.clue_diced.presenters.presenter import CluePresenter

        return CluePresenter(plan)

    def phone_screens(self, presenter: "Presenter[Any]") -> "PhoneScreens[Any]":
        from gameshelf.games.clue_diced.presenters.phone_screens import CluePhone

        return CluePhone(presenter)

    def speech(self, plan: "Plan") -> "Speech[Any]":
        from gameshelf.games.clue_diced.presenters.speech import ClueSpeech

        return ClueSpeech(plan)

    def summary(self, room: "View") -> "Summary[Any]":
        from gameshelf.engine.clue_diced.view import ClueView
        from gameshelf.games.clue_diced.presenters.summary import ClueSummary

        assert isinstance(room, ClueView)
        return ClueSummary(room)

    def manual(self, rules: "Rules", player_count: int | None, *, is_default: bool) -> "Iterable[Chapter]":
        from gameshelf.games.clue_diced.presenters.manual import chapters

        return chapters(rules, player_count, is_default=is_default)

    def rule_differences(self, rules: "Rules", usual: "Rules") -> "Iterable[AnyText]":
        from gameshelf.games.clue_diced.presenters.house_rules import differences

        return differences(rules, usual)

    def views(self) -> "GameViews":
        from gameshelf.games.clue_diced.views.game_views import VIEWS

        return VIEWS

    def answer_in_self_test(self, user: "SimulatedUser", page: "TablePage") -> None:
        from gameshelf.games.clue_diced.selftest import answer

        answer(user, page)
