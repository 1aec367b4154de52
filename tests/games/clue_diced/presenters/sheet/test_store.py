from dataclasses import replace

import pytest

from gameshelf.games.clue_diced.detective_profiles import detectives_file
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, SheetHelp
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from tests.games.clue_diced.deals import DEAL, Notes, played


def choose(folder, view, notes, wanted):
    folder.save(view, notes, Marks(wanted))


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
