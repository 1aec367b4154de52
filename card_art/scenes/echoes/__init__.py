"""Echoes, painted in ink and watercolour."""

from card_art.ink import Piece

__all__ = ["Piece"]
