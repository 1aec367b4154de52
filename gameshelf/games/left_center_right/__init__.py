"""All that a player meets of Left Center Right. Its rules are in `engine`, and its opponents in `bots`."""
