"""Speed and strength of Clue Diced's notebook and bots: python -m tests.benchmarks.clue_bots"""

import sys
from argparse import ArgumentParser
from functools import partial
from math import sqrt
from time import process_time

from gameshelf.bots.clue_diced import easy_bot, expert_bot, normal_bot, player_help
from gameshelf.engine.clue_diced.notebook import chances, deductions, listing
from tests.bots import patient_expert
from tests.engine.clue_diced.careless import begin, positions

PLAYERS = {
    "easy": easy_bot.choose,
    "normal": normal_bot.choose,
    "expert": lambda view, luck: expert_bot.advise(view, luck).move,
    "patient": patient_expert.choose,
}
CONTESTS = (
    ("easy", "easy", None),
    ("normal", "easy", None),
    ("patient", "easy", None),
    ("expert", "easy", 0.6),
    ("expert", "normal", None),
    ("expert", "patient", 0.3),
)


def play(players, number, variant="detective"):
    match = begin(variant, seed=number, first=number % 4)
    while not match.outcome:
        move = match.automatic_move()
        if not move:
            seat = match.prompts[0].seat
            move = players[seat](match.view(seat), match.luck_for(match.prompts[0]))
        match.play(move)
    return match


def timed(times, function, *arguments):
    start = process_time()
    result = function(*arguments)
    times.append(1000 * (process_time() - start))
    return result


def report(label, figure, target="", met=True):
    print(f"{label:<44}{figure:<20}{target}{'' if met else '  MISSED'}", flush=True)
    return met


def speed():
    """All times are CPU time, and the worst cases are sought in `master` with four players."""
    games, seats, room, marks, moves, charts = [], [], [], [], [], []
    for number in range(200):
        timed(games, play, [PLAYERS["easy"]] * 4, number)
    for seed in range(8):
        match = begin("master", seed=seed, first=seed % 4)
        for number in positions(match, 200, rashness=0, shy=seed % 2):
            if number < 5 or number % 7 == 0:
                listing._table.cache_clear()  # As in the first turn after start-up.
                timed(seats, chances, match.view(0))
                timed(marks, deductions, match.view(0))
                timed(room, chances, match.view(None))
                for prompt in match.prompts:
                    timed(moves, player_help.hint, match.view(prompt.seat))
    for number in range(30):
        match = play([partial(timed, moves, PLAYERS["expert"])] * 4, number, "master")
        timed(charts, player_help.best_guess_chances, [match.view(seat) for seat in range(4)])
    rate = 1000 * len(games) / sum(games)
    return [
        report("easy games a second", f"{rate:.0f}", "at least 100", rate >= 100),
        report("slowest chances for a seat", f"{max(seats):.0f} ms", "under 50 ms", max(seats) < 50),
        report("slowest chances for the room", f"{max(room):.0f} ms"),
        report("slowest deductions for a seat", f"{max(marks):.0f} ms"),
        report("slowest move", f"{max(moves):.0f} ms", "under 200 ms", max(moves) < 200),
        report("slowest chart", f"{max(charts):.0f} ms"),
    ]


def strength(games):
    for one, others, target in CONTESTS:
        players = [PLAYERS[one], *[PLAYERS[others]] * 3]
        share = sum(play(players, number).outcome.winners == (0,) for number in range(games)) / games
        figure = f"{share:.1%} ± {1.96 * sqrt(share * (1 - share) / games):.1%}"
        yield report(
            f"one {one} against three {others}", figure, f"{target:.0%}" if target else "", share >= (target or 0)
        )


def main(arguments=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each win rate; 0 leaves them out")
    parser.add_argument("--no-speed", action="store_true", help="leave out the timings")
    options = parser.parse_args(arguments)
    met = [*([] if options.no_speed else speed()), *(strength(options.games) if options.games else [])]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
