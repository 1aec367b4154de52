"""The cues that the window has yet to play, and what a pause or a skip does to them."""

from collections import deque

from gameshelf.controllers.table.cues import CallRoom, Chime, ConfirmDraft, Cue, DrawPosition, PlayEvents, ShowSecret
from gameshelf.engine.view import View
from gameshelf.presenters.snapshot import Snapshot


class CueQueue:
    """Nothing is animated behind a dialog. Positions are still drawn, since one may take a hand off the screen."""

    def __init__(self) -> None:
        self.is_paused = False
        self.is_voice_speaking = False
        self._cues: deque[Cue] = deque()

    def __bool__(self) -> bool:
        return bool(self._cues)

    def add(self, cue: Cue) -> None:
        self._cues.append(cue)

    def put_back(self, cue: Cue) -> None:
        self._cues.appendleft(cue)

    def clear(self) -> None:
        self._cues.clear()

    def take(self) -> Cue | None:
        """None if there is no cue, or if the next must wait for the pause or the voice to end."""
        must_wait = self.is_paused or self.is_voice_speaking
        if not self._cues or (must_wait and isinstance(self._cues[0], PlayEvents | CallRoom)):
            return None
        return self._cues.popleft()

    def interrupt(self, playing: PlayEvents, before: Snapshot[View]) -> None:
        """Takes back an animation that has begun, ahead of `skip`."""
        self.put_back(playing)
        if self.is_paused:
            self.put_back(DrawPosition(before))

    def skip(self) -> None:
        """Leaves only what is public and takes no time. In a pause animations stay too, since nobody has seen them.

        A new position must follow it.
        """
        kept = (cue for cue in self._cues if not isinstance(cue, CallRoom | Chime) and not _is_private(cue))
        self._cues = deque(
            DrawPosition(cue.snapshot) if isinstance(cue, PlayEvents) and not self.is_paused else cue for cue in kept
        )


def _is_private(cue: Cue) -> bool:
    return isinstance(cue, DrawPosition | PlayEvents | ShowSecret | ConfirmDraft) and cue.snapshot.view.seat is not None
