from gameshelf.engine.left_center_right.moves import Take
from gameshelf.games.left_center_right.presenters.phone_screens import LcrPhone
from gameshelf.games.left_center_right.presenters.presenter import CONFIRM, LcrPresenter
from gameshelf.presenters.game_summary import Share
from gameshelf.presenters.panel import Draft
from gameshelf.presenters.phone_blocks import PicturesBlock, PlacesBlock
from gameshelf.presenters.snapshot import Snapshot
from tests.engine.left_center_right.playing import GAME, played
from tests.english import english
from tests.tables import plan_for, summary_of

PLAN = plan_for(GAME, "ppp", "wild")
PRESENTER = LcrPresenter(PLAN)


def snapshot(match, seat):
    view = match.view(seat)
    return Snapshot(view, PLAN.players, (view.prompt,) if view.prompt else ())


def test_only_a_player_with_a_chip_can_be_picked():
    now = snapshot(played("center center center", "wild dot dot"), 1)
    [step] = PRESENTER.panel(now).steps
    assert Draft().with_pick(step, "seat:0") == Draft()
    draft = Draft().with_pick(step, "seat:2")
    assert english(draft.face(step, step.buttons[0])) == ("Take a chip from Cy", True)
    assert PRESENTER.move(now, CONFIRM, draft) == Take(1, 2)


def test_each_chip_is_told_and_nothing_before_the_dice_land():
    view = played("left center right").view(None)
    told = [PRESENTER.narrate(event, view) for event in PRESENTER.history(view)]
    assert english(told) == ["", "Ann passes a chip to Ben", "Ann drops a chip in the pot", "Ann passes a chip to Cy"]


def test_a_phone_shows_dice_to_tap_and_its_own_chips_first():
    now = snapshot(played("left dot dot"), 1)
    blocks = LcrPhone(PRESENTER).play(now, PRESENTER.panel(now).steps[0])
    latest, dice = (block for block in blocks if isinstance(block, PicturesBlock))
    assert (latest.seat, english(latest.caption), latest.presses) == (0, "Ann threw", "")
    places = [
        (each.seat, len(each.tokens)) for block in blocks if isinstance(block, PlacesBlock) for each in block.places
    ]
    assert (len(dice.pictures), dice.presses, places) == (3, CONFIRM, [(1, 4), (2, 3), (0, 2)])


def test_the_summary_ranks_by_who_held_on_longest():
    summary = summary_of(played("center", "dot", "left", "dot", "center", chips=1).view(None))
    assert english(list(summary.standings())) == [
        (0, "Kept 1 chip"),
        (1, "Held on until turn 5"),
        (2, "Held on until turn 3"),
    ]
    assert english((summary.memorable_line(), *summary.shares(0).values())) == (
        "A win from no chips at all",
        Share(1, 2),
    )
