"""Measures frame times and memory while the studio scrolls through a deck of 2,000 cards."""

import os
import resource
import statistics
import sys
import tempfile
import time
from dataclasses import replace

from PIL import Image

from gameshelf.app import application
from gameshelf.decks import editing
from gameshelf.decks.deck import Card, deck_folder, default_deck
from gameshelf.games.catalogue import GAMES
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.views.window import Window
from tests.benchmarks.display import on_a_virtual_screen

FRAME_SECONDS = 1 / 60
CARDS = 2000
STEP = 80  # Pixels a frame.


def make_deck(count):
    """Each card is a link to one of a few 2-megapixel pictures, but is read and kept as a card of its own."""
    deck = editing.create_deck("Large")
    folder, samples = deck_folder(deck.id), default_deck().cards[:12]
    cards = [Card(str(number), folder / f"{number}.jpg", f"Card {number}") for number in range(count)]
    for number, card in enumerate(cards):
        if number < len(samples):
            Image.open(samples[number].image).convert("RGB").resize((1152, 1728)).save(card.image, quality=90)
        else:
            card.image.hardlink_to(cards[number % len(samples)].image)
    return editing.save(replace(deck, cards=tuple(cards)))


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def scroll(user, grid, step):
    """From one end to the other at 60 frames a second. Gives each frame's time by the clock and on the processor."""
    bar, frames = grid.verticalScrollBar(), []
    for value in range(bar.value(), bar.maximum() if step > 0 else 0, step):
        began, worked = time.perf_counter(), time.thread_time()
        bar.setValue(value)
        user.settle()
        frames.append((time.perf_counter() - began, time.thread_time() - worked))
        time.sleep(max(0, FRAME_SECONDS - frames[-1][0]))
    return frames


def time_to_fill(user, grid, place):
    """A fast scroll outruns the pictures and shows blanks. This is how long they last once it stops."""
    began = time.perf_counter()
    bar = grid.verticalScrollBar()
    bar.setValue(round(bar.maximum() * place))
    user.settle()
    user.wait_for(lambda: not grid.faces.busy, "the pictures")
    return time.perf_counter() - began


def summary(seconds):
    middle, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return f"median {middle * 1000:.1f} ms, 95% under {slow * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms"


def measure():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["GAMESHELF_HOME"] = home
        deck = make_deck(CARDS)
        application()
        window = Window(GAMES, instant=True)
        window.settings.bots_look = "no"  # Or the figures would depend on whether their model is here.
        window.resize(1280, 720)
        window.show_launcher()
        window.present()
        user = SimulatedUser(window)
        user.arrive()
        began = time.perf_counter()
        window.show_studio(deck.id)
        user.settle()
        print(f"{CARDS} cards open in {time.perf_counter() - began:.2f} s, at {peak_megabytes():.0f} MB")
        grid = user.find("cards")
        waits = [time_to_fill(user, grid, place) for place in (0.25, 0.5, 0.75, 0)]
        print(f"After a jump to cards never seen, the pictures are there in {statistics.median(waits):.2f} s")
        for label, step in (("Down", STEP), ("Up again", -STEP)):
            clock, processor = zip(*scroll(user, grid, step), strict=True)
            print(f"{label}: {len(clock)} frames (target: under 16.7 ms), peak memory {peak_megabytes():.0f} MB")
            print(f"  by the clock: {summary(clock)}\n  on the processor: {summary(processor)}")
        window.close()


if __name__ == "__main__":
    sys.exit(on_a_virtual_screen(__spec__.name, "measure()"))
