"""Events in words: what the room hears, and what one player alone learns."""

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.view import Event
from gameshelf.views.clue_diced import words
from gameshelf.views.clue_diced.looks import Mugshot, SuspectCard
from gameshelf.views.kit.words import listed, tr
from gameshelf.views.table.look import Look
from gameshelf.views.table.table import Secret


def public(event: Event, view: ClueView) -> str:
    """Reads none of an event's private fields, so it is the same sentence for everyone."""
    rules = view.rules

    def told(sentence: str, seat: int, other: int | None = None, **values: str) -> str:
        return sentence.format(
            name=words.player(view, seat), other="" if other is None else words.player(view, other), **values
        )

    match event:
        case seen.Dealt():
            return tr("One card of each role goes into the envelope, and the rest are dealt.")
        case seen.Rolled():
            suspects = listed([words.character(rules, colour) for colour in event.suspects])
            sentence = tr("{name} rolls {suspects}. Bonus: {bonus}.")
            return told(sentence, event.seat, suspects=suspects, bonus=words.bonus_name(event.bonus))
        case seen.Suggested():
            return told(tr("{name} suggests {cards}."), event.seat, cards=words.card_names(rules, event.cards))
        case seen.Passed():
            return told(tr("{name} passes."), event.seat)
        case seen.Showed():
            return told(tr("{name} shows {other} a card."), event.seat, event.to)
        case seen.Unanswered():
            return told(tr("Nobody can show {name} a card."), event.seat)
        case seen.Skipped():
            return told(tr("{name} skips the bonus."), event.seat)
        case seen.Magnified():
            return told(tr("{name} turns the magnifier on {other}."), event.seat, event.target)
        case seen.Picked():
            return told(tr("{name} sees one of {other}’s cards."), event.seat, event.target)
        case seen.Questioned():
            sentence = tr("{name} asks {other} about {character}.")
            return told(sentence, event.seat, event.target, character=words.character(rules, event.colour))
        case seen.Peeked():
            return told(tr("{name} peeks into the envelope."), event.seat)
        case seen.Pointed():
            return told(tr("{name} points at {cards}."), event.seat, cards=words.card_names(rules, event.cards))
        case seen.Accused():
            return told(tr("{name} accuses {cards}."), event.seat, cards=words.card_names(rules, event.cards))
        case seen.Opened():
            return tr("The envelope holds {cards}.").format(cards=words.card_names(rules, event.envelope))
        case _:
            return ""


def verdict(accused: seen.Accused, view: ClueView) -> str:
    sentence = tr("{name} is right!") if accused.right else tr("{name} is wrong, and is out.")
    return sentence.format(name=words.player(view, accused.seat))


def private(event: Event, view: ClueView) -> str:
    """What the reader of the event knows of it beyond the room, if anything."""
    match event:
        case seen.Showed() | seen.Picked() if event.card:
            return tr("Secret: {card}.").format(card=words.card_name(view.rules, event.card))
        case seen.Peeked() if event.colour:
            return tr("Secret: {character} is in front.").format(character=words.character(view.rules, event.colour))
        case seen.Accused() if event.envelope:
            return tr("Secret: the envelope holds {cards}.").format(cards=words.card_names(view.rules, event.envelope))
        case _:
            return ""


def secret(event: Event, view: ClueView) -> Secret | None:
    def faces(*cards: str) -> tuple[Look, ...]:
        return tuple(SuspectCard.of(view.rules, card, 170) for card in cards)

    def of_card(title: str, text: str, other: int, card: str) -> Secret:
        values = {"name": words.player(view, other), "card": words.card_name(view.rules, card)}
        return Secret(title.format(**values), text.format(**values), faces(card))

    held = tr("{name} holds {card}, so it is not in the envelope.")
    match event:
        case seen.Showed() if event.card and event.to == view.seat:
            return of_card(tr("{name} shows you"), held, event.seat, event.card)
        case seen.Picked() if event.card and event.seat == view.seat:
            return of_card(tr("Under your magnifier"), held, event.target, event.card)
        case seen.Picked() if event.card:
            title, text = tr("{name} saw one of your cards"), tr("The magnifier found {card}. Nobody else saw it.")
            return of_card(title, text, event.seat, event.card)
        case seen.Peeked() if event.colour:
            text = tr("The front card is {character}, in a role that you cannot see. It stays in front all game.")
            text = text.format(character=words.character(view.rules, event.colour))
            return Secret(tr("Inside the envelope"), text, (Mugshot.of(event.colour, 190),))
        case seen.Accused() if event.envelope:
            text = tr("The envelope holds {cards}. You are out: keep it to yourself.")
            text = text.format(cards=words.card_names(view.rules, event.envelope))
            return Secret(tr("Your accusation was wrong"), text, faces(*event.envelope))
        case _:
            return None


def narration(event: Event, view: ClueView) -> str:
    """For the headline, which must not give the dice away while they are in the air."""
    if isinstance(event, seen.Rolled):
        return tr("{name} rolls the dice…").format(name=words.player(view, event.seat))
    return tr("The envelope is opened…") if isinstance(event, seen.Opened) else public(event, view)
