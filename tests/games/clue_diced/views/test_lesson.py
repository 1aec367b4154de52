from gameshelf.games.clue_diced.presenters.lesson.offer import newcomers
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.theme import tuning
from tests.tables import plan_for

BUTTONS = ("got-it", "accuse-finally", "next", "pull", "confirm", "skip", "accuse")


def follow(user, room):
    """Does one thing, led only by what the screen points at."""
    table = room.table
    user.wait_for(lambda: user.find("got-it") or not room.director.busy, "the lesson")
    if (arrow := table.stage.pieces.get("arrow")) and top_overlay(user.window) is room:
        user.click(
            table.stage.mapTo(user.window, table.stage.on_screen(arrow.rect.translated(0, 46)).center().toPoint())
        )
    elif button := next(filter(user.find, BUTTONS), None):
        user.press(button)
    else:
        place = table.sheet.place_of((table.sheet.lit_rows[0], None))
        user.click(table.sheet.mapTo(user.window, place.center().toPoint()))
    user.settle()


def test_a_newcomer_is_led_through_the_lesson_and_back_to_their_own_game(user, monkeypatch):
    monkeypatch.setattr(tuning, "pace", 0.0001)
    user.window.start_game(plan_for("clue-diced", "pbb"), 3)
    user.press("lesson")
    room = top_overlay(user.window)
    for _ in range(60):
        if not room.lesson.is_at_end:
            follow(user, room)
    user.wait_for(lambda: not room.director.busy, "the envelope")
    assert user.find("advice").accessibleName().startswith("You solved it!")
    user.press("next")
    assert top_overlay(user.window).objectName() == "open-file"
    assert not user.window.page.host.has_moves
    assert not newcomers(user.window.page.host.plan.players)


def test_the_pupil_keeps_the_pawn_that_they_have_at_the_table(user, monkeypatch):
    monkeypatch.setattr(tuning, "pace", 0.0001)
    plan = plan_for("clue-diced", "bpb")
    user.window.start_game(plan, 3)
    user.press("lesson")
    pupil, *rivals = top_overlay(user.window).lesson.plan.players
    assert pupil.colour == plan.players[1].colour
    assert pupil.colour not in [each.colour for each in rivals]
