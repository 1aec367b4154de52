"""Left Center Right on the phone's plain screen, played by its pictures alone."""

from gameshelf.bots.characters import characters_at
from tests.engine.left_center_right.playing import GAME
from tests.phones.phoning import open_table


def test_a_child_taps_the_dice_and_picks_a_rival(user, new_phone):
    page = open_table(user, GAME, people=1, bots=3, variant="wild", die=["wild", "wild", "center"], seed=3)
    page.session.scheduler.thinking_ms = 600_000
    phone = new_phone(page.phones.service.address).sit(0, "Ann")
    user.wait_for(lambda: phone.prompt, "the first question")
    assert (phone.question(), phone.count(".places.large .tokens img")) == ("throw", 3)
    page.back()
    phone.wait_for("#confirm:disabled")
    assert (phone.text("#confirm"), phone.count("[data-presses]:disabled")) == ("Paused", 1)
    phone.see("paused")
    user.press("resume")
    phone.wait_for("#confirm:enabled")
    phone.see("throw")
    phone.confirm("[data-presses] img")
    user.wait_for(lambda: phone.prompt, "a star")
    held = page.host.view(None).chips[0]
    assert phone.question() == "take"
    face = characters_at(page.host.plan.players)[2].face
    for _ in range(2):
        phone.tap(f"button.place:has(img[src$='{face}'])")
    phone.see("take")
    phone.confirm("#confirm .icon")
    assert page.host.view(None).chips[:3] == (held + 1, 3, 2)
    phone.wait_for(f".places.large .tokens img:nth-child({held + 1})")
    phone.see("taken")
    assert not [url for url, status in phone.responses if "/games/" in url or status >= 400]
