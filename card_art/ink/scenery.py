"""Skies, land, water, weather and buildings."""

from card_art.ink.paper import PAPER
from card_art.ink.shapes import lines, placed
from card_art.ink.sheet import Sheet
from card_art.kit import Box, Paint, arch, box, curve, darken, ellipse, fade, linear, polar, polygon, ribbon


def sky(c: Sheet, *colours: str, bottom: float = 1220, clouds: int = 4) -> None:
    """A graded wash from the top down, with clouds blotted out and colour dropped in while it is wet."""
    shape = box(-20, -20, c.width + 20, bottom)
    c.wash(shape, linear(*colours), bloom=1.1, grain=1.2)
    with c.clip(shape):
        for x, y in c.scatter((0, 60, c.width, bottom * 0.85), clouds):
            reach = c.rand(130, 280)
            c.lift(ellipse(x, y, reach, reach * 0.15, -5), 0.45, wet=18)
            c.wash(ellipse(x + 50, y + reach * 0.2, reach, reach * 0.1, -5), colours[0], 0.3, wet=11)


def puffs(c: Sheet, x: float, y: float, width: float, height: float, count: int = 34) -> str:
    """A cloud's outline, not yet painted. It is heaped on a flat base at `y`."""
    path = ellipse(x, y - height * 0.25, width * 0.42, height * 0.25) + ellipse(
        x, y - height * 0.06, width * 0.5, height * 0.07
    )
    for _ in range(count):
        across = c.rand(-1, 1)
        room = height * (1 - abs(across) ** 1.5) + height * 0.1
        radius = room * c.rand(0.13, 0.3)
        left, top = x + across * width * 0.46, y - c.rand(radius, room - radius)
        path += ellipse(left, top, radius * 1.5, radius)
        for _ in range(7):
            dx, dy = polar(0, 0, radius * c.rand(0.7, 1), c.rand(170, 370))
            path += ellipse(left + dx * 1.5, top + dy, radius * c.rand(0.2, 0.45), radius * c.rand(0.14, 0.3))
    return path


def cloud(c: Sheet, x: float, y: float, width: float, height: float, colour: str = "#b4b6c8") -> str:
    """A cloud of bare paper with a shaded underside. Gives its outline."""
    shape = puffs(c, x, y, width, height)
    # The top is crisp, and the base is lost in the wet.
    with c.clip(ellipse(x, y + height * 0.12, width * 0.8, height * 0.22), outside=True, wet=height * 0.1):
        c.lift(shape, 0.92, loose=1.6)
        c.wash(shape, linear(fade(colour, 0.03), fade(colour, 0.25), colour), 0.7, bloom=1.4, loose=1.6)
    with c.clip(shape, wet=3):
        for share in (0.7, 0.42):
            heap = puffs(c, x + width * c.rand(0, 0.2), y, width * 0.75, height * share, 14)
            c.wash(heap, linear(fade(colour, 0.6), fade(colour)), 0.5, wet=share * 4, loose=2)
    c.wash(ellipse(x, y - height * 0.08, width * 0.48, height * 0.07), colour, 0.5, wet=height * 0.07)
    return shape


def mist(c: Sheet, y: float, height: float = 90, amount: float = 0.75) -> None:
    """Sponge off a soft band of all that is painted so far."""
    bands = (
        ellipse(x, y + c.rand(-0.25, 0.25) * height, 230, height * c.rand(0.3, 0.55))
        for x in range(0, c.width + 1, 200)
    )
    c.lift("".join(bands), amount, wet=height * 0.28)


def hills(
    c: Sheet, y: float, colour: str, height: float = 60, *, bumps: int = 5, foot: float | None = None, line: float = 0
) -> str:
    """A ridge whose wash dies away down to `foot`. Gives its outline."""
    foot = y + height * 1.5 if foot is None else foot
    ridge = curve(
        *(
            (-30 + (c.width + 60) * step / bumps / 2, y - height * (c.rand(0.55, 1) if step % 2 else c.rand(0.1, 0.5)))
            for step in range(bumps * 2 + 1)
        )
    )
    shape = f"{ridge}V{foot}H-30Z"
    c.wash(shape, linear(colour, fade(colour, 0.6), fade(colour)), loose=1.8)
    if line:
        c.line(ridge, line, strength=0.7, broken=0.5)
    return shape


def ripples(
    c: Sheet, area: Box, colour: str = PAPER, count: int = 40, length: float = 70, strength: float = 0.7
) -> None:
    """Level flicks of the brush, larger towards the foot of the area: water, sand, snow."""
    marks = ""
    for x, y in c.scatter(area, count):
        size = (0.3 + (y - area[1]) / (area[3] - area[1])) * c.rand(0.4, 1.2)
        marks += ribbon(
            [(x - length * size, y), (x, y + c.rand(-2, 2) * size), (x + length * size, y)],
            0.2,
            1 + 4 * size,
            2 * size,
            0.2,
        )
    if colour == PAPER:
        c.lift(marks, strength)
    else:
        c.wash(marks, colour, strength)


def sea(c: Sheet, y: float, far: str, near: str, *, bottom: float = 1220, sparkle: float = 0.3) -> None:
    """Water from `y` down, with paper glinting where the brush skipped."""
    shape = box(-20, y, c.width + 20, bottom)
    c.lift(shape, 0.8)
    c.wash(shape, linear(far, near), 0.9, bloom=1.1)
    glitter = ellipse(c.rand(250, 550), y + (bottom - y) * 0.2, 420, (bottom - y) * 0.3)
    with c.clip(shape):
        c.lift(glitter, 0.75, wet=25, dry=1 - sparkle * 1.2)
    ripples(c, (0, y + 6, c.width, bottom), near, 46, strength=0.45)
    ripples(c, (0, y + 6, c.width, bottom), count=22)


def rain(
    c: Sheet, area: Box, count: int = 160, colour: str = "#69738c", slant: float = -0.2, length: float = 40
) -> None:
    falls = [(x, y, length * c.rand(0.4, 1.3)) for x, y in c.scatter(area, count)]
    c.line(lines(*([(x, y), (x + fall * slant, y + fall)] for x, y, fall in falls)), 0.9, colour, 0.7)


def rock(c: Sheet, x: float, y: float, width: float, height: float, colour: str = "#a79c94") -> str:
    """A faceted, hatched rock that stands on (x, y). Gives its outline."""
    profile = (
        (-0.5, 0),
        (-0.43, 0.4),
        (-0.3, 0.6),
        (-0.2, 0.95),
        (0.06, 1),
        (0.24, 0.85),
        (0.33, 0.5),
        (0.44, 0.35),
        (0.5, 0),
    )
    crest = [
        (x + (across + c.rand(-0.03, 0.03)) * width, y - rise * height * c.rand(0.85, 1.1)) for across, rise in profile
    ]
    shape = polygon(*crest)
    c.form(shape, colour, loose=1.4)
    with c.clip(shape):
        for px, py in crest[2:7]:
            facet = polygon(
                (px, py),
                (px + width * c.rand(-0.05, 0.06), (py + y) / 2),
                (px + width * c.rand(-0.1, 0.1), y + 5),
                (px + width * 0.2, y + 5),
                (px + width * 0.11, (py + y) / 2),
            )
            c.wash(facet, c.shade, c.rand(0.3, 0.9))
            c.line(facet, 0.9, broken=0.7)
        c.hatch(ellipse(x + width * 0.25, y, width * 0.4, height * 0.55), 65, 5, length=24, wet=8)
    return shape


def house(
    c: Sheet,
    x: float,
    y: float,
    width: float,
    wall: Paint = "#e3d5bd",
    roof: str = "#77686c",
    *,
    tall: float = 0.5,
    window: str = "#45414f",
    flip: bool = False,
) -> str:
    """A cottage seen from its corner, standing on (x, y). Gives its outline."""
    eaves = -100 * tall

    def put(path: str) -> str:
        return placed(path, x, y, width / 100, flip=flip)

    gable = put(polygon((-50, 0), (-50, eaves), (-29, eaves - 30), (-8, eaves), (-8, 1)))
    side = put(polygon((-8, 1), (-8, eaves), (50, eaves), (50, -1)))
    top = put(
        polygon((-30, eaves - 32), (32, eaves - 29), (54, eaves + 2), (-7, eaves + 3))
        + box(12, eaves - 41, 20, eaves - 26)
    )
    pen = min(1.3, 0.5 + width / 200)
    c.form(gable, wall, line=pen, shade=0, loose=0.5)
    c.form(side, wall, line=pen, shade=0, loose=0.5)
    c.wash(side, c.shade, 0.8)
    c.form(top, roof, line=pen, shade=0, loose=0.5)
    floors = range(int(eaves) + 13, -20, 30)
    c.form(
        put("".join(box(left, row, left + 10, row + 15) for left in (4, 28) for row in floors)),
        window,
        line=pen * 0.7,
        shade=0,
        loose=0.3,
    )
    c.wash(put(arch(-35, -28, -23, 0)), darken(roof))
    return gable + side + top


def skyline(c: Sheet, left: float, right: float, y: float, height: float, width: float = 46) -> tuple[str, str]:
    """A row of roofs, domes and spires, and its windows. Neither is painted yet."""
    walls = windows = ""
    while left < right:
        wide, top = width * c.rand(0.6, 1.25), y - height * c.rand(0.45, 1)
        middle, end = left + wide / 2, left + wide
        walls += box(left, top, end + 1, y) + c.random.choice(
            (
                polygon((left - 2, top + 1), (middle, top - wide * 0.55), (end + 2, top + 1)),
                polygon((left + wide * 0.1, top + 1), (middle, top - wide * 1.6), (end - wide * 0.1, top + 1)),
                ellipse(middle, top, wide * 0.44, wide * 0.56)
                + polygon((middle - 3, top), (middle, top - wide * 1.1), (middle + 3, top)),
                polygon((left, top + 1), (left + 6, top - wide * 0.3), (end - 6, top - wide * 0.3), (end, top + 1))
                + box(left + 8, top - wide * 0.5, left + 14, top),
            )
        )
        for row in range(int((y - top) / (width * 0.45))):
            for share in (0.2, 0.44, 0.68):
                if c.rand(0, 1) < 0.45:
                    x, sill = left + wide * share, top + width * (0.34 + row * 0.45)
                    windows += arch(x, sill - width * 0.22, x + wide * 0.13, sill)
        left = end
    return walls, windows


def boat(
    c: Sheet, x: float, y: float, length: float, colour: str = "#5b4a48", *, sail: str | None = None, flip: bool = False
) -> str:
    """A boat whose waterline is centred on (x, y). Paint its crew first. Gives its outline."""
    hull = placed("M-50 -13Q0 -5 52 -18Q46 -4 36 0H-42Z", x, y, length / 100, flip=flip)
    rig = (
        placed(
            "M2 -92Q-10 -50 -40 -20L2 -16ZM6 -82Q30 -50 46 -22L6 -17ZM3 -98H4.6V-8H3Z", x, y, length / 100, flip=flip
        )
        if sail
        else ""
    )
    if sail:
        c.form(rig, sail, line=0.9, shade=0.4, loose=0.4)
    c.form(hull, colour, line=1, loose=0.4)
    return hull + rig
