"""A careful person with a checklist."""

from itertools import combinations, permutations

from gameshelf.engine.clue_diced.moves import Accuse, End, Eye, Finger, Magnifier, Question, Show, Suggest
from gameshelf.engine.clue_diced.rules import Face, card_of, colour_of, role_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView, Peeked, Picked, Showed, Unanswered
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove


def choose(view: ClueView, luck: Luck) -> PlayerMove:
    if view.phase is Phase.SHOW:
        return show(view)
    assert view.seat is not None
    assert view.dice
    candidates = _candidates(view)
    if view.phase is Phase.SUGGEST:
        doubtful = {card for cards in candidates.values() if len(cards) > 1 for card in cards}
        options = [
            tuple(map(card_of, roles, colours))
            for roles in combinations(view.rules.roles, 2)
            for colours in permutations(view.dice.suspects, 2)
        ]
        best = max(luck.shuffled(options), key=lambda cards: sum(2 * (c in doubtful) + (c in view.hand) for c in cards))
        return Suggest(view.seat, best)
    guess = tuple(luck.pick(cards) for cards in candidates.values())
    if view.phase is Phase.END:
        return Accuse(view.seat, guess) if all(len(cards) == 1 for cards in candidates.values()) else End(view.seat)
    match view.dice.bonus:
        case Face.MAGNIFIER:
            return Magnifier(view.seat, luck.pick(view.opponents))
        case Face.QUESTION:
            return Question(view.seat, luck.pick(view.opponents))
        case Face.EYE:
            return Eye(view.seat)
        case Face.FINGER:
            return Finger(view.seat, guess)


def show(view: ClueView) -> Show:
    """Prefers a card that the asker has seen before."""
    assert view.seat is not None
    known = {
        event.card
        for event in view.log
        if (isinstance(event, Showed) and event.to == view.detective)
        or (isinstance(event, Picked) and event.seat == view.detective)
    }
    return Show(view.seat, max(view.showable, key=lambda card: card in known))


def _candidates(view: ClueView) -> dict[str, list[str]]:
    """For each role, the cards that are not crossed off."""
    seen = {*view.hand, *(event.card for event in view.log if isinstance(event, Showed | Picked))}
    left = {role: [c for c in view.rules.cards if role_of(c) == role and c not in seen] for role in view.rules.roles}
    for event in view.log:
        if isinstance(event, Unanswered) and event.seat == view.seat:
            left.update({role_of(card): [card] for card in event.asked if card not in view.hand})
    for event in view.log:
        if isinstance(event, Peeked) and event.colour:
            fitting = [card for cards in left.values() for card in cards if colour_of(card) == event.colour]
            if len(fitting) == 1:
                left[role_of(fitting[0])] = fitting
    return left
