"""Runs a table's bots, slow work on a worker thread, and keeps their faults from stopping the game."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from gameshelf.bots.base import Bots
from gameshelf.bots.characters import BotRemark, characters_at
from gameshelf.controllers.table.protocols import JobQueue
from gameshelf.engine.match import Match
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.refusals import IllegalMove, Reason, Refusal
from gameshelf.engine.view import Prompt, View
from gameshelf.i18n import wording
from gameshelf.storage.plans import Driver, Plan

T = TypeVar("T")
_log = logging.getLogger(__name__)


class BotFault(Reason):
    BOT_FAILED = wording("A bot ran into a fault. The game goes on, but it may make some moves at random.")


class BotRunner:
    """It hands the bots only views, and makes no move itself."""

    def __init__(
        self,
        make_bots: Callable[[], Bots],
        worker: JobQueue,
        on_trouble: Callable[[Refusal], object],
        on_progress: Callable[[int, int], object],
    ) -> None:
        """`on_trouble` hears of a missing model or a fault. `on_progress` follows `prepare`."""
        self._worker, self._on_trouble, self._on_progress = worker, on_trouble, on_progress
        self._is_prepared = False
        self._failed: set[str] = set()  # The jobs whose faults have been logged.
        self._bots = self._guarded("start", make_bots) or Bots()

    def allow_looking(self) -> None:
        self._bots.may_look = True

    def prepare(self) -> None:
        """Loads what the bots need. Later calls do nothing."""

        def progress(done: int, total: int) -> None:
            if self._worker.closed:
                raise CancelledError
            self._worker.post(lambda: self._on_progress(done, total))

        def prepared(handicap: Refusal | None) -> None:
            if handicap:
                self._on_trouble(handicap)

        if not self._is_prepared:
            self._is_prepared = True
            self._run("prepare", lambda: self._bots.prepare(progress), prepared)

    def watch(self, room: View, plan: Plan, on_remark: Callable[[BotRemark, View], object]) -> None:
        """Shows the bots a move, and lets one of them remark on it."""

        def made(remark: BotRemark | None) -> None:
            if remark:
                on_remark(remark, room)

        people = plan.seats(Driver.AT_COMPUTER) + plan.seats(Driver.ON_PHONE)
        self._run("watch", lambda: self._bots.watch(room, people), lambda _: None)
        if speakers := characters_at(plan.players):
            self._run("remark", lambda: self._bots.remark(room, speakers), made)

    def choose(self, match: Match, plan: Plan, prompt: Prompt, done: Callable[[PlayerMove | None], object]) -> None:
        """A bot's own answer, or None if it fails."""
        view, level, luck = match.view(prompt.seat), plan.players[prompt.seat].level, match.luck_for(prompt)
        self._run("choose", lambda: self._bots.choose(view, level, luck), done)

    def legal_answer(self, match: Match, prompt: Prompt, move: PlayerMove | None) -> PlayerMove:
        """The move if it answers the prompt legally, or else a random one that does."""

        def checked() -> PlayerMove:
            if move is None or move.by != prompt.seat or move.verb() not in prompt.verbs:
                raise ValueError(f"{move} is no answer to {prompt.id}")
            match.game.apply(match.state, move)
            return move

        return self._guarded("answer", checked) or _random_answer(match, prompt)

    def throw_if_only_move(self, prompt: Prompt) -> PlayerMove | None:
        return self._guarded("throw_if_only_move", lambda: self._bots.throw_if_only_move(prompt))

    def routine_move(self, view: View) -> PlayerMove | None:
        return self._guarded("routine_move", lambda: self._bots.routine_move(view))

    def check_bots_can_follow(self, move: PlayerMove) -> None:
        """Raises `IllegalMove` for a person's move that the bots could not follow."""
        try:
            self._bots.check_bots_can_follow(move)
        except IllegalMove:
            raise
        except Exception:
            self._report("check_bots_can_follow")

    def _run(self, name: str, job: Callable[[], T], done: Callable[[T | None], object]) -> None:
        self._worker.run(partial(self._guarded, name, job), done)

    def _guarded(self, name: str, job: Callable[[], T]) -> T | None:
        try:
            return job()
        except KeyboardInterrupt:
            raise
        except BaseException:  # A panic in a library that is written in Rust is no `Exception`.
            self._report(name)
            return None

    def _report(self, name: str) -> None:
        """From any thread. Logs each job's first fault, and tells the players of the table's first."""
        if name in self._failed or self._worker.closed:
            return
        _log.exception("A bot failed in %s", name)
        if not self._failed:
            self._worker.post(lambda: self._on_trouble(Refusal(BotFault.BOT_FAILED)))
        self._failed.add(name)


def _random_answer(match: Match, prompt: Prompt) -> PlayerMove:
    """Of the first kind on offer, since a later one may be a gamble, such as an accusation."""
    choice = prompt.choices[0]
    move = choice.kind(prompt.seat, *match.luck_for(prompt).pick(choice.options))
    typed: dict[str, Any] = {choice.text: "…"} if choice.text else {}
    return replace(move, **typed)
