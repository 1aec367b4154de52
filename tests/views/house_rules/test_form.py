import pytest
from PySide6.QtCore import Qt

from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.storage import house_rules
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.open_files import open_file
from tests.tables import plan_for

SHORT = "game: dixit\ntitle: Short\nextends: publisher\ntarget_score: 15\nby_players: {3: {cards_given: 1}}\n"


@pytest.fixture
def opened(user, tmp_path):
    def open_text(text):
        (tmp_path / "rules.yaml").write_text(text)
        open_file(user.window, tmp_path / "rules.yaml")
        user.settle()

    return open_text


def plan(user):
    return user.window.page.draft.plan


def options(user):
    """Without the ready-made rules."""
    field = user.find("house-rules")
    ready_made = [str(each.title) for each in user.window.games[plan(user).game].box.named_rules]
    titles = [field.itemText(index) for index in range(field.count())]
    return [title for title in titles if title not in ready_made]


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_the_form_saves_what_differs_and_the_game_follows_it(user, by_keyboard):
    user = SimulatedUser(user.window, by_keyboard=by_keyboard)
    user.window.show_setup("dixit", plan_for("dixit"))
    user.press("new-rules")
    for field, text in {"title": "No", "target_score": "012", "hand_size": "6", "scoring.vote_bonus_cap": "0"}.items():
        user.type(field, text)
    user.press("save")
    (file,) = house_rules.rules_files("dixit")
    wanted = {"game": "dixit", "title": "No", "target_score": 12, "hand_size": 6, "scoring": {"vote_bonus_cap": 0}}
    assert file.rules == plan(user).house_rules == wanted
    assert user.find("rules-summary").text() == "First to 12 · hands of 6 · at most 0 a round from votes"
    user.press("start")
    rules = user.window.page.host.view(None).rules
    assert (rules.target_score, rules.hand_size) == (12, 6)


def test_all_mistakes_are_named_together_and_nothing_is_saved(user):
    user.window.show_setup("dixit")
    user.press("new-rules")
    for field, text in {"title": " ", "hand_size": "1", "scoring.all_found.finder": "many"}.items():
        user.type(field, text)
    user.key(Qt.Key.Key_Return)
    mistakes = user.find("form-mistakes").text().splitlines()
    assert len(mistakes) == 3
    for words in ("Title: must be text", "hand_size (1)", "Everyone finds it – Finder: must be a whole number"):
        assert any(words in mistake for mistake in mistakes)
    assert house_rules.rules_files("dixit") == []


def test_the_bonus_die(user):
    user.window.show_setup("clue-diced")
    user.press("new-rules")
    for face in ("magnifier", "magnifier", "magnifier", "question", "question", "eye", "finger"):
        user.press(f"fewer-{face}")
    user.press("save")
    assert user.find("form-mistakes").text() == "The bonus die: must list 1 to 20 items, not 0"
    for face in ("eye", "magnifier", "eye"):
        user.press(f"more-{face}")
    user.choose("extends", 2)
    user.press("save")
    assert (plan(user).rules["bonus_die"], plan(user).variant) == (["magnifier", "eye", "eye"], "master")


def test_editing_keeps_the_keys_that_have_no_field(user, opened):
    opened(SHORT)
    user.press("edit-rules")
    user.type("target_score", "")
    user.press("save")
    (file,) = house_rules.rules_files("dixit")
    assert file.rules == {
        "game": "dixit",
        "title": "Short",
        "extends": "publisher",
        "by_players": {"3": {"cards_given": 1}},
    }


def test_a_dropped_file_is_chosen_in_the_open_set_up_and_joins_once(user, opened):
    user.window.show_setup("dixit")
    user.type("name-0", "Zed")
    opened(SHORT)
    opened(SHORT)
    assert (options(user), user.find("house-rules").currentIndex()) == (["None", "Short"], 1)
    assert (plan(user).variant, plan(user).players[0].name) == ("publisher", "Zed")
    user.press("variant-publisher")
    assert user.find("house-rules").currentIndex() == 0
    user.choose("house-rules", 1)
    assert plan(user).variant == "publisher"


def test_a_table_in_play_is_never_left_for_a_file(user, opened):
    user.window.start_game(plan_for("dixit"))
    table = user.window.page
    opened(SHORT)
    assert (user.window.page, table.host.plan.rules["target_score"]) == (table, 30)
    user.window.show_setup("dixit")
    assert user.find("house-rules").currentText() == "Short"


def test_a_file_with_mistakes_is_refused_with_each_line_and_key(user, opened):
    opened("game: dixit\ntarget_scor: 3\nhand_size: 99\n")
    said = top_overlay(user.window).accessibleName()
    assert "Line 2. unknown key 'target_scor'; did you mean target_score?" in said
    assert "Line 3. hand_size: must be" in said
    assert house_rules.rules_files("dixit") == []
    opened(SHORT)  # Dropped together with it.
    assert top_overlay(user.window).accessibleName() == said


def test_a_file_broken_since_says_so_and_can_be_deleted(user, opened):
    opened(SHORT)
    (file,) = house_rules.rules_files("dixit")
    file.path.write_text(SHORT.replace("15", "lots"))
    user.press("edit-rules")
    assert "Line 4. target_score" in top_overlay(user.window).accessibleName()
    user.press("ok")
    assert options(user) == ["None", "Short (has mistakes)", "Short (as last played)"]
    user.find("house-rules").setFocus()
    user.key(Qt.Key.Key_Up)
    user.press("delete")
    assert file.path.exists()
    user.press("delete")
    assert not file.path.exists()


def test_deleting_the_chosen_rules_asks_first(user, opened):
    opened(SHORT)
    user.press("delete-rules")
    user.press("keep")
    assert plan(user).rules["target_score"] == 15
    user.press("delete-rules")
    user.press("delete")
    assert (plan(user).house_rules, options(user)) == ({}, ["None"])
