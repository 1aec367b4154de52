"""A tip counts as seen only once the phone has had it in view."""

from tests.phones.phoning import open_table, plain_answer


def test_each_tip_comes_in_turn_and_none_is_used_up_unread(user, network):
    page = open_table(user, "dixit", people=1, bots=2)
    user.window.settings.show_tips = True
    ann = network.connect(page.phones.service.address).sit(0, "Ann")
    ann.prompt()
    assert ann.screen["tip"]["key"] == "dixit.goal"

    ann.ask("table", **plain_answer(ann.screen), tip="dixit.goal")
    assert ann.screen["tip"]["key"] == "dixit.tell"
    assert ann.ask("tip", type="tip", tip="dixit.goal")["tip"]["key"] == "dixit.tell"  # As from a double tap.
    ann.play()
    assert user.window.evening.household.find("Ann").tips_read == ["dixit.goal"]
