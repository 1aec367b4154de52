"""Left Center Right's sequence of play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar, TypeAlias

from gameshelf.engine.game import Game, leaders
from gameshelf.engine.left_center_right import endless
from gameshelf.engine.left_center_right.moves import LcrReason, Roll, Take, Throw
from gameshelf.engine.left_center_right.rules import PASSING, SCHEMA, Face, LcrRules, holders, moved, receiver, rivals
from gameshelf.engine.left_center_right.state import LcrState, Phase
from gameshelf.engine.left_center_right.view import Kept, Lapsed, LcrView, Passed, Rolled, Threw, Took, Won
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Move, PlayerMove, Seat
from gameshelf.engine.record import Header, required
from gameshelf.engine.refusals import IllegalMove
from gameshelf.engine.rulefile.schema import Flaw, Rules
from gameshelf.engine.trail import Trail
from gameshelf.engine.view import Choice, Event, Notice, Outcome, Prompt
from gameshelf.errors import excerpt
from gameshelf.i18n import say

Step: TypeAlias = tuple[LcrState, tuple[Notice, ...]]
_THROW = Choice(Throw)


class LeftCenterRight(Game[LcrState]):
    id = "left-center-right"
    title = say("Left Center Right")
    moves = (Throw, Roll, Take)
    schema = SCHEMA
    lengths: ClassVar = {"short": {"chips": 2}, "long": {"chips": 5}}

    def __init__(self, header: Header, rules: Rules) -> None:
        super().__init__(header, rules)
        self.rules = LcrRules.of(rules)
        self._names = tuple(rules["die"])
        self._faces = dict(zip(self._names, self.rules.die, strict=True))
        self.first: Seat = required(header.extras, "first", int)
        self.check_seat(self.first)

    @classmethod
    def flaws(cls, rules: Rules, player_count: int) -> Iterator[Flaw]:
        return endless.flaws(LcrRules.of(rules))

    @classmethod
    def dead_ends(cls, rules: Rules, player_count: int) -> Iterator[Flaw]:
        return endless.dead_ends(LcrRules.of(rules), rules["players"]["min"], player_count)

    def start(self) -> LcrState:
        return LcrState(Phase.THROW, 1, self.first, (self.rules.chips,) * len(self.seats), (), 0, Trail())

    def prompts(self, state: LcrState) -> tuple[Prompt, ...]:
        if state.phase is Phase.THROW:
            choice = _THROW
        elif state.phase is Phase.TAKE:
            choice = Choice(Take, tuple((seat,) for seat in sorted(rivals(state.chips, state.thrower))))
        else:
            return ()
        verb = str(state.phase)
        return (
            Prompt(id=f"{len(state.log)}.{verb}", seat=state.thrower, verbs=(verb,), private=False, choices=(choice,)),
        )

    def automatic_move(self, state: LcrState, luck: Luck) -> Move | None:
        if state.phase is not Phase.ROLL:
            return None
        return Roll(tuple([luck.pick(self._names) for _ in range(self._dice(state))]))

    def _apply(self, state: LcrState, move: Move) -> Step:
        mover = self.players[state.thrower]
        if move.verb() != state.phase:
            raise IllegalMove(LcrReason[f"{state.phase.name}_FIRST"], mover=mover)
        if isinstance(move, PlayerMove) and move.by != state.thrower:
            raise IllegalMove(LcrReason.NOT_YOUR_MOVE, mover=mover, player=self.players[move.by])
        match move:
            case Roll():
                return self._roll(state, move)
            case Take():
                return self._take(state, move)
            case _:
                threw = Threw(state.thrower)
                log = state.log.then([threw])
                return LcrState(Phase.ROLL, state.turn, state.thrower, state.chips, (), 0, log), (Notice(threw),)

    def _dice(self, state: LcrState) -> int:
        return self.rules.dice_for(state.chips[state.thrower])

    def _roll(self, state: LcrState, roll: Roll) -> Step:
        seat, chips = state.thrower, state.chips
        if len(roll.faces) != (dice := self._dice(state)):
            raise IllegalMove(LcrReason.DICE_COUNT, mover=self.players[seat], dice=dice, faces=len(roll.faces))
        for name in roll.faces:
            if name not in self._faces:
                raise IllegalMove(LcrReason.BAD_FACE, face=excerpt(name))
        faces = tuple([self._faces[name] for name in roll.faces])
        events: list[Event] = [Rolled(seat, faces)]
        for die, face in enumerate(faces):
            if face in PASSING:
                to = receiver(face, seat, len(chips))
                chips = moved(chips, seat, to)
                events.append(Passed(seat, to, die, chips))
        if faces.count(Face.DOT) == dice:
            events.append(Kept(seat))
        return self._go_on(state, chips, faces, faces.count(Face.WILD), events)

    def _take(self, state: LcrState, take: Take) -> Step:
        self.check_seat(take.target)
        if take.target == take.by:
            raise IllegalMove(LcrReason.NOT_AN_OPPONENT, player=self.players[take.by])
        if not state.chips[take.target]:
            raise IllegalMove(LcrReason.NO_CHIPS, player=self.players[take.target])
        chips = moved(state.chips, take.target, take.by)
        return self._go_on(state, chips, state.faces, state.wilds - 1, [Took(take.by, take.target, chips)])

    def _go_on(
        self, state: LcrState, chips: tuple[int, ...], faces: tuple[Face, ...], wilds: int, events: list[Event]
    ) -> Step:
        """Advances to the next wild, the next thrower or the end of the game."""
        seat, turn, others = state.thrower, state.turn, rivals(chips, state.thrower)
        if wilds and others:
            phase = Phase.TAKE
        elif holders(chips) > 1:
            phase, seat, turn = Phase.THROW, others[0], turn + 1
        else:
            phase, seat = Phase.OVER, others[0] if others else seat
            events += [Lapsed(seat)] * bool(wilds) + [Won(seat, self._pot(chips))]
            wilds = 0
        return LcrState(phase, turn, seat, chips, faces, wilds, state.log.then(events)), tuple(map(Notice, events))

    def _stop(self, state: LcrState) -> Step:
        return replace(state, phase=Phase.OVER, faces=(), wilds=0, stopped=True), ()

    def _pot(self, chips: tuple[int, ...]) -> int:
        return self.rules.chips * len(chips) - sum(chips)

    def view(self, state: LcrState, seat: Seat | None) -> LcrView:
        prompts = self.prompts(state)
        return LcrView(
            game=self.id,
            seat=seat,
            players=self.players,
            turn=state.turn,
            waiting=(state.thrower,) if prompts else (),
            prompt=prompts[0] if prompts and seat == state.thrower else None,
            outcome=self.outcome(state),
            rules=self.rules,
            phase=state.phase,
            thrower=state.thrower,
            chips=state.chips,
            pot=self._pot(state.chips),
            faces=state.faces,
            wilds=state.wilds,
            log=tuple(state.log),
        )

    def open_view(self, state: LcrState) -> LcrView:
        return self.view(state, None)

    def outcome(self, state: LcrState) -> Outcome | None:
        if state.stopped:
            return Outcome(leaders(state.chips), stopped=True)
        return Outcome((state.thrower,)) if state.phase is Phase.OVER else None

    def standing(self, state: LcrState) -> dict[str, Any]:
        return {"chips": list(state.chips), "pot": self._pot(state.chips)}
