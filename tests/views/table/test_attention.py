"""A hurried room at a mixed table: no seat's view is on screen unless that seat lifted the curtain on purpose."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gameshelf.controllers.table.cues import PlayEvents
from gameshelf.controllers.table.seating import AtComputer, Bot, OnPhone
from gameshelf.engine.luck import Luck
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.table.audience import AudienceBadge
from gameshelf.views.table.tip_bar import TipBar
from tests.tables import plan_for, random_answer


class Hurried(SimulatedUser):
    """Repeats clicks and keys a moment after each other, and otherwise takes their time. The clock is the test's."""

    def __init__(self, window, monkeypatch, seed=0, haste=1.0):
        super().__init__(window, by_keyboard=bool(seed % 2))
        self.now, self.haste, self.random = 100.0, haste, Random(seed)
        self.is_repeating = False
        window.guard.is_on = True
        monkeypatch.setattr("gameshelf.views.kit.input_guard.monotonic", lambda: self.now)
        monkeypatch.setattr("gameshelf.views.kit.input_guard.made_at", lambda event: self.now)

    def click(self, at, button=Qt.MouseButton.LeftButton):
        self._press(lambda: SimulatedUser.click(self, at, button))

    def key(self, key):
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Space):
            self._press(lambda: SimulatedUser.key(self, key))
        else:
            super().key(key)

    def _pause(self):
        pass

    def _press(self, press):
        self.now += 2
        press()
        for _ in range(5):
            self.settle()
        # On a screen that has not changed, a second press means something, such as putting a card back.
        if self.window.guard.would_drop_repeat and self.random.random() < self.haste:
            self.now += 0.15
            self.is_repeating = True
            press()
            self.is_repeating = False


class Watcher:
    def __init__(self, user):
        self.user, self.page = user, table_page(user)
        self.shown, self.lifting, self.lifts = None, None, 0
        self.page.table.drawn.connect(self.check)
        self.page.session.cued.connect(self.check_cue)

    def check(self):
        seat = self.page.table.snapshot.view.seat
        if seat not in (None, self.shown):
            assert seat == self.lifting
            assert not self.user.is_repeating
            self.lifts += 1
        self.shown = seat
        holder = self.page.findChild(AudienceBadge).holder
        assert holder == (None if seat is None else self.page.table.snapshot.players[seat])

    def check_cue(self, cue):
        assert not isinstance(cue, PlayEvents) or cue.snapshot.view.seat is None
        assert self.shown is None or not self.user.find("gathered")


def curtain_is_for(page):
    name = page.director.curtain.accessibleName().removeprefix("Pass to ")
    return [player.name for player in page.host.plan.players].index(name)


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(
    ("game", "rules", "on_paper"),
    [("dixit", {"target_score": 7}, False), ("clue-diced", {}, False), ("clue-diced", {}, True)],
)
def test_doubled_input_pauses_and_seat_changes_show_no_secret(user, monkeypatch, game, rules, on_paper, seed):
    plan = plan_for(game, "pppb", first=0, house_rules=rules, routine_moves=bool(seed), on_paper=on_paper)
    user.window.start_game(plan, seed=seed)
    user = Hurried(user.window, monkeypatch, seed, haste=0.7)
    watcher, page, luck = Watcher(user), table_page(user), Luck(seed)
    host = page.host
    page.session.seating.change_seat(2, OnPhone())  # Its moves come straight to the host, as a phone's do.

    def phone_prompts():
        return [each for each in host.prompts if host.plan.players[each.seat].driver is Driver.ON_PHONE]

    def is_anyones_move():
        """Nothing will move by itself, so that the test's choices do not depend on the computer's speed."""
        if page.director.busy:
            return any(map(user.find, ("got-it", "gathered", "go-on")))
        room, asked = host.view(None), {prompt.seat for prompt in host.prompts}
        is_visiting = page.session.holds.is_any and (user.find("lift") or user.find("hide-cards"))
        return room.outcome or is_visiting or (asked and set(room.waiting) <= asked)

    for _ in range(45):
        user.wait_for(is_anyones_move, "play")
        if host.view(None).outcome:
            break
        chance = luck.random()
        if chance < 0.1:
            page.back()
            user.press("resume")
        elif chance < 0.16:
            page.session.seating.change_seat(2, luck.pick([OnPhone(), AtComputer(), Bot()]))
        elif chance < 0.24:
            page.shared_screen.pass_to(luck.pick(page.shared_screen.people))
        elif prompts := phone_prompts():
            host.submit(random_answer(host.view(prompts[0].seat), luck), prompts[0].id)
        elif user.find("hide-cards") and not page.table.snapshot.prompts and not page.director.busy:
            user.press("hide-cards")
        elif user.find("lift"):
            watcher.lifting = curtain_is_for(page)
            user.press("lift")
            watcher.lifting = None
        elif any(map(user.find, ("got-it", "gathered", "go-on", "ballot"))) or page.table.snapshot.prompts:
            step(user)
        user.settle()
    assert watcher.lifts >= 3


def test_no_run_of_presses_lifts_the_curtain_but_a_press_after_a_rest_does(user, monkeypatch):
    user.window.start_game(plan_for("dixit", "ppp", first=0), seed=1)
    user, page = Hurried(user.window, monkeypatch, haste=0), table_page(user)
    assert wait_until_wanted(user) == "lift"
    user.press("curtain-menu")
    user.key(Qt.Key.Key_Return)
    for _ in range(8):
        user.now += 0.7
        SimulatedUser.key(user, Qt.Key.Key_Space)
    assert page.table.snapshot.view.seat is None
    user.key(Qt.Key.Key_Space)
    assert page.table.snapshot.view.seat == 0


def test_a_double_click_stays_one_however_slowly_it_is_handled(user, monkeypatch):
    user.window.start_game(plan_for("dixit", "ppp", first=0), seed=1)
    user, page = Hurried(user.window, monkeypatch, haste=0), table_page(user)
    assert wait_until_wanted(user) == "lift"
    lift = user.find("lift")
    user.press(lift)
    user.press("menu")
    resume, made = user.find("resume"), iter([500.0, 500.2])
    monkeypatch.setattr("gameshelf.views.kit.input_guard.made_at", lambda event: next(made))
    place = resume.mapTo(user.window, resume.rect().center())
    user.click(place)
    user.find("lift").move(user.find("lift").parent().mapFrom(user.window, place) - QPoint(5, 5))
    user.click(place)
    assert (page.session.holds.is_paused, page.table.snapshot.view.seat) == (False, None)


def test_whoever_lifts_the_curtain_is_told_what_they_missed_and_the_room_is_not(user):
    user.window.start_game(plan_for("clue-diced", "ppp", first=0, routine_moves=True), seed=3)
    page = table_page(user)
    while wait_until_wanted(user) != "answer" or page.table.snapshot.view.seat != 1:
        step(user)
    assert user.find("tip").accessibleName().startswith("Ann asks")
    user.press("hide-cards")
    assert "Ann asks" not in page.findChild(TipBar).accessibleName()


def at_the_ballot(user):
    user.window.start_game(plan_for("dixit", "pppp", first=0), seed=1)
    while wait_until_wanted(user) != "ballot":
        step(user)
    page = table_page(user)
    return page, page.host.view(page.table.ballot.seat)


def test_a_typed_vote_shows_nothing_and_a_second_enter_votes_for_nobody(user):
    page, view = at_the_ballot(user)
    pictures = []
    for slot in view.open_slots[:2]:
        user.key(Qt.Key.Key_Backspace)
        user.key(Qt.Key(ord(str(slot))))
        pictures.append(page.grab().toImage())
    assert pictures[0] == pictures[1]
    user.key(Qt.Key.Key_Return)
    user.key(Qt.Key.Key_Return)
    assert page.host.view(view.seat).vote == view.open_slots[1]
    assert page.host.view(None).have_voted == (view.seat,)
    assert page.table.ballot.seat != view.seat


def test_ones_own_card_is_refused_just_like_a_number_that_is_not_on_the_table(user):
    page, view = at_the_ballot(user)
    said = []
    for number in (view.table.index(view.played[0]) + 1, 9):
        user.type_blind(str(number))
        said.append(user.find("headline").text())
    assert said[0] == said[1]
    assert "cannot count" in said[0]
    assert not any(letter.isdigit() for letter in said[0])
    assert not page.host.view(None).have_voted


def test_a_vote_is_typed_straight_after_a_look_at_a_card(user):
    page, view = at_the_ballot(user)
    user.press("slot:1")
    assert top_overlay(user.window)
    user.type_blind(str(view.open_slots[0]))
    assert page.host.view(view.seat).vote == view.open_slots[0]


def test_a_double_click_picks_a_card_and_its_clues_enter_skips_nothing(user, monkeypatch):
    user.window.start_game(plan_for("dixit", "ppp", first=0), seed=1)
    assert wait_until_wanted(user) == "lift"
    user.press("lift")
    page, skips = table_page(user), []
    card = user.find(f"hand:{page.host.view(0).hand[0]}")
    QTest.mouseDClick(
        user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=card.mapTo(user.window, QPoint(30, 30))
    )
    assert page.table.draft.picks == (card.objectName(),)
    monkeypatch.setattr(page.director, "skip", lambda: skips.append(page.host.view(None).clue))
    user.type_blind("fog")
    assert page.host.view(None).clue == "fog"
    assert not any(skips)


def test_enter_on_the_heels_of_a_click_does_not_send_the_call_to_look_away(user, monkeypatch):
    user.window.start_game(plan_for("clue-diced", "ppp", first=0, routine_moves=True), seed=3)
    while wait_until_wanted(user) != "answer" or not user.find("accuse"):
        step(user)
    hurried = Hurried(user.window, monkeypatch, haste=0)
    monkeypatch.setattr("gameshelf.views.theme.tuning.pace", 15)  # The recap must not go by itself meanwhile.
    hurried.press("confirm")
    hurried.now += 0.15
    SimulatedUser.key(hurried, Qt.Key.Key_Return)
    assert user.find("recap-read")
    hurried.key(Qt.Key.Key_Return)
    assert not user.find("recap-read")
