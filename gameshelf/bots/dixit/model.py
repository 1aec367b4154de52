"""`python -m gameshelf.bots.dixit.model` gets the bots' language model ready ahead of a game."""

import argparse
import sys
from collections.abc import Sequence

from gameshelf.bots.base import Progress
from gameshelf.errors import BadInput
from gameshelf.models.install import fetch
from gameshelf.models.manifest import ENGLISH, MULTILINGUAL, PICTURES, model_for
from gameshelf.storage.plans import LANGUAGES


def _bar(label: str) -> Progress:
    """Redrawn in place on a terminal; in a log, one line."""
    shown = -1

    def draw(done: int, total: int) -> None:
        nonlocal shown
        percent = 100 * done // total
        if sys.stderr.isatty() and percent != shown:
            line = f"\r{label} [{'#' * (percent * 30 // 100):-<30}] {percent}%"
            print(line, end="\n" if done == total else "", file=sys.stderr, flush=True)
        elif shown < 0:
            print(f"{label}...", file=sys.stderr, flush=True)
        shown = percent

    return draw


def _prepare_the_rest() -> None:
    from gameshelf.bots.dixit.card_knowledge import cache_built_in_decks

    fetch(PICTURES, _bar(f"Fetching the picture model ({PICTURES.megabytes} MB)"))
    fetch(MULTILINGUAL, _bar(f"Fetching the multilingual model ({MULTILINGUAL.megabytes} MB)"))
    for code, name in LANGUAGES.items():
        folder = fetch(model_for(code), lambda done, total: None)
        cache_built_in_decks(folder, _bar(f"Showing the bots the cards ({name})"), code).fit_projection()


def main(words: Sequence[str] = ()) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="the models for pictures and for other languages too")
    everything = parser.parse_args(words).all
    try:
        folder = fetch(ENGLISH, _bar("Fetching the Dixit bots' language model (24 MB)"))
        from gameshelf.bots.dixit.card_knowledge import cache_built_in_decks

        cache_built_in_decks(folder, _bar("Showing the bots the cards"))
        if everything:
            _prepare_the_rest()
    except (BadInput, ImportError) as error:
        lack = "lack a model" if everything else "have no language model, and will only match words"
        print(f"The Dixit bots {lack}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The bots will finish this when they first play.", file=sys.stderr)
        return 1
    print(f"The Dixit bots' language model is in {folder}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
