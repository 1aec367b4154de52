"""The drawing surface: flat fills, lines and the blocks that move, clip and blend them."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PIL import ImageColor

from card_art.kit.colour import Paint
from card_art.kit.measure import Box, Point, bounds, box_around, padded
from card_art.kit.paths import box, ellipse, polar


@dataclass
class Light:
    """Where the scene's light comes from, its colour, and the colour of its shadows."""

    angle: float = -125
    colour: str = "#ffe9b8"
    shadow: str = "#5a4690"


@dataclass
class Finish:
    """How strongly each part of the common finish is applied; 1 is usual and 0 is off."""

    wobble: float = 1
    wash: float = 1
    grain: float = 1
    vignette: float = 1


class Surface:
    """Collects SVG elements in painting order."""

    def __init__(self, width: int = 800, height: int = 1200, seed: str = "") -> None:
        self.width, self.height = width, height
        self.random = random.Random(seed)
        self.light = Light()
        self.finish = Finish()
        self.zoom = 1.0
        self._turn, self._mirror = 0.0, 1
        self._definitions: list[str] = []
        self._elements: list[str] = []
        self._corners: list[Point] = []

    @property
    def area(self) -> Box:
        """The whole canvas and a margin."""
        return padded((0, 0, self.width, self.height), 40)

    @property
    def light_angle(self) -> float:
        """The direction of the light inside the current `at` blocks."""
        angle = self.light.angle - self._turn
        return angle if self._mirror > 0 else 180 - angle

    def rand(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            'stroke-linecap="round" stroke-linejoin="round" color-interpolation-filters="sRGB">'
            f"<defs>{''.join(self._definitions)}</defs>{''.join(self._elements)}</svg>"
        )

    def fill(self, path: str, paint: Paint, opacity: float = 1, blur: float = 0, *, holes: bool = False) -> None:
        """Paint a flat shape. With `holes`, overlapping subpaths cut each other out."""
        if path:
            area = bounds(path)
            style = f'fill="{self._paint(paint, area)}" fill-opacity="{opacity:.3f}"'
            self._add_path(path, style + (' fill-rule="evenodd"' if holes else ""), area, blur)

    def line(
        self, path: str, paint: Paint, width: float = 3, opacity: float = 1, blur: float = 0, *, dash: str = "none"
    ) -> None:
        if path:
            area = padded(bounds(path), width / 2)
            style = f'fill="none" stroke="{self._paint(paint, area)}" stroke-width="{width:.2f}"'
            self._add_path(path, f'{style} stroke-opacity="{opacity:.3f}" stroke-dasharray="{dash}"', area, blur)

    def dot(self, x: float, y: float, radius: float, paint: Paint, opacity: float = 1, blur: float = 0) -> None:
        self.fill(ellipse(x, y, radius), paint, opacity, blur)

    def background(self, paint: Paint, opacity: float = 1) -> None:
        self.fill(box(0, 0, self.width, self.height), paint, opacity)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        """Move the origin to (x, y), then turn clockwise, scale and mirror left to right."""
        outer = self.zoom, self._turn, self._mirror
        mirror = -1 if flip else 1
        self.zoom, self._turn = self.zoom * abs(scale), self._turn + turn * self._mirror
        self._mirror *= mirror
        first = len(self._corners)
        transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale * mirror:.4f} {scale:.4f})"
        self._elements.append(f'<g transform="{transform}">')
        yield
        self._elements.append("</g>")
        self.zoom, self._turn, self._mirror = outer
        if len(self._corners) > first:
            left, top, right, bottom = box_around(self._corners[first:])
            self._corners[first:] = [
                polar(*polar(x, y, across * scale * mirror, turn), down * scale, turn + 90)
                for across in (left, right)
                for down in (top, bottom)
            ]

    @contextmanager
    def clip(self, path: str) -> Iterator[None]:
        """Keep the painting inside a shape."""
        shape = self._define("clipPath", "", f'<path d="{path}"/>')
        self._elements.append(f'<g clip-path="{shape}">')
        first, area = len(self._corners), bounds(path)
        yield
        self._elements.append("</g>")
        self._corners[first:] = [area[:2], area[2:]]

    @contextmanager
    def layer(self, opacity: float = 1, blur: float = 0, blend: str = "normal") -> Iterator[None]:
        """Fade, blur or blend a group of strokes as one."""
        opening, first = len(self._elements), len(self._corners)
        self._elements.append("<g>")
        yield
        if len(self._corners) > first:
            softening = self._blur(blur, box_around(self._corners[first:]))
            self._elements[opening] = f'<g opacity="{opacity:.3f}" style="mix-blend-mode:{blend}"{softening}>'
        self._elements.append("</g>")

    @contextmanager
    def tinted(self, colour: str, amount: float = 0.4) -> Iterator[None]:
        """Pull all that is painted in the block towards one colour: distance, dusk, or at 1 a silhouette."""
        opening, first = len(self._elements), len(self._corners)
        self._elements.append("<g>")
        yield
        if len(self._corners) > first:
            red, green, blue = (channel / 255 * amount for channel in ImageColor.getrgb(colour)[:3])
            kept = 1 - amount
            matrix = f"{kept} 0 0 0 {red} 0 {kept} 0 0 {green} 0 0 {kept} 0 {blue} 0 0 0 1 0"
            area = padded(box_around(self._corners[first:]), 2)
            effect = f'<feColorMatrix values="{matrix}"/>'
            self._elements[opening] = f"<g{self._filter(effect, area)}>"
        self._elements.append("</g>")

    def _add_path(self, path: str, style: str, area: Box, blur: float = 0) -> None:
        self._elements.append(f'<path d="{path}" {style}{self._blur(blur, area)}/>')
        self._corners += [area[:2], area[2:]]

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"

    def _blur(self, amount: float, area: Box) -> str:
        if amount * self.zoom < 0.5:
            return ""
        return self._filter(f'<feGaussianBlur stdDeviation="{amount:.2f}"/>', padded(area, amount * 3))

    def _filter(self, effect: str, area: Box) -> str:
        """A filter attribute whose region is no larger than it must be, as its size is what costs time."""
        left, top, right, bottom = area
        self._corners += [(left, top), (right, bottom)]
        region = f'x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" height="{bottom - top:.1f}"'
        reference = self._define("filter", f'filterUnits="userSpaceOnUse" {region}', effect)
        return f' filter="{reference}"'

    def _paint(self, paint: Paint, area: Box) -> str:
        if isinstance(paint, str):
            return paint
        left, top, right, bottom = area
        width, height = max(right - left, 0.01), max(bottom - top, 0.01)
        units = 'gradientUnits="userSpaceOnUse"'
        if paint.angle is None:
            shape = f'cx="{paint.centre[0]}" cy="{paint.centre[1]}" r="{paint.radius}"'
            fit = f'gradientTransform="matrix({width:.2f} 0 0 {height:.2f} {left:.2f} {top:.2f})"'
            return self._define("radialGradient", f"{units} {shape} {fit}", paint.stop_elements())
        angle = math.radians(paint.angle)
        reach = (abs(math.cos(angle)) * width + abs(math.sin(angle)) * height) / 2
        start, end = (polar(left + width / 2, top + height / 2, way * reach, paint.angle) for way in (-1, 1))
        ends = f'x1="{start[0]:.2f}" y1="{start[1]:.2f}" x2="{end[0]:.2f}" y2="{end[1]:.2f}"'
        return self._define("linearGradient", f"{units} {ends}", paint.stop_elements())
