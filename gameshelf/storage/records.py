"""Turns a header into a match, and a record file into the match that it tells of."""

import json
from functools import lru_cache
from pathlib import Path

from gameshelf.engine.match import Match
from gameshelf.engine.record import Header, read_lines
from gameshelf.engine.rulefile import tree
from gameshelf.engine.rulefile.schema import BadRules, Rules
from gameshelf.errors import BadInput
from gameshelf.i18n import say, series
from gameshelf.storage.files import read_limited
from gameshelf.storage.rulebooks import rulebook

LARGEST_RECORD = 20 * 1024 * 1024


def begin_match(header: Header) -> Match:
    rules = _rules_in_force(header.game, header.variant, len(header.players), json.dumps(header.rules))
    return Match(rulebook(header.game).game(header, rules), header)


@lru_cache(maxsize=32)
def _rules_in_force(game: str, variant_name: str, player_count: int, house_json: str) -> Rules:
    """Cached, since a household plays most of its games by the same rules, and checking them is slow."""
    book = rulebook(game)
    variant = book.variant_named(variant_name)
    try:
        house = book.read_house_rules(tree.from_value(json.loads(house_json)), variant)
    except BadRules as error:
        mistakes = series([each.message for each in error.mistakes])
        raise BadInput(say("the header's rules: {mistakes}", mistakes=mistakes)) from error
    if house.get("extends", variant) != variant:
        raise BadInput(
            say(
                "the header's rules extend {base}, but its variant is {variant}", base=house["extends"], variant=variant
            )
        )
    return book.resolve(variant, player_count, house)


def read_match(path: Path) -> Match:
    """Replays a record, checking every move. The file is only read."""
    try:
        return parse_match(read_limited(path, LARGEST_RECORD, say("the file is larger than the limit of 20 MB")))
    except BadInput as error:
        error.file = path
        raise


def parse_match(data: bytes) -> Match:
    match: Match | None = None
    for number, line in read_lines(data):
        try:
            if match is None:
                match = begin_match(Header.decode(line))
            else:
                match.play(match.decode(line))
        except BadInput as error:
            error.line = number
            raise
    assert match  # `read_lines` refuses a file with no line.
    return match
