"""What lies on the board in the current turn, worked out from a view."""

from collections.abc import Collection

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.rules import Face, colour_of, role_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event


def pointed_at(view: ClueView) -> tuple[str, ...]:
    """The cards that the Finger has named in this turn."""
    return next((event.cards for event in this_turn(view) if isinstance(event, seen.Pointed)), ())


def placed_dice(view: ClueView) -> dict[int, str]:
    """Each die's role in this turn's suggestion, until the Finger's cards take their place."""
    dice = view.dice
    return dice_on_roles(dice.suspects, dice.suggestion) if dice and not pointed_at(view) else {}


def asks_about_unused_die(view: ClueView) -> bool:
    dice = view.dice
    return bool(dice and dice.bonus is Face.QUESTION and (view.phase is Phase.BONUS or dice.bonus_spent))


def latest_replies(view: ClueView) -> list[seen.Passed | seen.Showed]:
    """To the turn's latest question."""
    replies: list[seen.Passed | seen.Showed] = []
    for event in this_turn(view):
        if isinstance(event, seen.Suggested | seen.Pointed | seen.Questioned):
            replies = []
        elif isinstance(event, seen.Passed | seen.Showed):
            replies.append(event)
    return replies


def lit_seats(view: ClueView) -> Collection[Seat]:
    """Those whose name plates stand out."""
    return view.outcome.winners if view.outcome else view.waiting or (view.detective,)


def this_turn(view: ClueView) -> tuple[Event, ...]:
    """What has happened since the dice on the table were rolled."""
    rolls = (at for at in reversed(range(len(view.log))) if isinstance(view.log[at], seen.Rolled))
    return view.log[next(rolls) :] if view.dice else ()


def front_card(view: ClueView) -> str | None:
    """The colour that this seat has seen by peeking into the envelope."""
    return next((event.colour for event in view.log if isinstance(event, seen.Peeked) and event.colour), None)


def dice_on_roles(suspects: tuple[str, ...], suggestion: tuple[str, ...]) -> dict[int, str]:
    """Which die lies on which role."""
    placed: dict[int, str] = {}
    for card in suggestion:
        die = next(die for die, colour in enumerate(suspects) if colour == colour_of(card) and die not in placed)
        placed[die] = role_of(card)
    return placed
