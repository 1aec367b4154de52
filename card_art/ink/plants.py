"""Trees and grass."""

from card_art.ink.shapes import lines
from card_art.ink.sheet import Sheet
from card_art.kit import Box, Point, blob, curve, darken, ellipse, leaf, linear, polar, polygon


def branches(
    c: Sheet,
    x: float,
    y: float,
    height: float,
    *,
    spread: float = 1,
    girth: float = 1,
    depth: int = 6,
    angle: float = -90,
) -> tuple[str, list[Point]]:
    """A bare tree's outline, not yet painted, and the forks on which its leaves would hang."""
    limbs, forks = [], []

    def grow(start: Point, heading: float, length: float, width: float, level: int) -> None:
        left, right = [], []
        for step in range(4):
            half = max(0.18, width * (1 - step * 0.09) * (1.5 if level == step == 0 else 1) / 2)
            left.append(polar(*start, half, heading - 90))
            right.append(polar(*start, half, heading + 90))
            if step < 3:
                heading += c.rand(-1, 1) * (17 if level else 5) + (angle - heading) * 0.07
                start = polar(*start, length / 3, heading)
        limbs.append(polygon(*left, polar(*start, width * 0.4, heading), *right[::-1]))
        if level >= depth - 3:
            forks.append(start)
        if level < depth:
            side = c.random.choice((-1, 1))
            shoots = [(side * c.rand(8, 24), 0.78, 0.7), (-side * c.rand(26, 50), 0.7, 0.55)]
            if level < 2 or c.rand(0, 1) < 0.25:
                shoots.append((side * c.rand(42, 66), 0.64, 0.42))
            for swerve, shorter, thinner in shoots:
                grow(
                    start, heading + swerve * spread, length * shorter * c.rand(0.85, 1.15), width * thinner, level + 1
                )

    grow((x, y), angle, height * 0.28, height * 0.05 * girth, 0)
    return "".join(limbs), forks


def leaves(c: Sheet, centres: list[Point], radius: float, size: float = 12) -> str:
    """Ragged clumps of leaves round each centre, not yet painted."""
    path = ""
    for x, y in centres:
        rim = [polar(0, 0, radius * c.rand(0.45, 0.9), angle) for angle in range(0, 360, 40)]
        path += blob(*((x + dx, y + dy * 0.7) for dx, dy in rim))
        for _ in range(int(radius / size * 7)):
            dx, dy = polar(0, 0, radius * c.rand(0.55, 1.2), c.rand(0, 360))
            path += leaf(x + dx, y + dy * 0.7, size * c.rand(0.6, 1.3), c.rand(0, 360), 0.55)
    return path


def foliage(
    c: Sheet,
    x: float,
    y: float,
    radius_x: float,
    radius_y: float,
    colour: str = "#a9b878",
    dark: str = "",
    size: float = 11,
) -> str:
    """A bush or a crown in three washes, each smaller, darker and further from the light. Gives its outline."""
    dark, clump = dark or darken(colour, 0.3), min(radius_x, radius_y) * 0.4

    def clumps(count: int, away: float, radius: float) -> str:
        offsets = [
            polar(*polar(0, 0, -away, c.light), c.rand(0, 1) ** 0.5 * (0.85 - away * 0.5), c.rand(0, 360))
            for _ in range(count)
        ]
        return leaves(c, [(x + dx * radius_x, y + dy * radius_y) for dx, dy in offsets], radius, size)

    crown = clumps(24, 0, clump) + ellipse(x, y, radius_x * 0.5, radius_y * 0.5)
    c.lift(crown, 0.88)
    c.wash(crown, linear(colour, colour, dark), 0.85, bloom=1)
    c.wash(clumps(11, 0.25, clump * 0.75), dark, 0.45)
    c.wash(clumps(8, 0.45, clump * 0.5), dark, 0.7)
    c.line(clumps(5, 0.1, clump * 0.6), 0.8, strength=0.5, broken=0.75)
    return crown


def tree(
    c: Sheet,
    x: float,
    y: float,
    height: float,
    colour: str | None = None,
    bark: str = "#4d4348",
    *,
    spread: float = 1,
    girth: float = 1,
) -> str:
    """A tree rooted at (x, y), bare unless its leaves have a colour. Gives its outline."""
    wood, forks = branches(c, x, y, height, spread=spread, girth=girth, depth=5 if colour or height < 170 else 7)
    c.lift(wood, 0.6, loose=0.2)
    c.wash(wood, bark, edge=0.2, loose=0.2)
    if not colour:
        return wood
    crown = ""
    for share, radius, paint, strength in (
        (0.6, 0.085, colour, 0.85),
        (0.25, 0.07, darken(colour, 0.15), 0.6),
        (0.14, 0.05, darken(colour, 0.45), 0.6),
    ):
        layer = leaves(c, c.random.sample(forks, int(len(forks) * share)), height * radius, max(5, height * 0.024))
        if not crown:
            c.lift(layer, 0.7)
        c.wash(layer, paint, strength, bloom=1)
        crown += layer
    return wood + crown


def fir(c: Sheet, x: float, y: float, height: float, width: float = 0.2) -> str:
    """A fir's outline, not yet painted, so that a whole wood can be one wash."""
    path = polygon((x - height * 0.014, y), (x, y - height), (x + height * 0.014, y))
    tiers = int(min(22, 6 + height / 16))
    for tier in range(1, tiers + 1):
        share = tier / tiers
        top = y - height * (1 - share * 0.8)
        for side in (-1, 1):
            reach = side * height * width * share * c.rand(0.6, 1.15)
            droop = abs(reach) * c.rand(0.3, 0.6)
            path += polygon(
                (x, top - height / tiers),
                (x + reach * 0.5, top + droop * 0.3),
                (x + reach, top + droop),
                (x + reach * 0.4, top + droop * 0.95),
                (x, top + height / tiers * 0.5),
            )
    return path


def grass(c: Sheet, area: Box, count: int = 40, height: float = 22, colour: str = "", lean: float = 0.2) -> None:
    """Tufts of pen strokes, taller towards the foot of the area."""
    blades = lines()
    for x, y in c.scatter(area, count):
        tall = height * (0.4 + 0.6 * (y - area[1]) / max(1, area[3] - area[1]))
        for _ in range(c.random.randint(2, 5)):
            root, rise, sway = x + c.rand(-4, 4), tall * c.rand(0.4, 1.2), lean + c.rand(-0.45, 0.45)
            blades += curve((root, y), (root + rise * sway * 0.3, y - rise * 0.55), (root + rise * sway, y - rise))
    c.line(blades, 1, colour, 0.8, broken=0)
