"""The best moments of a game of Dixit."""

from collections import defaultdict
from dataclasses import dataclass

from gameshelf.engine.dixit.scoring import Result, Round
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters import status_text
from gameshelf.i18n import AnyText, say, say_n


@dataclass(frozen=True)
class Highlight:
    title: AnyText
    told: Round
    slot: int  # The card to show.
    seat: Seat  # Whose moment it is.
    text: AnyText

    @property
    def card(self) -> str:
        return self.told.table[self.slot - 1]


def highlights(view: DixitView) -> list[Highlight]:
    """A game may lack any of them. Of equals, the latest is taken."""
    if view.rules.is_together:
        return _best_match(view)
    split = _best_split(view)
    return [each for each in (split, _best_decoy(view), _best_pair(view, split)) if each]


def _finders(told: Round) -> list[Seat]:
    return [seat for seat, score in enumerate(told.scores) if score.found]


def _best_match(view: DixitView) -> list[Highlight]:
    """The two cards of a round in which the pair found each other."""
    matched = [told for told in reversed(view.rounds) if told.result is Result.ALL_FOUND]
    if not matched:
        return []
    told = min(matched, key=lambda each: not each.clue)
    teller, partner = told.storyteller, 1 - told.storyteller
    return [
        Highlight(title, told, told.sought_by(1 - seat), seat, status_text.guess(view, told, 1 - seat, is_shown=True))
        for title, seat in ((say("A clue that you shared"), teller), (say("And its answer"), partner))
    ]


def _best_split(view: DixitView) -> Highlight | None:
    voters = len(view.players) - 1
    worked = [told for told in reversed(view.rounds) if told.result is Result.SOME_FOUND]
    if not worked:
        return None
    told = min(worked, key=lambda each: (abs(2 * len(_finders(each)) - voters), not each.clue))
    text = say_n(
        "{count} of {voters} found {name}’s card.",
        "{count} of {voters} found {name}’s card.",
        len(_finders(told)),
        voters=voters,
        name=status_text.name(view, told.storyteller),
    )
    return Highlight(say("The clue that split the table"), told, told.slot, told.storyteller, text)


def _best_decoy(view: DixitView) -> Highlight | None:
    slots = [(told, slot) for told in reversed(view.rounds) for slot in range(1, len(told.table) + 1)]
    decoys = [(told, slot) for told, slot in slots if slot != told.slot and told.voters(slot)]
    if not decoys:
        return None
    told, slot = max(decoys, key=lambda each: len(each[0].voters(each[1])))
    if (owner := told.owners[slot - 1]) is None:
        text = say_n("This card fooled {count} player.", "This card fooled {count} players.", len(told.voters(slot)))
        return Highlight(say("The most convincing decoy"), told, slot, told.storyteller, text)
    text = say_n(
        "{name}’s card fooled {count} player.",
        "{name}’s card fooled {count} players.",
        len(told.voters(slot)),
        name=status_text.name(view, owner),
    )
    return Highlight(say("The most convincing decoy"), told, slot, owner, text)


def _best_pair(view: DixitView, split: Highlight | None) -> Highlight | None:
    """Whoever found one storyteller's cards most often, and best when few others did."""
    finds: defaultdict[tuple[Seat, Seat], list[Round]] = defaultdict(list)
    for told in reversed(view.rounds):
        for finder in _finders(told):
            finds[finder, told.storyteller].append(told)
    if not finds:
        return None

    def merit(pair: tuple[Seat, Seat]) -> tuple[int, int]:
        return len(finds[pair]), -sum(len(_finders(told)) for told in finds[pair])

    finder, storyteller = pair = max(finds, key=merit)
    told = min(finds[pair], key=lambda each: (split is not None and each is split.told, len(_finders(each))))
    who, whom = status_text.name(view, finder), status_text.name(view, storyteller)
    if len(finds[pair]) == len(_finders(told)) == 1:
        text = say("Only {finder} understood {name}.", finder=who, name=whom)
    elif len(finds[pair]) == 1:
        text = say("{finder} understood {name}.", finder=who, name=whom)
    else:
        text = say_n(
            "{finder} found {count} of {name}’s cards.",
            "{finder} found {count} of {name}’s cards.",
            len(finds[pair]),
            finder=who,
            name=whom,
        )
    return Highlight(say("Who understood whom"), told, told.slot, finder, text)
