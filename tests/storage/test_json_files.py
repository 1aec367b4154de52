"""What every stored JSON file gets from `JsonFormat`."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
import pytest

from gameshelf.storage import json_files
from gameshelf.storage.files import NewerFormat, UnreadableFile
from gameshelf.storage.json_files import Damaged, JsonFormat


@dataclass
class Pet:
    name: str
    age: Annotated[int, msgspec.Meta(ge=0)] = 0


@dataclass
class Household:
    count: int = 0
    pets: list[Pet] = field(default_factory=list)
    rooms: dict[int, str] = field(default_factory=dict)
    eldest: Pet | None = None


FORMAT = JsonFormat(Household, version=2, migrate=lambda old: {"count": old.get("total")})
FULL = Household(170, [Pet('Zoë "], \\', 3), Pet("Rex\udc80", 12)], {1: "hall"}, Pet("Tom", 20))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "household.json"


def put(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)


def count_one(household):
    household.count += 1


def test_a_missing_file_is_the_default_and_a_saved_one_comes_back(path, told):
    assert FORMAT.load(path) == Household()
    FORMAT.save(path, FULL)
    assert (FORMAT.load(path), json.loads(path.read_bytes())["version"], told) == (FULL, 2, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_by_an_editor_is_whole(encoding):
    loaded = FORMAT.decode(FORMAT.encode(FULL).decode().replace("\n", "\r\n").encode(encoding))
    assert (loaded.value, loaded.problem) == (FULL, None)


def test_an_older_version_is_migrated():
    assert FORMAT.decode(b'{"version": 1, "total": 4}').value == Household(4)


@pytest.mark.parametrize("data", [b'{"version": 3, "count": 1}', b'{"version": 3, "count": 1, "pe'])
def test_a_newer_file_is_reported_and_never_overwritten(path, told, data):
    put(path, data)
    assert FORMAT.load(path) == Household()
    with pytest.raises(NewerFormat):
        FORMAT.save(path, FULL)
    assert path.read_bytes() == data
    assert "newer Gameshelf" in str(told[0])


def test_an_unreadable_file_is_never_overwritten(path):
    path.mkdir(parents=True)
    assert isinstance(FORMAT.read(path).problem, UnreadableFile)
    with pytest.raises(UnreadableFile):
        FORMAT.save(path, FULL)


def test_a_file_cut_at_any_byte_gives_only_true_values_and_all_that_are_whole():
    whole = FORMAT.encode(FULL).rstrip()
    for length in range(len(whole)):
        loaded = FORMAT.decode(whole[:length])
        assert isinstance(loaded.problem, Damaged)
        assert loaded.value.count == (170 if b"170," in whole[:length] else 0)
        assert all(Pet(pet.name, pet.age or true.age) == true for pet, true in zip(loaded.value.pets, FULL.pets))  # noqa: B905
        assert length < whole.index(b'"rooms"') or loaded.value.pets == FULL.pets


@pytest.mark.parametrize("junk", [b"\0\0\0\0", b"\xff", b"oops", b"[" * 99_999])
def test_what_comes_before_junk_is_used(junk):
    loaded = FORMAT.decode(FORMAT.encode(FULL).replace(b'"hall"', junk))
    assert isinstance(loaded.problem, Damaged)
    assert loaded.value == Household(FULL.count, FULL.pets)
    assert FORMAT.decode(FORMAT.encode(FULL) + junk).value == FULL


def test_a_bad_value_costs_only_itself():
    pets = [{"name": "Rex", "age": -1}, {"age": 2}, 7, {"name": "Tom", "age": 5}]
    raw = {"version": 2, "count": True, "pets": pets, "rooms": {"1": "hall", "x": "loft", "2": 2}, "eldest": pets[0]}
    loaded = FORMAT.from_json(raw)
    assert loaded.value == Household(0, [Pet("Rex"), Pet("Tom", 5)], {1: "hall"}, Pet("Rex"))
    assert isinstance(loaded.problem, Damaged)


@pytest.mark.parametrize("damage", [{"\ud800": 1}, {"rooms": {"\ud800": "hall"}}])
def test_half_a_character_in_a_key_costs_only_that_entry(damage):
    assert FORMAT.from_json({"version": 2, "count": 3} | damage).value == Household(3)


def test_a_required_field_that_is_missing_is_damage():
    loaded = JsonFormat(Pet, default=lambda: Pet("?")).decode(b'{"version": 1, "age": 4}')
    assert (loaded.value, type(loaded.problem)) == (Pet("?", 4), Damaged)


def test_damage_is_said_once_and_the_file_is_kept_once_even_on_a_full_disk(path, told, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    put(path, cut := FORMAT.encode(FULL)[:60])
    assert FORMAT.load(path).count == 170
    with monkeypatch.context() as disk:
        disk.setattr(json_files, "write_atomically", full)
        with pytest.raises(OSError, match="No space"):
            FORMAT.update(path, count_one)
    FORMAT.update(path, count_one)
    assert (FORMAT.load(path).count, [kept.read_bytes() for kept in path.parent.glob("*.kept-*")]) == (171, [cut])
    [message] = told
    assert "household.json" in str(message)


def test_keys_of_a_later_release_are_kept(path):
    put(path, b'{"version": 2, "later": [1]}')
    FORMAT.update(path, count_one)
    assert json.loads(path.read_bytes())["later"] == [1]


def test_updates_made_at_once_are_all_kept(path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: FORMAT.update(path, count_one), range(20)))
    assert FORMAT.load(path).count == 20


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'{"vers', "is damaged: part of it is missing or garbled. All that could be read was kept. Count again."),
        (b'{"version": 3}', "comes from a newer Gameshelf. It was left as it is. Update Gameshelf to use it."),
        (None, ". It was left as it is, in {folder}. Once it can be opened, start Gameshelf again."),
    ],
)
def test_a_warning_says_what_is_lost_and_why_what_was_kept_and_what_to_do(path, told, data, words):
    put(path, data) if data else path.mkdir(parents=True)
    JsonFormat(Household, loss="The count is lost.", remedy="Count again.").load(path)
    [warning] = map(str, told)
    assert warning.startswith(f"The count is lost. The file {path.name} ")
    assert warning.endswith(words.format(folder=path.parent))
