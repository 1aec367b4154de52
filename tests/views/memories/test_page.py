import os
import shutil

from PySide6.QtWidgets import QFileDialog, QLabel

from gameshelf.bots.dixit import memory
from gameshelf.controllers import memories
from gameshelf.storage.game_list import table_file
from gameshelf.storage.saves import Save, read_saved
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.replay.page import ReplayPage
from tests.saving import one_round_game, saved_game


def visit(user):
    user.press("memories")
    user.wait_for(lambda: user.window.page.shelf, "the games")
    user.settle()


def texts(user):
    return [each.text() for each in user.window.page.findChildren(QLabel) if each.isVisible()]


def test_an_empty_shelf_invites_a_game(user):
    visit(user)
    assert "No memories yet" in texts(user)
    user.press("players")
    assert "Who knows whom best?" in texts(user)
    user.press("choose-game")
    assert user.find("memories")


def test_unfinished_games_come_first_and_damaged_ones_say_why(user):
    unfinished, _ = saved_game("clue-diced", moves=5)
    one_round_game()
    unfinished.with_name("torn.gameshelf").write_text('{"gameshelf": 9}\n')
    visit(user)
    shown = texts(user)
    assert shown.index("Ann, Ben and Cy") < shown.index("Ben won") < shown.index("Cannot be opened")
    assert "Ben 5 · Ann 3 · Cy 0 · Di 0" in shown
    assert any(text.startswith("Line 1") and "newer Gameshelf" in text for text in shown)
    assert not any(text.startswith("It was") for text in shown)
    user.press("players")
    assert "Fools most often: Cy ×1 · Di ×1" in user.find("figures").accessibleName()
    user.press("games")
    user.press("continue")
    assert user.window.page.host.record_path == unfinished


def test_deleting_asks_first_and_spares_a_game_in_play(user):
    path = one_round_game()
    visit(user)
    user.press("delete-game")
    user.press("keep")
    elsewhere = Save.resume(path)
    user.press("delete-game")
    user.press("delete")
    assert "another Gameshelf window" in top_overlay(user.window).accessibleName()
    user.press("ok")
    assert path.exists()
    elsewhere.close()
    user.press("delete-game")
    user.press("delete")
    user.wait_for(lambda: user.find("choose-game"), "the empty shelf")
    assert list(path.parent.iterdir()) == []


def test_many_games_come_a_screenful_at_a_time(user):
    path = one_round_game()
    for number in range(19):
        shutil.copy(path, path.with_stem(f"copy-{number}"))
    visit(user)
    assert len(user.find_all("replay")) == 12
    user.press("more")
    assert (len(user.find_all("replay")), user.find("more")) == (20, None)


def test_a_record_from_elsewhere_opens(user, tmp_path, monkeypatch):
    path = shutil.move(one_round_game(), tmp_path / "sent.gameshelf")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    visit(user)
    user.press("open-record")
    assert isinstance(user.window.page, ReplayPage)


def test_the_bots_can_be_made_to_forget(user):
    for clue in ("homesick", "rain"):
        memory.remember("c1", clue)
    visit(user)
    user.wait_for(lambda: user.find("forget"), "the bots' memory")
    user.press("forget")
    assert any("remember 2 of your clues" in text for text in texts(user))
    user.press("delete")
    user.wait_for(lambda: not user.find("forget"), "the bots to forget")
    assert memory.remembered_count() == 0


def test_a_games_footnotes_are_only_for_those_who_have_played_it(user):
    def notes():
        user.wait_for(lambda: user.window.page.findChild(QLabel, "bot-memory").text(), "the bots' memory")
        user.press("players")
        return [word for word in ("A clue works", "Dixit bots") if any(word in text for text in texts(user))]

    saved_game("clue-diced")
    visit(user)
    assert notes() == []
    one_round_game()
    user.press("back")
    visit(user)
    assert notes() == ["A clue works", "Dixit bots"]


def test_an_album_replaces_nothing_unasked_and_says_when_it_fails(user, tmp_path, monkeypatch):
    one_round_game()
    (tmp_path / "ours.html").write_text("mine")
    answers = [tmp_path / "ours.html" / "inside.html", tmp_path / "ours"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(answers.pop()), ""))
    visit(user)
    user.press("album")
    user.press("save-album")
    user.press("ok")
    assert (tmp_path / "ours (2).html").exists()
    assert (tmp_path / "ours.html").read_text() == "mine"
    user.press("save-album")
    user.wait_for(lambda: user.find("ok"), "the message")
    assert "cannot be written" in top_overlay(user.window).accessibleName()


def test_a_tile_has_today_s_names_and_the_way_to_play(user):
    one_round_game()
    saved_game("dixit", variant="open", moves=2)
    saved_game("dixit", "pp", variant="together", moves=2)
    user.window.evening.arrive("Ben")
    user.window.evening.rename("Ben", "Bob")
    visit(user)
    shown = texts(user)
    assert ("Bob won" in shown, any("Ben" in text for text in shown)) == (True, False)
    ways = [text.split(" · ")[1:-1] for text in shown if text.startswith("Dixit")]
    assert sorted(ways) == [[], ["Open table"], ["Together"]]


def many_games(count):
    """The last played first."""
    path = one_round_game()
    copies = [path, *(shutil.copy(path, path.with_stem(f"copy-{number}")) for number in range(1, count))]
    for age, copy in enumerate(copies):
        if copy != path:
            shutil.copy(table_file(path), table_file(copy))
        os.utime(copy, (2e9 - age, 2e9 - age))
    return copies


def test_games_out_of_sight_are_read_only_for_the_players_figures(user, monkeypatch):
    paths, read = many_games(40), []
    monkeypatch.setattr(memories, "read_saved", lambda path: read.append(path) or read_saved(path))
    visit(user)
    assert read == paths[:36]
    assert "40" in texts(user)
    user.press("players")
    user.wait_for(lambda: user.find("figures"), "the figures")
    assert read == paths
    assert [each.games for each in user.window.page.shelf.figures] == [40] * 4


def test_damage_that_only_reading_finds_is_told_wherever_the_game_is(user):
    paths = many_games(40)
    for path in (paths[0], paths[-1]):
        status = path.stat()
        path.write_bytes(path.read_bytes().replace(b'"claim"', b'"clime"'))
        os.utime(path, (status.st_atime, status.st_mtime))
    visit(user)
    assert "Cannot be opened" in texts(user)
    while user.find("more"):
        user.press("more")
    assert (len(user.find_all("replay")), sum("clime" in text for text in texts(user))) == (38, 2)
