"""The example case in Clue Diced's manual, and the pictures that show it."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.rules import ClueRules, card_of
from gameshelf.engine.clue_diced.rules import Face as Bonus
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark
from gameshelf.games.clue_diced.views import translated_names
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import (
    RED_PENCIL,
    WALNUT,
    BrassPlate,
    DieSocket,
    Mugshot,
    RoleLabel,
    SuspectCard,
    WoodenBoard,
    card_back,
)
from gameshelf.games.clue_diced.views.pieces.dice import bonus_die, suspect_die
from gameshelf.games.clue_diced.views.pieces.envelope import Envelope
from gameshelf.games.clue_diced.views.sheet import pencil_marks
from gameshelf.games.clue_diced.views.sheet.printed_grid import SheetGrid, SheetLook
from gameshelf.storage.plans import Player
from gameshelf.views.game.manual_chapter import MIDDLE, at, cards, example_names, fan
from gameshelf.views.kit.words import tr, tr_n
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Caption, Tag
from gameshelf.views.theme import COLOURS, CREAM, GOLD, INK, PENCIL, Face

ROLLED = ("red", "blue", "green")
GANG = ("white", "yellow", "purple")  # Role by role.
# Whose hand has each of the first role's other cards.
_HOLDERS = {"red": 2, "yellow": 1, "green": 0, "blue": 1, "purple": 2}


@dataclass(frozen=True)
class Example:
    """The first seat asks. The second passes, and the third shows a card."""

    rules: ClueRules
    seats: int

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(map(Player, example_names()[: self.seats], COLOURS))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.rules.hand_sizes(self.seats, first=0)

    @property
    def hand(self) -> tuple[str, ...]:
        later = [card_of(role, colour) for role in self.rules.roles[1:] for colour in ("red", "green")]
        return (card_of(self.rules.roles[0], "green"), *later)[: self.hand_sizes[0]]

    @property
    def suggestion(self) -> tuple[str, ...]:
        return tuple(map(card_of, self.rules.roles[:2], ROLLED))

    @property
    def envelope(self) -> tuple[str, ...]:
        return tuple(map(card_of, self.rules.roles, GANG))

    def card(self, card: str, width: float, ring: str = "") -> SuspectCard:
        return SuspectCard.of(self.rules, card, width, ring=ring)


@dataclass(frozen=True)
class FilledSheet(Look):
    """A sheet on which the first role has been worked out."""

    printed: SheetLook

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.printed.paint(painter, rect)  # This leaves the origin at the sheet's corner.
        envelope = len(self.printed.players)
        grid = SheetGrid(len(self.printed.roles), len(self.printed.characters), envelope + 1)
        for row, (colour, *_) in enumerate(self.printed.characters):
            holder = _HOLDERS.get(colour, envelope)
            ink = RED_PENCIL if holder == envelope else INK
            for column in range(grid.columns):
                mark, shade = (Mark.TICK, ink) if column == holder else (Mark.CROSS, PENCIL)
                pencil_marks.draw_mark(painter, grid.cell(row, column), mark, shade)
            (pencil_marks.circle if holder == envelope else pencil_marks.strike_out)(painter, grid.name(row), ink)


def suspects(rules: ClueRules) -> list[Piece]:
    pieces = []
    for index, (colour, name) in enumerate(rules.characters.items()):
        x, y = spread(3, MIDDLE, 200)[index % 3], 92 + 182 * (index // 3)
        pieces += [at(Mugshot.of(colour, 130), x, y), at(Caption(192, 30, name, Face.BOLD, 21), x, y + 85)]
    for index, x in enumerate(spread(len(rules.roles), MIDDLE, 74)):
        pieces.append(at(card_back(84), x, 462, 10 * index - 5 * (len(rules.roles) - 1)))
    return [*pieces, at(Envelope(210, 140), MIDDLE, 512, -3)]


def deal(example: Example) -> list[Piece]:
    pieces = []
    for seat, x in enumerate(spread(example.seats - 1, MIDDLE, 620 / (example.seats - 1)), 1):
        pieces += fan([card_back(70)] * example.hand_sizes[seat], x, 85, 90)
        pieces.append(at(_plate(example, seat, cards(example.hand_sizes[seat]), 192), x, 165))
    held = fan([example.card(card, 150) for card in example.hand], MIDDLE, 355, 400, overlap=-0.12)
    return [*pieces, *held, at(_plate(example, 0, tr("Goes first"), lit=True), MIDDLE, 545)]


def suggestion(example: Example) -> list[Piece]:
    rules = example.rules
    pieces = [at(WoodenBoard(580, 270, translated_names.board_side(rules)), MIDDLE, 185)]
    for index, x in enumerate(spread(len(rules.roles), MIDDLE, 540 / len(rules.roles))):
        role = rules.roles[index]
        pieces += [
            at(RoleLabel(172, 40, role, translated_names.role_name(role)), x, 116),
            at(DieSocket(124, 118), x, 205),
        ]
        if index < 2:
            name = Caption(174, 24, rules.characters[ROLLED[index]], Face.BOLD, 19)
            pieces += [at(suspect_die(rules, ROLLED[index]), x, 205), at(name, x, 285)]
    return [
        *pieces,
        at(suspect_die(rules, ROLLED[2]), 200, 435, -8, 1.25),
        at(Caption(220, 32, tr("Left over"), Face.DISPLAY, 25, GOLD), 200, 535),
        at(bonus_die(rules, rules.bonus_die[0]), 440, 435, 7, 1.25),
        at(Caption(220, 32, tr("Bonus die"), Face.DISPLAY, 25, GOLD), 440, 535),
    ]


def answers(example: Example) -> list[Piece]:
    deeds = (tr("Asks"), tr("Has neither"), tr("Shows one"))
    asked = (at(example.card(card, 110), 410 + 125 * index, 115) for index, card in enumerate(example.suggestion))
    return [
        *(at(_plate(example, seat, deeds[seat], lit=seat == 2), 165, y) for seat, y in enumerate((115, 285, 460))),
        *(at(Caption(60, 50, "↓", Face.BOLD, 38, GOLD), 165, y) for y in (200, 372)),
        *asked,
        at(Tag.fitting(tr("Pass"), 200, 48, fill=CREAM, ink=INK), 472, 272),
        at(example.card(example.suggestion[1], 146, GOLD), 472, 455, 4),
    ]


def bonuses(rules: ClueRules) -> list[Piece]:
    faces, pieces = list(dict.fromkeys(rules.bonus_die)), []
    rows = [faces[start : start + 2] for start in range(0, len(faces), 2)]
    for row, y in zip(rows, spread(len(rows), 250, 280), strict=True):
        for face, x in zip(row, spread(len(row), MIDDLE, 290), strict=True):
            pieces += [
                at(bonus_die(rules, face), x, y, scale=1.35),
                at(Caption(260, 40, translated_names.bonus_name(face), Face.DISPLAY, 30, GOLD), x, y + 104),
                at(Tag.fitting(sides_with(rules, face), 240, 34, fill=WALNUT), x, y + 148),
            ]
    return pieces


def sides_with(rules: ClueRules, face: Bonus) -> str:
    count = rules.bonus_die.count(face)
    text = tr_n("{count} side of {total}", "{count} sides of {total}", count)
    return text.format(count=count, total=len(rules.bonus_die))


def sheet(example: Example) -> list[Piece]:
    printed = SheetLook.printed(example.players[0].name, example.rules, example.players)
    return [
        at(FilledSheet(printed.width, printed.height, printed), 218, 300, -1.5, 0.745),
        at(example.card(example.envelope[0], 170, GOLD), 512, 250, 4),
        at(Caption(200, 80, tr("The only one left!"), Face.QUOTE, 29, GOLD, wrap=True), 505, 445),
    ]


def accusation(example: Example) -> list[Piece]:
    return [
        at(Envelope(280, 186, opening=1), MIDDLE, 470),
        *fan([example.card(card, 160, GOLD) for card in example.envelope], MIDDLE, 190, 380, overlap=-0.22),
        at(_plate(example, 0, tr("Solved the case"), lit=True), MIDDLE, 535),
    ]


def _plate(example: Example, seat: int, status: str, width: float = 250, *, lit: bool = False) -> BrassPlate:
    return BrassPlate(width, 68, example.players[seat], status, lit=lit)
