"""Tables and players that many tests share."""

from dataclasses import replace

from gameshelf.controllers.dealing import new_game
from gameshelf.engine.luck import Luck
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.plans import COLOURS, Level, Plan, Player
from gameshelf.storage.rulebooks import rulebook

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
DECK = [f"c{number}" for number in range(1, 85)]
EVERY_TABLE = [
    (game, variant, count)
    for game in GAMES
    for variant in rulebook(game).variants
    for count in rulebook(game).player_counts(variant)
    if count not in (8, 9, 10, 11)  # They bring nothing that seven and twelve do not.
]


def plan_for(game, seats="ppp", variant=None, **options):
    """`seats` has a letter for each: p for a person, b for an easy bot. People make all their own moves."""
    players = tuple(
        Player(name, colour) if kind == "p" else Player.bot(name, colour, Level.EASY)
        for kind, name, colour in zip(seats, NAMES, COLOURS, strict=False)
    )
    return Plan(game, variant or rulebook(game).variants[0], players, **{"routine_moves": False, **options})


def deal(plan, seed=None):
    return new_game(GAMES[plan.game], plan, seed)


def summary_of(view):
    return GAMES[view.game].summary(view)


def legal_moves(view):
    return list(view.prompt.moves())


def random_answer(view, luck):
    """Any legal move, but mostly the first kind on offer, so that few games end early on a wild guess."""
    choices = view.prompt.choices
    choice = choices[0] if luck.random() < 0.8 else luck.pick(choices)
    move = choice.kind(view.seat, *luck.pick(choice.options))
    return replace(move, **{choice.text: "homesick"}) if choice.text else move


def random_moves(match, seed=0, second_thoughts=0):
    """Yields each move before it is played, to the game's end. `second_thoughts` is how often an offer is taken."""
    luck = Luck(seed)
    while not match.outcome:
        assert len(match.moves) < 5000, "the game does not end"
        move = match.automatic_move() or random_answer(match.view(luck.pick(match.prompts).seat), luck)
        if second_thoughts and match.offers and luck.random() < second_thoughts:
            [move] = luck.pick(match.offers).moves()
        yield move
        match.play(move)


def finished_match(plan, seed=0):
    match = plan.begin(DECK, seed)
    for _ in random_moves(match, seed):
        pass
    return match


def swapped(line, first, second):
    if isinstance(line, dict):
        return {key: swapped(value, first, second) for key, value in line.items()}
    if isinstance(line, list):
        return [swapped(item, first, second) for item in line]
    return {first: second, second: first}.get(line, line) if isinstance(line, str) else line
