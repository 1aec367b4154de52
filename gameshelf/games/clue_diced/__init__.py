"""All that a player meets of Clue Diced. Its rules are in `engine`, and its opponents in `bots`."""
