"""Decodes picture files of every kind, within limits. It knows nothing of cards or decks."""
