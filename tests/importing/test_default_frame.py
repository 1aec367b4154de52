"""The frame that a new card starts with. The face is from NASA's portrait of Eileen Collins, in the public domain."""

import pytest
from PIL import Image, ImageDraw

from gameshelf.decks import editing
from gameshelf.decks.deck import Frame
from gameshelf.importing.deck_file import export_deck
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.default_frame import frame_for
from gameshelf.importing.drops import FileContent
from tests.pictures.making import SAMPLES, quarters, saved


def photo(size, *heads, ball=None):
    """Each head is the left, the top and the width of the portrait. The ball stands out more than they do."""
    image = Image.new("RGB", size, (120, 150, 170))
    if ball:
        ImageDraw.Draw(image).circle(ball, 70, (0, 255, 0), "black", 12)
    for left, top, width in heads:
        image.paste(Image.open(SAMPLES / "astronaut.jpg").resize((width, width * 11 // 10)), (left, top))
    return image


def shows(frame, image, left, top, right, bottom):
    x, y, across, down = frame.window(*image.size)
    return x <= left and y <= top and right <= x + across and bottom <= y + down


@pytest.mark.parametrize("mode", ["RGB", "L"])
@pytest.mark.parametrize(
    ("size", "left", "top", "ball"),
    [((600, 400), 10, 40, (450, 200)), ((600, 400), 460, 200, (150, 200)), ((300, 800), 80, 660, (150, 100))],
)
def test_a_head_stays_on_wherever_it_is(size, left, top, ball, mode):
    image = photo(size, (left, top, 120), ball=ball).convert(mode).convert("RGB")
    frame = frame_for(image).frame
    assert not frame.whole
    assert shows(frame, image, left + 15, top, left + 105, top + 110)


def test_people_who_do_not_fit_are_shown_whole_but_not_for_a_bystander():
    assert frame_for(photo((600, 400), (10, 40, 120), (450, 60, 120))).frame.whole
    assert not frame_for(photo((600, 400), (10, 40, 120), (130, 60, 120))).frame.whole
    assert not frame_for(photo((600, 400), (10, 40, 280), (450, 60, 110))).frame.whole


@pytest.mark.parametrize(("size", "x", "y"), [((600, 400), 90, 200), ((600, 400), 510, 90), ((300, 800), 150, 90)])
def test_without_a_face_it_follows_what_stands_out(size, x, y):
    image = photo(size, ball=(x, y))
    assert shows(frame_for(image).frame, image, x - 70, y - 70, x + 70, y + 70)


@pytest.mark.parametrize("size", [(600, 400), (1, 1), (3000, 1), (1, 3000), (25, 24), (24, 24)])
def test_a_blank_picture_is_framed_in_the_middle(size):
    assert frame_for(photo(size)).frame == Frame()


def test_a_close_up_is_of_the_largest_face():
    frame = frame_for(photo((600, 400), (10, 40, 100), (400, 100, 160)), 1, close_up=True).frame
    assert frame.window(600, 400, 1) == pytest.approx((390, 100, 180, 180), abs=25)


def test_only_a_new_card_is_framed(tmp_path):
    drop = FileContent("", saved(photo((600, 400), (10, 40, 120))))
    deck = import_pictures("Ours", [drop, FileContent("", saved(quarters(80, 120)))]).deck
    assert (deck.cards[0].frame.centre[0] < 0.2, deck.cards[1].frame) == (True, Frame())
    editing.set_frame(deck.id, deck.cards[0].id, Frame())
    deck = import_pictures("Ours", [drop]).deck
    export_deck(deck, file := tmp_path / "ours.gameshelf-deck")
    assert deck.cards[0].frame == import_pictures("Theirs", [file]).deck.cards[0].frame == Frame()
