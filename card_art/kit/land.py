"""Ground, water and buildings."""

from card_art.kit.canvas import Canvas
from card_art.kit.colour import darken, fade, lighten, linear, mix
from card_art.kit.measure import Point, bounds
from card_art.kit.paths import arch, box, curve, polygon


def ground(c: Canvas, ridge: list[Point], colour: str, lower: str | None = None) -> str:
    """Land from a smooth ridge, given left to right, down to the foot of the canvas. Returns its path."""
    path = f"{curve(*ridge)}V{c.height + 40}H{ridge[0][0]:.1f}Z"
    lower = lower or darken(mix(colour, c.light.shadow, 0.3), 0.15)
    lit = mix(colour, c.light.colour, 0.3)
    c.fill(path, linear(lit, (0.22, colour), lower))
    with c.clip(path):
        c.dabs(bounds(path), [lit, colour, lower], 320, length=60, width=6, angle=-4, opacity=0.24)
        c.line(curve(*ridge), c.light.colour, 7, 0.25)
    return path


def hills(c: Canvas, y: float, colour: str, height: float = 60, bumps: int = 3, lower: str | None = None) -> str:
    """Rolling ground whose ridge wanders about `y`. Returns its path."""
    way, steps = c.random.choice((-1, 1)), bumps + 1
    ridge = [
        (-40 + (c.width + 80) * step / steps, y + way * (-1) ** step * height * c.rand(0.15, 0.6))
        for step in range(steps + 1)
    ]
    return ground(c, ridge, colour, lower)


def water(c: Canvas, y: float, far: str = "#8fd0cf", near: str = "#1f5577", glint: float | None = None) -> None:
    """Calm water from `y` down, with a path of reflected light below x = `glint`."""
    depth = c.height - y
    surface = box(-40, y, c.width + 40, c.height + 40)
    c.fill(surface, linear(far, near))
    with c.clip(surface):
        for band in range(8):
            top, bottom = y + depth * (band / 8) ** 1.5, y + depth * ((band + 1) / 8) ** 1.5
            tone = mix(far, near, band / 7)
            tones = [lighten(tone, 0.4), darken(tone, 0.25), far]
            length, width = 45 + band * 15, 2 + band * 0.9
            c.dabs((0, top, c.width, bottom), tones, 55, length=length, width=width, opacity=0.35)
            if glint is not None:
                area = (glint - 25 - band * 11, top, glint + 25 + band * 11, bottom)
                c.dabs(area, c.light.colour, 14, length=length * 0.6, width=width * 0.7, opacity=0.85 - band * 0.07)


def floorboards(c: Canvas, y: float, colour: str = "#b57a4c", boards: int = 9) -> None:
    """A wooden floor that runs from the wall at `y` towards the viewer."""
    middle, bottom, step = c.width / 2, c.height + 10, c.width / boards
    spread = 1 + (bottom - y) / 330
    for index in range(boards):
        left, right = index * step - middle, (index + 1) * step - middle
        board = polygon(
            (middle + left, y), (middle + right, y), (middle + right * spread, bottom), (middle + left * spread, bottom)
        )
        tone = mix(colour, c.pick([lighten(colour), darken(colour)]), c.rand(0, 0.6))
        c.fill(board, linear(darken(tone, 0.15), tone))
        c.line(board, darken(colour, 0.55), 2, 0.55)
        for _ in range(14):
            across, start = c.rand(left, right), c.rand(0, 0.9)
            ends = [
                (middle + across * (1 + (spread - 1) * at), y + (bottom - y) * at)
                for at in (start, start + c.rand(0.1, 0.4))
            ]
            c.line(curve(*ends), c.pick([lighten(tone), darken(tone)]), c.rand(1, 3), 0.35)
    c.fill(box(0, y, c.width, y + 70), linear(darken(colour, 0.8), fade(darken(colour, 0.8))), 0.4)


def house(
    c: Canvas,
    x: float,
    y: float,
    width: float = 100,
    height: float = 110,
    wall: str = "#f0d2a8",
    roof: str = "#b04a44",
    *,
    lit: float = 0.7,
    turn: float = 0,
) -> None:
    """A crooked house standing on (x, y). `height` is that of its wall, `lit` the share of glowing windows."""
    eaves, pitch = -height * 100 / width, c.rand(55, 90)
    with c.at(x, y, width / 100, turn):
        c.form(box(20, eaves - pitch * 0.85, 34, eaves), darken(roof, 0.25))
        with c.inside(polygon((-47, 0), (-51, eaves), (51, eaves), (47, 0)), wall):
            c.fill(box(-55, eaves, 55, eaves + 24), linear(c.light.shadow, fade(c.light.shadow)), 0.55)
        gable = f"M-64 {eaves + 5:.1f}q42 -22 64 {-pitch:.1f}q22 {pitch - 22:.1f} 64 {pitch:.1f}q-64 7 -128 0Z"
        with c.inside(gable, roof):
            for row in range(1, 8):
                tiles = f"M{-70 + row % 2 * 7} {eaves + 3 - row * 11:.1f}" + "q7 9 14 0" * 10
                c.line(tiles, darken(roof, 0.4), 1.3, 0.45)
        c.form(arch(-32, -42, -8, 0), darken(roof, 0.35))
        c.dot(-13, -19, 1.8, "#ffd98a")
        windows = [(22.0, -40.0)] + [(side, top) for top in range(-84, int(eaves) + 14, -44) for side in (-21, 22)]
        for across, top in windows:
            glowing = c.rand(0, 1) < lit
            if glowing:
                c.glow(across, top + 13, 36, strength=0.6)
            c.fill(arch(across - 9, top, across + 9, top + 26), "#ffe9a0" if glowing else darken(wall, 0.68))
            c.line(f"M{across} {top}v26m-9 -13h18m-20 14h22", darken(wall, 0.45), 1.6)
