"""All that a player meets of Dixit. Its rules are in `engine`, and its opponents in `bots`."""
