"""The log of the game so far."""
