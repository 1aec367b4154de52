"""Measures a picture's colour and light, for a clue when no subject is plain to see."""

from functools import lru_cache

import numpy as np

from gameshelf.bots.vision.picture_model import picture_to_embed
from gameshelf.decks.deck import Card
from gameshelf.pictures.bad_file import BadFile

_SIDE = 48
_HUES = {
    "red": (345, 15),
    "orange": (15, 42),
    "yellow": (42, 66),
    "green": (66, 170),
    "blue": (170, 260),
    "pink": (260, 345),
}
# Shares of the picture.
_MOST, _MUCH, _STRIKING, _SOME = 0.55, 0.3, 0.15, 0.03
_MANY_HUES = 3
_WARM = ("red", "orange", "yellow")


@lru_cache(maxsize=256)
def colours_of(card: Card) -> tuple[str, ...]:
    """The names in colours.txt that are true of the picture. Empty if it cannot be read."""
    try:
        picture = picture_to_embed(card, _SIDE)
    except BadFile:
        return ()
    pixels = np.asarray(picture.resize((_SIDE, _SIDE)).convert("HSV")).reshape(-1, 3) / 255
    degrees, saturation, light = pixels[:, 0] * 360, pixels[:, 1], pixels[:, 2]
    chroma = saturation * light
    is_tinted, is_vivid = (saturation > 0.25) & (light > 0.2), chroma > 0.45
    hues = {name: (degrees - start) % 360 < (end - start) % 360 for name, (start, end) in _HUES.items()}
    # A dull red, orange or yellow is no longer called by that name.
    areas = {name: hue & (is_vivid if name in _WARM else is_tinted) for name, hue in hues.items()}
    areas["orange"] &= light > 0.75
    areas["brown"] = hues["orange"] & is_tinted & ~is_vivid & (light <= 0.75)
    is_colourless = np.quantile(chroma, 0.98) < 0.08
    holds = {
        **{name: area.mean() >= (_STRIKING if name in _WARM else _MUCH) for name, area in areas.items()},
        "dark": (light < 0.2).mean() >= _MOST,
        "white": ((light > 0.85) & (saturation < 0.12)).mean() >= _MOST,
        "colourless": is_colourless,
        "colourful": sum((hue & is_vivid).mean() >= _SOME for hue in hues.values()) >= _MANY_HUES,
        "muted": not is_colourless and np.quantile(chroma, 0.98) < 0.25,
    }
    return tuple(name for name, is_true in holds.items() if is_true)
