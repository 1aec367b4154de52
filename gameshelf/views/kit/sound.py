"""Quiet effects from `resources/sounds`."""


def play(name: str) -> None:
    """`name` is card, flip, shuffle, token, hop, dice, turn or win."""


def set_volume(volume: float) -> None:
    """0 is silence."""
