from gameshelf.engine.clue_diced.moves import Roll, Skip
from gameshelf.games.clue_diced.presenters.accusation import NAMING
from gameshelf.games.clue_diced.presenters.line_up import line_up
from gameshelf.games.clue_diced.presenters.presenter import CluePresenter
from gameshelf.presenters.panel import Draft
from tests.english import english
from tests.games.clue_diced.deals import DEAL, PLAN, SHOWN, played, sight_of


def test_only_a_final_accusation_warns_of_a_card_that_was_held_or_seen():
    draft = Draft(picks=("suspect:brains:green", "suspect:brawn:red"))

    def tags(step_key, *moves):
        snapshot = sight_of(played(DEAL, Roll(("blue", "red", "red"), "finger"), *SHOWN[1:], *moves), 0)
        rows = line_up(snapshot.view, CluePresenter(PLAN).panel(snapshot).step(step_key), draft).rows
        return english([each.tag for row in rows for each in row.suspects if each.is_chosen])

    assert (tags("finger"), tags(NAMING, Skip(0))) == (["", ""], ["Yours!", "Seen!"])
