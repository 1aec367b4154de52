"""A puzzle's clues: each question that its detective heard, with the answers."""

from dataclasses import dataclass, replace

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import card_of
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.i18n import AnyText, any_of, say, sentences


@dataclass(frozen=True)
class PuzzleClue:
    turn: int
    seat: Seat  # Whose turn it was.
    cards: tuple[str, ...]  # Those that it is about.
    question: AnyText
    answers: AnyText = ""
    is_secret: bool = False  # The reader saw something that the room did not.

    @property
    def text(self) -> AnyText:
        return sentences(self.question, self.answers)


def clues_of(view: ClueView) -> list[PuzzleClue]:
    """Rolls, and what others alone saw by magnifier or eye, say nothing about the deal, and are left out."""
    clues: list[PuzzleClue] = []
    turn = 0
    for event in view.log:
        if isinstance(event, seen.Rolled):
            turn += 1
        elif isinstance(event, seen.Passed | seen.Showed):
            answers = sentences(clues[-1].answers, _answer(event, view))
            is_secret = isinstance(event, seen.Showed) and event.to == view.seat
            clues[-1] = replace(clues[-1], answers=answers, is_secret=is_secret)
        elif clue := _clue(event, view, turn):
            clues.append(clue)
    return clues


def _clue(event: Event, view: ClueView, turn: int) -> PuzzleClue | None:
    rules = view.rules
    match event:
        case seen.Suggested() | seen.Pointed():
            cards = any_of([card_name(rules, card) for card in event.cards])
            if event.seat == view.seat:
                return PuzzleClue(turn, event.seat, event.cards, say("You asked for {cards}.", cards=cards))
            question = say("{name} asked for {cards}.", name=view.players[event.seat], cards=cards)
            return PuzzleClue(turn, event.seat, event.cards, question)
        case seen.Questioned():
            return PuzzleClue(turn, event.seat, _cards_of(event.colour, view), _question(event, view))
        case seen.Picked() if event.card and event.seat == view.seat:
            question = say("You turned the magnifier on {name}.", name=view.players[event.target])
            answer = say("It found {card}.", card=card_name(rules, event.card))
            return PuzzleClue(turn, event.seat, (event.card,), question, answer, is_secret=True)
        case seen.Peeked() if event.colour:
            answer = say("One of its cards is {character}, in some role.", character=rules.suspect_name(event.colour))
            question = say("You peeked into the envelope.")
            return PuzzleClue(turn, event.seat, _cards_of(event.colour, view), question, answer, is_secret=True)
        case _:
            return None


def _cards_of(colour: str, view: ClueView) -> tuple[str, ...]:
    return tuple(card_of(role, colour) for role in view.rules.roles)


def _question(event: seen.Questioned, view: ClueView) -> AnyText:
    name, other, character = view.players[event.seat], view.players[event.target], view.rules.suspect_name(event.colour)
    if event.seat == view.seat:
        return say("You asked {other} for any card of {character}.", other=other, character=character)
    if event.target == view.seat:
        return say("{name} asked you for any card of {character}.", name=name, character=character)
    return say("{name} asked {other} for any card of {character}.", name=name, other=other, character=character)


def _answer(event: seen.Passed | seen.Showed, view: ClueView) -> AnyText:
    name = view.players[event.seat]
    if isinstance(event, seen.Passed):
        return say("You passed.") if event.seat == view.seat else say("{name} passed.", name=name)
    if not event.card:
        return say("{name} showed one.", name=name)
    if event.seat == view.seat:
        return say("You showed one.")
    return say("{name} showed you {card}.", name=name, card=card_name(view.rules, event.card))
