"""The games on the shelf. Only `app.py` and the commands import this, and they hand the entries to shared code."""

from gameshelf.games.clue_diced.entry import ClueDicedEntry
from gameshelf.games.dixit.entry import DixitEntry
from gameshelf.games.left_center_right.entry import LeftCenterRightEntry
from gameshelf.views.game.entry import Games

GAMES: Games = {entry.id: entry for entry in (DixitEntry(), ClueDicedEntry(), LeftCenterRightEntry())}
