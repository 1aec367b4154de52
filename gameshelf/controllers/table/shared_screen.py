"""One screen shared by several people: whose secrets it may show, and when it must be passed on."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from gameshelf.controllers.table.autoplay import Autoplay, Pace
from gameshelf.controllers.table.cues import (
    AskTypedAnswer,
    CallRoom,
    Chime,
    ConfirmDraft,
    Cue,
    DrawPosition,
    HideCurtain,
    PlayEvents,
    ShowCurtain,
    ShowSecret,
    SkipQueued,
)
from gameshelf.controllers.table.holds import Hold, Holds
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.controllers.table.protocols import Callback
from gameshelf.controllers.table.screen_state import Curtain, Everyone, Private, Purpose, ScreenState, TypedAnswer
from gameshelf.controllers.table.shown_results import ShownResults
from gameshelf.controllers.table.unread_secrets import UnreadSecrets
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Prompt, View
from gameshelf.i18n import AnyText, say
from gameshelf.presenters.panel import Draft
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.presenters.speech import RoomMove
from gameshelf.storage.plans import Driver


class Activity(Enum):
    """What people are doing at the computer."""

    WATCHING = auto()  # Nothing lies over the table.
    WAITING = auto()  # The curtain, the menu or the phones' invitation is up.
    BUSY = auto()  # They are reading or typing.


class SharedScreen:
    """Cues the holder's view, or else the room's, so there is nothing to hide behind a curtain.

    While several people share it, a holder is shown no animation. The moves are kept, and played to the room later.
    With notes on paper, turns are taken in the room's view, and a seat holds the screen only to read a secret.
    """

    def __init__(
        self,
        host: Host,
        holds: Holds,
        autoplay: Autoplay,
        presenter: Presenter[Any],
        notes: SavedNotes,
        on_cue: Callable[[Cue], object],
        on_display_change: Callback,
    ) -> None:
        self.state: ScreenState = Everyone()
        self.displayed: View | None = None  # What the window has drawn. It follows `state` as the cues are played.
        self.is_ending_shown = False
        self.secrets = UnreadSecrets(host, presenter, notes)
        self.results = ShownResults(host, holds, presenter, notes)
        self._host, self._holds, self._autoplay, self._presenter = host, holds, autoplay, presenter
        self._cue, self._on_display_change = on_cue, on_display_change
        self._first: Seat = 0  # The screen is offered to this seat first, and then to its left.
        self._unshown: list[PlayedMove] = []  # What the room has yet to see.
        self._room_looks_away = False

    # Who may see what.

    @property
    def people(self) -> tuple[Seat, ...]:
        return self._host.plan.seats(Driver.AT_COMPUTER)

    @property
    def is_shared(self) -> bool:
        return self._host.plan.is_screen_shared

    @property
    def is_on_paper(self) -> bool:
        return bool(self._host.plan.paper_seats)

    @property
    def uses_curtain(self) -> bool:
        return self.is_shared and self._presenter.has_secrets

    @property
    def holder(self) -> Seat | None:
        return self.state.seat if isinstance(self.state, Private) else None

    @property
    def private_seat(self) -> Seat | None:
        """Whose view is on the screen. That includes one who has given it up, and is reading a last secret."""
        return self.displayed.seat if self.holder is None and self.displayed else self.holder

    @property
    def may_draw_attention(self) -> bool:
        """Whether a sound or a remark, which makes the room look, would show it no secret."""
        return self.private_seat is None or not self.is_shared

    @property
    def is_ending_due(self) -> bool:
        is_idle = not any(hold in self._holds for hold in (Hold.DIALOG, Hold.ANIMATION, Hold.CLOSED))
        return is_idle and not self.is_ending_shown and bool(self.displayed and self.displayed.outcome)

    @property
    def offers(self) -> dict[Seat, str]:
        """The ids of the offers that can be taken here. A holder can take only their own."""
        seats = self.people if self.holder is None else (self.holder,)
        return {offer.seat: offer.id for offer in self._host.offers if offer.seat in seats}

    def may_interrupt(self, activity: Activity) -> bool:
        """Whether a question that nobody here has asked for may come up now."""
        is_idle = activity is Activity.WAITING or (activity is Activity.WATCHING and not self._holds.is_any)
        return is_idle and self.private_seat is None

    # What people do.

    def lift(self, seat: Seat) -> None:
        if isinstance(self.state, Curtain) and self.state.seat == seat:
            self._skip_queued()
            self._open_for(seat)

    def pass_to(self, seat: Seat) -> None:
        """Lowers the curtain for this person: to go before the others, or only to look at their cards."""
        if seat not in self.people:
            return
        self._release()
        if seat in self._wanted():
            self._first = seat
            self._enter(Curtain(seat, Purpose.MOVE_BY_CHOICE))
        elif seat in self._readers():
            self._first = seat
        else:
            self._enter(Curtain(seat, Purpose.LOOK))
        self.refresh()

    def confirm_in_private(self, seat: Seat, draft: Draft) -> None:
        """Lowers the curtain before a move that was put together in the open becomes final."""
        if isinstance(self.state, Everyone) and seat in self.people:
            self._enter(Curtain(seat, Purpose.LOOK, draft))
            self.refresh()

    def keep_screen(self) -> None:
        """Whoever is reading a secret wants to see their cards and their notes afterwards."""
        if isinstance(self.state, Private) and self.state.purpose is Purpose.READ:
            self._enter(Private(self.state.seat, Purpose.LOOK))

    def ask_first(self, seat: Seat) -> None:
        """Lets this person answer before the others."""
        if isinstance(self.state, Curtain | TypedAnswer):
            self._first = seat
            self._hand_over()

    def hide_cards(self) -> None:
        """Also calls off a curtain that someone has asked for."""
        if self.is_shared and (self.holder is not None or self._purpose is not Purpose.MOVE):
            self._release()
            self.refresh()

    # What the window reports.

    def report_drawn(self, view: View) -> None:
        self.displayed = view
        self.results.follow_screen(view)
        self._on_display_change()

    def report_secrets_read(self, cue: ShowSecret) -> None:
        self.secrets.mark_read(cue.snapshot.view)
        if cue.is_for_paper and self._purpose is Purpose.READ and self.holder == cue.snapshot.view.seat:
            self._release()
            self._redraw()

    def report_ending_shown(self) -> None:
        self.is_ending_shown = True
        self._on_display_change()

    # What happens in the game.

    def start(self) -> None:
        """Draws the position, after any result that was still to be shown when the game was left."""
        if not (missed := self.results.missed_moves()):
            self.refresh()
            return
        if self._is_one_person_alone:
            self._enter(Private(self.people[0]))
        self._cue(DrawPosition(Snapshot(missed[0].view_before(self.holder), self._host.plan.players)))
        self._show_in_turn(missed)
        self._show_secrets(with_recap=True)
        self._hand_over()

    def refresh(self) -> None:
        """Draws the position anew, as when the questions change without a move."""
        self._skip_queued()  # A hand may have to leave the screen at once.
        if self._is_one_person_alone:
            self._open_for(self.people[0])
            return
        if self.holder is not None and not self._may_keep(self.holder):
            self._release()
        self._redraw()
        self._show_secrets(with_recap=True)

    def follow_seat_change(self) -> None:
        """Hides any open hand: whoever changed a seat, or took one, may be in front of the screen."""
        self._release()
        self.refresh()

    def follow_move(self, move: PlayedMove) -> None:
        if move.is_stop:  # It comes out of turn, so the curtain may be down or a button waiting.
            self._skip_queued()
            self._stop_waiting()
            self._room_looks_away = False
        if self.holder is not None and not self.is_shared:  # One person alone watches from their own seat.
            self._unshown.clear()
            self._show(move, self._snapshot(move.view(self.holder)))
            self._show_secrets(with_recap=False)
            return
        self._unshown.append(move)
        if self._purpose is Purpose.LOOK and (self.is_on_paper or self._call_for([move])):
            self._skip_queued()  # The move is played live, or else a phone made it and is about to say "Look up!".
            self._release()
        self._update_holder()
        if self.holder is None:
            if isinstance(self.state, TypedAnswer):
                self._hand_over()  # Ahead of the animation, or the next player would type before being asked.
            self._catch_up()
        self._hand_over()

    # Changes of state.

    @property
    def _purpose(self) -> Purpose:
        return self.state.purpose if isinstance(self.state, Curtain | Private) else Purpose.MOVE

    @property
    def _is_one_person_alone(self) -> bool:
        """Someone who has left their seat to a bot may still be in front of the screen."""
        return not self.is_shared and sum(player.is_person for player in self._host.plan.players) == 1

    def _enter(self, state: ScreenState) -> None:
        self.state = state
        self._holds.set(Hold.LOOKING_AT_CARDS, self._purpose in (Purpose.LOOK, Purpose.READ))

    def _open_for(self, seat: Seat) -> None:
        was_waiting = isinstance(self.state, Curtain | TypedAnswer)
        draft = self.state.draft if isinstance(self.state, Curtain) else None
        is_looking = self._purpose in (Purpose.LOOK, Purpose.READ) and self.is_shared and seat not in self._wanted()
        self._enter(Private(seat, self._purpose if is_looking else Purpose.MOVE))
        self._draw()
        if was_waiting:
            self._cue(HideCurtain())
        self._show_secrets(with_recap=True)
        if draft:
            self._cue(ConfirmDraft(draft, self._snapshot(self._host.view(seat))))

    def _release(self) -> None:
        """Ends any private look. A curtain stays down until `_hand_over` has decided whether it is still needed."""
        match self.state:
            case Private(seat):
                self._first, self._room_looks_away = seat, True
                self._enter(Everyone())
            case Curtain(seat):
                self._enter(Curtain(seat))

    def _stop_waiting(self) -> None:
        if isinstance(self.state, Curtain | TypedAnswer):
            self._enter(Everyone())
            self._cue(HideCurtain())

    def _update_holder(self) -> None:
        """After a move, the holder sees the new position, or reads their last secret and gives the screen up."""
        if self.holder is None:
            return
        if self._purpose is Purpose.READ and self._may_keep(self.holder):
            return  # A phone has moved. That can wait for the few seconds that a secret takes.
        if self._may_keep(self.holder):
            self._draw()
            self._show_secrets(with_recap=True)
        else:
            self._show_secrets(with_recap=False)
            self._release()

    def _hand_over(self) -> None:
        """Asks for the next person who needs the screen, if it is free."""
        if self.holder is not None:
            if self.holder in self._wanted() and self._purpose is not Purpose.READ:
                self._enter(Private(self.holder))  # A look at the cards has become their go.
            return
        if not (queue := self._queue()):
            self._stop_waiting()
            if self.is_on_paper and self._room_looks_away:
                self._room_looks_away = False
                self._cue(Chime())
            elif self._room_looks_away and self._open_prompt():
                self._call_back(self._presenter.panel(self._snapshot(self._host.view(None))).steps[0].headline)
            return
        seat, others, room = queue[0], queue[1:], self._snapshot(self._host.view(None))
        curtain = self._curtain_for(seat)
        may_type = curtain.purpose is Purpose.MOVE and self.is_shared
        if question := self._presenter.typed_question(room, seat) if may_type else None:
            if self._room_looks_away:
                self._call_back(question.headline)
            self._enter(TypedAnswer(seat))
            self._cue(AskTypedAnswer(seat, others, room))
        else:
            self._room_looks_away = True
            self._enter(curtain)
            reason = self._curtain_reason(curtain, room.view)
            shows_cards = self._presenter.has_hands and curtain.purpose is not Purpose.READ
            self._cue(ShowCurtain(seat, others, room, reason, shows_cards, keeps_log=self.is_on_paper))

    def _curtain_for(self, seat: Seat) -> Curtain:
        """One that was asked for stays as it is."""
        curtain = self.state if isinstance(self.state, Curtain) and self.state.seat == seat else Curtain(seat)
        if curtain.purpose in (Purpose.LOOK, Purpose.MOVE_BY_CHOICE):
            return curtain
        return replace(curtain, purpose=Purpose.READ if seat in self._readers() else Purpose.MOVE)

    def _curtain_reason(self, curtain: Curtain, room: View) -> AnyText:
        if curtain.draft:
            return say("To check it in private, before it is final")
        if curtain.purpose is Purpose.READ:
            return self._presenter.secret_reason(room, curtain.seat)
        if curtain.purpose is Purpose.LOOK:
            return say("To look at their cards")
        return self._presenter.curtain_reason(room, curtain.seat)

    def _call_back(self, question: AnyText) -> None:
        self._stop_waiting()
        self._cue(CallRoom(question))
        self._room_looks_away = False

    def _queue(self) -> tuple[Seat, ...]:
        """Who is waiting for the screen, in order."""
        if isinstance(self.state, Curtain) and self.state.purpose is Purpose.LOOK:
            return (self.state.seat,)
        if self.is_shared or not self._presenter.has_secrets or self._host.view(None).outcome:
            return self._readers() or self._wanted()
        return self.people  # The last person left at the table lifts the curtain once, and keeps the screen.

    def _wanted(self) -> tuple[Seat, ...]:
        """The people here who must make a secret move."""
        return self._in_order(prompt.seat for prompt in self._prompts_here() if prompt.private)

    def _readers(self) -> tuple[Seat, ...]:
        """The people here who play on paper, and have a secret to note down. Nobody waits for one who is away."""
        seats = () if self._autoplay.pace is Pace.SKIP_TO_END else self._host.plan.paper_seats
        return self._in_order(
            each for each in seats if each not in self._autoplay.absent and self.secrets.is_one_due(each)
        )

    def _in_order(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        return tuple(sorted(seats, key=lambda seat: (seat < self._first, seat)))

    def _prompts_here(self) -> list[Prompt]:
        if prompt := self._open_prompt():
            return [prompt]
        return [prompt for prompt in self._host.prompts if prompt.seat in self.people]

    def _open_prompt(self) -> Prompt | None:
        """A secret question that nobody here could gain by seeing answered. It is public, without its choices."""
        prompts = [prompt for prompt in self._host.prompts if prompt.seat in self.people]
        if len(prompts) == 1 and prompts[0].private and self.is_shared:
            room = Snapshot(self._host.view(None), self._host.plan.players)
            if self._presenter.may_answer_openly(room, prompts[0].seat):
                return replace(prompts[0], private=False, choices=())
        return None

    def _may_keep(self, holder: Seat) -> bool:
        view = self._host.view(holder)
        if self._purpose is Purpose.READ:
            return not view.outcome and self._autoplay.pace is not Pace.SKIP_TO_END
        if not self.is_shared or holder in self._wanted() or (self._purpose is Purpose.LOOK and not view.outcome):
            return True
        return not self.is_on_paper and self._presenter.keeps_screen(view) and not self._wanted()

    # Cues.

    def _redraw(self) -> None:
        if self._unshown and self.holder is None and self._purpose is not Purpose.LOOK and not self._wanted():
            self._catch_up()
        else:
            self._draw()
        self._hand_over()

    def _catch_up(self) -> None:
        """Plays all that the room has missed if it is worth calling them for, and the game has no recap of it.

        Otherwise only the latest move is played.
        """
        moves, self._unshown = self._unshown, []
        if not moves:
            return
        call, players = self._call_for(moves), self._host.plan.players
        since = self._presenter.progress(moves[0].view_before(None)) if len(moves) > 1 else None
        recap = () if since is None else tuple(self._presenter.room_recap(moves[-1].view_before(None), since))
        moves = moves if call and not recap else moves[-1:]
        if self._room_looks_away:
            self._cue(DrawPosition(Snapshot(moves[0].view_before(None), players)))
        if call:
            self._stop_waiting()
            if self._room_looks_away:
                self._cue(replace(call, waits=False, recap=recap) if recap or self.is_on_paper else call)
            self._room_looks_away = False
        self._show_in_turn(moves)

    def _show_in_turn(self, moves: list[PlayedMove]) -> None:
        """They lead to the present position."""
        for move in moves[:-1]:
            self._show(move, Snapshot(move.view(self.holder), self._host.plan.players))
        self._show(moves[-1], self._snapshot(self._host.view(self.holder)))

    def _call_for(self, moves: list[PlayedMove]) -> CallRoom | None:
        room = moves[-1].view(None)
        calls = [
            CallRoom(reason, self._presenter.waits_for_the_room(event))
            for move in moves
            for event in move.events(None)
            if (reason := self._presenter.calls_the_room(event, room))
        ]
        return max(calls, key=lambda call: call.waits, default=None)

    def _show(self, move: PlayedMove, after: Snapshot[View]) -> None:
        is_animated = self._autoplay.pace is Pace.NORMAL
        for_voice = RoomMove(move.events(None), move.view(None))
        self._cue(PlayEvents(move.events(self.holder), after, for_voice) if is_animated else DrawPosition(after))

    def _draw(self) -> None:
        self._cue(DrawPosition(self._snapshot(self._host.view(self.holder))))

    def _show_secrets(self, *, with_recap: bool) -> None:
        if self.holder is not None and self._autoplay.pace is not Pace.SKIP_TO_END:
            snapshot, is_for_paper = self._snapshot(self._host.view(self.holder)), self._purpose is Purpose.READ
            with_recap = with_recap and not self.is_on_paper  # On paper they have missed nothing.
            self._cue(self.secrets.next_cue(snapshot, with_recap=with_recap, is_for_paper=is_for_paper))

    def _skip_queued(self) -> None:
        self._cue(SkipQueued())
        self.secrets.rewind()

    def _snapshot(self, view: View) -> Snapshot[View]:
        if view.seat is not None:
            prompts = tuple(prompt for prompt in self._host.prompts if prompt.seat == view.seat)
        elif self._queue():  # The room is asked nothing while a curtain waits: its buttons would be the curtain's.
            prompts = ()
        else:
            prompts = tuple(prompt for prompt in self._prompts_here() if not prompt.private)
        return Snapshot(view, self._host.plan.players, prompts)
