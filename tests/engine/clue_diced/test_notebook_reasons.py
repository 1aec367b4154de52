import pytest

from gameshelf.engine.clue_diced.notebook import chances, deductions, seen_facts
from gameshelf.engine.clue_diced.notebook.wording import Because
from tests.engine.clue_diced.careless import begin, played, positions, scripted
from tests.english import english

ENVELOPE = "brains:red brawn:white"
HANDS = (
    "brains:yellow brains:green brawn:yellow",
    "brains:blue brawn:green brawn:blue",
    "brains:purple brains:white brawn:purple brawn:red",
)


def turn(seat, cards, shower=None, shown=None, *, ending=("end",)):
    show = [(shower, "show", shown)] if shown else []
    return (f"{cards} eye", *show, (seat, "skip"), (seat, *ending))


def mark(match, seat, cell):
    finding = deductions(match.view(seat))[cell]
    return finding.present, finding.why.text()


def test_the_marks_are_the_certain_cells_and_every_kind_of_reason_is_used():
    reasons = set()
    for seed in (*range(24), 33):  # The last has the rarest reason.
        match = begin(("detective", "master")[seed % 6 == 0], 3 + seed % 4 // 2, seed)
        for number in positions(match, 100, rashness=0.08):
            view = match.view((0, 1, 2, None)[number % 4])
            if number % 3:
                continue
            found, truth = deductions(view), {}
            for card, chance in chances(view).items():
                truth |= {(card, seat): share for seat, share in (*enumerate(chance.seats), (None, chance.envelope))}
            assert {cell: f.present for cell, f in found.items()} == {c: p for c, p in truth.items() if p in (0, 1)}
            assert seen_facts(view).items() <= found.items()
            assert all(english(finding.why.text()).endswith(".") for finding in found.values())
            reasons.update(finding.why.reason for finding in found.values())
    assert reasons >= set(Because) - {Because.FACE_UP, Because.ACCUSED_WRONGLY}


def test_seen_facts_leave_passes_to_the_player():
    view = scripted(ENVELOPE, HANDS, turn(0, "brains:purple brawn:white", 2, "brains:purple")).view(0)
    seen = seen_facts(view)
    assert {cell for cell, finding in seen.items() if finding.present} == {
        ("brains:purple", 2),
        *((card, 0) for card in view.hand),
    }
    assert english(seen["brains:purple", None].why.text()) == "Cy showed you Iris Quill (brains)."
    assert ("brawn:white", 1) not in seen
    passed = "Ben passed when asked for Iris Quill (brains) or Doctor Frost (brawn)."
    assert english(deductions(view)["brawn:white", 1].why.text()) == passed


def test_a_show_of_one_of_two_when_you_hold_the_other():
    match = scripted(ENVELOPE, HANDS, turn(0, "brains:blue brawn:red", 1, "brains:blue"))
    why = "Ben showed Ann either Captain Marlin (brains) or Rita Ember (brawn), and you hold Rita Ember (brawn)."
    assert english(mark(match, 2, ("brains:blue", 1))) == (True, why)


def test_a_wrong_accusation_that_was_half_right():
    match = scripted(
        ENVELOPE,
        HANDS,
        turn(0, "brains:red brawn:yellow"),
        turn(1, "brains:blue brawn:blue", ending=("accuse", "brains:red", "brawn:green")),
    )
    why = "Ben’s accusation was wrong, but right about Rita Ember (brains), so Fern Tolliver (brawn) was the mistake."
    assert english(mark(match, 0, ("brawn:green", None))) == (False, why)
    assert english(mark(match, 1, ("brawn:white", None))) == (
        True,
        "You have seen Doctor Frost (brawn) in the envelope.",
    )


def test_a_mark_that_needs_several_shows_names_those_and_no_others():
    match = scripted(
        ENVELOPE,
        HANDS,
        turn(0, "brains:blue brawn:white", 1, "brains:blue"),
        turn(1, "brains:yellow brawn:white", 0, "brains:yellow"),
        turn(2, "brains:purple brawn:purple"),
        turn(0, "brains:red brawn:green", 1, "brawn:green"),
        turn(1, "brains:purple brawn:red", 2, "brawn:red"),
        turn(2, "brains:purple brawn:purple"),
        turn(0, "brains:green brawn:blue", 1, "brawn:blue"),
    )
    # Three shows with no card in common account for all three of Ben's cards.
    assert english(mark(match, 2, ("brawn:yellow", 1))) == (
        False,
        "Ben cannot hold Otto Brass (brawn): with the marks so far, that would not fit what happened. "
        "Ben showed Ann Captain Marlin (brains) or Doctor Frost (brawn). "
        "Ben showed Ann Rita Ember (brains) or Fern Tolliver (brawn). "
        "Ben showed Ann Fern Tolliver (brains) or Captain Marlin (brawn).",
    )


def test_a_name_with_braces_stays_text():
    match = played(begin(characters={"red": "{card} {0}"}), 1)
    assert "{card} {0} (brains)" in english(deductions(match.view(0))["brains:red", 0].why.text())


@pytest.mark.parametrize("seat", [0, None])
def test_nothing_is_marked_before_the_deal(seat):
    assert deductions(begin().view(seat)) == {}


def test_the_open_view_marks_every_cell():
    match = played(begin(), 9)
    found = seen_facts(match.game.open_view(match.state))
    assert len(found) == 12 * 5
    assert found[match.state.hands[1][0], 1].why.reason is Because.FACE_UP
