"""Makes a game's bots and loads their models, for the commands that have no window."""

from gameshelf.bots.base import Bots
from gameshelf.cli.output import print_notice, show_progress
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.plans import Plan


def prepared_bots(plan: Plan) -> Bots:
    bots = GAMES[plan.game].bots(plan)
    if handicap := bots.prepare(lambda done, total: show_progress("Getting the bots ready", done, total)):
        print_notice(f"gameshelf: {handicap}")
    return bots
