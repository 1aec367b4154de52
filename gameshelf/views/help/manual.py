"""A game's How to play, for the window and for phones."""

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.presenters.blocks import Block, Passage, Text
from gameshelf.storage.character_names import rules_with_own_names
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.manual_chapter import Chapter


def chapters_of(entry: WindowEntry, rules: Rules | None = None, player_count: int | None = None) -> list[Chapter]:
    book = rulebook(entry.id)
    chapters = entry.views().chapters
    return list(
        chapters(rules or rules_with_own_names(entry.id, book.variants[0], player_count), player_count, rules is None)
    )


def phone_manual(entry: WindowEntry, rules: Rules, player_count: int) -> list[Block]:
    """The same words, for each phone to have in its own language."""
    blocks: list[Block] = []
    for chapter in chapters_of(entry, rules, player_count):
        if chapter.on_phones:
            blocks.append(Text(chapter.title, "heading"))
            blocks += [Passage(each.text, each.lead, each.is_ruling) for each in chapter.paragraphs if each.on_phones]
    return blocks
