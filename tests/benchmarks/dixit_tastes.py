"""How often three bots find a loose clue's card, and how often they split on it. Status 1 if a target is missed.

A table has four seats, and a voter knows its own card, so chance is 33%. The clues are model-labelled, and easier than
people's, so the bots get few words or none, and each decoy is the best of a large hand by 60 words that they lack.
Experts with no tastes then fare about as they did on people's rounds. It fetches the picture model if need be.
"""

import os
import sys
import tempfile
from functools import cache
from pathlib import Path
from statistics import mean
from unittest import mock

from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.vision import picture_model
from gameshelf.decks.deck import Card, default_deck
from gameshelf.engine.luck import Luck
from gameshelf.models.install import fetch
from gameshelf.models.manifest import ENGLISH, PICTURES
from gameshelf.storage.plans import Level

TABLES = 4  # For each clue.
HAND = 13
FOUND_TARGET, SPLIT_TARGET = 0.44, 0.46


def loose_clues():
    lines = Path(__file__).with_name("dixit_loose_clues.txt").read_text(encoding="utf-8").splitlines()[1:]
    return [(card, clue) for card, *clues in (line.split("|") for line in lines) for clue in clues]


def knowledge_with(words):
    """Of Dreams, with only this slice of each card's shuffled associations."""
    cards = {
        card.id: Card(card.id, card.image, associations=tuple(Luck(card.id).shuffled(card.associations)[words]))
        for card in default_deck().cards
    }
    return CardKnowledge(cards, list(cards), fetch(ENGLISH, lambda *_: None))


def rounds(clues):
    """Each as its clue and its four cards, the storyteller's first."""
    rivals, ids = knowledge_with(slice(60)), [card.id for card in default_deck().cards]
    for card, clue in clues:
        fits = {each: rivals.profile(each).fit(rivals.encode_clue(clue))[0] for each in ids if each != card}
        for number in range(TABLES):
            luck = Luck(clue, number)
            pile = luck.shuffled(fits)
            hands = [pile[start : start + HAND] for start in range(0, 3 * HAND, HAND)]
            yield clue, [card, *(max(hand, key=lambda each: fits[each] + 1.5 * luck.random()) for hand in hands)]


def found_and_split(knowledge, tables, level=Level.EXPERT):
    finders = []
    for number, (clue, table) in enumerate(tables):
        luck = Luck("votes", number)
        voters = zip(luck.shuffled(range(4)), table[1:], strict=False)
        votes = [
            knowledge.ranked([each for each in table if each != own], clue, seat, level, luck)[0]
            for seat, own in voters
        ]
        finders.append(votes.count(table[0]))
    return mean(finders) / 3, mean(0 < count < 3 for count in finders)


def measure(label, knowledge, tables):
    with mock.patch("gameshelf.bots.dixit.card_knowledge.with_taste", lambda fits, *_: fits):
        alike = found_and_split(knowledge, tables)
    experts, normal = found_and_split(knowledge, tables), found_and_split(knowledge, tables, Level.NORMAL)
    print(f"{label:<24}", *(f"{found:14.1%} {split:5.1%}" for found, split in (alike, experts, normal)), flush=True)
    return experts


def main():
    fetch(PICTURES, lambda *_: None)
    tables, few = list(rounds(loose_clues())), slice(60, 70)
    print(f"{len(tables)} rounds; found, split", *(f"{each:>20}" for each in ("no tastes", "experts", "normal")))
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAMESHELF_HOME"] = home
        results = [measure("10 words", knowledge_with(few), tables)]
        cards = {card.id: card for card in default_deck().cards}
        measure("all words (no target)", CardKnowledge(cards, list(cards), fetch(ENGLISH, lambda *_: None)), tables)
        embedder = picture_model.picture_embedder()
        for card in default_deck().cards:
            picture_model.embed_card(card, embedder)
        picture, both = knowledge_with(slice(0)), knowledge_with(few)
        both.caption = picture.caption = cache(picture.caption)  # Each clue is read once.
        results += [measure("the picture", picture, tables), measure("both", both, tables)]
    found, split = map(mean, zip(*results, strict=True))
    print(f"Experts, over the three: found {found:.1%} (target {FOUND_TARGET:.0%}),", end=" ")
    print(f"split {split:.1%} (target {SPLIT_TARGET:.0%})")
    return found < FOUND_TARGET or split < SPLIT_TARGET


if __name__ == "__main__":
    sys.exit(main())
