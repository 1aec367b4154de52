"""Dixit's sequence of play, and who may see what."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, islice, permutations
from typing import Any, ClassVar, TypeAlias, TypeVar

from gameshelf.engine.dixit.moves import Claim, Deal, DixitReason, Draw, Explain, Give, Lay, Retract, Tell, Vote
from gameshelf.engine.dixit.rules import SCHEMA, DixitRules
from gameshelf.engine.dixit.scoring import Result, Round, score_round
from gameshelf.engine.dixit.state import DixitState, Phase
from gameshelf.engine.dixit.view import (
    Claimed,
    Dealt,
    DixitView,
    Drew,
    Explained,
    Gave,
    Laid,
    Renewed,
    Retracted,
    Revealed,
    Told,
    Voted,
)
from gameshelf.engine.game import Game, leaders
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Move, Seat
from gameshelf.engine.record import Header, required
from gameshelf.engine.refusals import BadTable, IllegalMove, Reason
from gameshelf.engine.rulefile.schema import Flaw, Rules
from gameshelf.engine.trail import Trail
from gameshelf.engine.view import Choice, Notice, Outcome, Prompt
from gameshelf.errors import excerpt
from gameshelf.i18n import say

T = TypeVar("T")
Step: TypeAlias = tuple[DixitState, tuple[Notice, ...]]
Hands: TypeAlias = tuple[tuple[str, ...], ...]
_TOGETHER_LENGTHS = {"short": {"target_score": 3}, "long": {"target_score": 7}}


class Dixit(Game[DixitState]):
    id = "dixit"
    title = say("Dixit")
    moves = (Deal, Claim, Tell, Give, Lay, Vote, Retract, Explain, Draw)
    schema = SCHEMA
    uses_deck = True
    finds_own_start = True
    lengths: ClassVar = {"short": {"target_score": 15}, "long": {"target_score": 45}}
    standalone_variants = ("together",)
    cooperative_variants = ("together",)
    variant_keys = ("play",)

    def __init__(self, header: Header, rules: Rules) -> None:
        super().__init__(header, rules)
        self.rules = DixitRules.of(rules)
        self.deck: tuple[str, ...] = required(header.extras, "deck", tuple[str, ...])
        if (repeated := _repeated(self.deck)) is not None:
            raise BadTable(DixitReason.CARD_TWICE, card=excerpt(repeated))
        if len(self.deck) < (needed := self.rules.cards_needed(len(self.seats))):
            raise BadTable(DixitReason.SMALL_DECK, players=len(self.seats), needed=needed, count=len(self.deck))
        first = header.extras.get("first")
        self._arranged_storyteller = first if type(first) is int and first in self.seats else None

    @classmethod
    def length_rules(cls, variant: str, length: str) -> Rules:
        return (_TOGETHER_LENGTHS if variant == "together" else cls.lengths).get(length, {})

    @classmethod
    def flaws(cls, rules: Rules, player_count: int) -> Iterator[Flaw]:
        return DixitRules.of(rules).flaws(player_count)

    @classmethod
    def dead_ends(cls, rules: Rules, player_count: int) -> Iterator[Flaw]:
        return DixitRules.of(rules).dead_ends(player_count)

    @classmethod
    def cards_needed(cls, rules: Rules, player_count: int) -> int:
        return DixitRules.of(rules).cards_needed(player_count)

    def start(self) -> DixitState:
        count = len(self.seats)
        return DixitState(
            phase=Phase.LAY if self.rules.is_open else Phase.DEAL,
            pile=tuple(sorted(self.deck)),
            hands=((),) * count,
            played=((),) * count,
            votes=(None,) * count,
            second_votes=(None,) * count,
            scores=(0,) * count,
            history=Trail(),
        )

    def prompts(self, state: DixitState) -> tuple[Prompt, ...]:
        return tuple(self._prompt(state, seat) for seat in self.seats if self._is_awaited(state, seat))

    def offers(self, state: DixitState) -> tuple[Prompt, ...]:
        return tuple(_offer(state, seat) for seat in self.seats if _may_retract(state, seat))

    def _prompt(self, state: DixitState, seat: Seat) -> Prompt:
        return Prompt(
            id=_question_id(state, seat),
            seat=seat,
            verbs=(state.phase.value,),
            private=state.phase not in (Phase.CLAIM, Phase.EXPLAIN),
            optional=state.phase is Phase.CLAIM,
            choices=(self._choice(state, seat),),
        )

    def _choice(self, state: DixitState, seat: Seat) -> Choice:
        match state.phase:
            case Phase.TELL:
                cards = state.table if self.rules.is_open else state.hands[seat]
                return Choice(Tell, tuple((card, "") for card in cards), text="clue")
            case Phase.GIVE:
                return Choice(Give, tuple(zip(combinations(state.hands[seat], self.rules.cards_given))))
            case Phase.VOTE:
                slots = tuple(slot for slot, card in enumerate(state.table, start=1) if card not in state.played[seat])
                return Choice(Vote, _ballots(slots, self.rules.votes))
            case Phase.EXPLAIN:
                return Choice(Explain, (("",),), text="text")
            case _:
                return Choice(Claim)

    def _is_awaited(self, state: DixitState, seat: Seat) -> bool:
        match state.phase:
            case Phase.TELL | Phase.EXPLAIN:
                return seat == state.storyteller
            case Phase.GIVE:
                return not state.played[seat]
            case Phase.VOTE:
                return self._is_voter(state, seat) and state.votes[seat] is None
            case _:
                return state.phase is Phase.CLAIM

    def _is_voter(self, state: DixitState, seat: Seat) -> bool:
        return seat != state.storyteller or self.rules.is_together

    def automatic_move(self, state: DixitState, luck: Luck) -> Move | None:
        match state.phase:
            case Phase.DEAL:
                return Deal(self._refill(state, luck))
            case Phase.CLAIM if self._arranged_storyteller is not None:
                return Claim(self._arranged_storyteller)
            case Phase.LAY if self.rules.is_open:
                new = iter(self._from_pile(state, luck))
                return Lay(tuple(next(new) if card is None else card for card in self._staying(state)))
            case Phase.LAY:
                return Lay(tuple(luck.shuffled(sorted(chain(*state.played, self._from_pile(state, luck))))))
            case Phase.DRAW:
                return Draw(self._refill(state, luck))
            case _:
                return None

    def _refill(self, state: DixitState, luck: Luck) -> Hands:
        pile = iter(self._from_pile(state, luck))
        return tuple(tuple(islice(pile, self.rules.hand_size - len(hand))) for hand in state.hands)

    def _from_pile(self, state: DixitState, luck: Luck) -> list[str]:
        """The cards that chance now takes from the pile, in a random order."""
        count = self._wanted_from_pile(state)
        return luck.drawn(self._drawable(state), count) if count else []

    def _wanted_from_pile(self, state: DixitState) -> int:
        if state.phase is not Phase.LAY:
            return sum(self.rules.hand_size - len(hand) for hand in state.hands)
        return self._staying(state).count(None) if self.rules.is_open else self.rules.pile_cards

    def _staying(self, state: DixitState) -> tuple[str | None, ...]:
        """The open table by slot, with None where a new card is due."""
        if not state.revealed:
            return (None,) * self.rules.table_size
        used = state.revealed.used_slots
        return tuple(None if slot in used else card for slot, card in enumerate(state.table, start=1))

    def _must_reshuffle(self, state: DixitState) -> bool:
        return len(state.pile) < self._wanted_from_pile(state)

    def _drawable(self, state: DixitState) -> tuple[str, ...]:
        return tuple(sorted(state.pile + state.discards)) if self._must_reshuffle(state) else state.pile

    def cards_dealt(self, before: DixitState, after: DixitState) -> list[str]:
        return sorted(_in_play(after) - _in_play(before))

    def _apply(self, state: DixitState, move: Move) -> Step:
        if isinstance(move, Retract):
            return self._retract(state, move.by)
        if move.verb() != state.phase:
            both_vote = state.phase is Phase.VOTE and self.rules.is_together
            raise self._illegal(DixitReason.BOTH_VOTE if both_vote else DixitReason[f"{state.phase.name}_FIRST"], state)
        match move:
            case Deal():
                return self._deal(state, move)
            case Claim():
                return replace(state, phase=Phase.TELL, storyteller=move.by), (Notice(Claimed(move.by)),)
            case Tell():
                return self._tell(state, move)
            case Give():
                return self._give(state, move)
            case Lay():
                return self._renew(state, move) if self.rules.is_open else self._lay(state, move)
            case Vote():
                return self._vote(state, move)
            case Explain():
                return self._explain(state, move)
            case _:
                assert isinstance(move, Draw)
                return self._draw(state, move)

    def _deal(self, state: DixitState, deal: Deal) -> Step:
        notice = Notice(Dealt(), {seat: Dealt(hand) for seat, hand in enumerate(deal.hands)})
        return replace(self._after_drawing(state, deal.hands), phase=Phase.CLAIM), (notice,)

    def _tell(self, state: DixitState, tell: Tell) -> Step:
        if tell.by != state.storyteller:
            raise self._illegal(DixitReason.NOT_STORYTELLER, state, tell.by)
        if not self.rules.is_open:
            state = replace(self._after_playing(state, tell.by, (tell.card,)), phase=Phase.GIVE, clue=tell.clue)
        elif tell.card in state.table:
            state = replace(state, phase=Phase.VOTE, clue=tell.clue, played=_with(state.played, tell.by, (tell.card,)))
        else:
            raise IllegalMove(DixitReason.NOT_ON_TABLE, card=excerpt(tell.card))
        return state, (Notice(Told(tell.by, tell.clue), {tell.by: Told(tell.by, tell.clue, tell.card)}),)

    def _give(self, state: DixitState, give: Give) -> Step:
        if give.by == state.storyteller:
            raise self._illegal(DixitReason.STORYTELLER_GIVES, state, give.by)
        if state.played[give.by]:
            raise self._illegal(DixitReason.ALREADY_GAVE, state, give.by)
        if len(give.cards) != self.rules.cards_given:
            raise self._illegal(
                DixitReason.GIVE_COUNT, state, give.by, count=self.rules.cards_given, given=len(give.cards)
            )
        state = self._after_playing(state, give.by, give.cards)
        if all(state.played):
            state = replace(state, phase=Phase.LAY)
        return state, (Notice(Gave(give.by), {give.by: Gave(give.by, give.cards)}),)

    def _lay(self, state: DixitState, lay: Lay) -> Step:
        played, count = tuple(chain(*state.played)), self.rules.pile_cards
        others = [card for card in lay.cards if card not in played]
        if len(others) != count or sorted(lay.cards) != sorted(chain(played, others)):
            raise IllegalMove(DixitReason.WRONG_MIX, count=count) if count else IllegalMove(DixitReason.WRONG_TABLE)
        return replace(self._after_taking(state, others), phase=Phase.VOTE, table=lay.cards), (Notice(Laid(lay.cards)),)

    def _renew(self, state: DixitState, lay: Lay) -> Step:
        staying = self._staying(state)
        if len(lay.cards) != len(staying):
            raise IllegalMove(DixitReason.TABLE_SIZE, count=len(staying), given=len(lay.cards))
        for slot, (old, card) in enumerate(zip(staying, lay.cards, strict=True), start=1):
            if old not in (None, card):
                raise IllegalMove(DixitReason.CARD_STAYS, card=excerpt(old), slot=slot)
        slots = tuple(slot for slot, old in enumerate(staying, start=1) if old is None)
        taken = self._after_taking(state, [lay.cards[slot - 1] for slot in slots])
        if state.revealed:
            taken = self._next_round(taken, discarded=tuple(state.table[slot - 1] for slot in slots))
        else:
            taken = replace(taken, phase=Phase.CLAIM)
        return replace(taken, table=lay.cards), (Notice(Renewed(slots, self._must_reshuffle(state))),)

    def _vote(self, state: DixitState, vote: Vote) -> Step:
        if not self._is_voter(state, vote.by):
            raise self._illegal(DixitReason.STORYTELLER_VOTES, state, vote.by)
        if state.votes[vote.by] is not None:
            raise self._illegal(DixitReason.ALREADY_VOTED, state, vote.by)
        if vote.also is not None and self.rules.votes < 2:
            raise self._illegal(DixitReason.ONE_VOTE, state, vote.by)
        for slot in (vote.slot,) if vote.also is None else (vote.slot, vote.also):
            if not 1 <= slot <= len(state.table):
                raise IllegalMove(DixitReason.NO_SUCH_SLOT, slot=slot, count=len(state.table))
            if state.table[slot - 1] in state.played[vote.by]:
                raise self._illegal(DixitReason.OWN_CARD, state, vote.by)
        if vote.also == vote.slot:
            raise self._illegal(DixitReason.SAME_SLOT, state, vote.by, slot=vote.slot)

        state = _after_voting(state, vote.by, vote.slot, vote.also)
        voted = Notice(Voted(vote.by), {vote.by: Voted(vote.by, vote.slot, vote.also)})
        if any(self._is_awaited(state, seat) for seat in self.seats):
            return state, (voted,)
        revealed = self._reveal(state)
        scores = tuple(total + score.points for total, score in zip(state.scores, revealed.scores, strict=True))
        misses = state.misses + (self.rules.is_together and revealed.result is not Result.ALL_FOUND)
        state = replace(state, phase=Phase.EXPLAIN, revealed=revealed, scores=scores, misses=misses)
        return state, (voted, Notice(Revealed(revealed)))

    def _reveal(self, state: DixitState) -> Round:
        assert state.storyteller is not None
        owner_of = {card: seat for seat, cards in enumerate(state.played) for card in cards}
        owners = tuple(map(owner_of.get, state.table))
        votes, also = state.votes, state.second_votes
        result, scores = score_round(self.rules, state.storyteller, owners, votes, also)
        return Round(state.storyteller, state.clue or "", state.table, owners, votes, result, scores, second_votes=also)

    def _retract(self, state: DixitState, seat: Seat) -> Step:
        if not _may_retract(state, seat):
            raise self._illegal(DixitReason.NOTHING_TO_RETRACT, state, seat)
        state = replace(state, retractions=(*state.retractions, (state.phase, seat)))
        if state.phase is Phase.VOTE:
            return _after_voting(state, seat, None, None), (Notice(Retracted(seat)),)
        notice = Notice(Retracted(seat), {seat: Retracted(seat, state.played[seat])})
        hands = _with(state.hands, seat, state.full_hands[seat])
        return replace(state, hands=hands, played=_with(state.played, seat, ())), (notice,)

    def _explain(self, state: DixitState, explain: Explain) -> Step:
        if explain.by != state.storyteller:
            raise self._illegal(DixitReason.NOT_STORYTELLER, state, explain.by)
        assert state.revealed
        is_over = max(*state.scores, state.misses) >= self.rules.target_score
        phase = Phase.OVER if is_over else Phase.LAY if self.rules.is_open else Phase.DRAW
        state = replace(state, phase=phase, revealed=replace(state.revealed, explanation=explain.text))
        return state, (Notice(Explained(explain.by, explain.text)),)

    def _draw(self, state: DixitState, draw: Draw) -> Step:
        next_round = self._next_round(self._after_drawing(state, draw.cards), discarded=state.table)
        drew = Drew(tuple(map(len, draw.cards)), self._must_reshuffle(state))
        return next_round, (Notice(drew, {seat: replace(drew, cards=new) for seat, new in enumerate(draw.cards)}),)

    def _next_round(self, state: DixitState, discarded: tuple[str, ...]) -> DixitState:
        assert state.revealed
        return DixitState(
            phase=Phase.TELL,
            round=state.round + 1,
            storyteller=self.left_of(state.revealed.storyteller)[0],
            pile=state.pile,
            discards=state.discards + discarded,
            hands=state.hands,
            full_hands=state.hands,
            played=((),) * len(self.seats),
            votes=(None,) * len(self.seats),
            second_votes=(None,) * len(self.seats),
            scores=state.scores,
            misses=state.misses,
            history=state.history.then([state.revealed]),
        )

    def _stop(self, state: DixitState) -> Step:
        if not state.revealed:  # The round is void, and its cards are discarded with their owners untold.
            discards, blank = state.discards + (state.table or tuple(chain(*state.played))), self.start()
            state = replace(state, discards=discards, storyteller=None, clue=None, table=(), played=blank.played)
            state = replace(state, votes=blank.votes, second_votes=blank.second_votes)
        return replace(state, phase=Phase.OVER, stopped=True), ()

    def _after_playing(self, state: DixitState, seat: Seat, cards: tuple[str, ...]) -> DixitState:
        if (repeated := _repeated(cards)) is not None:
            raise IllegalMove(DixitReason.CARD_TWICE, card=excerpt(repeated))
        for card in cards:
            if card not in state.hands[seat]:
                raise self._illegal(DixitReason.NOT_IN_HAND, state, seat, card=excerpt(card))
        hand = tuple(card for card in state.hands[seat] if card not in cards)
        return replace(state, hands=_with(state.hands, seat, hand), played=_with(state.played, seat, cards))

    def _after_drawing(self, state: DixitState, drawn: Hands) -> DixitState:
        if len(drawn) != len(self.seats):
            raise IllegalMove(DixitReason.HAND_COUNT, count=len(self.seats))
        for seat, cards in enumerate(drawn):
            if len(cards) != (missing := self.rules.hand_size - len(state.hands[seat])):
                raise self._illegal(DixitReason.DRAW_COUNT, state, seat, count=missing, given=len(cards))
        hands = tuple(hand + cards for hand, cards in zip(state.hands, drawn, strict=True))
        return replace(self._after_taking(state, list(chain(*drawn))), hands=hands, full_hands=hands)

    def _after_taking(self, state: DixitState, cards: list[str]) -> DixitState:
        """Takes these from the pile, into which the discards are first shuffled if it is too small."""
        if (repeated := _repeated(cards)) is not None:
            raise IllegalMove(DixitReason.CARD_TWICE, card=excerpt(repeated))
        pile = dict.fromkeys(self._drawable(state))
        for card in cards:
            if card not in pile:
                raise IllegalMove(DixitReason.NOT_IN_PILE, card=excerpt(card))
            del pile[card]
        return replace(state, pile=tuple(pile), discards=() if self._must_reshuffle(state) else state.discards)

    def _illegal(self, why: Reason, state: DixitState, seat: Seat | None = None, **values: object) -> IllegalMove:
        names = {"player": seat, "storyteller": state.storyteller}
        return IllegalMove(why, **{key: self.players[at] for key, at in names.items() if at is not None}, **values)

    def view(self, state: DixitState, seat: Seat | None) -> DixitView:
        room = DixitView(
            game=self.id,
            seat=None,
            players=self.players,
            turn=state.round,
            waiting=tuple(each for each in self.seats if self._is_awaited(state, each)),
            prompt=None,
            outcome=self.outcome(state),
            rules=self.rules,
            phase=state.phase,
            storyteller=state.storyteller,
            clue=state.clue,
            scores=state.scores,
            misses=state.misses,
            pile_size=len(state.pile),
            discard_size=len(state.discards),
            hand_sizes=tuple(map(len, state.hands)),
            have_played=tuple(each for each in self.seats if state.played[each]),
            have_voted=tuple(each for each in self.seats if state.votes[each] is not None),
            table=state.table,
            revealed=state.revealed,
            history=tuple(state.history),
        )
        if seat is None:
            return room
        return replace(
            room,
            seat=seat,
            prompt=self._prompt(state, seat) if seat in room.waiting else None,
            offer=_offer(state, seat) if _may_retract(state, seat) else None,
            hand=state.hands[seat],
            played=state.played[seat],
            vote=state.votes[seat],
            second_vote=state.second_votes[seat],
        )

    def open_view(self, state: DixitState) -> DixitView:
        return replace(
            self.view(state, None),
            open_hands=state.hands,
            open_played=state.played,
            open_votes=state.votes,
            open_second_votes=state.second_votes,
        )

    def outcome(self, state: DixitState) -> Outcome | None:
        if state.phase is not Phase.OVER:
            return None
        if self.rules.is_together:
            return Outcome(tuple(self.seats) if state.scores[0] > state.misses else (), state.stopped)
        return Outcome(leaders(state.scores), state.stopped)

    def standing(self, state: DixitState) -> dict[str, Any]:
        return {"scores": list(state.scores)} | ({"misses": state.misses} if self.rules.is_together else {})


def _in_play(state: DixitState) -> set[str]:
    return {*state.table, *chain(*state.hands, *state.played)}


def _question_id(state: DixitState, seat: Seat) -> str:
    """A question that is asked again has a new id, so a late answer to the earlier one counts for nothing."""
    again = state.retractions.count((state.phase, seat))
    return f"{state.round}.{state.phase}.{seat}" + (f".{again}" if again else "")


def _may_retract(state: DixitState, seat: Seat) -> bool:
    # No check that others have yet to move: the last card or vote would have ended the phase.
    if state.phase is Phase.GIVE:
        return seat != state.storyteller and bool(state.played[seat])
    return state.phase is Phase.VOTE and state.votes[seat] is not None


def _offer(state: DixitState, seat: Seat) -> Prompt:
    verb = Retract.verb()
    return Prompt(
        id=f"{_question_id(state, seat)}.{verb}", seat=seat, verbs=(verb,), private=False, choices=(Choice(Retract),)
    )


@lru_cache(maxsize=256)
def _ballots(slots: tuple[int, ...], most: int) -> tuple[tuple[int, ...], ...]:
    return tuple(ballot for count in range(1, most + 1) for ballot in permutations(slots, count))


def _after_voting(state: DixitState, seat: Seat, slot: int | None, also: int | None) -> DixitState:
    return replace(state, votes=_with(state.votes, seat, slot), second_votes=_with(state.second_votes, seat, also))


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _repeated(cards: Iterable[str]) -> str | None:
    return next((card for card, count in Counter(cards).items() if count > 1), None)
