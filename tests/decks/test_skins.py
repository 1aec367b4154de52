import shutil

import pytest

from gameshelf.decks import skins
from gameshelf.decks.deck import Frame
from gameshelf.errors import BadInput
from gameshelf.importing import skin_import
from gameshelf.importing.skin_import import SkinPicture
from tests.pictures.making import CORNERS, SAMPLES, corners, near, opened, quarters, saved, write

RED = "portraits/red"
PICTURE = saved(quarters(), "JPEG")


def shown(name):
    return opened(skins.picture(name).read_bytes())


def test_replace_frame_again_and_reset(home):
    skin_import.store(RED, SkinPicture(PICTURE, Frame()))
    first = skins.picture(RED)
    assert near(corners(shown(RED)), CORNERS)
    skin_import.store(RED, closer := SkinPicture(PICTURE, Frame(1, 3, (0, 0))))
    assert (shown(RED).size, first.exists(), skin_import.stored(RED)) == ((960, 960), False, closer)
    assert near(corners(shown(RED)), [CORNERS[2]] * 4)
    assert skin_import.stored("portraits/blue") is None
    skin_import.store(RED, None)
    assert (skins.picture(RED), list(home.rglob("*.j*"))) == (skins.shipped(RED), [])


def test_a_back_that_is_shown_whole_keeps_a_cards_shape():
    skin_import.store("backs/dixit", SkinPicture(PICTURE, Frame(whole=True)))
    assert shown("backs/dixit").size == (640, 960)
    assert near(corners(shown("backs/dixit").crop((0, 267, 640, 693))), CORNERS)


def test_a_replacement_from_the_first_release_shows_as_it_did():
    folder = write(skins.folder(RED), {"0123456789abcdef.jpg": PICTURE})
    assert skins.picture(RED) == folder / "0123456789abcdef.jpg"
    assert skin_import.stored(RED) == SkinPicture(PICTURE, Frame())


def test_a_frame_in_format_1_opens(home):
    shutil.copytree(SAMPLES.parent / "skins" / "v1", home / "skins")
    assert skin_import.stored(RED).frame == Frame(1, 2.0, (0.25, 0.75))


def test_a_bad_picture_changes_nothing():
    skin_import.store(RED, good := SkinPicture(PICTURE, Frame()))
    with pytest.raises(BadInput, match="is not a picture"):
        skin_import.store(RED, SkinPicture(b"junk", Frame()))
    assert skin_import.stored(RED) == good


def test_a_name_cannot_leave_the_folder():
    with pytest.raises(ValueError, match="not the name"):
        skins.picture("../decks")
