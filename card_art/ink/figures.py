"""Small people, whose posture tells what they feel. They are built 100 units tall, facing right."""

import cmath
import math
from dataclasses import dataclass
from typing import Literal

from card_art.ink.shapes import lines, placed
from card_art.ink.sheet import Sheet
from card_art.kit import Point, blob, ellipse, polygon, ribbon

Age = Literal["child", "adult", "old"]
Outfit = Literal["coat", "dress", "cloak", "jacket"]
Hair = Literal["short", "long", "bun", "bob"]
Hat = Literal["brim", "top", "cap", "hood"]


@dataclass(frozen=True)
class Pose:
    """Where the hips, hands and feet are (near side first), and how far the back and the head bend forwards."""

    hip: Point = (0, -51)
    lean: float = 0
    nod: float = 0
    hands: tuple[Point, Point] = ((4, -46), (-1, -46))
    feet: tuple[Point, Point] = ((3, 0), (-4, 0))


POSES = {
    "stand": Pose(),
    "walk": Pose((0, -49), 5, 3, ((-12, -48), (15, -50)), ((15, 0), (-17, -3))),
    "run": Pose((0, -47), 20, -12, ((-14, -57), (32, -68)), ((21, -3), (-36, -20))),
    "sit": Pose((0, -4), 7, 6, ((19, -10), (16, -11)), ((25, 24), (19, 23))),
    "sit-ground": Pose((0, -5), 16, 22, ((24, -19), (23, -21)), ((30, 0), (37, 0))),
    "kneel": Pose((-3, -24), 14, 22, ((22, -30), (19, -27)), ((-20, -2), (-23, -2))),
    "reach": Pose((2, -53), 9, -38, ((28, -108), (-15, -58)), ((3, -1), (-14, -8))),
    "look-up": Pose((1, -51), -7, -34, ((-5, -47), (-8, -49)), ((5, 0), (-6, 0))),
    "bowed": Pose((-2, -50), 15, 36, ((9, -46), (7, -47)), ((2, 0), (-4, 0))),
    "wave": Pose((0, -51), -3, -10, ((17, -108), (-5, -48)), ((5, 0), (-5, 0))),
    "offer": Pose((0, -50), 6, 4, ((35, -70), (-4, -48)), ((9, 0), (-8, 0))),
    "cheer": Pose((0, -51), -5, -24, ((11, -111), (7, -112)), ((5, 0), (-5, 0))),
    "pull": Pose((-14, -42), -28, 12, ((4, -66), (0, -62)), ((14, 0), (-9, 0))),
    "push": Pose((0, -45), 38, -8, ((47, -72), (46, -68)), ((6, 0), (-27, -1))),
    "climb": Pose((-3, -50), 12, -28, ((20, -103), (19, -80)), ((17, -22), (3, 0))),
    "dance": Pose((0, -52), -12, -18, ((25, -92), (-36, -84)), ((2, 0), (-30, -18))),
    "float": Pose((0, -51), -12, -22, ((20, -97), (-33, -69)), ((-6, -6), (-20, -13))),
}
_BACK_POSES = {
    "stand": Pose(hands=((10, -45), (-10, -45)), feet=((4, 0), (-4, 0))),
    "walk": Pose((1, -50), -2, 3, ((12, -45), (-11, -43)), ((3, -7), (-2, 0))),
    "sit": Pose((0, -4), 2, 5, ((16, -1), (-15, -1)), ((3, -4), (-3, -4))),
    "reach": Pose((0, -52), -4, 8, ((19, -111), (-17, -47)), ((3, 0), (-7, -3))),
    "wave": Pose((0, -51), -3, 5, ((25, -105), (-11, -45)), ((5, 0), (-4, 0))),
    "cheer": Pose(hands=((22, -109), (-22, -109)), feet=((6, 0), (-6, 0))),
    "open": Pose(hands=((34, -59), (-34, -59)), feet=((5, 0), (-4, 0))),
}


@dataclass(frozen=True)
class Figure:
    """A person's paths, and the points on which to hang props."""

    parts: dict[str, str]
    head: Point
    neck: Point
    hands: tuple[Point, Point]
    foot: Point
    height: float

    @property
    def outline(self) -> str:
        return "".join(self.parts.values())


def _xy(*points: complex) -> list[Point]:
    return [(point.real, point.imag) for point in points]


def _limb(root: complex, end: complex, bone: float, bend: int) -> list[complex]:
    """Root, joint and end of two equal bones that reach for `end`."""
    span = min(abs(end - root), bone * 2)
    heading = cmath.rect(1, cmath.phase(end - root))
    return [root, root + heading * complex(span / 2, bend * math.sqrt(bone**2 - span**2 / 4)), root + heading * span]


def _band(limb: list[complex], *widths: float) -> str:
    root, joint, end = limb
    return ribbon(_xy(root, joint + (root - joint) * 0.25, joint + (end - joint) * 0.25, end), *widths)


def _head(hair: Hair, hat: Hat | None, back: bool, wind: float) -> dict[str, str]:
    skin = (
        ellipse(0, 0, 4.8, 6)
        if back
        else blob((-4.6, -1), (-2, -5.8), (3.4, -4.8), (4.9, -1), (6.1, 1.6), (4.8, 2.5), (3.6, 6), (-1, 4.8))
    )
    locks = (
        ellipse(0, -1, 5.3, 5.7)
        if back
        else blob((-5.6, -1), (-2.6, -6.6), (3.2, -6), (5, -3), (1.2, -2.4), (-0.6, 1.4), (-3.4, 3.8))
    )
    side = 0 if back else -2.6
    locks += {
        "short": "",
        "bun": ellipse(side * 2.3, -5.6 if back else -3.6, 3),
        "bob": blob((side - 4, -3), (side + (4 if back else 2), -3), (side + (6 if back else 2), 5), (side - 5.4, 5)),
        "long": ribbon(
            [(side, -2), (side - 1 + wind * 4, 6 - abs(wind) * 2), (side + wind * 15, 17 - abs(wind) * 11)], 7, 8, 6, 1
        ),
    }[hair]
    hats = {
        None: "",
        "brim": ellipse(0, -3.6, 10.5, 1.5, -4) + blob((-5.2, -3.6), (-4.2, -8.8), (3.8, -9.2), (5, -4)),
        "top": ellipse(0, -4, 8, 1.2) + polygon((-4.4, -4), (-5, -15), (5, -15), (4.4, -4)),
        "cap": blob((-5.8, -2), (-4, -7), (3, -7.2), (5.8 if back else 9.4, -2.8)),
        "hood": blob(
            (-7, 7), (-7.4, -2), (-3, -9.4), (-3, -9.4), (5.4, -4.6), (7 if back else 1.6, 1), (5 if back else 2, 8)
        ),
    }
    return {"skin": skin, "hair": locks, "hat": hats[hat]}


def _clothes(
    outfit: Outfit, hip: complex, up: complex, legs: list[list[complex]], broad: float, wind: float, stoop: float
) -> str:
    """The body, and a skirt that hangs from the waist round both legs."""
    front = up * 1j
    profile = ((-2, 6, 6.4), (11, 4.7, 4.6), (21, 5.9, 5.6 + stoop), (28, 4.5, 4.9 + stoop), (32, 1.8, 2.4))
    body = blob(
        *_xy(*(hip + up * rise + front * chest * broad for rise, chest, _ in profile)),
        *_xy(*(hip + up * rise - front * spine * broad for rise, _, spine in profile[::-1])),
    )
    if outfit == "jacket":
        return body
    fall, flare, start = {"coat": (0.25, 6.2, 12), "dress": (0.55, 9, 12), "cloak": (0.65, 10, 28)}[outfit]
    rear, lead = sorted((knee + (foot - knee) * fall for _, knee, foot in legs), key=lambda hem: hem.real)
    knee = max((leg[1] for leg in legs), key=lambda joint: joint.real)
    if knee.imag < hip.imag + 10:
        drapes = (
            _band([hip, knee, knee + (foot - knee) * fall], 12 * broad, 9.5 * broad, 6 + flare / 4)
            for _, knee, foot in legs
        )
        cape = [
            hip + up * 31,
            hip + up * 24 - front * 8,
            hip + complex(-12, 4),
            hip + complex(-12, 4),
            hip + complex(8, 3),
        ]
        return body + "".join(drapes) + (blob(*_xy(*cape)) if outfit == "cloak" else "")
    rear += min(wind, 0) * complex(13, 6) - flare * broad**0.5
    lead += flare * 0.8 * broad**0.5 + max(wind, 0) * complex(13, -6) + min(wind, 0) * 2
    waist, girth = hip + up * start, (5.6 if outfit == "cloak" else 4.7) * broad
    lap = [(waist + front * girth + lead) / 2 + 1.6]
    tail = (waist - front * girth + rear) / 2 - 1.8
    hem = [rear + (lead - rear) * share + sag * 1j for share, sag in ((0.7, 2.2), (0.45, 1), (0.22, 2))]
    return body + blob(*_xy(waist - front * girth, waist + front * girth, *lap, lead, lead, *hem, rear, rear, tail))


def figure(
    x: float,
    y: float,
    height: float,
    pose: str | Pose = "stand",
    *,
    age: Age = "adult",
    outfit: Outfit = "coat",
    hair: Hair = "short",
    hat: Hat | None = None,
    back: bool = False,
    flip: bool = False,
    hands: tuple[Point | None, Point | None] = (None, None),
    wind: float = 0,
    scarf: float = 0,
    umbrella: bool = False,
    turn: float = 0,
) -> Figure:
    """A person standing or sitting at (x, y), not yet painted. `wind` blows to the page's right."""
    stance = (_BACK_POSES if back else POSES)[pose] if isinstance(pose, str) else pose
    scale, skull, plump = (height / 108, 1.45, 1.2) if age == "child" else (height / 100, 1.05, 1)
    spin, wind, stoop = (
        cmath.rect(scale, math.radians(turn)),
        -wind if flip else wind,
        2.4 * (age == "old" and not back),
    )

    def on_page(point: complex) -> Point:
        return _xy((-point.conjugate() if flip else point) * spin + complex(x, y))[0]

    def local(point: Point) -> complex:
        offset = (complex(*point) - complex(x, y)) / spin
        return -offset.conjugate() if flip else offset

    hip, lean = complex(*stance.hip), stance.lean + stoop * 4
    up = cmath.rect(1, math.radians(lean - 90))
    neck, tilt = hip + up * 32, lean + stance.nod
    head = neck + cmath.rect(1.5 + 5.6 * skull, math.radians(lean + stance.nod * 0.6 - 90)) + stoop
    wanted = [local(given) if given else complex(*usual) for given, usual in zip(hands, stance.hands, strict=True)]
    if umbrella and not hands[0]:
        wanted[0] = neck + complex(12, 12)
    apart = up * 1j * back
    arms = [
        _limb(hip + up * 27 + apart * 6.4 * side, hand, 16.5, (side if hand.imag < neck.imag else -side) if back else 1)
        for side, hand in zip((1, -1), wanted, strict=True)
    ]
    bones = [min(25, abs(complex(*foot) - hip) / 2) if back else 25 for foot in stance.feet]
    legs = [
        _limb(hip + apart * 3.6 * side, complex(*foot) - 1j, bone, -1)
        for side, foot, bone in zip((1, -1), stance.feet, bones, strict=True)
    ]
    shoes = "".join(
        ribbon(_xy(foot, foot + (1j if back else cmath.rect(5.5, cmath.phase(foot - knee) - 1.45))), 3.3, 2.2)
        for _, knee, foot in legs
    )
    face = {
        name: placed(path, head.real, head.imag, skull, tilt) for name, path in _head(hair, hat, back, wind).items()
    }
    sleeves = [
        _band([root, elbow, hand + (elbow - hand) * 0.16], 5.4 * plump, 4.4 * plump, 3.2 * plump)
        for root, elbow, hand in arms
    ]
    blown = math.copysign(scarf, wind or -1)
    streamer = [
        neck + complex(blown * share, 1.5 + math.sin(share * 7) * scarf * 0.07 - share * scarf * 0.1)
        for share in (0, 0.2, 0.4, 0.6, 0.8, 1)
    ]
    grip = arms[0][2]
    canopy = "M-25 0Q-22 -17 0 -18Q22 -17 25 0Q19 -4 12.5 0Q6 -4 0 0Q-6 -4 -12.5 0Q-19 -4 -25 0Z" + ribbon(
        [(0, -22), (0, 36)], 1.1
    )
    parts = {
        "legs": "".join(_band(leg, 8.4 * plump, 5.2 * plump, 2.9 * plump) for leg in legs) + shoes,
        "skin": face["skin"]
        + ribbon(_xy(neck - up, head), 3.6)
        + "".join(ellipse(*_xy(arm[2])[0], 2 * plump) for arm in arms),
        "clothes": sleeves[1]
        + _clothes(outfit, hip, up, legs, (1.45 if back else 1) * plump**0.6, wind, stoop)
        + sleeves[0],
        "sleeve": "" if back else sleeves[0],
        "hair": face["hair"],
        "hat": face["hat"],
        "scarf": ribbon(_xy(*streamer), 4, 3.4, 5, 2.6, 4.4) + ellipse(neck.real, neck.imag + 1, 4.6, 2.5, lean)
        if scarf
        else "",
        "umbrella": placed(canopy, grip.real - 6, grip.imag - 33, 1, -10) if umbrella else "",
    }
    parts = {name: placed(path, x, y, scale, turn, flip) for name, path in parts.items()}
    return Figure(parts, on_page(head), on_page(neck), (on_page(arms[0][2]), on_page(arms[1][2])), (x, y), height)


def person(
    c: Sheet,
    who: Figure,
    colour: str = "#3c4058",
    *,
    dark: str = "#38323f",
    skin: str = "#e6bd9a",
    hair: str = "",
    accent: str = "",
) -> Figure:
    """Paint a figure. `accent` is for its scarf, hat and umbrella."""
    pen = min(1.3, 0.55 + who.height / 350)
    colours = {"legs": dark, "skin": skin, "clothes": colour, "sleeve": colour, "hair": hair or dark}
    for name, path in who.parts.items():
        if path:
            c.form(path, colours.get(name, accent or dark), line=pen, shade=0.75 * (name == "clothes"), loose=0.35)
    if who.height > 110:
        # A few folds, from the shoulders towards the feet.
        (x, y), (foot_x, foot_y) = who.neck, who.foot
        fans = [(c.rand(0.25, 0.5), spread * who.height) for spread in (-0.09, -0.03, 0.04, 0.1)]
        folds = [
            [(x + (foot_x + spread - x) * share, y + (foot_y - y) * share) for share in (start, 0.9)]
            for start, spread in fans
        ]
        with c.clip(who.parts["clothes"]):
            c.line(lines(*folds), 0.8, strength=0.55)
    return who
