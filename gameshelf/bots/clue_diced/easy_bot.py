"""The easy level: a careful person with a checklist. It learns nothing from other players' turns."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import TypeAlias

from gameshelf.engine.clue_diced.moves import Accuse, End, Eye, Finger, Magnifier, Question, Show, Suggest
from gameshelf.engine.clue_diced.rules import Face, card_of, colour_of, role_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView, Peeked, Picked, Showed, Unanswered
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove, Seat

Suspects: TypeAlias = Sequence[Sequence[str]]  # For each role, the cards that are not crossed off.


def choose(view: ClueView, luck: Luck) -> PlayerMove:
    return show(view) if view.phase is Phase.SHOW else take_turn(view, _suspects(view), view.opponents, luck)


def take_turn(view: ClueView, suspects: Suspects, targets: Sequence[Seat], luck: Luck) -> PlayerMove:
    """Asks about doubtful cards, always takes the bonus, and accuses when sure."""
    assert view.seat is not None
    assert view.dice
    if view.phase is Phase.SUGGEST:
        # A card that nobody can show is the next best thing: it leaves the answer to the other card.
        worth = dict.fromkeys(view.hand, 1) | {card: min(len(cards), 2) for cards in suspects for card in cards}
        options = luck.shuffled(suggestions(view))
        return Suggest(view.seat, max(options, key=lambda cards: sum(worth.get(card, 0) for card in cards)))
    guess = tuple(luck.pick(cards) for cards in suspects)
    if view.phase is Phase.END:
        return Accuse(view.seat, guess) if all(len(cards) == 1 for cards in suspects) else End(view.seat)
    match view.dice.bonus:
        case Face.MAGNIFIER:
            return Magnifier(view.seat, luck.pick(targets))
        case Face.QUESTION:
            return Question(view.seat, luck.pick(targets))
        case Face.EYE:
            return Eye(view.seat)
        case Face.FINGER:
            return Finger(view.seat, guess)


def suggestions(view: ClueView) -> Iterator[tuple[str, ...]]:
    """Each suggestion that the dice allow, once."""
    assert view.dice
    for colours in dict.fromkeys(permutations(view.dice.suspects, 2)):
        for roles in combinations(view.rules.roles, 2):
            yield tuple(map(card_of, roles, colours))


def show(view: ClueView) -> Show:
    """Prefers a card that the asker has seen before."""
    assert view.seat is not None
    return Show(view.seat, max(view.showable, key=seen_by(view, view.detective).__contains__))


def seen_by(view: ClueView, seat: Seat) -> set[str]:
    """The cards that `seat` has been shown or has picked, as far as the view tells."""
    return {
        event.card
        for event in view.log
        if ((isinstance(event, Showed) and event.to == seat) or (isinstance(event, Picked) and event.seat == seat))
        and event.card
    }


def _suspects(view: ClueView) -> Suspects:
    assert view.seat is not None
    seen = seen_by(view, view.seat).union(view.hand)
    left: dict[str, list[str]] = {role: [] for role in view.rules.roles}
    for card in view.rules.cards:
        if card not in seen:
            left[role_of(card)].append(card)
    peeked = None
    for event in view.log:
        if isinstance(event, Unanswered) and event.seat == view.seat:
            left.update({role_of(card): [card] for card in event.asked if card not in view.hand})
        elif isinstance(event, Peeked) and event.colour:
            peeked = event.colour
    fitting = [card for cards in left.values() for card in cards if colour_of(card) == peeked]
    if len(fitting) == 1:
        left[role_of(fitting[0])] = fitting
    return list(left.values())
