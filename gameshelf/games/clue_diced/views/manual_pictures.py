"""The pictures in Clue Diced's manual."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.games.clue_diced.presenters.example_case import ROLLED, ExampleCase, sides_with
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
from gameshelf.games.clue_diced.views.sheet.printed_grid import PrintedGrid, SheetLook
from gameshelf.storage.plans import Player
from gameshelf.views.game.game_views import ManualPictures
from gameshelf.views.game.illustration_layout import MIDDLE, at, fan
from gameshelf.views.help.controls_picture import card_game_controls
from gameshelf.views.kit.translation import tr, tr_n, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Caption, Tag
from gameshelf.views.theme import COLOURS, CREAM, GOLD, INK, PENCIL, Typeface

# Whose hand has each of the first role's other cards.
_HOLDERS = {"red": 2, "yellow": 1, "green": 0, "blue": 1, "purple": 2}


@dataclass(frozen=True)
class FilledSheet(Look):
    """A sheet on which the first role has been worked out."""

    printed: SheetLook

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.printed.paint(painter, rect)  # This leaves the origin at the sheet's corner.
        envelope = len(self.printed.players)
        grid = PrintedGrid(len(self.printed.roles), len(self.printed.characters), envelope + 1)
        for row, (colour, *_) in enumerate(self.printed.characters):
            holder = _HOLDERS.get(colour, envelope)
            ink = RED_PENCIL if holder == envelope else INK
            for column in range(grid.columns):
                mark, shade = (Mark.TICK, ink) if column == holder else (Mark.CROSS, PENCIL)
                pencil_marks.draw_mark(painter, grid.cell(row, column), mark, shade)
            (pencil_marks.circle if holder == envelope else pencil_marks.strike_out)(painter, grid.name(row), ink)


def suspects(rules: ClueRules) -> list[Piece]:
    pieces = []
    for index, colour in enumerate(rules.colours):
        name = translated_names.suspect_name(rules, colour)
        x, y = spread(3, MIDDLE, 200)[index % 3], 92 + 182 * (index // 3)
        pieces += [at(Mugshot.of(colour, 130), x, y), at(Caption(192, 30, name, Typeface.BOLD, 21), x, y + 85)]
    for index, x in enumerate(spread(len(rules.roles), MIDDLE, 74)):
        pieces.append(at(card_back(84), x, 462, 10 * index - 5 * (len(rules.roles) - 1)))
    return [*pieces, at(Envelope(210, 140), MIDDLE, 512, -3)]


def deal(example: ExampleCase) -> list[Piece]:
    pieces = []
    for seat, x in enumerate(spread(example.seats - 1, MIDDLE, 620 / (example.seats - 1)), 1):
        count = example.hand_sizes[seat]
        status = tr_n("{count} card", "{count} cards", count).format(count=count)
        pieces += fan([card_back(70)] * count, x, 85, 90)
        pieces.append(at(_plate(example, seat, status, 192), x, 165))
    held = fan([_card(example, card, 150) for card in example.hand], MIDDLE, 355, 400, overlap=-0.12)
    return [*pieces, *held, at(_plate(example, 0, tr("Goes first"), lit=True), MIDDLE, 545)]


def suggestion(example: ExampleCase) -> list[Piece]:
    rules = example.rules
    pieces = [at(WoodenBoard(580, 270, translated_names.board_side(rules)), MIDDLE, 185)]
    for index, x in enumerate(spread(len(rules.roles), MIDDLE, 540 / len(rules.roles))):
        role = rules.roles[index]
        pieces += [
            at(RoleLabel(172, 40, role, translated_names.role_name(role)), x, 116),
            at(DieSocket(124, 118), x, 205),
        ]
        if index < 2:
            name = Caption(174, 24, translated_names.suspect_name(rules, ROLLED[index]), Typeface.BOLD, 19)
            pieces += [at(suspect_die(rules, ROLLED[index]), x, 205), at(name, x, 285)]
    return [
        *pieces,
        at(suspect_die(rules, ROLLED[2]), 200, 435, -8, 1.25),
        at(Caption(220, 32, tr("Left over"), Typeface.DISPLAY, 25, GOLD), 200, 535),
        at(bonus_die(rules, rules.bonus_die[0]), 440, 435, 7, 1.25),
        at(Caption(220, 32, tr("Bonus die"), Typeface.DISPLAY, 25, GOLD), 440, 535),
    ]


def answers(example: ExampleCase) -> list[Piece]:
    deeds = (tr("Asks"), tr("Has neither"), tr("Shows one"))
    asked = (at(_card(example, card, 110), 410 + 125 * index, 115) for index, card in enumerate(example.suggestion))
    return [
        *(at(_plate(example, seat, deeds[seat], lit=seat == 2), 165, y) for seat, y in enumerate((115, 285, 460))),
        *(at(Caption(60, 50, "↓", Typeface.BOLD, 38, GOLD), 165, y) for y in (200, 372)),
        *asked,
        at(Tag.fitting(tr("Pass"), 200, 48, fill=CREAM, ink=INK), 472, 272),
        at(_card(example, example.suggestion[1], 146, GOLD), 472, 455, 4),
    ]


def bonuses(rules: ClueRules) -> list[Piece]:
    faces, pieces = list(dict.fromkeys(rules.bonus_die)), []
    rows = [faces[start : start + 2] for start in range(0, len(faces), 2)]
    for row, y in zip(rows, spread(len(rows), 250, 280), strict=True):
        for face, x in zip(row, spread(len(row), MIDDLE, 290), strict=True):
            pieces += [
                at(bonus_die(rules, face), x, y, scale=1.35),
                at(Caption(260, 40, translated_names.bonus_name(face), Typeface.DISPLAY, 30, GOLD), x, y + 104),
                at(Tag.fitting(translated(sides_with(rules, face)), 240, 34, fill=WALNUT), x, y + 148),
            ]
    return pieces


def sheet(example: ExampleCase) -> list[Piece]:
    printed = SheetLook.printed(_players(example)[0].name, example.rules, _players(example))
    return [
        at(FilledSheet(printed.width, printed.height, printed), 218, 300, -1.5, 0.745),
        at(_card(example, example.envelope[0], 170, GOLD), 512, 250, 4),
        at(Caption(200, 80, tr("The only one left!"), Typeface.QUOTE, 29, GOLD, wrap=True), 505, 445),
    ]


def accusation(example: ExampleCase) -> list[Piece]:
    return [
        at(Envelope(280, 186, opening=1), MIDDLE, 470),
        *fan([_card(example, card, 160, GOLD) for card in example.envelope], MIDDLE, 190, 380, overlap=-0.22),
        at(_plate(example, 0, tr("Solved the case"), lit=True), MIDDLE, 535),
    ]


def controls(example: ExampleCase) -> list[Piece]:
    return card_game_controls(_card(example, example.hand[0], 200))


def _players(example: ExampleCase) -> tuple[Player, ...]:
    return tuple(map(Player, map(translated, example.names), COLOURS))


def _card(example: ExampleCase, card: str, width: float, ring: str = "") -> SuspectCard:
    return SuspectCard.of(example.rules, card, width, ring=ring)


def _plate(example: ExampleCase, seat: int, status: str, width: float = 250, *, lit: bool = False) -> BrassPlate:
    return BrassPlate(width, 68, _players(example)[seat], status, lit=lit)


MANUAL_PICTURES: ManualPictures = {
    "suspects": suspects,
    "deal": deal,
    "suggestion": suggestion,
    "answers": answers,
    "bonuses": bonuses,
    "accusation": accusation,
    "sheet": sheet,
    "controls": controls,
}
