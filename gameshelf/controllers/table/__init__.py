"""The state of one game in play: its host, seats and shared screen."""
