"""The window, in the pseudo-language."""

from dataclasses import replace
from functools import partial

import pytest

from gameshelf.bots.dixit.card_profile import visible_phrases
from gameshelf.controllers.memories import past_games
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import built_in_decks, mix
from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH, quoted
from gameshelf.presenters.setup.last_table import opening_plan
from gameshelf.selftest.app_tour import tour
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.storage.game_list import games_folder
from gameshelf.views.kit.painting import draw_text
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import Drawing, label
from gameshelf.views.open_files import open_file
from gameshelf.views.theme import Typeface, tuning
from tests.saving import one_round_game
from tests.translating.pseudo import accented, untranslated
from tests.translating.reading import Reader
from tests.views.studio.driving import make_deck
from tests.views.walking import walk

NAMES = ("Ann", "Ben", "Cy", "Di")
IN_A_RULES_FILE = ("target_scor", "target_score", "hand_size", "many", "scoring", "title")


class ReadingUser(SimulatedUser):
    def __init__(self, window, reader):
        super().__init__(window)
        self.reader = reader
        self.typed = set(NAMES)

    def type(self, target, text):
        self.typed.add(text)
        super().type(target, text)

    def see(self, screen):
        if screen not in self.seen:
            self.window.repaint()
            self.wait_for(lambda: not Worker.unfinished, f"the pictures of {screen}")
        self.reader.read()
        super().see(screen)


@pytest.fixture
def user(window, pseudo_language, monkeypatch):
    monkeypatch.setattr(tuning, "language", pseudo_language)
    window.setWindowTitle("")
    window.seed = 1
    window.show_launcher()
    user = ReadingUser(window, Reader(window, monkeypatch))
    user.settle()
    user.arrive()
    return user


def test_whole_games(user):
    short = replace(opening_plan("dixit", user.window.settings, ENGLISH), house_rules={"target_score": 6})
    user.window.settings.last_tables["dixit"] = short.encode()
    tour(user, lambda line: None)
    clues = [told.clue for game in past_games(GAMES) for told in getattr(game.room, "rounds", ())]
    phrases = (each for card in mix(built_in_decks()) for each in (*visible_phrases(card), *card.associations))
    thoughts = [translated(quoted(each)) for each in phrases]
    assert len(user.reader.texts) > 500
    assert untranslated(user.reader.texts, [*user.typed, *clues, *thoughts]) == []


def test_every_page_and_dialog(user):
    for screen in walk(user, NAMES):
        user.see(screen)
    assert len(user.seen) > 40
    assert untranslated(user.reader.texts, [*NAMES, *IN_A_RULES_FILE]) == []


def test_bad_input_is_answered(user, tmp_path):
    window = user.window
    deck = make_deck("Ann", range(2))
    user.press("box-dixit")
    for name in ("", "Pip"):
        user.type("name-0", name)
        assert not user.find("start")
        user.see(f"name-{name}")
    user.type("name-0", "Ann")
    if user.find("mix").isChecked():
        user.press("mix")
    user.press(f"deck-{deck.id}")
    assert not user.find("start")
    user.see("too-few-cards")
    user.press("new-rules")
    for key, text in (("target_score", "many"), ("hand_size", "0"), ("title", "")):
        user.type(key, text)
    user.press("save")
    assert user.find("form-mistakes")
    user.see("form")
    user.press("cancel")

    header = one_round_game().read_text(encoding="utf-8").splitlines()[0]
    records = ("", "{", '{"gameshelf": 9}', f"{header}\n[]", f'{header}\n{{"by": 0, "do": "claim"}}')
    for number, record in enumerate(records):
        (path := games_folder() / f"{number}.gameshelf").write_text(f"{record}\n", encoding="utf-8")
        assert not window.attempt(partial(open_file, window, path))
        user.see(f"record-{number}")
        user.press("ok")
    assert not window.attempt(partial(open_file, window, tmp_path / "gone.gameshelf"))
    user.see("no-file")
    window.show_memories()
    user.wait_for(lambda: user.find("replay"), "the games")
    user.see("unreadable")
    assert untranslated(user.reader.texts, [*user.typed, "homesick"]) == []


def test_a_plain_word_would_be_found_wherever_it_showed(user):
    text = label("label")
    text.setParent(user.window)
    text.setToolTip(tooltip("tooltip"))
    text.setAccessibleName(tr("Play {title}").format(title="value"))
    Drawing(60, 20, lambda painter, rect: draw_text(painter, rect, "painted and cut short", Typeface.BOLD, 20)).grab()
    user.see("launcher")
    found = [each.strip() for each in untranslated(user.reader.texts)]
    assert sorted(found) == ["label", "painted and cut short", "tooltip", accented("Play") + " value"]
