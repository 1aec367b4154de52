"""Animates the reveal: first the votes, then the decoys' owners, and the storyteller's card last."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from gameshelf.engine.dixit.scoring import Round, cast
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.presenters import status_text
from gameshelf.games.dixit.presenters.presenter import slot_key
from gameshelf.games.dixit.views.edge_pieces import track_of
from gameshelf.games.dixit.views.layout import DixitLayout
from gameshelf.games.dixit.views.piece_looks import DeckPlate
from gameshelf.games.dixit.views.positions import MOST_IN_A_ROW
from gameshelf.i18n import AnyText
from gameshelf.views.kit.animation import Script, Tween
from gameshelf.views.table.piece import Pieces
from gameshelf.views.table.shared_looks import CardLook, Plate
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import Speed

_LONGEST_WALK = 8  # A pawn with further to go than this takes longer strides.
_FADED = 0.45  # A decoy's opacity, from when its owner is shown until the storyteller's card has been.


def script(told: Round, stage: Stage, after: DixitLayout, say: Callable[[AnyText], object]) -> Script:
    """`say` sets the headline, which tells each thing only once the table has shown it."""
    final = after.slots() | after.reveal()
    yield from _pause_before_reveal(told, stage, after)
    if after.view.rules.is_together:
        yield from _guesses(told, stage, after, final, say)
        say(status_text.verdict(after.view, told))
    else:
        yield _votes(cast(told.votes, told.second_votes), stage, after, final)
        yield Tween(Speed.BEAT)
        say(status_text.unmasking(after.view, told))
        yield from _decoys(told, stage, final)
        yield from _story(told.slot, stage, final, lambda: say(status_text.verdict(after.view, told)))
    yield stage.morph({key: piece for key, piece in final.items() if not key.startswith("reason:")}, Speed.FADE)
    yield from _scores(told, stage, after, final)


def _gains(told: Round, after: DixitLayout) -> list[tuple[int, int]]:
    """For each name plate, the score and how much of it this round gave."""
    view = after.view
    gains = [(total, score.points) for total, score in zip(view.scores, told.scores, strict=True)]
    return [*gains, (view.misses, 1 - told.scores[0].points)] if view.rules.is_together else gains


def _guesses(told: Round, stage: Stage, after: DixitLayout, final: Pieces, say: Callable[[AnyText], object]) -> Script:
    """Turns the partner's guess, and then the storyteller's."""
    for seat, slot in sorted(cast(told.votes, ()), key=lambda vote: vote[0] == told.storyteller):
        say(status_text.guess(after.view, told, seat, is_shown=False))
        yield _votes([(seat, slot)], stage, after, final)
        yield Tween(2 * Speed.BEAT)
        yield from _story(slot, stage, final, partial(say, status_text.guess(after.view, told, seat, is_shown=True)))
        yield stage.morph({slot_key(slot): final[slot_key(slot)]}, Speed.FADE)


def _pause_before_reveal(told: Round, stage: Stage, after: DixitLayout) -> Script:
    """Clears the voting marks, while the plates still show the scores from before the round."""
    stage.remove(*stage.keys("lens:", "mine:", "my-vote:"))
    for (key, plate), (total, gain) in zip(after.plates().items(), _gains(told, after), strict=True):
        assert isinstance(plate.look, Plate | DeckPlate)
        look = replace(plate.look, figure=str(total - gain))
        stage.put(key, replace(plate, look=replace(look, lit=False) if isinstance(look, Plate) else look))
    unmarked = {
        key: replace(piece, look=replace(piece.look, ring="")) if isinstance(piece.look, CardLook) else piece
        for key, piece in after.slots().items()
    }
    yield [*stage.morph(unmarked | after.banner(), Speed.FADE), Tween(Speed.BEAT)]


def _votes(votes: list[tuple[Seat, int]], stage: Stage, after: DixitLayout, final: Pieces) -> Iterator[Tween]:
    gap = min(3 * Speed.STAGGER, Speed.READ / len(votes))
    for index, (seat, slot) in enumerate(votes):
        key = f"vote:{seat}:{slot}"
        pawn = stage.put(key, replace(final[key], z=80), after.positions.seat(seat).faded())
        yield pawn.glide(final[key].pose, arc=40, sound="token").after(gap * index)


def _decoys(told: Round, stage: Stage, final: Pieces) -> Script:
    """Shows the decoys' owners, fewest votes first. The last is shown with the storyteller's card."""
    slots = [slot for slot in range(1, len(told.table) + 1) if slot != told.slot]
    slots.sort(key=lambda slot: len(told.voters(slot)))
    for slot in slots:
        card, owner = stage.sprites[slot_key(slot)], f"owner:{slot}"
        if slot == slots[-1]:
            yield Tween(Speed.BEAT)
        pause = Speed.BEAT if told.voters(slot) and len(slots) < 6 else Speed.FLIP if told.voters(slot) else 0
        yield [
            *([stage.put(owner, final[owner]).appear()] if owner in final else []),
            card.glide(replace(card.pose, opacity=_FADED), Speed.FADE, sound="card"),
            Tween(0 if slot == slots[-1] else pause),
        ]


def _story(slot: int, stage: Stage, final: Pieces, shown: Callable[[], object]) -> Script:
    key, owner = slot_key(slot), f"owner:{slot}"
    card = stage.put(key, replace(final[key], z=38))
    yield [
        card.glide(replace(card.pose, scale=1.08), Speed.FADE, sound="flip"),
        stage.put(owner, final[owner]).appear(),
    ]
    shown()
    yield Tween(2 * Speed.BEAT)


def _scores(told: Round, stage: Stage, after: DixitLayout, final: Pieces) -> Script:
    """One player after another, or three at a time at a crowded table. A pair moves as one."""
    plates, gains = after.plates(), _gains(told, after)
    at_once = 3 if len(gains) > MOST_IN_A_ROW or after.view.rules.is_together else 1
    for first in range(0, len(gains), at_once):
        beat: list[Tween] = []
        for seat, (total, gain) in enumerate(gains[first : first + at_once], start=first):
            stage.put(f"plate:{seat}", plates[f"plate:{seat}"])
            if (reason := f"reason:{seat}") in final:
                beat.append(stage.put(reason, final[reason]).appear())
            beat += _walk(stage, after, seat, total, gain)
        yield beat
    yield stage.morph(after.pawns(), Speed.HOP)


def _walk(stage: Stage, after: DixitLayout, seat: Seat, total: int, points: int) -> list[Tween]:
    track = track_of(after.view, after.positions)
    stride = math.ceil(points / _LONGEST_WALK) or 1
    stones = dict.fromkeys(track.stone_for(score) for score in reversed(range(total, total - points, -stride)))
    return stage.sprites[f"pawn:{seat}"].hop([track.pawn_on(stone) for stone in stones], Speed.HOP)
