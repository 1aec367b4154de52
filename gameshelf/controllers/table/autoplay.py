"""Decides which questions go to people, and which are answered for them or by bots."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from gameshelf.controllers.table.bot_runner import BotRunner
from gameshelf.controllers.table.protocols import Callback
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.view import Prompt
from gameshelf.presenters.presenter import Presenter
from gameshelf.storage.plans import Driver
from gameshelf.storage.saves import Save


class Pace(Enum):
    NORMAL = auto()
    SKIP_AHEAD = auto()  # No pauses and no animation, until a person must move.
    SKIP_TO_END = auto()  # The same to the end, with routine moves made for people who are out.


class Autoplay:
    def __init__(
        self, save: Save, presenter: Presenter[Any], bots: BotRunner, on_prompts_change: Callback, on_skip: Callback
    ) -> None:
        self.pace = Pace.NORMAL
        self.absent: set[Seat] = set()  # The people whose last move a bot made for them.
        self._save, self._presenter, self._bots = save, presenter, bots
        self._on_prompts_change, self._on_skip = on_prompts_change, on_skip
        self._throws_for_people = False
        self._left_to_bots: set[str] = set()  # The ids of people's prompts that a bot is to answer.

    @property
    def people_prompts(self) -> tuple[Prompt, ...]:
        match = self._save.match
        if match.automatic_move():
            return tuple(map(self._as_asked, self._chance_prompts()))
        return tuple(self._as_asked(prompt) for prompt in match.prompts if not self._is_automatic(prompt))

    @property
    def needs_bots(self) -> bool:
        return bool(self._save.plan.seats(Driver.BOT) or self._left_to_bots)

    def next_automatic_prompt(self) -> Prompt | None:
        # What is open to all, such as the first clue, is left to the people if there are any.
        prompts = [each for each in self._save.match.prompts if not (each.optional and self.people_prompts)]
        return next(filter(self._is_automatic, prompts), None)

    def is_for_bot(self, prompt: Prompt) -> bool:
        return prompt.id in self._left_to_bots or self._save.plan.players[prompt.seat].driver is Driver.BOT

    def routine_answer(self, prompt: Prompt) -> PlayerMove | None:
        """For a person who has asked to be spared throws or routine moves."""
        if self._throws_for_people and (throw := self._bots.throw_if_only_move(prompt)):
            return throw
        plan = self._save.plan
        is_allowed = plan.routine_moves and plan.players[prompt.seat].driver is Driver.AT_COMPUTER
        saves_time = plan.is_screen_shared or self.pace is Pace.SKIP_AHEAD  # Someone alone has no screen to pass.
        if (is_allowed and saves_time) or self.pace is Pace.SKIP_TO_END:
            return self._bots.routine_move(self._save.match.view(prompt.seat))
        return None

    def set_auto_throw(self, is_on: bool) -> None:
        """While it is off, dice wait until their person throws them."""
        before, self._throws_for_people = self.people_prompts, is_on
        if self.people_prompts != before:
            self._on_prompts_change()

    def move_for(self, seat: Seat) -> None:
        """Has a bot answer the question that this person has now, and no other."""
        asked = [prompt for prompt in self.people_prompts if prompt.seat == seat]
        if any(not prompt.optional for prompt in asked):
            self.absent.add(seat)
            self._left_to_bots |= {prompt.id for prompt in asked}
            self._on_prompts_change()

    def skip_ahead(self) -> None:
        if self.pace is Pace.NORMAL and self._are_only_bots_to_move():
            self.pace = Pace.SKIP_AHEAD
            self._on_skip()

    def skip_to_end(self) -> None:
        self.pace = Pace.SKIP_TO_END
        self._on_skip()
        self._on_prompts_change()

    def stop_skipping(self) -> None:
        self.pace = Pace.NORMAL

    def follow_move(self) -> None:
        """Call it before the move is shown, so that the one that ends a skip is animated."""
        if self.pace is Pace.SKIP_AHEAD and not self._are_only_bots_to_move():
            self.stop_skipping()

    def _are_only_bots_to_move(self) -> bool:
        return not self.people_prompts and not self._save.match.outcome

    def _is_automatic(self, prompt: Prompt) -> bool:
        return self.is_for_bot(prompt) or self.routine_answer(prompt) is not None

    def _as_asked(self, prompt: Prompt) -> Prompt:
        """Whoever has their notes on paper needs the screen's secrets for fewer questions."""
        is_open = prompt.seat in self._save.plan.paper_seats and self._presenter.is_open_on_paper(prompt)
        return replace(prompt, private=False) if is_open else prompt

    def _chance_prompts(self) -> tuple[Prompt, ...]:
        if self._throws_for_people or self.pace is Pace.SKIP_TO_END:
            return ()
        prompt = self._presenter.chance_question(self._save.match.view(None))
        return (prompt,) if prompt and not self.is_for_bot(prompt) else ()
