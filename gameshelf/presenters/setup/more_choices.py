"""The settings under set-up's "More choices", and the line that says which are on."""

from collections.abc import Sequence

from gameshelf.i18n import AnyText, dotted, say, say_n
from gameshelf.presenters.game_box import GameBox, TableSetting
from gameshelf.storage.plans import LANGUAGES, TIMERS, Plan

_LANGUAGE = TableSetting(
    key="language",
    title=say("Language of the clues"),
    meaning=say("Bots hear and tell clues in it."),
    values=LANGUAGES,
)
_TIMER = TableSetting(
    key="timer",
    title=say("Gentle timer"),
    meaning=say("Reminds whoever is slow, and offers a bot for that move. It never moves for anyone by itself."),
    values={each: say_n("{count} second", "{count} seconds", each) if each else say("Off") for each in TIMERS},
)


def settings_offered(box: GameBox, plan: Plan) -> tuple[TableSetting, ...]:
    own = (setting for setting in box.settings if setting.is_offered(plan))
    return (*([_LANGUAGE] if plan.cards_needed else []), *own, _TIMER)


def settings_summary(settings: Sequence[TableSetting], plan: Plan) -> AnyText:
    """Names those that are not at their defaults."""
    return dotted([text for setting in settings if (text := _unless_default(setting, plan))])


def _unless_default(setting: TableSetting, plan: Plan) -> AnyText:
    value = setting.value_in(plan)
    if not setting.values:
        return setting.title if value else ""
    if value == next(iter(setting.values)):
        return ""
    return say("{choice}: {value}", choice=setting.title, value=setting.values[value])
