"""What a detective, or the room, has missed while the screen was with someone else."""

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import event_text
from gameshelf.games.clue_diced.presenters.display_names import card_names
from gameshelf.i18n import AnyText, all_of, say, say_n, sentences, shortened

_MOST_LINES = 2


def recap(view: ClueView, since: int) -> list[AnyText]:
    """The latest questions with their answers. What this seat alone saw is in `event_text.secret`."""
    return [] if view.outcome else _lines(view, since)[-_MOST_LINES:]


def room_recap(room: ClueView, since: int) -> list[AnyText]:
    """A turn's suggestion with its answer, and what came of its bonus."""
    looks = [event_text.public(each, room) for each in room.log[since:] if isinstance(each, seen.Picked | seen.Peeked)]
    return _lines(room, since) + looks


def _lines(view: ClueView, since: int) -> list[AnyText]:
    lines = []
    for at, event in enumerate(view.log[since:], start=since):
        if isinstance(event, seen.Showed | seen.Unanswered):
            lines.append(_answered(view, event, at))
        elif isinstance(event, seen.Passed) and isinstance(view.log[at - 1], seen.Questioned):
            lines.append(sentences(event_text.public(view.log[at - 1], view), event_text.public(event, view)))
        elif isinstance(event, seen.Accused):
            lines.append(sentences(event_text.public(event, view), event_text.verdict(event, view)))
    return lines


def _answered(view: ClueView, answer: seen.Showed | seen.Unanswered, at: int) -> AnyText:
    passers: list[str] = []
    while isinstance(before := view.log[at - 1], seen.Passed):
        passers.insert(0, shortened(view.players[before.seat]))
        at -= 1
    if isinstance(before, seen.Questioned):
        asked = event_text.public(before, view)
    else:
        asker = shortened(view.players[answer.to if isinstance(answer, seen.Showed) else answer.seat])
        asked = say("{name} asks for {cards}.", name=asker, cards=card_names(view.rules, answer.asked))
    if isinstance(answer, seen.Unanswered):
        return sentences(asked, say("Nobody can show a card."))
    passed = say_n("{names} passes.", "{names} pass.", len(passers), names=all_of(passers)) if passers else ""
    return sentences(asked, passed, say("{name} shows a card.", name=shortened(view.players[answer.seat])))
