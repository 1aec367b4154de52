"""Plays whatever game is on the table to its end."""

from gameshelf.selftest.entry import FullEntry
from gameshelf.selftest.simulated_user import SimulatedUser, UserStuck
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.play.page import TablePage

MOST_STEPS = 3000
# The buttons that every game may wait on, and the kind of screen that each is on.
_BUTTONS = {"rematch": "end", "got-it": "secret", "gathered": "gathering", "lift": "curtain", "go-on": "reveal"}


def play_to_the_end(user: SimulatedUser) -> None:
    for _ in range(MOST_STEPS):
        if not step(user):
            return
    raise UserStuck(f"the game did not end in {MOST_STEPS} steps")


def step(user: SimulatedUser) -> bool:
    """Waits until something is wanted of a person, and does it. False once the end screen is up."""
    page = table_page(user)
    game = page.host.plan.game
    wanted = wait_until_wanted(user)
    if wanted == "answer":
        assert isinstance(page.entry, FullEntry)
        page.entry.answer_in_self_test(user, page)
        return True
    if wanted == "ballot":
        _answer_blind(user, page)
        return True
    user.see(f"{game}-{_BUTTONS[wanted]}")
    if wanted != "rematch":
        user.press(wanted)
    return wanted != "rematch"


def wait_until_wanted(user: SimulatedUser) -> str:
    """The name of the button that waits to be pressed, or "answer" or "ballot" for a question on the table."""
    page = table_page(user)

    def wanted() -> str:
        if not page.table.controls.is_armed:
            return ""
        if button := next(filter(user.find, _BUTTONS), None):
            return button
        if user.find("ballot") and not page.director.busy:
            return "ballot"
        is_asked = page.table.snapshot.prompts and not page.director.busy and not top_overlay(user.window)
        return "answer" if is_asked else ""

    user.wait_for(wanted, "the table to ask for something")
    return wanted()


def _answer_blind(user: SimulatedUser, page: TablePage) -> None:
    """The first player asks for the curtain instead, so that both ways are tried."""
    screen = f"{page.host.plan.game}-ballot"
    is_first, prompt = screen + user.scene not in user.seen, page.host.view(page.table.ballot.seat).prompt
    user.see(screen)
    if is_first:
        user.press("use-curtain")
    elif prompt:
        choice = prompt.choices[0]
        place = user.random.randrange(len(choice.options))
        user.type_blind(str(place + 1) if choice.text else " ".join(map(str, choice.options[place])))
        if choice.text:
            user.type("ballot-text", "a long way from home")
            user.see(f"{screen}-text")
            user.press("ballot-confirm")


def table_page(user: SimulatedUser) -> TablePage:
    if not isinstance(user.window.page, TablePage):
        raise UserStuck("no table is open")
    return user.window.page
