"""The canvas: a surface with the brushes that give volume, texture and light."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from card_art.kit.colour import Paint, fade, lighten, linear, mix, radial
from card_art.kit.measure import Box, Point, bounds, padded, thickness
from card_art.kit.paths import box, ellipse, polar, polygon
from card_art.kit.surface import Surface

Colours = str | Sequence[str]
Flow = float | Callable[[float, float], float]


class Canvas(Surface):
    """What a scene paints on."""

    def pick(self, colours: Colours) -> str:
        return colours if isinstance(colours, str) else self.random.choice(colours)

    def scatter(self, area: Box, count: int) -> list[Point]:
        """Random points from top to bottom, so that nearer things are painted last."""
        points = [(self.rand(area[0], area[2]), self.rand(area[1], area[3])) for _ in range(count)]
        return sorted(points, key=lambda point: point[1])

    def form(
        self,
        path: str,
        colour: Paint,
        *,
        shade: float = 1,
        rim: float = 1,
        texture: float = 1,
        angle: Flow | None = None,
        depth: float | None = None,
    ) -> None:
        """Paint a shape with volume: lit side, core shadow, rim light and brush marks."""
        with self.inside(path, colour, shade=shade, rim=rim, texture=texture, angle=angle, depth=depth):
            pass

    @contextmanager
    def inside(
        self,
        path: str,
        colour: Paint,
        *,
        shade: float = 1,
        rim: float = 1,
        texture: float = 1,
        angle: Flow | None = None,
        depth: float | None = None,
    ) -> Iterator[None]:
        """A form whose markings, painted in the block, are clipped to it and shaded with it."""
        area = bounds(path)
        plumpness = min(thickness(path), 170 / self.zoom)
        cover, away = box(*padded(area, 2)), self.light_angle + 180
        paint = colour
        if isinstance(colour, str):
            lit, dim = mix(colour, self.light.colour, 0.2 * shade), mix(colour, self.light.shadow, 0.14 * shade)
            paint = linear(lit, colour, dim, angle=away)
        with self.clip(path):
            self.fill(cover, paint)
            yield
            if texture and plumpness * self.zoom > 9:
                self._brush_marks(area, plumpness, colour, texture, angle)
            if shade:
                tint = mix(self.light.shadow, "#ffffff", 0.12)
                reach = plumpness * 0.42 if depth is None else depth
                with self.layer(min(1, 0.55 * shade), blend="multiply"):
                    self.fill(cover, tint)
                    with self.at(*polar(0, 0, reach, self.light_angle)):
                        self.fill(path, "#ffffff", blur=reach * 0.42)
            if rim and plumpness * self.zoom > 4:
                reach = min(plumpness * 0.11, 6 / self.zoom)
                with self.layer(min(1, 0.5 * rim), blend="screen"):
                    self.fill(cover, linear(self.light.colour, mix(self.light.colour, "#000000", 0.7), angle=away))
                    with self.at(*polar(0, 0, reach, away)):
                        self.fill(path, "#000000", blur=reach * 0.4 if reach * self.zoom >= 5 else 0)

    def _brush_marks(self, area: Box, plumpness: float, colour: Paint, strength: float, angle: Flow | None) -> None:
        width, height = area[2] - area[0], area[3] - area[1]
        length = min(38, max(9, plumpness * self.zoom * 0.33)) / self.zoom
        base = colour if isinstance(colour, str) else "#998899"
        colours = [mix(base, self.light.colour, 0.55), lighten(base, 0.35), mix(base, self.light.shadow, 0.6)]
        flow = angle if angle is not None else 80 if height > width else -8
        count = min(600, round(2.6 * width * height / length**2))
        opacity = (0.2 if isinstance(colour, str) else 0.1) * strength
        self.dabs(area, colours, count, length=length, width=length / 5.5, angle=flow, opacity=opacity)

    def dabs(
        self,
        area: Box,
        colours: Colours,
        count: int = 200,
        *,
        length: float = 40,
        width: float = 7,
        angle: Flow = 0,
        opacity: float = 0.16,
    ) -> None:
        """Tapered brush marks. `angle` may be a function of x and y, for swirls and fur."""
        for x, y in self.scatter(area, count):
            heading = (angle(x, y) if callable(angle) else angle) + self.rand(-9, 9)
            half, belly = length * self.rand(0.3, 0.8), width * self.rand(0.8, 2.4)
            bow = belly * self.rand(0.1, 0.9)
            start, end = polar(x, y, -half, heading), polar(x, y, half, heading)
            shoulder = polar(x, y, half * self.rand(-0.6, 0.6), heading)
            upper, lower = polar(*shoulder, bow, heading - 90), polar(*shoulder, belly - bow, heading + 90)
            root = f"{start[0]:.2f} {start[1]:.2f}"
            mark = (
                f"M{root}Q{upper[0]:.2f} {upper[1]:.2f} {end[0]:.2f} {end[1]:.2f}Q{lower[0]:.2f} {lower[1]:.2f} {root}"
            )
            style = f'fill="{self.pick(colours)}" fill-opacity="{min(1, opacity * self.rand(0.5, 1.3)):.2f}"'
            self._add_path(mark, style, padded((x, y, x, y), half + belly))

    def specks(self, area: Box, colours: Colours, count: int = 80, radius: float = 2.5, opacity: float = 1) -> None:
        """Snow, dust, sand, freckles."""
        for x, y in self.scatter(area, count):
            self.dot(x, y, radius * self.rand(0.3, 1), self.pick(colours), opacity * self.rand(0.35, 1))

    def glow(self, x: float, y: float, radius: float, colour: str = "#ffcf78", strength: float = 0.8) -> None:
        falloff = radial((0, lighten(colour, 0.6), 1), (0.2, colour, 0.55), (0.55, colour, 0.16), (1, colour, 0))
        self.dot(x, y, radius, falloff, strength)

    def beam(
        self,
        start: Point,
        end: Point,
        start_width: float,
        end_width: float,
        colour: str = "#fff0b8",
        opacity: float = 0.6,
    ) -> None:
        """A shaft of light that fades towards its end."""
        length = math.dist(start, end)
        with self.at(*start, turn=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))):
            for spread in (0.55, 0.5, 0.45, 0.38, 0.25):
                near, far = start_width * spread, end_width * spread
                shaft = polygon((0, -near), (length, -far), (length, far), (0, near))
                self.fill(shaft, linear(colour, fade(colour, 0.45), fade(colour), angle=0), opacity * 0.3)

    def shadow(self, x: float, y: float, radius_x: float, radius_y: float | None = None, opacity: float = 0.5) -> None:
        """The soft pool of shade that seats a thing on the ground."""
        colour = mix(self.light.shadow, "#120a24", 0.6)
        pool = ellipse(x, y, radius_x, radius_x * 0.2 if radius_y is None else radius_y)
        self.fill(pool, radial(colour, fade(colour, 0.75), fade(colour)), opacity)

    def cast(self, path: str, dx: float = 10, dy: float = 14, blur: float = 8, opacity: float = 0.4) -> None:
        """The shadow that a shape throws on what is behind it. Paint it before the shape."""
        with self.at(dx, dy):
            self.fill(path, mix(self.light.shadow, "#120a24", 0.6), opacity, blur)

    def mist(self, y: float, height: float, colour: str = "#ffffff", opacity: float = 0.6) -> None:
        """A band of haze centred on `y`, which pushes back all that is already painted."""
        band = box(0, y - height / 2, self.width, y + height / 2)
        self.fill(band, linear(fade(colour), fade(colour, 0.6), colour, fade(colour, 0.6), fade(colour)), opacity * 0.8)
        for x, level in self.scatter((0, y - height / 4, self.width, y + height / 4), 6):
            wisp = ellipse(x, level, self.width * self.rand(0.2, 0.45), height * self.rand(0.08, 0.2))
            self.fill(wisp, radial(colour, fade(colour)), opacity * 0.5)
