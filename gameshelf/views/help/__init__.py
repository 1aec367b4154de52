"""How to play, as the window shows it. Its text is in each game's `presenters/manual.py`."""
