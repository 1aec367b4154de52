"""Decides what is read aloud at a table, and when."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from gameshelf.bots.characters import BotRemark
from gameshelf.controllers.table.bot_remarks import BotRemarks
from gameshelf.controllers.table.cues import CallRoom
from gameshelf.controllers.table.holds import Hold, Holds
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.screen_state import Curtain, Private, TypedAnswer
from gameshelf.controllers.table.shared_screen import SharedScreen
from gameshelf.engine.view import View
from gameshelf.i18n import say
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.panel import Tip
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.presenters.speech import RoomMove, SpokenLine

_NOT_SETTLED = (Hold.LOBBY, Hold.DIALOG, Hold.PAGE_FADE, Hold.ANIMATION, Hold.CLOSED)


class Speaker(Protocol):
    @property
    def is_on(self) -> bool: ...

    def say(self, lines: Sequence[SpokenLine]) -> None: ...


class Narrator:
    """It words nothing but the room's view, whoever holds the screen. Of the prompts it reads only who is asked."""

    def __init__(
        self,
        entry: GameEntry,
        presenter: Presenter[Any],
        host: Host,
        holds: Holds,
        screen: SharedScreen,
        remarks: BotRemarks,
        due_tip: Callable[[str, Tip | None, Tip | None], Tip | None],
        voice: Speaker,
    ) -> None:
        self._entry, self._presenter, self._speech = entry, presenter, entry.speech(host.plan)
        self._host, self._holds, self._screen, self._remarks = host, holds, screen, remarks
        self._due_tip, self._voice = due_tip, voice
        self.is_dictating = False  # Whoever holds the screen has hidden their cards, for someone else to type.
        self._question: Sequence[SpokenLine] = ()
        self._tip: Tip | None = None
        self._remark: BotRemark | None = None
        self._shown: View | None = None  # The room's view after the last move that was acted out.

    def follow_position(self) -> None:
        """Call it whenever the table may have settled. A question that still stands is not put twice."""
        if not self._voice.is_on:
            self._question, self._tip = (), None
        elif self._screen.is_ending_shown:
            self._ask((self._entry.summary(self._room).verdict(),))
        elif Hold.PROLOGUE in self._holds:
            self._ask(self._speech.prologue(self._room))
        elif not any(hold in self._holds for hold in _NOT_SETTLED):
            self._ask_whoever_is_wanted(self._room)

    def begin_event(self, move: RoomMove, index: int) -> None:
        self._voice.say(self._speech.before(move.events[index], move.view))

    def end_event(self, move: RoomMove, index: int) -> None:
        self._voice.say(self._speech.after(move.events[index], move.view))

    def end_move(self, move: RoomMove) -> None:
        self._shown = move.view
        self._say_remark(move.view)

    def follow_remarks(self) -> None:
        """One that answers a move which has yet to be shown waits for that move."""
        if self._voice.is_on and self._shown == (room := self._room):
            self._say_remark(room)

    def call_room(self, call: CallRoom) -> None:
        self._voice.say((say("Everyone, look!"), *call.recap))

    def refuse_move(self) -> None:
        """The reason stays on the screen, since it may name a card."""
        self._voice.say((say("That move does not count."),))

    @property
    def _room(self) -> View:
        return self._host.view(None)

    def _ask_whoever_is_wanted(self, room: View) -> None:
        asked = [prompt.seat for prompt in self._host.prompts]
        how: SpokenLine = ""
        reader = ""  # Tips that are shown in the room's view are the room's.
        match self._screen.state:
            case Curtain(seat):
                self._ask((say("Pass to {name}", name=room.players[seat]), say("Everyone else, look away.")))
                return
            case Private(seat) if self.is_dictating:
                self._ask(self._speech.dictation(room, seat))
                return
            case Private(seat) if seat in asked or not self._screen.may_draw_attention:
                asked, reader = [seat] if seat in asked else [], room.players[seat]
            case TypedAnswer(seat):
                question = self._presenter.typed_question(Snapshot(room, self._host.plan.players), seat)
                asked, how = [seat], question.how if question else ""
        if not asked:
            self._ask(())
            return
        task = self._speech.instruction_to_all(room) if len(asked) > 1 else self._speech.instruction(room, asked[0])
        is_here = any(seat in self._screen.people for seat in asked)  # A phone shows its own tips.
        tip = self._due_tip(reader, self._presenter.goal_tip(room), self._speech.tip(room)) if is_here else None
        self._ask((*task, how), tip)

    def _ask(self, question: Sequence[SpokenLine], tip: Tip | None = None) -> None:
        lines = [*(question if question != self._question else ()), tip.text if tip and tip != self._tip else ""]
        self._question, self._tip = question, tip
        self._voice.say(lines)

    def _say_remark(self, room: View) -> None:
        remark = self._remarks.remark_at(room)
        if remark and remark != self._remark and self._screen.may_draw_attention:
            self._remark = remark
            self._voice.say((remark.attributed(room),))
