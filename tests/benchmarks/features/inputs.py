"""The small and the large input: a home with saved games and a deck, photos to import, and how many play."""

import json
import subprocess
import sys
from dataclasses import dataclass

GAMES = ("dixit", "clue-diced", "left-center-right")
DECK = "Holiday"
RULES = "short.yaml"


@dataclass(frozen=True)
class Size:
    is_full: bool  # Whether every seat at a table is taken.
    games: int  # Saved, of each game.
    cards: int  # In the deck.
    photos: int  # Of 12 megapixels, to import.

    def seats(self, game):
        return 4 if game == "clue-diced" or not self.is_full else 12

    def table(self, game, people=0):
        """The command line's words for this game, where easy bots take the other seats."""
        seats = [*(f"Player{number}" for number in range(people)), *["bot:easy"] * (self.seats(game) - people)]
        variant = ["--variant", "master"] if game == "clue-diced" and self.is_full else []
        return [game, "--seats", ",".join(seats), "--seed", "11", *variant]


SIZES = {"small": Size(False, games=1, cards=12, photos=2), "large": Size(True, games=20, cards=400, photos=12)}


def make_inputs(size, folder, environment):
    def gameshelf(*words):
        home = {"GAMESHELF_HOME": str(folder / "home")}
        command = [sys.executable, "-m", "gameshelf", *words]
        subprocess.run(command, cwd=folder, env=environment | home, stdout=subprocess.DEVNULL, check=True)

    (folder / "home").mkdir(parents=True)
    # Quick animations keep a run short. The bots would otherwise look at the deck in the middle of other features.
    (folder / "home" / "settings.json").write_text(json.dumps({"version": 1, "speed": 300, "bots_look": "no"}))
    (folder / RULES).write_text("game: dixit\ntitle: Short\ntarget_score: 12\n")
    # In a process of its own: the tours import this module, and must not load Pillow before the app does.
    pictures = [sys.executable, "-m", "tests.benchmarks.features.pictures", str(size.cards), str(size.photos)]
    subprocess.run(pictures, cwd=folder, env=environment, check=True)
    gameshelf("deck", "import", DECK, "cards")
    for game in GAMES:
        gameshelf("simulate", *size.table(game), "--games", str(size.games), "--records", "home/games")
    return folder
