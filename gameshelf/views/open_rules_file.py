"""A rules file that is opened with the app, or dropped on its window."""

from pathlib import Path

from gameshelf.engine.rulefile.schema import BadRules, Rules
from gameshelf.i18n import isolated, shortened
from gameshelf.presenters.setup.house_rules import with_house_rules
from gameshelf.presenters.setup.last_table import keep_for_next_setup
from gameshelf.storage import house_rules
from gameshelf.views.house_rules.mistakes_dialog import show_mistakes
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.theme import tuning


def adopt_rules_file(shell: Shell, path: Path) -> None:
    """Raises `BadInput` only if the copy cannot be stored."""
    try:
        file = house_rules.adopt(path)
    except BadRules as error:
        _refuse(shell, path, error)
        return
    page = shell.page
    if isinstance(page, Page) and page.take_house_rules(file.rules):
        message = tr("“{title}” is on your list of house rules.")
    else:
        message = _set_up_with(shell, file.rules)
    shell.say(message.format(title=shortened(file.title, 60)))


def _set_up_with(shell: Shell, rules: Rules) -> str:
    """Opens set-up with these rules, unless that would interrupt something. Returns what to tell the user."""
    plan = with_house_rules(shell.evening.opening_plan(rules["game"], shell.settings, tuning.language), rules)
    # An open dialog may be listing the mistakes of another file from the same drop.
    if (isinstance(shell.page, Page) and shell.page.is_a_game) or top_overlay(shell):
        keep_for_next_setup(plan, shell.settings)
        shell.settings_changed()
        return tr("“{title}” will be ready when you next set up a game.")
    shell.show_setup(plan.game, plan)
    return tr("“{title}” is on your list of house rules.")


def _refuse(shell: Shell, path: Path, error: BadRules) -> None:
    if shell.page is None:
        shell.show_launcher()
    intro = tr("{file} has not joined your house rules. Mend it, then drop it here again.")
    show_mistakes(shell, intro.format(file=isolated(path.name)), error.mistakes)
