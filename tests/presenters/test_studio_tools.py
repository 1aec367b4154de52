from dataclasses import replace
from pathlib import Path

import pytest

from gameshelf.decks.deck import Card, Deck
from gameshelf.presenters.studio_tools import StudioTools

CAT, DOG = Card("cat", Path("cat.jpg")), Card("dog", Path("dog.jpg"))
PETS = Deck("0", "Pets", (CAT, DOG))
OFFERS = ("can_change", "can_delete", "can_play", "can_change_selection", "offers_undo")


@pytest.mark.parametrize(
    ("tools", "offered", "hint"),
    [
        (StudioTools(replace(PETS, built_in=True), [CAT]), {"can_play"}, "This deck is built in."),
        (StudioTools(Deck("0", "New"), is_importing=True), {"can_change"}, ""),
        (StudioTools(PETS), set(OFFERS[:3]), "Double-click a card"),
        (StudioTools(PETS, [CAT, DOG], last_removed={"rat"}), set(OFFERS[:4]), "2 cards selected"),
        (StudioTools(PETS, last_removed={"rat"}), {*OFFERS[:3], "offers_undo"}, "Removed 1 card."),
    ],
)
def test_what_is_offered(tools, offered, hint):
    assert ({name for name in OFFERS if getattr(tools, name)}, str(tools.hint).startswith(hint)) == (offered, True)


def test_saved_games_are_mentioned_only_if_they_use_what_was_just_removed():
    hints = [str(StudioTools(PETS, last_removed={"rat"}, kept={card}).hint) for card in ("rat", "bat")]
    assert ["Saved games" in hint for hint in hints] == [True, False]
