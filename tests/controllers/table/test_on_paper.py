"""Clue Diced with sheets on paper: turns are open and live, and the curtain falls only for a secret."""

from collections import Counter
from dataclasses import replace

import pytest

from gameshelf.controllers.table.cues import CallRoom, Chime, PlayEvents, ShowCurtain, ShowSecret
from gameshelf.controllers.table.seating import AtComputer, Bot, OnPhone
from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.moves import Accuse, End, Eye, Magnifier, Pick, Roll, Show, Skip, Suggest
from gameshelf.engine.luck import Luck
from gameshelf.engine.refusals import IllegalMove
from gameshelf.storage.plans import Plan
from tests.english import english
from tests.games.clue_diced.deals import ASKING, DEAL
from tests.headless import HeadlessTable, go_headless
from tests.tables import plan_for, random_answer


class Room:
    """People who do as the screen says. The test plays chance."""

    def __init__(self, seats="ppp", **options):
        self.table = HeadlessTable(plan_for("clue-diced", seats, first=0, **{"on_paper": True, **options}))
        self.host, self.screen, self.window, self.cues = self.table.host, self.table.screen, self.table.window, []
        self.table.session.cued.connect(self.cues.append)
        self.table.start()

    def play(self, *moves):
        """Returns who read what behind a curtain meanwhile."""
        read = []
        for move in moves:
            self.host.play(move)
            read += self.read_secrets()
        return read

    def read_secrets(self):
        read = []
        self.table.settle()
        while self.window.curtain is not None:
            before, seat = len(self.cues), self.window.curtain
            self.screen.lift(seat)
            self.table.settle()
            told = [type(each) for cue in self.cues[before:] if isinstance(cue, ShowSecret) for each in cue.events]
            read.append((seat, *told))
        return read

    def all_of(self, kind):
        return [cue for cue in self.cues if isinstance(cue, kind)]


@pytest.fixture
def room_of(qapp, monkeypatch):
    go_headless(monkeypatch)
    rooms = []

    def room_of(*arguments, **options):
        rooms.append(Room(*arguments, **options))
        return rooms[-1]

    yield room_of
    for room in rooms:
        room.table.close()


def test_each_person_sees_their_hand_once_and_the_room_is_then_rung_back(room_of):
    room = room_of("ppb")
    assert room.play(DEAL) == [(0, seen.Dealt), (1, seen.Dealt)]
    assert isinstance(room.cues[-1], Chime)
    assert len(room.all_of(Chime)) == 1
    room.screen.refresh()
    assert room.read_secrets() == []


def test_a_suggestion_that_nobody_can_disprove_has_no_curtain(room_of):
    room = room_of()
    room.play(DEAL)
    turn = Roll(("white", "purple", "red"), "eye"), Suggest(0, ("brains:white", "brawn:purple")), Skip(0), End(0)
    for move in turn:
        assert [prompt.seat for prompt in room.window.drawn.prompts] == [0]
        assert room.window.drawn.view.seat is None
        assert room.play(move) == []


def test_a_shown_card_a_peek_and_the_envelope_each_take_one_curtain(room_of):
    room = room_of(routine_moves=True)
    room.play(DEAL)
    assert room.play(*ASKING) == [(0, seen.Showed)]
    assert room.play(Eye(0)) == [(0, seen.Peeked)]
    assert room.play(Accuse(0, ("brains:red", "brawn:red"))) == [(0, seen.Accused)]
    assert english([cue.reason for cue in room.all_of(ShowCurtain)[-3:]]) == [
        "To see the card that Ben shows",
        "To look into the envelope",
        "To look into the envelope",
    ]


def test_whoever_chooses_what_to_show_does_so_behind_the_curtain(room_of):
    room = room_of(routine_moves=False)
    room.play(DEAL)
    assert room.play(*ASKING) == [(1,)]
    assert room.play(Show(1, "brains:red")) == [(0, seen.Showed)]


def test_a_card_taken_by_the_magnifier_is_told_to_its_owner_behind_their_next_curtain(room_of):
    room = room_of(routine_moves=True)
    room.play(DEAL, Roll(("white", "purple", "red"), "magnifier"), Suggest(0, ("brains:white", "brawn:purple")))
    assert room.play(Magnifier(0, 1), Pick("brains:red"), End(0)) == [(0, seen.Picked)]
    turn = Roll(("green", "green", "red"), "eye"), Suggest(1, ("brains:green", "brawn:green"))
    assert room.play(*turn) == [(1, seen.Picked, seen.Showed)]


def test_a_secret_that_was_not_put_away_is_offered_again(room_of):
    room = room_of(routine_moves=True)
    room.play(DEAL, *ASKING)
    room.host.play(Eye(0))
    room.table.settle()
    room.screen.lift(0)
    room.table.seating.change_seat(2, Bot())
    assert room.window.drawn.view.seat is None
    assert room.read_secrets() == [(0, seen.Peeked)]


def test_a_latecomer_is_shown_the_hand_and_the_secrets_of_the_seat_that_they_take(room_of):
    room = room_of("bpp")
    room.table.pause(True)
    for move in (DEAL, *ASKING, Show(1, "brains:red")):
        room.host.play(move)
    room.table.seating.change_seat(0, AtComputer("Gran"))
    room.table.pause(False)
    assert sorted(room.read_secrets()) == [(0, seen.Dealt, seen.Showed), (1, seen.Dealt), (2, seen.Dealt)]


def test_nobody_waits_at_the_curtain_for_someone_whose_moves_a_bot_is_making(room_of):
    room = room_of(routine_moves=True)
    room.play(DEAL, Roll(("red", "red", "red"), "eye"))
    room.table.session.autoplay.move_for(0)
    assert room.read_secrets() == []
    assert isinstance(room.host.view(None).log[-1], seen.Showed)


def test_an_open_move_is_refused_in_a_pause_and_a_phone_keeps_its_secret_ones(room_of):
    room = room_of()
    room.play(DEAL, ASKING[0])
    room.table.pause(True)
    with pytest.raises(IllegalMove):
        room.host.submit(ASKING[1], room.host.prompts[0].id)
    room.table.seating.change_seat(0, OnPhone())
    assert room.host.prompts[0].private


def test_the_choice_can_be_changed_in_the_middle_of_a_turn(room_of):
    room = room_of()
    room.play(DEAL, ASKING[0])
    room.table.seating.use_paper(False)
    assert (room.window.curtain, room.window.drawn.prompts) == (0, ())
    room.screen.lift(0)
    room.table.seating.use_paper(True)
    room.table.settle()
    assert (room.window.curtain, room.window.drawn.view.seat, len(room.window.drawn.prompts)) == (None, None, 1)
    assert Plan.decode(room.host.plan.encode()).on_paper


@pytest.mark.parametrize("on_paper", [False, True])
def test_someone_alone_against_bots_keeps_the_screen_and_chooses_what_to_show(room_of, on_paper):
    room = room_of("bpb", routine_moves=True, on_paper=on_paper)
    for move in (DEAL, *ASKING):
        room.host.play(move)
    assert room.read_secrets() == []
    assert [(prompt.seat, prompt.verbs) for prompt in room.window.drawn.prompts] == [(1, ("show",))]


def test_a_whole_game_is_played_live_with_a_curtain_for_each_secret_and_no_other(room_of):
    room, luck = room_of("pppb", routine_moves=True), Luck(3)
    read = Counter(seat for seat, *_ in room.read_secrets())
    while not room.host.view(None).outcome:
        [prompt] = room.window.drawn.prompts
        room.host.submit(
            random_answer(replace(room.window.drawn.view, seat=prompt.seat, prompt=prompt), luck), prompt.id
        )
        read.update(seat for seat, *_ in room.read_secrets())
    log = room.host.view(None).log
    assert tuple(event for cue in room.all_of(PlayEvents) for event in cue.events) == log
    assert not room.all_of(CallRoom)
    secrets = Counter(
        event.to if isinstance(event, seen.Showed) else event.seat
        for event in log[:-2]  # The last accusation opens the envelope for all.
        if isinstance(event, seen.Showed | seen.Picked | seen.Peeked | seen.Accused)
    )
    assert read == {seat: 1 + secrets[seat] for seat in range(3)}
