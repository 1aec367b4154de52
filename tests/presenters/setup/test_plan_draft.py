from dataclasses import replace

from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.last_table import opening_plan
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.storage.household import Household
from gameshelf.storage.plans import COLOURS, Driver, Level
from gameshelf.storage.settings import Settings
from tests.tables import plan_for


def colours(plan):
    return [each.colour for each in plan.players]


def test_a_name_brings_its_pawn_to_any_game_but_takes_nobody_else_s():
    settings, household = Settings(), Household()
    for name, pawn in {"Ann": "pink", "Ben": "yellow", "Zed": "yellow", "Odd": "no colour"}.items():
        household.remember(name)
        household.update(name, pawn=pawn)
    draft = PlanDraft(opening_plan("clue-diced", settings, ENGLISH), settings, ENGLISH, household)
    for name, wanted in [("An", "red"), (" ANN", "pink"), ("Anna", "red"), ("Odd", "red"), ("Ben", "yellow")]:
        draft.rename(0, name)
        assert colours(draft.plan)[0] == wanted
    assert colours(draft.plan) == ["yellow", "red", "green"]
    draft.add_person()
    draft.rename(3, "Zed")
    assert colours(draft.plan) == ["yellow", "red", "green", "blue"]
    draft.pick_pawn(3, "black")
    draft.rename(3, "Ann")
    assert colours(draft.plan)[3] == "black"


def test_a_resumed_game_s_rules_can_serve_another_number_of_players():
    played = plan_for("dixit", house_rules={"scoring": {"all_found": {"finder": 5}}}, length="short")
    resumed = replace(played, house_rules=played.rules)
    newcomer = replace(played.players[0], name="Di", colour=COLOURS[3])
    assert resumed.without_default_rules().with_another(newcomer).rules == played.with_another(newcomer).rules


def draft_of(plan, settings=None):
    return PlanDraft(plan, settings or Settings(), ENGLISH)


def test_a_seat_that_changes_kind_keeps_only_a_name_that_was_typed():
    draft = draft_of(opening_plan("dixit", Settings(), ENGLISH))
    bot_name = draft.plan.names[1]
    draft.make_person(1)
    assert (draft.plan.names[1], draft.plan.players[1].driver) == ("Player 2", Driver.AT_COMPUTER)
    draft.make_bot(1, Level.EXPERT)
    assert (draft.plan.names[1], draft.plan.players[1].level) == (bot_name, Level.EXPERT)
    draft.rename(1, "Gran")
    draft.make_person(1)
    draft.make_bot(1, Level.EASY)
    assert draft.plan.names[1] == "Gran"


def test_two_players_of_one_name_are_a_problem_and_each_change_is_announced():
    draft, problems = draft_of(plan_for("dixit")), []
    draft.on_change(lambda: problems.append(draft.problem() is not None))
    draft.rename(1, "Ann")
    draft.rename(1, "Anna")
    assert problems == [True, False]


def test_house_rules_and_the_variant_that_they_extend_go_together():
    draft = draft_of(plan_for("dixit"))
    draft.choose_house_rules({"extends": "publisher", "target_score": 9})
    assert (draft.plan.variant, draft.can_choose_length) == ("publisher", False)
    draft.choose_variant("standard")
    assert (draft.plan.house_rules, draft.can_choose_length) == ({}, True)


def test_finishing_tidies_names_and_brings_people_back_from_phones_that_are_off():
    settings = Settings()
    draft = draft_of(plan_for("dixit").with_player(1, driver=Driver.ON_PHONE), settings)
    draft.rename(0, " Ann   Lee ")
    plan = draft.finish()
    assert (plan.names[0], plan.players[1].driver) == ("Ann Lee", Driver.AT_COMPUTER)
    assert not draft.keep_changes()
    assert opening_plan("dixit", settings, ENGLISH) == plan


def test_leaving_keeps_the_plan_only_if_it_was_changed():
    settings = Settings()
    draft = draft_of(plan_for("dixit"), settings)
    assert (draft.keep_changes(), settings.last_tables) == (False, {})
    draft.add_bot()
    assert draft.keep_changes()
    assert opening_plan("dixit", settings, ENGLISH) == draft.plan


def test_a_partner_that_set_up_supplies_is_an_expert_and_a_rival_is_not():
    draft = PlanDraft(opening_plan("dixit", Settings(), ENGLISH), Settings(), ENGLISH)

    def levels():
        return [each.level for each in draft.plan.players if not each.is_person]

    draft.choose_variant("together")
    assert levels() == [Level.EXPERT]
    draft.add_bot()
    assert levels() == [Level.NORMAL] * 2
    draft.remove_player(2)
    assert levels() == [Level.EXPERT]
    draft.choose_variant("open")
    draft.choose_house_rules({"extends": "together"})
    assert levels() == [Level.EXPERT]
    draft.make_person(1)
    draft.seat_only(["Ann"])
    assert levels() == [Level.EXPERT]
    draft.make_bot(1, Level.NORMAL)
    draft.choose_variant("together")
    assert levels() == [Level.NORMAL]


def test_a_level_that_was_chosen_outlasts_a_visit_to_a_way_where_it_is_the_default():
    draft = draft_of(plan_for("dixit", "pbb"))
    draft.make_bot(1, Level.EXPERT)
    draft.choose_variant("together")
    draft.choose_variant("standard")
    assert [each.level for each in draft.plan.players[1:]] == [Level.EXPERT, Level.NORMAL]
    draft.choose_variant("together")
    draft.make_bot(1, Level.EASY)
    draft.choose_variant("standard")
    assert draft.plan.players[1].level is Level.EASY
