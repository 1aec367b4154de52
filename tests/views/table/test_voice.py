"""Reading aloud in the real window. The system's voices are replaced, so no sound system is needed."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt

from gameshelf.controllers.table.holds import Hold
from gameshelf.games.clue_diced.views.lesson import LessonOverlay
from gameshelf.selftest.play_game import play_to_the_end, step, table_page, wait_until_wanted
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
