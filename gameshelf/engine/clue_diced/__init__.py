"""Clue Diced: a deduction game with dice."""
