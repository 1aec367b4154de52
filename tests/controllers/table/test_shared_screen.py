"""The host and the shared screen, with no window: who is shown what, and when the screen changes hands."""

from itertools import permutations

import pytest

from gameshelf.bots.autoplay import next_move
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.controllers.table.autoplay import Pace
from gameshelf.controllers.table.cues import (
    AskTypedAnswer,
    CallRoom,
    DrawPosition,
    HideCurtain,
    PlayEvents,
    ShowCurtain,
    ShowSecret,
    SkipQueued,
)
from gameshelf.controllers.table.seating import AtComputer, Bot, OnPhone
from gameshelf.engine.clue_diced.moves import Deal, Roll, Show, Suggest
from gameshelf.engine.clue_diced.view import Rolled, Showed
from gameshelf.engine.dixit.moves import Claim, Tell
from gameshelf.engine.luck import Luck
from gameshelf.engine.refusals import IllegalMove
from gameshelf.presenters.chance_trigger import TriggerChance
from gameshelf.storage.plans import Driver, Level
from gameshelf.storage.records import read_match
from gameshelf.storage.saves import Save
from tests.engine.clue_diced.test_game import ENVELOPE, HANDS
from tests.english import english
from tests.saving import session_of
from tests.tables import DECK, plan_for, random_answer, random_moves


class Room:
    """People who do as the screen says."""

    def __init__(self, qtbot, plan, moves=(), *, auto_throw=True):
        self.qtbot, self.cues, self.lifts, self.luck = qtbot, [], [], Luck(1)
        self.match = plan.begin(DECK, seed=1)
        for move in moves:
            self.match.play(move)
        self.session = session = session_of(Save(self.match, plan), auto_throw=auto_throw)
        self.host, self.screen = session.host, session.screen
        session.cued.connect(lambda cue: isinstance(cue, SkipQueued) or self.cues.append(cue))
        session.cued.connect(
            lambda cue: isinstance(cue, ShowSecret) and self.screen.secrets.mark_read(cue.snapshot.view)
        )
        session.start()

    @property
    def curtain(self):
        last = next(
            (cue for cue in reversed(self.cues) if isinstance(cue, ShowCurtain | AskTypedAnswer | HideCurtain)), None
        )
        return last.seat if isinstance(last, ShowCurtain) else None

    @property
    def ballot(self):
        last = next(
            (cue for cue in reversed(self.cues) if isinstance(cue, ShowCurtain | AskTypedAnswer | HideCurtain)), None
        )
        return last.seat if isinstance(last, AskTypedAnswer) else None

    @property
    def snapshot(self):
        return next(cue.snapshot for cue in reversed(self.cues) if hasattr(cue, "snapshot"))

    def lift(self):
        self.lifts.append(self.curtain)
        self.screen.lift(self.curtain)

    def step(self, move=None):
        self.qtbot.waitUntil(lambda: bool(self.curtain is not None or self.host.prompts or self.match.outcome))
        if self.curtain is not None:
            self.lift()
        if self.ballot is not None or self.snapshot.prompts:
            prompt = self.snapshot.prompts[0] if self.ballot is None else self.host.view(self.ballot).prompt
            self.host.submit(move or random_answer(self.host.view(prompt.seat), self.luck), prompt.id)


@pytest.fixture
def seat(qtbot):
    rooms = []

    def seat(*arguments, **options):
        rooms.append(Room(qtbot, *arguments, **options))
        return rooms[-1]

    yield seat
    for room in rooms:
        room.session.close()


@pytest.mark.parametrize(
    ("seats", "first", "lifts"), [("pppppp", 0, [0, 1, 2, 3, 4, 5]), ("pppb", 0, [0, 1, 2]), ("pppb", 3, [0, 1, 2])]
)
def test_a_round_of_dixit_takes_one_hand_over_a_person(seat, seats, first, lifts):
    room = seat(plan_for("dixit", seats, first=first))
    while not room.match.view(None).revealed:
        room.step()
    assert room.lifts == lifts


def test_the_room_is_called_back_between_a_vote_behind_the_curtain_and_a_typed_one(seat):
    room = seat(plan_for("dixit", "pppp", first=0))
    while not room.match.view(None).table:
        room.step()
    room.screen.pass_to(room.host.prompts[0].seat)
    room.step()
    assert [type(cue) for cue in room.cues[-2:]] == [CallRoom, AskTypedAnswer]


def test_a_turn_of_clue_diced_takes_one_hand_over_and_is_then_told_in_two_lines(seat):
    room = seat(plan_for("clue-diced", "ppp", first=0, routine_moves=True))
    while not room.match.outcome:
        room.step()
    log = room.match.view(None).log
    assert room.lifts == [event.seat for event in log if isinstance(event, Rolled)]
    acted_out = {type(event).__name__ for cue in room.cues if isinstance(cue, PlayEvents) for event in cue.events}
    assert acted_out == {"Dealt", "Rolled", "Ended", "Accused", "Opened"}
    calls = [cue for cue in room.cues if isinstance(cue, CallRoom)]
    assert len(calls) == len(room.lifts)
    assert {(len(call.recap), call.waits) for call in calls} == {(1, False), (2, False)}
    assert english(calls[0].recap)[1] == "Ann sees one of Cy’s cards."


def restart_for_ann(room):
    room.session.close()
    room.session = session_of(Save.resume(room.host.record_path), auto_throw=True)
    room.host, screen = room.session.host, room.session.screen
    room.session.cued.connect(room.cues.append)
    room.session.apply_settings()
    screen.refresh()
    screen.lift(0)
    return screen


def test_a_secret_that_was_not_put_away_is_told_again_after_a_restart(seat, qtbot):
    room = disproving(seat, ("brains:green", "brawn:green"))
    room.step(Show(1, "brains:green"))
    for secrets in (1, 0):
        screen = restart_for_ann(room)
        told = room.cues[-1]
        assert len(told.events) == secrets
        assert english(told.recap) == (
            "Ann asks for Fern Tolliver (brains) and Fern Tolliver (brawn). Ben shows a card.",
        )
        screen.secrets.mark_read(told.snapshot.view)


def test_a_secret_outlasts_a_restart_for_someone_who_came_to_the_computer_late(seat):
    plan = plan_for("clue-diced", first=0).with_player(0, driver=Driver.ON_PHONE)
    room = seat(plan, [Deal(ENVELOPE, HANDS), Roll(("green", "green", "red"), "eye")])
    room.host.submit(Suggest(0, ("brains:green", "brawn:green")), room.host.prompts[0].id)
    room.lift()
    room.session.seating.change_seat(0, AtComputer())
    room.step(Show(1, "brains:green"))
    restart_for_ann(room)
    assert [event.card for event in room.cues[-1].events] == ["brains:green"]


def test_chance_waits_for_a_persons_hand_and_writes_the_same_record(seat, qtbot):
    records = []
    for auto_throw in (True, False):
        room = seat(plan_for("clue-diced", "pbb", first=0), auto_throw=auto_throw)
        qtbot.waitUntil(lambda room=room: bool(room.host.prompts))
        assert (room.host.prompts[0].verbs == ("triggerchance",)) != auto_throw
        if not auto_throw:
            room.host.submit(TriggerChance(0), room.host.prompts[0].id)
        records.append(room.match.record())
    assert records[0] == records[1]


@pytest.mark.parametrize("game", ["dixit", "clue-diced"])
def test_a_seat_is_shown_only_between_its_own_lift_and_the_next_curtain(seat, game):
    room = seat(plan_for(game, "pppp", first=2, house_rules={"target_score": 8} if game == "dixit" else {}))
    while not room.match.outcome:
        room.step()
    lifts, holder = iter(room.lifts), None
    for before, cue in zip([None, *room.cues], room.cues, strict=False):
        if isinstance(before, ShowCurtain) and isinstance(cue, DrawPosition) and cue.snapshot.view.seat is not None:
            holder = next(lifts)
        if isinstance(cue, CallRoom | PlayEvents | AskTypedAnswer):
            assert holder is None
        if not isinstance(cue, HideCurtain | CallRoom):
            assert cue.snapshot.view.seat in ((None,) if isinstance(cue, ShowCurtain) else (None, holder))
            holder = cue.snapshot.view.seat
    assert next(lifts, None) is None


@pytest.mark.parametrize("seats", ["pbbb", "pbpb"])
def test_skipping_ahead_ends_at_each_question_and_loses_no_move_and_no_secret(seat, qtbot, seats):
    def played(skips):
        room = seat(plan_for("clue-diced", seats, first=1))
        room.session.scheduler.thinking_ms = 600_000 * skips
        while not room.match.outcome:
            if skips:
                room.session.autoplay.skip_ahead()
            qtbot.waitUntil(lambda: bool(room.host.prompts or room.match.outcome))
            assert room.session.autoplay.pace is Pace.NORMAL
            room.step()
        secrets = [event for cue in room.cues if isinstance(cue, ShowSecret) for event in cue.events]
        return list(room.match.moves), room.lifts, secrets

    moves, lifts, secrets = played(skips=True)
    assert secrets
    assert (moves, lifts, secrets) == played(skips=False)


def test_one_person_meets_no_curtain(seat):
    room = seat(plan_for("clue-diced", "bpb"))
    while not room.match.outcome:
        room.step()
    assert room.lifts == []
    assert {cue.snapshot.view.seat for cue in room.cues} == {1}


def disproving(seat, asked, **options):
    room = seat(
        plan_for("clue-diced", first=0, **options), [Deal(ENVELOPE, HANDS), Roll(("green",) * 2 + ("red",), "eye")]
    )
    room.step(Suggest(0, asked))
    return room


def test_one_matching_card_is_handed_over_just_like_two(seat):
    stories = []
    for asked in (("brains:green", "brawn:red"), ("brains:green", "brawn:green")):
        room = disproving(seat, asked)
        room.step(Show(1, "brains:green"))
        room.lift()
        assert room.cues[-1].events == (Showed(1, 0, asked, "brains:green"),)
        stories.append((room.lifts, [type(cue) for cue in room.cues]))
    assert stories[0] == stories[1]
    assert stories[0][0] == [0, 1, 0]


def test_showing_automatically_saves_the_hand_over(seat, qtbot):
    room = disproving(seat, ("brains:green", "brawn:green"), routine_moves=True)
    qtbot.waitUntil(lambda: isinstance(room.match.moves[-1], Show))
    assert (room.lifts, room.curtain, room.screen.holder) == ([0], None, 0)


def test_when_one_of_two_leaves_the_other_still_lifts_the_curtain_once(seat):
    room = seat(plan_for("clue-diced", "ppb", first=0))
    room.qtbot.waitUntil(lambda: room.curtain == 0)
    room.lift()
    room.session.seating.change_seat(0, Bot())
    assert (room.snapshot.view.seat, room.curtain) == (None, 1)
    room.lift()
    room.session.seating.change_seat(0, AtComputer())
    assert (room.snapshot.view.seat, room.curtain) == (None, 0)


def test_a_bot_leaves_the_first_clue_to_people_and_needs_it_typed(seat, qtbot):
    room = seat(plan_for("dixit", "bpb"))
    qtbot.waitUntil(lambda: bool(room.snapshot.prompts))
    qtbot.wait(50)
    room.step(Claim(1))
    with pytest.raises(IllegalMove, match="type the clue"):
        room.step(Tell(1, room.snapshot.view.hand[0], " "))


def test_an_answer_counts_once(seat):
    room = seat(plan_for("dixit", "ppp"))
    room.qtbot.waitUntil(lambda: bool(room.snapshot.prompts))
    first, second, _ = room.snapshot.prompts
    with pytest.raises(IllegalMove, match="already been answered"):
        room.host.submit(Claim(0), second.id)
    room.host.submit(Claim(0), first.id)
    with pytest.raises(IllegalMove, match="already been answered"):
        room.host.submit(Claim(1), second.id)


def test_every_move_is_on_disk_before_it_is_shown(seat, qtbot):
    room, lags = seat(plan_for("clue-diced", "bbb")), []
    room.session.moved.connect(
        lambda _: lags.append(len(room.match.moves) - len(read_match(room.host.record_path).moves))
    )
    qtbot.waitUntil(lambda: bool(room.match.outcome), timeout=30_000)
    assert lags == [0] * len(room.match.moves)


def test_a_home_that_cannot_be_written_gives_one_message_and_the_game_goes_on(qtbot, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("GAMESHELF_HOME", str(home / "file" / "home"))
    plan = plan_for("clue-diced", "bbb")
    session, troubles = session_of(Save(plan.begin(seed=1), plan)), []
    host = session.host
    session.troubled.connect(troubles.append)
    session.start()
    qtbot.waitUntil(lambda: bool(host.view(None).outcome), timeout=30_000)
    assert [trouble.code for trouble in troubles] == ["not_saved"]
    (home / "file").unlink()
    session.close()
    assert read_match(host.record_path).outcome == host.view(None).outcome


def test_bots_play_alike_whether_a_person_moves_before_or_after_them():
    def given(order):
        match = plan_for("dixit", "pbbb", first=3).begin(DECK, seed=1)
        for _ in range(3):
            match.play(next_move(match, bots, [Level.EASY] * 4))
        for seat in order:
            view = match.view(seat)
            match.play(bots.choose(view, Level.EASY, match.luck_for(view.prompt)))
        return match.state.played, match.automatic_move()

    bots = DixitBots()
    assert given([0, 1, 2]) == given([1, 2, 0])


@pytest.mark.parametrize("game", ["dixit", "clue-diced"])
@pytest.mark.parametrize(("before", "after"), list(permutations([AtComputer(), OnPhone(), Bot()], 2)))
def test_any_change_of_another_seat_hides_an_open_hand(seat, qtbot, game, before, after):
    room = seat(plan_for(game, "ppb", first=1).with_player(0, driver=before.driver))
    qtbot.waitUntil(lambda: bool(room.host.awaited))
    room.lift()
    assert room.snapshot.view.seat == 1
    room.session.seating.change_seat(0, after)
    assert (room.snapshot.view.seat, room.curtain) == (None, 1)


@pytest.mark.parametrize(("seats", "holder"), [("pbbb", 0), ("ppbb", None)])
def test_a_result_that_was_never_shown_is_played_when_the_game_opens(qtbot, seats, holder):
    plan, cues = plan_for("dixit", seats), []
    match = plan.begin(DECK, seed=1)
    next(_ for _ in random_moves(match, 1) if match.view(None).rounds)
    session = session_of(Save(match, plan, {"results_shown": 0}))
    session.cued.connect(cues.append)
    session.start()
    session.close()
    shown = [(type(cue), cue.snapshot.view.seat, len(cue.snapshot.view.rounds)) for cue in cues[:2]]
    assert shown == [(DrawPosition, holder, 0), (PlayEvents, holder, 1)]
