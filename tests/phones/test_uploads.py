import asyncio
import errno
import threading

import aiohttp
import pytest
from PIL import ExifTags, Image

from gameshelf import paths
from gameshelf.decks.deck import all_decks
from gameshelf.importing.stored_picture import CardPreparer
from gameshelf.phones.addresses import Interface, Kind
from gameshelf.phones.uploads import upload_limits
from gameshelf.views.kit.overlay import top_overlay
from tests.phones.phoning import LOOPBACK, open_table
from tests.phones.uploading import Uploader, open_uploads, photo, stored_cards
from tests.pictures.making import opened, painting, saved, zipped
from tests.views.studio.driving import make_deck, rest


@pytest.fixture
def service(user):
    return open_uploads(user)


@pytest.fixture
def ann(network, service):
    return Uploader(network, service)


@pytest.fixture
def importing(monkeypatch):
    """No picture is read until this is set."""
    go_on, prepare = threading.Event(), CardPreparer.prepare
    monkeypatch.setattr(CardPreparer, "prepare", lambda self, source: go_on.wait(30) and prepare(self, source))
    yield go_on
    go_on.set()


def wait_for_line(user, text, number=1):
    user.wait_for(lambda: (line := user.find(f"sender-{number}")) and line.text() == text, text)


def test_phones_send_at_once_and_each_sees_and_takes_back_only_its_own(user, network, service, ann):
    ben = Uploader(network, service)

    async def party():
        ours = [ann.request("PUT", f"a{seed}", photo(seed)) for seed in (1, 2, 3)]
        return await asyncio.gather(*ours, ben.request("PUT", "b1", photo(4)), ben.request("PUT", "b2", photo(5)))

    assert ann.photos() == ben.photos() == {}
    assert {each.status for each in network.run(party())} == {200}
    assert (ann.photos().keys(), ben.photos().keys()) == ({"a1", "a2", "a3"}, {"b1", "b2"})
    assert user.find("cards").model().rowCount() == 5
    assert user.find("import-status").text() == "Added 5 cards."
    wait_for_line(user, "2 cards", 2)
    assert opened(ann.ask("GET", "a1").data).format == "JPEG"
    assert ben.ask("GET", "a1").status == 404

    ben.ask("DELETE", "a1")
    assert len(rest(user).cards) == 5
    ann.ask("DELETE", "a1")
    assert len(rest(user).cards) == user.find("cards").model().rowCount() == 4
    assert (ann.photos().keys(), ann.ask("GET", "a1").status) == ({"a2", "a3"}, 404)
    assert not user.find("undo")
    assert user.find("import-status").text() == "Added 4 cards."
    for phone, name in ((ann, "a2"), (ann, "a3"), (ben, "b1"), (ben, "b2")):
        phone.ask("DELETE", name)
    assert (rest(user).cards, user.find("import-status").text()) == ((), "What was sent has been taken back.")


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_a_photo_loses_its_location_and_is_stored_upright(service, ann, kind):
    import pillow_heif

    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: b"our back garden"}
    picture = painting(1, (300, 200))
    if kind == "HEIF":
        pillow_heif.from_pillow(picture).save(file := paths.home() / "made", exif=exif.tobytes())
        data = file.read_bytes()
        file.unlink()
    else:
        data = saved(picture, kind, exif=exif)
    assert b"our back garden" in data

    assert ann.send("1", data)["state"] == "added"
    assert Image.open(stored_cards(service)[0].image).size == (200, 300)
    assert not [file for file in paths.home().rglob("*") if file.is_file() and b"our back garden" in file.read_bytes()]


def test_a_dropped_connection_loses_only_that_photo_and_a_retry_adds_nothing_twice(user, service, ann):
    ann.send("1", photo(1))
    data = photo(2)
    half = ann.begin("2", data[:1000], len(data), queued=2)
    wait_for_line(user, "1 card · 3 to come")
    half.drop()
    wait_for_line(user, "1 card")
    assert (ann.photos().keys(), len(stored_cards(service))) == ({"1"}, 1)

    unnoticed = ann.begin("2", data[:1000], len(data))
    user.wait_for(lambda: service.is_busy, "the second try")
    assert [ann.send("2", data)["state"] for _ in range(2)] == ["added", "added"]
    assert unnoticed.finish(data[1000:]) == b""
    assert len(rest(user).cards) == 2
    assert not user.find("skipped")


def test_taking_back_a_copy_leaves_the_card_that_was_there(user, network, service, ann):
    ben = Uploader(network, service, "fr")
    ann.send("1", photo(1))
    assert ben.send("1", photo(1), "<b>.jpg")["why"] == "<b>.jpg est déjà dans ce paquet."
    ben.ask("DELETE", "1")
    assert len(rest(user).cards) == 1

    user.window.page.studio.remove([stored_cards(service)[0].id])
    rest(user)
    assert ann.photos()["1"]["why"] == "IMG.jpg was removed at the computer."
    assert ben.send("2", photo(1))["state"] == "added"
    ann.ask("DELETE", "1")
    assert len(rest(user).cards) == 1


def test_a_photo_can_be_taken_back_on_its_way_and_no_retry_brings_it_in(user, service, ann, importing):
    data = photo(1)
    half = ann.begin("1", data[:1000], len(data))
    user.wait_for(lambda: service.is_busy, "the start")
    ann.put("2", photo(2))
    for each in "12":
        ann.ask("DELETE", each)
    half.finish(data[1000:])
    importing.set()
    user.wait_for(lambda: not service.is_busy, "the import")
    ann.put("1", data)
    assert not rest(user).cards
    assert not ann.photos()


def test_what_is_no_photo_is_named_with_its_reason_and_the_rest_go_on(user, service, ann):
    assert ann.send("1", b"", "empty.jpg")["why"] == "empty.jpg is empty."
    assert ann.send("2", photo(1)[:2000], "../half.jpg")["why"] == "../half.jpg is damaged or cut short."
    archive = ann.put("3", zipped({"a.jpg": photo(2)}), "all.zip")
    assert (archive.status, archive.data.startswith(b"all.zip is not a photo.")) == (415, True)
    assert ann.send("4", photo(3), "")["state"] == "added"
    assert user.find("skipped").text() == "2 skipped: see why"


def test_the_limits_on_size_number_and_rate(user, network, service, ann, importing, monkeypatch):
    assert b" 413 " in ann.begin("1", b"", 100 * 10**6 + 1).finish()
    assert [ann.put(str(seed), photo(seed)).status for seed in range(4)] == [200, 200, 200, 429]
    importing.set()
    ann.photos()
    monkeypatch.setattr(upload_limits, "PHOTOS_A_PHONE", 3)
    assert ann.put("4", photo(4)).data == b"One phone can send 3 photos with this code."

    monkeypatch.setattr(upload_limits, "PHOTO_BURST", 1)
    monkeypatch.setattr(upload_limits, "PHOTOS_A_SECOND", 0)
    ben = Uploader(network, service)
    assert [ben.put(str(seed), photo(seed)).status for seed in (5, 6)] == [200, 429]
    monkeypatch.setattr("gameshelf.phones.limits.PHONES", 2)
    assert Uploader(network, service).put("1", photo(7)).status == 403
    assert len(rest(user).cards) == 4


def test_a_photo_that_stops_coming_frees_its_place(service, ann, monkeypatch):
    monkeypatch.setattr(upload_limits, "STALLED_SECONDS", 0.01)
    assert b" 408 " in ann.begin("1", b"a", 10).finish()
    assert not service.is_busy


def test_a_full_disk_is_said_on_the_phone(ann, monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.TemporaryFile", full)
    assert ann.put("1", photo(1)).data == b"IMG.jpg cannot be written: No space left on device."


def test_the_address_ends_with_the_panel_and_what_has_arrived_is_kept(user, network, service, ann, importing):
    seen = ann.put("1", photo(1)).headers["Version"]
    waiting = network.start(ann.request("GET", seen=seen))
    ann.begin("2", b"half", 1000)
    wait_for_line(user, "0 cards · 2 to come")
    for answer in ("stay", "leave"):
        user.press("end-uploads")
        user.press(answer)
    user.wait_for(waiting.done, "the last word")
    assert waiting.result().status == 410
    with pytest.raises(aiohttp.ClientConnectionError):
        ann.put("3", photo(3))
    importing.set()
    assert len(rest(user).cards) == 1

    user.press("from-phones")
    again = user.find("uploads").service
    assert again.address.split("/")[3] != service.address.split("/")[3]
    assert again.deck.id == service.deck.id


def test_cancelling_at_the_computer_is_said_on_the_phone(user, ann, importing):
    for seed in (1, 2):
        ann.put(str(seed), photo(seed))
    user.press("cancel-import")
    importing.set()
    assert ann.photos()["2"]["why"] == "IMG.jpg was stopped at the computer."
    assert ann.send("3", photo(2))["state"] == "added"


def test_it_runs_beside_the_evenings_server_and_leaves_that_running(user, network):
    open_table(user)
    table_address = user.window.phones.address
    assert Uploader(network, open_uploads(user)).send("1", photo(1))["state"] == "added"
    user.press("end-uploads")
    assert network.get(table_address).status == 200


def test_another_secret_sends_nothing(network, service, ann, monkeypatch):
    monkeypatch.setattr("gameshelf.phones.limits.WRONG_GUESS_SECONDS", 0)
    ann.address = ann.address.replace(service.address.split("/")[3], "aaaaaaaa")
    assert ann.put("1", photo(1)).status == 404
    assert not service.inbox.senders


@pytest.mark.parametrize("leave", ["back", "table", "delete"])
def test_leaving_the_deck_ends_the_address(user, network, leave):
    service = open_uploads(user, make_deck("Ours", [1]).id)
    assert network.get(service.address).status == 200
    if leave == "table":
        open_table(user)
    elif leave == "back":
        user.window.page.back()
    else:
        user.window.page.studio.delete(service.deck.id)
    user.wait_for(lambda: not user.find("uploads"), "the panel to go")
    with pytest.raises(aiohttp.ClientConnectionError):
        network.get(service.address)


def test_a_deck_made_for_phones_that_sent_nothing_goes_again(user, service):
    assert [deck.name for deck in all_decks() if not deck.built_in] == ["My pictures"]
    user.press("end-uploads")
    rest(user)
    assert all(deck.built_in for deck in all_decks())


def test_a_deck_that_cannot_be_written_ends_the_panel_with_the_reason(user, service, ann, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("gameshelf.importing.deck_import.write_atomically", full)
    ann.put("1", photo(1))
    user.wait_for(lambda: top_overlay(user.window), "the complaint")
    assert "No space left" in top_overlay(user.window).accessibleName()
    assert not user.find("uploads")


def test_the_code_follows_the_computer_onto_a_network(user, network, monkeypatch):
    monkeypatch.setattr("gameshelf.phones.uploads.upload_service.USUAL_PORT", 0)
    monkeypatch.setattr("gameshelf.views.studio.upload_panel._NETWORK_CHECK_MS", 1)
    monkeypatch.setattr("gameshelf.phones.addresses.LOOPBACK", "localhost")
    user.window.show_studio(make_deck("Ours", [1]).id)
    user.press("from-phones")
    assert "not on a network" in user.find("upload-hint").text()
    monkeypatch.setattr("gameshelf.phones.addresses.interfaces", lambda: [Interface("wlan0", LOOPBACK, Kind.WIFI)])
    user.wait_for(lambda: user.find("address").text().startswith(LOOPBACK), "the new code")
    assert "Scan the code" in user.find("upload-hint").text()
    assert network.get(user.find("uploads").service.address).status == 200
