"""Reading aloud in the real window. The system's voices are replaced, so no sound system is needed."""

import gc
import subprocess
import sys
from functools import partial
from itertools import count
from threading import Event, current_thread
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.table.holds import Hold
from gameshelf.controllers.worker import Worker
from gameshelf.games.clue_diced.views.lesson import LessonOverlay
from gameshelf.selftest.play_game import play_to_the_end, step, table_page, wait_until_wanted
from gameshelf.storage.household_file import Need
from tests.tables import plan_for


@pytest.fixture
def ear(user, monkeypatch):
    """With `is_slow`, a line lasts until it is cut short."""
    ear = SimpleNamespace(lines=[], is_slow=False, has_voice=True)

    def speak(self, text, language, volume, stop):
        ear.lines.append(text)
        if ear.is_slow:
            stop.wait(60)
        return ear.has_voice

    monkeypatch.setattr("gameshelf.controllers.system_speech.SystemSpeech.speak", speak)
    user.window.settings.read_aloud = True
    return ear


def hear(user, ear, start):
    user.wait_for(lambda: any(line.startswith(start) for line in ear.lines), f"“{start}”")


def test_it_is_off_until_settings_turns_it_on(user, ear):
    user.window.settings.read_aloud = False
    user.window.start_game(plan_for("left-center-right", "pbb", first=0), seed=1)
    wait_until_wanted(user)
    assert not ear.lines
    assert not user.find("say-again")
    user.window.show_settings()
    user.press("read-aloud")
    hear(user, ear, "I will read")
    user.press("done")
    hear(user, ear, "Ann, throw 3 dice")
    hear(user, ear, "Be the last one")


def test_the_table_waits_for_the_voice_until_a_click_and_the_button_repeats(user, ear):
    ear.is_slow = True
    user.window.start_game(plan_for("left-center-right", "pbb", first=0), seed=1)
    page = table_page(user)
    hear(user, ear, "Ann, throw")
    page.host.submit(next(page.host.prompts[0].moves()), page.host.prompts[0].id)
    user.settle()
    assert page.director.is_stalled
    assert Hold.VOICE in page.session.holds
    user.key(Qt.Key.Key_F2)
    user.wait_for(lambda: len(ear.lines) == 2, "the line again")
    user.press("say-again")
    user.wait_for(lambda: len(ear.lines) == 3, "the line once more")
    assert set(ear.lines) == {"Ann, throw 3 dice"}
    ear.is_slow = False
    user.click(QPoint(640, 20))
    user.wait_for(lambda: len(ear.lines) > 3, "play to go on")


def test_a_missing_voice_is_said_once_and_play_goes_on(user, ear, monkeypatch):
    ear.has_voice, toasts = False, []
    monkeypatch.setattr(user.window, "say", toasts.append)
    user.window.start_game(plan_for("left-center-right", "pbb", first=0), seed=1)
    for _ in range(3):
        step(user)
    assert toasts == ["This computer has no voice that can read aloud in English. Play goes on without it."]
    assert len(ear.lines) == 1


def test_a_refused_vote_and_a_bots_remark_are_read(user, ear):
    user.window.start_game(plan_for("dixit", "ppbb", first=2), seed=1)
    while wait_until_wanted(user) != "ballot":
        step(user)
    user.type_blind("9")
    hear(user, ear, "That vote cannot count")
    while wait_until_wanted(user) and not table_page(user).table.snapshot.view.revealed:
        step(user)
    user.wait_for(lambda: user.find("remark"), "a remark")
    hear(user, ear, user.find("remark").accessibleName().partition(":")[0] + ": ")


def test_the_lesson_and_the_solution_are_read(user, ear):
    user.window.start_game(plan_for("clue-diced", "pbb", first=0), seed=1)
    page = table_page(user)
    wait_until_wanted(user)
    lesson = LessonOverlay(page, page.host.plan.players[0], page.host.view(None).rules)
    hear(user, ear, str(lesson.lesson.coaching)[:15])
    lesson.dismiss()
    page.host.stop()
    hear(user, ear, str(page.table.case.told(page.host.view(None).rules, page.host.view(None).envelope[0])))
    play_to_the_end(user)
    hear(user, ear, str(page.entry.summary(page.host.view(None)).verdict()))


def test_a_rematch_is_still_read_to_whoever_cannot_read(user, ear):
    user.window.settings.read_aloud = False
    user.window.household.set_need("Ann", Need.CANNOT_READ, True)
    for _ in range(2):
        ear.lines.clear()
        user.window.start_game(plan_for("left-center-right", "pbb", first=0), seed=1)
        assert user.window.voice.is_on
        hear(user, ear, "Ann, throw")


def test_a_voice_that_hangs_is_given_up_until_it_answers(user, ear, monkeypatch):
    toasts, answers = [], Event()
    monkeypatch.setattr(user.window, "say", toasts.append)
    monkeypatch.setattr("gameshelf.controllers.voice.longest_wait", lambda text: 0)
    monkeypatch.setattr("gameshelf.controllers.system_speech.SystemSpeech.speak", lambda *_: answers.wait(60))
    try:
        user.window.start_game(plan_for("left-center-right", "bbp", first=0), seed=1)
        host = table_page(user).host
        user.wait_for(lambda: [prompt.seat for prompt in host.prompts] == [2], "play to go on")
        assert toasts == ["This computer has no voice that can read aloud in English. Play goes on without it."]
        assert not user.window.voice.can_repeat
    finally:
        answers.set()
    user.wait_for(lambda: user.window.voice.can_repeat, "the voice to come back")


def test_a_voice_that_hangs_does_not_keep_the_program_from_ending():
    program = """
from threading import Event
from gameshelf.controllers.worker import Worker
Worker(may_hang=True).run(Event().wait)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60, check=False).returncode == 0


def test_the_room_is_told_when_a_clue_is_to_be_typed_for_someone(user, ear):
    user.window.household.set_need("Ann", Need.CANNOT_READ, True)
    user.window.start_game(plan_for("dixit", "ppb", first=0), seed=1)
    step(user)
    wait_until_wanted(user)
    table = table_page(user).table
    table.toggle(table.step.options[0].key)
    user.press("dictate")
    user.settle()
    assert ear.lines[-1] == "Cards hidden. Anyone may type Ann’s clue."
    ear.lines.clear()
    user.press("back")
    hear(user, ear, "Ann, you are the storyteller")


def test_a_double_click_that_is_handled_slowly_does_not_cut_what_it_began(user, ear, monkeypatch):
    ear.is_slow = True
    user.window.start_game(plan_for("left-center-right", "pbb", first=0), seed=1)
    hear(user, ear, "Ann, throw")
    guard, voice, clock = user.window.guard, user.window.voice, count(100, 5)
    guard.is_on, made = True, iter([500.0, 500.2])
    monkeypatch.setattr("gameshelf.views.kit.input_guard.made_at", lambda event: next(made))
    monkeypatch.setattr("gameshelf.views.kit.input_guard.monotonic", lambda: next(clock))
    click = partial(QTest.mouseClick, user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(640, 20))
    click()
    assert not voice.is_speaking
    guard.screen_changed(0)
    voice.repeat()
    click()
    assert voice.is_speaking


@pytest.mark.parametrize("reason", ["", "setting", "need", "tick"])
def test_the_voices_are_loaded_before_a_game_that_may_need_them(user, monkeypatch, reason):
    loaded = []
    monkeypatch.setattr("gameshelf.controllers.system_speech.SystemSpeech.load", lambda self: loaded.append(True))
    monkeypatch.setattr(user.window, "preload", list)
    user.window.settings.read_aloud = reason == "setting"
    user.window.household.set_need("Ann", Need.CANNOT_READ, reason == "need")
    user.window.show_setup("left-center-right", plan_for("left-center-right", "pbb"))
    if reason == "tick":
        user.press("more")
        user.press(f"{Need.CANNOT_READ}-0")
    user.settle()
    assert loaded == [True] * bool(reason)


@pytest.mark.parametrize("variant", ["standard", "open"])
def test_the_button_covers_nothing_in_the_bar_at_the_largest_text(user, ear, variant):
    user.window.settings.text_size = 150
    user.window.settings_changed()
    user.window.start_game(plan_for("dixit", "ppb", variant, first=0), seed=1)
    table = table_page(user).table
    if wait_until_wanted(user) == "lift":
        step(user)
        wait_until_wanted(user)
        table.toggle(table.step.options[0].key)
        user.press("dictate")
    user.settle()

    def place(widget):
        return widget.rect().translated(widget.mapTo(user.window, QPoint()))

    parts = [each for bar in (table.controls, table.ballot) for each in bar.findChildren(QWidget) if each.isVisible()]
    assert min(place(each).left() for each in parts) > place(user.find("say-again")).right()
    assert max(place(each).right() for each in parts) < user.window.width()


def test_a_lone_button_stays_in_the_middle_of_the_bar(user, ear):
    user.window.start_game(plan_for("left-center-right", "pbb", first=0), seed=1)
    wait_until_wanted(user)
    controls = table_page(user).table.controls
    assert controls.primary.geometry().center().x() == pytest.approx(controls.width() / 2, abs=2)


def test_the_thread_of_a_worker_that_may_hang_ends_with_it(user):
    threads, is_queued = [], Event()
    Worker(may_hang=True).run(lambda: is_queued.wait(60) and current_thread(), threads.append)
    is_queued.set()
    user.wait_for(lambda: threads, "the job")
    user.settle()
    gc.collect()
    threads[0].join(20)
    assert not threads[0].is_alive()
