"""Faces, for people and for anything else that has feelings."""

from typing import Literal, NamedTuple

from card_art.kit.canvas import Canvas
from card_art.kit.colour import fade, mix, radial
from card_art.kit.measure import Point
from card_art.kit.paths import ellipse, polar, ribbon

Mood = Literal["calm", "happy", "sad", "afraid", "surprised", "asleep", "sly", "cross"]


class _Expression(NamedTuple):
    lid: float  # Height of the upper lid above the eye's centre.
    slant: float  # Positive raises the inner ends of lids and brows.
    brow: float
    mouth: str


_EXPRESSIONS: dict[Mood, _Expression] = {
    "calm": _Expression(7, 1, -14, "M-7 27Q0 33 7 27"),
    "happy": _Expression(0, 1, -15, "M-11 24Q0 27 11 24Q9 37 0 37Q-9 37 -11 24Z"),
    "sad": _Expression(4, 4, -13, "M-6 32Q0 26 6 32"),
    "afraid": _Expression(11, 4.5, -17, "M-8 34Q-7 26 0 26Q7 26 8 34Q0 32 -8 34Z"),
    "surprised": _Expression(12, 1, -20, ellipse(0, 31, 4.6, 6)),
    "asleep": _Expression(0, 1.5, -11, "M-4 29Q0 32 4 29"),
    "sly": _Expression(1.5, -1, -12, "M-8 29Q4 34 12 24"),
    "cross": _Expression(3.5, -4.5, -9, "M-7 31Q0 27 7 31"),
}


def face(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    mood: Mood = "calm",
    gaze: Point = (0, 0),
    *,
    turn: float = 0,
    tilt: float = 0,
    ink: str = "#35203a",
    iris: str = "#4d3340",
    blush: float = 1,
    nose: bool = True,
    mouth: bool = True,
) -> None:
    """Features for a head of `radius` centred on (x, y). `gaze` and `turn` run from -1 to 1."""
    expression = _EXPRESSIONS[mood]
    with c.at(x, y, radius / 50, tilt):
        # Lines thicken on a small face, so that its mood still reads.
        weight = min(3.6, max(2.0, 1.3 / c.zoom))
        for side in (-1, 1):
            cheek = ellipse(turn * 14 + side * (28 - abs(turn) * 7), 21, 13, 10)
            c.fill(cheek, radial("#ee6a62", fade("#ee6a62", 0.6), fade("#ee6a62")), 0.55 * blush)
            with c.at(turn * 17 + side * (19 - abs(turn) * 3), 4, flip=side < 0):
                raised = 5 if mood == "sly" and side > 0 else 0
                level, slant = expression.brow - 3 - raised, expression.slant
                brow = [(-7, level - slant), (0, level - 2), (8, level + slant * 0.7)]
                c.fill(ribbon(brow, weight * 1.2, weight * 1.1, weight * 0.4), ink, 0.75)
                _eye(c, mood, (gaze[0] * side, gaze[1]), ink, iris, weight)
        with c.at(turn * 21, 0):
            if nose:
                c.fill(ellipse(turn * 2, 16, 5.5, 4.2), "#d9695a", 0.35)
                c.line(f"M{turn * 2 - 4:.1f} 18q4 3.5 8 0", mix(ink, "#c05a48", 0.6), weight * 0.75, 0.7)
            if mouth and expression.mouth.endswith("Z"):
                with c.clip(expression.mouth):
                    c.fill(expression.mouth, mix(ink, "#8c2436", 0.6))
                    c.fill(ellipse(0, 38, 7, 5), "#ec7f7c")
            elif mouth:
                c.line(expression.mouth, mix(ink, "#b03840", 0.6), weight * 1.1)


def _eye(c: Canvas, mood: Mood, gaze: Point, ink: str, iris: str, weight: float) -> None:
    """One eye at the origin, its outer corner to the right."""
    if mood in ("happy", "asleep"):
        shut = "M-8 2Q0 -9 8 2" if mood == "happy" else "M-8 0Q0 9 9 0"
        c.fill(ribbon(shut, weight * 0.7, weight * 1.6, weight * 0.7), ink)
        return
    lid, slant = _EXPRESSIONS[mood].lid, _EXPRESSIONS[mood].slant * 0.6
    upper = f"M-8.5 {1 - slant:.1f}C-7 {-lid * 1.35 - slant:.1f} 7 {-lid * 1.35 + slant:.1f} 9 {1 + slant * 0.5:.1f}"
    opening = f"{upper}C8 10.5 -8 10.5 -8.5 {1 - slant:.1f}Z"
    x, y, size = gaze[0] * 3.4, 0.5 + gaze[1] * 2.8, 4.6 if lid > 10 else 6.2
    with c.clip(opening):
        c.fill(opening, "#fffaf0")
        c.dot(x, y, size, iris)
        c.dot(x, y, size * 0.62, mix(ink, "#100818", 0.6))
        c.dot(*polar(x, y, size * 0.45, c.light_angle), size * 0.27, "#ffffff")
    c.fill(ribbon(upper, weight * 0.4, weight * 1.1, weight), ink)
