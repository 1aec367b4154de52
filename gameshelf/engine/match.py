"""One game being played: its position, its moves so far and its random seed."""

from typing import Any

from gameshelf.engine.freshness import Freshness
from gameshelf.engine.game import Game
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Move, Seat, Stop, decode_move, encode_move
from gameshelf.engine.record import Header, encode_line
from gameshelf.engine.view import Notice, Outcome, Prompt, View


class Match:
    def __init__(self, game: Game[Any], header: Header) -> None:
        self.game = game
        self.header = header
        self.state = game.start()
        self.moves: list[Move] = []
        self._freshness = Freshness.from_header(header.extras)
        self._asked: tuple[object, tuple[Prompt, ...]] = None, ()

    def play(self, move: Move) -> tuple[Notice, ...]:
        """Makes a move, or raises `IllegalMove` and changes nothing."""
        before = self.state
        self.state, notices = self.game.apply(before, move)
        self.moves.append(move)
        if self._freshness:
            self._freshness.note_deal(self.game.cards_dealt(before, self.state))
        return notices

    @property
    def prefers_fresh_cards(self) -> bool:
        return self._freshness is not None

    def decode(self, line: object) -> Move:
        return decode_move(line, (*self.game.moves, Stop))

    def automatic_move(self) -> Move | None:
        return self.game.automatic_move(self.state, self._luck(len(self.moves), "chance"))

    def luck_for(self, prompt: Prompt) -> Luck:
        """Randomness for a bot's answer. It depends only on the prompt, not on the order in which seats answer."""
        return self._luck(prompt.id)

    def _luck(self, *occasion: object) -> Luck:
        """Seeded anew for each move, so that a resumed game goes on just as it would have."""
        return Luck(self.header.extras.get("seed"), *occasion, freshness=self._freshness)

    def view(self, seat: Seat | None) -> View:
        return self.game.view(self.state, seat)

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        if self._asked[0] is not self.state:  # Cached, since every phone asks after every move.
            self._asked = self.state, self.game.prompts(self.state)
        return self._asked[1]

    @property
    def offers(self) -> tuple[Prompt, ...]:
        return self.game.offers(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def record(self) -> bytes:
        return b"".join(map(encode_line, [self.header.encode(), *map(encode_move, self.moves)]))
