"""The Python names that docs/commands.md promises work as it says."""

import re
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from gameshelf.engine.catalogue import GAMES
from gameshelf.engine.clue_diced.notebook import chances, deductions, seen_facts
from gameshelf.engine.match import Match
from gameshelf.engine.moves import encode_move
from gameshelf.engine.record import Header
from gameshelf.errors import BadInput
from gameshelf.storage.records import begin_match, read_match
from tests.source import ROOT

SECTION = (
    (ROOT / "docs" / "commands.md").read_text(encoding="utf-8").partition("\n## Python\n")[2].partition("\n## ")[0]
)
PLAYERS = ("Ann", "Ben", "Cy", "Di")
VARIANTS = {"dixit": "standard", "clue-diced": "detective", "left-center-right": "standard"}


def begin(game):
    extras = {"first": 0, "seed": 1, "deck": [f"card-{number}" for number in range(84)]}
    return begin_match(Header(game, VARIANTS[game], PLAYERS, extras=extras))


def play_one_move(match):
    match.play(match.automatic_move() or next(match.prompts[0].moves()))


def test_the_docs_list_exactly_the_names_that_are_tried_here():
    rows = re.findall(r"^\| (`.*?`) \| `([\w.]+)` \|", SECTION, re.MULTILINE)
    listed = [resolve_name(f"{module}:{name}") for names, module in rows for name in re.findall(r"\w+", names)]
    tried = [GAMES, Header, begin_match, read_match, Match, encode_move, chances, seen_facts, deductions, BadInput]
    assert listed == tried


def test_the_docs_program_runs_without_qt(tmp_path, monkeypatch):
    program = re.search(r"```python\n(.*?)```", SECTION, re.DOTALL)[1]
    (tmp_path / "program.py").write_text(f"{program}\nimport sys\nassert 'PySide6' not in sys.modules", "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    printed = subprocess.check_output([sys.executable, "program.py"], cwd=tmp_path, text=True)
    [winner] = read_match(tmp_path / "game.gameshelf").outcome.winners
    assert printed.splitlines() == ["Games: dixit, clue-diced, left-center-right", f"Winner: {PLAYERS[winner]}"]


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_copied_and_read_back(game, tmp_path):
    match, copy = begin(game), begin(game)
    for _ in range(12):
        play_one_move(match)
    for move in match.moves:
        copy.play(copy.decode(encode_move(move)))
    (path := tmp_path / "game.gameshelf").write_bytes(match.record())
    assert isinstance(match, Match)
    assert isinstance(match.game, GAMES[game])
    assert (len(match.moves), match.outcome) == (12, None)
    assert copy.view(1) == read_match(path).view(1) == match.view(1) != match.view(2)


def test_a_bad_move_is_refused_in_english():
    match = begin("left-center-right")
    with pytest.raises(BadInput) as refused:
        match.decode({"by": 0, "do": "fly"})
    assert str(refused.value) == "'fly' is not a move in this game"


def test_the_notebook_reads_a_view():
    match = begin("clue-diced")
    play_one_move(match)
    view = match.view(0)
    held = [card for card, chance in chances(view).items() if chance.seats[0] == 1]
    assert held == [card for (card, seat), finding in seen_facts(view).items() if seat == 0 and finding.present] != []
    assert str(deductions(view)[held[0], 0].why.text()).startswith("You hold ")
