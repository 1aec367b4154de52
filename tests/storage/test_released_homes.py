"""A whole home that a release filled must open in every later one.

Each folder in `samples/homes` was made by playing in that release's own window. Beside the home, `positions.jsonl` is
what that release's `replay --seat N --json` printed, and `phone-tokens.json` is what its three phones kept.
"""

import json
import math
import os
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from gameshelf.bots.dixit import memory
from gameshelf.bots.vision.embedding_store import is_indexed, load_embedding
from gameshelf.decks import skins
from gameshelf.decks.deck import Frame, find_deck
from gameshelf.engine.view import plain
from gameshelf.games.clue_diced.detective_profiles import detective_named
from gameshelf.games.clue_diced.presenters.sheet.marks import Marks
from gameshelf.i18n import ENGLISH
from gameshelf.importing import resized_copies, skin_import
from gameshelf.phones import addresses
from gameshelf.presenters.setup.last_table import opening_plan
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.storage import game_list, results
from gameshelf.storage.character_names import own_names
from gameshelf.storage.dealt_cards import read_freshness
from gameshelf.storage.house_rules import rules_files
from gameshelf.storage.household import Household
from gameshelf.storage.household_file import Need
from gameshelf.storage.saves import Save
from gameshelf.storage.settings import Settings
from tests.phones.phoning import LOOPBACK, Network
from tests.tables import random_moves

HOMES = Path(__file__).parents[1] / "samples" / "homes"
FIRST, SECOND, THIRD = RELEASES = "5eee209", "a05a5ca", "1.1.0"
PAWNS = {"Ann": "purple", "Zoë": "green", "Léo McKay": "yellow"}

every_release = pytest.mark.parametrize("release", RELEASES)
since_the_second = pytest.mark.parametrize("release", RELEASES[1:])


@pytest.fixture(autouse=True)
def released_home(release, home, told, caplog):
    """Whatever a test does with it, nobody is warned, no file is lost or set aside, and no move is rewritten."""
    sample = HOMES / release / "home"
    shutil.copytree(sample, home, dirs_exist_ok=True)
    for day, file in enumerate(sorted(home.glob("games/*")), start=20_000):  # Git keeps no dates.
        os.utime(file, (day * 86_400,) * 2)
    yield
    assert (told, [each.message for each in caplog.get_records("call")], list(home.rglob("*.kept-*"))) == ([], [], [])
    for file in (each for each in sample.rglob("*") if each.is_file() and each.suffix != ".lock"):
        now = (home / file.relative_to(sample)).read_bytes()
        assert file.suffix == ".json" or now.startswith(file.read_bytes())


@pytest.fixture
def positions(release):
    """By record: every seat's view of an unfinished game, and the first seat's of a finished one."""
    by_record = {}
    for report in map(json.loads, (HOMES / release / "positions.jsonl").read_bytes().splitlines()):
        # The first is no longer printed. The second names those who were dealt in, and not who took a seat later.
        report["view"] = without(report["view"], "engaged", "players")
        by_record.setdefault(game_list.games_folder() / report["file"], []).append(report)
    return by_record


def stored(path):
    return json.loads(path.read_bytes())


def without(mapping, *keys):
    return {key: value for key, value in mapping.items() if key not in keys}


def as_far_as(now, then):
    """Today's value without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in now.keys() & then.keys()}
    if isinstance(now, list | tuple) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def assert_same_position(view_of, reports, *but_for):
    views = [without(report["view"], *but_for) for report in reports]
    assert as_far_as([plain(view_of(view["seat"])) for view in views], views) == views


def assert_same_plan(plan, then, *but_for):
    if "auto_show" in then:
        then["routine_moves"] = then.pop("auto_show")
    then = without(then, *but_for)
    assert as_far_as(plan.encode(), then) == then


@every_release
def test_every_game_is_listed_and_stands_as_it_did_and_can_be_finished(positions):
    assert [(game.path, game.game, game.over) for game in game_list.saved_games()] == [
        (record, reports[0]["game"], reports[0]["over"]) for record, reports in reversed(positions.items())
    ]
    for record, reports in positions.items():
        save = Save.resume(record)
        assert (save.path, save.table_problem) == (record, None)
        assert_same_position(save.match.view, reports)
        if game_list.table_file(record).exists():
            table = stored(game_list.table_file(record))
            assert_same_plan(save.plan, table["plan"], "house_rules")  # The record has those, written out in full.
            assert save.notes == table["notes"]
        for _ in random_moves(save.match):
            pass
        save.write()
        save.close()
    assert [game.over for game in game_list.saved_games()] == [True] * len(positions)


@every_release
def test_every_game_at_the_computer_goes_on_in_the_window(positions, user):
    unfinished = [record for record, reports in positions.items() if not reports[0]["over"]][:-1]
    assert len(unfinished) >= 2
    user.seen.add("clue-diced-chances")  # Or the self-test would mark the sheet, which it expects to be blank.
    for record in unfinished:
        notes, size = stored(game_list.table_file(record))["notes"], record.stat().st_size
        user.window.resume_game(record)
        session = table_page(user).session
        wait_until_wanted(user)
        assert_same_position(session.host.view, positions[record], "prompt", "waiting")  # People throw for chance.
        assert session.last_round.is_called == notes.get("last_round", False)
        for key in (key for key in notes if key.startswith("sheet.")):
            assert Marks.load(session.autosave, int(key[-1])).encode() == notes[key]
        while record.stat().st_size == size:
            assert step(user)


@every_release
def test_the_last_game_continues_on_the_same_phones_with_no_new_scan(release, positions, user, monkeypatch):
    asked = []

    def listen_anywhere(host, port):  # The sample's port may be busy here.
        asked.append((host, port))
        return addresses.listen(LOOPBACK, 0)

    monkeypatch.setattr(addresses, "listen_near", listen_anywhere)
    user.window.listen = (LOOPBACK, 0)
    record, reports = list(positions.items())[-1]
    user.press("continue")
    page, network = table_page(user), Network(user)
    try:
        assert (page.host.record_path, asked) == (record, [(LOOPBACK, 21701 + RELEASES.index(release))])
        assert_same_position(page.host.view, reports)
        tokens = stored(HOMES / release / "phone-tokens.json")
        phones = [network.connect(page.phones.service.address, token) for token in tokens]
        assert [phone.table["seat"] for phone in phones] == [0, 1, 2]
        phones[2].play()  # The last vote.
        user.wait_for(lambda: any(page.host.view(None).scores), "the scores")
    finally:
        network.close()


@every_release
def test_memories_shows_every_game_with_its_replay_and_album(positions, user):
    def visit():
        user.window.show_memories()
        user.wait_for(lambda: len(user.find_all("delete-game")) == len(positions), "the games")

    finished = [reports[0]["game"] for reports in positions.values() if reports[0]["over"]]
    visit()
    counts = [len(user.find_all(name)) for name in ("continue", "replay", "album")]
    assert counts == [len(positions) - len(finished), len(finished), finished.count("dixit")]
    user.press("players")
    assert {"Ann", "Zoë"} <= {each.text() for each in user.window.page.findChildren(QLabel)}
    user.press("games")
    user.press(user.find_all("replay")[0])
    user.press("step-forward")
    visit()
    user.press(user.find_all("album")[-1])
    user.wait_for(lambda: user.find("album-picture").accessibleName(), "the album")


@every_release
def test_the_settings_and_the_last_tables_are_kept(home):
    then, settings = stored(home / "settings.json"), Settings.load()
    assert (settings.speed, settings.volume, settings.reduced_motion, settings.text_size) == (150, 35, True, 115)
    for game, plan in stored(home / "settings.json")["last_tables"].items():
        for player in (each for each in plan["players"] if each["is_person"]):
            player["driver"] = "computer"
        assert_same_plan(opening_plan(game, settings, ENGLISH), plan)
    settings.muted = True
    settings.save()
    assert as_far_as(stored(home / "settings.json"), then) == then | {"muted": True}


@every_release
def test_the_people_are_in_the_household_and_in_set_up(release, user):
    user.press("box-dixit")
    assert [user.find(f"name-{seat}").text() for seat in range(4)] == [*PAWNS, "Pip"]
    user.press("back")
    household = Household.load()
    assert {person.name: person.pawn for person in household.people} == PAWNS
    tips = {FIRST: ("", "dixit.tell"), SECOND: ("Léo McKay", "dixit.give"), THIRD: ("Léo McKay", "clue-diced.goal")}
    assert household.has_read(*tips[release])
    assert household.has_need(Need.CHILD, "Zoë") == (release == THIRD)


@every_release
def test_the_house_rules_the_deck_and_the_skins_are_whole(home):
    (rules,) = rules_files("dixit")
    assert (rules.title, rules.rules["target_score"], rules.rules["scoring"]) == (
        "Before bed",
        8,
        {"vote_bonus_cap": 3},
    )
    assert [each.rules["players"] for each in rules_files("clue-diced")] == [{"min": 3, "max": 4}]
    boat, house, moon, _ = cards = find_deck("Été à la mer").cards
    assert (boat.description, boat.associations) == ("Grandad’s boat on the lake", ("holiday", "wind"))
    assert (house.title, moon.frame) == ("Our house", Frame(turn=1, zoom=1.25))
    assert all(card.image.is_file() and not card.frame_is_guess for card in cards)
    assert all(skins.picture(name).is_relative_to(home) for name in ("portraits/red", "backs/dixit"))


@every_release
def test_the_bots_remember_every_clue(home):
    then = stored(home / "dixit-memory.json")
    languages = then.get("languages") or {"en": then["cards"]}
    memory.remember("another-card", "a new clue", "de")
    assert languages["en"]
    assert {code: {card: list(clues) for card, clues in memory.recall(code).items()} for code in languages} == languages


@since_the_second
def test_the_suspects_and_what_the_bots_saw_are_kept():
    assert own_names("clue-diced") == {"red": "Aunt Zoë"}
    assert skin_import.stored("portraits/red").frame == Frame(zoom=1.2, centre=(0.5, 0.45))
    assert [each.rules["chips"] for each in rules_files("left-center-right")] == [2]
    cards = find_deck("Été à la mer").cards
    assert all(map(is_indexed, cards))
    assert load_embedding(cards[3]).struck == {"the odd one out"}


@pytest.mark.parametrize("release", [SECOND])
def test_the_casebook_keeps_its_stars_and_the_puzzle_that_was_begun(user):
    ann = detective_named("Ann")
    assert ann.stars == {"easy/934001": 3}
    user.press("solo-clue-diced")
    user.press("another:easy")
    user.wait_for(lambda: user.window.page.puzzle_screen, "the puzzle")
    screen = user.window.page.puzzle_screen
    attempt = screen.presenter.attempt
    assert (attempt.puzzle.solution, attempt.hints) == (("brains:purple", "brawn:purple"), 1)
    assert screen.sheet.editor.marks.encode()["marks"] == ann.unfinished["easy/934002"]["marks"]


@since_the_second
def test_the_cache_of_replayed_records_spares_its_own_release_a_replay(home, monkeypatch):
    cache = stored(home / "cache" / "shelf.json")
    (key,) = cache["records"]
    name, _, modified = key.split()
    os.utime(home / "games" / name, ns=(int(modified),) * 2)
    monkeypatch.setattr(game_list, "__version__", cache["app"])
    listed = {game.path.name: game for game in game_list.SavedGameList().games}
    assert (listed[name].game, listed[name].players, listed[name].over) == ("clue-diced", ("Pip", "Juno", "Moss"), True)


@pytest.mark.parametrize("release", [THIRD])
def test_the_fingerprints_and_the_dealt_cards_are_read(home):
    tree = find_deck("Été à la mer").cards[3]
    assert resized_copies._stored_fingerprint(tree).hash == 14704010010603310413
    assert read_freshness().last_dealt == stored(home / "dealt-cards.json")["last_dealt"] != {}


@pytest.mark.parametrize("release", [THIRD])
def test_the_notes_of_who_won_and_of_who_was_forgotten_are_read(monkeypatch):
    monkeypatch.setattr(results, "LONGEST_BREAK", math.inf)
    won = [(plan.game, result.winners) for plan, result in results.tonights_results()]
    assert won == [("dixit", ()), ("left-center-right", (2,))]
    assert [Household.load().is_forgotten(name) for name in ("Uncle Bo", "Ann")] == [True, False]
