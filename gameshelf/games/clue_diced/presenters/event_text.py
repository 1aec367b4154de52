"""Events in words: what the room hears, and what one player alone learns."""

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters.display_names import FACES, card_names
from gameshelf.i18n import AnyText, all_of, say, sentences
from gameshelf.presenters.presenter import Secret

ENVELOPE_OPENS = say("The envelope is opened…")


def public(event: Event, view: ClueView) -> AnyText:
    """Reads none of an event's private fields, so it is the same sentence for everyone."""
    rules, names = view.rules, view.players
    match event:
        case seen.Dealt():
            return say("One card of each role goes into the envelope, and the rest are dealt.")
        case seen.Rolled():
            suspects, bonus = all_of([rules.suspect_name(colour) for colour in event.suspects]), FACES[event.bonus]
            return say(
                "{name} rolls {suspects}. Bonus: {bonus}.", name=names[event.seat], suspects=suspects, bonus=bonus
            )
        case seen.Suggested():
            return say("{name} suggests {cards}.", name=names[event.seat], cards=card_names(rules, event.cards))
        case seen.Passed():
            return say("{name} passes.", name=names[event.seat])
        case seen.Showed():
            return say("{name} shows {other} a card.", name=names[event.seat], other=names[event.to])
        case seen.Unanswered():
            return say("Nobody can show {name} a card.", name=names[event.seat])
        case seen.Skipped():
            return say("{name} skips the bonus.", name=names[event.seat])
        case seen.Magnified():
            return say("{name} turns the magnifier on {other}.", name=names[event.seat], other=names[event.target])
        case seen.Picked():
            return say("{name} sees one of {other}’s cards.", name=names[event.seat], other=names[event.target])
        case seen.Questioned():
            name, other, character = names[event.seat], names[event.target], rules.suspect_name(event.colour)
            return say("{name} asks {other} about {character}.", name=name, other=other, character=character)
        case seen.Peeked():
            return say("{name} peeks into the envelope.", name=names[event.seat])
        case seen.Pointed():
            return say("{name} points at {cards}.", name=names[event.seat], cards=card_names(rules, event.cards))
        case seen.Accused():
            return say("{name} accuses {cards}.", name=names[event.seat], cards=card_names(rules, event.cards))
        case seen.Opened():
            return say("The envelope holds {cards}.", cards=card_names(rules, event.envelope))
        case _:
            return ""


def verdict(accused: seen.Accused, view: ClueView) -> AnyText:
    name = view.players[accused.seat]
    return say("{name} is right!", name=name) if accused.right else say("{name} is wrong, and is out.", name=name)


def logged(event: Event, view: ClueView, turn: int) -> AnyText:
    """The public line of the log. `turn` is the number of the turn in which it happened."""
    if isinstance(event, seen.Rolled):
        return say("Turn {number}: {roll}", number=turn, roll=public(event, view))
    return sentences(public(event, view), verdict(event, view) if isinstance(event, seen.Accused) else "")


def private(event: Event, view: ClueView) -> AnyText:
    """What the reader of the event knows of it beyond the room, if anything."""
    match event:
        case seen.Showed() | seen.Picked() if event.card:
            return say("Secret: {card}.", card=card_name(view.rules, event.card))
        case seen.Peeked() if event.colour:
            return say("Secret: {character} is in front.", character=view.rules.suspect_name(event.colour))
        case seen.Accused() if event.envelope:
            return say("Secret: the envelope holds {cards}.", cards=card_names(view.rules, event.envelope))
        case _:
            return ""


def secret(event: Event, view: ClueView) -> Secret | None:
    """It shows cards, or after a peek a colour."""
    names = view.players

    def held(seat: int, card: str) -> AnyText:
        return say(
            "{name} holds {card}, so it is not in the envelope.", name=names[seat], card=card_name(view.rules, card)
        )

    match event:
        case seen.Showed() if event.card and event.to == view.seat:
            title = say("{name} shows you", name=names[event.seat])
            return Secret("showed", title, held(event.seat, event.card), (event.card,))
        case seen.Picked() if event.card and event.seat == view.seat:
            return Secret("picked", say("Under your magnifier"), held(event.target, event.card), (event.card,))
        case seen.Picked() if event.card:
            text = say("The magnifier found {card}. Nobody else saw it.", card=card_name(view.rules, event.card))
            title = say("{name} saw one of your cards", name=names[event.seat])
            return Secret("exposed", title, text, (event.card,), can_wait=True)
        case seen.Peeked() if event.colour:
            text = say(
                "The front card is {character}, in a role that you cannot see. It stays in front all game.",
                character=view.rules.suspect_name(event.colour),
            )
            return Secret("peeked", say("Inside the envelope"), text, (event.colour,))
        case seen.Accused() if event.envelope:
            cards = card_names(view.rules, event.envelope)
            text = say("The envelope holds {cards}. You are out: keep it to yourself.", cards=cards)
            return Secret("accused", say("Your accusation was wrong"), text, event.envelope)
        case _:
            return None


def own_hand(view: ClueView) -> Secret:
    """For someone who keeps their sheet on paper."""
    text = say("Cross these off on your sheet: {cards}.", cards=card_names(view.rules, view.hand))
    return Secret("hand", say("Your cards"), text, view.hand)


def narration(event: Event, view: ClueView) -> AnyText:
    """For the headline as an event begins, which must not tell what the table has yet to show."""
    if isinstance(event, seen.Rolled):
        return say("{name} rolls the dice…", name=view.players[event.seat])
    if isinstance(event, seen.Passed):
        return say("Can {name} show a card?", name=view.players[event.seat])
    return ENVELOPE_OPENS if isinstance(event, seen.Opened) else public(event, view)
