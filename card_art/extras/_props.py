"""Things that appear in more than one piece: dice, the envelope, keyholes and gilding."""

from card_art import kit
from card_art.kit import Canvas, Point

GOLD = "#e6bd68"
GILT = kit.linear("#fbe7a8", "#d9a548", "#f3d484", "#b9822f", angle=60)
PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
}


def keyhole(x: float, y: float, size: float) -> str:
    """A keyhole that reaches `size` above and below (x, y)."""
    slot = (-0.16, -0.3), (0.16, -0.3), (0.42, 1), (-0.42, 1)
    return kit.ellipse(x, y - size * 0.5, size * 0.5) + kit.polygon(*((x + a * size, y + b * size) for a, b in slot))


def sparkle(c: Canvas, x: float, y: float, radius: float, colour: str = "#fff3cf") -> None:
    c.glow(x, y, radius * 2.2, colour, 0.5)
    c.fill(kit.star(x, y, radius, 4, 0.2), colour)


def die(c: Canvas, x: float, y: float, radius: float, turn: float, colour: str, ink: str) -> None:
    """A cube seen from a corner, showing one, three and five."""
    with c.at(x, y, radius / 100, turn):
        outline = kit.polygon(*(kit.polar(0, 0, 86, angle) for angle in range(-90, 270, 60)))
        edge = kit.linear(kit.lighten(colour, 0.5), kit.mix(colour, c.light.shadow, 0.3))
        c.line(outline, edge, 24)
        c.fill(outline, edge)
        for heading, count, shade in ((-90, 1, 0.0), (150, 5, 0.17), (30, 3, 0.42)):
            square = [_on_face(heading, u, v) for u, v in ((-33, -33), (33, -33), (33, 33), (-33, 33))]
            tone = kit.mix(colour, c.light.shadow, shade)
            c.line(kit.polygon(*square), tone, 19)
            c.fill(kit.polygon(*square), tone)
            for across, down in PIPS[count]:
                ring = [kit.polar(across * 25, down * 25, 17 if count == 1 else 10, a) for a in range(0, 360, 45)]
                c.fill(kit.blob(*(_on_face(heading, u, v) for u, v in ring)), ink)


def _on_face(heading: float, u: float, v: float) -> Point:
    return kit.polar(*kit.polar(0, 0, 48 + u, heading - 60), 48 + v, heading + 60)


def envelope(c: Canvas) -> None:
    """The sealed back of an envelope, 720 by 480."""
    with c.inside(kit.box(3, 3, 717, 477, 16), "#d9bd88", shade=0.35, rim=0.6, texture=0.3, depth=16):
        folds = (
            ("M0 0L350 232Q364 244 350 256L0 480Z", "#ecd6a6", 1),
            ("M720 0L370 232Q356 244 370 256L720 480Z", "#e3c996", 1),
            ("M0 480L316 230Q360 200 404 230L720 480Z", "#efdcb0", -2),
            ("M0 0H720V20Q716 40 694 55L402 282Q360 312 318 282L26 55Q4 40 0 20Z", "#f6e7c2", 7),
        )
        for fold, tone, drop in folds:
            c.cast(fold, 0, drop, 5, 0.45)
            c.fill(fold, kit.linear(kit.lighten(tone, 0.3), tone, kit.mix(tone, "#c9a468", 0.25)))
            c.line(fold, "#a5824c", 1.5, 0.45)
        c.line("M52 30L335 256Q360 274 385 256L668 30", "#b98c3c", 2, 0.55)
        c.dabs(
            (0, 0, 720, 480), ["#a5824c", "#fffaf0"], 700, length=14, width=0.9, angle=lambda x, y: x * y, opacity=0.25
        )
    wax = kit.blob(*(kit.polar(360, 282, 80 + c.rand(-5, 6), angle) for angle in range(0, 360, 24)))
    c.cast(wax, 3, 7, 5, 0.6)
    c.form(wax, "#ac1f2b", texture=0.2, depth=12)
    c.dot(360, 282, 62, kit.linear("#5e0e1c", "#e8675c", angle=55))
    c.dot(360, 282, 57, kit.linear("#8f1624", "#b62832", angle=55))
    for angle in range(0, 360, 15):
        c.dot(*kit.polar(360, 282, 49, angle), 2.2, "#e0605a", 0.8)
    c.fill(keyhole(362, 284, 34), "#ec7468")
    c.fill(keyhole(360, 281, 34), "#4a0a18")
    c.line("M294 262Q302 228 336 215", "#ffd0bc", 4, 0.7, 1)
