"""The one authority at a table: every move, from the window, a phone, a bot or chance, goes through it."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gameshelf.bots.base import Bots
from gameshelf.controllers.bot_runner import BotRunner
from gameshelf.controllers.dealing import new_match
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.engine.match import Match
from gameshelf.engine.moves import Move, PlayerMove, Seat
from gameshelf.engine.refusals import Common, IllegalMove, Reason, Refusal
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.engine.view import Prompt, View
from gameshelf.errors import cause_of
from gameshelf.i18n import wording
from gameshelf.presenters.chance_trigger import TriggerChance
from gameshelf.storage.plans import Driver, Plan, check_names, new_seed
from gameshelf.storage.saves import Save

_log = logging.getLogger(__name__)


class Trouble(Reason):
    NOT_SAVED = wording(
        "This game cannot be saved: {cause}. You can play on, and it will be saved as soon as that is mended."
    )
    PAUSED = wording("The game is paused.")


class Host(QObject):
    moved = Signal(object)  # A Moment, once its move is on disk.
    reseated = Signal()  # A seat has changed hands. It comes just before `seats_changed`.
    seats_changed = Signal()
    paused_changed = Signal()
    notes_changed = Signal(str)
    remarked = Signal(object, object)  # A bot's Remark, and the room's view that it is about.
    troubled = Signal(object)  # A Refusal that stops nothing: the save failed, or the bots are in trouble.
    fetching = Signal(int, int)  # The bots' download, or their first reading of the cards: so far, and in all.

    def __init__(self, save: Save, make_bots: Callable[[], Bots], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.thinking_ms = 0
        self.hurrying = False
        self.skipping = False
        self.wandered: set[Seat] = set()  # Those whose last move a bot made for them.
        self._chance_question: Callable[[Any], Prompt | None] | None = None
        self._throws_for_people = False
        self._save = save
        self._save_failed = False
        self._holds: set[str] = set()
        self._thinker = BotRunner(make_bots, self)
        self._thinker.remarked.connect(self.remarked)
        self._thinker.troubled.connect(self.troubled)
        self._thinker.fetching.connect(self.fetching)
        self._pauses: set[str] = set()
        self._stand_ins: set[str] = set()  # The ids of people's prompts that are left to a bot.
        self._is_closed = False
        self._is_in_lobby = False
        # A move that nobody at the table makes waits for both its prompt's answer and the timer.
        self._asked: Prompt | None = None
        self._answer: PlayerMove | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    @property
    def plan(self) -> Plan:
        return self._save.plan

    @property
    def rules(self) -> Rules:
        """As the game began with them. The plan's are those that a new game would get."""
        return self._save.match.game.resolved_rules

    @property
    def deck(self) -> list[str]:
        """The ids of the picture cards in the game, in an order that means nothing."""
        return list(self._save.match.header.extras.get("deck", ()))

    @property
    def record_path(self) -> Path:
        return self._save.path

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        """The questions that people must answer."""
        match = self._save.match
        if match.automatic_move():
            return self._chance_prompts()
        return tuple(prompt for prompt in match.prompts if not self._is_answered_here(prompt))

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The people without whom play cannot go on."""
        return tuple(sorted({prompt.seat for prompt in self.prompts if not prompt.optional}))

    @property
    def is_held(self) -> bool:
        return bool(self._holds)

    @property
    def offers(self) -> tuple[Prompt, ...]:
        """What people may do though nobody waits for it, such as taking a move back."""
        return tuple(each for each in self._save.match.offers if each.seat not in self.plan.seats(Driver.BOT))

    @property
    def is_rushing(self) -> bool:
        """Moves are made without a pause, and shown without being acted out."""
        return self.hurrying or self.skipping

    @property
    def has_moves(self) -> bool:
        return bool(self._save.match.moves)

    @property
    def has_begun(self) -> bool:
        """False only in the lobby, where phones sit down as they like."""
        return not self._is_in_lobby

    @property
    def is_paused(self) -> bool:
        return bool(self._pauses)

    def view(self, seat: Seat | None) -> View:
        return self.views([seat])[seat]

    def views(self, seats: Iterable[Seat | None]) -> dict[Seat | None, View]:
        """Each has the question that its person must answer now, which is not always the engine's."""
        asked: dict[Seat | None, Prompt] = {prompt.seat: prompt for prompt in self.prompts}
        views = {seat: self._save.match.view(seat) for seat in seats}
        return {
            seat: view if view.prompt == asked.get(seat) else replace(view, prompt=asked.get(seat))
            for seat, view in views.items()
        }

    def start(self) -> None:
        self._write()
        self._advance_soon()

    def open_lobby(self) -> None:
        """Nobody moves until `begin`. It is too late for that after the first move."""
        self._is_in_lobby = not self.has_moves

    def begin(self) -> None:
        if self._is_in_lobby:
            self._is_in_lobby = False
            self.seats_changed.emit()
            self._advance_soon()

    def close(self) -> None:
        self._holds.add("closed")
        self._is_closed = True
        self._thinker.close()
        if self._save_failed:
            self._write()
        self._save.close()

    def submit(self, move: PlayerMove, prompt_id: str) -> None:
        """A person's answer to a prompt. Raises a `Refusal` and changes nothing if it is late or illegal.

        In a pause a secret choice still counts, but nobody moves in the open."""
        prompt = next((each for each in self.prompts if (each.seat, each.id) == (move.by, prompt_id)), None)
        if self._is_closed or not prompt:
            raise IllegalMove(Common.TOO_LATE)
        if self._is_in_lobby or (self.is_paused and not prompt.private):
            raise IllegalMove(Trouble.PAUSED)
        self.wandered.discard(move.by)
        if isinstance(move, TriggerChance) and (by_chance := self._save.match.automatic_move()):
            self._play(by_chance)
            return
        if self.plan.seats(Driver.BOT):
            self._thinker.check_followable(move)
        self._play(move)

    def take_offer(self, seat: Seat, offer_id: str) -> None:
        """Raises a `Refusal` and changes nothing if it has lapsed."""
        offer = next((each for each in self.offers if (each.seat, each.id) == (seat, offer_id)), None)
        if self._is_closed or not offer:
            raise IllegalMove(Common.TOO_LATE)
        self._play(next(offer.moves()))

    def hold(self, reason: str, held: bool) -> None:
        """Bots and chance wait while any reason holds."""
        if held:
            self._holds.add(reason)
        elif reason in self._holds:
            self._holds.remove(reason)
            self._advance_soon()

    def pause(self, reason: str, paused: bool) -> None:
        """A hold that people have asked for, and of which phones are told."""
        was_paused = self.is_paused
        self._pauses = self._pauses | {reason} if paused else self._pauses - {reason}
        self.hold(reason, paused)
        if self.is_paused != was_paused:
            self.paused_changed.emit()

    def hurry(self) -> None:
        """Lets the bots finish without a pause, and makes routine moves for people who are out.

        It ends if a person takes a seat back."""
        self.hurrying = True
        self._timer.start(0)
        self.seats_changed.emit()

    def skip_ahead(self) -> None:
        """Lets the bots play without a pause until a person must move, or the game ends."""
        if self._is_left_to_bots():
            self.skipping = True
            self._timer.start(0)

    def move_for(self, seat: Seat) -> None:
        """Has a bot answer the question that this person has now, and no other."""
        if seat in self.awaited:
            self.wandered.add(seat)
            self._stand_ins |= {prompt.id for prompt in self.prompts if prompt.seat == seat}
            self.seats_changed.emit()
            self._advance_soon()

    def let_people_throw(self, chance_question: Callable[[Any], Prompt | None] | None) -> None:
        """Given a presenter's method, chance waits for people's hands. Without, all dice throw themselves."""
        asked, self._chance_question = self.prompts, chance_question
        self._throws_for_people = chance_question is None
        if self.prompts != asked:
            self.seats_changed.emit()
            self._advance_soon()

    def set_driver(self, seat: Seat, driver: Driver) -> None:
        self.reseat(self.plan.with_player(seat, driver=driver, is_person=True))

    def reseat(self, plan: Plan) -> None:
        """Changes who plays. Raises `BadInput` as `check_seating` does, and then changes nothing."""
        if match := self.check_seating(plan):
            self._save.begin_again(match, plan)
        else:
            self._save.reseat(plan)
        self.hurrying = self.skipping = False
        self._write()
        self.reseated.emit()
        self.seats_changed.emit()
        self._advance_soon()

    def check_seating(self, plan: Plan) -> Match | None:
        """Raises `BadInput` if the names, the rules or the deck do not suit. Another number of seats is a new match."""
        if plan.names != self.plan.names:
            check_names(plan.names)
        if len(plan.players) == len(self.plan.players):
            return None
        if self.has_begun:
            raise IllegalMove(Common.TOO_LATE)
        return new_match(plan, self._save.match.header.extras.get("seed", new_seed()))

    def use_phones(self, wanted: bool) -> None:
        """Without them, their seats come back to the computer."""
        plan = replace(self.plan, phones=wanted)
        for seat in () if wanted else plan.seats(Driver.ON_PHONE):
            plan = plan.with_player(seat, driver=Driver.AT_COMPUTER)
        self.reseat(plan)

    def let_bots_look(self) -> None:
        """While the deck is still being looked at, they look at the cards in front of them themselves."""
        self._thinker.allow_looking()

    def note(self, key: str) -> Any:
        """A JSON value kept beside the record, or None."""
        return self._save.notes.get(key)

    def set_note(self, key: str, value: object) -> None:
        self._save.notes[key] = value
        self._write()
        self.notes_changed.emit(key)

    def _play(self, move: Move) -> None:
        match = self._save.match
        before = match.state
        notices = match.play(move)
        self._write()
        self.skipping = self.skipping and self._is_left_to_bots()  # So the move that ends the wait is acted out.
        self._thinker.watch(match.view(None), self.plan)
        self._advance_soon()
        self.moved.emit(PlayedMove(match.game, before, match.state, notices))

    def _write(self) -> None:
        try:
            self._save.write()
        except OSError as error:
            if not self._save_failed:
                _log.warning("The game cannot be saved", exc_info=True)
                self.troubled.emit(Refusal(Trouble.NOT_SAVED, cause=cause_of(error)))
            self._save_failed = True
        else:
            self._save_failed = False

    def _advance_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _advance(self) -> None:
        if self._holds or self._is_in_lobby or self._timer.isActive():
            return
        match = self._save.match
        if move := match.automatic_move():
            if not self._chance_prompts():
                self._play(move)
            return
        if self.plan.seats(Driver.BOT) or self._stand_ins:
            self._thinker.prepare()  # Only now, so that loading does not make the deal stutter.
        prompt = self._prompt_to_answer()
        if prompt != self._asked:
            self._ask(prompt)
        elif self._answer:
            answer, self._asked, self._answer = self._answer, None, None
            self._play(answer)

    def _chance_prompts(self) -> tuple[Prompt, ...]:
        prompt = self._chance_question(self._save.match.view(None)) if self._chance_question else None
        is_persons = prompt and not self.hurrying and self._driver_for(prompt) is not Driver.BOT
        return (prompt,) if prompt and is_persons else ()

    def _is_left_to_bots(self) -> bool:
        return not self.prompts and not self._save.match.outcome

    def _driver_for(self, prompt: Prompt) -> Driver:
        return Driver.BOT if prompt.id in self._stand_ins else self.plan.players[prompt.seat].driver

    def _is_answered_here(self, prompt: Prompt) -> bool:
        driver = self._driver_for(prompt)
        return driver is Driver.BOT or self._spared_move(prompt, driver) is not None

    def _spared_move(self, prompt: Prompt, driver: Driver) -> PlayerMove | None:
        """The answer for a person who has asked to be spared throws or routine moves."""
        if self._throws_for_people and (throw := self._thinker.bare_throw(prompt)):
            return throw
        if self.hurrying or (driver is Driver.AT_COMPUTER and self.plan.routine_moves):
            return self._thinker.routine_move(self._save.match.view(prompt.seat))
        return None

    def _prompt_to_answer(self) -> Prompt | None:
        # What is open to all, such as the first clue, is left to the people if there are any.
        prompts = [each for each in self._save.match.prompts if not (each.optional and self.prompts)]
        return next(filter(self._is_answered_here, prompts), None)

    def _ask(self, prompt: Prompt | None) -> None:
        self._asked, self._answer = prompt, None
        if prompt is None:
            return

        def answered(move: PlayerMove | None) -> None:
            if self._asked is prompt and prompt in self._save.match.prompts:
                self._answer = self._thinker.legal_answer(self._save.match, prompt, move)
                self._advance()
            elif self._asked is prompt:  # The question has gone, and may come back.
                self._asked = None
                self._advance()

        # The pause covers the thinking, so its length never tells how much there was to think about.
        match = self._save.match
        self._timer.start(0 if self.is_rushing else self.thinking_ms // len(match.prompts))
        if (driver := self._driver_for(prompt)) is Driver.BOT:
            self._thinker.choose(match, self.plan, prompt, answered)
        else:
            answered(self._spared_move(prompt, driver))
