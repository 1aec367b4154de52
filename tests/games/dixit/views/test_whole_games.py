"""Second thoughts, small children, a crowded table and the ending, in the window."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDesktopServices, QRegion
from PySide6.QtWidgets import QFileDialog

from gameshelf.controllers.table.holds import Hold
from gameshelf.engine.dixit.moves import Give
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import Revealed
from gameshelf.engine.refusals import IllegalMove
from gameshelf.games.dixit.presenters.presenter import DixitPresenter
from gameshelf.games.dixit.views.table import DixitTable
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.storage.saves import Save
from gameshelf.views.kit.animation import Animator
from gameshelf.views.table.piece import TABLE_HEIGHT, TABLE_WIDTH
from gameshelf.views.table.shared_looks import CardLook
from tests.english import english
from tests.games.dixit.views.test_table import play_until
from tests.tables import DECK, finished_match, plan_for, random_moves


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setenv("GAMESHELF_OFFLINE", "1")
    monkeypatch.setattr("gameshelf.models.store.installed", lambda model: None)


def test_a_card_is_taken_back_from_the_curtain_and_a_vote_from_the_table(user):
    user.window.start_game(plan_for("dixit", "ppp", first=0), seed=1)
    host, hand = table_page(user).host, play_until(user, Phase.GIVE).snapshot.view.hand
    earlier = host.view(1).prompt.id
    assert not user.find("take-back")
    step(user)
    assert wait_until_wanted(user) == "lift"
    user.press("take-back")
    user.press("retract-1")
    with pytest.raises(IllegalMove) as late:
        host.submit(Give(1, hand[:2]), earlier)
    assert late.value.code == "too_late"
    view = play_until(user, Phase.GIVE).snapshot.view
    assert (view.seat, view.hand) == (1, hand)

    while not host.view(None).have_voted:
        step(user)
    [voter] = host.view(None).have_voted
    user.press("gathered")  # The first vote was behind the curtain.
    assert wait_until_wanted(user) == "ballot"
    user.press("take-back")
    user.press(f"retract-{voter}")
    assert (wait_until_wanted(user), table_page(user).table.ballot.seat) == ("ballot", voter)
    assert (host.view(None).have_voted, user.find("take-back")) == ((), None)


def test_someone_alone_with_bots_takes_a_card_back_with_one_click(user):
    user.window.start_game(plan_for("dixit", "pbbb", first=1), seed=1)
    page = table_page(user)
    page.session.moved.connect(lambda: page.session.holds.set(Hold.PROLOGUE, page.host.view(None).phase is Phase.GIVE))
    hand = play_until(user, Phase.GIVE).snapshot.view.hand
    step(user)
    user.press("take-back")
    assert play_until(user, Phase.GIVE).stage.keys("down:") == ["down:0"]
    assert page.table.snapshot.view.hand == hand


def test_whoever_types_a_childs_clue_never_sees_her_cards(user):
    user.window.start_game(plan_for("dixit", "ppb", first=0), seed=1)
    table, faces = play_until(user, Phase.TELL), []
    card = table.snapshot.view.hand[3]

    def look():
        looks = (sprite.look for sprite in table.stage.sprites.values() if isinstance(sprite.look, CardLook))
        faces.extend(each for each in looks if "backs" not in each.picture.path.parts)

    user.press(f"hand:{card}")
    user.press("dictate")
    look()
    table.drawn.connect(look)
    assert (user.window.focusWidget(), user.find_all("hand:")) == (table.controls.entry, [])
    user.type("entry", "a big cat")
    user.press("confirm")
    assert wait_until_wanted(user) == "lift"
    view = table_page(user).host.view(0)
    assert (faces, view.played, view.clue) == ([], (card,), "a big cat")


def test_the_top_bar_lets_everyone_look_only_while_the_cards_are_hidden(user):
    user.window.start_game(plan_for("dixit", "ppb", first=0), seed=1)
    user.press(f"hand:{play_until(user, Phase.TELL).snapshot.view.hand[0]}")
    for button, audience in (("dictate", "Everyone"), ("back", "Only Ann")):
        user.press(button)
        assert user.find("audience").accessibleName() == audience


def at_the_reveal(window, count):
    """A table before the last vote, the event that follows it, and the position after."""
    plan = plan_for("dixit", "p" * count)
    match, table = plan.begin(DECK, 1), DixitTable(DixitPresenter(plan), None)
    table.setParent(window)
    for move in random_moves(match):
        state, notices = match.game.apply(match.state, move)
        if isinstance(event := notices[-1].public, Revealed):
            table.draw(Snapshot(match.view(None), plan.players))
            return table, event, Snapshot(match.game.view(state, 1), plan.players)
    raise AssertionError("no round was revealed")


def test_the_reveal_builds_and_the_headline_follows_it(window):
    table, event, after = at_the_reveal(window, 7)
    order = [english(table.presenter.narrate(event, after.view))]
    table.said.connect(lambda text: order.extend([*shown(), text]))

    def shown():
        return [key for key in table.stage.keys("vote:", "owner:", "reason:") if key not in order]

    Animator(table).play(table.choreograph(event, after))
    told = event.round
    kinds = [each.partition(":")[0] if ":" in each[:7] else "headline" for each in order + shown()]
    votes = sum(len(told.voters(slot)) for slot in range(1, 8))
    assert kinds == ["headline", *["vote"] * votes, "headline", *["owner"] * 7, "headline", *["reason"] * 7]
    assert order[-2] == f"owner:{told.slot}"
    assert ["found" in each for each in order if ":" not in each[:7]] == [False, False, True]


@pytest.mark.parametrize(("count", "rows"), [(3, 1), (6, 1), (7, 2), (12, 2)])
def test_nothing_covers_a_picture_or_a_neighbour(window, count, rows):
    table, _, after = at_the_reveal(window, count)
    pieces = table.pieces(after)
    cards = [piece.rect for key, piece in pieces.items() if key.startswith("slot:")]
    assert (len({card.top() for card in cards}), cards[0].width() >= 170) == (rows, True)
    apart = {key: piece.rect for key, piece in pieces.items() if key.startswith(("slot:", "plate:", "reason:", "clue"))}
    assert [(a, b) for a, b in combinations(apart, 2) if apart[a].intersects(apart[b])] == []
    for key, piece in pieces.items():
        if key.startswith(("vote:", "hand:")):  # A pawn's ears may touch the frame.
            assert not any(piece.rect.adjusted(0, 18, 0, 0).intersects(each) for each in apart.values()), key
    assert all(0 <= each.left() < each.right() <= TABLE_WIDTH for each in apart.values())
    assert all(0 <= each.top() < each.bottom() <= TABLE_HEIGHT for each in apart.values())


@pytest.mark.parametrize("winners_are_people", [True, False])
def test_the_ending_has_its_moments_an_album_and_confetti_for_people(user, monkeypatch, tmp_path, winners_are_people):
    plan, opened = plan_for("dixit", "pppp", house_rules={"target_score": 9}), []
    match = finished_match(plan, 1)
    for seat in () if winners_are_people else match.outcome.winners:
        plan = plan.with_player(seat, is_person=False)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "evening.html"), ""))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()) or True)
    confetti = []
    monkeypatch.setattr("gameshelf.views.play.end_screen.Confetti", confetti.append)
    user.window.show_table(Save(match, plan))
    assert wait_until_wanted(user) == "rematch"
    assert (bool(confetti), bool(user.find("best-moments"))) == (winners_are_people, True)
    user.press("album")
    user.press("save-album")
    user.press("open")
    user.press("close")
    assert opened == [(tmp_path / "evening.html").as_posix()]
    assert "The most convincing decoy" in (tmp_path / "evening.html").read_text(encoding="utf-8")
    assert user.find("rematch")


def test_a_jump_repaints_where_the_pawns_stood_even_if_a_paint_comes_between(user):
    table, *_ = at_the_reveal(user.window, 4)
    table.setGeometry(user.window.rect())
    table.show()
    table.refreshed()
    for _ in range(4):
        user.settle()
    stood, painted = table.stage.on_screen(table.stage.pieces["pawn:0"].rect).toRect(), [QRegion()]

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(painted[-1].united(event.region()))
            return False

    pawn = table.stage.pieces["pawn:0"]
    table.stage.arrange(table.stage.pieces | {"pawn:0": replace(pawn, pose=pawn.pose.moved(600))})
    table.stage.viewport().installEventFilter(Watcher(table))
    table.stage.viewport().repaint(0, 0, 1, 1)
    user.settle()
    user.settle()
    assert QRegion(stood).subtracted(painted[-1]).isEmpty()
