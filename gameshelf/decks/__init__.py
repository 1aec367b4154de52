"""Cards and decks, and the portraits and card backs that people replace. No Qt."""
