"""Measures the bots that look: `deck look`, finding photos by name, and finding the built-in cards by their pictures.

The photos are Tux Paint's stamps, whose names people wrote and translated: install tuxpaint-stamps-default, or give
their folder. It fetches the large models if need be. Status 1 if a target is missed.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.decks.deck import Card, default_deck
from gameshelf.engine.dixit.scoring import Result
from gameshelf.engine.luck import Luck
from gameshelf.importing.deck_import import import_pictures
from gameshelf.models.install import fetch
from gameshelf.models.manifest import PICTURES, model_for
from gameshelf.storage.plans import LANGUAGES, Level
from tests.benchmarks.dixit_bots import play
from tests.benchmarks.dixit_languages import clues_in, share_found

KINDS = ("animals", "clothes", "food", "hobbies", "household", "plants", "sports", "vehicles")
PHOTOS = 84


def stamps(folder):
    """Pictures with short names that differ, and those names by language."""
    named = {}
    for file in sorted(file for kind in KINDS for file in (folder / kind).rglob("*.txt")):
        english, *others = file.read_text(encoding="utf-8").splitlines()
        names = {"en": english} | {line[:2]: line[8:] for line in others if line[2:8] == ".utf8="}
        picture = file.with_suffix(".png")
        if picture.exists() and "cartoon" not in file.parts and len(english) < 30 and set(LANGUAGES) <= set(names):
            named.setdefault(english, (picture, names))
    return dict(Luck("stamps").shuffled(named.values())[:PHOTOS])


def knowledge_of(cards, language="en"):
    cards = {card.id: card for card in cards}
    return CardKnowledge(cards, list(cards), fetch(model_for(language), lambda *_: None), language)


def look(deck):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "gameshelf", "deck", "look", deck], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def measure_photos(folder):
    names = stamps(folder)
    with tempfile.TemporaryDirectory() as bare:  # Away from their names, which an import would take as descriptions.
        copies = {str(Path(bare, f"{number}.png")): picture for number, picture in enumerate(names)}
        for copy, picture in copies.items():
            Path(copy).write_bytes(picture.read_bytes())
        report = import_pictures("Photos", [Path(bare)])
    seconds, usage = look("Photos"), resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{len(report.added)} photos: {seconds:.0f} s ({usage.ru_utime:.0f} s of processor), {megabytes:.0f} MB")
    met = [seconds < 30, megabytes < 1200]
    for language in LANGUAGES:
        knowledge = knowledge_of(report.deck.cards, language)
        clues = [(each.card.id, names[copies[each.source]][language]) for each in report.added]
        (expert, slowest), (normal, _) = (
            share_found(knowledge, clues, level) for level in (Level.EXPERT, Level.NORMAL)
        )
        print(
            f"  by name, {language}: expert {expert:.1%}, normal {normal:.1%}; slowest vote {slowest:.0f} ms",
            flush=True,
        )
        met += [expert >= 0.9, slowest < 200]
    bots = DixitBots([report.deck.id])
    bots.prepare(lambda *_: None)
    ends = play(bots, [Level.EXPERT] * 5, 5, times := defaultdict(list), report.deck)
    results = Counter(each.result for end in ends for each in end.rounds)
    print(
        f"  five experts, {results.total()} rounds: "
        + ", ".join(f"{r} {results[r] / results.total():.0%}" for r in Result)
    )
    print("  slowest moves: " + ", ".join(f"{verb} {max(each):.0f} ms" for verb, each in times.items()), flush=True)
    return all(met)


def measure_built_in_cards():
    cards, clues = default_deck().cards, clues_in("en")
    decks = {
        "no words": [Card(card.id, card.image) for card in cards],
        "title and description": [replace(card, associations=()) for card in cards],
        "10 associations too": [
            replace(card, associations=tuple(Luck(card.id).shuffled(card.associations)[:10])) for card in cards
        ],
        "all their words": cards,
    }
    before = {label: share_found(knowledge_of(deck), clues)[0] for label, deck in decks.items()}
    look(default_deck().id)
    print(f"The built-in cards, {len(clues)} clues; before and after looking:")
    first = knowledge_of(cards)
    for label, deck in decks.items():
        knowledge = knowledge_of(deck)
        knowledge.picture_index, knowledge.caption = first.picture_index, first.caption  # Each clue is read once.
        print(f"  {label:<24}{before[label]:6.1%} {share_found(knowledge, clues)[0]:6.1%}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stamps", nargs="?", type=Path, default=Path("/usr/share/tuxpaint/stamps"))
    folder = parser.parse_args().stamps
    if not folder.is_dir():
        sys.exit(f"There are no photos in {folder}: install tuxpaint-stamps-default.")
    fetch(PICTURES, lambda *_: None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAMESHELF_HOME"] = home
        met = measure_photos(folder)
        measure_built_in_cards()
    return not met


if __name__ == "__main__":
    sys.exit(main())
