"""A game's manual for the rules in force, as chapters for the window and as blocks for a phone."""

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.manual_chapter import Chapter
from gameshelf.presenters.phone_blocks import Block, PassageBlock, TextBlock
from gameshelf.storage.character_names import rules_with_own_names
from gameshelf.storage.rulebooks import rulebook


def manual_chapters(entry: GameEntry, rules: Rules | None = None, player_count: int | None = None) -> list[Chapter]:
    """Without `rules` it explains the default variant, and how the others differ."""
    in_force = rules or rules_with_own_names(entry.id, rulebook(entry.id).variants[0], player_count)
    return list(entry.manual(in_force, player_count, is_default=rules is None))


def phone_manual(entry: GameEntry, rules: Rules, player_count: int) -> list[Block]:
    blocks: list[Block] = []
    for chapter in manual_chapters(entry, rules, player_count):
        if chapter.on_phones:
            blocks.append(TextBlock(chapter.phone_title or chapter.title, "heading"))
            blocks += [
                PassageBlock(each.phone_text or each.text, each.lead, each.is_ruling)
                for each in chapter.paragraphs
                if each.on_phones
            ]
    return blocks
