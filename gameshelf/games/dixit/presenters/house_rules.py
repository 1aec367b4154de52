"""Dixit's house rules in words: set-up's summary, and the hints in the form."""

from collections.abc import Iterator

from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.i18n import AnyText, say, say_n, wording
from gameshelf.presenters.setup.house_rules import value_at

_NUMBERS = {
    "target_score": wording("first to {value}"),
    "hand_size": wording("hands of {value}"),
    "cards_given": wording("each gives {value}"),
    "votes": wording("votes each: {value}"),
    "table_size": wording("{value} cards on the table"),
    "pile_cards": wording("from the pile: {value}"),
}


def differences(rules: Rules, usual: Rules) -> Iterator[AnyText]:
    yield from (text(value=rules[key]) for key, text in _NUMBERS.items() if key in usual and rules[key] != usual[key])
    scoring, usual_scoring = dict(rules["scoring"]), dict(usual["scoring"])
    cap, usual_cap = scoring.pop("vote_bonus_cap", None), usual_scoring.pop("vote_bonus_cap", None)
    if scoring != usual_scoring:
        yield say("its own scoring")
    if cap != usual_cap:
        yield say("at most {cap} a round from votes", cap=cap)


def usual_value_hint(usual: Rules, path: KeyPath) -> AnyText:
    """For an empty box of the form, such as "6, or 7 with 3 players"."""
    value = value_at(usual, path)
    hint: AnyText = say("No limit") if value is None else str(value)
    counts: dict[int, list[int]] = {}  # By a value that differs, the numbers of players that have it.
    for count, layer in usual.get("by_players", {}).items():
        if int(count) <= usual["players"]["max"] and (special := value_at(layer, path)) not in (None, value):
            counts.setdefault(special, []).append(int(count))
    for special, each in counts.items():
        hint = _with_exception(hint, special, each)
    return hint


def _with_exception(usual: AnyText, special: int, counts: list[int]) -> AnyText:
    if len(counts) > 1:
        least, most = min(counts), max(counts)
        return say("{usual}, or {special} with {least}–{most}", usual=usual, special=special, least=least, most=most)
    return say_n(
        "{usual}, or {special} with {count} player",
        "{usual}, or {special} with {count} players",
        counts[0],
        usual=usual,
        special=special,
    )
