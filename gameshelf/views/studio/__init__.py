"""The deck studio: the user's own pictures as cards, portraits and card backs."""
