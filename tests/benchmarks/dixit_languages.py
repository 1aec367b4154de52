"""How often an expert finds a built-in card from a person's clue, in each language. Status 1 if a target is missed.

It fetches the multilingual model if need be. The clues in dixit_clues.txt are model-labelled.
"""

import sys
import time
from pathlib import Path
from statistics import mean

from gameshelf.bots.dixit.card_knowledge import cache_built_in_decks
from gameshelf.bots.dixit.keywords import plain_words
from gameshelf.bots.dixit.text_encoders import cosine_similarity, sentence_encoder
from gameshelf.decks.built_in_words import card_in
from gameshelf.decks.deck import default_deck
from gameshelf.engine.luck import Luck
from gameshelf.models.install import fetch
from gameshelf.models.manifest import model_for
from gameshelf.storage.plans import LANGUAGES, Level

TABLES = 10  # For each clue.


def clues_in(language):
    """As (card, clue), without those that are among the card's words."""
    lines = Path(__file__).with_name("dixit_clues.txt").read_text(encoding="utf-8").splitlines()[1:]
    cards = {card.id: card_in(card, language) for card in default_deck().cards}
    clues = [(row[0], row[1 + list(LANGUAGES).index(language)]) for row in (line.split("|") for line in lines)]
    return [
        (card, clue)
        for card, clue in clues
        if plain_words(clue) not in map(plain_words, (cards[card].title, *cards[card].associations))
    ]


def share_found(knowledge, clues, level=Level.EXPERT):
    """Among four cards, of which three are drawn at random. Also the most processor time that one vote took, in ms."""
    ids, found, slowest = sorted({card for card, _ in clues}), 0, 0
    for card in ids:
        knowledge.fits([card], clues[0][1], 0, level)
    for number, (card, clue) in enumerate(clues * TABLES):
        luck = Luck("table", number)
        table = luck.shuffled([card, *luck.shuffled(each for each in ids if each != card)[:3]])
        start = time.thread_time()
        found += knowledge.ranked(table, clue, number % 4, level, luck)[0] == card
        slowest = max(slowest, time.thread_time() - start)
    return found / len(clues) / TABLES, 1000 * slowest


def false_friends(knowledge, folder):
    """How many words lie nearer their meaning in the table's language than their English one: bare, and as heard."""
    lines = Path(__file__).with_name("dixit_false_friends.txt").read_text(encoding="utf-8").splitlines()[1:]
    rows = [row[1:] for row in (line.split("|") for line in lines) if row[0] == knowledge.language]
    model = sentence_encoder(folder, multilingual=True)
    return [
        mean(int(cosine_similarity(encode(word), model.encode(meanings)).argmax() == 0) for word, *meanings in rows)
        for encode in (lambda word: model.encode([word]), knowledge.encode_clue)
    ]


def main():
    print("Finding a built-in card among four (chance: 25%; target: 85%)")
    shares = []
    for language in LANGUAGES:
        folder = fetch(model_for(language), lambda *_: None)
        knowledge = cache_built_in_decks(folder, lambda *_: None, language)
        clues = clues_in(language)
        share, slowest = share_found(knowledge, clues)
        print(f"  {language}: {share:.1%} of {len(clues)} clues; slowest vote {slowest:.0f} ms", flush=True)
        if language != "en":
            print(
                "      words that English spells alike: {:.0%} bare, {:.0%} as heard".format(
                    *false_friends(knowledge, folder)
                )
            )
        shares.append(share)
    return min(shares) < 0.85


if __name__ == "__main__":
    sys.exit(main())
