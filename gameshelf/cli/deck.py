"""Import, list, export and print decks of pictures, or show them to the bots. No screen is needed."""

import argparse
import re
from dataclasses import asdict
from functools import partial
from pathlib import Path

from gameshelf.cli.output import print_json, print_notice, show_progress
from gameshelf.decks import deck as decks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="{import,list,export,print,look}")

    importing = actions.add_parser("import", help="create a deck from pictures, or add them to one")
    importing.add_argument("name", metavar="NAME", help="the deck")
    importing.add_argument(
        "paths",
        metavar="PATH",
        nargs="+",
        type=_path,
        help="pictures, folders, zip archives, PDFs, office documents or deck files",
    )
    importing.add_argument(
        "--sheet",
        metavar="auto|ROWSxCOLUMNS",
        type=_sheet_shape,
        default=argparse.SUPPRESS,
        help="cut each picture or page into cards; the margins are found, and with auto the rows and columns too",
    )
    importing.add_argument("--json", action="store_true", help="print what was added and skipped as JSON")
    importing.set_defaults(action=_import)

    listing = actions.add_parser("list", help="list the decks, the built-in ones first")
    listing.add_argument("--json", action="store_true", help="print every deck and card as JSON")
    listing.set_defaults(action=_list)

    exporting = actions.add_parser("export", help="write a deck as one file to share")
    exporting.add_argument("name", metavar="NAME", help="the deck")
    exporting.add_argument("file", metavar="FILE", type=_path, help="the file to write, best ending .gameshelf-deck")
    exporting.set_defaults(action=_export)

    printing = actions.add_parser("print", help="write a deck as a PDF of cards to print and cut out")
    printing.add_argument("name", metavar="NAME", help="the deck")
    printing.add_argument("file", metavar="FILE", type=_path, help="the PDF to write")
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="a4 by default")
    printing.add_argument("--backs", action="store_true", help="follow each page with its backs")
    printing.set_defaults(action=_print)

    looking = actions.add_parser("look", help="have the bots look at a deck's pictures; fetches their model if need be")
    looking.add_argument("name", metavar="NAME", help="the deck")
    looking.add_argument("--json", action="store_true", help="print what each picture brings to mind as JSON")
    looking.set_defaults(action=_look)


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _import(arguments: argparse.Namespace) -> int:
    from gameshelf.importing.deck_import import import_pictures
    from gameshelf.importing.drops import CardSheet

    drops = [CardSheet(path, arguments.sheet) if "sheet" in arguments else path for path in arguments.paths]
    report = import_pictures(arguments.name, drops, on_progress=partial(show_progress, "Importing"))
    for skipped in report.skipped:
        print_notice(f"Skipped {skipped.source!s}: {skipped.reason!s}")
    if not report.added and not report.skipped:
        print_notice("No pictures were found.")
    if report.deck:
        _mention_strays(report.deck)
    if arguments.json:
        added = [
            {"id": each.card.id, "source": str(each.source), "image": str(each.card.image)} for each in report.added
        ]
        reasons = [{"source": str(each.source), "reason": str(each.reason)} for each in report.skipped]
        print_json({"added": added, "skipped": reasons})
    elif report.deck:
        print(f"Added {_cards(len(report.added))} to {report.deck.name}, which now has {len(report.deck.cards):,}.")
    else:
        print("Nothing was added, so no deck was made.")
    return 1 if report.failed else 0


def _list(arguments: argparse.Namespace) -> int:
    every = decks.all_decks(_mention_damage)
    if arguments.json:
        print_json([{"id": deck.id, "name": deck.name, "cards": list(map(_card_json, deck.cards))} for deck in every])
    else:
        for deck in every:
            print(f"{deck.name}: {_cards(len(deck.cards))}{' (built in)' if deck.built_in else ''}")
    return 0


def _mention_damage(deck: decks.DamagedDeck) -> None:
    remedy = ". The deck studio can rebuild it." if deck.can_be_rebuilt else ""
    print_notice(f"A deck was left out. {deck.problem}{remedy}")


def _export(arguments: argparse.Namespace) -> int:
    from gameshelf.importing.deck_file import export_deck

    deck = decks.find_deck(arguments.name)
    export_deck(deck, arguments.file)
    print(f"Wrote {deck.name}, {_cards(len(deck.cards))}, to {arguments.file}.")
    return 0


def _print(arguments: argparse.Namespace) -> int:
    from PySide6.QtGui import QGuiApplication

    from gameshelf.views.kit.printing import Paper, save_pdf
    from gameshelf.views.studio.deck_printout import deck_printout

    deck = decks.find_deck(arguments.name)
    _application = QGuiApplication.instance() or QGuiApplication(["gameshelf", "-platform", "offscreen"])
    printout = deck_printout(deck, Paper[arguments.paper.upper()], "backs/dixit" if arguments.backs else None)
    save_pdf(printout, arguments.file, partial(show_progress, "Printing"))
    print(f"Wrote {deck.name}, {_cards(len(deck.cards))}, to {arguments.file}. Print it at its actual size.")
    return 0


def _mention_strays(deck: decks.Deck) -> None:
    from gameshelf.decks.editing import find_strays

    if count := len(find_strays(deck.id)):
        print_notice(f"{deck.name} has lost {_cards(count)} from its list, perhaps in a sync. See the deck studio.")


def _look(arguments: argparse.Namespace) -> int:
    from gameshelf.cli.deck_look import look_at_deck

    deck = decks.find_deck(arguments.name)
    words = look_at_deck(deck)
    if arguments.json:
        print_json({"cards": [{"id": card.id, "words": words[card.id]} for card in deck.cards]})
    else:
        for card in deck.cards:
            print(f"{card.title or card.id}: {'; '.join(words[card.id][:6])}")
        print(f"The bots have looked at {_cards(sum(map(bool, words.values())))} of {deck.name}.")
    return 0


def _path(text: str) -> Path:
    if not text:  # Path would take it for the current folder.
        raise argparse.ArgumentTypeError("a path cannot be empty")
    return Path(text)


def _sheet_shape(text: str) -> tuple[int, int] | None:
    from gameshelf.importing.sheet_grid import MAX_CUTS

    if text.lower() == "auto":
        return None
    given = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not given or not all(1 <= int(count) <= MAX_CUTS for count in given.groups()):
        raise argparse.ArgumentTypeError(
            f"give auto, or rows and columns from 1 to {MAX_CUTS} such as 3x4, not {text!r}"
        )
    return int(given[1]), int(given[2])


def _card_json(card: decks.Card) -> dict[str, object]:
    listed = {name: value for name, value in asdict(card).items() if name != "frame_is_guess"}
    return listed | {"image": str(card.image)}


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count:,} cards"
