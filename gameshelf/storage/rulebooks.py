"""Rules files on disk: the shipped ones, and house rules."""

from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import Any

from gameshelf.engine.catalogue import GAMES, game_named
from gameshelf.engine.game import Game
from gameshelf.engine.rulefile import tree
from gameshelf.engine.rulefile.rulebook import UNKNOWN_GAME, Rulebook, value_at
from gameshelf.engine.rulefile.schema import BadRules, Choice, Findings, Mistake, Rules
from gameshelf.errors import BadInput
from gameshelf.i18n import any_of, say
from gameshelf.paths import resource
from gameshelf.storage.files import read_limited

LARGEST_FILE = 256 * 1024
_TOO_LARGE = say("the file is larger than the limit of 256 KB")


def shipped_rules_file(game: str) -> Path:
    return resource("rules", f"{game_named(game).id}.yaml")


@cache
def rulebook(game: str) -> Rulebook[type[Game[Any]]]:
    engine = game_named(game)
    return Rulebook(engine, tree.parse(shipped_rules_file(game).read_text(encoding="utf-8")))


def read_house_rules(path: Path, variant: str | None = None, winnable_by: Container[int] = ()) -> Rules:
    """The checked values of a rules file, or `BadRules` with every mistake in it."""
    try:
        return parse_house_rules(read_limited(path, LARGEST_FILE, _TOO_LARGE), variant, winnable_by)
    except BadInput as error:
        mistakes = error if isinstance(error, BadRules) else BadRules([Mistake(error.line or 1, error.cause)])
        mistakes.file = path
        raise mistakes from None


def parse_house_rules(data: bytes, variant: str | None = None, winnable_by: Container[int] = ()) -> Rules:
    root = tree.parse(data)
    lines = [f"game: {game}" for game in GAMES]
    if not isinstance(root, tree.Entries):
        cause = say("this is not a rules file: it needs keys with values, such as {example}", example=lines[0])
        raise BadInput(cause, line=root.line)
    findings = Findings()
    if (named := value_at(root, "game")) is None:
        missing = say("game: is missing; add a line with {lines}", lines=any_of(lines))
        findings.mistakes.append(Mistake(root.line, missing))
    elif (game := Choice(UNKNOWN_GAME, list(GAMES)).read(named, ("game",), findings)) in GAMES:
        return rulebook(game).read_house_rules(root, variant, winnable_by)
    raise BadRules(findings.mistakes + _mistakes_in_likeliest_game(root))


def _mistakes_in_likeliest_game(root: tree.Entries) -> list[Mistake]:
    """So that a misspelt game does not hide the file's other mistakes."""
    named = value_at(root, "game")
    rest = tree.Entries(root.line, tuple(entry for entry in root.entries if entry[1] is not named))

    def mistakes(game: str) -> list[Mistake]:
        try:
            rulebook(game).read_house_rules(rest)
        except BadRules as error:
            return error.mistakes
        return []

    return min(map(mistakes, GAMES), key=len)
