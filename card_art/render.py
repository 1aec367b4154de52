"""Render cards and other art: `python -m card_art.render [NAME...] [--sheet OUT.png]`."""

import argparse
import importlib
import math
import time
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from card_art import ink, kit

Piece = kit.Piece | ink.Piece

HOME = Path(__file__).resolve().parent
EXTRAS_OUTPUT = HOME.parent / "resources" / "art"
CARD_SIZE = (800, 1200)
WEBP_QUALITY = 89
SHEET_GAP = 8


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem.replace("_", "-") for path in folder.glob("[!_]*.py"))


def decks() -> dict[str, list[str]]:
    """The ids of each deck's cards. A deck is a folder in `scenes/`."""
    return {folder.name: names_in(folder) for folder in sorted((HOME / "scenes").glob("[!_]*/"))}


def pieces_of(name: str) -> dict[Path, Piece]:
    """What a card or an extras module makes, by output file."""
    module = name.replace("-", "_")
    for deck, cards in decks().items():
        if name in cards:
            package = f"card_art.scenes.{deck}"
            paint = importlib.import_module(f"{package}.{module}").paint
            card = importlib.import_module(package).Piece(f"{name}.webp", CARD_SIZE, paint)
            return {HOME / deck / card.path: card}
    return {EXTRAS_OUTPUT / piece.path: piece for piece in importlib.import_module(f"card_art.extras.{module}").PIECES}


def render(piece: Piece, output: Path) -> None:
    started = time.process_time()
    output.parent.mkdir(parents=True, exist_ok=True)
    picture = ink.picture(piece) if isinstance(piece, ink.Piece) else kit.picture(piece)
    picture.save(output, quality=WEBP_QUALITY)
    print(f"{piece.path}: {output.stat().st_size // 1000} kB, {time.process_time() - started:.1f} s of CPU")


def contact_sheet(files: Sequence[Path], height: int, columns: int) -> Image.Image:
    tiles = []
    for file in files:
        with Image.open(file) as image:
            size = (max(1, round(image.width * height / image.height)), height)
            tiles.append(image.convert("RGBA").resize(size, Image.Resampling.LANCZOS))
    rows = [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
    width = max(sum(tile.width + SHEET_GAP for tile in row) for row in rows)
    sheet = Image.new("RGB", (width + SHEET_GAP, len(rows) * (height + SHEET_GAP) + SHEET_GAP), "#2b2733")
    for index, row in enumerate(rows):
        left = SHEET_GAP
        for tile in row:
            sheet.paste(tile, (left, SHEET_GAP + index * (height + SHEET_GAP)), tile)
            left += tile.width + SHEET_GAP
    return sheet


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Render the built-in cards and the other art.")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a card, a deck, an extras module, 'cards' or 'extras'"
    )
    parser.add_argument("--sheet", type=Path, metavar="OUT.png", help="also write a contact sheet")
    parser.add_argument("--height", type=int, default=600, metavar="PX", help="height of each picture on the sheet")
    parser.add_argument("--columns", type=int, metavar="N", help="pictures in each row of the sheet")
    parser.add_argument("--no-render", action="store_true", help="make the sheet from the pictures already there")
    options = parser.parse_args(arguments)
    if options.height < 1 or (options.columns is not None and options.columns < 1):
        parser.error("--height and --columns must be at least 1")
    if options.no_render and not options.sheet:
        parser.error("--no-render needs --sheet")

    groups = {"cards": [card for cards in decks().values() for card in cards], "extras": names_in(HOME / "extras")}
    wanted = options.names or list(groups)
    groups |= decks()
    names = [name for given in wanted for name in groups.get(given, [given.replace("_", "-")])]
    if unknown := [name for name in names if name not in groups["cards"] + groups["extras"]]:
        parser.error(f"no scene or extras module is called {', '.join(unknown)}")
    pieces = {output: piece for name in names for output, piece in pieces_of(name).items()}
    if not pieces:
        parser.error("there is nothing to render")
    for output, piece in pieces.items():
        if not options.no_render:
            render(piece, output)
        elif not output.exists():
            parser.error(f"{piece.path} has not been rendered yet")
    if options.sheet:
        columns = options.columns or max(3, math.ceil(math.sqrt(len(pieces) * 2)))
        options.sheet.parent.mkdir(parents=True, exist_ok=True)
        contact_sheet(list(pieces), options.height, columns).save(options.sheet)


if __name__ == "__main__":
    main()
