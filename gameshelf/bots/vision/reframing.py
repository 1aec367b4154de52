"""Moves guessed frames to the subjects that the picture model has found. It loads no heavy library."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from gameshelf.bots.vision.embedding_store import load_embedding
from gameshelf.decks import editing
from gameshelf.decks.deck import Card, Frame
from gameshelf.errors import BadInput


def frame_subjects(cards: Iterable[Card]) -> list[str]:
    """Returns the ids of the decks that changed. A deck that cannot be changed now keeps its guesses for next time."""
    frames: defaultdict[str, dict[str, Frame]] = defaultdict(dict)
    for card in cards:
        if card.frame_is_guess and (stored := load_embedding(card)) and stored.subject:
            frames[card.image.parent.name][card.id] = Frame(centre=stored.subject)
    changed = []
    for deck_id, better in frames.items():
        with suppress(BadInput):
            if editing.replace_guessed_frames(deck_id, better):
                changed.append(deck_id)
    return changed
