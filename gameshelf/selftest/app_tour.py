"""The self-test: from the launcher through set-up and a whole game of each kind, and round the other pages."""

from collections.abc import Callable
from contextlib import redirect_stdout
from http import HTTPStatus
from socket import create_connection, create_server

import httpx2
from PySide6.QtCore import Qt

from gameshelf.i18n import ENGLISH
from gameshelf.phones.addresses import LOOPBACK
from gameshelf.selftest.play_game import play_to_the_end, step, table_page, wait_until_wanted
from gameshelf.selftest.simulated_user import PATIENCE_SECONDS, SimulatedUser, UserStuck
from gameshelf.storage.translations import language_codes
from gameshelf.views.language import qt_translator


def tour(user: SimulatedUser, report: Callable[[str], object]) -> None:
    user.see("launcher")
    for game in user.window.games:
        _set_up(user, game)
        _pause_and_continue(user, game)
        _invite_phones(user)
        report(_finish(user, game))
        _replay(user, game)
        _play_other_ways(user, game, report)
    _visit_other_pages(user)
    # A package that left a catalogue out would show it here.
    codes = [code for code in language_codes() if code == ENGLISH.code or qt_translator(code)]
    report(f"languages, with Qt's own dialogs: {', '.join(codes)}")


def _finish(user: SimulatedUser, name: str) -> str:
    play_to_the_end(user)
    end = table_page(user).host.view(None)
    if not end.outcome:
        raise UserStuck(f"{name} showed its end screen too soon")
    winners = ", ".join(end.players[seat] for seat in end.outcome.winners) or "nobody"
    return f"{name}: played to the end in {end.turn} turns, won by {winners}"


def _play_other_ways(user: SimulatedUser, game: str, report: Callable[[str], object]) -> None:
    """A variant with a picture of its own has a table of its own."""
    for variant in list(user.window.games[game].views().variant_pictures)[1:]:
        user.press(f"box-{game}")
        user.press(f"variant-{variant}")
        user.scene = f"-{variant}"
        user.press("start")
        report(_finish(user, f"{game}, {variant}"))
        user.scene = ""
        user.press("shelf")


def _set_up(user: SimulatedUser, game: str) -> None:
    """Two people and the default bots, so that the curtain is needed."""
    user.press(f"box-{game}")
    user.type("name-0", "Ann")
    user.choose("kind-1", 0)
    user.type("name-1", "Ben")
    if user.find("length-short"):
        user.press("length-short")
    user.see(f"{game}-setup")
    _open_and_close(user, "help", f"{game}-help", "close")
    _open_and_close(user, "new-rules", f"{game}-house-rules", "cancel")
    user.press("start")


def _pause_and_continue(user: SimulatedUser, game: str) -> None:
    for _ in range(4):
        step(user)
    _open_the_menu(user)
    user.see(f"{game}-pause")
    user.press("leave")
    user.see("launcher-continue")
    user.press("continue")


def _invite_phones(user: SimulatedUser) -> None:
    """On loopback. A package that lacked a part of the server, or the phones' page, would fail here."""
    try:
        with create_server((LOOPBACK, 0)) as trial:
            create_connection(trial.getsockname()).close()
    except OSError:
        return  # A sandbox with no network at all.
    user.window.listen = (LOOPBACK, 0)
    _open_the_menu(user)
    with redirect_stdout(None):  # Nobody needs this address.
        user.press("pause-phones")
    link = table_page(user).phones
    if not link or not link.service:
        raise UserStuck("the phones' server did not start")
    try:
        address = f"http://{LOOPBACK}:{link.service.port}/{link.service.secret}/"
        status = httpx2.get(address, timeout=PATIENCE_SECONDS, trust_env=False).status_code  # Never through a proxy.
    except httpx2.HTTPError as error:
        raise UserStuck(f"the phones' server did not answer: {error}") from error
    if status != HTTPStatus.OK:
        raise UserStuck(f"the phones' page came with status {status}")
    user.see("phones")
    user.press("stop-phones")


def _open_the_menu(user: SimulatedUser) -> None:
    wait_until_wanted(user)
    while not user.find("leave"):
        user.key(Qt.Key.Key_Escape)
        user.settle()


def _replay(user: SimulatedUser, game: str) -> None:
    user.press("replay")
    for _ in range(9):
        user.press("step-forward")
    user.see(f"{game}-replay")
    user.press("back")
    user.press("back")


def _visit_other_pages(user: SimulatedUser) -> None:
    _open_and_close(user, "settings", "settings", "done")
    _open_and_close(user, "about", "about", "close")
    user.press("memories")
    user.wait_for(lambda: not user.find("progress"), "the saved games")
    user.see("memories")
    user.press("players")
    user.see("figures")
    user.press("back")
    user.press("studio")
    user.see("studio")
    _open_and_close(user, "gallery", "gallery", "close")
    user.press("tab-skins")
    user.see("portraits")
    _open_and_close(user, "edit-portraits/red", "portrait-editor", "done")
    user.press("back")


def _open_and_close(user: SimulatedUser, opener: str, screen: str, closer: str) -> None:
    user.press(opener)
    user.see(screen)
    user.press(closer)
