"""Lets a person trigger a roll or a draw. The result does not depend on it, and it is not recorded."""

from dataclasses import dataclass

from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.view import Choice, Prompt


@dataclass(frozen=True, slots=True)
class TriggerChance(PlayerMove):
    """Tells the host to play the pending chance move now."""


def chance_prompt(seat: Seat, occasion: str, *, private: bool = False) -> Prompt:
    """`occasion` comes only once in a game, such as "roll-7". A private one is asked behind the curtain."""
    choices = (Choice(TriggerChance),)
    return Prompt(id=f"chance-{occasion}", seat=seat, verbs=(TriggerChance.verb(),), private=private, choices=choices)
