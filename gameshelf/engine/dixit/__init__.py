"""Dixit: a game of pictures and hints."""
