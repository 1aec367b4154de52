"""A move in the making: what the player has chosen, but not yet confirmed."""

from dataclasses import dataclass, field

from gameshelf.engine.clue_diced.moves import Accuse, End, Eye, Finger, Magnifier, Question, Show, Suggest
from gameshelf.engine.clue_diced.rules import Face, card_of, colour_of, role_of
from gameshelf.engine.clue_diced.state import Phase, Turn
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import PlayerMove, Seat

DICE_ON_BOARD = 2


@dataclass
class Draft:
    placed: dict[int, str] = field(default_factory=dict)  # Each die's role, in the order of placing.
    held: int | None = None  # A die that has been picked up.
    card: str | None = None
    target: Seat | None = None
    naming: bool = False  # The line-up is out, for the finger or an accusation.
    named: dict[str, str] = field(default_factory=dict)  # Each role's colour.

    def touch_die(self, die: int) -> None:
        """Picks it up, puts it back in the tray, or puts the die in hand in its place."""
        if self.held == die:
            self.take_back(die)
        elif self.held is not None and die in self.placed:
            self.place(self.held, self.placed[die])
        else:
            self.held = die

    def place(self, die: int, role: str) -> None:
        """A die that is in the way changes places with it. A third die sends the first one back."""
        vacated = self.placed.pop(die, None)
        others = [(other, vacated if taken == role else taken) for other, taken in self.placed.items()]
        staying = [(other, taken) for other, taken in others if taken]
        self.placed, self.held = dict([*staying, (die, role)][-DICE_ON_BOARD:]), None

    def take_back(self, die: int) -> None:
        self.placed.pop(die, None)
        self.held = None

    def choose_card(self, card: str) -> None:
        self.card = None if card == self.card else card

    def choose_target(self, seat: Seat) -> None:
        self.target = None if seat == self.target else seat

    def show_line_up(self, shown: bool) -> None:
        self.naming, self.named = shown, {}

    def name(self, role: str, colour: str) -> None:
        self.named[role] = colour

    def move(self, view: ClueView) -> PlayerMove | None:
        """None until enough has been chosen."""
        seat, dice = view.seat, view.dice
        if seat is None or dice is None:
            return None
        if self.naming:
            cards = view.rules.in_order(card_of(role, colour) for role, colour in self.named.items())
            verb = Accuse if view.phase is Phase.END else Finger
            return verb(seat, cards) if len(cards) == len(view.rules.roles) else None
        match view.phase:
            case Phase.SUGGEST if len(self.placed) == DICE_ON_BOARD:
                cards = view.rules.in_order(card_of(role, dice.suspects[die]) for die, role in self.placed.items())
                return Suggest(seat, cards)
            case Phase.SHOW if self.card:
                return Show(seat, self.card)
            case Phase.BONUS if dice.bonus is Face.EYE:
                return Eye(seat)
            case Phase.BONUS if self.target is not None:
                return (Magnifier if dice.bonus is Face.MAGNIFIER else Question)(seat, self.target)
            case Phase.END:
                return End(seat)
            case _:
                return None

    @staticmethod
    def of(move: PlayerMove, dice: Turn) -> "Draft":
        """The choices that lead to a move."""
        match move:
            case Suggest():
                return Draft(placed=placing(dice.suspects, move.cards))
            case Show():
                return Draft(card=move.card)
            case Magnifier() | Question():
                return Draft(target=move.target)
            case Finger() | Accuse():
                return Draft(naming=True, named={role_of(card): colour_of(card) for card in move.cards})
            case _:
                return Draft()


def placing(suspects: tuple[str, ...], suggestion: tuple[str, ...]) -> dict[int, str]:
    """Which die lies on which role."""
    placed: dict[int, str] = {}
    for card in suggestion:
        die = next(die for die, colour in enumerate(suspects) if colour == colour_of(card) and die not in placed)
        placed[die] = role_of(card)
    return placed
