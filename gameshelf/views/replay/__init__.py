"""Watching a recorded game on its own table."""
