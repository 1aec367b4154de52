"""`python3 run.py messages [CODE...]`: extracts every sentence, then updates and compiles each translation."""

import sys
from argparse import ArgumentParser

from gameshelf.storage.translations import FOLDER
from tools.translating.catalogues import extract, refresh


def main() -> int:
    parser = ArgumentParser(prog="run.py messages", description="Brings resources/translations up to date.")
    parser.add_argument("codes", metavar="CODE", nargs="*", help="a language to begin, such as de")
    report = refresh(FOLDER, extract(), parser.parse_args().codes)
    print(*report.notes, sep="\n")
    for mistake in report.mistakes:
        print(mistake, file=sys.stderr)
    return 1 if report.mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
