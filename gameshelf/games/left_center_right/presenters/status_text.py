"""The sentences of a game, and the names and pictures of the dice's sides."""

from gameshelf.engine.left_center_right.rules import Face
from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.left_center_right.view import Kept, Lapsed, LcrView, Passed, Threw, Took, Won
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.i18n import AnyText, Message, say, say_n, shortened
from gameshelf.presenters.game_summary import STOPPED
from gameshelf.presenters.panel import Tip

FACE_NAMES = {
    Face.LEFT: say("Left"),
    Face.CENTER: say("Center"),
    Face.RIGHT: say("Right"),
    Face.DOT: say("Dot"),
    Face.WILD: say("Star"),
}
FACE_MEANINGS = {
    Face.LEFT: say("Pass a chip to the player on your left."),
    Face.CENTER: say("Put a chip in the pot."),
    Face.RIGHT: say("Pass a chip to the player on your right."),
    Face.DOT: say("Keep your chip."),
    Face.WILD: say("Take a chip from anyone who has one."),
}
TIPS = {
    Phase.THROW: say("Throw the glowing dice. Arrows pass a chip, the pot takes one, and a dot keeps it."),
    Phase.TAKE: say("A star! Pick someone who has a chip, and then the tick."),
}
STOPPING_RULE = say("Whoever holds most chips wins. If several do, they win together.")


def tip(view: LcrView) -> Tip:
    return Tip(f"{view.game}.{view.phase}", TIPS[view.phase])


def picture(name: str) -> str:
    """Under `resources/art/`: the pot, a chip or a die's side."""
    return f"left-center-right/{name}"


def chips(count: int) -> Message:
    return say_n("{count} chip", "{count} chips", count) if count else say("No chips")


def asking(view: LcrView) -> Message:
    """To the thrower. It has their name, since a whole table may share the screen."""
    name = _name(view, view.thrower)
    if view.phase is Phase.TAKE:
        return say_n(
            "{name}, take {count} chip from someone", "{name}, take {count} chips, one at a time", view.wilds, name=name
        )
    if view.is_decisive:
        return say("{name}, this throw could end the game!", name=name)
    if view.chips[view.thrower] == 1:
        return say("{name}, throw for your last chip!", name=name)
    return say_n("{name}, throw {count} die", "{name}, throw {count} dice", view.dice, name=name)


def waiting(view: LcrView) -> Message:
    name = _name(view, view.thrower)
    if view.outcome and view.outcome.stopped:
        return STOPPED
    if view.outcome:
        return _victory(name, view.pot)
    if view.phase is Phase.TAKE:
        return say("{name} has a star, and is choosing whom to take from", name=name)
    if view.is_decisive:
        return say("{name} throws, and it could end the game…", name=name)
    if view.chips[view.thrower] == 1:
        return say("{name} throws for a last chip…", name=name)
    return say("{name} throws…", name=name)


def narration(event: Event, view: LcrView) -> AnyText:
    """Empty for a roll, so that the headline does not tell the result before the dice land."""
    match event:
        case Threw():
            return waiting(view)
        case Passed(to=None):
            return say("{name} drops a chip in the pot", name=_name(view, event.seat))
        case Passed(to=int(to)):
            return say("{name} passes a chip to {other}", name=_name(view, event.seat), other=_name(view, to))
        case Kept():
            return say("Only dots: {name} loses nothing", name=_name(view, event.seat))
        case Took():
            return say(
                "{name} takes a chip from {other}", name=_name(view, event.seat), other=_name(view, event.target)
            )
        case Lapsed():
            return say("There is no chip left for {name} to take", name=_name(view, event.seat))
        case Won():
            return _victory(_name(view, event.seat), event.pot)
        case _:
            return ""


def _victory(name: str, pot: int) -> Message:
    if not pot:
        return say("{name} has every chip, and wins!", name=name)
    return say_n("{name} wins the pot of {count} chip!", "{name} wins the pot of {count} chips!", pot, name=name)


def _name(view: LcrView, seat: Seat) -> str:
    return shortened(view.players[seat])
