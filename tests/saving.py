"""Saved games for tests of what reads them."""

from dataclasses import replace
from itertools import islice

from gameshelf.controllers.evening import Evening
from gameshelf.controllers.replay import Replay
from gameshelf.controllers.session import Session
from gameshelf.engine.dixit.moves import Claim, Explain, Give, Tell, Vote
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.household import Household
from gameshelf.storage.saves import Save, read_saved
from gameshelf.storage.settings import Settings
from tests.tables import DECK, plan_for, random_moves


def saved(match, plan):
    save = Save(match, plan)
    save.write()
    save.close()
    return save.path


def saved_game(game, seats="ppp", *, seed=0, moves=None, **options):
    """Played at random, to the end or for so many moves. Returns the record's path and the match."""
    plan = plan_for(game, seats, **options)
    match = plan.begin(DECK, seed)
    for _ in islice(random_moves(match, seed), None if moves is None else moves + 1):
        pass
    return saved(match, plan), match


def one_round_game(names=("Ann", "Ben", "Cy", "Di"), *, deck=DECK, clue="homesick", why="", seats="pppp"):
    """Seat 0 tells. Seat 1 finds the card, and seats 2 and 3 fall for seat 1's: 3, 5, 0 and 0 points."""
    plan = plan_for("dixit", seats, house_rules={"target_score": 1})
    plan = replace(
        plan, players=tuple(replace(each, name=name) for each, name in zip(plan.players, names, strict=True))
    )
    match = plan.begin(deck, 0)
    match.play(match.automatic_move())
    cards = [match.view(seat).hand[0] for seat in range(4)]
    for move in (Claim(0), Tell(0, cards[0], clue), *(Give(seat, (cards[seat],)) for seat in (1, 2, 3))):
        match.play(move)
    match.play(match.automatic_move())
    table = match.view(None).table
    for voter, owner in ((1, 0), (2, 1), (3, 1)):
        match.play(Vote(voter, table.index(cards[owner]) + 1))
    match.play(Explain(0, why))
    return saved(match, plan)


def replay_of(record):
    match, plan, notes = read_saved(record)
    return Replay(GAMES[plan.game], match, plan, notes)


def session_of(save, evening=None, **settings):
    """Not yet started."""
    return Session(GAMES[save.plan.game], save, Settings(**settings), evening or Evening(Household()))
