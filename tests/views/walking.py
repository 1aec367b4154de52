"""A walk round every page and dialog, for tests of what they all must do. The tables have tests of their own."""

from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from gameshelf.bots.dixit import memory
from gameshelf.decks.deck import deck_folder, default_deck
from gameshelf.games.catalogue import GAMES
from gameshelf.paths import home
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.kit.widgets import ElidedLabel, Headline
from gameshelf.views.open_files import open_file
from tests.pictures.making import numbered, write
from tests.saving import one_round_game, saved
from tests.tables import plan_for
from tests.views.studio.driving import addresses, click_card, drop, make_deck, rest

NAMES = ("Wolfgang Maximilian von Hohenzollern III", "عبد الرحمن بن محمد الهاشمي", "🦄🎲 Zoë 👨‍👩‍👧", "W" * 40)


def front(window):
    """The dialog that is on top, or else the page."""
    return top_overlay(window) or window.page


def showing(root, kind=QWidget):
    return [each for each in root.findChildren(kind) if each.isVisible()]


def is_cut_short(widget):
    if isinstance(widget, Headline):
        return widget.fitted()[1].split() != widget.text().split()
    if isinstance(widget, ElidedLabel) or not widget.text():
        return False  # A line ends in an ellipsis by itself.
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + 2
    wanted = widget.sizeHint()
    return wanted.width() > widget.width() + 2 or wanted.height() > widget.height() + 2


def walk(user, names=NAMES):
    """Yields the name of each screen while it shows, and leaves each by Escape. `names` serve for decks too."""
    user.window.show_launcher()
    yield "launcher"
    with _inside(user, "memories"):
        user.wait_for(lambda: user.find("choose-game"), "the empty shelf")
        yield "no-memories"
    unfinished = _save_games(names)
    decks = [make_deck(name, range(3 * index, 3 * index + 3)) for index, name in enumerate(names)]
    user.window.show_launcher()
    yield "launcher-continue"
    yield from _round_the_launcher(user)
    with _inside(user, lambda: open_file(user.window, unfinished)):
        yield "unfinished-game"
    yield from _round_set_up(user)
    yield from _round_memories(user)
    yield from _round_the_studio(user, decks)


@contextmanager
def _inside(user, opener):
    before = front(user.window)
    kind = type(before)
    opener() if callable(opener) else user.press(opener)
    user.wait_for(lambda: front(user.window) is not before, f"what {opener} opens")
    user.settle()
    yield
    for _ in range(2):  # The first may only clear a selection.
        if type(front(user.window)) is not kind:
            user.key(Qt.Key.Key_Escape)
            user.settle()
    user.wait_for(lambda: type(front(user.window)) is kind, f"Escape to lead out of {opener}")


def _glance(user, opener, screen):
    with _inside(user, opener):
        yield screen


def _save_games(names):
    one_round_game(names, deck=[card.id for card in default_deck().cards], clue=names[0])
    memory.remember("c1", names[0])
    plan = plan_for("clue-diced", "pppp")
    plan = replace(
        plan, players=tuple(replace(each, name=name) for each, name in zip(plan.players, names, strict=True))
    )
    saved(plan.begin((), 1), plan)
    return saved(plan.begin((), 2), plan)


def _round_the_launcher(user):
    yield from _glance(user, "help", "which-help")
    yield from _glance(user, "settings", "settings")
    with _inside(user, "solo-clue-diced"):
        yield "casebook"
        yield from _glance(user, "lesson", "lesson")
    with _inside(user, "about"):
        yield "about"
        yield from _glance(user, "notices", "notices")
    yield from _glance(user, lambda: user.window.show_fault(home() / "gameshelf.log"), "fault")
    rules = write(home(), {"ours.yaml": b"game: dixit\ntarget_scor: 5\nhand_size: many\nscoring: 3\ntitle: []\n"})
    yield from _glance(user, lambda: open_file(user.window, rules / "ours.yaml"), "mistakes")
    yield from _glance(user, lambda: drop(user, addresses("http://127.0.0.1/cat.png")), "link")


def _round_set_up(user):
    for game in GAMES:
        with _inside(user, f"box-{game}"):
            yield f"{game}-setup"
            yield from _glance(user, "new-rules", f"{game}-house-rules")
            yield from _glance(user, "more", f"{game}-more")
            yield from _glance(user, "colour-0", f"{game}-pawns")
            with _inside(user, "help"):
                for index in range(len(front(user.window).chapters)):
                    user.press(f"chapter-{index}")
                    yield f"{game}-help-{index}"


def _round_memories(user):
    with _inside(user, "memories"):
        user.wait_for(lambda: user.find("replay") and user.find("forget"), "the games")
        yield "memories"
        yield from _glance(user, "delete-game", "delete-game")
        yield from _glance(user, "forget", "forget")
        user.press("players")
        user.wait_for(lambda: user.find("figures"), "the figures")
        yield "figures"


def _round_the_studio(user, decks):
    (deck_folder(decks[2].id) / "deck.json").write_text("{")
    with _inside(user, "studio"):
        yield "studio"
        yield from _glance(user, "gallery", "gallery")
        user.press(f"deck-{decks[0].id}")
        drop(user, addresses(write(home() / "more", {"1.png": numbered(40), "2.png": b""})))
        rest(user)
        yield "studio-own-deck"
        yield from _glance(user, "skipped", "skipped")
        user.window.listen = ("127.0.0.1", 0)
        user.press("from-phones")
        yield "studio-from-phones"
        user.press("end-uploads")
        user.press("close-import")
        click_card(user, 0)
        yield "studio-selection"
        for opener in ("edit", "rename", "delete", "cut-sheet", "let-look"):
            yield from _glance(user, opener, f"studio-{opener}")
        user.press("tab-skins")
        yield "portraits"
        yield from _glance(user, "edit-portraits/red", "portrait-editor")
