"""What may be chosen at a Dixit table, and the moves that come of it."""

from collections.abc import Sequence
from dataclasses import replace

from gameshelf.engine.dixit.moves import LONGEST_CLUE, LONGEST_EXPLANATION, Claim, Explain, Give, Tell, Vote
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import DixitView, Laid, Revealed
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.view import Event
from gameshelf.games.dixit.options import deals_hands
from gameshelf.games.dixit.presenters import status_text
from gameshelf.i18n import AnyText, say, say_n, sentences, shortened
from gameshelf.presenters.panel import Button, Draft, Panel, PanelOption, PanelStep, TextField, Tip
from gameshelf.presenters.presenter import Presenter, TypedQuestion
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Driver, Plan

DICTATE = "dictate"  # The step at which someone else types the storyteller's clue, with the hand hidden.
_ROOM_FOR_BUTTONS = 6  # More players than this are picked on the table.
_ROOM_FOR_SENTENCES = 4  # With more buttons than this, each has only a name.
_PICK_FIRST = (say("Pick a card first"),)

_TYPE_IT = {
    "en": say("Type your clue, in English"),
    "fr": say("Type your clue, in French"),
    "de": say("Type your clue, in German"),
    "es": say("Type your clue, in Spanish"),
}


def hand_key(card: str) -> str:
    return f"hand:{card}"


def slot_key(slot: int) -> str:
    return f"slot:{slot}"


def claim_key(seat: Seat) -> str:
    return f"claim-{seat}"


class DixitPresenter(Presenter[DixitView]):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self._has_hands = deals_hands(plan)

    @property
    def has_hands(self) -> bool:
        return self._has_hands

    def panel(self, snapshot: Snapshot[DixitView]) -> Panel:
        view, aside = snapshot.view, status_text.explanation(snapshot.view)
        if not snapshot.prompts:
            return Panel((PanelStep(view.phase, status_text.waiting(view)),), aside=aside)
        tip = status_text.tip(view)
        if view.phase is Phase.CLAIM and view.seat is None and not view.rules.is_open:
            text = say("Look at your hand with “My cards”, or just volunteer: you will see it before you tell.")
            tip = Tip("dixit.volunteer", text)
        if view.phase is not Phase.TELL:
            return Panel((_step(snapshot),), tip, aside)
        dictates = self.cannot_read(snapshot.players[snapshot.prompts[0].seat].name)
        return Panel(_telling(snapshot, self.plan.language, dictates=dictates), tip, aside)

    def picture_on(self, button: Button) -> str:
        return "pencil" if button.key == DICTATE else super().picture_on(button)

    def move(self, snapshot: Snapshot[DixitView], button: str, draft: Draft) -> PlayerMove:
        seat, text = snapshot.prompts[0].seat, draft.text.strip()
        picks = tuple(key.partition(":")[2] for key in draft.picks)
        match snapshot.view.phase:
            case Phase.CLAIM:
                return Claim(int((*draft.picks, button)[0].removeprefix("claim-")))
            case Phase.TELL:
                return Tell(seat, snapshot.view.table[int(picks[0]) - 1] if snapshot.view.table else picks[0], text)
            case Phase.GIVE:
                return Give(seat, picks)
            case Phase.VOTE:
                return Vote(seat, *map(int, picks))
            case _:
                return Explain(seat, text)

    def typed_question(self, room: Snapshot[DixitView], seat: Seat) -> TypedQuestion | None:
        name = room.players[seat].name
        if self.cannot_read(name) or self.needs_large_print(name):
            return None
        view = room.view
        headline, one = status_text.instruction(view, seat), say("Type its number under your hand, then Enter")
        if view.phase is Phase.TELL and view.rules.is_open:
            then = _clue_step(
                say("{name}, now give your clue.", name=status_text.name(view, seat)),
                self.plan.language,
                is_typed=room.has_bots,
            )
            refusal = say("No card has that number. Type the number of a card on the table.")
            confirm = say("Enter to go on, or Backspace to start again")
            return TypedQuestion(headline, one, refusal, confirm, status_text.tip(view), then)
        if view.phase is not Phase.VOTE:
            return None
        two = say("Type one number, or two with a space, then Enter")
        refusal = say("That vote cannot count. Type the number of a card on the table that is not your own.")
        if view.rules.is_open:
            refusal = say("That vote cannot count. Type the number of a card on the table.")
        confirm = say("Enter to vote, or Backspace to start again")
        return TypedQuestion(headline, two if view.rules.votes > 1 else one, refusal, confirm, status_text.tip(view))

    def may_answer_openly(self, room: Snapshot[DixitView], seat: Seat) -> bool:
        """If no other person votes in this round. One who has voted already could take it back."""
        if self.needs_large_print(room.players[seat].name):
            return False  # The large cards are behind the curtain.
        view = room.view
        people = {each for each, player in enumerate(room.players) if player.is_person}
        return view.phase is Phase.VOTE and people - {None if view.rules.is_together else view.storyteller} <= {seat}

    def guess_step(self, room: DixitView) -> PanelStep | None:
        if room.phase is not Phase.VOTE or room.storyteller is None:
            return None
        headline = say("Guess along: which card is {name}’s?", name=status_text.name(room, room.storyteller))
        options = tuple(
            replace(option, button=say("Guess number {slot}", slot=slot)) for slot, option in enumerate(_slots(room), 1)
        )
        guess = Button("confirm", say("Guess"), "primary", blockers=_PICK_FIRST)
        return PanelStep("guess", headline, options, buttons=(guess,))

    def right_guess(self, view: DixitView) -> str:
        return slot_key(view.revealed.slot) if view.revealed else ""

    def with_guess(self, room: DixitView, pick: str) -> DixitView:
        return replace(room, vote=int(pick.partition(":")[2]))

    def goal_tip(self, view: DixitView) -> Tip | None:
        tip = super().goal_tip(view)
        return replace(tip, key="dixit.together.goal") if tip and view.rules.is_together else tip

    def goal(self, view: DixitView) -> AnyText:
        if view.rules.is_together:
            return say(
                "Beat the deck to {target}: you score when each of you finds the other’s card.",
                target=view.rules.target_score,
            )
        return say(
            "Race to {target} points: give clues that only some will guess, and find the others’ cards from theirs.",
            target=view.rules.target_score,
        )

    def progress(self, view: DixitView) -> int:
        return len(view.history)

    def recap(self, view: DixitView, since: int) -> Sequence[AnyText]:
        if view.seat is None or view.revealed or since >= len(view.history):
            return ()
        if view.rules.is_together:  # The round's verdict was the last thing that both of them saw.
            return ()
        reason, score = status_text.score_reason(view, view.history[-1], view.seat), view.scores[view.seat]
        total = say_n("You have {count} point.", "You have {count} points.", score)
        return (sentences(say("Last round: {reason}.", reason=reason), total),)

    def calls_the_room(self, event: Event, room: DixitView) -> AnyText:
        if isinstance(event, Laid):
            return say("All the cards are in, and are about to be laid out.")
        return say("All the votes are in.") if isinstance(event, Revealed) else ""

    def waits_for_the_room(self, event: Event) -> bool:
        return not isinstance(event, Laid)  # The cards stay on the table.

    def offer_button(self, view: DixitView) -> AnyText:
        if view.seat is None:
            return super().offer_button(view)
        if view.table:
            return say("Take my vote back")
        return say_n("Take my card back", "Take my cards back", view.rules.cards_given)

    def narrate(self, event: Event, view: DixitView) -> AnyText:
        return status_text.narration(event, view)

    def seat_status(self, view: DixitView, seat: Seat) -> AnyText:
        return status_text.seat_status(view, seat)

    def curtain_reason(self, room: DixitView, seat: Seat) -> AnyText:
        return status_text.curtain_reason(room, seat)

    def go_on_button(self, snapshot: Snapshot[DixitView]) -> AnyText:
        view = snapshot.view
        if not view.revealed or view.phase is Phase.EXPLAIN:
            return ""
        if snapshot.players[view.revealed.storyteller].driver is Driver.AT_COMPUTER:
            return ""  # Everyone has seen the result while the storyteller explained, aloud or on this screen.
        return say("See the results") if view.outcome else say("Next round")

    def stopping_rule(self, view: DixitView) -> AnyText:
        return status_text.stopping_rule(view.rules)

    def is_in_a_round(self, view: DixitView) -> bool:
        return view.revealed is None or view.phase is Phase.EXPLAIN

    def is_time_to_talk(self, view: DixitView) -> bool:
        return view.revealed is not None

    def reveals(self, view: DixitView) -> int:
        return len(view.rounds)


def _step(snapshot: Snapshot[DixitView]) -> PanelStep:
    view, prompt = snapshot.view, snapshot.prompts[0]
    headline = status_text.instruction(view, prompt.seat)
    match view.phase:
        case Phase.CLAIM if len(snapshot.prompts) > _ROOM_FOR_BUTTONS:
            options = tuple(
                PanelOption(claim_key(seat), view.players[seat], button=status_text.claim(view, seat), seat=seat)
                for seat in (each.seat for each in snapshot.prompts)
            )
            confirm = Button("confirm", say("I have a clue"), "primary", blockers=(say("Pick whoever has a clue"),))
            return PanelStep(view.phase, status_text.waiting(view), options, buttons=(confirm,))
        case Phase.CLAIM:
            buttons = tuple(_claim(snapshot, each.seat) for each in snapshot.prompts)
            return PanelStep(view.phase, status_text.waiting(view) if view.seat is None else headline, buttons=buttons)
        case Phase.GIVE:
            count = view.rules.cards_given
            missing = (say_n("Pick {count} more", "Pick {count} more", left) for left in range(count, 0, -1))
            text = say_n("Give this card", "Give these cards", count)
            give = Button("confirm", text, "primary", blockers=_PICK_FIRST if count == 1 else tuple(missing))
            return PanelStep(view.phase, headline, _hand(view), most=count, buttons=(give,))
        case Phase.VOTE:
            text = say("Vote for both") if view.rules.votes > 1 else say("Vote")
            vote = Button("confirm", text, "primary", blockers=_PICK_FIRST)
            return PanelStep(view.phase, headline, _slots(view), most=view.rules.votes, buttons=(vote,))
        case _:
            field = TextField(say("Type why it fits, or just say it"), LONGEST_EXPLANATION)
            explain = Button("confirm", say("Explain"), "primary", untyped=say("Carry on"))
            return PanelStep(view.phase, headline, field=field, buttons=(explain,))


def _telling(snapshot: Snapshot[DixitView], language: str, *, dictates: bool) -> tuple[PanelStep, ...]:
    view, seat = snapshot.view, snapshot.prompts[0].seat
    step = _clue_step(status_text.instruction(view, seat), language, is_typed=snapshot.has_bots)
    tell = replace(step.buttons[0], blockers=_PICK_FIRST)
    options = tuple(replace(each, button="") for each in _slots(view)) if view.table else _hand(view)
    step = replace(step, options=options, buttons=(tell,))
    if not snapshot.has_bots:
        return (step,)
    text = say("Someone types for me")
    dictate, back = (
        Button(DICTATE, text, goes_to=DICTATE, blockers=(text,)),
        Button("back", say("Back to the table") if view.table else say("Back to my cards"), "quiet", step.key),
    )
    headline = status_text.dictation(view, seat)
    hidden = replace(step, key=DICTATE, headline=headline, buttons=(back, tell), shows_no_secret=True)
    if dictates:
        return replace(step, field=None, buttons=(replace(dictate, kind="primary", blockers=_PICK_FIRST),)), hidden
    return replace(step, buttons=(dictate, tell)), hidden


def _clue_step(headline: AnyText, language: str, *, is_typed: bool) -> PanelStep:
    how = _TYPE_IT[language] if is_typed else say("Type your clue, or say it aloud")
    untyped = say("Bots need the clue typed") if is_typed else say("I said it aloud")
    tell = Button("confirm", say("Give the clue"), "primary", untyped=untyped, needs_text=is_typed)
    return PanelStep(Phase.TELL, headline, field=TextField(how, LONGEST_CLUE), buttons=(tell,))


def _claim(snapshot: Snapshot[DixitView], seat: Seat) -> Button:
    name = shortened(snapshot.players[seat].name, 10)
    text = status_text.claim(snapshot.view, seat) if len(snapshot.prompts) <= _ROOM_FOR_SENTENCES else name
    return Button(claim_key(seat), text if snapshot.view.seat is None else say("I have a clue"), "primary")


def _hand(view: DixitView) -> tuple[PanelOption, ...]:
    return tuple(
        PanelOption(hand_key(card), say("Card {number}", number=at)) for at, card in enumerate(view.hand, start=1)
    )


def _slots(view: DixitView) -> tuple[PanelOption, ...]:
    allowed = view.open_slots
    return tuple(
        PanelOption(
            slot_key(slot),
            say("Slot {number}", number=slot),
            barred="" if slot in allowed else say("This is your card, and you cannot vote for it."),
            button=say("Vote for number {slot}", slot=slot),
        )
        for slot in range(1, len(view.table) + 1)
    )
