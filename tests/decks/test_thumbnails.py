from dataclasses import replace

import pytest

from gameshelf.decks import cleanup, deck, thumbnails
from gameshelf.decks.deck import Frame
from gameshelf.decks.thumbnails import thumbnail
from gameshelf.errors import BadInput
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from tests.pictures.making import CORNERS, corners, near, opened, quarters, saved


@pytest.fixture
def card():
    return import_pictures("A", [FileContent("", saved(quarters(900, 600), "JPEG"))]).added[0].card


def test_a_thumbnail_shows_what_the_frame_does(card):
    for frame, size, colours in [
        (Frame(), (240, 360), CORNERS),
        (Frame(whole=True), (240, 160), CORNERS),
        (Frame(turn=1), (240, 360), [CORNERS[index] for index in (2, 0, 3, 1)]),
        (Frame(turn=1, zoom=3, centre=(1, 1)), (240, 360), [CORNERS[1]] * 4),
    ]:
        image = opened(thumbnail(replace(card, frame=frame)))
        assert image.size == size
        assert near(corners(image), colours)


def test_a_thumbnail_is_drawn_once_and_again_if_damaged(card, monkeypatch):
    first = thumbnail(card)
    next(deck.thumbnails_folder().rglob("*.jpg")).write_bytes(first[:100])
    assert thumbnail(card) == first
    monkeypatch.delattr(thumbnails, "_draw")
    assert thumbnail(card) == first


def test_thumbnails_go_with_their_deck(card):
    thumbnail(card)
    cleanup.delete_deck(deck.find_deck("A").id)
    assert not list(deck.thumbnails_folder().iterdir())


def test_a_damaged_or_missing_picture_is_named(card):
    card.image.write_bytes(b"")
    with pytest.raises(BadInput, match="is empty"):
        thumbnail(card)
    card.image.unlink()
    with pytest.raises(BadInput, match="cannot be read"):
        thumbnail(card)
