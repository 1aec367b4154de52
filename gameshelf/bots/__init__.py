"""Computer players. A bot gets a seat's view and nothing more, like a person."""
