"""Answers one question at a Left Center Right table, as a child would: on the pictures, and never on a word."""

from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.views.play.page import TablePage
from gameshelf.views.table.dice import GRIP


def answer(user: SimulatedUser, page: TablePage) -> None:
    spots = page.table.stage.spots
    if GRIP in spots:
        user.see("left-center-right-throw")
        user.press(GRIP)
    else:
        targets = [spot for key, spot in spots.items() if key.startswith("seat:") and spot.piece.on_click]
        user.press(user.random.choice(targets))
        user.see("left-center-right-take")
        user.press("confirm" if user.by_keyboard else "tick")
