"""How house rules for Dixit differ from the usual ones, for set-up's summary."""

from collections.abc import Iterator

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.i18n import AnyText, say, wording

_NUMBERS = {
    "target_score": wording("first to {value}"),
    "hand_size": wording("hands of {value}"),
    "cards_given": wording("each gives {value}"),
    "votes": wording("votes each: {value}"),
}


def differences(rules: Rules, usual: Rules) -> Iterator[AnyText]:
    yield from (text(value=rules[key]) for key, text in _NUMBERS.items() if rules[key] != usual[key])
    scoring, usual_scoring = dict(rules["scoring"]), dict(usual["scoring"])
    cap, usual_cap = scoring.pop("vote_bonus_cap", None), usual_scoring.pop("vote_bonus_cap", None)
    if scoring != usual_scoring:
        yield say("its own scoring")
    if cap != usual_cap:
        yield say("at most {cap} a round from votes", cap=cap)
