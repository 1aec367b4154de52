"""Double taps, and the browser's Back."""

from tests.phones.phoning import open_table

# Two taps in one place, as Safari sends them: neither counts as the second.
DOUBLE_TAP = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  const tap = { bubbles: true, detail: 1, clientX: x + width / 2, clientY: y + height / 2 };
  for (const _ of [1, 2]) {
    document.body.classList.remove("settling"); // The second is a slow one.
    document.elementFromPoint(tap.clientX, tap.clientY).dispatchEvent(new MouseEvent("click", tap));
  }
}"""


def test_a_double_tap_counts_once_and_back_undoes_one_thing_at_a_time(user, new_phone):
    phone = new_phone(open_table(user, "dixit", people=1, bots=2).phones.service.address).sit(0, "Ann")
    phone.wait_for("[data-screen=claim]")
    phone.confirm(".actions .primary")
    phone.wait_for("[data-screen=tell]")
    phone.do(phone.page.evaluate(DOUBLE_TAP, ".pickable"))
    assert phone.count(".picked") == 1

    phone.tap("#dictate")
    phone.tap("#tab-scores")
    for screen in ("dictate", "tell"):
        phone.do(phone.page.evaluate("history.back()"))
        phone.wait_for(f"[data-screen={screen}]")

    phone.do(phone.page.clock.fast_forward(1000))
    phone.do(phone.page.evaluate(DOUBLE_TAP, ".enlarge"))
    assert phone.count("#zoom") == 1
