"""Colours and gradients."""

from dataclasses import dataclass

from PIL import ImageColor

Stop = str | tuple[float, str] | tuple[float, str, float]


def mix(first: str, second: str, amount: float = 0.5) -> str:
    """The colour that lies `amount` of the way from `first` to `second`."""
    amount = min(1.0, max(0.0, amount))
    channels = zip(ImageColor.getrgb(first)[:3], ImageColor.getrgb(second)[:3], strict=True)
    return "#" + "".join(f"{round(start + (end - start) * amount):02x}" for start, end in channels)


def lighten(colour: str, amount: float = 0.3) -> str:
    """Mix towards warm cream, since plain white looks chalky."""
    return mix(colour, "#fff6dc", amount)


def darken(colour: str, amount: float = 0.3) -> str:
    """Mix towards deep violet, since plain black looks muddy."""
    return mix(colour, "#1d1238", amount)


def fade(colour: str, opacity: float = 0.0) -> str:
    """A see-through colour, for gradient stops."""
    return f"{mix(colour, colour)}{round(255 * min(1.0, max(0.0, opacity))):02x}"


@dataclass(frozen=True)
class Gradient:
    """A blend across the bounds of whatever it fills; radial when it has no angle."""

    stops: tuple[Stop, ...]
    angle: float | None = None
    centre: tuple[float, float] = (0.5, 0.5)
    radius: float = 0.5

    def stop_elements(self) -> str:
        elements = []
        for index, stop in enumerate(self.stops):
            placed = (index / max(1, len(self.stops) - 1), stop) if isinstance(stop, str) else stop
            opacity = placed[2] if len(placed) == 3 else 1
            elements.append(f'<stop offset="{placed[0]:.3f}" stop-color="{placed[1]}" stop-opacity="{opacity}"/>')
        return "".join(elements)


Paint = str | Gradient


def linear(*stops: Stop, angle: float = 90) -> Gradient:
    """A straight blend: angle 90 runs downwards, 0 to the right."""
    return Gradient(stops, angle)


def radial(*stops: Stop, centre: tuple[float, float] = (0.5, 0.5), radius: float = 0.5) -> Gradient:
    """A blend outwards from `centre`, in fractions of the shape's bounds."""
    return Gradient(stops, None, centre, radius)
