"""The casebook's puzzles: moments in real games at which one seat could name the envelope for certain."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from itertools import count, dropwhile

from gameshelf.bots.clue_diced import easy_bot
from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.moves import Accuse
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.notebook.listing import cases
from gameshelf.engine.clue_diced.notebook.proof import Depth, Step, proof
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.luck import Luck
from gameshelf.engine.match import Match
from gameshelf.engine.moves import Seat
from gameshelf.storage.plans import COLOURS, SEED_BITS, Level, Plan, Player, bot_names

_QUESTIONS = (seen.Suggested, seen.Pointed, seen.Questioned, seen.Magnified, seen.Peeked)
_ANSWERS = (seen.Passed, seen.Showed, seen.Unanswered, seen.Picked)


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


@dataclass(frozen=True, kw_only=True)
class _PuzzleSpec:
    variant: str
    players: tuple[int, ...]
    depth: Depth  # The deepest kind of argument, without which the case cannot be solved.
    steps: range
    unseen: range  # How many of the rivals' cards the detective has never seen.
    most_turns: int
    only_needed_clues: bool = False


_SPECS = {
    Difficulty.EASY: _PuzzleSpec(
        variant="detective",
        players=(3,),
        depth=Depth.CROSSING_OFF,
        steps=range(2, 6),
        unseen=range(5),
        most_turns=5,
        only_needed_clues=True,
    ),
    Difficulty.NORMAL: _PuzzleSpec(
        variant="detective",
        players=(3, 4),
        depth=Depth.OVERHEARING,
        steps=range(4, 9),
        unseen=range(2, 9),
        most_turns=9,
    ),
    Difficulty.HARD: _PuzzleSpec(
        variant="master", players=(4,), depth=Depth.COUNTING, steps=range(9, 19), unseen=range(3, 13), most_turns=14
    ),
}
# The easy level of release 1.0. People have stars and begun sheets for its puzzles, so it must never change.
_LONG_EASY = replace(_SPECS[Difficulty.EASY], unseen=range(3), most_turns=9, only_needed_clues=False)


@dataclass(frozen=True)
class Puzzle:
    difficulty: Difficulty
    seed: int
    match: Match  # It stops where the detective may accuse.
    seat: Seat
    view: ClueView  # Its log may leave out what the answer does not need.
    steps: tuple[Step, ...]
    is_long_easy: bool

    @property
    def solution(self) -> tuple[str, ...]:
        found = (card for step in self.steps for (card, place), there in step.marks.items() if there and place is None)
        return self.view.rules.in_order(found)


def seed_of_day(day: date) -> int:
    """Such as 20270131, so that yesterday's case is easy to ask for."""
    return int(f"{day:%Y%m%d}")


def make_puzzle(difficulty: Difficulty, seed: int, detective: str = "Detective", *, long_easy: bool = False) -> Puzzle:
    """The same for a seed on every computer, whatever the detective is called."""
    spec = _LONG_EASY if long_easy else _SPECS[difficulty]
    plans = [_plan(spec, [f"{seat}" for seat in range(players)]) for players in spec.players]
    # The rules come partly from a file. A worker that looked at it for each attempt would starve the window's thread.
    tables = [(plan, plan.rules) for plan in plans]
    for attempt in count():
        luck = Luck("puzzle", difficulty, seed, attempt)
        plan, rules = luck.pick(tables)
        match = plan.begin(seed=int(luck.random() * 2**SEED_BITS), rules=rules)
        for view in _solved_positions(match, spec.most_turns):
            if view.seat is not None and _fits(view, spec):
                named = _named(spec, match, view.seat, detective)
                told = named.view(view.seat)
                assert isinstance(told, ClueView)
                told = _with_needed_clues(told, spec) if spec.only_needed_clues else told
                return Puzzle(difficulty, seed, named, view.seat, told, proof(told) or (), long_easy)
    raise AssertionError("count() never ends")


def unseen_cards(view: ClueView) -> int:
    """How many of the rivals' cards this seat has never seen."""
    assert view.seat is not None
    return sum(view.hand_sizes) - len(view.hand) - len(easy_bot.seen_by(view, view.seat))


def _plan(spec: _PuzzleSpec, names: list[str]) -> Plan:
    players = tuple(Player.bot(name, colour, Level.EASY) for name, colour in zip(names, COLOURS, strict=False))
    return Plan("clue-diced", spec.variant, players)


def _solved_positions(match: Match, most_turns: int) -> Iterator[ClueView]:
    """Plays until somebody accuses, and stops at each seat's first chance to accuse for certain.

    Easy bots play, so they often carry on when the answer could already be deduced.
    """
    could_know = set()
    while True:
        if move := match.automatic_move():
            match.play(move)
            continue
        prompt = match.prompts[0]
        view = match.view(prompt.seat)
        assert isinstance(view, ClueView)
        if view.phase is Phase.END and prompt.seat not in could_know and _is_settled(view):
            could_know.add(prompt.seat)
            yield view
        move = easy_bot.choose(view, match.luck_for(prompt))
        if isinstance(move, Accuse) or (view.phase is Phase.END and view.turn >= most_turns):
            return
        match.play(move)


def _is_settled(view: ClueView) -> bool:
    return len(cases(Facts.of(view).settled())) == 1


def _fits(view: ClueView, spec: _PuzzleSpec) -> bool:
    if unseen_cards(view) not in spec.unseen:
        return False
    unheard = replace(view, log=tuple(event for event in view.log if not isinstance(event, seen.Showed) or event.card))
    if spec.depth >= Depth.OVERHEARING and _is_settled(unheard):
        return False
    # The notebook tries simpler arguments first, so a proof's deepest step is one that the puzzle needs.
    steps = proof(view)
    return steps is not None and len(steps) in spec.steps and max(step.depth for step in steps) is spec.depth


def _with_needed_clues(view: ClueView, spec: _PuzzleSpec) -> ClueView:
    """Drops each question, with its answers, without which the puzzle is still as easy."""
    starts = [at for at, event in enumerate(view.log) if isinstance(event, _QUESTIONS)]
    for start in reversed(starts):
        rest = tuple(dropwhile(lambda event: isinstance(event, _ANSWERS), view.log[start + 1 :]))
        shorter = replace(view, log=(*view.log[:start], *rest))
        if unseen_cards(shorter) == unseen_cards(view) and _fits(shorter, spec):
            view = shorter
    return view


def _named(spec: _PuzzleSpec, found: Match, seat: Seat, detective: str) -> Match:
    """Plays the game again with names, now that it is known which seat is the detective's."""
    rivals = bot_names(taken=[detective])
    names = [detective if each == seat else next(rivals) for each in found.game.seats]
    match = _plan(spec, names).begin(seed=found.header.extras["seed"])
    for move in found.moves:
        match.play(move)
    return match
