"""What an album says, for its web page and its pictures alike."""

from dataclasses import dataclass

from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters import status_text
from gameshelf.games.dixit.presenters.highlights import Highlight, highlights
from gameshelf.games.dixit.presenters.summary import summary_of
from gameshelf.games.dixit.presenters.table_cards import THE_DECK
from gameshelf.i18n import AnyText, all_of, say

_CARDS_IN_A_FAN = 5
_MOST_IN_A_ROW = 6


@dataclass(frozen=True)
class AlbumScore:
    seat: Seat | None  # None for the deck, in Together.
    name: AnyText
    total: int
    reason: AnyText = ""


@dataclass(frozen=True)
class AlbumCard:
    card: str
    owner: Seat | None
    votes: AnyText
    is_told: bool


@dataclass(frozen=True)
class RoundPage:
    heading: AnyText
    clue: AnyText
    cards: tuple[AlbumCard, ...]
    verdict: AnyText
    storyteller: Seat
    explanation: str
    scores: tuple[AlbumScore, ...]

    @property
    def cards_across(self) -> int:
        """A crowded table takes two rows."""
        return len(self.cards) if len(self.cards) <= _MOST_IN_A_ROW else -(-len(self.cards) // 2)


@dataclass(frozen=True)
class EndingPage:
    fan: tuple[str, ...]  # The last cards told.
    result: AnyText
    standings: tuple[AlbumScore, ...]
    understanding: AnyText  # This and the next may be empty.
    early_end: AnyText
    highlights: tuple[Highlight, ...]


def ending_page(view: DixitView) -> EndingPage:
    summary, is_together = summary_of(view), view.rules.is_together
    standings = [AlbumScore(seat, view.players[seat], score) for seat, score in summary.ranking()]
    if is_together:
        standings.append(AlbumScore(None, THE_DECK, view.misses))
    return EndingPage(
        tuple(told.card for told in view.rounds[-_CARDS_IN_A_FAN:]),
        summary.result(),
        tuple(standings),
        summary.memorable_line() if is_together else "",
        summary.early_end() if summary.is_stopped else "",
        tuple(highlights(view)),
    )


def round_pages(view: DixitView) -> list[RoundPage]:
    pages, totals = [], [0] * len(view.players)
    for number, told in enumerate(view.rounds, start=1):
        totals = [total + score.points for total, score in zip(totals, told.scores, strict=True)]
        scores = (
            AlbumScore(seat, view.players[seat], total, status_text.score_reason(view, told, seat))
            for seat, total in enumerate(totals)
        )
        pages.append(
            RoundPage(
                say("Round {number} · told by {name}", number=number, name=view.players[told.storyteller]),
                status_text.clue(told.clue),
                tuple(_album_card(view, told, slot) for slot in range(1, len(told.table) + 1)),
                status_text.verdict(view, told),
                told.storyteller,
                told.explanation or "",
                tuple(scores),
            )
        )
    return pages


def _album_card(view: DixitView, told: Round, slot: int) -> AlbumCard:
    voters = [view.players[seat] for seat in told.voters(slot)]
    votes = say("Picked by {names}", names=all_of(voters)) if voters else say("No votes")
    return AlbumCard(told.table[slot - 1], told.owners[slot - 1], votes, slot == told.slot)
