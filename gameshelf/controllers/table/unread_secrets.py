"""Which secrets each person at the computer has yet to read."""

from collections.abc import Sequence
from typing import Any

from gameshelf.controllers.table.cues import ShowSecret
from gameshelf.controllers.table.host import Host
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Driver

_NOTE = "bookmarks"


class UnreadSecrets:
    """A secret counts as read only once it has been put away, so neither a pause nor a restart can lose one.

    A mark is a seat's position in the game's history.
    """

    def __init__(self, host: Host, presenter: Presenter[Any], notes: SavedNotes) -> None:
        self._host, self._presenter, self._notes = host, presenter, notes
        stored = notes.note(_NOTE)
        marks = stored if isinstance(stored, list) else []
        self._read = self._marks_from({seat: mark for seat, mark in enumerate(marks) if type(mark) is int})
        self._cued = dict(self._read)
        self._looked: dict[Seat, int] = {}  # Not stored: after a break, everyone is reminded of the latest.

    def rewind(self) -> None:
        """Secrets that were cued but not put away become unread again. A newcomer's paper is blank, so all are."""
        blank_paper = dict.fromkeys(self._host.plan.paper_seats, 0)
        before, self._read = self._read, self._marks_from(blank_paper | self._read)
        self._cued = dict(self._read)
        if self._read.keys() - before.keys():
            self._store()

    def is_one_due(self, seat: Seat) -> bool:
        """Whether someone who plays on paper must be passed the screen, to note a secret down."""
        view = self._host.view(seat)
        secrets = (self._presenter.paper_secret(event, view) for event in self._uncued(view))
        return any(secret and not secret.can_wait for secret in secrets)

    def next_cue(self, snapshot: Snapshot[View], *, with_recap: bool, is_for_paper: bool) -> ShowSecret:
        view = snapshot.view
        assert view.seat is not None
        secret_of = self._presenter.paper_secret if is_for_paper else self._presenter.secret
        secrets = tuple(event for event in self._uncued(view) if secret_of(event, view))
        recap = self._presenter.recap(view, self._looked.get(view.seat, 0)) if with_recap else ()
        self._cued[view.seat] = self._looked[view.seat] = self._presenter.progress(view)
        return ShowSecret(secrets, snapshot, tuple(recap), is_for_paper)

    def mark_read(self, view: View) -> None:
        mark = self._presenter.progress(view)
        if view.seat is None or mark <= self._read.get(view.seat, mark):
            return
        missed = self._presenter.history(view)[self._read[view.seat] :]
        self._read[view.seat] = mark
        # A mark that has passed no secret need not be written: the stored one leaves the same secrets unread.
        if self._notes.note(_NOTE) is None or any(self._presenter.paper_secret(event, view) for event in missed):
            self._store()

    def _uncued(self, view: View) -> Sequence[Event]:
        assert view.seat is not None
        return () if view.outcome else self._presenter.history(view)[self._cued[view.seat] :]

    def _marks_from(self, known: dict[Seat, int]) -> dict[Seat, int]:
        """Someone with no known mark starts with nothing unread."""
        now = self._presenter.progress(self._host.view(None))
        return {seat: known.get(seat, now) for seat in self._host.plan.seats(Driver.AT_COMPUTER)}

    def _store(self) -> None:
        self._notes.set_note(_NOTE, [self._read.get(seat) for seat in range(len(self._host.plan.players))])
