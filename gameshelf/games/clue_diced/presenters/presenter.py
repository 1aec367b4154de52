"""Clue Diced's panel, the moves that come of it, and hints."""

from collections.abc import Sequence

from gameshelf.bots.clue_diced.player_help import hint
from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.moves import Accuse, End, Eye, Finger, Magnifier, Question, Show, Skip, Suggest
from gameshelf.engine.clue_diced.rules import Face, card_of
from gameshelf.engine.clue_diced.state import Phase, Turn
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.view import Event, Prompt
from gameshelf.games.clue_diced.presenters import accusation, event_text, panel_steps, status_text
from gameshelf.games.clue_diced.presenters.recap import recap, room_recap
from gameshelf.games.clue_diced.presenters.turn_state import dice_on_roles
from gameshelf.i18n import AnyText, say
from gameshelf.presenters.chance_trigger import TriggerChance, chance_prompt
from gameshelf.presenters.panel import Button, Draft, Panel, PanelStep
from gameshelf.presenters.presenter import MoveHint, Presenter, Secret
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Driver


class CluePresenter(Presenter[ClueView]):
    def panel(self, snapshot: Snapshot[ClueView]) -> Panel:
        view = snapshot.view
        if not snapshot.prompts:
            return Panel((PanelStep("over" if view.outcome else "watching", status_text.waiting(view)),))
        return Panel(panel_steps.steps(view, snapshot.prompts[0]), status_text.tip(view))

    def move(self, snapshot: Snapshot[ClueView], button: str, draft: Draft) -> PlayerMove:
        view, seat = snapshot.view, snapshot.prompts[0].seat
        if not view.dice or view.phase is Phase.PICK:
            return TriggerChance(seat)
        picks = [key.partition(":")[2] for key in draft.picks]
        match view.phase:
            case Phase.SUGGEST:
                placed = (pick.split(":") for pick in picks)
                cards = [card_of(role, view.dice.suspects[int(die)]) for die, role in placed]
                return Suggest(seat, view.rules.in_order(cards))
            case Phase.SHOW:
                return Show(seat, picks[0])
            case Phase.END:
                return Accuse(seat, view.rules.in_order(picks)) if picks else End(seat)
            case _ if button == "skip":
                return Skip(seat)
            case _ if view.dice.bonus is Face.EYE:
                return Eye(seat)
            case _ if view.dice.bonus is Face.FINGER:
                return Finger(seat, view.rules.in_order(picks))
            case _:
                return (Magnifier if view.dice.bonus is Face.MAGNIFIER else Question)(seat, int(picks[0]))

    def picture_on(self, button: Button) -> str:
        return {"throw": "dice", "pull": "cards"}.get(button.key) or super().picture_on(button)

    def chance_question(self, room: ClueView) -> Prompt | None:
        if room.phase not in (Phase.ROLL, Phase.PICK):
            return None
        return chance_prompt(room.detective, f"{room.phase}-{room.turn}", private=room.phase is Phase.PICK)

    def hint(self, view: ClueView) -> MoveHint:
        assert view.dice
        advice = hint(view)
        return MoveHint(advice.why.text(), draft_for(advice.move, view.dice))

    def narrate(self, event: Event, view: ClueView) -> AnyText:
        return event_text.narration(event, view)

    def seat_status(self, view: ClueView, seat: Seat) -> AnyText:
        return status_text.seat_status(view, seat)

    def history(self, view: ClueView) -> Sequence[Event]:
        return view.log

    def secret(self, event: Event, view: ClueView) -> Secret | None:
        return event_text.secret(event, view)

    def goal(self, view: ClueView) -> AnyText:
        return say("Be first to name the suspects in the envelope. Ask about cards, and cross off all that you see.")

    def recap(self, view: ClueView, since: int) -> Sequence[AnyText]:
        return recap(view, since)

    def room_recap(self, room: ClueView, since: int) -> Sequence[AnyText]:
        return room_recap(room, since)

    def is_open_on_paper(self, prompt: Prompt) -> bool:
        return Show.verb() not in prompt.verbs

    def paper_secret(self, event: Event, view: ClueView) -> Secret | None:
        return event_text.own_hand(view) if isinstance(event, seen.Dealt) else self.secret(event, view)

    def secret_reason(self, room: ClueView, seat: Seat) -> AnyText:
        return status_text.secret_reason(room, seat)

    def calls_the_room(self, event: Event, room: ClueView) -> AnyText:
        match event:
            case seen.Accused():
                return say("{name} has made an accusation.", name=status_text.name(room, event.seat))
            case seen.Rolled():
                return say("It is {name}’s turn.", name=status_text.name(room, event.seat))
            case seen.Suggested() | seen.Magnified() | seen.Questioned() | seen.Peeked() | seen.Pointed():
                return say("Here is what {name} did.", name=status_text.name(room, event.seat))
            case _:
                return ""

    def keeps_screen(self, view: ClueView) -> bool:
        """The detective keeps the screen from their roll to the end of their turn."""
        return view.seat == view.detective and view.dice is not None and not view.outcome

    def curtain_reason(self, room: ClueView, seat: Seat) -> AnyText:
        return status_text.curtain_reason(room, seat)

    def stopping_rule(self, view: ClueView) -> AnyText:
        return status_text.STOPPING_RULE

    def reveals(self, view: ClueView) -> int:
        return len(view.out) + len(view.outcome.winners if view.outcome else ())

    def spectators(self, view: ClueView) -> Sequence[Seat]:
        return view.out

    def may_skip_ahead(self, snapshot: Snapshot[ClueView]) -> bool:
        movers = (snapshot.view.detective, *snapshot.view.waiting)
        return all(snapshot.players[seat].driver is Driver.BOT for seat in movers)


def draft_for(move: PlayerMove, dice: Turn) -> Draft | None:
    match move:
        case Suggest():
            return Draft(
                picks=tuple(panel_steps.die_key(*each) for each in dice_on_roles(dice.suspects, move.cards).items())
            )
        case Show():
            return Draft(picks=(panel_steps.hand_key(move.card),))
        case Magnifier() | Question():
            return Draft(picks=(panel_steps.target_key(move.target),))
        case Finger():
            return Draft(picks=tuple(map(accusation.suspect_key, move.cards)))
        case Accuse():
            return Draft(accusation.NAMING, tuple(map(accusation.suspect_key, move.cards)))
        case _:
            return None
