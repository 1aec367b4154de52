"""What came of the latest question, for a phone, which has no table to act it out."""

from collections.abc import Sequence

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import event_text, second_person, status_text
from gameshelf.games.clue_diced.presenters.phone_blocks import LatestAnswer
from gameshelf.i18n import AnyText, all_of, say, say_n, sentences
from gameshelf.presenters.presenter import Secret

_QUESTIONS = seen.Suggested | seen.Pointed | seen.Questioned | seen.Magnified | seen.Peeked | seen.Accused
_NOBODY = say("Nobody can show you a card")


def latest_answer(view: ClueView) -> LatestAnswer | None:
    if not (exchange := _last_exchange(view.log)):
        return None
    question = exchange[0]
    last = next((each for each in exchange if isinstance(each, seen.Showed | seen.Picked | seen.Unanswered)), None)
    asked, passes = _told(question, view), _passes(view, exchange)
    match last:
        case seen.Unanswered(seat):
            return LatestAnswer(asked, "", _NOBODY if seat == view.seat else event_text.public(last, view), True)
        case None if passes:
            return LatestAnswer(asked, "", passes)
        case None:
            return LatestAnswer(asked, "", event_text.private(question, view))
        case _:
            return LatestAnswer(asked, passes, sentences(_told(last, view), event_text.private(last, view)))


def staged_answer(view: ClueView, log: Sequence[Event]) -> Secret | None:
    """For the last event of `log`. To the one who asked, a pass is as much news as a card."""
    event = log[-1]
    match event:
        case seen.Unanswered(view.seat, asked):
            text = say("Exciting! Each card you asked about is either in your own hand or in the envelope.")
            return Secret("unanswered", _NOBODY, text, asked)
        case seen.Passed(seat, view.seat, asked) if isinstance(log[-2], seen.Questioned):
            name = status_text.name(view, seat)
            return Secret(
                "passed", say("{name} passes", name=name), say("{name} holds none of these cards.", name=name), asked
            )
        case seen.Showed() if secret := event_text.secret(event, view):
            return Secret(
                secret.key, secret.title, sentences(_passes(view, _last_exchange(log)), secret.text), secret.shows
            )
        case _:
            return event_text.secret(event, view)


def _told(event: Event, view: ClueView) -> AnyText:
    return second_person.narration(event, view) or event_text.logged(event, view, view.turn)


def _last_exchange(log: Sequence[Event]) -> Sequence[Event]:
    """The last question, and all that has happened since."""
    return next((log[at:] for at in reversed(range(len(log))) if isinstance(log[at], _QUESTIONS)), ())


def _passes(view: ClueView, events: Sequence[Event]) -> AnyText:
    seats = [each.seat for each in events if isinstance(each, seen.Passed)]
    names = [status_text.name(view, seat) for seat in seats if seat != view.seat]
    others = say_n("{names} passes.", "{names} pass.", len(names), names=all_of(names)) if names else ""
    return sentences(others, say("You pass.") if view.seat in seats else "")
