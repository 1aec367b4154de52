"""Moves, seat changes, pauses, phones and watchers, in any order.

No view is shown to the wrong person, no seat is taken and no stranger watches without a yes, no phone tells a result
first, and nobody is locked out.
The test keeps its own account of who may see what, and never asks the code under test for that.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from pytestqt.exceptions import capture_exceptions

from gameshelf.controllers.table.cues import CallRoom, Chime, PlayEvents, ShowSecret
from gameshelf.controllers.table.holds import Hold
from gameshelf.controllers.table.seating import AtComputer, Bot, OnPhone
from gameshelf.engine.luck import Luck
from gameshelf.engine.refusals import Refusal
from gameshelf.games.catalogue import GAMES
from gameshelf.phones.phone_seats import WatchRequest
from gameshelf.presenters.panel import Draft
from gameshelf.storage.plans import Driver
from tests.headless import FakePhone, HeadlessTable, go_headless
from tests.tables import plan_for, random_answer

SETTINGS = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    stateful_step_count=60,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
SHORT_GAMES = {"dixit": {"target_score": 5}}
DEVICES = 4
anyone, any_device = st.integers(0, 3), st.integers(0, DEVICES - 1)


@dataclass(eq=False)
class Device:
    """A phone, over all its connections."""

    name: str
    token: str = ""
    phone: FakePhone | None = None
    seat: int | None = None  # The one that it has been given since play began.
    is_paired: bool = False  # It has had a seat or been let watch, and has not been shut out since.


class Evening(RuleBasedStateMachine):
    def __init__(self, game, slot_errors):
        super().__init__()
        self.game, self.slot_errors, self.table = game, slot_errors, None
        self.devices = [Device(f"Phone {number}") for number in range(DEVICES)]
        self.lifted_by = None  # Who is alone in front of the screen.
        self.is_lifting = self.is_paused = self.is_in_lobby = self.has_ended = False
        self.reveals_seen = self.progress_seen = 0
        self.room_seen = None  # The last position that watchers may have.
        self.tonight = set()  # The names of those who have played, or been let watch.

    @initialize(
        seats=st.sampled_from(["ppp", "ppb", "pbb", "pppb", "bpp"]),
        sit_down=st.none() | st.integers(0, 3),
        routine_moves=st.booleans(),
        auto_throw=st.booleans(),
        on_paper=st.booleans(),
        seed=st.integers(0, 99),
    )
    def open_table(self, seats, sit_down, routine_moves, auto_throw, on_paper, seed):
        """`sit_down` is how many phones take a seat at once, or None for a table without phones."""
        rules, self.luck = SHORT_GAMES.get(self.game, {}), Luck(seed)
        plan = plan_for(self.game, seats, house_rules=rules, routine_moves=routine_moves, phones=sit_down is not None)
        plan = replace(plan, on_paper=on_paper and bool(GAMES[self.game].box.paper))
        self.table = HeadlessTable(plan, seed, on_draw=self.check_draw, on_wait=self.check_wait, auto_throw=auto_throw)
        self.host, self.window, self.presenter = self.table.host, self.table.window, self.table.session.presenter
        self.is_in_lobby = plan.phones
        self.table.start()
        self.set_paused(plan.phones)
        for number in range(sit_down or 0):
            self.ask_for_seat(number, number)

    def teardown(self):
        if self.table:
            try:
                self.play_on(1)
                self.check_slots()
            finally:
                self.table.close()

    # What must hold.

    def check_draw(self, snapshot):
        view = snapshot.view
        self.note_what_the_room_sees()
        assert view.seat in (None, self.lifted_by, self.lone_player), "the screen shows a hand that nobody asked for"
        if view.seat is None:
            assert not any(prompt.private for prompt in snapshot.prompts), "the room is asked a secret question"
            assert not any("show" in prompt.verbs for prompt in snapshot.prompts), "the room is shown who can show what"
            self.lifted_by = self.lifted_by if self.is_lifting else None

    def check_wait(self, cue):
        if isinstance(cue, PlayEvents | CallRoom):
            assert not self.is_paused, "something is played behind a dialog"
        if isinstance(cue, CallRoom | Chime) or (isinstance(cue, PlayEvents) and cue.snapshot.view.seat is None):
            assert self.window.drawn.view.seat is None, "the room is called to look at a hand"
        else:
            assert cue.snapshot.view.seat in (self.lifted_by, self.lone_player), "a secret is told to the wrong person"

    def check_message(self, device, message):
        device.token = message.get("token", device.token)
        device.is_paired |= message.get("seat") is not None
        if not (view := message.get("screen")):
            return
        self.note_what_the_room_sees()
        if view.seat is None:
            assert self.may_watch(device), "a stranger watches"
            assert self.is_room_seen(view), "a watcher is sent what the big screen has not shown"
            assert not message["suspense"], "a watcher is sent a covered result"
            return
        assert view.seat == device.seat is not None, "a phone is sent the view of a seat that it was not given"
        if message["may_look"]:
            assert self.window.drawn.view.seat is None, "a phone lets its player look at a hand"
        if not message["suspense"]:
            assert self.presenter.reveals(view) <= self.reveals_seen, "a phone tells a result first"
            assert self.has_ended or not view.outcome, "a phone tells the winner first"
        unseen = self.presenter.history(view)[self.progress_seen :]
        assert not any(map(self.presenter.is_watched, unseen)), "a phone tells a roll first"

    @invariant()
    def check_slots(self):
        """Qt only prints an exception in a slot."""
        if self.slot_errors:
            error = self.slot_errors[0][1]
            self.slot_errors.clear()
            raise error

    @invariant()
    def check_screen(self):
        view = self.window.drawn.view
        if self.window.curtain is not None or self.window.typing is not None:
            assert view.seat is None, "a hand lies behind the curtain"
        if not self.window.is_busy:
            now = self.host.view(view.seat)
            assert replace(view, prompt=None) == replace(now, prompt=None), "the screen is out of date"
        self.note_what_the_room_sees()

    @invariant()
    def check_watchers(self):
        self.note_what_the_room_sees()
        for device in self.devices:
            if not device.phone or device.phone.seat is not None:
                continue
            seen = self.room_seen if self.may_watch(device) and not self.is_in_lobby else None
            assert self.is_room_seen(device.phone.view) if seen else not device.phone.view, "a watcher is out of date"
            told = [card for each in getattr(seen, "rounds", ()) for card in each.table]
            fetchable = {card.id for card in device.phone.pictures.values()}
            assert fetchable <= {*getattr(seen, "table", ()), *told}, "a picture can be fetched that the room lacks"

    def may_watch(self, device):
        return device.is_paired and device.name in self.tonight

    def is_room_seen(self, view):
        return view and self.room_seen and view == replace(self.room_seen, players=view.players)

    def note_what_the_room_sees(self):
        if (view := self.window.drawn.view).seat is None and not self.is_paused:
            self.reveals_seen = max(self.reveals_seen, self.presenter.reveals(view))
            self.progress_seen = max(self.progress_seen, self.presenter.progress(view))
            if not self.is_in_lobby and (self.has_ended or not view.outcome):
                self.room_seen = view

    @property
    def lone_player(self):
        """The seat of a table's only person, who needs no curtain."""
        plan = self.host.plan
        people = tuple(seat for seat, each in enumerate(plan.players) if each.is_person)
        return people[0] if len(people) == 1 and plan.seats(Driver.AT_COMPUTER) == people and not plan.phones else None

    # Time passes.

    @rule()
    def timer_fires(self):
        self.table.fire_timer()

    @rule()
    def bots_finish_thinking(self):
        self.table.finish_thinking()

    @precondition(lambda self: self.window.waiting and not self.is_paused)
    @rule()
    def animation_ends(self):
        self.window.finish()

    # At the computer.

    @rule(is_paused=st.booleans())
    def set_paused(self, is_paused):
        """Any dialog opens, or the last one closes. Closing the invitation starts the game."""
        if self.is_in_lobby and not is_paused:
            self.is_in_lobby = False
            self.tonight.update(self.host.plan.people)
            for device in self.devices:
                device.seat = self.table.service.seats.seat_of(device.token)
                assert device.seat is None or self.host.plan.names[device.seat] == device.name, "the wrong seat"
            self.table.holds.set(Hold.LOBBY, False)
        self.is_paused = is_paused
        self.table.pause(is_paused)

    @precondition(lambda self: self.window.curtain is not None and not self.is_paused)
    @rule()
    def lift(self):
        self.lifted_by, self.is_lifting = self.window.curtain, True
        self.table.screen.lift(self.window.curtain)
        self.is_lifting = False

    @precondition(lambda self: not self.is_paused)
    @rule(who=anyone)
    def ask_for_the_screen(self, who):
        if self.table.screen.uses_curtain:
            self.table.screen.pass_to(self.seat(who))

    @rule()
    def hide_cards(self):
        self.table.screen.hide_cards()

    @precondition(lambda self: GAMES[self.game].box.paper)
    @rule(is_on=st.booleans())
    def use_paper(self, is_on):
        self.table.seating.use_paper(is_on)
        self.check_no_hand_is_open()

    @precondition(lambda self: isinstance(self.window.waiting, ShowSecret) and not self.is_paused)
    @rule()
    def ask_for_the_sheet(self):
        self.table.screen.keep_screen()
        self.window.finish()

    @precondition(lambda self: self.table.screen.is_on_paper and not self.is_paused and not self.window.is_busy)
    @rule()
    def confirm_in_private(self):
        for prompt in self.window.drawn.prompts:
            self.table.screen.confirm_in_private(prompt.seat, Draft())

    @precondition(lambda self: not self.is_paused)
    @rule()
    def move_at_computer(self):
        self.answer_at_computer()

    def answer_at_computer(self):
        """Only what the window offers. True if there was anything."""
        window = self.window
        if window.typing is not None:
            return self.answer(self.host.view(window.typing))
        if window.curtain is None and not window.is_busy and window.drawn.prompts:
            prompt = self.luck.pick(window.drawn.prompts)
            if not prompt.choices:  # A lone voter's, who picks in the open and remembers which card is their own.
                prompt = replace(prompt, choices=self.host.view(prompt.seat).prompt.choices)
            return self.answer(replace(window.drawn.view, seat=prompt.seat, prompt=prompt))
        return False

    @precondition(lambda self: not self.is_paused and self.table.screen.offers)
    @rule()
    def take_back(self):
        seat, offer = self.luck.pick(list(self.table.screen.offers.items()))
        self.host.take_offer(seat, offer)
        self.table.screen.ask_first(seat)

    @rule(who=anyone)
    def let_a_bot_move(self, who):
        self.table.session.autoplay.move_for(self.seat(who))

    @rule()
    def skip_ahead(self):
        self.table.session.autoplay.skip_ahead()

    @rule(is_on=st.booleans())
    def set_auto_throw(self, is_on):
        self.table.session.autoplay.set_auto_throw(is_on)

    @rule(who=anyone, to=st.sampled_from([AtComputer(), AtComputer("Gran"), OnPhone(), Bot()]))
    def change_seat(self, who, to):
        seat = self.seat(who)
        is_name_taken = to == AtComputer("Gran") and "Gran" in self.host.plan.names
        if not is_name_taken and (self.table.service or to != OnPhone()):
            self.take_seat_away(seat)
            if to == OnPhone():
                self.shut_out(self.host.plan.names[seat])
                self.table.service.seats.keep_for_new_phone(seat)
            else:
                self.table.seating.change_seat(seat, to)
            self.check_no_hand_is_open()

    @precondition(lambda self: not self.is_in_lobby)
    @rule(number=any_device)
    def hand_to_a_bot_and_take_back(self, number):
        device = self.devices[number]
        if (seat := device.seat) is not None:
            self.change_seat(seat, Bot())
            device.seat = seat
            self.table.seating.take_back(seat)
            assert not device.phone or device.phone.table["seat"] == seat, "a phone does not get its seat back"

    @precondition(lambda self: self.table.service)
    @rule(sure=st.integers(0, 3))
    def new_address(self, sure):
        if sure == 3:  # They keep their tokens, which must open nothing.
            self.devices = [Device(each.name, each.token) for each in self.devices]
            self.table.service.new_address()

    @precondition(lambda self: self.is_in_lobby)
    @rule(number=any_device, who=st.none() | anyone)
    def sit_and_stand(self, number, who):
        before, device = self.host.plan, self.devices[number]
        if device.phone and device.phone.seat is None and device.name not in before.names:
            self.ask_for_seat(number, who)
            self.say(device, type="stand")
            assert (self.host.plan.names, self.host.plan.people) == (before.names, before.people), "a phantom is left"

    @precondition(lambda self: self.is_in_lobby and self.table.seating.can_remove)
    @rule(who=anyone)
    def remove_seat(self, who):
        self.table.seating.remove_seat(self.seat(who))

    @precondition(lambda self: not self.table.service)
    @rule()
    def start_phones(self):
        self.set_paused(True)
        self.is_in_lobby = not self.host.has_moves
        self.reveals_seen = self.presenter.reveals(self.host.view(None))  # No phone was there to be kept waiting.
        self.progress_seen = self.presenter.progress(self.host.view(None))
        self.room_seen = None
        self.table.start_phones()
        self.check_no_hand_is_open()

    @precondition(lambda self: self.table.service and not self.is_in_lobby)
    @rule(sure=st.integers(0, 3))
    def stop_phones(self, sure):
        if sure == 3:  # Seldom, so that most of an evening has phones.
            service, self.table.service = self.table.service, None
            self.devices = [Device(each.name) for each in self.devices]
            service.retire()
            self.check_no_hand_is_open()

    @precondition(lambda self: self.table.service and self.table.service.seats.requests)
    @rule(yes=st.booleans())
    def answer_request(self, yes):
        request = self.table.service.seats.requests[0]
        device = next(each for each in self.devices if each.phone is request.phone)
        if isinstance(request, WatchRequest):
            if yes and device.name not in self.host.plan.people:
                device.is_paired = True
                self.tonight.add(device.name)
            self.table.service.seats.answer(request, yes=yes)
            assert device.phone.table["seat"] is None, "a yes to watching gives a seat"
            return
        if yes:
            self.tonight.update(() if self.is_in_lobby else [device.name])
            assert all(each.seat != request.seat for each in self.devices), "a phone's seat is offered to another"
            device.seat = request.seat
        self.table.service.seats.answer(request, yes=yes)
        assert device.phone.table["seat"] == device.seat
        if yes:
            self.check_no_hand_is_open()

    @precondition(lambda self: self.table.service and self.table.service.seats.watchers)
    @rule(who=anyone)
    def send_away(self, who):
        seats = self.table.service.seats
        self.shut_out(name := seats.watchers[who % len(seats.watchers)])
        self.tonight -= {name} - set(self.host.plan.people)
        seats.send_away(name)

    def shut_out(self, name):
        for device in self.devices:
            device.is_paired &= device.name != name

    def take_seat_away(self, seat):
        for device in self.devices:
            device.seat = None if device.seat == seat else device.seat

    def check_no_hand_is_open(self):
        assert self.window.drawn.view.seat in (None, self.lone_player), "a hand stays open through a change of seats"

    # On phones.

    @precondition(lambda self: self.table.service)
    @rule(number=any_device)
    def connect(self, number):
        """While it is connected, this is a second tab."""
        device = self.devices[number]
        if device.phone and device.phone.seat is None:
            device.phone.hang_up()
        device.phone = self.table.connect(device.token, partial(self.check_message, device))
        if not self.is_in_lobby:
            assert device.phone.table["seat"] == device.seat, "a phone is locked out of its seat"

    @rule(number=any_device)
    def hang_up(self, number):
        if phone := self.devices[number].phone:
            self.devices[number].phone = None
            phone.hang_up()

    @precondition(lambda self: self.table.service)
    @rule(number=any_device, who=st.none() | anyone)
    def ask_for_seat(self, number, who):
        device = self.devices[number]
        if not device.phone:
            self.connect(number)
        self.say(device, type="sit", seat=who if who is None else self.seat(who), name=device.name)

    @precondition(lambda self: self.table.service)
    @rule(number=any_device, at_once=st.booleans())
    def ask_to_watch(self, number, at_once):
        device = self.devices[number]
        if not device.phone:
            self.connect(number)
        self.say(device, type="watch", name=device.name)
        while at_once and self.table.service.seats.requests:
            self.answer_request(yes=True)

    @rule(number=any_device, message=st.sampled_from([{"type": "stand"}, {"type": "pawn", "colour": "teal"}]))
    def stand_or_change_pawn(self, number, message):
        if self.devices[number].phone:
            self.say(self.devices[number], **message)

    @rule(number=any_device)
    def move_on_phone(self, number):
        self.answer_on_phone(number)

    @precondition(lambda self: self.table.service)
    @rule()
    def move_on_phones_behind_a_dialog(self):
        if not self.is_paused:
            self.table.settle()
        self.set_paused(True)
        for number in range(DEVICES):
            self.answer_on_phone(number)

    def answer_on_phone(self, number):
        phone = self.devices[number].phone
        return bool(phone and phone.view) and self.answer(phone.view)

    def say(self, device, **message):
        before = self.host.plan
        if self.is_in_lobby and message["type"] == "stand" and device.phone.seat is not None:
            self.shut_out(device.name)
        device.phone.say(**message)
        assert self.is_in_lobby or self.host.plan == before, "a phone changes the seats without a yes"

    def answer(self, view):
        if not view.prompt:
            return False
        before = self.count_moves()
        with suppress(Refusal):
            self.host.submit(random_answer(view, self.luck), view.prompt.id)
        has_moved = self.count_moves() > before
        assert not (has_moved and self.is_paused and not view.prompt.private), "a move is made in the open in a pause"
        return has_moved

    # Nobody is locked out.

    @rule(moves=st.integers(1, 12))
    def play_on(self, moves):
        """Whatever has happened, people who do as their screens say can go on, to the end screen."""
        self.set_paused(False)
        wanted = self.count_moves() + moves
        for _ in range(30 * moves):
            self.check_slots()
            self.check_screen()
            if self.table.screen.is_ending_due:
                self.has_ended = True
                self.table.screen.report_ending_shown()
            if self.has_ended or self.count_moves() >= wanted:
                return
            self.do_as_told()
        pytest.fail("play is stuck")

    def do_as_told(self):
        self.table.finish_thinking()
        if self.window.waiting:
            self.window.finish()
        elif self.window.curtain is not None:
            self.lift()
        elif (
            self.table.fire_timer()
            or self.answer_at_computer()
            or any(self.answer_on_phone(number) for number in range(DEVICES))
        ):
            pass
        elif Hold.LOOKING_AT_CARDS in self.table.holds:
            self.hide_cards()
        elif self.table.service and (away := self.table.service.seats.away):
            self.bring_phone_to(min(away))

    def bring_phone_to(self, seat):
        """Its own phone comes back, or else a new one asks for it."""
        seats = [each.seat for each in self.devices]
        if seat in seats:
            self.connect(seats.index(seat))
        elif None in seats:
            self.ask_for_seat(seats.index(None), seat)
            while self.table.service.seats.requests:
                self.answer_request(yes=True)
            if self.devices[seats.index(None)].phone.refusal:  # Its name is taken.
                self.change_seat(seat, AtComputer())
        else:
            self.change_seat(seat, AtComputer())

    def seat(self, who):
        return who % len(self.host.plan.players)

    def count_moves(self):
        return len(self.table.save.match.moves)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_happens_in_whatever_order(qapp, monkeypatch, game):
    go_headless(monkeypatch)
    with capture_exceptions() as slot_errors:
        run_state_machine_as_test(lambda: Evening(game, slot_errors), settings=SETTINGS)
