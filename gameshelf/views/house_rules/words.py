"""House rules in a few words."""

from collections import Counter
from collections.abc import Iterator

from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.storage.plans import Plan
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.clue_diced.words import bonus_name, role_name
from gameshelf.views.kit.words import tr


def summary(plan: Plan) -> str:
    """What differs from the shipped rules at this table."""
    usual = rulebook(plan.game).resolve(plan.variant, len(plan.players))
    text = " · ".join(_differences(plan.rules, usual)) or tr("the same as the usual rules at this table")
    return text[:1].upper() + text[1:]


def _differences(rules: Rules, usual: Rules) -> Iterator[str]:
    wordings = {
        "target_score": tr("first to {value}"),
        "hand_size": tr("hands of {value}"),
        "cards_given": tr("each gives {value}"),
        "players": tr("{value[min]} to {value[max]} players"),
        "characters": tr("other names for the suspects"),
    }
    yield from (text.format(value=rules[key]) for key, text in wordings.items() if rules.get(key) != usual.get(key))
    if rules.get("roles") != usual.get("roles"):
        yield tr("roles: {roles}").format(roles=tr(", ").join(map(role_name, rules["roles"])))
    if (sides := Counter[str](rules.get("bonus_die", ()))) != Counter(usual.get("bonus_die", ())):
        faces = (f"{sides[face]} × {bonus_name(face)}" for face in Face if sides[face])
        yield tr("bonus die: {faces}").format(faces=tr(", ").join(faces))
    scoring, usual_scoring = dict(rules.get("scoring", {})), dict(usual.get("scoring", {}))
    cap, usual_cap = scoring.pop("vote_bonus_cap", None), usual_scoring.pop("vote_bonus_cap", None)
    if scoring != usual_scoring:
        yield tr("its own scoring")
    if cap != usual_cap:
        yield tr("at most {cap} a round from votes").format(cap=cap)
