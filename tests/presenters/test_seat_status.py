import pytest

from gameshelf.presenters.attendance import is_unattended
from gameshelf.presenters.seat_status import is_open_to_phones, status_of, status_text, status_text_for_phone
from gameshelf.storage.plans import Driver, Player
from tests.english import english

HERE, PHONE, BOT = (Player("Ann", "red", driver=each) for each in Driver)


@pytest.mark.parametrize(
    ("player", "has_phone", "is_connected", "at_computer", "on_phone", "is_open"),
    [
        (HERE, False, False, "At this computer", "Playing at the computer", False),
        (BOT, False, False, "A bot is standing in", "A bot is standing in", True),
        (PHONE, False, False, "Waiting for a phone", "Waiting for a phone", True),
        (PHONE, True, False, "Away", "Kept for its phone, until freed at the computer", False),
        (PHONE, True, True, "On a phone", "On a phone", False),
    ],
)
def test_a_seat_once_play_has_begun(player, has_phone, is_connected, at_computer, on_phone, is_open):
    status = status_of(player, has_phone=has_phone, is_connected=is_connected)
    assert english(status_text(status)) == at_computer
    assert english(status_text_for_phone(player, status, has_begun=True)) == on_phone
    assert is_open_to_phones(status, has_begun=True) == is_open


def test_in_the_lobby_a_seat_at_the_computer_is_open():
    assert is_open_to_phones(status_of(HERE), has_begun=False)
    assert english(status_text_for_phone(HERE, status_of(HERE), has_begun=False)) == "Has no phone yet"


def test_someone_is_at_the_mouse_only_when_every_person_plays_there():
    assert not is_unattended([HERE, BOT])
    assert is_unattended([HERE, PHONE])
    assert is_unattended([BOT, BOT])
    assert is_unattended([HERE, BOT], expects_phones=True)
