"""The pictures in Left Center Right's manual."""

import math

from gameshelf.engine.left_center_right.rules import Face, LcrRules
from gameshelf.games.left_center_right.presenters.status_text import FACE_NAMES
from gameshelf.games.left_center_right.views.piece_looks import ChipLook, Pot, SeatHighlight, Tick, TurnGlow, die
from gameshelf.storage.plans import COLOURS
from gameshelf.views.game.game_views import ManualPictures
from gameshelf.views.game.illustration_layout import MIDDLE, at
from gameshelf.views.help.controls_picture import keys_row
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.table.dice import Grip
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Caption, GlyphButton, Pawn
from gameshelf.views.theme import Typeface

_YOU, _LEFT, _RIGHT, _FAR = COLOURS[:4]


def start(rules: LcrRules) -> list[Piece]:
    pieces = [at(Pot.holding(0, 220), MIDDLE, 290)]
    for index, colour in enumerate((_YOU, _LEFT, _FAR, _RIGHT)):
        turn = math.tau * index / 4
        pieces += _player(colour, rules.chips, MIDDLE - 225 * math.sin(turn), 275 + 190 * math.cos(turn))
    return pieces


def throwing(rules: LcrRules) -> list[Piece]:
    """As many dice as chips, up to the most."""
    pieces = []
    for chips, y in zip(sorted({1, min(2, rules.dice), rules.dice + 1}), (100, 295, 490), strict=False):
        dice = rules.dice_for(chips)
        pitch = min(112, 340 / dice)
        pieces += [*_player(_YOU, chips, 110, y - 20), at(GlyphButton(44, 44, "onward"), 232, y)]
        pieces += [
            at(die(rules, rules.die[index % len(rules.die)]), 330 + pitch * index, y, scale=min(1, pitch / 112))
            for index in range(dice)
        ]
    return pieces


def sides(rules: LcrRules) -> list[Piece]:
    """Each side lies between the thrower and where its chip goes."""
    pieces = [
        at(Pot.holding(5, 190), MIDDLE, 90),
        *_player(_LEFT, 1, 72, 250),
        *_player(_RIGHT, 1, 568, 250),
        *_player(_YOU, 1, MIDDLE, 450),
    ]
    spots = {Face.LEFT: (190, 340), Face.CENTER: (MIDDLE, 240), Face.RIGHT: (450, 340), Face.DOT: (460, 500)}
    for face, (x, y) in spots.items():
        if face in rules.die:
            name = Caption(130, 30, translated(FACE_NAMES[face]), Typeface.BOLD, 22)
            pieces += [at(die(rules, face), x, y), at(name, x, y + 66)]
    return pieces


def taking(rules: LcrRules) -> list[Piece]:
    return [
        at(SeatHighlight(180, 220, is_offered=True), 150, 140),
        at(SeatHighlight(180, 220, is_offered=True, is_picked=True), 490, 140),
        *_player(_LEFT, 1, 150, 115),
        *_player(_RIGHT, 3, 490, 115),
        at(Tick(70, 70), 566, 52),
        at(ChipLook(52, 52), 430, 330, 20),
        at(die(rules, Face.WILD, lit=True), 170, 450, scale=1.25),
        *_player(_YOU, 2, MIDDLE + 20, 450),
    ]


def winning(rules: LcrRules) -> list[Piece]:
    return [
        *(at(Pawn(88, 132, colour), x, 100) for colour, x in zip((_LEFT, _FAR, _RIGHT), (140, 320, 500), strict=True)),
        at(TurnGlow(340, 340), 180, 380),
        at(Pawn(170, 255, _YOU), 180, 370),
        at(ChipLook(64, 64), 180, 530),
        at(Pot.holding(11, 290), 450, 410),
    ]


def controls(rules: LcrRules) -> list[Piece]:
    dice = [at(die(rules, rules.die[-1]), x, 200) for x in spread(3, 410, 124)]
    thrower = [at(TurnGlow(220, 220), 110, 200), *_player(_YOU, 3, 110, 185), at(Grip(380, 132), 410, 200), *dice]
    return thrower + keys_row(tr("throw, skip"))


def _player(colour: str, chips: int, x: float, y: float) -> list[Piece]:
    row = [at(ChipLook(44, 44), across, y + 92) for across in spread(chips, x, min(46, 140 / chips))]
    return [at(Pawn(96, 144, colour), x, y), *row]


MANUAL_PICTURES: ManualPictures = {
    "start": start,
    "throwing": throwing,
    "sides": sides,
    "taking": taking,
    "winning": winning,
    "controls": controls,
}
