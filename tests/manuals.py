"""A game's manual under given rules, and its text."""

from gameshelf.games.catalogue import GAMES
from gameshelf.presenters.manual import manual_chapters
from gameshelf.storage.rulebooks import parse_house_rules, rulebook

EXTREME_HOUSE_RULES = [
    ("dixit", "hand_size: 1\ncards_given: 1\ntarget_score: 1"),
    ("dixit", "hand_size: 12\ncards_given: 3\ntarget_score: 1000"),
    ("clue-diced", "roles: [driver, brains]\nbonus_die: [finger]"),
]


def manual(game, variant=None, count=None, house=""):
    house = parse_house_rules(f"game: {game}\n{house}".encode())
    return manual_chapters(GAMES[game], variant and rulebook(game).resolve(variant, count, house), count)


def text_of(chapters, *, only_rulings=False):
    paragraphs = (each for chapter in chapters for each in chapter.paragraphs if each.is_ruling or not only_rulings)
    return "\n".join(f"{each.lead!s}: {each.text!s}" for each in paragraphs)
