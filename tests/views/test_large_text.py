"""Large text never makes anything smaller, and lies over nothing. German has the longest words."""

import re
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from gameshelf.controllers.table.holds import Hold
from gameshelf.controllers.worker import Worker
from gameshelf.games.catalogue import GAMES
from gameshelf.games.dixit.views.score_track import TrackLook
from gameshelf.selftest.play_game import step
from gameshelf.views.language import use_language
from gameshelf.views.play.page import TablePage
from gameshelf.views.table.shared_looks import Caption
from tests.saving import saved
from tests.tables import finished_match, plan_for
from tests.views.drawn_text import drawn_in
from tests.views.walking import front, is_cut_short

NAMES = ("Großmutter Wilhelmine", "Maximilian", "Anne-Charlotte", "Opa Friedrich", "Konstantin", "Ida")
NAMES += tuple(f"{name} II" for name in NAMES)
NOTES = ("sheet", "sheet-note", "advice", "close-hint", "take-hint")  # Marks and notes, which are meant to lie on top.
ROUNDING = 0.1


def words_of(drawn):
    """The smallest size of each word that is drawn whole."""
    sizes = {}
    for line in drawn.lines:
        for word in re.findall(r"\w+\b(?!…)", line.text):
            sizes[word] = min(line.size, sizes.get(word, line.size))
    return sizes


def cut_lines(drawn):
    return [line.text for line in drawn.lines if "…" in line.text]


def what_shrank(usual, large):
    for key in usual.keys() & large.keys():
        before, after = usual[key], large[key]
        old, new = words_of(before), words_of(after)
        if smaller := [word for word in old.keys() & new.keys() if new[word] < old[word] - ROUNDING]:
            yield f"{after.name}: {smaller[0]!r} shrank from {old[smaller[0]]:.1f} to {new[smaller[0]]:.1f}"
        if len(cut_lines(after)) > len(cut_lines(before)):
            yield f"{after.name}: cut to {cut_lines(after)}"
        if 0 < after.picture < before.picture - 1:
            yield f"{after.name}: its picture shrank from {before.picture:.0f} to {after.picture:.0f}"


def what_overlaps(screen):
    worded = [each for each in screen.values() if each.lines]
    for drawn in worded:
        for one, other in combinations(drawn.lines, 2):
            if one.text != other.text and meet(one.ink, other.ink):  # Equal ones are a text and its shadow.
                yield f"{drawn.name}: {one.text!r} runs into {other.text!r}"
        if is_squeezed(drawn.source):
            yield f"{drawn.name}: {drawn.source.text()!r} is squeezed"
    for under, over in combinations(worded, 2):
        # A remark may cover the track, since a crowded table has no other room for it.
        if (
            over.name in NOTES
            or (over.name, under.name) == ("remark", "track")
            or not meet(under.outline, over.outline)
        ):
            continue
        is_bare = isinstance(over.source, Caption | TrackLook)
        covers = [line.ink for line in over.lines] if is_bare else [over.outline]
        for line in under.lines:
            if any(meet(line.ink.intersected(under.outline), cover) for cover in covers):
                yield f"{over.name} lies over {line.text!r} of {under.name}"


def is_squeezed(widget):
    return isinstance(widget, QAbstractButton) and widget.text() and is_cut_short(widget)


def meet(one, other):
    if not one.boundingRect().intersects(other.boundingRect()):
        return False
    shared = one.intersected(other).boundingRect()
    return min(shared.width(), shared.height()) > 1


class Inspector:
    """Looks at each kind of screen at both ends of the setting, which it changes while the screen is up."""

    def __init__(self, user):
        self.user, self.faults = user, []

    def see(self, screen):
        if screen in self.user.seen:
            return
        self.user.seen.add(screen)
        window, drawn = self.user.window, {}
        self._hold_bots(True)
        QTest.mouseMove(window.windowHandle(), QPoint(1, 1))  # What is under the pointer is lifted.
        for size in (window.settings.text_size, 250 - window.settings.text_size):
            window.settings.text_size = size
            window.settings_changed()
            for _ in range(3):  # Each layout that changes asks the one round it to.
                self.user.wait_for(lambda: not Worker.unfinished, "the pictures")
                self.user.settle()
            drawn[size] = drawn_in(front(window))
            self.faults += [f"{screen} at {size}%: {each}" for each in what_overlaps(drawn[size])]
        self._hold_bots(False)
        self.faults += [f"{screen}: {each}" for each in what_shrank(drawn[100], drawn[150])]

    def _hold_bots(self, is_held):
        if isinstance(page := self.user.window.page, TablePage):
            page.session.holds.set(Hold.PAGE_FADE, is_held)
            self.user.settle()


@pytest.fixture
def inspector(user, monkeypatch):
    inspector = Inspector(user)
    with monkeypatch.context() as patch:
        patch.delenv("GAMESHELF_LANGUAGE")
        patch.setattr(user, "see", inspector.see)
        user.window.settings.language, user.window.seed = "de", 1
        user.window.settings_changed()
        user.window.show_launcher()
        yield inspector
    use_language()


def table_of(game, seats, variant=None, **options):
    plan = plan_for(game, seats, variant, **options)
    players = tuple(replace(each, name=name) for each, name in zip(plan.players, NAMES, strict=False))
    return replace(plan, players=players)


@pytest.mark.parametrize(
    ("plan", "last_screen"),
    [
        pytest.param(table_of("dixit", "ppb", first=2), "dixit-reveal", id="three"),
        pytest.param(table_of("dixit", "ppbppppppppp", first=2), "dixit-reveal", id="twelve"),
        pytest.param(table_of("dixit", "ppbb", "open", first=0), "dixit-ballot", id="open"),
        pytest.param(table_of("dixit", "pp", "together"), "dixit-tell", id="together"),
        pytest.param(table_of("clue-diced", "ppbb", first=0), "clue-diced-line-up", id="on-screen"),
        pytest.param(table_of("clue-diced", "ppb", first=0, on_paper=True), "clue-diced-suggest", id="on-paper"),
        pytest.param(table_of("left-center-right", "pbbbbbbbbbbb", first=0), "left-center-right-throw", id="chips"),
    ],
)
def test_at_the_tables(user, inspector, plan, last_screen):
    user.window.start_game(plan)
    while last_screen not in user.seen:
        assert step(user)
    assert not inspector.faults, "\n".join(inspector.faults)


@pytest.mark.parametrize("game", GAMES)
def test_at_the_end_and_in_the_replay(user, inspector, game):
    plan = table_of(game, "pppp", length="short")
    user.window.resume_game(saved(finished_match(plan), plan))
    if not user.find("rematch"):
        user.press("results")
    inspector.see("end")
    user.press("replay")
    user.key(Qt.Key.Key_PageDown)
    user.wait_for(lambda: not user.window.page.feed.busy, "the replay")
    inspector.see("replay")
    assert not inspector.faults, "\n".join(inspector.faults)


def test_on_the_shelf_and_in_the_casebook(user, inspector):
    inspector.see("launcher")
    user.press("solo-clue-diced")
    inspector.see("casebook")
    user.press("lesson")
    inspector.see("lesson")
    user.press("leave-lesson")
    user.press("today:easy")
    user.wait_for(lambda: user.find("line:0"), "the puzzle")
    inspector.see("puzzle")
    assert not inspector.faults, "\n".join(inspector.faults)
