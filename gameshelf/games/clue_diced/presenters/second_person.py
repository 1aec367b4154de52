"""What a phone says of its own player, in place of the table's sentence. Empty where that is about others."""

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters.display_names import card_names
from gameshelf.games.clue_diced.presenters.status_text import name
from gameshelf.i18n import AnyText, say, sentences


def waiting(view: ClueView) -> AnyText:
    if view.outcome:
        return say("You have solved the case!") if view.seat in view.outcome.winners else ""
    if view.seat != view.detective:
        return ""
    match view.phase:
        case Phase.ROLL:
            return say("You pick up the dice…")
        case Phase.PICK:
            return say("You draw a card…")
        case Phase.SHOW:
            return say("{name} is choosing a card to show you…", name=name(view, view.waiting[0]))
        case _:
            return ""


def narration(event: Event, view: ClueView) -> AnyText:
    """For a question or its answer."""
    return _done_by_you(event, view) or _done_to_you(event, view)


def _done_by_you(event: Event, view: ClueView) -> AnyText:
    rules, names = view.rules, view.players
    match event:
        case seen.Suggested(seat=view.seat):
            return say("You suggest {cards}.", cards=card_names(rules, event.cards))
        case seen.Pointed(seat=view.seat):
            return say("You point at {cards}.", cards=card_names(rules, event.cards))
        case seen.Accused(seat=view.seat):
            verdict = say("You are right!") if event.right else say("You are wrong, and are out.")
            return sentences(say("You accuse {cards}.", cards=card_names(rules, event.cards)), verdict)
        case seen.Questioned(seat=view.seat):
            character = rules.suspect_name(event.colour)
            return say("You ask {other} about {character}.", other=names[event.target], character=character)
        case seen.Magnified(seat=view.seat):
            return say("You turn the magnifier on {other}.", other=names[event.target])
        case seen.Picked(seat=view.seat):
            return say("You see one of {other}’s cards.", other=names[event.target])
        case seen.Peeked(seat=view.seat):
            return say("You peek into the envelope.")
        case seen.Showed(seat=view.seat):
            return say("You show {other} a card.", other=names[event.to])
        case _:
            return ""


def _done_to_you(event: Event, view: ClueView) -> AnyText:
    names = view.players
    match event:
        case seen.Questioned(target=view.seat):
            character = view.rules.suspect_name(event.colour)
            return say("{name} asks you about {character}.", name=names[event.seat], character=character)
        case seen.Magnified(target=view.seat):
            return say("{name} turns the magnifier on you.", name=names[event.seat])
        case seen.Picked(target=view.seat):
            return say("{name} sees one of your cards.", name=names[event.seat])
        case seen.Showed(to=view.seat):
            return say("{name} shows you a card.", name=names[event.seat])
        case _:
            return ""
