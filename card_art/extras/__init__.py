"""Art other than cards. Each module lists what it makes in `PIECES`."""
