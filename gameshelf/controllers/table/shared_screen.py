"""One screen shared by several people: whose secrets it may show, and when it must be passed on.

It is always in one of two states. With a holder it shows that seat's view, and acts nothing out. Without one it shows
the room's, and acts out whatever the room has missed.
"""

from typing import Any

from PySide6.QtCore import QObject, Signal

from gameshelf.controllers.table.cues import (
    AskTypedAnswer,
    CallRoom,
    DrawPosition,
    HideCurtain,
    PlayEvents,
    ShowCurtain,
    SkipQueued,
)
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.controllers.table.unread_secrets import UnreadSecrets
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import View
from gameshelf.i18n import AnyText
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Driver


class SharedScreen(QObject):
    """Gives the window the holder's view, or the room's. Behind a curtain there is therefore nothing to hide."""

    cued = Signal(object)

    def __init__(self, host: Host, presenter: Presenter[Any], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.has_secrets = presenter.has_secrets
        self.holder: Seat | None = None
        self.bookmarks = UnreadSecrets(host, presenter)
        self._host, self._presenter = host, presenter
        self._last_holder: Seat | None = None
        self._awaited: ShowCurtain | AskTypedAnswer | None = None
        self._visitor: Seat | None = None  # Asked to see their cards, though no move is theirs.
        self._curtained: Seat | None = None  # Could type their answer blind, but asked for the curtain.
        self._unshown: list[PlayedMove] = []  # What the room has yet to see.
        self._room_is_away = False
        host.moved.connect(self._moved)
        host.reseated.connect(self._reseated)
        host.seats_changed.connect(self.refresh)

    @property
    def people(self) -> tuple[Seat, ...]:
        return self._host.plan.seats(Driver.AT_COMPUTER)

    @property
    def is_shared(self) -> bool:
        return len(self.people) != 1 or self._host.plan.phones

    def refresh(self) -> None:
        """Draws the position anew: at the start, and when seats change hands."""
        self._cut()  # A hand may have to leave the screen at once.
        if self._visitor not in self.people:
            self._set_visitor(None)
        if not self.is_shared and sum(player.is_person for player in self._host.plan.players) == 1:
            # Not when others have left their seats to bots: they may still be in front of the screen.
            self.holder, self._room_is_away = self.people[0], False
        elif self.holder is not None and not self._may_keep(self.holder):
            self._release()
        if self._unshown and self.holder is None and self._visitor is None and not self._wanted():
            self._catch_up()
        else:
            self._draw()
        self._hand_over()
        self._confide(with_recap=True)

    def lift(self, seat: Seat) -> None:
        if not isinstance(self._awaited, ShowCurtain) or self._awaited.seat != seat:
            return
        self._cut()
        self.holder = seat
        self._draw()
        self._stop_waiting()
        self._confide(with_recap=True)

    def pass_to(self, seat: Seat) -> None:
        """Lowers the curtain for this person: to go before the others, or only to look at their cards."""
        if seat in self.people:
            self._release()
            self._curtained = seat
            if seat in self._wanted():
                self._last_holder = seat
            else:
                self._set_visitor(seat)
            self.refresh()

    def ask_first(self, seat: Seat) -> None:
        """Lets this person answer before the others."""
        if self._awaited:
            self._last_holder = seat
            self._hand_over()

    def hide_cards(self) -> None:
        """Also calls off a curtain that was only asked for."""
        is_asked_for = self._visitor is not None or self._curtained is not None
        if self.is_shared and (self.holder is not None or is_asked_for):
            self._release()
            self.refresh()

    def _reseated(self) -> None:
        """Whoever changed a seat, or took one, may be in front of the screen."""
        self._release()

    def _moved(self, moment: PlayedMove) -> None:
        if self.holder is not None and not self.is_shared:  # One person alone, who watches from their own seat.
            self._show(moment, self._snapshot(moment.view(self.holder)))
            self._confide(with_recap=False)
            return
        self._unshown.append(moment)
        if self._visitor is not None and self._call([moment]):
            self._cut()  # Only a phone can have made this move, and it is about to say "Look up!".
            self._release()
        self._follow_holder()
        if self.holder is None:
            if isinstance(self._awaited, AskTypedAnswer):
                self._hand_over()  # Ahead of the animation, or the next player would type before being asked.
            self._catch_up()
        self._hand_over()

    def _follow_holder(self) -> None:
        """After a move, the holder sees the new position, or hears their last secret and gives the screen up."""
        if self.holder is None:
            return
        if self._may_keep(self.holder):
            self._draw()
            self._confide(with_recap=True)
        else:
            self._confide(with_recap=False)
            self._release()

    def _catch_up(self) -> None:
        """Acts out all that the room has missed if any of it is worth calling them for, or else only the latest."""
        moments, self._unshown = self._unshown, []
        if not moments:
            return
        call, players = self._call(moments), self._host.plan.players
        moments = moments if call else moments[-1:]
        if self._room_is_away:
            self.cued.emit(DrawPosition(Snapshot(moments[0].view_before(None), players)))
        if call:
            self._stop_waiting()
            if self._room_is_away:
                self.cued.emit(CallRoom(call))
            self._room_is_away = False
        for moment in moments[:-1]:
            self._show(moment, Snapshot(moment.view(None), players))
        self._show(moments[-1], self._snapshot(moments[-1].view(None)))

    def _call(self, moments: list[PlayedMove]) -> AnyText:
        """Why the room should look, if it should."""
        room = moments[-1].view(None)
        calls = (self._presenter.calls_the_room(event, room) for moment in moments for event in moment.events(None))
        return next(filter(None, calls), "")

    def _show(self, moment: PlayedMove, snapshot: Snapshot[View]) -> None:
        self.cued.emit(
            DrawPosition(snapshot) if self._host.is_rushing else PlayEvents(moment.events(self.holder), snapshot)
        )

    def _draw(self) -> None:
        self.cued.emit(DrawPosition(self._snapshot(self._host.view(self.holder))))

    def _confide(self, *, with_recap: bool) -> None:
        if self.holder is not None and not self._host.hurrying:
            self.cued.emit(self.bookmarks.news(self._snapshot(self._host.view(self.holder)), with_recap=with_recap))

    def _cut(self) -> None:
        self.cued.emit(SkipQueued())
        self.bookmarks.rewind()

    def _may_keep(self, seat: Seat) -> bool:
        if seat not in self.people:
            return False
        view = self._host.view(seat)
        if not self.is_shared or seat in self._wanted() or (seat == self._visitor and not view.outcome):
            return True
        return self._presenter.keeps_screen(view) and not self._wanted()

    def _wanted(self) -> tuple[Seat, ...]:
        """The people here whose answer is a secret, going left from whoever last had the screen."""
        seats = [prompt.seat for prompt in self._host.prompts if prompt.private and prompt.seat in self.people]
        return tuple(sorted(seats, key=lambda seat: (seat < (self._last_holder or 0), seat)))

    def _hand_over(self) -> None:
        if self.holder is not None:
            if self.holder in self._wanted():
                self._set_visitor(None)
            awaited: tuple[Seat, ...] = ()
        elif self._visitor is not None:
            awaited = (self._visitor,)
        elif self.is_shared or not self.has_secrets or self._host.view(None).outcome:
            awaited = self._wanted()
        else:
            awaited = self.people  # The last person left at the table lifts it once, for good.
        if not awaited:
            self._stop_waiting()
            return
        seat, snapshot = awaited[0], self._snapshot(self._host.view(None))
        needs_curtain = seat in (self._visitor, self._curtained) or not self.is_shared
        blind = None if needs_curtain else self._presenter.typed_question(snapshot.view, seat)
        if blind and self._room_is_away:
            self._stop_waiting()
            self.cued.emit(CallRoom(blind.headline))
        self._room_is_away = not blind
        self._awaited = (AskTypedAnswer if blind else ShowCurtain)(seat, awaited[1:], snapshot)
        self.cued.emit(self._awaited)

    def _stop_waiting(self) -> None:
        if self._awaited:
            self._awaited = None
            self.cued.emit(HideCurtain())

    def _release(self) -> None:
        if self.holder is not None:
            self._last_holder, self.holder = self.holder, None
            self._room_is_away = True
        self._curtained = None
        self._set_visitor(None)

    def _set_visitor(self, seat: Seat | None) -> None:
        self._visitor = seat
        self._host.hold("visitor", seat is not None)

    def _snapshot(self, view: View) -> Snapshot[View]:
        prompts = tuple(
            prompt
            for prompt in self._host.prompts
            if prompt.seat == view.seat or (view.seat is None and not prompt.private and prompt.seat in self.people)
        )
        return Snapshot(view, self._host.plan.players, prompts)
