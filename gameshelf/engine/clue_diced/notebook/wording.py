"""The sentences that explain the notebook's marks."""

from functools import lru_cache

from gameshelf.engine.clue_diced.rules import ClueRules, colour_of, role_of
from gameshelf.engine.refusals import Reason
from gameshelf.i18n import AnyText, Message, say, wording, wording_n


class Because(Reason):
    YOU_HOLD = wording("You hold {card}.")
    NOT_DEALT_TO_YOU = wording("You were not dealt {card}.")
    SHOWN_TO_YOU = wording("{player} showed you {card}.")
    PICKED_BY_YOU = wording("Your magnifier found {card} in {player}’s hand.")
    FACE_UP = wording("{card} lies face up in {player}’s hand.")
    SEEN_IN_ENVELOPE = wording("You have seen {card} in the envelope.")
    SEEN_OTHER_IN_ENVELOPE = wording("You have seen the envelope, and it holds {other} instead.")

    PASSED = wording("{player} passed when asked for {cards}.")
    HELD_ELSEWHERE = wording("{player} must hold {card}, so it can be nowhere else.")
    IN_ENVELOPE = wording("{card} must be in the envelope, so nobody holds it.")
    SHOWED_NOT_YOURS = wording("{player} showed {asker} either {card} or {other}, and you hold {other}.")
    SHOWED_NOT_THEIRS = wording("{player} showed {asker} either {card} or {other}, and {holder} holds {other}.")
    SHOWED_ONLY_OPTION = wording("{player} showed {asker} {cards}, and cannot hold {others}.")
    MUST_SHOW_ONLY_OPTION = wording("{player} did not pass on {cards}, and cannot hold {others}.")
    NOBODY_HOLDS = wording("No player can hold {card}, so it is in the envelope.")
    ONLY_HAND_LEFT = wording("{card} is not in the envelope or in any other hand, so {player} holds it.")
    LAST_OF_ROLE = wording("Every other {role} card is ruled out, so {card} is in the envelope.")
    ROLE_TAKEN = wording("The envelope holds only one {role} card, and that is {other}.")
    HAND_FULL = wording("{player}’s whole hand is known: {cards}.")
    HAND_NEEDS_ALL = wording_n(
        "{player} holds {count} card, and all but {cards} are ruled out.",
        "{player} holds {count} cards, and all but {cards} are ruled out.",
    )
    PEEKED = wording("You peeked at a card of {character} in the envelope, and it cannot be {others}.")
    ACCUSED_WRONGLY = wording("{player}’s accusation was wrong, but right about {others}, so {card} was the mistake.")
    NO_ROOM = wording("{cards} can only be in {places}, which leaves no room there for {card}.")
    # Translators: {facts} is one or more whole sentences, such as "Ben showed Ann this card or that one."
    ONE_SPACE_LEFT = wording("{facts} Only one of {player}’s cards is unknown, so it must be {cards}.")
    CANNOT_BE = wording("{player} cannot hold {card}: with the marks so far, that would not fit what happened. {facts}")
    MUST_BE = wording("{player} must hold {card}: with the marks so far, nothing else fits what happened. {facts}")
    CANNOT_BE_IN_ENVELOPE = wording(
        "{card} cannot be in the envelope: with the marks so far, that would not fit what happened. {facts}"
    )
    MUST_BE_IN_ENVELOPE = wording(
        "{card} must be in the envelope: with the marks so far, nothing else fits what happened. {facts}"
    )


class Happened(Reason):
    """Past events, for the `{facts}` field of a reason."""

    SHOWED = wording("{player} showed {asker} {cards}.")
    MUST_SHOW = wording("{player} did not pass on {cards}.")
    PEEKED = wording("You peeked at a card of {character}.")
    ACCUSED = wording("{player} was wrong to accuse {cards}.")


_ROLES = {"brains": say("brains"), "brawn": say("brawn"), "driver": say("driver")}


def role_word(role: str) -> Message:
    """In lower case, for use inside a sentence."""
    return _ROLES[role]


def card_name(rules: ClueRules, card: str) -> Message:
    return _card_name(rules.suspect_name(colour_of(card)), role_of(card))


@lru_cache(maxsize=256)  # A sheet names each card dozens of times.
def _card_name(character: AnyText, role: str) -> Message:
    return say("{character} ({role})", character=character, role=role_word(role))
