"""A real session and real phone logic, with no window, thread or network. The test decides what happens when."""

from collections import deque
from dataclasses import replace
from functools import cache, partial
from types import SimpleNamespace

from gameshelf.controllers.table import cues
from gameshelf.controllers.table.cue_queue import CueQueue
from gameshelf.controllers.table.holds import Hold
from gameshelf.decks.deck import default_deck
from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH
from gameshelf.phones.phone import Phone
from gameshelf.phones.service import PhoneService
from gameshelf.storage.saves import Save
from tests.saving import session_of
from tests.tables import DECK, plan_for, random_answer


def go_headless(monkeypatch, *, is_worded=False):
    """Bots answer at random, and nothing is written to disk. Unless `is_worded`, a phone's screen is only its view."""
    monkeypatch.setattr("gameshelf.controllers.session.Worker", ManualWorker)
    monkeypatch.setattr("gameshelf.phones.hub.Worker", ManualWorker)
    for describe in () if is_worded else ("describe", "describe_for_watcher"):
        monkeypatch.setattr(f"gameshelf.phones.gameplay.PhoneGameplay.{describe}", lambda self, view, *_: view)
    monkeypatch.setattr("gameshelf.phones.gameplay.PhoneGameplay.send_sheet", lambda *_: None)
    monkeypatch.setattr("gameshelf.games.dixit.presenters.phone_screens.cards_by_id", lambda _: _picture_cards())
    listening = SimpleNamespace(getsockname=lambda: ("127.0.0.1", 1))
    monkeypatch.setattr("gameshelf.phones.addresses.listen_near", lambda *_: listening)
    server = SimpleNamespace(serve_on=lambda _: None, change_site=lambda *_: None, stop=lambda _: None)
    monkeypatch.setattr("gameshelf.phones.network_service.ServerThread", lambda *_: server)
    monkeypatch.setattr("gameshelf.phones.service.StayAwake", lambda: SimpleNamespace(end=lambda: None))
    monkeypatch.setattr(Save, "write", lambda self: None)
    for game, entry in GAMES.items():
        bots = type(entry.bots(plan_for(game)))
        monkeypatch.setattr(bots, "choose", lambda self, view, level, luck: random_answer(view, luck))
        for quiet in ("prepare", "watch", "remark"):
            monkeypatch.setattr(bots, quiet, lambda *_: None)


@cache
def _picture_cards():
    any_card = default_deck().cards[0]
    return {card: replace(any_card, id=card) for card in DECK}


class ManualWorker:
    def __init__(self):
        self.closed, self.jobs = False, deque()

    def run(self, job, done):
        self.jobs.append((job, done))

    def post(self, call):
        return self.closed or call()

    def finish_jobs(self):
        while self.jobs:
            job, done = self.jobs.popleft()
            done(job())

    def close(self):
        self.closed = True


class FakePhone(Phone):
    """One connection. `on_message` sees all that it is sent."""

    def __init__(self, hub, token="", on_message=lambda message: None):
        self.seat, self.token, self.pictures, self.language = None, "", {}, ENGLISH
        self.tenure = 0
        self.table, self.refusal, self._hub, self._on_message = {}, None, hub, on_message
        self.say(type="hello", token=token)

    @property
    def view(self):
        return self.table.get("screen")

    def say(self, **message):
        self.refusal = None
        self._hub.listener.heard(self, message)

    def hang_up(self):
        self._hub.listener.gone(self)

    def send(self, message):
        self.table = message if message["type"] == "table" else self.table
        self._on_message(message)

    def refuse(self, refusal):
        self.refusal = refusal.code

    def dismiss(self, why):
        self.table = {}

    def after_sending(self, done):
        done()


class FakeWindow:
    """Plays cues as the director does. An animation, a secret or a call to look lasts until `finish`."""

    def __init__(self, session, on_draw, on_wait):
        self.drawn = self.curtain = self.typing = self.waiting = None
        self._session, self._queue, self._on_draw, self._on_wait = session, CueQueue(), on_draw, on_wait
        session.cued.connect(self._cue)
        session.paused_changed.connect(self._set_paused)

    @property
    def is_busy(self):
        return bool(self.waiting or self._queue)

    def finish(self):
        cue, self.waiting = self.waiting, None
        if isinstance(cue, cues.PlayEvents):
            self._draw(cue.snapshot)
        elif isinstance(cue, cues.ShowSecret):
            self._session.screen.report_secrets_read(cue)
        self._next()

    def _cue(self, cue):
        if isinstance(cue, cues.SkipQueued):
            if isinstance(self.waiting, cues.PlayEvents):
                self._queue.interrupt(self.waiting, self.drawn)
            self.waiting = None
            self._queue.skip()
        else:
            self._queue.add(cue)
        self._next()

    def _set_paused(self, is_paused):
        self._queue.is_paused = is_paused
        self._next()

    def _next(self):
        while not self.waiting and (cue := self._queue.take()):
            match cue:
                case cues.DrawPosition(snapshot):
                    self._draw(snapshot)
                case cues.ShowCurtain(seat):
                    self.curtain, self.typing = seat, None
                case cues.AskTypedAnswer(seat):
                    self.curtain, self.typing = None, seat
                case cues.HideCurtain():
                    self.curtain = self.typing = None
                case cues.ShowSecret(()):
                    self._session.screen.report_secrets_read(cue)
                case cues.Chime() | cues.ConfirmDraft():
                    self._on_wait(cue)
                case _:
                    self.waiting = cue
                    self._on_wait(cue)
        self._session.holds.set(Hold.ANIMATION, self.is_busy)

    def _draw(self, snapshot):
        self.drawn = snapshot
        self._on_draw(snapshot)
        self._session.screen.report_drawn(snapshot.view)


class HeadlessTable:
    def __init__(self, plan, seed=1, *, evening=None, on_draw=lambda _: None, on_wait=lambda _: None, **settings):
        self.save = Save(plan.begin(DECK, seed), plan)
        self.session = session = session_of(self.save, evening, **settings)
        self.host, self.screen, self.seating, self.holds = session.host, session.screen, session.seating, session.holds
        self.window = FakeWindow(session, on_draw, on_wait)
        self.evening, self.service = session.evening, None
        self.pause = partial(self.holds.set, Hold.DIALOG)

    def start(self):
        self.session.start()
        if self.host.plan.phones:
            self.start_phones()
        return self

    def start_phones(self):
        self.service = PhoneService(self.evening, ("127.0.0.1", 0))
        self.service.open_table(self.session)

    def connect(self, token="", on_message=lambda message: None):
        return FakePhone(self.service.hub, token, on_message)

    def admit_watcher(self, name):
        phone = self.connect()
        phone.say(type="watch", name=name)
        self.service.seats.answer(self.service.seats.requests[-1], yes=True)
        return phone

    def fire_timer(self):
        timer = self.session._move_timer
        if was_active := timer.isActive():
            timer.stop()
            timer.timeout.emit()
        return was_active

    def finish_thinking(self):
        self.session._bot_worker.finish_jobs()

    def settle(self):
        """Runs on until only people can move."""
        while True:
            self.finish_thinking()
            if self.window.waiting:
                self.window.finish()
            elif not self.fire_timer():
                return self

    def close(self):
        if self.service:
            self.service.close()
        self.session.close()
