"""Left Center Right's panel, and the moves that come of it."""

from collections.abc import Sequence

from gameshelf.engine.left_center_right.moves import Take, Throw
from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.left_center_right.view import LcrView, Rolled, Threw
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.view import Event
from gameshelf.games.left_center_right.presenters import status_text
from gameshelf.i18n import AnyText, say, shortened
from gameshelf.presenters.panel import Button, Draft, Panel, PanelOption, PanelStep
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Driver

CONFIRM = "confirm"


def seat_key(seat: Seat) -> str:
    return f"seat:{seat}"


class LcrPresenter(Presenter[LcrView]):
    has_secrets = False

    def panel(self, snapshot: Snapshot[LcrView]) -> Panel:
        view = snapshot.view
        if not snapshot.prompts:
            return Panel((PanelStep("over" if view.outcome else "watching", status_text.waiting(view)),))
        if view.phase is Phase.THROW:
            options: tuple[PanelOption, ...] = ()
            button = Button(CONFIRM, say("Throw"), "primary", icon="dice")
        else:
            options = tuple(_target(view, seat) for seat in range(len(view.players)) if seat != view.thrower)
            button = Button(CONFIRM, say("Take a chip"), "primary", blockers=(say("Pick a player"),), icon="check")
        step = PanelStep(view.phase.value, status_text.asking(view), options, buttons=(button,))
        return Panel((step,), status_text.tip(view))

    def move(self, snapshot: Snapshot[LcrView], button: str, draft: Draft) -> PlayerMove:
        seat = snapshot.view.thrower
        return Throw(seat) if snapshot.view.phase is Phase.THROW else Take(seat, int(draft.picks[0].partition(":")[2]))

    def goal(self, view: LcrView) -> AnyText:
        return say("Be the last one who has a chip, and the pot is yours.")

    def narrate(self, event: Event, view: LcrView) -> AnyText:
        return status_text.narration(event, view)

    def seat_status(self, view: LcrView, seat: Seat) -> AnyText:
        return status_text.chips(view.chips[seat])

    def history(self, view: LcrView) -> Sequence[Event]:
        return [event for event in view.log if not isinstance(event, Threw)]

    def is_watched(self, event: Event) -> bool:
        return isinstance(event, Rolled)

    def go_on_button(self, snapshot: Snapshot[LcrView]) -> str:
        """The end screen comes by itself: a button with only words on it would stop a child."""
        return ""

    def stopping_rule(self, view: LcrView) -> AnyText:
        return status_text.STOPPING_RULE

    def may_skip_ahead(self, snapshot: Snapshot[LcrView]) -> bool:
        holding = (player for player, chips in zip(snapshot.players, snapshot.view.chips, strict=True) if chips)
        return all(player.driver is Driver.BOT for player in holding)


def _target(view: LcrView, seat: Seat) -> PanelOption:
    name, held = view.players[seat], view.chips[seat]
    return PanelOption(
        seat_key(seat),
        name,
        barred="" if held else say("{name} has no chip to take", name=shortened(name)),
        note=status_text.chips(held),
        button=say("Take a chip from {name}", name=shortened(name)),
        seat=seat,
    )
