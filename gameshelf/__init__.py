"""Dixit and Clue Diced for a family round one computer."""

__version__ = "1.0.0"
