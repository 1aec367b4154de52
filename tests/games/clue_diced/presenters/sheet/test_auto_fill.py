from gameshelf.engine.clue_diced.moves import Roll, Show, Suggest
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill, rolled_cards
from gameshelf.games.clue_diced.presenters.sheet.marks import OneOf, SheetHelp
from tests.english import english
from tests.games.clue_diced.deals import DEAL, played

# Ben passes, and Cy shows Ann a card. Ben sees no more than that.
ASKED = ("brains:blue", "brawn:yellow")
PASS_AND_SHOW = (Roll(("blue", "red", "red"), "eye"), Suggest(0, ("brains:blue", "brawn:red")), Show(2, "brawn:red"))
# Ben shows Ann one of two cards, of which Cy holds the other.
TELLING = (Roll(("blue", "yellow", "red"), "eye"), Suggest(0, ASKED), Show(1, "brawn:yellow"))


def test_what_was_seen_is_crossed_off_with_its_reason_and_nothing_is_deduced():
    view = played(DEAL, *PASS_AND_SHOW).view(0)
    by_hand, seen = (AutoFill.of(view, each).findings for each in (SheetHelp.HAND, SheetHelp.SEEN))
    assert set(seen) - set(by_hand) == {("brains:blue", 1)}
    assert english(seen["brains:blue", 1].why.text()).startswith("Ben passed when asked for")

    view = played(DEAL, *TELLING).view(2)
    assert ("brawn:yellow", 1) not in AutoFill.of(view, SheetHelp.SEEN).findings
    assert AutoFill.of(view, SheetHelp.CERTAIN).findings["brawn:yellow", 1].present


def test_a_hidden_show_is_noted_until_a_known_card_accounts_for_it():
    match = played(DEAL, *TELLING)
    noted = {each: AutoFill.of(match.view(2), each).one_of for each in SheetHelp}
    assert noted == {
        SheetHelp.HAND: (),
        SheetHelp.SEEN: (OneOf(1, ASKED),),
        SheetHelp.CERTAIN: (),
        SheetHelp.CHANCES: (),
    }
    assert not AutoFill.of(match.view(0), SheetHelp.SEEN).one_of


def test_the_rolled_suspects_stand_out_in_every_role():
    assert rolled_cards(played(DEAL, PASS_AND_SHOW[0]).view(1)) == (
        "brains:red",
        "brains:blue",
        "brawn:red",
        "brawn:blue",
    )
    assert not rolled_cards(played(DEAL).view(1))
