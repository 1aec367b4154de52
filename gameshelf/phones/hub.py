"""Routes each phone's messages to the table, and sends each phone its own screen."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal, SignalInstance

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.controllers.worker import Worker
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import IllegalMove, Refusal
from gameshelf.engine.view import View
from gameshelf.i18n import AnyText
from gameshelf.phones.gameplay import PhoneGameplay
from gameshelf.phones.phone import Packet, Phone, PhoneListener
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.phones.picture_access import PictureAccess
from gameshelf.phones.refusals import PhoneReason
from gameshelf.phones.result_cover import ResultCover
from gameshelf.phones.seat_messages import describe_joining, describe_players
from gameshelf.phones.typed_text import typed_line
from gameshelf.phones.wire import Json, encoded
from gameshelf.presenters.phone_blocks import Block
from gameshelf.presenters.phone_text import ENDING_SUSPENSE, PAUSE_NOTICE, table_notice
from gameshelf.storage.phone_keys import digest
from gameshelf.storage.translations import best_language


class PhoneHub(QObject):
    """Lives on the window's thread, like the host."""

    seats_changed = Signal()  # Who is connected, who has which seat, who watches, or who asks to.
    sending_changed = Signal(bool)  # Whether the server's thread has yet to send a move.

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.seats = PhoneSeats(session.seating, session.evening, self.seats_changed.emit)
        self.manual: Callable[[], Sequence[Block]] = tuple
        self._session, self._host, self._presenter = session, session.host, session.presenter
        self._pictures = PictureAccess(session.seen)
        self._gameplay = PhoneGameplay(session)
        self._cover = ResultCover(session.host, session.holds, session.screen, session.presenter)
        self._cover_sent = self._cover.state
        self._room_sent: View | None = None
        self._unsent_moves = 0
        self._inbox = Worker()
        self.listener = PhoneListener(
            heard=lambda phone, message: self._inbox.post(partial(self._receive, phone, message)),
            gone=lambda phone: self._inbox.post(partial(self.seats.disconnect, phone)),
        )
        self._connections: list[tuple[SignalInstance, Callable[..., object]]] = [
            (session.moved, self._moved),
            (session.reseated, self.seats.follow_seat_event),
            (session.seats_changed, self._announce_seats),
            (session.prompts_changed, self._send_all),
            (session.last_round_changed, self._send_all),
            (session.remarks_changed, self._send_all),
            (session.seen.ready, self._send_all),
            (session.paused_changed, self._paused_changed),
            (session.display_changed, self._display_changed),
            (session.timer_changed, self._send_time),
            (self.seats_changed, self._send_all),
        ]
        for signal, slot in self._connections:
            signal.connect(slot)

    def close(self) -> None:
        self._inbox.close()
        self.seats.close()
        self._gameplay.close()
        for signal, slot in self._connections:
            signal.disconnect(slot)
        self.sending_changed.emit(False)

    # From phones.

    def _receive(self, phone: Phone, message: Packet) -> None:
        seats = self.seats
        try:
            match message:
                case {"type": "hello", "token": str(token)} if not phone.token:
                    phone.language = best_language([str(message.get("language", ""))])
                    seats.greet(phone, token)
                case {"type": "sit", "seat": int() | None as seat, "name": str(name)} if phone in seats.phones:
                    seats.sit(phone, None if seat is None else int(seat), typed_line(name))
                case {"type": "watch", "name": str(name)} if phone in seats.phones:
                    seats.ask_to_watch(phone, typed_line(name))
                case {"type": "stand"} if phone in seats.phones:
                    seats.stand(phone)
                case {"type": "manual"} if phone in seats.phones:
                    phone.send({"type": "manual", "blocks": self.manual()})
                case {"type": "pawn", "colour": str(colour)}:
                    seats.choose_pawn(_seat_of(phone), colour)
                case _ if watcher := seats.watching.get(phone):
                    self._gameplay.receive_guess(watcher, message)
                    self._send([phone])
                case _:
                    self._gameplay.receive(phone, _seat_of(phone), message)
        except Refusal as refusal:
            phone.refuse(refusal)

    # From the table.

    def _moved(self, move: PlayedMove) -> None:
        self._cover.follow_move(move)
        if self._cover.is_holding_back:
            self._cover_sent = None
        elif self.seats.phones:
            self._cover_sent, watching = self._cover.state, self.seats.watching
            self._send([each for each in self.seats.phones if each not in watching])
            self._count_unsent(+1)
            self.seats.phones[-1].after_sending(partial(self._inbox.post, partial(self._count_unsent, -1)))

    def _count_unsent(self, change: int) -> None:
        self._unsent_moves += change
        self.sending_changed.emit(self._unsent_moves > 0)

    def _announce_seats(self) -> None:
        self._cover.follow_screen()  # The lobby may have closed.
        self.seats_changed.emit()

    def _paused_changed(self) -> None:
        self._cover.follow_screen()
        self._send_all()

    def _display_changed(self) -> None:
        self._cover.follow_screen()
        if self._cover.state != self._cover_sent:
            self._send_all()
        elif (watching := self.seats.watching) and self._cover.room_view() != self._room_sent:
            self._room_sent = self._cover.room_view()
            self._send(list(watching))

    # To phones.

    def _send_all(self) -> None:
        self._cover_sent, self._room_sent = self._cover.state, self._cover.room_view()
        self._send(self.seats.phones)

    def _send(self, phones: Sequence[Phone]) -> None:
        """Always the whole screen, so that a phone which has been away needs only the next message."""
        host, seating, away, watching = self._host, self._session.seating, self.seats.away, self.seats.watching
        table: Packet = {"type": "table", "table": digest(host.record_path.name)[:12], "game": host.plan.game}
        players = describe_players(seating, self.seats)
        worded = {language: Json(encoded(players, language)) for language in {phone.language for phone in phones}}
        is_dealt = seating.has_begun and (host.has_moves or host.prompts)
        views = self._cover.views({each.seat for each in phones if each.seat is not None}) if is_dealt else {}
        room = self._cover.room_view()
        for phone in phones:
            message = table | {"players": worded[phone.language], "seat": phone.seat, "watcher": watching.get(phone)}
            reader = watching.get(phone, "") if phone.seat is None else host.plan.players[phone.seat].name
            message["is_large_print"] = self._presenter.needs_large_print(reader)
            if view := views.get(phone.seat):
                phone.send(message | self._position(phone, view, away) | {"screen": self._gameplay.describe(view)})
                continue
            message |= describe_joining(seating, self.seats, phone) | {"goal": self._presenter.goal(host.view(None))}
            if room and phone in watching:
                screen = self._gameplay.describe_for_watcher(room, watching[phone])
                message |= self._position(phone, room, away) | {"screen": screen}
            else:
                phone.pictures = {}
            phone.send(message)
        for phone in phones:
            if view := views.get(phone.seat):
                self._gameplay.send_sheet(phone, view)

    def _send_time(self) -> None:
        timer, awaited = self._session.turn_timer, self._host.awaited
        for phone in self.seats.phones:
            if phone.seat in awaited:
                phone.send({"type": "timer", "share": timer.left / timer.allowed})

    def _position(self, phone: Phone, view: View, away: Collection[Seat]) -> Packet:
        holder, is_paused = self._session.screen.private_seat, self._session.holds.is_paused
        out = self._presenter.spectators(view)
        return self._pictures.allow(phone, self._gameplay.screens.pictures(view)) | {
            "reveals": self._presenter.reveals(view) + (view.outcome is not None),
            "suspense": self._suspense(view, holder),
            "notice": table_notice(
                view,
                is_paused=is_paused,
                holder=holder,
                away=away,
                out=out,
                is_last_round=self._session.last_round.is_called,
            ),
            "may_look": holder is None,
        }

    def _suspense(self, view: View, holder: Seat | None) -> AnyText:
        """What a phone shows in place of a covered result, or nothing."""
        covers_reveal = self._cover.covers_reveal(view)
        if not covers_reveal and not self._cover.covers_winner(view):
            return ""
        if holder is not None:  # Nobody is called to look while a secret is on the big screen.
            return table_notice(view, is_paused=False, holder=holder, away=(), out=())
        if self._session.holds.is_paused:
            return PAUSE_NOTICE
        return self._gameplay.screens.suspense if covers_reveal else ENDING_SUSPENSE


def _seat_of(phone: Phone) -> Seat:
    if phone.seat is None:
        raise IllegalMove(PhoneReason.NO_SEAT)
    return phone.seat
