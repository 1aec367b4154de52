"""What a game must say and offer. The window and the phones only lay it out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, TypeVar

from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.view import Event, Prompt, View
from gameshelf.i18n import AnyText, say
from gameshelf.presenters.panel import HINT, Button, Draft, Panel, PanelStep, Tip
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.household_file import Need
from gameshelf.storage.plans import Driver, Plan

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Secret:
    """Something that one player alone learns. It stays up until they put it away."""

    key: str  # Its kind.
    title: AnyText
    text: AnyText
    shows: tuple[str, ...] = ()  # The game's own ids of what to picture, such as cards.
    can_wait: bool = False  # It is not worth a curtain of its own, and is told behind its reader's next.


@dataclass(frozen=True)
class MoveHint:
    text: AnyText
    draft: Draft | None  # The picks that lead to the move, if it needs any. Making it is still the player's to do.


@dataclass(frozen=True)
class TypedQuestion:
    """A secret answer that is only numbers, so it can be typed unseen while the room looks at the table."""

    headline: AnyText
    how: AnyText
    refusal: AnyText  # The same for every wrong answer, so that it tells the room nothing.
    confirm: AnyText  # What to press, once something has been typed.
    tip: Tip
    then: PanelStep | None = None  # Asks for the answer's text, which the room may see: a field and one button.


class Presenter(ABC, Generic[V]):
    """Works from one reader's view alone, so it cannot leak anyone else's secret.

    Whatever it returns as text is a `Message`, or a player's own words.
    """

    has_secrets: ClassVar[bool] = True  # Without any there is no curtain.

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.has_need: Callable[[Need, str], bool] = lambda need, name: False  # A session asks the household.

    @property
    def has_hands(self) -> bool:
        """Whether players hold cards that they may want to look at."""
        return self.has_secrets

    # People's needs.

    def cannot_read(self, name: str) -> bool:
        return self.has_need(Need.CANNOT_READ, name)

    def needs_large_print(self, name: str) -> bool:
        return self.has_need(Need.LARGE_PRINT, name)

    def has_large_text(self, snapshot: Snapshot[V]) -> bool:
        """On the computer's screen: while it shows the view of one who needs it, or nobody else sits there."""
        seat, players = snapshot.view.seat, snapshot.players
        readers = [each for each in players if each.driver is Driver.AT_COMPUTER] if seat is None else [players[seat]]
        return len(readers) == 1 and self.needs_large_print(readers[0].name)

    def has_large_cards(self, snapshot: Snapshot[V]) -> bool:
        """Only in a seat's own view, since they take the room of what the others follow the game by."""
        return snapshot.view.seat is not None and self.has_large_text(snapshot)

    # Asking.

    @abstractmethod
    def panel(self, snapshot: Snapshot[V]) -> Panel: ...

    @abstractmethod
    def move(self, snapshot: Snapshot[V], button: str, draft: Draft) -> PlayerMove:
        """What pressing the button means. It is called only for a button that can be pressed."""

    def panel_as_needed(self, snapshot: Snapshot[V]) -> Panel:
        """With a picture on every button, if it is put to someone who cannot read yet."""
        panel = self.panel(snapshot)
        if not any(self.cannot_read(snapshot.players[prompt.seat].name) for prompt in snapshot.prompts):
            return panel
        steps = (
            replace(
                step, buttons=tuple(replace(each, icon=each.icon or self.picture_on(each)) for each in step.buttons)
            )
            for step in panel.steps
        )
        return replace(panel, steps=tuple(steps))

    def picture_on(self, button: Button) -> str:
        if button.key == HINT:
            return "bulb"
        return {"primary": "check", "danger": "finger"}.get(button.kind, "previous" if button.goes_to else "next")

    def offer_button(self, view: V) -> AnyText:
        """What the button says that takes a seat's `View.offer`. In the room's view it leads to a choice of seats."""
        return say("Take it back")

    def hint(self, view: V) -> MoveHint:
        """For a panel that has a `HINT` button. Too slow for the window's thread."""
        raise NotImplementedError

    def typed_question(self, room: Snapshot[V], seat: Seat) -> TypedQuestion | None:
        """How to ask this seat with no curtain. The numbers typed are the fields of one of its prompt's options."""
        return None

    def may_answer_openly(self, room: Snapshot[V], seat: Seat) -> bool:
        """Whether no person could use this seat's secret answer, so that it is picked in the room's view."""
        return False

    def chance_question(self, room: V) -> Prompt | None:
        """While chance is to move: a question, from `chance_prompt`, for whoever would throw or draw at a real table.

        Chance waits until `move` answers it with `TriggerChance`. The result is the same whenever that is."""
        return None

    # Telling.

    def goal_tip(self, view: V) -> Tip | None:
        return Tip(f"{view.game}.goal", goal) if (goal := self.goal(view)) and not view.outcome else None

    def goal(self, view: V) -> AnyText:
        """What the game is for, as a player's first tip."""
        return ""

    @abstractmethod
    def narrate(self, event: Event, view: V) -> AnyText:
        """The headline while an event is acted out, or nothing if the headline should stand."""

    def seat_status(self, view: V, seat: Seat) -> AnyText:
        """A word or two for a seat's name plate."""
        return ""

    def history(self, view: V) -> Sequence[Event]:
        """What has happened so far, as this reader saw it, in a game that keeps a log."""
        return ()

    def secret(self, event: Event, view: V) -> Secret | None:
        """What to show the reader of an event, if they learn more from it than the room."""
        return None

    def progress(self, view: V) -> int:
        """How far the game has got, as a number that only grows. With a history, it must be its length."""
        return len(self.history(view))

    def recap(self, view: V, since: int) -> Sequence[AnyText]:
        """A line or two on what this seat has learnt since `progress` stood at that."""
        return ()

    def room_recap(self, room: V, since: int) -> Sequence[AnyText]:
        """The same for a room that has been looking away. Without one, all that it missed is acted out."""
        return ()

    # Watchers.

    def guess_step(self, room: V) -> PanelStep | None:
        """While the next result can be guessed at: a question for watchers, with one pick and one button."""
        return None

    def right_guess(self, view: V) -> str:
        """The key of that question's right option, while the result lies open."""
        return ""

    def with_guess(self, room: V, pick: str) -> V:
        """The room's view, for a watcher who has picked this."""
        return room

    # With notes on paper.

    def is_open_on_paper(self, prompt: Prompt) -> bool:
        """Whether the question can be put in the room's view. Its choices must then depend on no secret."""
        return False

    def paper_secret(self, event: Event, view: V) -> Secret | None:
        """As `secret`, for a reader who does not otherwise see their own view."""
        return self.secret(event, view)

    def secret_reason(self, room: V, seat: Seat) -> AnyText:
        """What kind of secret this seat is about to read, in words that the whole room may read."""
        return ""

    # Attention.

    def calls_the_room(self, event: Event, room: V) -> AnyText:
        """Why everyone should look, if this event is one that they must see. It must not tell the result."""
        return ""

    def waits_for_the_room(self, event: Event) -> bool:
        """Whether play waits, after such a call, until they say that they are looking. Not if they can miss nothing."""
        return True

    def keeps_screen(self, view: V) -> bool:
        """Whether the screen stays with this seat, though it has no move to make just now."""
        return False

    def curtain_reason(self, room: V, seat: Seat) -> AnyText:
        """What this seat is wanted for, in words that the whole room may read."""
        return say("To take a turn") if seat in room.waiting else say("To look at their cards")

    # The pace of play.

    def go_on_button(self, snapshot: Snapshot[V]) -> AnyText:
        """The text of a button that must be pressed before play goes on, if people want to look first."""
        return say("See the results") if snapshot.view.outcome else ""

    def stopping_rule(self, view: V) -> AnyText:
        """Who wins if the game is stopped, for the question that is asked first."""
        return ""

    def is_in_a_round(self, view: V) -> bool:
        """Whether a round is under way that people may want to finish before they stop the game."""
        return False

    def reveals(self, view: V) -> int:
        """How many results there have been that the big screen should be the first to tell."""
        return int(view.outcome is not None)

    def is_watched(self, event: Event) -> bool:
        """Whether phones get it only after the big screen has animated it. For frequent events, such as rolls."""
        return False

    def is_time_to_talk(self, view: V) -> bool:
        """Whether the latest result lies open and nobody has a secret choice to make, so that a bot may remark."""
        return False

    def spectators(self, view: V) -> Sequence[Seat]:
        """Seats that can no longer win, and need not sit through the rest."""
        return ()

    def may_skip_ahead(self, snapshot: Snapshot[V]) -> bool:
        """Whether only bots will move for a long while, so that people may skip to their own next move."""
        return False
