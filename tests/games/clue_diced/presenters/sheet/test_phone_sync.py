import pytest

from gameshelf.games.clue_diced.presenters.sheet.phone_sync import ClueNotepad
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.presenters.turn_log import PhoneLog
from tests.english import english
from tests.games.clue_diced.deals import DEAL, SHOWN, Notes, played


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


def test_a_phones_own_note_is_numbered_after_those_of_the_app():
    pad, view, notes = ClueNotepad(SheetStore(), PhoneLog()), played(DEAL, *SHOWN).view(1), Notes()
    pad.work(view, notes)()
    assert pad.write(view, notes, [{"type": "one-of", "cells": ["brains:white@2", "brawn:white@2"], "kept": True}])
    listed = pad.read(view, notes)["numbered_notes"]
    assert [(each["number"], each["is_own"]) for each in listed] == [(1, False), (2, True)]
