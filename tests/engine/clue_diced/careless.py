"""Games of Clue Diced played with no plan, which reach positions that bots never would."""

from gameshelf.bots.clue_diced.easy_bot import suggestions
from gameshelf.engine.clue_diced.moves import Accuse, End, Eye, Finger, Magnifier, Question, Show, Skip, Suggest
from gameshelf.engine.clue_diced.rules import card_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.luck import Luck
from gameshelf.storage.plans import COLOURS, Plan, Player


def begin(variant="detective", players=4, seed=0, first=0, **house_rules):
    seats = tuple(map(Player, ("Ann", "Ben", "Cy", "Di")[:players], COLOURS))
    return Plan("clue-diced", variant, seats, first, house_rules).begin(seed=seed)


def careless_move(match, rashness=0.1, *, shy=False):
    """A `shy` table skips bonuses and asks for what the next player holds: many unseen shows, and few passes."""
    if move := match.automatic_move():
        return move
    seat = match.prompts[0].seat
    view, luck = match.view(seat), Luck(match.header.extras["seed"], len(match.moves), seat)
    guess = tuple(card_of(role, luck.pick(view.rules.colours)) for role in view.rules.roles)
    match view.phase:
        case Phase.SUGGEST:
            options, next_hand = list(suggestions(view)), match.state.hands[(seat + 1) % len(view.players)]
            answered = [cards for cards in options if shy and set(cards) & set(next_hand)]
            return Suggest(seat, luck.pick(answered or options))
        case Phase.SHOW:
            return Show(seat, luck.pick(view.showable))
        case Phase.END:
            return Accuse(seat, guess) if luck.random() < rashness else End(seat)
    if shy or luck.random() < 0.2:
        return Skip(seat)
    target = luck.pick(view.opponents)
    uses = (Magnifier(seat, target), Question(seat, target), Eye(seat), Finger(seat, guess))
    return next(use for use in uses if use.verb() == view.dice.bonus)


def positions(match, moves, rashness=0.1, *, shy=False):
    """Plays on, and yields the number of moves made after each."""
    while len(match.moves) < moves and not match.outcome:
        match.play(careless_move(match, rashness, shy=shy))
        yield len(match.moves)


def played(match, moves, rashness=0.1):
    list(positions(match, moves, rashness))
    return match


def scripted(envelope, hands, *turns, variant="detective"):
    """Each turn is "CARD CARD BONUS", which rolls and suggests, and then its moves as (seat, verb, value)."""
    match = begin(variant, len(hands))
    deal = {"by": "chance", "do": "deal", "envelope": envelope.split(), "hands": [hand.split() for hand in hands]}
    match.play(match.decode(deal))
    for opening, *moves in turns:
        *cards, bonus = opening.split()
        suspects = [*(card.partition(":")[2] for card in cards), "white"]
        match.play(match.decode({"by": "chance", "do": "roll", "suspects": suspects, "bonus": bonus}))
        match.play(Suggest(match.state.detective, tuple(cards)))
        for by, verb, *values in moves:
            fields = {"card": values[0], "target": values[0], "cards": values} if values else {}
            match.play(match.decode({"by": by, "do": verb, **fields}))
    return match
