"""The page on which a game is played. It joins a table to its session and its phones."""
