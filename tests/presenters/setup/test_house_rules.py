import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.house_rules import rules_list, rules_summary, title_for_new_rules
from gameshelf.storage import house_rules
from tests.english import english
from tests.tables import plan_for


def stored(title, **rules):
    return house_rules.save({"game": "dixit", "title": title, **rules}, None)


@pytest.mark.parametrize(
    ("game", "rules", "summary"),
    [
        ("dixit", {"target_score": 12, "players": {"min": 3, "max": 5}}, "First to 12 · 3 to 5 players"),
        ("clue-diced", {"bonus_die": ["finger", "eye", "eye"]}, "Bonus die: 2 × Eye, 1 × Finger"),
        ("left-center-right", {"chips": 1, "dice": 2}, "1 chip each · at most 2 dice"),
    ],
)
def test_the_summary_names_what_differs(game, rules, summary):
    assert rules_summary(GAMES[game], plan_for(game, house_rules=rules), ENGLISH) == summary


def test_the_list_tells_equal_titles_apart_and_keeps_rules_whose_file_has_gone():
    files = [stored("Quick", target_score=score) for score in (5, 6)]
    plan = plan_for("dixit", house_rules=files[1].rules)
    listed = rules_list(files, plan)
    assert (english(listed.titles), listed.current) == (["None", "Quick", "Quick (2)"], 2)
    listed = rules_list(files[:1], plan)
    assert (english(listed.titles), listed.current) == (["None", "Quick", "Quick (as last played)"], 2)
    assert rules_list(files, plan_for("dixit")).current == 0


def test_new_rules_get_a_title_that_is_free():
    assert title_for_new_rules([], ENGLISH) == "Our rules"
    assert title_for_new_rules([stored("Our rules")], ENGLISH) == "Our rules 2"
