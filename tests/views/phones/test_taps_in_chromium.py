"""Double taps, and the browser's Back."""

from tests.phones.phoning import open_table


def test_a_double_tap_counts_once_and_back_undoes_one_thing_at_a_time(user, new_phone):
    phone = new_phone(open_table(user, "dixit", people=1, bots=2).phones.service.address).sit(0, "Ann")
    phone.wait_for("[data-screen=claim]")
    phone.confirm(".actions .primary")
    phone.wait_for("[data-screen=tell]")
    phone.double_tap(".pickable")
    assert phone.count(".picked") == 1

    phone.tap("#dictate")
    phone.tap("#tab-scores")
    for screen in ("dictate", "tell"):
        phone.do(phone.page.evaluate("history.back()"))
        phone.wait_for(f"[data-screen={screen}]")

    phone.double_tap(".enlarge")
    assert phone.count("#zoom") == 1
