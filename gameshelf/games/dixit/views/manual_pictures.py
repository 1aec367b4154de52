"""The pictures in Dixit's manual, and those of its ways to play in set-up."""

from itertools import cycle, islice, product

from gameshelf.decks.built_in_files import built_in_pictures
from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.games.dixit.presenters.example_round import ExampleRound
from gameshelf.games.dixit.views import score_track
from gameshelf.games.dixit.views.piece_looks import SlotNumber, VoteToken
from gameshelf.storage.plans import Player
from gameshelf.views.game.game_views import ManualPictures
from gameshelf.views.game.illustration_layout import MIDDLE, WIDTH, at, fan
from gameshelf.views.help.controls_picture import card_game_controls
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Caption, CardLook, Pawn, Plate, Tag
from gameshelf.views.theme import COLOURS, CREAM, GOLD, INK, Typeface

_STORYTELLERS_CARD = "milky-way-snail"
_DECOYS = ("tortoise-high-dive", "caterpillar-train", "mossy-dog", "moon-barrow", "melting-camel", "field-quilt")
_HAND = ("peacock-stare", "robot-heart", "violin-winter", "baby-general", "planet-hen", "candle-stag", "lake-zip")
_COLOURS = tuple(COLOURS)[:6]


def _card(name: str, width: float, ring: str = "") -> CardLook:
    return CardLook(width, width * 1.5, Picture(built_in_pictures()[name]), ring)


def welcome(rules: DixitRules) -> list[Piece]:
    looks = [
        _card(name, 200)
        for name in ("peacock-stare", "violin-winter", _STORYTELLERS_CARD, "baby-general", "robot-heart")
    ]
    held = fan(looks, MIDDLE, 235, 330)
    pawns = [at(Pawn(62, 93, colour), x, 510) for colour, x in zip(_COLOURS, spread(6, MIDDLE, 88), strict=True)]
    return [*held[:2], *held[:1:-1], *pawns]


def telling(example: ExampleRound) -> list[Piece]:
    kept = [_card(name, 108) for name in islice(cycle(_HAND), example.rules.hand_size - 1)]
    return [
        *(fan(kept, MIDDLE, 480, 400) if kept else ()),
        at(_card(_STORYTELLERS_CARD, 220, GOLD), 165, 200, -4),
        at(
            Tag.fitting(tr("{name} says").format(name=translated(example.names[0])), 280, 42, badge=_COLOURS[0]),
            465,
            125,
        ),
        at(Caption(240, 130, translated(example.clue), Typeface.QUOTE, 46, GOLD, wrap=True), 465, 225),
    ]


def voting(example: ExampleRound) -> list[Piece]:
    width, places = _row(len(example.owners))
    pieces = [at(Caption(560, 60, translated(example.clue), Typeface.QUOTE, 42, GOLD), MIDDLE, 70)]
    for slot, (name, x) in enumerate(zip(_laid_cards(example), places, strict=True), 1):
        pieces += [at(_card(name, width), x, 250), at(SlotNumber(44, 44, slot), x, 254 + width * 0.75)]
    for seat, x in enumerate(spread(example.seats - 1, MIDDLE, 170), 1):
        voter = Caption(150, 32, translated(example.names[seat]), Typeface.BOLD, 23)
        pieces += [at(VoteToken(64, 84, _COLOURS[seat]), x, 470, 7 * (-1) ** seat), at(voter, x, 542)]
    return pieces


def two_votes(example: ExampleRound) -> list[Piece]:
    rules, (width, places) = example.rules, _row(4)
    pieces = [at(Caption(560, 50, translated(example.clue), Typeface.QUOTE, 34, GOLD), MIDDLE, 46)]
    for name, x in zip((_DECOYS[0], _STORYTELLERS_CARD, *_DECOYS[1:3]), places, strict=True):
        pieces.append(at(_card(name, width, GOLD if name == _STORYTELLERS_CARD else ""), x, 210))
    for seat, x in ((1, places[1] - 24), (2, places[1] + 24), (2, places[2])):
        pieces.append(at(Pawn(40, 60, _COLOURS[seat]), x, 234 + width * 0.75))
    found = rules.some_found.finder
    for seat, status, points in ((1, tr("One vote"), found + rules.boldness), (2, tr("Two votes"), found)):
        plate = Plate(280, 70, Player(translated(example.names[seat]), _COLOURS[seat]), status, f"+{points}")
        pieces.append(at(plate, spread(2, MIDDLE, 300)[seat - 1], 470))
    return pieces


def outcomes(rules: DixitRules) -> list[Piece]:
    """Three little tables, on which the voters' pawns stand under the storyteller's card or a decoy."""
    cases = (
        (tr("Some found it"), rules.some_found, (0, 1, 1)),
        (tr("Everyone found it"), rules.all_found, (0, 0, 0)),
        (tr("Nobody found it"), rules.none_found, (1, 2, 1)),
    )
    pieces = []
    for (title, points, votes), y in zip(cases, spread(3, 300, 190), strict=True):
        places = spread(3, 196, 118)
        for name, x in zip((_STORYTELLERS_CARD, *_DECOYS[:2]), places, strict=True):
            pieces.append(at(_card(name, 92, GOLD if name == _STORYTELLERS_CARD else ""), x, y - 6))
        for voter, slot in enumerate(votes):
            x = spread(votes.count(slot), places[slot], 33)[votes[:voter].count(slot)]
            pieces.append(at(Pawn(32, 48, _COLOURS[voter + 1]), x, y + 80))
        result = Tag.fitting(
            tr("Storyteller +{points}").format(points=points.storyteller), 230, 40, fill=CREAM, ink=INK
        )
        pieces += [at(Caption(240, 44, title, Typeface.DISPLAY, 26, GOLD), 505, y - 26), at(result, 505, y + 26)]
    return pieces


def reveal(example: ExampleRound) -> list[Piece]:
    width, places = _row(len(example.owners))
    pieces = [at(Caption(560, 50, translated(example.clue), Typeface.QUOTE, 34, GOLD), MIDDLE, 46)]
    for name, owner, x in zip(_laid_cards(example), example.owners, places, strict=True):
        tag = Tag.fitting(translated(example.names[owner]), 130, 34, badge=_COLOURS[owner])
        pieces += [
            at(_card(name, width, "" if owner else GOLD), x, 230),
            at(tag, x, 224 - width * 0.75, scale=min(1, width / tag.width)),
        ]
    for seat, slot in enumerate(example.votes):
        if slot:
            pieces.append(at(Pawn(40, 60, _COLOURS[seat]), places[slot - 1], 252 + width * 0.75))
    for seat, score in enumerate(example.scores):
        status = tr("Found it") if score.found else tr("Was fooled") if seat else tr("Storyteller")
        plate = Plate(280, 70, Player(translated(example.names[seat]), _COLOURS[seat]), status, f"+{score.points}")
        x = MIDDLE if seat == example.seats - 1 and seat % 2 == 0 else MIDDLE + (150 if seat % 2 else -150)
        pieces.append(at(plate, x, 436 + 88 * (seat // 2)))
    return pieces


def finish(example: ExampleRound) -> list[Piece]:
    """The last stones of the real track, close up."""
    path, scale = score_track.ScoreTrack(example.rules.target_score), 1.75
    scores = [max(0, path.target - behind) for behind in (2, 0, 6, 4)[: example.seats]]
    origin = path.centre(path.stone_for(path.target))

    def placed(look: Pawn | score_track.TrackLook, x: float, y: float) -> Piece:
        return at(look, WIDTH - 80 + (x - origin.x()) * scale, 480 + (y - origin.y()) * scale, scale=scale)

    back = CardLook(130, 195, art("backs/dixit"))
    winner = Plate(290, 76, Player(translated(example.names[1]), _COLOURS[1]), tr("Wins!"), str(path.target), lit=True)
    area = score_track.AREA
    return [
        *(at(back, 135 + 5 * layer, 190 - 5 * layer, -6 + 3 * layer) for layer in range(3)),
        at(winner, 440, 185),
        placed(score_track.TrackLook(area.width(), area.height(), path), area.center().x(), area.center().y()),
        *(
            placed(Pawn(*score_track.PAWN_SIZE, colour), place.x(), place.y())
            for colour, place in zip(_COLOURS[: len(scores)], path.pawn_places(scores), strict=True)
        ),
    ]


def open_table(rules: DixitRules) -> list[Piece]:
    columns = -(-rules.table_size // 2)
    width, places = _row(columns)
    pieces = []
    for index, name in enumerate((_STORYTELLERS_CARD, *_HAND, *_DECOYS)[: rules.table_size]):
        x, y = places[index % columns], spread(2, 300, width * 1.5 + 40)[index // columns]
        pieces += [at(_card(name, width), x, y), at(SlotNumber(40, 40, index + 1), x, y - width * 0.75)]
    return pieces


def together(rules: DixitRules) -> list[Piece]:
    pieces = [at(_card(name, 110), x, 130) for name, x in zip(_HAND[:4], spread(4, MIDDLE, 128), strict=True)]
    for seat, (name, side) in enumerate(((_STORYTELLERS_CARD, -1), (_DECOYS[0], 1))):
        pieces.append(at(_card(name, 190, GOLD), MIDDLE + side * 108, 410, side * 4))
        pieces.append(at(Pawn(66, 99, _COLOURS[seat]), MIDDLE + side * 262, 500))
    return pieces


def _hands_picture() -> list[Piece]:
    return fan([_card(name, 150) for name in (*_HAND[:2], _STORYTELLERS_CARD, *_HAND[2:4])], MIDDLE, 134, 380)


def _open_picture() -> list[Piece]:
    places = product(spread(2, 144, 136), spread(4, MIDDLE, 104))
    return [at(_card(name, 84), x, y) for name, (y, x) in zip((_STORYTELLERS_CARD, *_HAND), places, strict=True)]


def _together_picture() -> list[Piece]:
    pair = [at(Pawn(120, 180, colour), x, 156) for colour, x in zip(_COLOURS[:2], (130, 250), strict=True)]
    back = CardLook(140, 210, art("backs/dixit"))
    return [*pair, *(at(back, 470 + 10 * layer, 150 - 5 * layer, -6 + 6 * layer) for layer in range(3))]


def controls(example: ExampleRound) -> list[Piece]:
    return card_game_controls(_card(_STORYTELLERS_CARD, 200))


def _laid_cards(example: ExampleRound) -> list[str]:
    decoys = cycle(_DECOYS + _HAND)
    return [next(decoys) if owner else _STORYTELLERS_CARD for owner in example.owners]


def _row(count: int) -> tuple[float, list[float]]:
    pitch = min(170, (WIDTH - 24) / count)
    return pitch - 14, spread(count, MIDDLE, pitch)


MANUAL_PICTURES: ManualPictures = {
    "welcome": welcome,
    "telling": telling,
    "voting": voting,
    "two_votes": two_votes,
    "outcomes": outcomes,
    "reveal": reveal,
    "finish": finish,
    "open_table": open_table,
    "together": together,
    "controls": controls,
}
VARIANT_PICTURES = {"standard": _hands_picture, "open": _open_picture, "together": _together_picture}
