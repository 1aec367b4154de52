"""Every kind of screen of every game holds together at every size of phone, in English and in German.

Set GAMESHELF_PHONE_SHOTS to a folder to get a picture of each, in German.
"""

import json
import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from gameshelf.decks.deck import default_deck
from gameshelf.games.catalogue import GAMES
from gameshelf.phones.html_page import language_for, table_page
from gameshelf.phones.static_files import TYPES, public_files
from tests.headless import go_headless
from tests.phones.phoning import LOOPBACK
from tests.tables import DECK
from tests.views.phones.screens import every_screen

KEYBOARD_UP = (360, 330)
KEYBOARD_UP_SIDEWAYS = (640, 200)
SIZES = ((360, 640), (390, 844), (640, 360), (844, 390), KEYBOARD_UP)
SMALLEST = ((360, 640), (640, 360), KEYBOARD_UP, KEYBOARD_UP_SIDEWAYS)  # Large print is tried at these, in German.
PICTURES = {card: {"src": f"pictures/{at % 12}", "alt": "", "is_cropped": False} for at, card in enumerate(DECK)}
CHECK_ALL = """async ([pictures, isTyping]) => {
  const faults = [];
  for (const screen of stored) {
    for (const fault of await faultsOf(screen, pictures, isTyping)) faults.push(`${screen.name}: ${fault}`);
  }
  return faults;
}"""


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_player_needs_is_in_view_large_enough_and_unbroken(game, chromium, qapp, monkeypatch):
    go_headless(monkeypatch, is_worded=True)
    screens = every_screen(game)
    assert len(screens) > 6
    faults = []
    for language in map(language_for, ("en", "de")):
        worded = [screen.worded(language) for screen in screens]
        faults += chromium.start(faults_in(chromium.browser, GAMES[game], language, worded)).result()
    large = [
        each | {"name": f"large-{each['name']}", "message": each["message"] | {"is_large_print": True}}
        for each in {each["name"].lstrip("0123456789"): each for each in worded}.values()  # At the largest table.
    ]
    faults += chromium.start(faults_in(chromium.browser, GAMES[game], language, large, SMALLEST)).result()
    assert not faults, "\n".join(faults)


async def faults_in(browser, entry, language, screens, sizes=SIZES):
    """The page's requests are answered here, so nothing goes over a network."""
    files, cards, faults = public_files(entry), default_deck().cards, []

    async def serve(route):
        name = urlsplit(route.request.url).path.removeprefix("/")
        if not name:
            return await route.fulfill(body=table_page(entry, language), content_type="text/html; charset=utf-8")
        path = cards[int(name.partition("/")[2])].image if name.startswith("pictures/") else files[name]()
        return await route.fulfill(path=path, content_type=TYPES[path.suffix])

    async with await browser.new_context(is_mobile=True, has_touch=True, reduced_motion="reduce") as context:
        await context.route("**", serve)
        await context.add_init_script(path=Path(__file__).with_name("fit.js"))
        page = await context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        await page.goto(f"http://{LOOPBACK}/")
        await page.evaluate("() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {})")
        await page.evaluate("(text) => void (window.stored = JSON.parse(text))", json.dumps(screens))
        for size in sizes:
            width, height = size
            await page.set_viewport_size({"width": width, "height": height})
            await page.wait_for_function("(height) => app.offsetHeight === height", arg=height)
            found = await page.evaluate(CHECK_ALL, [PICTURES, size in (KEYBOARD_UP, KEYBOARD_UP_SIDEWAYS)])
            faults += [f"{language.code} {width}×{height} {fault}" for fault in found]
            if language.code == "de" and (folder := os.environ.get("GAMESHELF_PHONE_SHOTS")):
                await keep_pictures(page, screens, Path(folder, f"{entry.id}-{width}x{height}"))
    return faults


async def keep_pictures(page, screens, folder):
    for at, screen in enumerate(screens):
        await page.evaluate("([at, pictures]) => showScreen(stored[at], pictures).then(() => {})", [at, PICTURES])
        await page.screenshot(path=folder / f"{screen['name']}-{at}.jpg")
