"""What a game brings to the window, as types that its own package fills in."""
