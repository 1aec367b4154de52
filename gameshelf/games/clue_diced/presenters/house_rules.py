"""How house rules for Clue Diced differ from the usual ones, for set-up's summary."""

from collections.abc import Iterator

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.games.clue_diced.presenters.display_names import FACES, ROLES
from gameshelf.i18n import AnyText, say, series
from gameshelf.presenters.setup.house_rules import die_summary


def differences(rules: Rules, usual: Rules) -> Iterator[AnyText]:
    if rules["characters"] != usual["characters"]:
        yield say("other names for the suspects")
    if rules["roles"] != usual["roles"]:
        yield say("roles: {roles}", roles=series([ROLES[role] for role in rules["roles"]]))
    if sorted(rules["bonus_die"]) != sorted(usual["bonus_die"]):
        names = {face.value: name for face, name in FACES.items()}
        yield say("bonus die: {faces}", faces=die_summary(rules["bonus_die"], names))
