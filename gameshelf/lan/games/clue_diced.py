"""Clue Diced on a phone. Its sheet is the one in the game's notes, so marks follow a seat to the computer and back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from gameshelf.bots.clue_diced.coach import hint
from gameshelf.controllers.host import Host
from gameshelf.controllers.worker import Worker
from gameshelf.engine.clue_diced.notebook import chances, deductions, seen_facts
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView, Peeked
from gameshelf.engine.moves import Seat, encode_move
from gameshelf.engine.view import plain
from gameshelf.lan.games.base import PhoneGame, plain_past
from gameshelf.lan.phone import Message, Phone

HELP = ("hand", "certain", "chances")
MARKS = ("blank", "cross", "tick", "maybe")
EVENTS_KEPT = 200  # So that a message stays small however long the game. The sheet forgets nothing.


class ClueDiced(PhoneGame[ClueView]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._worker = Worker()
        self._bases: WeakKeyDictionary[Phone, object] = WeakKeyDictionary()  # What each sheet was worked out from.
        self._hinted: WeakKeyDictionary[Phone, object] = WeakKeyDictionary()

    def is_dealt(self, view: ClueView) -> bool:
        return view.phase is not Phase.DEAL

    def climaxes(self, view: ClueView) -> int:
        return len(view.out) + len(view.outcome.winners if view.outcome else ())

    def describe(self, view: ClueView) -> Message:
        recent = plain(replace(view, log=())) | {"log": list(map(plain_past, view.log[-EVENTS_KEPT:]))}
        peeked = next((event.colour for event in view.log if isinstance(event, Peeked) and event.colour), None)
        return {"view": recent, "log_start": len(view.log) - len(recent["log"]), "peeked": peeked}

    def told(self, phone: Phone, view: ClueView) -> None:
        own = self._own_part(view)
        if view.hand and (basis := (phone.token, view.players, own["help"], Facts.of(view))) != self._bases.get(phone):
            self._bases[phone] = basis
            self._send_later(phone, partial(_workings, view, own["help"]), lambda: self._own_part(view))

    def hear(self, phone: Phone, view: ClueView, message: Message) -> None:
        own = self._own_part(view)
        match message:
            case {"type": "mark", "cell": str(cell), "mark": str(mark)} if cell in _cells(view) and mark in MARKS:
                marks = {key: each for key, each in (own["marks"] | {cell: mark}).items() if each != "blank"}
                self.host.set_note(_note(view), own | {"marks": marks})
            case {"type": "help", "help": str(level)} if level in HELP:
                self.host.set_note(_note(view), own | {"help": level})
                self.told(phone, view)
            case {"type": "hint"}:
                if view.prompt and self._hinted.get(phone) != view.prompt:  # The phone keeps the answer.
                    self._hinted[phone] = view.prompt
                    self._send_later(phone, partial(_hint, view))
            case _:
                super().hear(phone, view, message)

    def close(self) -> None:
        self._worker.close()

    def _own_part(self, view: ClueView) -> Message:
        note = self.host.note(_note(view))
        stored = note if isinstance(note, dict) else {}
        marks = stored["marks"] if isinstance(stored.get("marks"), dict) else {}
        return {
            "help": stored["help"] if stored.get("help") in HELP else "certain",
            "marks": {cell: mark for cell, mark in marks.items() if mark in MARKS},
        }

    def _send_later(self, phone: Phone, work: Callable[[], Message], latest: Callable[[], Message] = dict) -> None:
        token = phone.token  # A phone that loses its seat meanwhile gets a new one.

        def deliver(message: Message) -> None:
            if phone.token == token:
                phone.send(message | latest())

        self._worker.run(work, deliver)


def _note(view: ClueView) -> str:
    return f"sheet.{view.seat}"


def _cell(card: str, seat: Seat | None) -> str:
    return f"{card}@{'envelope' if seat is None else seat}"


def _cells(view: ClueView) -> set[str]:
    return {_cell(card, seat) for card in view.rules.cards for seat in (*range(len(view.players)), None)}


def _workings(view: ClueView, level: str) -> Message:
    found = seen_facts(view) if level == "hand" else deductions(view)
    odds = chances(view) if level == "chances" else {}
    return {
        "type": "sheet",
        "findings": {_cell(*cell): {"present": each.present, "why": each.why.text()} for cell, each in found.items()},
        "chances": {
            _cell(card, seat): round(chance, 4)
            for card, each in odds.items()
            for seat, chance in (*enumerate(each.seats), (None, each.envelope))
        },
    }


def _hint(view: ClueView) -> Message:
    assert view.prompt
    advice = hint(view)
    return {"type": "hint", "prompt": view.prompt.id, "move": encode_move(advice.move), "why": advice.why.text()}


GAME = ClueDiced
