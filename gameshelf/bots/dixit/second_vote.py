"""Decides whether a bot casts a second vote, where the rules allow one."""

import math

from gameshelf.engine.dixit.rules import DixitRules

_DOUBT = 1.0  # A lead of this much fit makes one card e times as likely as another to be the storyteller's.


def should_cast_second_vote(rules: DixitRules, lead: float) -> bool:
    """`lead` is how much better the first choice fits than the second. A second vote forfeits the bonus for one."""
    odds = math.exp(-max(lead, 0) / _DOUBT)
    return rules.votes > 1 and odds * rules.some_found.finder > rules.boldness
