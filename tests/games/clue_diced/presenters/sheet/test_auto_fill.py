from dataclasses import replace

import pytest

from gameshelf.engine.clue_diced.moves import End, Roll, Show, Skip, Suggest
from gameshelf.games.clue_diced.detective_profiles import detectives_file
from gameshelf.games.clue_diced.presenters.presenter import CluePresenter
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill, rolled_cards
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, OneOf, SheetHelp
from gameshelf.games.clue_diced.presenters.sheet.phone_sync import ClueNotepad
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.presenters.turn_log import PhoneLog
from gameshelf.presenters.panel import Draft
from tests.english import english
from tests.games.clue_diced.views.staging import DEAL, PLAN, Notes, played, sight_of

# Ben passes, and Cy shows Ann a card. Ben sees no more than that.
ASKED = ("brains:blue", "brawn:yellow")
PASS_AND_SHOW = (Roll(("blue", "red", "red"), "eye"), Suggest(0, ("brains:blue", "brawn:red")), Show(2, "brawn:red"))
# Ben shows Ann one of two cards, of which Cy holds the other.
TELLING = (Roll(("blue", "yellow", "red"), "eye"), Suggest(0, ASKED), Show(1, "brawn:yellow"))


def choose(folder, view, notes, wanted):
    folder.save(view, notes, Marks(wanted))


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


def test_the_choice_of_help_follows_a_name_to_the_next_game():
    match = played(DEAL)
    assert SheetStore().load(match.view(0), Notes()).help is SheetHelp.SEEN
    choose(SheetStore(), match.view(0), Notes(), SheetHelp.CHANCES)
    moved = replace(match.view(1), players=("Ben", "ANN", "Cy"))
    assert [SheetStore().load(each, Notes()).help for each in (moved, match.view(1))] == [
        SheetHelp.CHANCES,
        SheetHelp.SEEN,
    ]


def test_a_replay_changes_nobodys_choice():
    class Forgetful(Notes):
        def set_note(self, key, value): ...

    choose(SheetStore(), played(DEAL).view(0), Forgetful(), SheetHelp.CHANCES)
    assert not detectives_file().exists()


def test_a_damaged_file_of_detectives_stops_nothing_and_is_kept(home):
    detectives_file().write_text("{")
    view, notes = played(DEAL).view(0), Notes()
    choose(SheetStore(), view, notes, SheetHelp.HAND)
    assert (SheetStore().load(view, notes).help, (home / "detectives.json.kept-1").read_text()) == (
        SheetHelp.HAND,
        "{",
    )


@pytest.mark.parametrize("stored", ["hand", "certain", "chances"])
def test_a_sheet_of_version_1_opens_as_it_was(stored):
    match, notes = played(DEAL), Notes({"sheet.0": {"help": stored, "marks": {"brains:red@1": "maybe"}}})
    marks = SheetStore().load(match.view(0), notes)
    assert (marks.help, marks["brains:red", 1]) == (stored, Mark.MAYBE)
    assert SheetStore().load(match.view(1), notes).help is SheetHelp.SEEN


def test_a_phones_note_may_come_twice_and_can_be_rubbed_out():
    pad, view, notes = ClueNotepad(SheetStore(), PhoneLog()), played(DEAL).view(0), Notes()
    entry = {"type": "one-of", "cells": ["brawn:yellow@1", "brains:blue@1"], "kept": True}
    assert pad.write(view, notes, [entry, entry])
    assert english([each["why"] for each in pad.read(view, notes)["numbered_notes"]]) == [
        "Ben showed Captain Marlin (brains) or Otto Brass (brawn)."
    ]
    assert pad.write(view, notes, [entry | {"kept": False}])
    assert not pad.read(view, notes)["numbered_notes"]


@pytest.mark.parametrize(
    "cells",
    [[], ["brains:red@1"], ["brains:red@1", "brawn:red@2"], ["brains:red@0", "brawn:red@0"], ["brains:red@1", {}]],
)
def test_a_note_that_no_pencil_could_make_is_refused(cells):
    pad, notes = ClueNotepad(SheetStore(), PhoneLog()), Notes()
    assert not pad.write(played(DEAL).view(0), notes, [{"type": "one-of", "cells": cells, "kept": True}])
    assert not notes


def test_a_phone_gets_every_turn_of_a_long_log_and_only_the_latest_at_each_move():
    match, accounts = played(DEAL), PhoneLog()
    for turn in range(50):
        for move in (
            Roll(("white", "purple", "red"), "eye"),
            Suggest(turn % 3, DEAL.envelope),
            Skip(turn % 3),
            End(turn % 3),
        ):
            match.play(move)
    recent, filed = accounts.recent(match.view(0)), accounts.older(match.view(0))
    firsts = [english(account.lines[0].text).partition(":")[0] for account in (*recent, *filed)]
    assert firsts == [f"Turn {number}" for number in range(50, 0, -1)]
    assert len(recent) < 30


def test_a_disprovers_pick_can_be_changed_but_not_put_back():
    match = played(DEAL, Roll(("red", "yellow", "blue"), "eye"), Suggest(0, ("brains:red", "brawn:yellow")))
    step = CluePresenter(PLAN).panel(sight_of(match, 1)).steps[0]
    draft = Draft.opening(step)
    (other,) = {"hand:brains:red", "hand:brawn:yellow"} - set(draft.picks)
    assert draft.toggled(step, draft.picks[0]) == draft
    assert draft.toggled(step, other).picks == (other,)
