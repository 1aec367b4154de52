"""The casebook, Clue Diced's puzzles for one player."""
