"""Uses a packaged Gameshelf as a player would, with no Python, no network and none of the builder's files."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from builder.project import ROOT, VERSION, BuildError, say
from builder.stage import ICON
from gameshelf.bots.dixit.bots import BotProblem
from gameshelf.decks.deck import built_in_decks
from gameshelf.engine.catalogue import GAMES
from gameshelf.storage.translations import language_codes
from start import LOAD_FLAG

_TIMEOUT_SECONDS = 900


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder outside the checkout, with a name as awkward as a player's may be."""
    with TemporaryDirectory(prefix="Zoë's games ", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def bare_environment() -> dict[str, str]:
    leaks = ("PYTHON", "VIRTUAL_ENV", "GAMESHELF_", "QT_PLUGIN_PATH", "LD_LIBRARY_PATH")
    return {name: value for name, value in os.environ.items() if not name.startswith(leaks)} | {"PATH": ""}


def output_of(command: Sequence[str | Path], folder: Path, environment: Mapping[str, str]) -> tuple[str, str]:
    # Pipes, always: under Wine, Python does not start if its output is a file.
    done = subprocess.run(
        command, cwd=folder, env=environment, input="", capture_output=True, errors="replace", timeout=_TIMEOUT_SECONDS
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise BuildError(f"`{words}` ended with status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout, done.stderr


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise BuildError(f"{what} should be {wanted!r}, but is {found!r}")


def check(program: Sequence[str | Path], folder: Path, environment: Mapping[str, str]) -> None:
    own = {
        "GAMESHELF_HOME": "home",
        "GAMESHELF_MODEL_DIR": "empty-cache",
        "GAMESHELF_OFFLINE": "1",
    }

    def gameshelf(*words: str) -> tuple[str, str]:
        say(f"  gameshelf {' '.join(words)}")
        return output_of([*program, *words], folder, {**environment, **own})

    say("Testing the package")
    expect("the version", gameshelf("--version")[0].strip(), f"gameshelf {VERSION}")
    decks = json.loads(gameshelf("deck", "list", "--json")[0])
    found = [[card["id"] for card in deck["cards"]] for deck in decks]
    expect("the built-in decks", found, [[card.id for card in deck.cards] for deck in built_in_decks()])
    _check_pictures(gameshelf, folder)
    _check_encodings(gameshelf, folder)
    _check_models(gameshelf)
    gameshelf(LOAD_FLAG)
    for game in GAMES:
        result = json.loads(gameshelf("simulate", game, "--seats", "bot,bot,bot", "--seed", "1", "--json")[0])
        expect(f"the number of games of {game}", result["games"], 1)
    check_self_test(gameshelf("selftest")[0])


def check_self_test(report: str) -> None:
    say(report.strip())
    expect("the games that were played", re.findall(r"^(\S+): played to the end", report, re.MULTILINE), list(GAMES))
    expect("the languages", re.findall(r"^languages.*: (.*\S)", report, re.MULTILINE), [", ".join(language_codes())])


def _check_models(gameshelf: Callable[..., tuple[str, str]]) -> None:
    cards = json.loads(gameshelf("deck", "look", "Trial", "--json")[0])["cards"]
    expect("the cards in which the bots saw nothing", [card["id"] for card in cards if not card["words"]], [])
    decks = [f"--deck={name}" for name in (*(deck.name for deck in built_in_decks()), "Trial")]
    table = "simulate", "dixit", "--seats", "bot,bot,bot:expert", "--seed", "1", *decks
    for language in ("en", "de"):
        notices = gameshelf(*table, "--language", language)[1]
        lacks = BotProblem.NO_MODEL, BotProblem.NO_PICTURE_MODEL
        if any(lack.value.english.partition("{")[0] in notices for lack in lacks):
            raise BuildError(notices.strip())


def _check_encodings(gameshelf: Callable[..., tuple[str, str]], folder: Path) -> None:
    """chardet loads compiled modules and data files that PyInstaller finds only through its hook."""
    description = "Дедушка спит в шезлонге, а на его шляпе сидит чайка"
    shutil.copy(ICON, folder / "grandad.png")
    (folder / "grandad.txt").write_text(description, encoding="cp1251")
    gameshelf("deck", "import", "Words", "grandad.png")
    (deck,) = (each for each in json.loads(gameshelf("deck", "list", "--json")[0]) if each["name"] == "Words")
    expect("the description from a Windows-1251 file", deck["cards"][0]["description"], description)


def _check_pictures(gameshelf: Callable[..., tuple[str, str]], folder: Path) -> None:
    """Each of these formats has a library of its own, which is loaded only when it is needed."""
    with Image.open(ICON) as icon:
        icon.convert("RGB").save(folder / "photo.jpg")
        icon.convert("RGB").rotate(90).save(folder / "page.pdf")
    shutil.copy(ROOT / "tests" / "samples" / "decks" / "turned.heic", folder / "phone.heic")
    (folder / "art.svg").write_text('<svg viewBox="0 0 20 30"><text y="20">A</text></svg>', encoding="utf-8")
    files = "photo.jpg", "phone.heic", "page.pdf", "art.svg"
    result = json.loads(gameshelf("deck", "import", "Trial", *files, "--json")[0])
    expect("what was skipped", result["skipped"], [])
    expect("the number of new cards", len(result["added"]), len(files))
