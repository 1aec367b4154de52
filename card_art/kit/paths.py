"""Builders of SVG path strings. Closed shapes all run clockwise, so adding two strings unites them."""

import math
from collections.abc import Sequence

from card_art.kit.measure import Point, along, signed_area


def _text(*points: Point) -> str:
    return " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _clockwise(points: Sequence[Point]) -> Sequence[Point]:
    return points if signed_area(points) >= 0 else points[::-1]


def polar(x: float, y: float, distance: float, angle: float) -> Point:
    """The point `distance` away from (x, y): angle 0 is to the right, 90 below."""
    return x + distance * math.cos(math.radians(angle)), y + distance * math.sin(math.radians(angle))


def polygon(*points: Point) -> str:
    return f"M{_text(*_clockwise(points))}Z"


def _spline(points: Sequence[Point]) -> str:
    """Curve through all but the first and last point, which only steer. A repeated point is a corner."""
    path = f"M{_text(points[1])}"
    for before, start, end, after in zip(points, points[1:], points[2:], points[3:], strict=False):
        if start != end:
            path += f"C{_text(_handle(before, start, end), _handle(after, end, start), end)}"
    return path


def _handle(before: Point, start: Point, end: Point) -> Point:
    span = math.dist(start, end)
    share = span / (span + math.dist(before, start)) / 2.7
    return start[0] + (end[0] - before[0]) * share, start[1] + (end[1] - before[1]) * share


def curve(*points: Point) -> str:
    """A smooth open line through the points."""
    return _spline([points[0], *points, points[-1]])


def blob(*points: Point) -> str:
    """A smooth closed shape through the points. Give a point twice for a sharp corner."""
    ring = _clockwise(points)
    return _spline([ring[-1], *ring, ring[0], ring[1]]) + "Z"


def ellipse(x: float, y: float, radius_x: float, radius_y: float | None = None, turn: float = 0) -> str:
    start, end = polar(x, y, -radius_x, turn), polar(x, y, radius_x, turn)
    arc = f"A{radius_x:.2f} {radius_x if radius_y is None else radius_y:.2f} {turn:.1f} 0 1 "
    return f"M{_text(start)}{arc}{_text(end)}{arc}{_text(start)}Z"


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> str:
    (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
    radius = min(radius, (right - left) / 2, (bottom - top) / 2)
    if radius <= 0:
        return polygon((left, top), (right, top), (right, bottom), (left, bottom))
    arc = f"A{radius:.2f} {radius:.2f} 0 0 1 "
    return (
        f"M{_text((left + radius, top))}H{right - radius:.2f}{arc}{_text((right, top + radius))}"
        f"V{bottom - radius:.2f}{arc}{_text((right - radius, bottom))}"
        f"H{left + radius:.2f}{arc}{_text((left, bottom - radius))}"
        f"V{top + radius:.2f}{arc}{_text((left + radius, top))}Z"
    )


def arch(left: float, top: float, right: float, bottom: float) -> str:
    """A round-topped door or window."""
    radius = (right - left) / 2
    return (
        f"M{_text((left, bottom))}V{top + radius:.2f}a{radius:.2f} {radius:.2f} 0 0 1 {2 * radius:.2f} 0V{bottom:.2f}Z"
    )


def ribbon(spine: Sequence[Point] | str, *widths: float) -> str:
    """A round-ended band along points or a path, whose width passes through `widths`: limbs, tails, roads."""
    places = along(spine if isinstance(spine, str) else curve(*spine), 40)
    profile = (*widths, widths[-1])
    left, right = [], []
    for index, (x, y, heading) in enumerate(places):
        before, after = places[max(0, index - 1)], places[min(len(places) - 1, index + 1)]
        if before[:2] != after[:2]:
            heading = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        whole, share = divmod(index / (len(places) - 1) * (len(widths) - 1), 1)
        half = (profile[int(whole)] * (1 - share) + profile[int(whole) + 1] * share) / 2
        left.append(polar(x, y, half, heading - 90))
        right.append(polar(x, y, half, heading + 90))
    (start_x, start_y, start_heading), (end_x, end_y, end_heading) = places[0], places[-1]
    tip = [polar(end_x, end_y, widths[-1] / 2, end_heading + turn) for turn in range(-60, 61, 30)]
    root = [polar(start_x, start_y, widths[0] / 2, start_heading + turn) for turn in range(120, 241, 30)]
    return polygon(*left, *tip, *reversed(right), *root)


def leaf(x: float, y: float, length: float, angle: float, width: float = 0.4) -> str:
    """A pointed leaf, petal or feather growing from (x, y); `width` is a share of its length."""
    middle = polar(x, y, length * 0.45, angle)
    left, right = polar(*middle, length * width, angle - 90), polar(*middle, length * width, angle + 90)
    return f"M{_text((x, y))}Q{_text(left, polar(x, y, length, angle))}Q{_text(right, (x, y))}Z"


def star(x: float, y: float, radius: float, points: int = 5, inner: float = 0.45, turn: float = 0) -> str:
    radii = [radius, radius * inner] * points
    return polygon(*(polar(x, y, reach, turn - 90 + index * 180 / points) for index, reach in enumerate(radii)))


def crescent(x: float, y: float, radius: float, turn: float = 0) -> str:
    """A moon whose horns point right before it is turned."""
    lower, upper = polar(x, y, radius, turn + 55), polar(x, y, radius, turn - 55)
    outer, inner = f"{radius:.2f} {radius:.2f}", f"{radius * 0.83:.2f} {radius * 0.83:.2f}"
    return f"M{_text(lower)}A{outer} 0 1 1 {_text(upper)}A{inner} 0 1 0 {_text(lower)}Z"
