"""The dice and the chips, for the phone's plain screen."""

from collections.abc import Sequence

from gameshelf.engine.left_center_right.rules import Face
from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.left_center_right.view import LcrView
from gameshelf.engine.moves import Seat
from gameshelf.games.left_center_right.presenters.presenter import CONFIRM
from gameshelf.games.left_center_right.presenters.status_text import FACE_NAMES, picture
from gameshelf.i18n import say, say_n
from gameshelf.presenters.phone_blocks import Art, Block, PicturesBlock
from gameshelf.presenters.phone_screens import PhoneScreens
from gameshelf.presenters.snapshot import Snapshot

_MOST_CHIPS_SHOWN = 24


class LcrPhone(PhoneScreens[LcrView]):
    suspense = say("The dice are rolling on the big screen.")

    def scene(self, snapshot: Snapshot[LcrView]) -> Sequence[Block]:
        view = snapshot.view
        if view.phase is Phase.THROW and snapshot.prompts:
            dice = (Art(picture(Face.DOT)),) * view.dice
            return [PicturesBlock(dice, "large" if view.dice <= 3 else "medium", str(view.turn), presses=CONFIRM)]
        if view.faces and not view.outcome:
            faces = tuple(Art(picture(face), FACE_NAMES[face]) for face in view.faces)
            return [PicturesBlock(faces, occasion=str(view.turn - (view.phase is Phase.THROW)))]
        pot = say_n("The pot holds {count} chip", "The pot holds {count} chips", view.pot)
        return [PicturesBlock((Art(picture("pot"), pot),))]

    def tokens(self, view: LcrView, seat: Seat) -> Sequence[Art]:
        return (Art(picture("chip")),) * min(view.chips[seat], _MOST_CHIPS_SHOWN)
