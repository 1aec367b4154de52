"""Answers one question at a Dixit table."""

from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import DixitView
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.views.play.page import TablePage

_CLUES = ("homesick", "a storm in a teacup", "against all odds", "Monday morning", "the great escape")


def answer(user: SimulatedUser, page: TablePage) -> None:
    view: DixitView = page.table.snapshot.view
    spots = page.table.stage.spots
    choosable = [spot for key, spot in spots.items() if key.startswith(("hand:", "slot:")) and spot.piece.on_click]
    match view.phase:
        case Phase.CLAIM:
            user.see("dixit-claim")
            if not page.table.step.options:
                user.press(user.find_all("claim-")[0])
                return
            user.press(next(spot for spot in spots.values() if spot.piece.on_click))
        case Phase.TELL:
            if f"dixit-zoom{user.scene}" not in user.seen:
                user.zoom(choosable[0], "dixit-zoom")
            user.press(user.random.choice(choosable))
            user.type("entry", user.random.choice(_CLUES))
        case Phase.GIVE | Phase.VOTE:
            count = view.rules.cards_given if view.phase is Phase.GIVE else user.random.choice((1, view.rules.votes))
            if view.seat is None:  # The room's view does not mark the voter's own card, which they remember.
                allowed = page.host.view(page.table.snapshot.prompts[0].seat)
                assert isinstance(allowed, DixitView)
                choosable = [spots[f"slot:{slot}"] for slot in allowed.open_slots]
            for card in user.random.sample(choosable, count):
                user.press(card)
        case _:
            user.type("entry", "It is how I feel on most days.")
    user.see(f"dixit-{view.phase}")
    user.press("confirm")
