"""Pictures and decks, without Qt."""
