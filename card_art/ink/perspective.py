"""Places in perspective. Lengths are metres: x runs right, y up from the floor, and z away from the eye."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from card_art.ink.shapes import lines, warped
from card_art.ink.sheet import Sheet
from card_art.kit import Paint, Point, arch, box, polygon
from card_art.kit.measure import outlines, signed_area

Spot = tuple[float, float, float]
Span = tuple[float, float]

_NEAREST = 0.3


@dataclass(frozen=True)
class View:
    """An eye `eye` metres above (0, 0, 0). `turn` swings it to the right, which gives two vanishing points."""

    horizon: float = 520
    centre: float = 400
    eye: float = 1.7
    focal: float = 800
    turn: float = 0

    def _turned(self, x: float, y: float, z: float) -> Spot:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return x * cos - z * sin, y, x * sin + z * cos

    def _projected(self, x: float, y: float, z: float) -> Point:
        scale = self.focal / max(z, _NEAREST)
        return self.centre + x * scale, self.horizon + (self.eye - y) * scale

    def at(self, x: float, y: float, z: float) -> Point:
        return self._projected(*self._turned(x, y, z))

    def metre(self, x: float, z: float) -> float:
        """The pixels in a metre at this place."""
        return self.focal / max(self._turned(x, 0, z)[2], _NEAREST)

    def line(self, *spots: Spot) -> str:
        """An open path through points in space, less what is behind the eye."""
        turned = [self._turned(*spot) for spot in spots]
        kept = [spot for spot in turned[:1] if spot[2] >= _NEAREST]
        for start, end in pairwise(turned):
            if (start[2] < _NEAREST) != (end[2] < _NEAREST):
                share = (_NEAREST - start[2]) / (end[2] - start[2])
                kept.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share, _NEAREST))
            if end[2] >= _NEAREST:
                kept.append(end)
        return lines([self._projected(*spot) for spot in kept])

    def face(self, *spots: Spot) -> str:
        """A closed shape through points in space."""
        path = self.line(*spots, spots[0])
        return path and path + "Z"

    def floor(self, xs: Span, zs: Span, y: float = 0) -> str:
        return self.on_floor(box(xs[0], zs[0], xs[1], zs[1]), y)

    def wall(self, start: Point, end: Point, top: float, bottom: float = 0) -> str:
        """An upright rectangle between two (x, z) places."""
        return self.on_wall(box(0, -top, math.dist(start, end), -bottom), start, end)

    def on_floor(self, path: str, y: float = 0) -> str:
        """A plan, drawn as (x, z), laid on the floor."""
        return "".join(self.line(*((x, y, z) for x, z in run)) for run in outlines(path))

    def on_wall(self, path: str, start: Point, end: Point) -> str:
        """A drawing on the wall from `start` towards `end`. Its (0, 0) is the foot of `start`; up is negative."""
        dx, dz = ((far - near) / math.dist(start, end) for near, far in zip(start, end, strict=True))
        runs = outlines(path)
        return "".join(self.line(*((start[0] + dx * x, -y, start[1] + dz * x) for x, y in run)) for run in runs)

    def shadow(self, path: str, start: Point, end: Point, sun: Point) -> str:
        """What the same drawing throws on the floor. `sun` is the (x, z) reach of a metre's shadow."""
        dx, dz = ((far - near) / math.dist(start, end) for near, far in zip(start, end, strict=True))
        return self.on_floor(
            warped(path, lambda x, y: (start[0] + dx * x - y * sun[0], start[1] + dz * x - y * sun[1]))
        )


def steps(first: float, last: float, count: int) -> list[float]:
    """`count` evenly spaced numbers, for rows of things."""
    return [first + (last - first) * index / max(1, count - 1) for index in range(count)]


def block(
    c: Sheet, view: View, xs: Span, ys: Span, zs: Span, paint: Paint, *, line: float = 1.2, shade: float = 1
) -> str:
    """A box with a pale top and a shaded side. Gives its outline."""
    (left, right), (low, high), (near, far) = sorted(xs), sorted(ys), sorted(zs)
    from_left = math.cos(math.radians(c.light)) < 0
    sides: Sequence[tuple[Sequence[Spot], float]] = (
        ([(left, high, near), (right, high, near), (right, low, near), (left, low, near)], 0.45),
        ([(right, high, far), (left, high, far), (left, low, far), (right, low, far)], 0.45),
        ([(left, high, far), (left, high, near), (left, low, near), (left, low, far)], 0.1 if from_left else 1.2),
        ([(right, high, near), (right, high, far), (right, low, far), (right, low, near)], 1.2 if from_left else 0.1),
        ([(left, high, far), (right, high, far), (right, high, near), (left, high, near)], 0),
        ([(left, low, near), (right, low, near), (right, low, far), (left, low, far)], 1.5),
    )
    faces = [(view.face(*spots), dark) for spots, dark in sides]
    faces = [(face, dark) for face, dark in faces if face and signed_area(outlines(face)[0]) > 0]
    whole = "".join(face for face, _ in faces)
    c.lift(whole)
    for face, dark in faces:
        c.wash(face, paint, 1 if dark else 0.55, loose=0.8)
        if dark:
            c.wash(face, c.shade, dark * shade, loose=0.8)
    if line:
        c.line(whole, line, strength=0.8)
    return whole


def stairs(
    c: Sheet, view: View, foot: Spot, top: Spot, width: float, count: int, paint: Paint, *, solid: bool = True
) -> list[Spot]:
    """A flight that climbs along x or z, whichever is further. Gives the middle of each tread, from the foot."""
    sideways = abs(top[0] - foot[0]) > abs(top[2] - foot[2])
    marks = list(zip(*(steps(start, end, count + 1) for start, end in zip(foot, top, strict=True)), strict=True))
    treads = []
    for start, end in pairwise(marks):
        xs = (start[0], end[0]) if sideways else (end[0] - width / 2, end[0] + width / 2)
        zs = (end[2] - width / 2, end[2] + width / 2) if sideways else (start[2], end[2])
        treads.append((xs, (foot[1] if solid else start[1], end[1]), zs))
    for xs, ys, zs in sorted(treads, key=lambda tread: -abs(sum(tread[0 if sideways else 2]))):
        block(c, view, xs, ys, zs, paint, line=1)
    return [(sum(xs) / 2, ys[1], sum(zs) / 2) for xs, ys, zs in treads]


def arches(length: float, height: float, count: int, share: float = 0.68, sill: float = 0) -> str:
    """A row of arches in metres, for `View.on_wall` and `View.shadow`."""
    bay = length / count
    row = (
        arch((n + 0.5 - share / 2) * bay * 100, -height * 100, (n + 0.5 + share / 2) * bay * 100, -sill * 100)
        for n in range(count)
    )
    return warped("".join(row), lambda x, y: (x / 100, y / 100))


def arcade(
    c: Sheet,
    view: View,
    start: Point,
    end: Point,
    height: float,
    count: int,
    paint: Paint,
    inside: Paint | None = None,
    *,
    depth: float = 0.6,
) -> str:
    """A wall pierced by arches, which show `inside` or else what is behind. Gives the openings."""
    length = math.dist(start, end)
    row = arches(length, height * 0.8, count)
    dx, dz = (end[1] - start[1]) / length * depth, (start[0] - end[0]) / length * depth
    if dx * start[0] + dz * start[1] < 0:
        dx, dz = -dx, -dz
    front = view.on_wall(row, start, end)
    back = view.on_wall(row, (start[0] + dx, start[1] + dz), (end[0] + dx, end[1] + dz))
    with c.clip(front, outside=True):
        c.form(view.wall(start, end, height), paint, shade=0)
        masonry(c, view, start, end, height)
    with c.clip(front):
        if inside:
            c.form(front, inside, line=0, shade=0)
        with c.clip(back, outside=True):
            c.form(front, paint, line=0, shade=0)
            c.wash(front, c.shade, 1.1)
        c.line(back, 0.9, strength=0.7)
    c.line(front + view.wall(start, end, height * 0.95, height * 0.91))
    return front


def masonry(
    c: Sheet, view: View, start: Point, end: Point, height: float, course: float = 0.35, share: float = 0.16
) -> None:
    """A few stones picked out on a wall, which stand for all of them."""
    length, stones = math.dist(start, end), ""
    for row in range(int(height / course)):
        for column in range(int(length / course / 2 - 0.5)):
            if c.rand(0, 1) < share:
                x = (column * 2 + row % 2) * course
                stones += view.on_wall(box(x, -row * course, x + course * 1.9, -(row + 0.92) * course), start, end)
    c.wash(stones, c.shade, 0.3)
    c.line(stones, 0.8, strength=0.5, broken=0.7)


def tiles(
    c: Sheet, view: View, xs: Span, zs: Span, size: float = 1, colour: str | None = None, strength: float = 0.55
) -> None:
    """The joints of a paved floor, chequered if there is a colour."""
    across = steps(*xs, round(abs(xs[1] - xs[0]) / size) + 1)
    away = steps(*zs, round(abs(zs[1] - zs[0]) / size) + 1)
    if colour:
        squares = (
            polygon((left, near), (right, near), (right, far), (left, far))
            for column, (left, right) in enumerate(pairwise(across))
            for row, (near, far) in enumerate(pairwise(away))
            if (row + column) % 2
        )
        c.wash(view.on_floor("".join(squares)), colour, bloom=1)
    joints = lines(*([(x, zs[0]), (x, zs[1])] for x in across), *([(xs[0], z), (xs[1], z)] for z in away))
    c.line(view.on_floor(joints), 0.9, strength=strength, broken=0.55)


def boards(
    c: Sheet, view: View, xs: Span, zs: Span, width: float = 0.25, colour: str = "#cdb89c", y: float = 0
) -> None:
    """Planks that run away from the eye, some darker than others."""
    edges = steps(*xs, round(abs(xs[1] - xs[0]) / width) + 1)
    planks = [view.floor(pair, (cut, end), y) for pair in pairwise(edges) for cut in [c.rand(*zs)] for end in zs]
    for _ in range(2):
        c.wash("".join(c.random.sample(planks, len(planks) // 3)), colour, 0.5)
    c.line("".join(planks), 0.8, strength=0.5, broken=0.55)
