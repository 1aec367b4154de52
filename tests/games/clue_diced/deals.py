"""A known deal, and matches played from it with no window."""

from gameshelf.engine.clue_diced.moves import Accuse, Deal, End, Eye, Magnifier, Pick, Roll, Show, Suggest
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Plan, Player

PEOPLE = (Player("Ann", "red"), Player("Ben", "yellow"), Player("Cy", "green"))
PLAN = Plan("clue-diced", "detective", PEOPLE, first=0, routine_moves=False)
DEAL = Deal(
    ("brains:white", "brawn:purple"),
    (
        ("brains:green", "brawn:green", "brawn:white"),
        ("brains:red", "brawn:yellow", "brains:purple"),
        ("brains:yellow", "brains:blue", "brawn:red", "brawn:blue"),
    ),
)


class Notes(dict):
    note = dict.get
    set_note = dict.__setitem__


def played(*moves, plan=PLAN):
    match = plan.begin(seed=1)
    for move in moves:
        match.play(move)
    return match


def sight_of(match, seat):
    view = match.view(seat)
    return Snapshot(view, PEOPLE, (view.prompt,) if view.prompt else ())


SHOWN = (Roll(("blue", "red", "red"), "eye"), Suggest(0, ("brains:blue", "brawn:red")), Show(2, "brawn:red"))


ASKING = (Roll(("red", "yellow", "blue"), "eye"), Suggest(0, ("brains:red", "brawn:yellow")))


def two_turns(deal, shown, picked):
    return (
        *(deal, *ASKING, Show(1, shown), Eye(0), End(0)),
        *(Roll(("green", "green", "blue"), "magnifier"), Suggest(1, ("brains:green", "brawn:green"))),
        *(Show(0, "brawn:green"), Magnifier(1, 0), Pick(picked), Accuse(1, ("brains:blue", "brawn:blue"))),
    )


ONE = two_turns(DEAL, "brains:red", "brawn:white")
