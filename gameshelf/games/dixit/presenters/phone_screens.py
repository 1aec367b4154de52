"""Dixit's screens on a phone. The scripts in `../phone/` draw these blocks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap

from gameshelf.decks.deck import Card, cards_by_id
from gameshelf.decks.skins import back_for
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters import second_person, status_text
from gameshelf.games.dixit.presenters.highlights import Highlight, highlights
from gameshelf.games.dixit.presenters.presenter import DICTATE, hand_key, slot_key
from gameshelf.games.dixit.presenters.summary import summary_of
from gameshelf.games.dixit.presenters.table_cards import YOUR_CARD, YOUR_VOTE, TableCard, table_cards
from gameshelf.i18n import AnyText, Message, say, say_n
from gameshelf.presenters.panel import PanelStep
from gameshelf.presenters.phone_blocks import Area, Block, PlayerRow, RowsBlock, StripBlock, TextBlock
from gameshelf.presenters.phone_screens import PhoneScreens, Tab, chip, winners
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.snapshot import Snapshot

ROUNDS_KEPT = 10  # So that a message stays small however long the game.
_STORIES_WATCHED = 3  # A watcher has these in place of a hand.


@dataclass(frozen=True)
class ClueBlock(Block):
    text: AnyText
    storyteller: Seat
    byline: AnyText
    area: Area = field(default="answer", kw_only=True)


@dataclass(frozen=True)
class ShownBlock(Block):
    """One card in a `CardsBlock` row. It is a block so that its JSON is cached for all the phones."""

    card: str
    option: str = ""  # It can be picked when the step has an option with this key.
    label: AnyText = ""
    owner: Seat | None = None
    is_marked: bool = False
    voters: tuple[Seat, ...] = ()
    about: AnyText = ""  # For a screen reader.


@dataclass(frozen=True)
class CardsBlock(Block):
    group: str  # Names the row for the zoom.
    cards: tuple[ShownBlock, ...]
    caption: AnyText = ""  # Over the zoom.
    is_numbered: bool = True


@dataclass(frozen=True)
class HandBlock(Block):
    """Shows the seat's cards. After a `CoverBlock` it stays hidden until asked for, as a helper may hold the phone."""

    blocks: tuple[Block, ...]
    uncover: Message = say("Show my cards")


@dataclass(frozen=True)
class CoverBlock(Block):
    """In place of the hand, while someone else types the clue."""

    cards: int
    back: str


@dataclass(frozen=True)
class GivenBlock(Block):
    text: AnyText
    cards: tuple[str, ...]


@dataclass(frozen=True)
class VerdictBlock(Block):
    text: AnyText
    gain: AnyText
    explanation: AnyText
    area: Area = field(default="answer", kw_only=True)


@dataclass(frozen=True)
class StoryBlock(Block):
    """An earlier round in a line, which opens its cards."""

    group: str
    cards: tuple[str, ...]
    caption: AnyText
    at: int  # The storyteller's card.
    storyteller: Seat
    text: AnyText
    is_numbered: bool = True
    title: AnyText = ""


@dataclass(frozen=True)
class _Common:
    """What is the same on every phone."""

    strip: Block
    standings: Block
    stories: tuple[StoryBlock, ...]  # The latest first.
    owners_and_voters: tuple[AnyText, ...]  # By slot, once the cards are revealed.


class DixitPhone(PhoneScreens[DixitView]):
    suspense = say("The votes are being turned over on the big screen.")

    def __init__(self, presenter: Presenter[DixitView]) -> None:
        super().__init__(presenter)
        self._cards = cards_by_id(presenter.plan.decks)
        self._back = back_for("backs/dixit", presenter.plan.decks)
        self._common: tuple[object, _Common] | None = None

    def play(self, snapshot: Snapshot[DixitView], step: PanelStep) -> Sequence[Block]:
        view = snapshot.view
        common = self._common_to_all(view)
        clue = _clue(view)
        if view.outcome:
            title = TextBlock(say("The last round"), "heading")
            last = [title, *clue, *_revealed(view, common.owners_and_voters)] if view.revealed else []
            return [
                TextBlock(say("Final scores"), area="question"),
                *_ending(view),
                *([] if view.rules.is_together else [_without_reasons(common.standings)]),
                *starmap(_highlight, enumerate(highlights(view))),
                *(replace(block, area="stage") for block in last),
            ]
        if step.key == DICTATE:
            return [CoverBlock(len(view.tellable), self._back)]
        if view.revealed:
            return [common.strip, *clue, *_revealed(view, common.owners_and_voters)]
        if view.seat is None and not view.table:
            goal = TextBlock(self.presenter.goal(view))
            return [common.strip, *clue, *(common.stories[:_STORIES_WATCHED] or [goal])]
        cards = HandBlock((_table(view),)) if view.table else _hand(view)
        if view.rules.is_open:
            cards = replace(cards, uncover=say("Show the table"))
        if view.clue is None and not snapshot.prompts and view.rounds and view.rounds[-1].explanation:
            # The table has gone on, perhaps before this player looked down.
            return [common.strip, common.stories[0], cards]
        return [common.strip, *clue, cards]

    def waiting(self, view: DixitView) -> AnyText:
        told = view.revealed if view.phase is not Phase.EXPLAIN else None
        return second_person.verdict(view, told) if told else ""

    def tabs(self, snapshot: Snapshot[DixitView]) -> Sequence[Tab]:
        view = snapshot.view
        title = say("Round {number} · first to {target}", number=view.turn, target=view.rules.target_score)
        common = self._common_to_all(view)
        so_far = [TextBlock(say("Stories so far"), "heading"), *common.stories] if common.stories else []
        return [
            *([] if view.rules.is_open or view.seat is None else [Tab("hand", say("Hand"), "cards", [_hand(view)])]),
            Tab("scores", say("Scores"), "star", [TextBlock(title, "heading"), common.standings, *so_far]),
        ]

    def pictures(self, view: DixitView) -> Mapping[str, Card]:
        earlier = (card for told in view.rounds[-ROUNDS_KEPT:] for card in told.table)
        best = (each.card for each in highlights(view)) if view.outcome else ()
        shown = (*view.hand, *view.played, *view.table, *earlier, *best)
        return {card: self._cards[card] for card in shown if card in self._cards}

    def _common_to_all(self, view: DixitView) -> _Common:
        """Cached, so that it is made once for each move rather than for each phone."""
        basis = view.players, view.scores, view.waiting, view.rounds, view.phase
        if not self._common or self._common[0] != basis:
            rounds = reversed(list(enumerate(view.rounds))[-ROUNDS_KEPT:])
            stories, told = tuple(_story(view, *each) for each in rounds), view.revealed
            owners_and_voters = (
                tuple(status_text.owner_and_voters(view, told, at + 1) for at in range(len(told.table))) if told else ()
            )
            self._common = basis, _Common(_strip(view), _standings(view), stories, owners_and_voters)
        return self._common[1]


def _story(view: DixitView, number: int, told: Round) -> StoryBlock:
    text = told.explanation or status_text.verdict(view, told)
    return StoryBlock(f"round-{number}", told.table, status_text.clue(told.clue), told.slot - 1, told.storyteller, text)


def _highlight(kind: int, moment: Highlight) -> StoryBlock:
    clue, title = status_text.clue(moment.told.clue), moment.title
    return StoryBlock(f"best-{kind}", (moment.card,), clue, 0, moment.seat, moment.text, is_numbered=False, title=title)


def _ending(view: DixitView) -> list[Block]:
    if not view.rules.is_together:
        return [winners(view)]
    summary = summary_of(view)
    return [replace(winners(view), text=summary.verdict()), TextBlock(summary.memorable_line(), "lead")]


def _strip(view: DixitView) -> Block:
    if view.rules.is_together:
        return TextBlock(status_text.race(view), "heading")
    chips = (
        chip(view, seat, str(score), say_n("{count} point", "{count} points", score))
        for seat, score in enumerate(view.scores)
    )
    return StripBlock(tuple(chips))


def _without_reasons(standings: Block) -> Block:
    """So that twelve final scores fit on one screen."""
    assert isinstance(standings, RowsBlock)
    return RowsBlock(tuple(replace(row, status="") for row in standings.rows))


def _clue(view: DixitView) -> list[Block]:
    if view.clue is None or view.storyteller is None:
        return []
    name = status_text.name(view, view.storyteller)
    byline = say("You are the storyteller") if view.seat == view.storyteller else say("Storyteller: {name}", name=name)
    return [ClueBlock(status_text.clue(view.clue), view.storyteller, byline)]


def _caption(view: DixitView) -> AnyText:
    return "" if view.clue is None else status_text.clue(view.clue)


def _hand(view: DixitView) -> HandBlock:
    cards = CardsBlock(
        "hand", tuple(ShownBlock(card, hand_key(card)) for card in view.hand), _caption(view), is_numbered=False
    )
    if not view.played or view.phase not in (Phase.GIVE, Phase.LAY):
        return HandBlock((cards,))
    given = GivenBlock(say("Your story’s card") if view.seat == view.storyteller else say("You gave"), view.played)
    return HandBlock((given, cards))


def _table(view: DixitView) -> CardsBlock:
    def shown(laid: TableCard) -> ShownBlock:
        if laid.has_own_vote:
            return ShownBlock(laid.card, label=say("Your guess") if view.seat is None else YOUR_VOTE, is_marked=True)
        return ShownBlock(laid.card, slot_key(laid.slot), YOUR_CARD if laid.is_own else "")

    return CardsBlock("table", tuple(map(shown, table_cards(view))), _caption(view))


def _revealed(view: DixitView, owners_and_voters: Sequence[AnyText]) -> list[Block]:
    told = view.revealed
    assert told

    def shown(laid: TableCard) -> ShownBlock:
        label = "" if laid.owner is None else say("You") if laid.owner == view.seat else view.players[laid.owner]
        return ShownBlock(
            laid.card, "", label, laid.owner, laid.is_sought, laid.voters, owners_and_voters[laid.slot - 1]
        )

    text = second_person.verdict(view, told) or status_text.verdict(view, told)
    verdict = VerdictBlock(text, _own_result(view, told), status_text.explanation(view))
    return [verdict, CardsBlock("table", tuple(map(shown, table_cards(view))), _caption(view))]


def _own_result(view: DixitView, told: Round) -> AnyText:
    if view.seat is not None:
        return status_text.score_reason(view, told, view.seat)
    if view.vote is None:
        return ""
    return say("Found it") if view.vote == told.slot else say("Missed it")


def _standings(view: DixitView) -> Block:
    if view.rules.is_together:
        return _strip(view)

    def row(seat: Seat, score: int) -> PlayerRow:
        reason = status_text.score_reason(view, view.rounds[-1], seat) if view.rounds else ""
        return PlayerRow(seat, reason, str(score), min(1, score / view.rules.target_score))

    return RowsBlock(tuple(row(*each) for each in sorted(enumerate(view.scores), key=lambda each: -each[1])))
