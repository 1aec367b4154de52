"""Dreams, painted in gouache."""

from card_art.kit import Piece

__all__ = ["Piece"]
