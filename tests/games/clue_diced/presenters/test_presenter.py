import pytest

from gameshelf.engine.clue_diced.moves import Roll, Suggest
from gameshelf.games.clue_diced.presenters.presenter import CluePresenter
from gameshelf.presenters.panel import Draft
from tests.english import english
from tests.games.clue_diced.deals import DEAL, ONE, PLAN, played, sight_of


def test_a_disprovers_pick_can_be_changed_but_not_put_back():
    match = played(DEAL, Roll(("red", "yellow", "blue"), "eye"), Suggest(0, ("brains:red", "brawn:yellow")))
    step = CluePresenter(PLAN).panel(sight_of(match, 1)).steps[0]
    draft = Draft.opening(step)
    (other,) = {"hand:brains:red", "hand:brawn:yellow"} - set(draft.picks)
    assert draft.toggled(step, draft.picks[0]) == draft
    assert draft.toggled(step, other).picks == (other,)


@pytest.mark.parametrize(
    ("seat", "titles"),
    [
        (0, ["Ben shows you", "Inside the envelope", "Ben saw one of your cards"]),
        (1, ["Ann shows you", "Under your magnifier", "Your accusation was wrong"]),
        (2, []),
    ],
)
def test_each_seat_is_told_only_what_it_learnt(seat, titles):
    presenter, view = CluePresenter(PLAN), played(*ONE).view(seat)
    assert english([secret.title for event in view.log if (secret := presenter.secret(event, view))]) == titles
