"""Tables and players that many tests share."""

from itertools import combinations, permutations, product

from gameshelf.engine.clue_diced import moves as clue
from gameshelf.engine.clue_diced.rules import card_of
from gameshelf.engine.dixit import moves as dixit
from gameshelf.engine.luck import Luck
from gameshelf.storage.plans import COLOURS, Level, Plan, Player
from gameshelf.storage.rulebooks import rulebook

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo")
DECK = [f"c{number}" for number in range(1, 85)]
EVERY_TABLE = [
    (game, variant, count)
    for game in ("dixit", "clue-diced")
    for variant in rulebook(game).variants
    for count in rulebook(game).player_counts
]


def plan_for(game, seats="ppp", variant=None, **options):
    """`seats` has a letter for each: p for a person, b for an easy bot."""
    players = tuple(
        Player(name, colour) if kind == "p" else Player.bot(name, colour, Level.EASY)
        for kind, name, colour in zip(seats, NAMES, COLOURS, strict=False)
    )
    return Plan(game, variant or rulebook(game).variants[0], players, **options)


def legal_moves(view):
    """Every answer to the view's prompt, worked out from the view alone."""
    seat = view.seat
    for verb in view.prompt.verbs:
        match verb:
            case "claim":
                yield dixit.Claim(seat)
            case "tell":
                yield from (dixit.Tell(seat, card, "homesick") for card in view.hand)
            case "give":
                yield from (dixit.Give(seat, cards) for cards in combinations(view.hand, view.rules.cards_given))
            case "vote":
                yield from (dixit.Vote(seat, slot) for slot in view.open_slots)
            case "explain":
                yield dixit.Explain(seat, "")
            case "suggest":
                for roles, colours in product(combinations(view.rules.roles, 2), permutations(view.dice.suspects, 2)):
                    yield clue.Suggest(seat, tuple(map(card_of, roles, colours)))
            case "show":
                yield from (clue.Show(seat, card) for card in view.showable)
            case "magnifier" | "question":
                kind = clue.Magnifier if verb == "magnifier" else clue.Question
                yield from (kind(seat, target) for target in view.opponents)
            case "finger" | "accuse":
                kind = clue.Finger if verb == "finger" else clue.Accuse
                for colours in product(view.rules.colours, repeat=len(view.rules.roles)):
                    yield kind(seat, tuple(map(card_of, view.rules.roles, colours)))
            case _:
                yield {"skip": clue.Skip, "eye": clue.Eye, "end": clue.End}[verb](seat)


def random_answer(view, luck):
    """Any legal move, but slow to accuse, so that games last long enough to see every face."""
    verb = "end" if "accuse" in view.prompt.verbs and luck.random() < 0.8 else luck.pick(view.prompt.verbs)
    return luck.pick([move for move in legal_moves(view) if move.verb() == verb])


def random_moves(match, seed=0):
    """Yields each move before it is played, until the game is over."""
    luck = Luck(seed)
    while not match.outcome:
        assert len(match.moves) < 5000, "the game does not end"
        move = match.automatic_move() or random_answer(match.view(luck.pick(match.prompts).seat), luck)
        yield move
        match.play(move)


def finished_match(plan, seed=0):
    match = plan.begin(DECK, seed)
    for _ in random_moves(match, seed):
        pass
    return match
