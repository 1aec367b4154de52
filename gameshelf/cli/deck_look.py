"""`deck look`: embeds a deck's pictures, betters their guessed frames, and lists the words that each brings to mind."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from gameshelf.bots.vision import embedding_store, picture_model
from gameshelf.bots.vision.picture_embedding import PictureEmbedding
from gameshelf.bots.vision.reframing import frame_subjects
from gameshelf.cli.output import print_notice, show_progress
from gameshelf.decks.deck import Card, Deck
from gameshelf.errors import BadInput
from gameshelf.models import store
from gameshelf.models.install import fetch, offline_switch
from gameshelf.models.manifest import PICTURES
from gameshelf.pictures.bad_file import BadFile

_MOST_THREADS = 4


def look_at_deck(deck: Deck) -> dict[str, list[str]]:
    """By card, the phrases that best match its picture. Empty for a picture that cannot be read."""
    unseen = [
        card
        for card in deck.cards
        if not embedding_store.is_indexed(card) and not embedding_store.is_from_newer_release(card)
    ]
    try:
        if deck.cards:  # Even if all are indexed: the bots also need the model to embed clues.
            _fetch()
        embedder = picture_model.picture_embedder() if unseen else None
    except BadInput as problem:
        raise BadInput(f"the bots cannot look without their picture model: {problem}") from problem

    def look(card: Card) -> None:
        assert embedder
        try:
            picture_model.embed_card(card, embedder)
        except BadFile as problem:
            print_notice(f"Skipped {problem}")

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        for number, _ in enumerate(pool.map(look, unseen), start=1):
            show_progress("Looking", number, len(unseen))
    frame_subjects(deck.cards)
    seen = {card.id: embedding_store.load_embedding(card) for card in deck.cards}
    return {card: PictureEmbedding(stored).words("en") if stored else [] for card, stored in seen.items()}


def _fetch() -> None:
    if not store.installed(PICTURES) and not offline_switch():
        print_notice(
            f"Fetching the bots' picture model: {PICTURES.megabytes} MB, of which {PICTURES.kept_megabytes} stay."
        )
    fetch(PICTURES, partial(show_progress, "Fetching"))
