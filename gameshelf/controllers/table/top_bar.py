"""Which buttons the bar above a table offers."""

from enum import Enum, auto
from typing import Any

from gameshelf.controllers.table.autoplay import Pace
from gameshelf.controllers.table.shared_screen import SharedScreen
from gameshelf.engine.view import View
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Driver


class TopBarButton(Enum):
    HIDE_CARDS = auto()
    SEE_CARDS = auto()
    SKIP_AHEAD = auto()
    SKIP_TO_END = auto()
    RESULTS = auto()
    LAST_ROUND = auto()


def offered_buttons(
    drawn: Snapshot[View], screen: SharedScreen, presenter: Presenter[Any], pace: Pace, *, is_last_round: bool
) -> set[TopBarButton]:
    view, out = drawn.view, presenter.spectators(drawn.view)
    is_anyone_in = any(each.driver is not Driver.BOT and seat not in out for seat, each in enumerate(drawn.players))
    has_cards_here = presenter.has_hands and bool(screen.people)
    conditions = {
        TopBarButton.HIDE_CARDS: screen.is_shared and view.seat is not None,
        TopBarButton.SEE_CARDS: has_cards_here and view.seat is None and not view.outcome,
        TopBarButton.SKIP_AHEAD: is_anyone_in and not view.outcome and presenter.may_skip_ahead(drawn),
        TopBarButton.SKIP_TO_END: not is_anyone_in and not view.outcome and pace is not Pace.SKIP_TO_END,
        TopBarButton.RESULTS: screen.is_ending_shown,
        TopBarButton.LAST_ROUND: is_last_round and not view.outcome,
    }
    return {button for button, is_offered in conditions.items() if is_offered}
