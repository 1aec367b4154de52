"""Between the phones and the host: what each is told, and what each may do."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.controllers.worker import Worker
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import IllegalMove, Refusal
from gameshelf.engine.view import View
from gameshelf.phones.gameplay import PhoneGameplay
from gameshelf.phones.phone import Packet, Phone, PhoneListener
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.phones.picture_access import PictureAccess
from gameshelf.phones.refusals import PhoneReason
from gameshelf.phones.typed_text import typed_line
from gameshelf.phones.wire import Json, encoded
from gameshelf.presenters.phone_blocks import Block
from gameshelf.presenters.phone_text import ENDING_SUSPENSE, table_notice
from gameshelf.storage.phone_keys import PhoneKeys, digest
from gameshelf.storage.settings import Settings
from gameshelf.storage.translations import best_language


class PhoneHub(QObject):
    """Lives on the window's thread, like the host."""

    def __init__(self, session: Session, keys: PhoneKeys, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._host = host = session.host
        self._presenter, self._patience = session.presenter, session.patience
        self._company = session.company
        self._pictures = PictureAccess(keys)
        self._playing = PhoneGameplay(session)
        self.joining = PhoneSeats(host, keys, settings, self)
        self._reveals_shown = self._presenter.reveals(host.view(None))
        self._is_ending_shown = host.view(None).outcome is not None
        self._holder: Seat | None = None  # Whose secrets the big screen shows.
        self._on_table: View | None = None  # What it has drawn last.
        self._held_back: PlayedMove | None = (
            None  # Phones see the position before it, until the big screen has shown it.
        )
        self.manual: Callable[[], Sequence[Block]] = tuple
        self._courier = Worker()
        self.listener = PhoneListener(
            heard=lambda phone, message: self._courier.post(lambda: self._hear(phone, message)),
            gone=lambda phone: self._courier.post(lambda: self.joining.lose(phone)),
        )
        host.moved.connect(self._moved)
        self._company.changed.connect(self._tell_all)
        host.paused_changed.connect(self._paused_changed)
        self._patience.changed.connect(self._tell_time)
        self.joining.changed.connect(self._tell_all)

    def table_shows(self, view: View) -> None:
        """Phones have a result at once, but keep it covered until the big screen has told it."""
        before = self._held_back, self._reveals_shown, self._holder
        self._on_table, self._holder = view, view.seat
        self._note_what_the_room_sees()
        if before != (self._held_back, self._reveals_shown, self._holder):
            self._tell_all()

    def ending_shown(self) -> None:
        self._is_ending_shown = True
        self._tell_all()

    def close(self) -> None:
        self._courier.close()
        self._playing.close()
        self.joining.close()
        self._host.moved.disconnect(self._moved)
        self._company.changed.disconnect(self._tell_all)
        self._host.paused_changed.disconnect(self._paused_changed)
        self._patience.changed.disconnect(self._tell_time)

    # What phones say.

    def _hear(self, phone: Phone, message: Packet) -> None:
        joining = self.joining
        try:
            match message:
                case {"type": "hello", "token": str(token)} if not phone.token:
                    phone.language = best_language([str(message.get("language", ""))])
                    earlier = message.get("earlier")
                    joining.greet(phone, [token, *map(str, earlier if isinstance(earlier, list) else ())])
                case {"type": "sit", "seat": int() | None as seat, "name": str(name)} if phone in joining.phones:
                    joining.sit(phone, None if seat is None else int(seat), typed_line(name))
                case {"type": "stand"} if phone in joining.phones:
                    joining.stand(phone)
                case {"type": "manual"} if phone in joining.phones:
                    phone.send({"type": "manual", "blocks": self.manual()})
                case {"type": "pawn", "colour": str(colour)}:
                    joining.choose_pawn(_seat_of(phone), colour)
                case _:
                    self._playing.hear(phone, _seat_of(phone), message)
        except Refusal as refusal:
            phone.refuse(refusal)

    # What phones are told.

    def _moved(self, moment: PlayedMove) -> None:
        if self._on_table and not self._held_back and any(map(self._presenter.is_watched, moment.events(None))):
            self._held_back = moment
            self._note_what_the_room_sees()
        if not self._held_back:
            self._tell_all()

    def _paused_changed(self) -> None:
        self._note_what_the_room_sees()
        self._tell_all()

    def _note_what_the_room_sees(self) -> None:
        view, progress = self._on_table, self._presenter.progress
        if view and view.seat is None and not self._host.is_paused:
            self._reveals_shown = max(self._reveals_shown, self._presenter.reveals(view))
            if self._held_back and progress(view) >= progress(self._held_back.view(None)):
                self._held_back = None

    def _views(self) -> dict[Seat | None, View]:
        host, seats = self._host, [phone.seat for phone in self.joining.phones if phone.seat is not None]
        if moment := self._held_back:
            return {seat: replace(moment.view_before(seat), prompt=None, players=host.plan.names) for seat in seats}
        return host.views(seats) if host.has_begun and (host.has_moves or host.prompts) else {}

    def _tell_all(self) -> None:
        """Always the whole screen, so that a phone which has been away needs only the next message."""
        host, phones = self._host, self.joining.phones
        table = {"type": "table", "table": digest(host.record_path.name)[:12], "game": host.plan.game}
        players, away = self.joining.describe_players(), self.joining.away
        worded = {language: Json(encoded(players, language)) for language in {phone.language for phone in phones}}
        views = self._views()
        for phone in phones:
            message = table | {"players": worded[phone.language], "seat": phone.seat}
            if view := views.get(phone.seat):
                phone.send(message | self._position(phone, view, away))
            else:
                goal = self._presenter.goal(host.view(None))
                phone.send(message | self.joining.describe_door(phone) | {"goal": goal})
        for phone in phones:
            if view := views.get(phone.seat):
                self._playing.send_sheet(phone, view)

    def _tell_time(self) -> None:
        patience, awaited = self._patience, self._host.awaited
        for phone in self.joining.phones:
            if phone.seat in awaited:
                phone.send({"type": "timer", "share": patience.left / patience.allowed})

    def _position(self, phone: Phone, view: View, away: Collection[Seat]) -> Packet:
        screens, reveals, out = self._playing.screens, self._presenter.reveals(view), self._presenter.spectators(view)
        suspense = screens.suspense if reveals > self._reveals_shown else ""
        if view.outcome and not self._is_ending_shown:
            suspense = suspense or ENDING_SUSPENSE
        if suspense and self._holder is not None:  # Nobody is called to look while a secret is on the big screen.
            suspense = table_notice(view, is_paused=False, holder=self._holder, away=(), out=())
        return self._pictures.allow(phone, _seat_of(phone), screens.pictures(view)) | {
            "reveals": reveals + (view.outcome is not None),
            "suspense": suspense,
            "notice": table_notice(view, is_paused=self._host.is_paused, holder=self._holder, away=away, out=out),
            "may_look": self._holder is None,
            "screen": self._playing.describe(view),
        }


def _seat_of(phone: Phone) -> Seat:
    if phone.seat is None:
        raise IllegalMove(PhoneReason.NO_SEAT)
    return phone.seat
