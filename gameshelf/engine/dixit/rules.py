"""Dixit's hand size, target and scoring table, as a rules file gives them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from gameshelf.engine.rulefile.schema import Choice, Flaw, Rules, Section, Whole
from gameshelf.i18n import say, say_n, wording


class Play(StrEnum):
    """The way to play. Rules with no `play` key are for the usual game."""

    USUAL = auto()
    OPEN = auto()  # Nobody has a hand: the storyteller picks from the table.
    TOGETHER = auto()  # Two players against the deck.


_POINTS = Whole(0, 100)
SCHEMA = Section(
    {
        "play": Choice(wording("unknown way to play {name}"), [Play.OPEN.value, Play.TOGETHER.value]),
        "table_size": Whole(4, 12),
        "pile_cards": Whole(1, 8),
        "hand_size": Whole(1, 12),
        "cards_given": Whole(1, 3),
        "votes": Whole(1, 2),
        "target_score": Whole(1, 1000),
        "scoring": Section(
            {
                "all_found": Section(dict.fromkeys(("storyteller", "finder"), _POINTS)),
                "none_found": Section(dict.fromkeys(("storyteller", "other", "other_per_vote"), _POINTS)),
                "some_found": Section(
                    dict.fromkeys(("storyteller", "finder", "finder_per_vote", "other_per_vote"), _POINTS)
                ),
                "vote_bonus_cap": Whole(0, 100, nullable=True),
                "single_vote": _POINTS,
            }
        ),
    }
)


@dataclass(frozen=True, slots=True)
class Points:
    """One row of the scoring table. An "other" is a voter who missed the storyteller's card."""

    storyteller: int
    finder: int = 0
    other: int = 0
    finder_per_vote: int = 0
    other_per_vote: int = 0


@dataclass(frozen=True, slots=True)
class DixitRules:
    title: str
    hand_size: int
    cards_given: int
    target_score: int
    all_found: Points
    none_found: Points
    some_found: Points
    vote_bonus_cap: int | None
    votes: int  # The most that a voter may cast.
    single_vote: int
    play: Play
    table_size: int  # At the open table.
    pile_cards: int  # Laid with the players' cards, in Together.

    @classmethod
    def of(cls, rules: Rules) -> Self:
        scoring, play = rules["scoring"], Play(rules.get("play", Play.USUAL))
        return cls(
            title=rules["title"],
            hand_size=0 if play is Play.OPEN else rules["hand_size"],
            cards_given=0 if play is Play.OPEN else rules["cards_given"],
            target_score=rules["target_score"],
            all_found=Points(**scoring["all_found"]),
            none_found=Points(**scoring["none_found"]),
            some_found=Points(**scoring["some_found"]),
            vote_bonus_cap=scoring["vote_bonus_cap"],
            votes=rules["votes"],
            single_vote=scoring["single_vote"],
            play=play,
            table_size=rules["table_size"] if play is Play.OPEN else 0,
            pile_cards=rules["pile_cards"] if play is Play.TOGETHER else 0,
        )

    @property
    def is_open(self) -> bool:
        return self.play is Play.OPEN

    @property
    def is_together(self) -> bool:
        return self.play is Play.TOGETHER

    @property
    def boldness(self) -> int:
        """What a finder gains by casting one vote where two were allowed."""
        return self.single_vote if self.votes > 1 else 0

    def slots(self, player_count: int) -> int:
        return self.table_size or 1 + (player_count - 1) * self.cards_given + self.pile_cards

    def cards_needed(self, player_count: int) -> int:
        return player_count * self.hand_size + self.table_size + self.slots(player_count)

    def flaws(self, player_count: int) -> Iterator[Flaw]:
        if self.is_together:  # Its scoring is fixed, so it can always be won.
            for key, value in (("cards_given", self.cards_given), ("votes", self.votes)):
                if value != 1:
                    yield Flaw.of(key, say("must be 1 in the variant together, not {found}", found=value))
            return
        if self.cards_given > self.hand_size:
            yield Flaw(
                ("cards_given", "hand_size"),
                say_n(
                    "cards_given ({given}) is more than hand_size ({held}) with {count} player,"
                    " so nobody could give their cards",
                    "cards_given ({given}) is more than hand_size ({held}) with {count} players,"
                    " so nobody could give their cards",
                    player_count,
                    given=self.cards_given,
                    held=self.hand_size,
                ),
            )
        votes_count = self.vote_bonus_cap != 0
        if not self.boldness and not any(
            row.storyteller or row.finder or row.other or (votes_count and (row.finder_per_vote or row.other_per_vote))
            for row in (self.all_found, self.none_found, self.some_found)
        ):
            yield Flaw.of("scoring", say("every score is 0, so nobody can reach target_score and win"))

    def dead_ends(self, player_count: int) -> Iterator[Flaw]:
        if not self.is_together and not any(self._points_within_reach(player_count)):
            problem = say_n(
                "with {count} player no round can give a point, so nobody can reach target_score and win",
                "with {count} players no round can give a point, so nobody can reach target_score and win",
                player_count,
            )
            yield Flaw.of("scoring", problem)

    def _points_within_reach(self, player_count: int) -> Iterator[int]:
        """The points for each possible outcome of a vote. If one is missing here, winnable rules may be refused."""
        for row in (self.all_found, self.none_found, self.some_found):
            yield from (row.storyteller, row.finder, row.other)
        yield self.boldness
        if self.vote_bonus_cap != 0 and not self.is_open:
            yield from (self.none_found.other_per_vote, self.some_found.finder_per_vote)
            # With one vote each, that takes three voters: one finds the card, one misses it, and one is fooled.
            if player_count - 1 >= 3 or self.votes > 1:
                yield self.some_found.other_per_vote
