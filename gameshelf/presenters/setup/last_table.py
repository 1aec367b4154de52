"""The plan that set-up opens with, and what it keeps in the settings for next time."""

from dataclasses import replace
from statistics import median_low

from gameshelf.decks.built_in_files import built_in_folders
from gameshelf.engine.rulefile import tree
from gameshelf.errors import BadInput
from gameshelf.i18n import Language
from gameshelf.presenters.setup.default_names import default_name, with_new_bot
from gameshelf.storage.plans import COLOURS, Driver, Plan, Player, known_language
from gameshelf.storage.rulebooks import rulebook
from gameshelf.storage.settings import Settings

_MOST_SEATS_AT_FIRST = 4


def opening_plan(game: str, settings: Settings, language: Language) -> Plan:
    """Clues are in `language`, the window's, unless another was chosen for the last table."""
    plan = _last_table(game, settings) or _first_table(game, language)
    clue_language = known_language(settings.clue_language or language.code)
    return replace(plan, language=clue_language) if rulebook(game).game.uses_deck else plan


def keep_for_next_setup(plan: Plan, settings: Settings) -> None:
    settings.last_tables[plan.game] = plan.encode()


def remember_table(plan: Plan, settings: Settings, language: Language) -> None:
    """For a game that starts: its plan is kept, and also its clues' language."""
    keep_for_next_setup(plan, settings)
    if rulebook(plan.game).game.uses_deck:
        settings.clue_language = "" if plan.language == known_language(language.code) else plan.language


def _last_table(game: str, settings: Settings) -> Plan | None:
    """With every person back at the computer."""
    book = rulebook(game)
    try:
        last = Plan.decode(settings.last_tables[game])
        house_rules = book.read_house_rules(tree.from_value(last.house_rules))
    except (BadInput, KeyError, TypeError, ValueError):
        return None  # Never played, or the settings were edited by hand.
    is_seated = any(len(last.players) in book.player_counts(variant) for variant in book.variants)
    if last.game != game or last.variant not in book.variants or not is_seated:
        return None
    players = tuple(replace(each, driver=Driver.AT_COMPUTER) if each.is_person else each for each in last.players)
    return replace(last, players=players, house_rules=house_rules)


def _first_table(game: str, language: Language) -> Plan:
    """One person, a few bots and all the built-in decks."""
    book = rulebook(game)
    middle_count = median_low(book.player_counts())
    decks = tuple(built_in_folders()) if book.game.uses_deck else ()
    plan = Plan(game, book.variants[0], (Player(default_name(0, language), COLOURS[0]),), decks=decks)
    while len(plan.players) < min(_MOST_SEATS_AT_FIRST, middle_count):
        plan = with_new_bot(plan)
    return plan
