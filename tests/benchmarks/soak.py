"""Kills the real app at 200 seeded moments. No move that it had shown may be lost."""

import os
from random import Random
from tempfile import TemporaryDirectory

from tests.killing import kill_and_check

KILLS = 200


def main():
    with TemporaryDirectory() as home:
        os.environ |= {"GAMESHELF_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        random = Random(2)
        moves = sum(kill_and_check(random) for _ in range(KILLS))
    print(f"{KILLS} kills, {moves} moves shown, all found on disk")


if __name__ == "__main__":
    main()
