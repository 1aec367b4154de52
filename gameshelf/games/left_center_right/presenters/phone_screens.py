"""The dice and the chips, for the phone's plain screen."""

from collections.abc import Sequence

from gameshelf.engine.left_center_right.rules import Face
from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.left_center_right.view import LcrView, Rolled, Won
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.left_center_right.presenters import second_person
from gameshelf.games.left_center_right.presenters.presenter import CONFIRM
from gameshelf.games.left_center_right.presenters.status_text import FACE_NAMES, picture
from gameshelf.i18n import AnyText, say, say_n, shortened
from gameshelf.presenters.phone_blocks import Art, Block, PicturesBlock, Pile
from gameshelf.presenters.phone_screens import PhoneScreens
from gameshelf.presenters.snapshot import Snapshot

_MOST_CHIPS_SHOWN = 24


class LcrPhone(PhoneScreens[LcrView]):
    suspense = say("The dice are rolling on the big screen.")

    def waiting(self, view: LcrView) -> AnyText:
        """At the end the picture of the winners says who they are."""
        return say("The game is over.") if view.outcome else second_person.waiting(view)

    def narrate(self, event: Event, view: LcrView) -> AnyText:
        return "" if isinstance(event, Won) else second_person.narration(event, view) or super().narrate(event, view)

    def scene(self, snapshot: Snapshot[LcrView]) -> Sequence[Block]:
        view = snapshot.view
        if view.outcome:
            return []
        if view.phase is Phase.THROW and snapshot.prompts:
            dice = (Art(picture(Face.DOT)),) * view.dice
            return [*_latest_throw(view), PicturesBlock(dice, "large", str(view.turn), presses=CONFIRM)]
        return _latest_throw(view)

    def tokens(self, view: LcrView, seat: Seat) -> Sequence[Art]:
        return _chips(view.chips[seat])

    def pile(self, view: LcrView) -> Pile:
        label = say_n("The pot holds {count} chip", "The pot holds {count} chips", view.pot)
        return Pile(Art(picture("pot"), label), _chips(view.pot), view.pot)


def _chips(count: int) -> tuple[Art, ...]:
    return (Art(picture("chip")),) * min(count, _MOST_CHIPS_SHOWN)


def _latest_throw(view: LcrView) -> list[Block]:
    """With its thrower, since the headline may name the next player already."""
    rolls = [event for event in view.log if isinstance(event, Rolled)]
    if not rolls:
        return []
    seat, faces = rolls[-1].seat, tuple(Art(picture(face), FACE_NAMES[face]) for face in rolls[-1].faces)
    caption = say("You threw") if seat == view.seat else say("{name} threw", name=shortened(view.players[seat]))
    return [PicturesBlock(faces, "small", str(len(rolls)), caption=caption, seat=seat, area="answer")]
