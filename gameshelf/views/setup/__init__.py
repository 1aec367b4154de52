"""Set-up: who plays, and with what."""
