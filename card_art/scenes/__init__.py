"""A folder for each deck, which names its kit's `Piece`. In it, a module for each card holds `paint(c)`."""
