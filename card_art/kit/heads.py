"""Heads with hair and hats. Each is drawn at radius 50 and scaled."""

from dataclasses import dataclass
from typing import Literal

from card_art.kit.canvas import Canvas
from card_art.kit.colour import darken, lighten, mix
from card_art.kit.faces import Mood, face
from card_art.kit.measure import Point
from card_art.kit.paths import blob, box, ellipse, leaf, polar, ribbon

View = Literal["front", "side", "back"]
Age = Literal["child", "adult", "old"]
Hair = Literal["short", "bob", "long", "bun", "curly", "pigtails", "bald"]
Hat = Literal["top", "bowler", "straw", "wool", "cap", "pointed", "crown"]

SKINS = ("#f8d3b0", "#eebb90", "#d9a070", "#b57a50", "#96603f")

# The crown of each hat, then its brim or band.
_HATS: dict[Hat, tuple[str, str]] = {
    "top": ("M-38 -36L-45 -112Q0 -124 45 -112L38 -36Z", "M-68 -42Q0 -50 68 -42Q62 -24 0 -26Q-62 -24 -68 -42Z"),
    "bowler": ("M-50 -34C-55 -104 55 -104 50 -34Z", "M-66 -40Q0 -44 66 -40Q62 -23 0 -26Q-62 -23 -66 -40Z"),
    "straw": ("M-45 -36C-46 -94 46 -94 45 -36Z", "M-96 -22Q-50 -48 0 -45Q50 -48 96 -22Q60 -16 0 -27Q-60 -16 -96 -22Z"),
    "wool": ("M-53 -26C-56 -96 56 -96 53 -26Z" + ellipse(0, -86, 14), "M-55 -36Q0 -52 55 -36L56 -16Q0 -32 -56 -16Z"),
    "cap": ("M-58 -18C-78 -94 62 -98 55 -28Q0 -36 -58 -18Z", "M-10 -33Q50 -46 82 -22Q40 -20 -10 -28Z"),
    "pointed": ("M-44 -36Q-22 -120 -44 -152Q14 -134 44 -36Z", "M-80 -26Q0 -62 80 -26Q0 -28 -80 -26Z"),
    "crown": ("M-36 -40L-46 -92L-21 -69L0 -102L21 -69L46 -92L36 -40Z", "M-39 -51Q0 -58 39 -51L37 -38Q0 -45 -37 -38Z"),
}


@dataclass(frozen=True)
class Look:
    """Who a person is and what they wear."""

    age: Age = "child"
    skin: str = SKINS[0]
    hair: Hair = "short"
    hair_colour: str = "#54332e"
    outfit: Literal["coat", "dress", "trousers", "robe"] = "coat"
    colour: str = "#d2483c"
    legs: str = "#3d3a60"
    shoes: str = "#4a2c34"
    pattern: Literal["stripes", "dots"] | None = None
    trim: str = "#fff0d4"
    scarf: str | None = None
    hat: Hat | None = None
    hat_colour: str = "#3b3558"
    beard: bool = False
    glasses: bool = False


def head(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    look: Look,
    mood: Mood = "calm",
    gaze: Point = (0, 0),
    *,
    view: View = "front",
    tilt: float = 0,
    flip: bool = False,
    behind: bool = True,
) -> None:
    """A whole head centred on (x, y). Without `behind`, the hair that hangs at the back is left out."""
    turn = 1.0 if view == "side" else 0.0
    with c.at(x, y, radius / 50, tilt, flip):
        if behind and view != "back":
            hanging_hair(c, look, view)
        skull = blob(
            (0, -50), (40, -33), (49, 8), (35 + turn * 3, 38), (turn * 12, 50), (-35, 37), (-49, 6), (-40, -33)
        )
        skull += ellipse(49, 15, 8, 6.5) if turn else ellipse(-49, 10, 9, 11) + ellipse(49, 10, 9, 11)
        with c.inside(skull, look.skin, shade=0.3, texture=0.25, rim=0.6):
            c.line(skull.split("Z")[0], "#d9604c", 12, 0.16, 5)
            if view != "back" and look.hair != "bald":
                c.fill(_fringe(look.hair, turn * 12, 5), mix(look.skin, "#8c3c48"), 0.35)
        if view == "back":
            if look.hair != "bald":
                _paint_hair(c, ellipse(0, -8, 54, 50) + _hanging(look.hair, 0), look)
            else:
                _paint_hair(c, "M-51 -10Q0 14 51 -10Q54 38 0 42Q-54 38 -51 -10Z", look)
        else:
            _features(c, look, mood, gaze, turn)
        if look.hat:
            crown, brim = _HATS[look.hat]
            with c.inside(crown, look.hat_colour):
                if look.hat in ("top", "bowler", "straw"):
                    c.fill(box(-60, -56, 60, -40), look.colour)
            c.form(brim, lighten(look.hat_colour, 0.3 if look.hat == "wool" else 0.06), shade=0.6)


def _features(c: Canvas, look: Look, mood: Mood, gaze: Point, turn: float) -> None:
    if look.beard:
        with c.at(turn * 10, 0):
            _paint_hair(c, "M-45 12Q-30 32 0 22Q28 32 42 12Q48 62 4 88Q-48 62 -45 12Z", look)
    face(c, 0, 0, 50, mood, gaze, turn=turn, nose=not turn)
    if look.age == "old":
        with c.at(turn * 14, 0):
            c.line("M-14 -27q14 -4 28 0M-28 14q7 4 13 1M28 14q-7 4 -13 1", darken(look.skin, 0.4), 1.3, 0.5)
    if look.hair == "bald":
        _paint_hair(
            c,
            ellipse(-40, -10, 15, 22, 15) if turn else ellipse(-49, -12, 9, 17, 15) + ellipse(49, -12, 9, 17, -15),
            look,
        )
    else:
        nape = "M-20 -30Q-18 4 -30 22Q-38 36 -44 28Q-62 0 -48 -28Z" if turn else ""
        _paint_hair(c, _fringe(look.hair, turn * 12) + nape, look)
    if turn and look.hair not in ("bob", "long"):
        c.fill(ellipse(-27, 13, 8, 10), mix(look.skin, "#d9604c", 0.15))
        c.line("M-25 9q-6 2 -2 9", darken(look.skin, 0.3), 1.5, 0.6)
    if look.glasses:
        middle, spread = turn * 17, 19 - turn * 3
        lenses = ellipse(middle - spread, 4, 14) + ellipse(middle + spread, 4, 14)
        c.fill(lenses, "#ffffff", 0.18)
        c.line(f"{lenses}M{middle - spread + 14} 2H{middle + spread - 14}", "#7a5430", 2.2)


def hanging_hair(c: Canvas, look: Look, view: View) -> None:
    """The hair behind a head of radius 50 at the origin."""
    if path := _hanging(look.hair, -8 if view == "side" else 0):
        c.form(path, darken(look.hair_colour, 0.12), angle=90, texture=1.8, rim=0.6)


def _paint_hair(c: Canvas, path: str, look: Look) -> None:
    c.form(path, look.hair_colour, angle=lambda x, _: 90 - x * 0.9, texture=2, shade=0.6, rim=0.5)


def _hanging(hair: Hair, shift: float) -> str:
    if hair == "bob":
        return blob((0, -56), (50 + shift, -30), (60 + shift, 30), (44 + shift, 48), (-46, 48), (-62, 30), (-52, -30))
    if hair == "long":
        right = [(50 + shift, -30), (58 + shift, 30), (64 + shift * 3, 85), (36 + shift * 3, 108)]
        return blob((0, -56), *right, (-38 + shift, 110), (-66 + shift, 85), (-60, 30), (-52, -30))
    if hair == "bun":
        return ellipse(shift * 3.5, -62 - shift, 24, 21)
    if hair == "curly":
        return ellipse(0, -12, 54) + "".join(
            ellipse(*polar(shift / 2, -10, 52, angle), 18) for angle in range(-210, 31, 24)
        )
    if hair == "pigtails":
        return "".join(ribbon([(way * 44, -14), (way * 70, 2), (way * 78, 50)], 12, 30, 22, 3) for way in (-1, 1))
    return ""


def _fringe(hair: Hair, shift: float, drop: float = 0) -> str:
    """The hair over the forehead, its parting moved by `shift` and its edge lowered by `drop`."""
    dome, edge = "M-51 6C-68 -76 66 -78 51 2", -24 + drop
    if hair == "curly":
        return "".join(ellipse(*polar(0, drop - 2, 45, angle), 15) for angle in range(-165, -10, 25))
    if hair == "bob":
        return f"{dome}L43 {edge + 4}Q{shift} {edge - 3} -41 {edge + 4}Z"
    if hair == "short":
        locks = (
            f"Q44 -10 38 {edge - 4}Q24 {edge + 4} {shift + 2} {edge + 2}l7 -8Q-14 {edge + 6} -38 {edge}Q-44 -6 -51 6Z"
        )
        return dome + locks + leaf(-4, -52, 22, -60) + leaf(-6, -52, 18, -115)
    return f"{dome}Q26 {edge + 6} {shift + 5} {edge - 14}Q-18 {edge + 8} -51 6Z"
