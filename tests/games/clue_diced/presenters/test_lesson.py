from types import SimpleNamespace

from gameshelf.engine.clue_diced.moves import Suggest
from gameshelf.engine.clue_diced.notebook import chances
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.engine.moves import ChanceMove
from gameshelf.games.clue_diced.detective_profiles import detectives_file
from gameshelf.games.clue_diced.presenters.lesson.offer import newcomers, remember_first_game, remember_offer
from gameshelf.games.clue_diced.presenters.lesson.presenter import LessonPresenter
from gameshelf.games.clue_diced.presenters.lesson.script import PUPIL, lesson_plan
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.presenters.chance_trigger import TriggerChance
from gameshelf.storage.plans import Player
from tests.english import english
from tests.tables import deal, plan_for

PLAN = plan_for("clue-diced", "ppb", "master", house_rules={"characters": {"blue": "Grandma"}})
NO_NOTES = SimpleNamespace(note=lambda key: None)


def each_step(**choices):
    """Yields the lesson at each step, and then does as it says."""
    lesson = LessonPresenter(lesson_plan(Player("Pip", "red"), ClueRules.of(PLAN.rules)), **choices)
    while not lesson.is_at_end:
        yield lesson
        if marks := lesson.current.marks:
            for card, mark in marks.items():
                lesson.marks[card, None] = mark
            lesson.check_marks()
        else:
            lesson.answer(TriggerChance(PUPIL) if isinstance(lesson.current.do, ChanceMove) else lesson.current.do)
    yield lesson


def test_each_mark_that_it_asks_for_follows_from_what_the_pupil_knows_and_the_pupil_wins():
    marked = 0
    for lesson in each_step():
        for card, mark in lesson.current.marks.items():
            assert chances(lesson.snapshot.view)[card].envelope == (mark is Mark.TICK)
            marked += 1
    assert (marked, lesson.snapshot.view.outcome.winners) == (3, (PUPIL,))


def test_a_slip_is_put_right_and_costs_nothing():
    for lesson in each_step():
        if (step := lesson.current).cross:
            lesson.marks["brawn:red", None] = Mark.CROSS
            lesson.check_marks()
            assert lesson.marks["brawn:red", None] is Mark.BLANK
        elif isinstance(step.do, Suggest):
            assert lesson.answer(Suggest(PUPIL, ("brains:red", "brawn:red"))) == []
        else:
            continue
        assert (lesson.current, english(lesson.coaching)) == (step, f"Not quite. {step.text!s}")


def test_a_click_anywhere_along_a_lit_row_crosses_its_card_off():
    lesson = next(each for each in each_step() if each.current.cross)
    lesson.marks["brawn:green", 1] = Mark.CROSS
    lesson.check_marks()
    assert (lesson.marks["brawn:green", 1], lesson.marks["brawn:green", None]) == (Mark.BLANK, Mark.CROSS)


def test_it_explains_each_kind_of_mark_on_the_sheet_that_a_new_player_gets():
    explained = set()
    for lesson in each_step():
        lesson.fill_sheet(view := lesson.snapshot.view)
        assert lesson.sheet.auto_fill == AutoFill.of(view, SheetStore().load(view, NO_NOTES).help)
        contents = lesson.sheet.contents()
        explained |= {(contents[cell].mark, contents[cell].note_numbers) for cell in lesson.current.about}
        assert all(lesson.sheet.is_clickable((card, None)) for card in lesson.current.marks)
    assert explained == {(Mark.TICK, ()), (Mark.CROSS, ()), (Mark.BLANK, (1,))}


def test_only_a_pupil_who_will_play_on_paper_is_told_to_make_the_marks_by_hand():
    for on_paper in (False, True):
        assert any("pencil" in english(each.coaching) for each in each_step(for_paper=on_paper)) == on_paper


def test_it_speaks_of_the_tables_own_suspects():
    assert any("Put Grandma on Brains" in english(lesson.coaching) for lesson in each_step())


def test_it_is_offered_once_to_each_person_and_a_newer_file_is_left_alone():
    assert newcomers(PLAN.players) == ["Ann", "Ben"]
    remember_offer(["ANN"])
    assert newcomers(PLAN.players) == ["Ben"]
    detectives_file().write_text('{"version": 2}')
    remember_offer(["Ben"])
    assert (newcomers(PLAN.players), detectives_file().read_text()) == ([], '{"version": 2}')


def test_a_new_player_starts_unless_set_up_names_someone():
    def starters(**choices):
        return {deal(plan_for("clue-diced", "ppb", **choices), seed).match.game.first for seed in range(12)}

    assert starters(first=None) == {0, 1}
    remember_offer(["Ann"])
    assert (starters(first=None), starters(first=2)) == ({1}, {2})
    remember_first_game(PLAN.players)
    assert (starters(first=None), newcomers(PLAN.players)) == ({0, 1, 2}, ["Ben"])
