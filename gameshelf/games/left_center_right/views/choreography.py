"""How each event is acted out. The movements and sounds tell it all, for a player who cannot read the headline."""

from collections.abc import Iterator
from dataclasses import replace

from gameshelf.engine.left_center_right import view as seen
from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.left_center_right.views import positions
from gameshelf.games.left_center_right.views.layout import LcrLayout
from gameshelf.games.left_center_right.views.piece_looks import MOUTH_ABOVE_CENTRE, ChipLook
from gameshelf.views.kit.animation import Script, Tween, linear
from gameshelf.views.table.dice import GRIP, DiceInHand, Die, frames_of, tumble
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pose
from gameshelf.views.table.shared_looks import Plate
from gameshelf.views.table.sprite import Sprite
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import Speed

_FLYING = 100
_SLOW_MOTION = 1.8  # Of a roll that may end the game.
_FOUNTAIN = 14  # Chips that leap from the pot when it is won.


class LcrChoreography:
    """For one move, from the position `before` it to the one `after`."""

    def __init__(self, stage: Stage, handful: DiceInHand, before: LcrLayout, after: LcrLayout) -> None:
        self._stage, self._handful, self._before, self._after = stage, handful, before, after
        self._mouth = positions.MIDDLE.moved(y=-MOUTH_ABOVE_CENTRE * positions.pot(len(after.players)).height())

    def script(self, event: Event) -> Script:
        stage, after = self._stage, self._after
        match event:
            case seen.Threw():
                yield from self._wind_up()
            case seen.Rolled():
                yield from self._roll(event)
            case seen.Passed():
                self._light(event.die)
                yield from self._move_chip(event.seat, event.to, event.chips)
            case seen.Kept():
                yield [_jump(stage.sprites[f"pawn:{event.seat}"], "hop"), Tween(Speed.BEAT)]
            case seen.Took():
                stage.remove("tick", *stage.keys("seat:"))
                yield from self._move_chip(event.target, event.seat, event.chips)
            case seen.Lapsed():
                yield Tween(Speed.READ)
            case seen.Won():
                yield from self._win(event)
        if event is after.view.log[-1] and after.view.phase is Phase.THROW:
            if self._before.view.is_decisive:  # The roll could have ended the game, but did not.
                yield Tween(Speed.BEAT, sound="chime")
            beam = after.turn_glow(after.view.thrower).pose
            yield [*stage.fade(stage.keys("die:")), stage.sprites["turn-glow"].glide(beam, Speed.FLIP)]
        elif event is after.view.log[-1] and after.view.phase is Phase.TAKE:
            yield Tween(0, sound="chime")

    def passing_looks(self, event: Event) -> Iterator[Look]:
        """Those that an event's animation needs, and the position after it may lack."""
        if isinstance(event, seen.Rolled):
            yield from frames_of(self._stage, self._after.dice(event), positions.MIDDLE, self._before.view.turn)
            yield from (_lit(piece.look, lit) for piece in self._after.dice(event).values() for lit in (False, True))
        elif isinstance(event, seen.Passed | seen.Took):
            pieces = self._after.pot(self._pot(event.chips))
            for seat, chips in enumerate(event.chips):
                pieces |= self._before.seat(seat, chips)
            yield from (piece.look for piece in pieces.values())

    def _wind_up(self) -> Script:
        """The more there is at stake, the longer the dice are shaken, and a last chip trembles with them."""
        stage, view = self._stage, self._after.view
        is_last_chip = view.chips[view.thrower] == 1 and self._handful.flick(view.turn) is None
        stage.remove(*stage.keys("rolled:"), GRIP)
        yield stage.morph(
            self._handful.held(self._after.waiting_dice(), view.turn, self._after.shaking_place()), Speed.FADE
        )
        for shake in range(3 if view.is_decisive else 2 if is_last_chip else 1):
            beat = self._handful.rattle(stage, view.turn)
            if view.is_decisive and not shake:
                beat.append(Tween(0, sound="drumroll"))
            if view.is_decisive or is_last_chip:
                beat += [_jump(stage.sprites[key], height=12) for key in stage.keys(f"chip:{view.thrower}:")]
            yield beat

    def _roll(self, rolled: seen.Rolled) -> Script:
        view = self._before.view
        tumbles = tumble(
            self._stage, self._after.dice(rolled), positions.MIDDLE, view.turn, self._handful.flick(view.turn)
        )
        if view.is_decisive:  # One die after another comes to rest.
            tumbles = [
                replace(each, duration=each.duration * (1 + (_SLOW_MOTION - 1) * index / (len(tumbles) - 1)))
                for index, each in enumerate(tumbles)
            ]
        yield tumbles
        yield Tween(Speed.FADE)

    def _light(self, die: int) -> None:
        for key in self._stage.keys("die:"):
            sprite = self._stage.sprites[key]
            sprite.set_look(_lit(sprite.look, key == f"die:{die}"))

    def _move_chip(self, giver: Seat, taker: Seat | None, chips: tuple[int, ...]) -> Script:
        stage, places = self._stage, self._after.places
        look = next(iter(self._after.chips(giver, 1).values())).look
        self._count(giver, chips[giver])
        chip = stage.put("flying", Piece(look, places[giver].chip(chips[giver]), _FLYING))
        if taker is None:
            yield chip.glide(replace(self._mouth, angle=200, scale=0.8), 1.2 * Speed.FLY, arc=150)
            stage.remove("flying")
            for key, piece in self._after.pot(self._pot(chips)).items():
                stage.put(key, piece)
            yield _jump(stage.sprites["pot"], "clink", 8)
        else:
            yield chip.glide(replace(places[taker].chip(chips[taker] - 1), angle=360), 1.2 * Speed.FLY, sound="slide")
            stage.remove("flying")
            self._count(taker, chips[taker])
            yield _jump(stage.sprites[f"pawn:{taker}"], "token")

    def _count(self, seat: Seat, chips: int) -> None:
        """Shows that a seat holds this many. Its plate keeps whatever else it says."""
        stage, layout = self._stage, self._before
        stage.remove(*stage.keys(f"chip:{seat}:"))
        for key, piece in layout.chips(seat, chips).items():
            stage.put(key, piece)
        stage.put(f"pawn:{seat}", layout.seat(seat, chips)[f"pawn:{seat}"])
        plate = stage.sprites[f"plate:{seat}"]
        assert isinstance(plate.look, Plate)
        plate.set_look(replace(plate.look, figure=str(chips)))

    def _pot(self, chips: tuple[int, ...]) -> int:
        return self._after.view.pot + sum(self._after.view.chips) - sum(chips)

    def _win(self, won: seen.Won) -> Script:
        stage, steps = self._stage, []
        for key, piece in self._after.winners().items():
            old = stage.sprites[key]
            start = replace(old.pose, scale=old.look.width / piece.look.width)
            steps.append(stage.put(key, piece, start).glide(piece.pose, 2 * Speed.FLY, arc=90, sound="hop"))
        plates = {key: piece for key, piece in self._after.pieces().items() if key.startswith("plate:")}
        yield [*steps, *stage.morph(plates), *stage.fade(stage.keys("die:"))]
        pawn, leaps = stage.sprites[f"pawn:{won.seat}"], []
        for index in range(min(won.pot, _FOUNTAIN)):
            chip = stage.put(f"prize:{index}", Piece(ChipLook(52, 52), replace(self._mouth, opacity=0), _FLYING))
            to = pawn.pose.moved(170 * (index * 0.618 % 1) - 85, 100 + 30 * (index * 0.37 % 1))
            leaps.append(_leap(chip, self._mouth, to).after(1.5 * Speed.STAGGER * index))
        yield [*leaps, *(_jump(pawn, height=40).after(2 * Speed.FLIP * index) for index in range(3))]
        yield [*stage.fade(stage.keys("prize:")), Tween(Speed.BEAT)]


def _lit(die: Look, lit: bool) -> Die:
    assert isinstance(die, Die)
    return replace(die, lit=lit)


def _jump(sprite: Sprite, sound: str = "", height: float = 22) -> Tween:
    return sprite.glide(sprite.pose, 1.5 * Speed.HOP, arc=height, sound=sound)


def _leap(chip: Sprite, start: Pose, to: Pose) -> Tween:
    def step(progress: float) -> None:
        chip.set_pose(start.toward(to, progress, arc=230))

    return Tween(2 * Speed.FLY, step, easing=linear, sound="clink")
