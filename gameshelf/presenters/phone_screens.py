"""A game's screens on a phone. This base class draws any game from its panel, and a game may extend it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gameshelf.decks.deck import Card
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.i18n import AnyText, all_of, say, series, shortened
from gameshelf.presenters.panel import PanelStep
from gameshelf.presenters.phone_blocks import (
    AccountBlock,
    AccountLine,
    Art,
    Block,
    OptionsBlock,
    Pile,
    PlacesBlock,
    PlayerChip,
    PlayerPlace,
    TextBlock,
    WinnersBlock,
)
from gameshelf.presenters.presenter import Presenter, Secret
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot

V = TypeVar("V", bound=View)
_EVENTS_SHOWN = 3


@dataclass(frozen=True)
class Tab:
    key: str
    label: AnyText
    icon: str  # One of those in `resources/phone/js/shapes.js`.
    blocks: Sequence[Block]


class Notepad(ABC, Generic[V]):
    """A seat's own notes. They are kept with the game, so they follow the seat to the computer and back."""

    @abstractmethod
    def basis(self, view: V, notes: SavedNotes) -> object:
        """All that `work` depends on, or None while there is nothing to work out."""

    @abstractmethod
    def work(self, view: V, notes: SavedNotes) -> Callable[[], Mapping[str, Any]]:
        """A job for a worker, which gives what the app fills in."""

    @abstractmethod
    def read(self, view: V, notes: SavedNotes) -> Mapping[str, Any]:
        """What the player has written."""

    @abstractmethod
    def write(self, view: V, notes: SavedNotes, entries: Sequence[object]) -> bool:
        """Takes what a phone has written. False, with nothing changed, if any of it makes no sense."""


class PhoneScreens(Generic[V]):
    notepad: Notepad[V] | None = None
    suspense = say("Something is happening on the big screen.")  # While a result is covered.

    def __init__(self, presenter: Presenter[V]) -> None:
        self.presenter = presenter

    def play(self, snapshot: Snapshot[V], step: PanelStep) -> Sequence[Block]:
        """What the first tab shows at this step. A watcher's view is the room's, with no seat."""
        view = snapshot.view
        first, count = view.seat or 0, len(view.players)
        places = tuple(self._place(view, seat % count) for seat in range(first, first + count))
        own, others = ((), places) if view.seat is None else (places[:1], places[1:])
        told = (self.narrate(event, view) for event in self.presenter.history(view)[-2 * _EVENTS_SHOWN :])
        aside = self.presenter.panel(snapshot).aside
        return [
            *([winners(view)] if view.outcome else []),
            *([TextBlock(aside, "lead")] if aside else []),
            *self.scene(snapshot),
            PlacesBlock(own, "large", self.pile(view)),
            *([OptionsBlock()] if any(option.seat is None for option in step.options) else []),
            PlacesBlock(others),
            AccountBlock(tuple(AccountLine(text) for text in [*filter(None, told)][-_EVENTS_SHOWN:]), area="aside"),
        ]

    def headline(self, snapshot: Snapshot[V], step: PanelStep) -> AnyText:
        return step.headline if snapshot.prompts else self.waiting(snapshot.view) or step.headline

    def waiting(self, view: V) -> AnyText:
        """In place of the table's headline, which may speak of the phone's own player by name."""
        return ""

    def narrate(self, event: Event, view: V) -> AnyText:
        return self.presenter.narrate(event, view)

    def scene(self, snapshot: Snapshot[V]) -> Sequence[Block]:
        """What is in the middle of the table, such as dice."""
        return ()

    def tokens(self, view: V, seat: Seat) -> Sequence[Art]:
        """What lies before a player for all to see."""
        return ()

    def pile(self, view: V) -> Pile | None:
        return None

    def _place(self, view: V, seat: Seat) -> PlayerPlace:
        about = chip(view, seat, "", self.presenter.seat_status(view, seat))
        return PlayerPlace(seat, tuple(self.tokens(view, seat)), about.label, about.is_awaited)

    def tabs(self, snapshot: Snapshot[V]) -> Sequence[Tab]:
        """Those after the first."""
        return ()

    def staged(self, view: V, history: Sequence[Event], at: int) -> Secret | None:
        """What fills the screen, until it is put away, for the event at this index."""
        return self.presenter.secret(history[at], view)

    def secret_picture(self, secret: Secret, view: V) -> Sequence[Block]:
        return ()

    def pictures(self, view: V) -> Mapping[str, Card]:
        """The picture cards that these screens show, by id. The phone can fetch no others."""
        return {}


def winners(view: View) -> WinnersBlock:
    assert view.outcome
    seats = view.outcome.winners
    others = all_of([shortened(view.players[seat]) for seat in seats if seat != view.seat])
    if view.seat in seats:
        text = say("You share the win with {names}!", names=others) if others else say("You win!")
    elif len(seats) > 1:
        text = say("{names} share the win!", names=others)
    else:
        text = say("{name} wins!", name=others) if seats else say("Nobody wins")
    return WinnersBlock(text, seats)


def chip(view: View, seat: Seat, text: AnyText, status: AnyText, *, is_dim: bool = False) -> PlayerChip:
    is_awaited = seat in view.waiting
    about = [view.players[seat], status, say("to move") if is_awaited else ""]
    return PlayerChip(seat, text, series([part for part in about if part]), is_awaited, is_dim)
