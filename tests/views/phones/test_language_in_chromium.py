"""A phone in the pseudo-language, beside a window in English, shows no plain word on any screen of any game."""

import pytest

from gameshelf.engine.luck import Luck
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.translations import language_names
from tests.phones.phoning import open_table
from tests.tables import NAMES, random_answer
from tests.translating import pseudo
from tests.translating.conftest import pseudo_language

__all__ = ["pseudo_language"]
_ALL_WORDS = """() => [document.title, ...document.body.innerText.split("\\n"),
    ...[...document.querySelectorAll("#app *")].flatMap((node) =>
        ["aria-label", "title", "alt", "placeholder"].map((name) => node.getAttribute(name) ?? ""))]"""
SHORT = {"dixit": {"target_score": 2}, "left-center-right": {"chips": 1}}
TYPED = (*NAMES, "homesick")


def walk(user, page, phone):
    """Yields the name of each screen while the phone shows it, from joining to the end of a short game."""
    seen, luck = set(), Luck(3)
    phone.wait_for("[data-screen=join]")
    yield "join"
    phone.sit(0, "Ann")
    yield "seated"
    phone.tap("#help")
    phone.wait_for(".passage")
    yield "manual"
    phone.tap("#close-manual")
    user.press("play")

    def is_stopped():
        return page.host.prompts or page.host.view(None).outcome or user.find("go-on")

    while not page.host.view(None).outcome:
        user.wait_for(is_stopped, "a question")
        for prompt in page.host.prompts[:1]:
            if prompt.seat == 0 and prompt.verbs not in seen:
                seen.add(prompt.verbs)
                phone.wait_for(f"[data-prompt='{prompt.id}']", "attached")
                yield "-".join(prompt.verbs)
            view = page.host.view(prompt.seat)
            move = random_answer(view, luck)
            if (
                view.turn > 3 and page.host.plan.game == "clue-diced"
            ):  # Its last choice is to accuse, which brings the end.
                move = list(view.prompt.moves())[-1]
            page.host.submit(move, prompt.id)
        page.shared_screen.refresh()  # Nobody is at the computer to press its buttons.
    phone.wait_for("#winners")
    yield "end"
    for tab in range(phone.count("nav button")):
        phone.tap("nav button", tab)
        yield f"tab-{tab}"


@pytest.mark.parametrize("language", [code for code in language_names() if code != "en"])
@pytest.mark.parametrize("game", GAMES)
def test_longer_words_fit_the_phones_width(user, new_phone, game, language):
    page = open_table(user, game, people=3, **(SHORT.get(game, {})))
    phone = new_phone(page.phones.service.address, language)
    assert sum(phone.see(f"{language}-{screen}") for screen in walk(user, page, phone)) > 4


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_is_in_the_phones_own_language(user, new_phone, pseudo_language, game):
    page = open_table(user, game, people=3, **(SHORT.get(game, {})))
    phone, words = new_phone(page.phones.service.address, pseudo.CODE), set()
    for _ in walk(user, page, phone):
        words.update(phone.do(phone.page.evaluate(_ALL_WORDS)))

    # What it was sent for the screens that it did not happen to show.
    words.update(text for text in pseudo.strings_in(phone.frames) if " " in text)
    assert len(words) > 40
    assert pseudo.untranslated(words, TYPED) == []
    assert user.find("menu") is None or user.find("menu").accessibleName() == "Menu"


def test_the_switch_changes_the_language_and_keeps_the_seat(user, new_phone, pseudo_language):
    page = open_table(user)
    phone = new_phone(page.phones.service.address).sit(0, "Ann")
    assert phone.text("h1") == "You’re in!"
    phone.do(phone.page.select_option("#language", pseudo.CODE))
    phone.wait_for(f"text={pseudo.accented('You’re in!')}")
    assert phone.text("#goal").startswith(pseudo.accented("Race to"))

    phone.do(phone.page.goto(phone.address[:-2] + "0/"))
    assert phone.text("h1") == "No table is at this address"
    assert phone.do(phone.page.evaluate("getComputedStyle(document.body).display")) == "grid"
