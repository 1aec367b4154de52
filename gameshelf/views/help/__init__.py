"""How to play: a short illustrated book for each game. Its chapters are in the game's own `manual.py`."""
