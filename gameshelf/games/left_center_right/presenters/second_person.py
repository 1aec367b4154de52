"""What a phone says of its own player, in place of the table's sentence. Empty where that is about others."""

from gameshelf.engine.left_center_right.view import Kept, Lapsed, LcrView, Passed, Took
from gameshelf.engine.view import Event
from gameshelf.i18n import AnyText, say, shortened


def waiting(view: LcrView) -> AnyText:
    return say("You throw…") if view.thrower == view.seat else ""


def narration(event: Event, view: LcrView) -> AnyText:
    match event:
        case Passed(seat=view.seat, to=None):
            return say("You drop a chip in the pot")
        case Passed(seat=view.seat, to=int(to)):
            return say("You pass a chip to {other}", other=shortened(view.players[to]))
        case Passed(to=int(to)) if to == view.seat:
            return say("{name} passes a chip to you", name=shortened(view.players[event.seat]))
        case Kept(seat=view.seat):
            return say("Only dots: you lose nothing")
        case Took(seat=view.seat):
            return say("You take a chip from {other}", other=shortened(view.players[event.target]))
        case Took(target=view.seat):
            return say("{name} takes a chip from you", name=shortened(view.players[event.seat]))
        case Lapsed(seat=view.seat):
            return say("There is no chip left for you to take")
        case _:
            return ""
