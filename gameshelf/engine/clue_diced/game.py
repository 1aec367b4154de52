"""Clue Diced's sequence of play, and who may see what."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, combinations, islice, permutations, product
from typing import Any, TypeAlias

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.moves import (
    Accuse,
    ClueReason,
    Deal,
    End,
    Eye,
    Finger,
    Magnifier,
    Pick,
    Question,
    Roll,
    Show,
    Skip,
    Suggest,
)
from gameshelf.engine.clue_diced.rules import (
    SCHEMA,
    SHIPPED_NAMES,
    SUSPECT_DICE,
    ClueRules,
    Face,
    card_of,
    colour_of,
    role_of,
)
from gameshelf.engine.clue_diced.state import ClueState, Phase, Turn
from gameshelf.engine.game import Game
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Move, PlayerMove, Seat
from gameshelf.engine.record import Header, required
from gameshelf.engine.refusals import IllegalMove
from gameshelf.engine.rulefile.schema import Flaw, Rules
from gameshelf.engine.trail import Trail
from gameshelf.engine.view import Choice, Event, Notice, Outcome, Prompt
from gameshelf.errors import excerpt
from gameshelf.i18n import say

Step: TypeAlias = tuple[ClueState, tuple[Notice, ...]]


class ClueDiced(Game[ClueState]):
    id = "clue-diced"
    title = say("Clue Diced")
    moves = (Deal, Roll, Suggest, Show, Skip, Magnifier, Pick, Question, Eye, Finger, End, Accuse)
    schema = SCHEMA
    characters_key = "characters"
    character_names = SHIPPED_NAMES

    def __init__(self, header: Header, rules: Rules) -> None:
        super().__init__(header, rules)
        self.rules = ClueRules.of(rules, header.players)
        self.first: Seat = required(header.extras, "first", int)
        self.check_seat(self.first)
        self.hand_sizes = self.rules.hand_sizes(len(self.seats), self.first)

    @classmethod
    def flaws(cls, rules: Rules, player_count: int) -> Iterator[Flaw]:
        return ClueRules.of(rules).flaws()

    def start(self) -> ClueState:
        return ClueState(detective=self.first, hands=((),) * len(self.seats), log=Trail())

    def prompts(self, state: ClueState) -> tuple[Prompt, ...]:
        if state.phase not in (Phase.SUGGEST, Phase.SHOW, Phase.BONUS, Phase.END):
            return ()
        # The log has the same length for every seat, and grows with every move.
        prompt_id = f"{len(state.log)}.{state.phase}"
        return (Prompt(id=prompt_id, seat=_mover(state), verbs=_verbs(state), choices=self._choices(state)),)

    def _choices(self, state: ClueState) -> tuple[Choice, ...]:
        turn = _turn(state)
        match state.phase:
            case Phase.SUGGEST:
                return (Choice(Suggest, _suggestions(self.rules.roles, turn.suspects)),)
            case Phase.SHOW:
                return (Choice(Show, tuple((card,) for card in state.hands[_mover(state)] if card in turn.asked)),)
            case Phase.BONUS:
                return self._bonus_choice(turn.bonus, state.detective), Choice(Skip)
            case _:
                return Choice(End), Choice(Accuse, _line_ups(self.rules.roles, self.rules.colours))

    def _bonus_choice(self, face: Face, seat: Seat) -> Choice:
        if face is Face.EYE:
            return Choice(Eye)
        if face is Face.FINGER:
            return Choice(Finger, _line_ups(self.rules.roles, self.rules.colours))
        opponents = tuple((each,) for each in self.seats if each != seat)
        return Choice(Magnifier if face is Face.MAGNIFIER else Question, opponents)

    def automatic_move(self, state: ClueState, luck: Luck) -> Move | None:
        match state.phase:
            case Phase.DEAL:
                envelope = luck.shuffled([card_of(role, luck.pick(self.rules.colours)) for role in self.rules.roles])
                rest = iter(luck.shuffled(card for card in self.rules.cards if card not in envelope))
                return Deal(tuple(envelope), tuple(tuple(islice(rest, size)) for size in self.hand_sizes))
            case Phase.ROLL:
                suspects = tuple(luck.pick(self.rules.colours) for _ in range(SUSPECT_DICE))
                return Roll(suspects, luck.pick(self.rules.bonus_die).value)
            case Phase.PICK:
                return Pick(luck.pick(state.hands[_mover(state)]))
            case _:
                return None

    def _apply(self, state: ClueState, move: Move) -> Step:
        self._check_order(state, move)
        state, notices = self._step(state, move)
        return replace(state, log=state.log.then(notices)), notices

    def _check_order(self, state: ClueState, move: Move) -> None:
        mover = _mover(state)
        if move.verb() not in _verbs(state):
            face = state.turn.bonus.value if state.turn else ""
            raise IllegalMove(ClueReason[f"{state.phase.name}_FIRST"], mover=self.players[mover], face=face)
        if isinstance(move, PlayerMove) and move.by != mover:
            why = ClueReason.IS_OUT if move.by in state.out and not isinstance(move, Show) else ClueReason.NOT_YOUR_MOVE
            raise IllegalMove(why, mover=self.players[mover], player=self.players[move.by])

    def _step(self, state: ClueState, move: Move) -> Step:
        match move:
            case Deal():
                return self._deal(state, move)
            case Roll():
                return self._roll(state, move)
            case Suggest():
                return self._suggest(state, move)
            case Show() | Pick():
                return self._show(state, move)
            case End():
                return self._next_turn(state), (Notice(seen.Ended(move.by)),)
            case Accuse():
                return self._accuse(state, move)
            case _:
                return self._use_bonus(_in_turn(state, Phase.END, bonus_spent=True), move)

    def _deal(self, state: ClueState, deal: Deal) -> Step:
        envelope, *hands = map(self._known, (deal.envelope, *deal.hands))
        if tuple(map(role_of, envelope)) != self.rules.roles:
            raise IllegalMove(ClueReason.BAD_ENVELOPE, roles=", ".join(self.rules.roles))
        if self.rules.in_order(chain(envelope, *hands)) != self.rules.cards:
            raise IllegalMove(ClueReason.BAD_DEAL)
        if tuple(map(len, hands)) != self.hand_sizes:
            raise IllegalMove(ClueReason.HAND_SIZES, sizes=", ".join(map(str, self.hand_sizes)))
        notice = Notice(seen.Dealt(), {seat: seen.Dealt(hand) for seat, hand in enumerate(hands)})
        return replace(state, phase=Phase.ROLL, envelope=deal.envelope, hands=tuple(hands)), (notice,)

    def _roll(self, state: ClueState, roll: Roll) -> Step:
        if len(roll.suspects) != SUSPECT_DICE or not all(each in self.rules.characters for each in roll.suspects):
            raise IllegalMove(ClueReason.BAD_SUSPECTS, count=SUSPECT_DICE, suspects=excerpt(list(roll.suspects)))
        if roll.bonus not in self.rules.bonus_die:
            raise IllegalMove(ClueReason.BAD_FACE, face=excerpt(roll.bonus))
        turn = Turn(suspects=roll.suspects, bonus=Face(roll.bonus))
        state = replace(state, phase=Phase.SUGGEST, turns_begun=state.turns_begun + 1, turn=turn)
        return state, (Notice(seen.Rolled(state.detective, turn.suspects, turn.bonus)),)

    def _suggest(self, state: ClueState, suggest: Suggest) -> Step:
        cards = self._known(suggest.cards)
        if len(cards) != 2 or role_of(cards[0]) == role_of(cards[1]):
            raise IllegalMove(ClueReason.TWO_ROLES)
        dice = list(_turn(state).suspects)
        for colour in map(colour_of, cards):
            if colour not in dice:
                raise IllegalMove(ClueReason.NOT_ROLLED, colour=colour)
            dice.remove(colour)
        state = _in_turn(state, Phase.BONUS, suggestion=cards)
        return self._ask(state, seen.Suggested(suggest.by, cards), cards, self.left_of(suggest.by))

    def _ask(self, state: ClueState, asking: Event, cards: tuple[str, ...], seats: tuple[Seat, ...]) -> Step:
        """Asks `seats` in order until one can show a card. If all pass, `state` is returned unchanged."""
        notices = [Notice(asking)]
        for seat in seats:
            if any(card in cards for card in state.hands[seat]):
                return _in_turn(state, Phase.SHOW, asked=cards, answerer=seat), tuple(notices)
            notices.append(Notice(seen.Passed(seat, state.detective, cards)))
        if len(seats) == len(self.seats) - 1:
            notices.append(Notice(seen.Unanswered(state.detective, cards)))
        return state, tuple(notices)

    def _show(self, state: ClueState, move: Show | Pick) -> Step:
        turn, holder, card = _turn(state), _mover(state), self._known((move.card,))[0]
        if card not in state.hands[holder]:
            raise IllegalMove(ClueReason.NOT_IN_HAND, player=self.players[holder], card=card)
        event: seen.Showed | seen.Picked
        if isinstance(move, Pick):
            event = seen.Picked(state.detective, holder)
        elif card in turn.asked:
            event = seen.Showed(holder, state.detective, turn.asked)
        else:
            raise IllegalMove(ClueReason.NOT_ASKED, card=card)
        notice = Notice(event, dict.fromkeys((holder, state.detective), replace(event, card=card)))
        return _in_turn(state, Phase.END if turn.bonus_spent else Phase.BONUS, asked=(), answerer=None), (notice,)

    def _use_bonus(self, state: ClueState, move: Move) -> Step:
        seat = state.detective
        match move:
            case Magnifier():
                target = self._opponent(seat, move.target)
                return _in_turn(state, Phase.PICK, answerer=target), (Notice(seen.Magnified(seat, target)),)
            case Question():
                target, colour = self._opponent(seat, move.target), _turn(state).unused[0]
                cards = tuple(card_of(role, colour) for role in self.rules.roles)
                return self._ask(state, seen.Questioned(seat, target, colour), cards, (target,))
            case Eye():
                return state, (Notice(seen.Peeked(seat), {seat: seen.Peeked(seat, colour_of(state.envelope[0]))}),)
            case Finger():
                cards = self._accusation(move.cards)
                return self._ask(state, seen.Pointed(seat, cards), cards, self.left_of(seat))
            case _:
                return state, (Notice(seen.Skipped(seat)),)

    def _accuse(self, state: ClueState, accuse: Accuse) -> Step:
        cards, envelope = self._accusation(accuse.cards), self.rules.in_order(state.envelope)
        accused = seen.Accused(accuse.by, cards, right=cards == envelope)
        notice = Notice(accused)
        if not accused.right:
            notice = Notice(accused, {accuse.by: replace(accused, envelope=envelope)})
            state = replace(state, out=tuple(sorted((*state.out, accuse.by))))
            if len(state.out) < len(self.seats):
                return self._next_turn(state), (notice,)
        return replace(state, phase=Phase.OVER, turn=None), (notice, Notice(seen.Opened(envelope)))

    def _stop(self, state: ClueState) -> Step:
        opened = (Notice(seen.Opened(self.rules.in_order(state.envelope))),) if state.envelope else ()
        return replace(state, phase=Phase.OVER, turn=None, stopped=True, log=state.log.then(opened)), opened

    def _next_turn(self, state: ClueState) -> ClueState:
        return replace(state, phase=Phase.ROLL, detective=self._next_detective(state), turn=None)

    def _next_detective(self, state: ClueState) -> Seat:
        return next((seat for seat in self.left_of(state.detective) if seat not in state.out), state.detective)

    def _known(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        for card in cards:
            if card not in self.rules.cards:
                raise IllegalMove(ClueReason.UNKNOWN_CARD, card=excerpt(card))
        return self.rules.in_order(cards)

    def _accusation(self, named: tuple[str, ...]) -> tuple[str, ...]:
        cards = self._known(named)
        if tuple(map(role_of, cards)) != self.rules.roles:
            raise IllegalMove(ClueReason.EACH_ROLE, roles=", ".join(self.rules.roles))
        return cards

    def _opponent(self, seat: Seat, target: Seat) -> Seat:
        self.check_seat(target)
        if target == seat:
            raise IllegalMove(ClueReason.NOT_AN_OPPONENT, player=self.players[seat])
        return target

    def view(self, state: ClueState, seat: Seat | None) -> seen.ClueView:
        prompts = self.prompts(state)
        has_seen_envelope = state.phase is Phase.OVER or seat in state.out
        return seen.ClueView(
            game=self.id,
            seat=seat,
            players=self.players,
            turn=state.turns_begun,
            waiting=tuple(prompt.seat for prompt in prompts),
            prompt=next((prompt for prompt in prompts if prompt.seat == seat), None),
            outcome=self.outcome(state),
            rules=self.rules,
            phase=state.phase,
            first=self.first,
            detective=state.detective,
            dice=state.turn,
            hand_sizes=tuple(map(len, state.hands)),
            out=state.out,
            log=tuple([notice.seen_by(seat) for notice in state.log]),
            hand=() if seat is None else state.hands[seat],
            envelope=self.rules.in_order(state.envelope) if has_seen_envelope else (),
        )

    def open_view(self, state: ClueState) -> seen.ClueView:
        return replace(
            self.view(state, None),
            open_hands=state.hands,
            envelope=self.rules.in_order(state.envelope),
            log=tuple(notice.seen_openly() for notice in state.log),
        )

    def outcome(self, state: ClueState) -> Outcome | None:
        if state.phase is not Phase.OVER:
            return None
        return Outcome(() if state.stopped or state.detective in state.out else (state.detective,), state.stopped)

    def standing(self, state: ClueState) -> dict[str, Any]:
        return {"out": list(state.out)}


@cache
def _suggestions(roles: tuple[str, ...], dice: tuple[str, ...]) -> tuple[tuple[tuple[str, ...]], ...]:
    placings = product(combinations(roles, 2), dict.fromkeys(permutations(dice, 2)))
    return tuple((tuple(map(card_of, places, colours)),) for places, colours in placings)


@cache
def _line_ups(roles: tuple[str, ...], colours: tuple[str, ...]) -> tuple[tuple[tuple[str, ...]], ...]:
    return tuple((tuple(map(card_of, roles, named)),) for named in product(colours, repeat=len(roles)))


def _turn(state: ClueState) -> Turn:
    assert state.turn
    return state.turn


def _in_turn(state: ClueState, phase: Phase, **changes: Any) -> ClueState:
    return replace(state, phase=phase, turn=replace(_turn(state), **changes))


def _mover(state: ClueState) -> Seat:
    """The seat whose card is wanted, or else the detective."""
    return state.turn.answerer if state.turn and state.turn.answerer is not None else state.detective


def _verbs(state: ClueState) -> tuple[str, ...]:
    match state.phase:
        case Phase.BONUS:
            return (_turn(state).bonus.value, Skip.verb())
        case Phase.END:
            return (End.verb(), Accuse.verb())
        case _:
            return (state.phase.value,)
