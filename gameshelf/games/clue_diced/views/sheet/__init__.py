"""Draws the detective sheet. What a click does to it is decided in `presenters.sheet`."""
