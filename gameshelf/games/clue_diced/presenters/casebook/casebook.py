"""Whose casebook is open, the puzzles that it offers them, and saving their progress."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from gameshelf.bots.clue_diced.puzzles import Difficulty, Puzzle
from gameshelf.errors import BadInput, as_bad_input
from gameshelf.games.clue_diced.detective_profiles import Detective, read_detectives, update_detective
from gameshelf.games.clue_diced.murders import has_refused_murders
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory, told_at
from gameshelf.games.clue_diced.presenters.casebook.attempt import PuzzleAttempt
from gameshelf.games.clue_diced.presenters.casebook.levels import LEVELS, PuzzleId, next_puzzle, puzzle_of_day
from gameshelf.games.clue_diced.presenters.casebook.puzzle_presenter import PuzzlePresenter
from gameshelf.games.clue_diced.presenters.casebook.ranks import Rank, rank_of
from gameshelf.i18n import AnyText, Message, dotted, say, say_n, sentences
from gameshelf.storage.names import name_key
from gameshelf.storage.plans import Plan


@dataclass(frozen=True)
class LevelOffer:
    """Today's puzzle at one level, and the next of the detective's own series."""

    today: PuzzleId
    story: CaseStory
    label: AnyText
    meaning: Message
    stars: int
    stamp: AnyText
    accessible_name: AnyText
    another: PuzzleId
    another_text: Message


class Casebook:
    def __init__(self, plan: Plan, default_name: str, warn: Callable[[BadInput], object]) -> None:
        """The people of `plan` are offered as detectives. `warn` is called once at most, if results cannot be saved."""
        self._plan = plan
        self._warn, self._has_warned = warn, False
        everyone: dict[str, Detective] = {}
        for detective in (*self._stored(), *(Detective(each.name) for each in plan.players if each.is_person)):
            everyone.setdefault(name_key(detective.name), detective)
        self._detectives = [each for key, each in everyone.items() if key] or [Detective(default_name)]

    @property
    def detective(self) -> Detective:
        return self._detectives[0]

    @property
    def names(self) -> list[str]:
        """The open casebook's comes first."""
        return [each.name for each in self._detectives]

    def switch_to(self, name: str) -> bool:
        """A new name starts a new casebook. False, with nothing changed, if it is blank."""
        if not (key := name_key(name)):
            return False
        same = (each for each in self._detectives if name_key(each.name) == key)
        chosen = next(same, Detective(" ".join(name.split())))
        self._detectives = [chosen, *(each for each in self._detectives if each is not chosen)]
        return True

    def offers(self, day: date) -> list[LevelOffer]:
        return [self._offer(difficulty, day) for difficulty in Difficulty]

    def begin(self, puzzle: Puzzle) -> PuzzlePresenter:
        """Or goes on with it, where the detective left off."""
        attempt = PuzzleAttempt(puzzle, self.detective)
        return PuzzlePresenter(attempt, self._story(attempt.puzzle_id))

    def save(self, attempt: PuzzleAttempt) -> None:
        """If the file cannot be used, the results last as long as this object does."""
        attempt.store_in(self.detective)
        try:
            self._detectives[0] = update_detective(self.detective.name, attempt.store_in)
        except (BadInput, OSError) as error:
            self._warn_once(as_bad_input(error))

    def promotion(self, before: Rank) -> AnyText:
        rank = rank_of(self.detective)
        return say("Promoted! Your rank is now {rank}.", rank=rank.title) if rank.number > before.number else ""

    def _offer(self, difficulty: Difficulty, day: date) -> LevelOffer:
        today, another = puzzle_of_day(difficulty, day, self.detective), next_puzzle(difficulty, self.detective)
        level, story = LEVELS[difficulty], self._story(today)
        stars, label = self.detective.stars.get(today.key), dotted([say("Today"), level.name])
        result = "" if stars is None else say_n("You earned {count} star.", "You earned {count} stars.", stars)
        return LevelOffer(
            today,
            story,
            label,
            level.meaning,
            stars=stars or 0,
            stamp="" if stars is None else say("Solved") if stars else say("Closed"),
            accessible_name=dotted([label, story.title, sentences(level.meaning, result)]),
            another=another,
            another_text=say("Go on with your case") if another.key in self.detective.unfinished else level.another,
        )

    def _story(self, puzzle_id: PuzzleId) -> CaseStory:
        """A puzzle keeps its place when photos are added, or children come."""
        return told_at(self._plan, puzzle_id.case(murders=not has_refused_murders(self._plan)))

    def _stored(self) -> list[Detective]:
        try:
            return read_detectives()
        except BadInput as error:
            self._warn_once(error)
            return []

    def _warn_once(self, problem: BadInput) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._warn(problem)
