"""A player's or a watcher's phone: what it is shown, and what comes of its answers."""

from collections.abc import Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from gameshelf.controllers.session import Session
from gameshelf.controllers.worker import Worker
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import Common, IllegalMove, MalformedMove
from gameshelf.engine.view import View
from gameshelf.i18n import say
from gameshelf.phones.phone import Packet, Phone
from gameshelf.phones.refusals import PhoneReason
from gameshelf.phones.typed_text import typed_line
from gameshelf.presenters.panel import HINT, Draft, Panel, PanelStep, Tip
from gameshelf.presenters.phone_blocks import Block, SpeechBlock, TextBlock
from gameshelf.presenters.presenter import MoveHint
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.presenters.watcher_text import CHANGE_GUESS

_PAUSED = say("Paused")
_SECRETS_SENT = 3  # A phone that takes a seat late finds the earlier ones in its log.


class PhoneGameplay:
    """Works from one seat's view or the room's alone, so it has no other seat's secret to let slip."""

    def __init__(self, session: Session) -> None:
        self._session, self._host, self._presenter = session, session.host, session.presenter
        self.screens = session.entry.phone_screens(self._presenter)
        self._notes = session.autosave
        self._worker = Worker()
        self._bases: WeakKeyDictionary[Phone, object] = WeakKeyDictionary()  # What each sheet was worked out from.

    def close(self) -> None:
        self._worker.close()

    def describe(self, view: View) -> Packet:
        snapshot = self._snapshot(view)
        panel = self._presenter.panel_as_needed(snapshot)
        return self._screen(snapshot, panel.steps) | {
            "prompt": view.prompt and view.prompt.id,
            "blocked": _PAUSED if view.prompt and self._host.must_wait(view.prompt) else "",
            "offer": view.offer and {"id": view.offer.id, "text": self._presenter.offer_button(view)},
            "tip": self._tip(view, panel),
            "secrets": [] if view.outcome else self._secrets(view),
        }

    def describe_for_watcher(self, room: View, name: str) -> Packet:
        question, pick = self._presenter.guess_step(room), self._session.guesses.pick_of(room, name)
        snapshot = self._snapshot(self._presenter.with_guess(room, pick) if pick else room)
        steps = (question,) if question and not pick else self._presenter.panel(snapshot).steps
        return self._screen(snapshot, steps) | {
            "prompt": self._guess_id(room) if question and not pick else None,
            "offer": {"id": self._guess_id(room), "text": CHANGE_GUESS} if question and pick else None,
            "tip": None,
            "secrets": [],
        }

    def send_sheet(self, phone: Phone, view: View) -> None:
        """It is slow to work out, so it follows the rest, and only when it has changed."""
        if not (notepad := self.screens.notepad) or (basis := notepad.basis(view, self._notes)) is None:
            return
        tenure = phone.tenure

        def deliver(workings: Mapping[str, Any]) -> None:
            if phone.tenure == tenure:
                phone.send({"type": "sheet", **workings, **notepad.read(view, self._notes)})

        if self._bases.get(phone) != (tenure, basis):
            self._bases[phone] = tenure, basis
            self._worker.run(notepad.work(view, self._notes), deliver)

    def receive(self, phone: Phone, seat: Seat, packet: Packet) -> None:
        """The seat comes from the connection, whatever the packet says. Raises a `Refusal`."""
        view, notepad = self._host.view(seat), self.screens.notepad
        match packet:
            case {"type": "answer", "prompt": str(prompt), "button": str(button), "draft": draft}:
                self._answer(view, prompt, button, _draft_of(draft), packet.get("tip"))
            case {"type": "offer", "offer": str(offer)}:
                self._host.take_offer(seat, offer)
            case {"type": "hint"}:
                self._hint(phone, view)
            case {"type": "tip"}:
                panel = self._presenter.panel(self._snapshot(view))
                self._note_tip(view, panel, packet.get("tip"))
                phone.send({"type": "tip", "tip": self._tip(view, panel)})
            case {"type": "notes", "notes": list(notes)} if notepad:
                if not notepad.write(view, self._notes, notes):
                    raise MalformedMove(PhoneReason.MALFORMED)
                phone.send({"type": "noted", "notes": notes, "sheet": notepad.read(view, self._notes)})
                self.send_sheet(phone, view)
            case _:
                raise MalformedMove(PhoneReason.MALFORMED)

    def receive_guess(self, name: str, packet: Packet) -> None:
        """All that a watcher can send. Raises a `Refusal`."""
        room = self._host.view(None)  # Not the one on show: the big screen gives the answer away as it is revealed.
        match packet:
            case {"type": "answer", "prompt": str(prompt), "button": str(button), "draft": sent}:
                _check(self._open_guess(room, prompt), button, draft := _draft_of(sent))
                self._session.guesses.add(room, name, draft.picks[0])
            case {"type": "offer", "offer": str(offer)}:
                self._open_guess(room, offer)
                self._session.guesses.take_back(room, name)
            case _:
                raise IllegalMove(PhoneReason.NO_SEAT)

    def _guess_id(self, room: View) -> str:
        return f"guess-{self._presenter.reveals(room)}"

    def _open_guess(self, room: View, guess_id: str) -> PanelStep:
        question = self._presenter.guess_step(room)
        if not question or guess_id != self._guess_id(room):
            raise IllegalMove(PhoneReason.GUESSING_OVER)
        return question

    def _screen(self, snapshot: Snapshot[View], steps: Sequence[PanelStep]) -> Packet:
        view, screens = snapshot.view, self.screens
        said: list[Block] = []
        if verdict := self._session.guesses.verdict_at(view):
            is_crowded = view.outcome or steps[0].field
            said.append(TextBlock(verdict, area="stage" if is_crowded else "answer"))
        if remark := self._session.remarks.remark_at(view):
            said.append(SpeechBlock(remark.seat, remark.attributed(view)))
        return {
            "steps": [
                vars(step)
                | {"headline": screens.headline(snapshot, step), "blocks": [*screens.play(snapshot, step), *said]}
                for step in steps
            ],
            "tabs": screens.tabs(snapshot),
        }

    def _snapshot(self, view: View) -> Snapshot[View]:
        return Snapshot(view, self._host.plan.players, (view.prompt,) if view.prompt else ())

    def _tip(self, view: View, panel: Panel) -> Tip | None:
        assert view.seat is not None
        return self._session.tips.due(view.players[view.seat], self._presenter.goal_tip(view), panel.tip)

    def _note_tip(self, view: View, panel: Panel, read: object) -> None:
        """`read` is the key of the tip that the phone has had in view. No other counts as seen."""
        assert view.seat is not None
        if (tip := self._tip(view, panel)) and tip.key == read:
            self._session.tips.learnt(view.players[view.seat], tip)

    def _secrets(self, view: View) -> list[Packet]:
        history = self._presenter.history(view)
        latest: list[Packet] = []
        for number in range(len(history), 0, -1):
            if secret := self.screens.staged(view, history, number - 1):
                latest.insert(0, vars(secret) | {"number": number, "blocks": self.screens.secret_picture(secret, view)})
            if len(latest) == _SECRETS_SENT:
                break
        return latest

    def _answer(self, view: View, prompt_id: str, button: str, draft: Draft, tip_read: object) -> None:
        if not view.prompt or view.prompt.id != prompt_id:
            raise IllegalMove(Common.TOO_LATE)
        snapshot = self._snapshot(view)
        panel = self._presenter.panel(snapshot)
        _check(panel.step(draft.step), button, draft)
        self._note_tip(view, panel, tip_read)  # First, since the move sends the next screen with its tip.
        self._host.submit(self._presenter.move(snapshot, button, draft), prompt_id)

    def _hint(self, phone: Phone, view: View) -> None:
        tenure = phone.tenure

        def deliver(prompt_id: str, hint: MoveHint) -> None:
            if phone.tenure == tenure:
                phone.send({"type": "hint", "prompt": prompt_id, **vars(hint)})

        buttons = self._presenter.panel(self._snapshot(view)).steps[0].buttons
        if view.prompt and any(button.key == HINT for button in buttons):
            self._session.hints.ask(view.prompt.seat, deliver)


def _draft_of(sent: object) -> Draft:
    match sent:
        case {"step": str(step), "picks": list(picks), "text": str(text)} if all(type(key) is str for key in picks):
            return Draft(step, tuple(picks), typed_line(text))
    raise MalformedMove(PhoneReason.MALFORMED)


def _check(step: PanelStep, key: str, draft: Draft) -> None:
    """Lets through only what the table's own controls would have."""
    button = next((each for each in step.buttons if each.key == key and key != HINT and not each.goes_to), None)
    possible = Draft(draft.step, (), draft.text)
    for pick in draft.picks:
        possible = possible.with_pick(step, pick)
    if not button or possible != draft or len(draft.picks) < len(button.blockers):
        raise MalformedMove(PhoneReason.MALFORMED)
    if step.field and len(draft.text) > step.field.longest:
        raise IllegalMove(PhoneReason.TOO_LONG, count=step.field.longest)
