"""How house rules for Left Center Right differ from the usual ones, for set-up's summary."""

from collections.abc import Iterator

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.games.left_center_right.presenters.status_text import FACE_NAMES
from gameshelf.i18n import AnyText, say, say_n
from gameshelf.presenters.setup.house_rules import die_summary


def differences(rules: Rules, usual: Rules) -> Iterator[AnyText]:
    if rules["chips"] != usual["chips"]:
        yield say_n("{count} chip each", "{count} chips each", rules["chips"])
    if rules["dice"] != usual["dice"]:
        yield say_n("at most {count} die", "at most {count} dice", rules["dice"])
    if sorted(rules["die"]) != sorted(usual["die"]):
        names = {face.value: name for face, name in FACE_NAMES.items()}
        yield say("sides: {faces}", faces=die_summary(rules["die"], names))
