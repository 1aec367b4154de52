"""The one authority at a table: every move, from the window, a phone, a bot or chance, goes through it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from gameshelf.controllers.table.autoplay import Autoplay
from gameshelf.controllers.table.autosave import Autosave
from gameshelf.controllers.table.bot_runner import BotRunner
from gameshelf.controllers.table.holds import Hold, Holds
from gameshelf.controllers.table.last_round import LastRound
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.engine.moves import Move, PlayerMove, Seat, Stop
from gameshelf.engine.refusals import Common, IllegalMove, Reason
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.engine.view import Prompt, View
from gameshelf.i18n import wording
from gameshelf.presenters.chance_trigger import TriggerChance
from gameshelf.storage.dealt_cards import note_dealt
from gameshelf.storage.plans import Driver, Plan
from gameshelf.storage.saves import Save


class HostReason(Reason):
    PAUSED = wording("The game is paused.")


class Host:
    def __init__(
        self,
        save: Save,
        autosave: Autosave,
        holds: Holds,
        autoplay: Autoplay,
        bots: BotRunner,
        last_round: LastRound,
        on_move: Callable[[PlayedMove], object],
    ) -> None:
        """`on_move` is called once the move is on disk."""
        self._save, self._autosave, self._holds, self._autoplay, self._bots = save, autosave, holds, autoplay, bots
        self._last_round, self._on_move = last_round, on_move

    @property
    def plan(self) -> Plan:
        return self._save.plan

    @property
    def rules(self) -> Rules:
        """As the game began with them. The plan's are those that a new game would get."""
        return self._save.match.game.resolved_rules

    @property
    def deck(self) -> list[str]:
        """The ids of the picture cards in the game, in no particular order."""
        return list(self._save.match.header.extras.get("deck", ()))

    @property
    def record_path(self) -> Path:
        return self._save.path

    @property
    def has_moves(self) -> bool:
        return bool(self._save.match.moves)

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        """The questions that people must answer."""
        return self._autoplay.people_prompts

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The people without whom play cannot go on."""
        return tuple(sorted({prompt.seat for prompt in self.prompts if not prompt.optional}))

    @property
    def offers(self) -> tuple[Prompt, ...]:
        """What people may do though nobody waits for it, such as taking a move back."""
        return tuple(each for each in self._save.match.offers if each.seat not in self.plan.seats(Driver.BOT))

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

    def moves_so_far(self) -> Iterator[PlayedMove]:
        game = self._save.match.game
        state = game.start()
        for move in self._save.match.moves:
            before, (state, notices) = state, game.apply(state, move)
            yield PlayedMove(game, before, state, notices)

    def must_wait(self, prompt: Prompt) -> bool:
        """In a pause a secret choice still counts, but nobody moves in the open."""
        return Hold.LOBBY in self._holds or (self._holds.is_paused and not prompt.private)

    def submit(self, move: PlayerMove, prompt_id: str) -> None:
        """Plays a person's answer. Raises a `Refusal` and changes nothing if it is late or illegal."""
        prompt = self._find(self.prompts, move.by, prompt_id)
        if self.must_wait(prompt):
            raise IllegalMove(HostReason.PAUSED)
        self._autoplay.absent.discard(move.by)
        if isinstance(move, TriggerChance) and (by_chance := self._save.match.automatic_move()):
            self.play(by_chance)
            return
        if self.plan.seats(Driver.BOT):
            self._bots.check_bots_can_follow(move)
        self.play(move)

    def take_offer(self, seat: Seat, offer_id: str) -> None:
        """Raises a `Refusal` and changes nothing if it has lapsed."""
        self.play(next(self._find(self.offers, seat, offer_id).moves()))

    @property
    def can_stop(self) -> bool:
        return self.has_moves and not self._save.match.outcome

    def stop(self) -> None:
        """Ends the game as it stands, unless it has just ended by itself."""
        if self.can_stop:
            self.play(self._stop_move())

    def play(self, move: Move) -> None:
        """For bots and chance. A person's move comes through `submit`."""
        match = self._save.match
        before = match.state
        notices = match.play(move)
        if self._last_round.is_called and self._last_round.is_over(match.view(None)):
            notices += match.play(self._stop_move())  # In one step, so that nobody is offered a next round.
        self._autosave.write()
        if match.prefers_fresh_cards and (dealt := match.game.cards_dealt(before, match.state)):
            note_dealt(dealt)
        self._on_move(PlayedMove(match.game, before, match.state, notices))

    def _stop_move(self) -> Stop:
        """The record needs a seat, and the menu is at the computer."""
        return Stop(next(iter(self.plan.seats(Driver.AT_COMPUTER)), 0))

    def _find(self, prompts: Iterable[Prompt], seat: Seat, prompt_id: str) -> Prompt:
        prompt = next((each for each in prompts if (each.seat, each.id) == (seat, prompt_id)), None)
        if not prompt or Hold.CLOSED in self._holds:
            raise IllegalMove(Common.TOO_LATE)
        return prompt
