"""Makes the pictures among the inputs, in the current folder. Its arguments are how many cards, and how many photos."""

import sys
from pathlib import Path
from random import Random

from PIL import Image

from tests.benchmarks.deck_import import make_photos


def card(number):
    return Image.frombytes("RGB", (8, 12), Random(number).randbytes(288)).resize((400, 600), Image.Resampling.BICUBIC)


def main(cards, photos):
    make_photos(Path("photos"), photos)
    Path("cards").mkdir()
    for number in range(cards):
        card(number).save(f"cards/{number}.jpg")
    sheet = Image.new("RGB", (1360, 1960), "white")
    for place in range(9):
        sheet.paste(card(cards + place), (40 + place % 3 * 440, 40 + place // 3 * 640))
    sheet.save("sheet.png")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
