"""The Clue Diced table."""
